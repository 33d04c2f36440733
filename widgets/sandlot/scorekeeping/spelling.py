"""The letters that people write for each kind of play, and the tidying of what they type."""

import re
import unicodedata

from sandlot.scorekeeping.play import BACKWARDS_K, Detail, Flight, Kind, Play

# In capitals and without spaces or punctuation, as `tidy` and the parser leave them.
_SPELLINGS = {
    Play(Kind.GROUND_OUT): "G GO GB GROUND GROUNDER GROUNDBALL",
    Play(Kind.BUNT_OUT): "B BUNT BG BP BL",
    Play(Kind.FLY_OUT): "F FLY FB FLYBALL",
    Play(Kind.LINE_OUT): "L LO LD LINE LINER LINEDRIVE",
    Play(Kind.POP_OUT): "P PU POP POPUP POPFLY",
    Play(Kind.FOUL_OUT): "FF FL FP PF FOUL FOULFLY FOULPOP",
    Play(Kind.INFIELD_FLY): "IF IFF IFR INFIELDFLY",
    Play(Kind.OTHER_OUT): "OUT",
    Play(Kind.DOUBLE_PLAY): "DP GIDP DOUBLEPLAY",
    Play(Kind.DOUBLE_PLAY, flight=Flight.LINE): "LIDP",
    Play(Kind.TRIPLE_PLAY): "TP GITP TRIPLEPLAY",
    Play(Kind.FIELDERS_CHOICE): "FC FORCE FIELDERSCHOICE",
    Play(Kind.SAC_FLY): "SF FSF",
    Play(Kind.SAC_BUNT): "SAC SH SACRIFICE",
    Play(Kind.STRIKEOUT): "K KS KT SO STRIKEOUT STRUCKOUT KSWINGING STRIKEOUTSWINGING",
    Play(Kind.STRIKEOUT_LOOKING): (
        "KC KL KLOOKING KCALLED STRIKEOUTLOOKING BACKWARDSK BACKWARDK REVERSEK REVERSEDK"
    ),
    Play(Kind.STRIKEOUT_REACHED): "KSAFE",
    Play(Kind.WALK): "BB W WALK WALKED BASEONBALLS",
    Play(Kind.INTENTIONAL_WALK): "IBB IW INTENTIONALWALK",
    Play(Kind.HIT_BY_PITCH): "HBP HP HB HITBYPITCH",
    Play(Kind.INTERFERENCE): "CI CE INTERFERENCE CATCHERSINTERFERENCE",
    Play(Kind.ERROR): "E ROE ERR ERROR ERRORON ERRORBY",
    Play(Kind.ERROR, detail=Detail.THROWING): "ET ETH ROETH THROWINGERROR",
    Play(Kind.SINGLE): "SINGLE BASEHIT",
    Play(Kind.DOUBLE): "DOUBLE",
    Play(Kind.DOUBLE, detail=Detail.GROUND_RULE): "GRD DGR GROUNDRULEDOUBLE",
    Play(Kind.TRIPLE): "TRIPLE",
    Play(Kind.HOME_RUN): "HR HOMER HOMERUN",
    Play(Kind.HOME_RUN, detail=Detail.INSIDE_THE_PARK): "IPHR ITPHR",
    Play(Kind.STOLEN_BASE): "SB STEAL STOLENBASE",
    Play(Kind.CAUGHT_STEALING): "CS CAUGHTSTEALING",
    Play(Kind.PICKOFF): "PO PK POCS PICKOFF",
    Play(Kind.WILD_PITCH): "WP WILDPITCH",
    Play(Kind.PASSED_BALL): "PB PASSEDBALL",
    Play(Kind.BALK): "BK BLK BALK",
    Play(Kind.INDIFFERENCE): "DI INDIFFERENCE DEFENSIVEINDIFFERENCE",
    Play(Kind.FOUL_ERROR): "FLE",
    Play(Kind.RUNNER_OUT): "OA",
    Play(Kind.OTHER_ADVANCE): "ADV",
}
WORDS = {word: play for play, words in _SPELLINGS.items() for word in words.split()}

_LOOKALIKES = str.maketrans(
    dict.fromkeys(f"{BACKWARDS_K}ꞰꝀ\U0001df03⋊", "KC")
    | dict.fromkeys("КΚꓗ", "K")  # Cyrillic, Greek and Lisu
    | dict.fromkeys("−ー→⇒➔>_", "-")
    | dict.fromkeys("#'\"`‘’“”", "")
)
_NUMBER_WORDS = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_NUMBER_WORDS)})\b")
_TO = re.compile(r"\bTO\b|(?<=\d) ?(TO|A) ?(?=\d)")


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    return {"Pd": "-", "Cf": ""}.get(category, character)


def tidy(typed: str) -> str:
    """`typed` in plain capitals, digits and hyphens, with single spaces."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    text = " ".join("".join(map(_plain, text)).split()).rstrip(".,; ")
    # K! is one way to type a backwards K, so only a longer code may end in a cheer.
    text = re.sub(r"(?<=[^!]{2})!+$", "", text)
    text = _NUMBER_WORD.sub(lambda word: str(_NUMBER_WORDS.index(word[0]) + 1), text)
    return _TO.sub("-", text).replace("!K", "KC")
