"""Random four-player rolls a second on one thread, beside OpenSpiel's Ludo (Mensch ärgere dich nicht).

    pip install open_spiel && python3 tests/bench/speed.py
"""

import json
import statistics
import subprocess
import time

import pyspiel

RUNS = 5
ROLLOUTS = 20_000
LUDO = pyspiel.load_game("maedn", {"players": 4})


def ours(seed):
    command = f"target/release/flying-chess-cli simulate --rules classic --seats random,random,random,random --games 100000 --threads 1 --json --seed {seed}"
    result = json.loads(subprocess.check_output(command.split()))
    return result["rolls"] / result["seconds"]


def peer_rolls_per_game(games=3000):
    players = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    rolls = 0
    for seed in range(games):
        state = LUDO.new_initial_state()
        pyspiel.evaluate_bots(state, players, seed)
        rolls += sum(action.player == pyspiel.PlayerId.CHANCE for action in state.full_history())
    return rolls / games


def peer_games_per_second(seed):
    """Its fastest path is the C++ rollout loop, which a search of a single node runs once."""
    search = pyspiel.MCTSBot(LUDO, pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed), 2.0, 1, 100, False, seed, False)
    state = LUDO.new_initial_state().child(5)
    began = time.perf_counter()
    nodes = search.mcts_search(state).explore_count
    return nodes * ROLLOUTS / (time.perf_counter() - began)


subprocess.run(["cargo", "build", "--release", "--bins"], check=True)
length = peer_rolls_per_game()
pairs = [(ours(seed), peer_games_per_second(seed) * length) for seed in range(RUNS)]
own, peer = map(statistics.median, zip(*pairs))
print(f"Flying Chess {own / 1e6:.1f} million, OpenSpiel {peer / 1e6:.1f} million, ratio {own / peer:.1f}")
