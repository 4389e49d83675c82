from reservo.cli import main

main(prog_name="reservo")
