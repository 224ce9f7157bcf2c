"""How much is at stake?"""

from mitaine_tutor.puzzles.posed import Posed


class Stake(Posed[int], ask="stake"):
    form, hides_score, examines = "points", True, ("outrank",)

    @classmethod
    def title(cls, words):
        return {"en": "The stake", "fr": "L’enjeu"}[words.lang]

    about = title

    @property
    def posable(self):
        return self.puzzle.position.table.standing is not None

    def prompt(self, words):
        return {"en": "How much is at stake?", "fr": "Quel est l’enjeu?"}[words.lang]

    def work_out(self):
        return self.puzzle.position.table.at_stake
