# follows c587a953 5bd4e4f6
language = Langue
# follows 403e3f7d 5d703565
theme = Couleurs
# follows b5ae7179 2b11ad14
theme-auto = Comme mon appareil
# follows 24005e53 8f62cbf1
theme-light = Claires
# follows 2d3aa036 1c2e7712
theme-dark = Sombres
# follows c90930eb 48ff863b
pace = Les autres jouent
# follows 5016f38c 7dbf640c
pace-slow = Lentement
# follows b6b73232 7ffec059
pace-normal = Normalement
# follows 9a342d5a a922aa90
pace-fast = Vite
# follows aa8b7150 f77b4e06
pace-manual = À mon signal
# follows 59520346 5efff23a
sounds = Sons
# follows f6e63b7b 880cf90b
aloud = Lire à voix haute ce qui apparaît à la table, et tout texte que je touche
# follows 9edbcd51 a8e1e3a1
confirm = Confirmer chaque carte en la touchant une deuxième fois
# follows 4ecb30f8 445a8acc
house-rules = Règles maison
# follows a5d45e25 d1467e5c
ace_high = L’as est le plus fort : les annonces suivent l’ordre A R D V 10…
# follows 7154665c 5216fde5
jack_clears_for_10 = Un valet sur une carte seule nettoie pour 10
# follows 3ee9cf06 a6c1a967
opening_groups_score = Les groupes de la pile de départ comptent
