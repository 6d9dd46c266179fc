"""How long a knockout of 24 pairs on 6 tables lasts, beside one that waits for each whole round."""

from statistics import mean

from scoring.tournament.plan import SecondChance
from tests.scoring.tournament import simulation

EVENINGS = 40
KINDS = {
    "plain": {},
    "play-off": {"second_chance": SecondChance.PLAY_OFF},
    "consolation": {"second_chance": SecondChance.CONSOLATION},
    "two lives": {"lives": 2},
}


def main():
    print("             minutes  by rounds  ratio  idle tables")
    for name, options in KINDS.items():
        clubs, minutes, idle = zip(
            *(simulation.run(seed, **options) for seed in range(EVENINGS)), strict=True
        )
        waiting = mean(simulation.round_by_round(one.now, seed) for seed, one in enumerate(clubs))
        ratio = mean(minutes) / waiting
        print(f"{name:12} {mean(minutes):7.0f}  {waiting:9.0f}  {ratio:5.2f}  {sum(idle):11}")


if __name__ == "__main__":
    main()
