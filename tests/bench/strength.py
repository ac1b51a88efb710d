"""Prints the tables of docs/computer-players.md. It takes about a quarter of an hour on two cores."""

import json
import subprocess

GAMES = 20_000


def simulate(rules, seats, *flags):
    command = ["target/release/flying-chess-cli", "simulate", "--rules", *rules.split(), "--seats", ",".join(seats)]
    return json.loads(subprocess.check_output([*command, "--games", str(GAMES), "--seed", "1", "--json", *flags]))


def share(rules, level, players):
    won = simulate(rules, [level] + ["normal"] * (players - 1))["wins"][0] / GAMES
    return f"{100 * won:.1f} ± {196 * (won * (1 - won) / GAMES) ** 0.5:.1f}"


def worst_tenth(rules, players):
    tenths = simulate(rules, ["expert"] * players, "--calibration")["calibration"]
    return f"{100 * max(abs(tenth['predicted'] - tenth['observed']) for tenth in tenths if tenth['forecasts']):.1f}"


subprocess.run(["cargo", "build", "--release", "--bins"], check=True)
print("| Game | Players | `random` | `easy` | `normal` | `expert` | Worst tenth |\n|---|---|---|---|---|---|---|")
for rules in ["free", "lucky", "sprint", "ring", "classic", "party"]:
    for players in (2, 3, 4) if rules == "classic" else (2, 4):
        shares = [share(rules, level, players) for level in ("random", "easy", "normal", "expert")]
        print(f"| `{rules}` | {players} | {' | '.join(shares)} | {worst_tenth(rules, players)} |", flush=True)
