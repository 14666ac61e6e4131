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
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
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
        <source>Ne&amp;w Bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say next and hold</source>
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
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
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
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Solved on %Ln day in a row. There is a new one tomorrow.</numerusform>
            <numerusform>Solved on %Ln days in a row. There is a new one tomorrow.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>%Ln minute left</numerusform>
            <numerusform>%Ln minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>That was ten minutes, and you solved %Ln exercise.</numerusform>
            <numerusform>That was ten minutes, and you solved %Ln exercises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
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
    <message>
        <source>Pieces left</source>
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
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Leave at most %Ln hole</numerusform>
            <numerusform>Leave at most %Ln holes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>End no higher than %Ln row</numerusform>
            <numerusform>End no higher than %Ln rows</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Waste presses on at most %Ln piece</numerusform>
            <numerusform>Waste presses on at most %Ln pieces</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Place %Ln piece</numerusform>
            <numerusform>Place %Ln pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Clear %Ln row</numerusform>
            <numerusform>Clear %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Clear %Ln row of garbage</numerusform>
            <numerusform>Clear %Ln rows of garbage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Attack with %Ln row</numerusform>
            <numerusform>Attack with %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Make %Ln quad</numerusform>
            <numerusform>Make %Ln quads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Make %Ln T-spin single</numerusform>
            <numerusform>Make %Ln T-spin singles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Make %Ln T-spin double</numerusform>
            <numerusform>Make %Ln T-spin doubles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Make %Ln T-spin triple</numerusform>
            <numerusform>Make %Ln T-spin triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Clear with %Ln spin</numerusform>
            <numerusform>Clear with %Ln spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Make %Ln perfect clear</numerusform>
            <numerusform>Make %Ln perfect clears</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Make a combo of %Ln clear</numerusform>
            <numerusform>Make a combo of %Ln clears</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Make %Ln quad or T-spin with no other clear between</numerusform>
            <numerusform>Make %Ln quads or T-spins with no other clear between</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>That took %Ln press, and fewer will do.</numerusform>
            <numerusform>That took %Ln presses, and fewer will do.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>A T-spin, but with %Ln row cleared. The other pieces must fill the rows around the slot.</numerusform>
            <numerusform>A T-spin, but with %Ln rows cleared. The other pieces must fill the rows around the slot.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>That cleared %Ln row, and a quad needs four at once.</numerusform>
            <numerusform>That cleared %Ln rows, and a quad needs four at once.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>The pieces ran out with %Ln row still on the board.</numerusform>
            <numerusform>The pieces ran out with %Ln rows still on the board.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>The pieces ran out with %Ln hole left.</numerusform>
            <numerusform>The pieces ran out with %Ln holes left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Make %Ln more T-spin</numerusform>
            <numerusform>Make %Ln more T-spins</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Make %Ln T-spin</numerusform>
            <numerusform>Make %Ln T-spins</numerusform>
        </translation>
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
    <message>
        <source>Lessons, puzzles and openers</source>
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
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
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
    <message>
        <source>Joins the room of that invite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln due</numerusform>
            <numerusform>%Ln due</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Lesson</source>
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
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Right. It comes back in %Ln day.</numerusform>
            <numerusform>Right. It comes back in %Ln days.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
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
    <message>
        <source>Left to the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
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
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Openers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Openers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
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
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>A new best: you solved %Ln puzzle.</numerusform>
            <numerusform>A new best: you solved %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>You solved %Ln puzzle.</numerusform>
            <numerusform>You solved %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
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
        <source>Perfect clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <extracomment>This and the next two are keys, named as on this language&apos;s usual keyboard</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RatedPuzzles</name>
    <message>
        <source>Solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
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
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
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
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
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
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J and L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Openers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TKI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Donation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STSD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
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
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Clears %Ln row.</numerusform>
            <numerusform>Clears %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Leaves %Ln hole.</numerusform>
            <numerusform>Leaves %Ln holes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln row cleared.</numerusform>
            <numerusform>%Ln rows cleared.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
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
    <message>
        <source>Attack %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say something</source>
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
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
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
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My opener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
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
    <message>
        <source>To play without sight, press %1.</source>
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
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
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
    <message>
        <source>New bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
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
    <message>
        <source>Play by ear is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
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
    <message>
        <source>Wins</source>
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
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bots</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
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
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landed.</source>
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
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this bag</source>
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
    <message>
        <source>Drill…</source>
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
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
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
    <message>
        <source>Watched</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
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
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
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
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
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
    <message>
        <source>Play &amp;by ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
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
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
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
    <message>
        <source>Press Enter to skip the rest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
