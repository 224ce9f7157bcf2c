# follows 1949803c d2513bdb
strength = Tes casse-têtes, thème par thème
# follows 2fa43e6f f8dc5b83
games = Reprends-en une, ou revois-la
# follows 38ec419c 7a60289d
hand-in = Envoie tes résultats à ton prof
# follows c1037295 cbee5f0e
device = Sur cet appareil
# follows ba0e0c4b 9e7d231d
settings = Langue, couleurs, rythme et sauvegardes
# follows 05d3e14f 081edefe
profiles = Chacun garde sa progression
# follows f217cf82 13fb211d
teachers = Pour les profs
# follows c1401f68 16bbc0ec
class = Recueille les résultats et vois qui a besoin d’aide
# follows d179da03 2849302b
set-work = Des leçons et des casse-têtes, en un lien
# follows 18a24b0b e1d67008
worksheet = Feuille d’exercices
# follows b48fac48 6daac994
about-worksheet = Des casse-têtes à imprimer, avec le corrigé
