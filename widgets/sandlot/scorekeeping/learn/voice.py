"""What a scene with codes in it says aloud."""

from sandlot.scene import Scene
from sandlot.scorekeeping.explain import say_code


def voiced(scene: Scene) -> Scene:
    """The scene, with no code left for a voice to read as a subtraction."""
    scene.speech = say_code(scene.speech or f"{scene.news} {scene.message}".strip())
    return scene
