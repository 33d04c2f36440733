"""The three Play Ball games, assembled."""

from sandlot.games import Kit
from sandlot.games.play_ball.matching import bots as matching_bots
from sandlot.games.play_ball.matching.presenter import HardBallPresenter, NineOnTheFieldPresenter
from sandlot.games.play_ball.matching.rules import HardBallNine, NineOnTheField
from sandlot.games.play_ball.teams import bots as team_bots
from sandlot.games.play_ball.teams.presenter import PlayBallPresenter
from sandlot.games.play_ball.teams.rules import PlayBall

PLAY_BALL = Kit(PlayBall, PlayBallPresenter, {"rookie": team_bots.rookie})
HARD_BALL_NINE = Kit(HardBallNine, HardBallPresenter, {"rookie": matching_bots.rookie})
NINE_ON_THE_FIELD = Kit(NineOnTheField, NineOnTheFieldPresenter, {"rookie": matching_bots.rookie})
