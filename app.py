"""Runs Reservo from a checkout: `python app.py`, or `flask run`."""

if __name__ == "__main__":
    import sys

    from reservo.cli import main

    main(["serve", *sys.argv[1:]], prog_name="reservo")
else:
    from reservo import create_app

    __all__ = ["create_app"]
