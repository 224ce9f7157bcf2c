### A guided deal.

round = Round { $round } of { $rounds }
aside = { $move } is allowed too ({ $kind }, { $points } points). This guided deal goes another way, so the card comes back to you.
cues = cues needs one text for each of the learner’s moves, and there must be some. Moves: { $turns }. Cues: { $cues }.
