"""Build, play and test Poker Squares. Each command first installs what it needs, in this folder.

python3 build.py [--out DIR]     build the single file, the site and the wheel, in dist/
python3 build.py --address URL   build for a site at URL, so that links to it get a picture in chats
python3 build.py play            build, then open the game
python3 build.py test [ARGS]     run every check and test; with ARGS, only `pytest ARGS`
python3 build.py bench NAME ...  run a benchmark from tools/bench/
python3 build.py browsers        play whole games in Chromium, Firefox and WebKitGTK
python3 build.py train ...       train the coach
python3 build.py winnable ...    search for deals that can be won
python3 build.py puzzles ...     find the puzzles again
python3 build.py standings ...   measure the spread of the coach's scores again
python3 build.py messages [CODE] update the translations, or start a language
python3 build.py protocol        write the page's types again from the engine's
python3 build.py screenshot      retake the README's picture
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - said before any newer syntax is read
    sys.exit("build.py: Python 3.11 or newer is needed")

from tools.commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:], usage=__doc__))
