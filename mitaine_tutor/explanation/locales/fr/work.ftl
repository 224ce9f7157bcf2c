# follows 45474fc0 c39cc3ae
broken-link = Ce lien est abîmé ou incomplet. Redemande-le, et copie-le au complet.
# follows cf77f152 2c3f7708
link-too-long = C’est trop pour un seul code QR. Fais-en deux devoirs.
# follows 4198c299 701ea72f
several-links = On y trouve les liens de { $count } résultats. Colle-les plutôt comme des liens.
# follows 59b01cd5 8e00cd57
not-a-result = C’est le lien d’un devoir, pas un résultat. L’élève obtient son résultat avec « Remettre ».
# follows b2f12e73 54f86103
not-progress = Ce fichier est un résultat remis par quelqu’un, alors rien n’a été importé. On l’ajoute à la page de la classe.
