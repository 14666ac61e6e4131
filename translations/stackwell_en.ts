<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>this row has %n cell, but the board is %1 wide</numerusform>
            <numerusform>this row has %n cells, but the board is %1 wide</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Fumen or Replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drought</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VS score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Lines left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise, and get better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Shift</source>
        <extracomment>With Shift held, the arrows paint a line</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left %1</source>
        <extracomment>A side of the keyboard, and Shift, Ctrl, Alt or Meta</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyScript</name>
    <message>
        <source>--keys: %1 takes the game past 100 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Your own set of %Ln piece</numerusform>
            <numerusform>Your own set of %Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>A perfect clear was there in %Ln piece</numerusform>
            <numerusform>A perfect clear was there in %Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>A T-spin double was there in %Ln piece</numerusform>
            <numerusform>A T-spin double was there in %Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>A T-spin triple was there in %Ln piece</numerusform>
            <numerusform>A T-spin triple was there in %Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>A quad was there in %Ln piece</numerusform>
            <numerusform>A quad was there in %Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Covers the garbage hole: %Ln more piece to dig out</numerusform>
            <numerusform>Covers the garbage hole: %Ln more pieces to dig out</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Passes up a clear of %Ln row with the stack high</numerusform>
            <numerusform>Passes up a clear of %Ln rows with the stack high</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Passes up a clear of %Ln row that opens a hole</numerusform>
            <numerusform>Passes up a clear of %Ln rows that opens a hole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Lets in %Ln row of garbage that a clear would have held off</numerusform>
            <numerusform>Lets in %Ln rows of garbage that a clear would have held off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Burns %Ln row that could have gone into a quad</numerusform>
            <numerusform>Burns %Ln rows that could have gone into a quad</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln saved position</numerusform>
            <numerusform>%Ln saved positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Perfect clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WASD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>From %Ln game.</numerusform>
            <numerusform>From %Ln games.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press a key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match at another speed is not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As its level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Without Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(and %n more problem)</numerusform>
            <numerusform>(and %n more problems)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>A perfect clear in %Ln piece. Press again for each step.</numerusform>
            <numerusform>A perfect clear in %Ln pieces. Press again for each step.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Previous piece (←)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New record!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln mistake</numerusform>
            <numerusform>%Ln mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln missed chance</numerusform>
            <numerusform>%Ln missed chances</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try It</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
