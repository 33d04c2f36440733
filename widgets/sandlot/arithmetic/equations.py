"""Reading a typed equation, and turning it into a question that checks itself."""

from sandlot.arithmetic.equation import read_equation
from sandlot.arithmetic.questions import question_for
from sandlot.practice import Question


def equation_question(text: str) -> Question:
    """With one blank, such as "6 + ? = 9", a number to find. With none, true or false."""
    return question_for(read_equation(text))
