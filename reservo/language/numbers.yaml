# Numbers written as words, folded.
cardinals:
  0: cero, zero
  1: un, uno, una, one
  2: dos, two
  3: tres, three
  4: cuatro, four
  5: cinco, five
  6: seis, six
  7: siete, seven
  8: ocho, eight
  9: nueve, nine
  10: diez, ten
  11: once, eleven
  12: doce, twelve
  13: trece, thirteen
  14: catorce, fourteen
  15: quince, fifteen
  16: dieciseis, sixteen
  17: diecisiete, seventeen
  18: dieciocho, eighteen
  19: diecinueve, nineteen
  20: veinte, twenty
  21: veintiun, veintiuno, veintiuna
  22: veintidos
  23: veintitres
  24: veinticuatro
  25: veinticinco
  26: veintiseis
  27: veintisiete
  28: veintiocho
  29: veintinueve
  30: treinta, thirty
  40: cuarenta, forty, fourty
  50: cincuenta, fifty
  60: sesenta, sixty
  70: setenta, seventy
  80: ochenta, eighty
  90: noventa, ninety
  100: cien
ordinals:
  1: primer, primero, primera, first
  2: segundo, segunda, second
  3: tercer, tercero, tercera, third
  4: cuarto, cuarta, fourth
  5: quinto, quinta, fifth
  6: sexto, sexta, sixth
  7: septimo, septima, seventh
  8: octavo, octava, eighth
  9: noveno, novena, ninth
  10: decimo, decima, tenth
  11: eleventh
  12: twelfth
  13: thirteenth
  14: fourteenth
  15: fifteenth
  16: sixteenth
  17: seventeenth
  18: eighteenth
  19: nineteenth
  20: twentieth, vigesimo
  30: trigesimo, thirtieth
