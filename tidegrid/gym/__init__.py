"""The sailing game for reinforcement learning: `gymnasium.make("tidegrid.gym:Tidegrid-v0")`."""

from tidegrid.core.errors import missing_extra_message

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(missing_extra_message("This", "gym")) from error

from tidegrid.gym.environments import EPISODE_STEPS, TidegridEnv, TidegridVectorEnv

__all__ = ["TidegridEnv", "TidegridVectorEnv"]

gymnasium.register(
    "Tidegrid-v0",
    entry_point=f"{__name__}:TidegridEnv",
    vector_entry_point=f"{__name__}:TidegridVectorEnv",
    max_episode_steps=EPISODE_STEPS,
)
