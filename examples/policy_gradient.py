"""Learn Box Poker with PyTorch, by an actor and a critic on 512 games at once.

python policy_gradient.py                       trains, and writes policy.pt
poker-squares arena policy_gradient.py level6   plays what it has learned
"""

from pathlib import Path

import gymnasium
import torch
from torch import nn

import poker_squares as ps
from poker_squares.gym import action_moves, observe

GAMES, UPDATES, FILE = 512, 3000, Path(__file__).with_name("policy.pt")
CELLS = action_moves("box")
ON_LINE = torch.tensor([[cell in line.cells for cell in CELLS] for line in ps.RULES["box"].lines])
IS_ROW = (torch.arange(10) < 5).float()[:, None]
net = nn.Sequential(nn.Linear(37, 64), nn.ReLU(), nn.Linear(64, 32), nn.ReLU(), nn.Linear(32, 2))


def judge(observation):
    """Each cell's logit and the points still to come. One small network judges every line."""
    lines = torch.as_tensor(observation["lines"])
    wishes, values = net(torch.cat([lines, IS_ROW.expand(*lines.shape[:-1], 1)], -1)).unbind(-1)
    return 5 * wishes @ ON_LINE.float(), 5 * values.sum(-1)


def train():
    envs = gymnasium.make_vec("poker_squares.gym:PokerSquares-v0", GAMES, observation="features")
    optimiser = torch.optim.Adam(net.parameters(), 3e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, UPDATES)
    for update in range(UPDATES):
        (observation, info), steps = envs.reset(seed=update), []
        for _ in CELLS:
            logits, value = judge(observation)
            logits = logits.masked_fill(torch.as_tensor(info["action_mask"]) == 0, -1e9)
            choice = torch.distributions.Categorical(logits=logits)
            action = choice.sample()
            observation, reward, _, _, info = envs.step(action.numpy())
            steps.append((choice.log_prob(action), choice.entropy(), value, torch.tensor(reward)))
        loss = advantage = later = 0
        for chance, entropy, value, reward in reversed(steps):
            advantage = reward + later - value.detach() + 0.5 * advantage
            later = value.detach()
            loss += (
                0.1 * (later + advantage - value) ** 2 - advantage * chance - entropy / 20
            ).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if update % 100 == 0:
            print(f"update {update}: {sum(step[3] for step in steps).mean():.1f} points")
    torch.save(net.state_dict(), FILE)


def play(turn):
    logits, _ = judge(observe(turn, "features"))
    return max(turn.legal_moves(), key=lambda move: logits[CELLS.index(move)])


if __name__ == "__main__":
    train()
else:
    net.load_state_dict(torch.load(FILE))
