<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Über Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Ein Spiel mit fallenden Blöcken.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Freie Software unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Das ist ein Replay, kein Spiel, das sich fortsetzen lässt.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>die Datei ist beschädigt oder wurde verändert</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 ist kein Feld; . oder _ steht für ein leeres, ein Buchstabe oder # für ein gefülltes</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>diese Reihe hat %n Feld, aber das Spielfeld ist %1 breit</numerusform>
            <numerusform>diese Reihe hat %n Felder, aber das Spielfeld ist %1 breit</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>zu viele Reihen: Dieses Spielfeld hat Platz für %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>das ist kein JSON-Objekt von höchstens 1 MiB</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Das Programm des anderen Bots, mit seinen Argumenten.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Wie viele Spiele gespielt werden.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Der Seed des ersten Spiels; jedes weitere nimmt den nächsten.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>der andere Bot kann nicht spielen: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>Spiel %1: Der andere Bot verliert kampflos: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>die Standardausgabe lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Der Ordner, in dem der andere Bot läuft.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Wie lange der andere Bot nachdenkt, falls nicht so lange wie der eingebaute.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>das Spielfeld muss 40 Reihen zu 10 Feldern haben</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>es gibt keinen Stein %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>dieser Zug ist hier nicht möglich</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>eine Ebene hat keine Einstellung %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>dieser Stil ist für eine neuere Stackwell-Version</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>die Abschnitte eines Stils sind seine Ebenen, von [1] bis [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Der Modus: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Die Formen: %1 oder eine Datei.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Das sichtbare Spielfeld, von 4x8 bis 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Das Startlevel: 1 bis 20; Retro 0 bis 19; Arcade 0 bis 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Legt die Reihenfolge der Steine fest.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Reihen für Sprint und eigene Spiele; Schuttreihen für Graben.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Eigenes Spiel: die Regeln: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Eigenes Spiel: der Zufallsgeber: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Eigenes Spiel: ohne Halten spielen.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Eigenes Spiel: eine feste Fallzeit je Reihe.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Die Kicks nach modernen Regeln: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Die ersten Steine, etwa TIO oder I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Eine Datei mit dem Spielfeld, auf dem es losgeht.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Die Verzögerung, bevor sich Links und Rechts wiederholen.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Die Zeit zwischen den Wiederholungen; 0 geht sofort bis zur Wand.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Wie lange eine Wiederholung auf jeden neuen Stein wartet.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Soft Drop als Vielfaches des Falltempos, oder instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Hilfe gibt es mit --help.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Die Angriffsregeln: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Duell: wie oft die Lücke innerhalb eines Angriffs wandert, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Duell: Jedes Mal, wenn diese Zeit vergangen ist, fallen die Steine schneller.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Duell: wie viel vom Angriff jeder Seite ankommt, etwa 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Üben: der Stein, der zu Beginn gehalten wird.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Üben: Schutt, der zu Beginn wartet.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Üben: hält so viel Schutt unter dem Stapel.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Üben: der Schutt, der je Minute ankommt.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Üben: wie viel von deinem Angriff zurückkommt.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neu &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>Spiel b&amp;eenden</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Besten&amp;listen</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>&amp;Replays</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>Replay ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>Stellung als Fumen &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>&amp;Züge als Fumen kopieren …</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Spielfeld als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>&amp;Vorherige Seite</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Nächste Seite</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Frü&amp;here Stellungen …</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>Von selbst f&amp;allen</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>Stein&amp;folge und Halten …</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>Mit Tasten &amp;malen</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>Spielfeld &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>&amp;Perfect Clear suchen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>&amp;Tasten anzeigen</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stummschalten</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen …</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Formeneditor …</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>Über &amp;Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Soft Drop</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard Drop</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rechtsherum drehen</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Linksherum drehen</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180° drehen</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Perfect Clear suchen</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>&amp;Alle Werte anzeigen</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Fortschr&amp;itt</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>&amp;Ordner importieren …</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>Ne&amp;uer Beutel</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>Trainin&amp;g …</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Fine&amp;sse-Fehler zurücknehmen</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Neuer Beutel oder nächste Übung</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Ra&amp;um erstellen</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>Rau&amp;m beitreten …</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>Fumen, Replay oder Einladung &amp;einfügen</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Ziel wechseln</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Nach &amp;Gehör spielen</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Stein ansagen</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Landeplatz ansagen</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Höhen ansagen</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Lücken ansagen</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Nächste und Halten ansagen</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>unerwartetes Argument %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Was gedrückt wird, etwa &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: Warnung: %1</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Gibt JSON aus.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Gibt CSV aus.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>entweder --json oder --csv, nicht beides</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Noch keine Rekorde.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Spielt einige Tasten und gibt den Spielstand als JSON aus.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Gibt die Bestenlisten aus.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Die Engine von Stackwell ohne Fenster. Jeder Befehl hat sein eigenes --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>ein Befehl fehlt: %1. Hilfe gibt es mit --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>unbekannter Befehl %1; möglich sind %2</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Schreibt das Spiel außerdem als Replay.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>die Eingabe ist größer als 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Gibt die Seiten eines Fumen oder Links als JSON aus; - liest von der Standardeingabe.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Liest solches JSON von der Standardeingabe und gibt das Fumen aus.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>decode und einen Text angeben, oder encode</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Prüft ein Replay und gibt den Spielstand am Ende als JSON aus.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Wandelt ein Fumen in JSON um oder zurück.</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 fehlt</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>dieser Befehl nimmt genau ein Argument. Hilfe gibt es mit --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Wie lange ein Bot über jeden Stein nachdenkt.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Zählt die Möglichkeiten, eine Steinfolge zu setzen.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Sucht Perfect Clears.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Lässt den Bot spielen und gibt den Spielstand als JSON aus.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Gibt die Analyse eines Replays als JSON aus.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Läuft als Bot, der das Bot-Protokoll über Standardein- und -ausgabe spricht.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Lässt den Bot gegen einen anderen spielen, der dieses Protokoll spricht.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Liest ein Replay von TETR.IO oder Jstris und gibt die Summen jedes Spielfelds als JSON aus.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Gibt die Übungen der Lektionen samt Lösungen als JSON aus.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Erzeugt Rätsel und gibt sie samt Lösungen als JSON aus.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Gibt die Eröffnungen und ihre Bauquoten als JSON aus.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Erstellt einen Raum fürs Netzwerkspiel und gibt die Einladung als JSON aus.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Lässt den Bot ein Match in einem Raum spielen oder schaut zu und gibt das Ergebnis als JSON aus.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist beigetreten.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 wurde aus dem Raum entfernt.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 hat die Verbindung verloren.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>Die Verbindung zu %1 wurde getrennt: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 hat den Raum verlassen.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Der Gastgeber hat den Raum geschlossen.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Der Raum ist voll.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Der Gastgeber hat dich aus dem Raum entfernt.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Der Gastgeber hat dich nicht hereingelassen.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Deine Verbindung wurde getrennt: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>Der Gastgeber hat eine neuere Stackwell-Version. Aktualisiere deine, um mitzuspielen.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>Der Gastgeber hat eine ältere Stackwell-Version und muss sie aktualisieren, um mit dir zu spielen.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Die Verbindung zum Gastgeber ist abgebrochen.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Dieser Raum ist nicht sichtbar, du kommst nur mit Einladung hinein. Bitte den Gastgeber darum.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Diese Einladung gilt nicht mehr. Bitte den Gastgeber um eine neue.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Unter %1 ist kein Raum offen. Frag den Gastgeber, ob der Raum noch offen ist, und bitte um die neueste Einladung.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Kein Computer namens %1 gefunden. Prüfe den Namen und deine Verbindung.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Der Gastgeber antwortet nicht unter %1. Diese Adresse gilt nur in seinem eigenen Netzwerk. Bist du im selben Netzwerk, muss seine Firewall Stackwell zulassen. Bist du woanders, bitte ihn, „Fürs Internet öffnen“ zu wählen und dir die neue Einladung zu schicken.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Der Gastgeber antwortet nicht unter %1. Prüfe deine Verbindung. Funktioniert sie, blockiert sein Router oder seine Firewall den TCP-Port %2: Er kann „Fürs Internet öffnen“ wählen oder den Port weiterleiten. Du kannst den Raum auch selbst erstellen.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Leite im Router den TCP-Port %1 weiter, oder lass jemand anderen den Raum erstellen.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Anfrage an den Router …</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Der Router lässt Gäste durch. Schick ihnen diese neue Einladung.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Dieses Stackwell wurde ohne UPnP erstellt.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Kein Router hat geantwortet. Vielleicht ist UPnP dort ausgeschaltet.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Der Router hat abgelehnt.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Bei deinem Anbieter teilen sich viele Kunden eine Adresse, daher erreichen Gäste deinen Router nicht. Lass jemand anderen den Raum erstellen, oder nutze ein VPN oder einen Server.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>eine Nachricht war zu groß</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>eine Nachricht war unverständlich</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>es wurden zu viele Nachrichten gesendet</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>die Spieluhr ging vor</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>die Spieluhr ging nach</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>das Spiel hat Angriffe ignoriert</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>das Spiel hat mit dem Raum nicht Schritt gehalten</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>das Spiel lief zweimal nicht mehr synchron</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Das lässt sich nicht kopieren: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Als Fumen kopiert</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Noch kein Stein gesetzt</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Als Bild kopiert</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Du kannst es den ganzen Tag über wieder versuchen.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>An %Ln Tag gelöst. Morgen gibt es ein neues.</numerusform>
            <numerusform>An %Ln Tagen in Folge gelöst. Morgen gibt es ein neues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Gelöst: %L1 von %L2 (%L3 %)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Noch %Ln Minute</numerusform>
            <numerusform>Noch %Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Die zehn Minuten sind um. Du hast %Ln Übung gelöst.</numerusform>
            <numerusform>Die zehn Minuten sind um. Du hast %Ln Übungen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Zehn Minuten</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Eine Datei mit dem Spielfeld.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>der Stapel darf hier höchstens %1 Reihen hoch sein</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Die Steine, etwa IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Wie viele Steine gespielt werden.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Spielt wie der Computer dieses Levels, von 1 bis 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>die Seite</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Steine/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Gesetzte Steine pro Sekunde.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tasten/Stein</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Tastendrücke je Stein, samt Drops und Halten.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Wie oft ein Stein beiseitegelegt wurde.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Finesse-Fehler</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Steine, die mit mehr Tastendrücken als nötig gesetzt wurden.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Denkpausen</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Steine, für die du mehr als doppelt so lange gebraucht hast wie im Schnitt.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singles</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Wie oft eine einzelne Reihe abgeräumt wurde.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Wie oft zwei Reihen auf einmal abgeräumt wurden.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Wie oft drei Reihen auf einmal abgeräumt wurden.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Wie oft vier Reihen auf einmal abgeräumt wurden.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-Spins</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Wie oft ein in eine enge Lücke gedrehtes T Reihen abgeräumt hat.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-Backs</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Quads und T-Spins in Folge, ohne einfacheres Abräumen dazwischen.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Beste Combo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Die längste Folge von Steinen, die jeweils eine Reihe abgeräumt haben, den ersten nicht mitgezählt.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Perfect Clears</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Wie oft das Spielfeld ganz leer geräumt wurde.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Quad-Quote</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Der Anteil der Reihen, die mit Quads abgeräumt wurden.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Verbrannt</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Reihen, die nicht mit Quads abgeräumt wurden.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Flaute</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Gesetzte Steine seit dem letzten langen.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Längste Flaute</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Die meisten Steine nacheinander ohne einen langen.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Durch Abräumen verdiente Schuttreihen, ob gesendet oder zur Abwehr genutzt.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Angriff/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Angriffsreihen pro Minute.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Angriff/Stein</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Angriffsreihen je Stein.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VS-Wert</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Angriff plus abgeräumte Schuttreihen, je 100 Sekunden.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgewehrt</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Wartende Schuttreihen, die durch Angriffe gestoppt wurden.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Angriffsreihen, die nach der Abwehr übrig blieben, ohne Handicap gerechnet.</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Lines left</source>
        <translation>Reihen übrig</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Reihen übrig</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Abgeräumt</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Zwischenzeit</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Steine übrig</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell-Replays (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>ein Stein rastet außerhalb des Spielfelds ein</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>Seite %1 des Fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>ein Fumen hat höchstens %1 Seiten</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>der Text bricht mittendrin ab</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>ein Feld hat keine gültige Farbe</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>ein Stein liegt außerhalb des Spielfelds</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>ein Fumen ist höchstens 1 MiB lang</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>das ist kein Fumen: Ein Fumen beginnt mit v115@ oder v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 kann nicht Teil eines Fumen sein</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>ein Fumen fasst nur ein 10 breites Spielfeld mit einem höchstens 23 hohen Stapel</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>ein Fumen fasst nur die Züge von Tetrominos</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>der Kommentar ist zu lang für ein Fumen</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>eine Reihe besteht aus zehn der Buchstaben %1, nicht %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>eine Seite ist ein Objekt, dessen field eine Liste von höchstens %1 Reihen ist</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>das ist kein JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>die Seiten müssen ein JSON-Array sein</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>Seite %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>keine Seite dieses Fumen lässt sich aus höchstens %1 ganzen Steinen bauen</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>ein Umriss muss mit Kleinbuchstaben ins Spielfeld gezeichnet sein</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>in einem Ziel gibt es keinen Begriff %1; verwende %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>ein Ziel muss etwas verlangen, etwa lines 2 oder tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 ist kein Feld; a1 liegt unten links, j1 unten rechts</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>Hinterlasse kein Loch</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Hinterlasse höchstens %Ln Loch</numerusform>
            <numerusform>Hinterlasse höchstens %Ln Löcher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Am Ende höchstens %Ln Reihe hoch</numerusform>
            <numerusform>Am Ende höchstens %Ln Reihen hoch</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Verdecke nie ein leeres Feld</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Lass keinen Schutt aufsteigen</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Nutze möglichst wenige Tastendrücke</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Unnötige Tastendrücke bei höchstens %Ln Stein</numerusform>
            <numerusform>Unnötige Tastendrücke bei höchstens %Ln Steinen</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-Spin-Singles</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-Spin-Doubles</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-Spin-Triples</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Perfect Clears</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Setze %Ln Stein</numerusform>
            <numerusform>Setze %Ln Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Räume %Ln Reihe ab</numerusform>
            <numerusform>Räume %Ln Reihen ab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Räume %Ln Schuttreihe ab</numerusform>
            <numerusform>Räume %Ln Schuttreihen ab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Greife mit %Ln Reihe an</numerusform>
            <numerusform>Greife mit %Ln Reihen an</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Schaffe %Ln Quad</numerusform>
            <numerusform>Schaffe %Ln Quads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Schaffe %Ln T-Spin-Single</numerusform>
            <numerusform>Schaffe %Ln T-Spin-Singles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Schaffe %Ln T-Spin-Double</numerusform>
            <numerusform>Schaffe %Ln T-Spin-Doubles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Schaffe %Ln T-Spin-Triple</numerusform>
            <numerusform>Schaffe %Ln T-Spin-Triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Räume mit %Ln Spin ab</numerusform>
            <numerusform>Räume mit %Ln Spins ab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Schaffe %Ln Perfect Clear</numerusform>
            <numerusform>Schaffe %Ln Perfect Clears</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Schaffe eine Combo mit %Ln Stein</numerusform>
            <numerusform>Schaffe eine Combo mit %Ln Steinen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Schaffe %Ln Quad oder T-Spin, ohne dazwischen anders abzuräumen</numerusform>
            <numerusform>Schaffe %Ln Quads oder T-Spins, ohne dazwischen anders abzuräumen</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Dieser Stein gehört nicht dorthin.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Das hat ein leeres Feld verdeckt.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Das war %Ln Tastendruck. Es geht mit weniger.</numerusform>
            <numerusform>Das waren %Ln Tastendrücke. Es geht mit weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Das hat nichts abgeräumt, darum ist der Schutt aufgestiegen.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Der Stapel ist oben angekommen.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Dieser Stein hat nichts abgeräumt. Damit endet die Combo.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Ein T-Spin, aber mit %Ln abgeräumter Reihe. Die anderen Steine müssen die Reihen um die T-Lücke füllen.</numerusform>
            <numerusform>Ein T-Spin, aber mit %Ln abgeräumten Reihen. Die anderen Steine müssen die Reihen um die T-Lücke füllen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Das war nur ein Mini. Beide Ecken neben der Spitze des T müssen gefüllt sein.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Kein T-Spin. Das T muss sich als letzte Bewegung in eine Lücke mit drei gefüllten Ecken drehen.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Das hat %Ln Reihe abgeräumt, ein Quad braucht aber vier auf einmal.</numerusform>
            <numerusform>Das hat %Ln Reihen abgeräumt, ein Quad braucht aber vier auf einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Keine Reihe wurde von Wand zu Wand gefüllt.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Die Steine sind aufgebraucht, und %Ln Reihe liegt noch im Spielfeld.</numerusform>
            <numerusform>Die Steine sind aufgebraucht, und %Ln Reihen liegen noch im Spielfeld.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Die Steine sind aufgebraucht. %1: %L2 von %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Die Steine sind aufgebraucht, und %Ln Loch ist noch übrig.</numerusform>
            <numerusform>Die Steine sind aufgebraucht, und %Ln Löcher sind noch übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Schaffe noch %Ln T-Spin</numerusform>
            <numerusform>Schaffe noch %Ln T-Spins</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-Spins</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Schaffe %Ln T-Spin</numerusform>
            <numerusform>Schaffe %Ln T-Spins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Gestalten</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Wähle aus allen Modi</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Deine eigenen Regeln und Formen</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Regeln und Modi, mit Bildern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Finesse-Trainer</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Setze Steine mit möglichst wenigen Tasten</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Sieh dir deine Spiele und bessere Züge an</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Einrichten …</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Formeneditor</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Zeichne eigene Steine</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten …</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Erst nach dem Bearbeiten spielbar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Frühere Stellungen …</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen …</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Das gespeicherte Spiel „%1“ verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Deine Entwicklung und deine größten Schwächen</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lektionen, Rätsel und Eröffnungen</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>die Datei enthält weit mehr Werte als jedes Replay</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>die Datei ist unvollständig oder beschädigt (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>das Spiel dauert angeblich mehr als %L1 Stunden</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>sie stammt von einer neueren Stackwell-Version und bleibt deshalb unverändert</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 ist kein Abschnittsname in eckigen Klammern</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 hat nicht die Form Schlüssel=Wert</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 hat in Zeile %2 schon einen anderen Wert</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Das ist keine Einladung. Eine Einladung beginnt mit stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Diese Einladung ist unvollständig oder verändert. Kopiere sie noch einmal ganz.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 ist weder eine Einladung noch eine Adresse.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>das Spiel enthält festen Schutt von Jstris, den Stackwell nicht nachbilden kann</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>das Spiel enthält Items oder Spezialschutt von Jstris, was Stackwell nicht nachbilden kann</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>die Datei enthält mehr als %L1 Züge</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>Version, Seed oder Züge fehlen oder sind beschädigt</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>das ist ein Jstris-Replay der Version %1, und Stackwell liest sie erst ab Version 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>gespielt wurde auf einer Jstris-Map, die nicht in der Datei enthalten ist</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>gespielt wurde mit Sonderregeln von Jstris (%1), die Stackwell nicht nachbilden kann</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 ist kein Tastenname; Satzzeichen werden ausgeschrieben, etwa Comma</translation>
    </message>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>eine Aktion hat höchstens %1 Tasten</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>die Taste %1 ist sowohl %2 als auch %3 zugewiesen; sie bleibt bei %2</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>zu zweit hat eine Aktion nur eine Taste, etwa LeftShift</translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Shift</source>
        <extracomment>With Shift held, the arrows paint a line</extracomment>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Left %1</source>
        <extracomment>A side of the keyboard, and Shift, Ctrl, Alt or Meta</extracomment>
        <translation>%1 li.</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 re.</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
</context>
<context>
    <name>KeyScript</name>
    <message>
        <source>--keys: %1 takes the game past 100 hours</source>
        <translation>--keys: Mit %1 dauert das Spiel über 100 Stunden</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: unbekanntes Wort %1; möglich sind %2, jeweils auch mit + oder - davor, oder eine Zeit wie 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Ein Spiel mit fallenden Blöcken. Mit einer Spieloption startet dieses Spiel sofort.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Meldet eine fehlerhafte Datei im Fenster, für den Start vom Desktop.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Ein Replay zum Ansehen, oder mehrere Dateien oder ein Ordner zum Importieren.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>gib zu einem Replay keine Spieloptionen an</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Tritt dem Raum dieser Einladung bei.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>gib genau eine Einladung an, ohne Spiel oder Datei</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Neu hier?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Lerne die Steuerung in einer Minute</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Erste Lektion</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Vom ersten Stein bis zum Profi</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Knobeln auf deinem Niveau</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Stark ins Spiel starten, mit Trainer</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Fehler, Eröffnungen und Rätsel für heute</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln fällig</numerusform>
            <numerusform>%Ln fällig</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell-Pakete (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Übungen von dir oder von anderen</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Gewertete Rätsel</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Alle Themen, passend zu deiner Wertung</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Für alle dasselbe</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Möglichst viele in drei Minuten</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekord %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Aus deinen analysierten Spielen</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Gewertete Rätsel zu diesem Thema</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen …</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Prüft stattdessen dieses Paket und gibt es aus.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>für %1 wurde keine Lösung gefunden</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Wie viele Rätsel erzeugt werden.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Das Thema: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Die angestrebte Wertung.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Listet nur die auf, die sich mit diesen Steinen bauen lassen.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Folge den Umrissen</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Jetzt ohne Hilfe</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Jetzt gespiegelt und ohne Hilfe</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Gut!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Gelöst. Ohne Tipp gibt es mehr Sterne.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Gelöst. Den dritten Stern gibt es nur beim ersten Versuch.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Beim ersten Versuch gelöst!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Mehr brauchst du nicht. Im Spiel fallen die Steine von selbst, mit jedem Level etwas schneller. Räume immer weiter Reihen ab, denn das Spiel endet, wenn der Stapel oben ankommt.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Du hast hier %L1 von %L2 Sternen. Eine Lektion gibt drei, wenn du sie beim ersten Versuch ohne Umrisse und Tipps löst.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Erste Lektion</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>der gepackte Text ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>die Datei ist entpackt weit größer als jedes Replay</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Finde einen besseren Zug</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>Die Analyse deines Zugs ergab: „%1“.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Richtig, und jetzt sitzt es.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Richtig. Die Aufgabe kommt in %Ln Tag wieder.</numerusform>
            <numerusform>Richtig. Die Aufgabe kommt in %Ln Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Analysiere ein Spiel, dann warten seine deutlichsten Fehler hier auf dich.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Heute ist nichts mehr fällig. Jeder Fehler kommt in immer größeren Abständen wieder, bis du daraus gelernt hast.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Genau so hast du damals gespielt.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Das hinterlässt ein Loch. Es gibt einen besseren Zug.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Es gibt einen besseren Zug. Achte auch auf den gehaltenen Stein und die nächsten.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Das war Stein %L1 in einem Spiel, das du analysiert hast.</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>150 Reihen bei steigendem Tempo</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Ohne Eile, ohne Verlieren</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Zwei Minuten Punktejagd</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Grabe dich durch den Schutt</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Verdiene dir Ränge bei Höllentempo</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Wähle Regeln, Feld und Formen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Zurücknehmen, malen, ausprobieren</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Spiele, solange du kannst</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Räume die Reihen auf Zeit ab</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Das schlichte Spiel, ohne Halten</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Die Regeln der 8-Bit-Konsole</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Gegen Computer oder Freunde</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Züge als Fumen kopieren</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Von Stein:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;Bis Stein:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Gemischter Beutel</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Reiner Zufall</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Wenige Wiederholungen</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Retro-Konsole</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms je Reihe</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Ohne Halten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Reihe</numerusform>
            <numerusform>%Ln Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Reihe</numerusform>
            <numerusform>%Ln Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Fünfer</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Sechser</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetrominos</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentominos</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Alle Formen</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Routinier</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Könner</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Spieler %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Die üblichen sieben Steine aus je vier Quadraten</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Drei leichte Steine für den Anfang</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Steine aus fünf Quadraten: viel schwerer</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Kleine und große Steine zusammen</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Dein eigener Satz mit %Ln Stein</numerusform>
            <numerusform>Dein eigener Satz mit %Ln Steinen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 Steine/s</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standard: Eine Combo fügt einem Angriff Reihen hinzu, ein Back-to-Back eine Reihe.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Kette: Eine Combo vervielfacht einen Angriff, und ein Back-to-Back bringt umso mehr, je länger es läuft. Ähnlich der früheren Liga von TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Welle: Eine Combo vervielfacht einen Angriff, Spins gehen mit jeder Form, und ein langes Back-to-Back wird auf einmal gesendet, wenn es endet. Ähnlich der aktuellen Liga von TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Verstreute Lücken</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Steigendes Tempo</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Unbestätigt: Das Spielfeld von %1 passt nicht zu den Summen in der Datei und zeigt daher vielleicht nicht das tatsächliche Spiel.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Mitwachsend</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Links bis zur Wand</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Rechts bis zur Wand</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Platz %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Vergeltung</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Höchster Stapel</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Stärkster</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Die nächste Runde beginnt in %L1 s oder wenn alle bereit sind.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s je Reihe</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Der Teil von Stackwell fürs Netzwerkspiel fehlt: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Das Netzwerkspiel braucht OpenSSL, das nicht gefunden wurde.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>eine Eröffnung muss mit ihrer ID beginnen, etwa [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>ein Diagramm muss zehn Felder breit sein, und seine Buchstaben müssen ganze Steine bilden</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Deine Eröffnungen: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Welche Eröffnung passt zu diesem Beutel?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Zu diesem Beutel passt: %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Baue den ersten Beutel einer passenden Eröffnung</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Gut gebaut!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Solange du nicht zwei Eröffnungen trainiert hast, zählt jede aus der Sammlung.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Das gehört zu keiner dieser Eröffnungen.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Folge den Umrissen; sie verblassen mit jedem Erfolg</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Baue sie aus dem Gedächtnis</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Gut gebaut!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Gebaut: %L1 von %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Es wurden keine Beutel gefunden, mit denen sich diese Eröffnung bauen lässt.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Das gehört nicht zu dieser Eröffnung. Hier sind noch einmal dieselben Beutel.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>ein Spielfeld darf höchstens %1 Reihen haben</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>ein Spielfeld kann nicht mit einer vollen Reihe beginnen</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>die Kleinbuchstaben eines Spielfelds müssen ganze Steine bilden, und zwar höchstens %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>es gibt keine Übung; jede beginnt mit einem Namen in eckigen Klammern, etwa [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>ein Spielfeld muss nach dem Namen seiner Übung stehen, etwa [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>das ist weder ein Schlüssel mit = noch die nächste Reihe des Spielfelds</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>dieses Paket braucht eine neuere Version von Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>hier gibt es keinen Schlüssel %1; verwende %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>ein Paket darf höchstens %L1 Übungen haben</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 ist weder der Buchstabe eines Steins noch eine Auswahl wie *p4, [IJL]p2 oder [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>es gibt keinen Stein %1; möglich sind %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>eine Folge hat hier höchstens %1 Steine</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>ein Muster steht für höchstens %1 Folgen aus %2 Steinen</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>ein Muster hat höchstens %1 Teile zwischen Semikolons</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Löse so viele wie möglich. Jeder Fehler und jedes Überspringen kostet zehn Sekunden.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Gelöst: %L1  ·  Rekord: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Neuer Rekord: Du hast %Ln Rätsel gelöst.</numerusform>
            <numerusform>Neuer Rekord: Du hast %Ln Rätsel gelöst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Du hast %Ln Rätsel gelöst.</numerusform>
            <numerusform>Du hast %Ln Rätsel gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Rätseljagd</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-Spin-Double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-Spin-Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Drehe das T in eine überdachte Lücke, sodass es zwei Reihen abräumt.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Drehe das T in eine überdachte Lücke, sodass es drei Reihen abräumt.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Räume mit dem I vier Reihen auf einmal ab.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Räume Reihen ab, bis das Spielfeld leer ist.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Räume mit jedem Stein eine Reihe ab, ohne Unterbrechung.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Lege die Lücken in den grauen Reihen frei und fülle sie.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Finde den Platz für das T, fülle dann seine zwei Reihen und gib ihm ein Dach.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Finde die drei Reihen, die das T vollenden wird. Für den Kick braucht es einen Überhang.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Fülle vier Reihen bis auf eine Spalte, und heb das I für den Schluss auf.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Fülle die schwierigste Lücke zuerst. Räumst du unterwegs ab, kann das die Form des Rests ändern.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Jeder Stein muss eine Reihe abräumen und einen Platz lassen, an dem der nächste das auch kann.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Halte die nächste Lücke offen, während du die darüber füllst.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>etwa %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <extracomment>This and the next two are keys, named as on this language&apos;s usual keyboard</extracomment>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>RatedPuzzles</name>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Deine Wertung: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>das ist kein Stackwell-Spiel, oder der Anfang ist beschädigt</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>dieses Spiel stammt von einer neueren Stackwell-Version</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>die Spieloptionen sind ungültig: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>Runde %1, Spielfeld %2 passt nicht zu den Summen in der Datei und ist daher vielleicht nicht das tatsächliche Spiel</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Welche Runde der Datei, ab 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Welches Spielfeld der Runde, ab 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Ein gespeichertes Spiel oder ein Replay von Stackwell, TETR.IO oder Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Schreibt außerdem jede Runde als Stackwell-Replay dorthin.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Ein Replay von TETR.IO oder Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out braucht einen Ordner</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>die Tasten führen nicht zum angegebenen Ergebnis, die Datei wurde also verändert</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>mehr als %L1 Steine fallen darin ohne Tastendruck, das sind zu viele zum Durchspielen</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Das Replay lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import läuft …</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Das Replay lässt sich nicht bei deinen Importen speichern: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Replay wird geöffnet …</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Importierte Spiele: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Schon vorhanden: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Als unbestätigt markiert, weil sie von den Summen in ihren Dateien abweichen: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Dort wurden keine Replays gefunden.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Dateien, die sich nicht importieren ließen: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Theorie</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Lässt den nächsten Steinen keinen Platz</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Ein Perfect Clear war möglich</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Ein Perfect Clear war mit %Ln Stein möglich</numerusform>
            <numerusform>Ein Perfect Clear war mit %Ln Steinen möglich</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Ein T-Spin-Double war möglich</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Ein T-Spin-Double war mit %Ln Stein möglich</numerusform>
            <numerusform>Ein T-Spin-Double war mit %Ln Steinen möglich</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Ein T-Spin-Triple war möglich</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Ein T-Spin-Triple war mit %Ln Stein möglich</numerusform>
            <numerusform>Ein T-Spin-Triple war mit %Ln Steinen möglich</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Ein Quad war möglich</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Ein Quad war mit %Ln Stein möglich</numerusform>
            <numerusform>Ein Quad war mit %Ln Steinen möglich</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Hinterlässt ein Loch</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Baut ein Loch weiter zu</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Verdeckt die Lücke im Schutt</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Verdeckt die Lücke im Schutt: %Ln Stein mehr zum Freigraben</numerusform>
            <numerusform>Verdeckt die Lücke im Schutt: %Ln Steine mehr zum Freigraben</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Blockiert den Schacht</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Lässt trotz hohem Stapel %Ln Reihe liegen</numerusform>
            <numerusform>Lässt trotz hohem Stapel %Ln Reihen liegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Verpasst es, %Ln Reihe abzuräumen und so ein Loch zu öffnen</numerusform>
            <numerusform>Verpasst es, %Ln Reihen abzuräumen und so ein Loch zu öffnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Lässt %Ln Schuttreihe herein, statt abzuräumen</numerusform>
            <numerusform>Lässt %Ln Schuttreihen herein, statt abzuräumen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Verbrennt %Ln Reihe, statt auf ein Quad zu bauen</numerusform>
            <numerusform>Verbrennt %Ln Reihen, statt auf ein Quad zu bauen</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Baut zu hoch</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Schafft einen weiteren Schacht, den nur ein I füllen kann</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Lässt keinen Platz für das kommende %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Denkpause von %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-Spin-Single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-Spin-Double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-Spin-Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Löcher hinterlassen</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Löcher zubauen</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Den Schacht verschenken</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>T-Spins verpassen</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Zu spät abräumen</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Eine ungünstige Oberfläche</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Zu lange Denkpausen</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Unnötige Tastendrücke</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Prüfe vor dem Ablegen, dass unter dem Stein kein leeres Feld bleibt.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Baue neben einem Loch, nicht darüber, und räume zuerst die Reihen darüber ab.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Halte eine Spalte frei und heb das I dafür auf.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Ist eine Lücke bereit, halte sie offen und heb das T dafür auf.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Ist der Stapel hoch oder wartet Schutt, räume ab, was du kannst.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Sieh dir die nächsten zwei Steine an und lass für jeden einen Platz.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Wähle den Platz des nächsten Steins, während dieser fällt. Ein stetiges Tempo bringt mehr als Spurts.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Gleite bis zur Wand und drehe in beide Richtungen. Das übst du im Finesse-Trainer.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Nimmt Verbindungen nur an dieser Adresse an statt an allen.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>Der TCP-Port; 0 wählt einen freien.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Name oder Adresse, unter der Gäste diesen Computer erreichen.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Bittet den Router, den Port weiterzuleiten.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Speichert die Einladung in dieser Datei und nutzt sie nach einem Neustart wieder.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Startet ein Match, sobald so viele beigetreten sind.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Wie viele Rundensiege ein Match entscheiden.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Gibt das Ergebnis des ersten Matches aus und beendet sich.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>vor dem Ende des Matches gestoppt</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>Runde %1 ist ungültig, weil die Spiele nicht mehr synchron liefen</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address erwartet einen Namen oder eine Adresse, ohne Port</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind erwartet eine Adresse dieses Computers, etwa 127.0.0.1 oder ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>Port %1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Der Name, den die anderen sehen.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Das Level des spielenden Bots, von 1 bis 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Schaut zu, statt zu spielen.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Schreibt jede Runde als Replay dorthin.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Die Einladung zum Raum.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>entweder --bot oder --watch, nicht beides</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>ein anderes laufendes Stackwell benutzt die Datei</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>der Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>Schreiben fehlgeschlagen; vielleicht ist der Datenträger voll</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>der Dateiname ist leer</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Siege nötig: %L1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>%1 Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln gespeicherte Stellung</numerusform>
            <numerusform>%Ln gespeicherte Stellungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 ist hier keine gültige Zahl</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>ein Eintrag hat die Form Kennung=Name, Punkte, Reihen, Level, Zeit, Datum</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 ist kein Datum wie 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 gilt für --mode custom, nicht für %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 ergibt im Modus %2 keinen Sinn</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 ergibt mit den Regeln %2 keinen Sinn</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size muss Breite und Höhe von %1x%2 bis %3x%4 angeben, nicht %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>die Regeln %1 erlauben nur --size 10x20, nicht %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>die Regeln %1 erlauben nur --shapes tetrominoes, nicht %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro verteilt nur --shapes tetrominoes, nicht %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>die Form %1 ist %2 Felder lang und damit zu breit für --size %3x%4</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed muss eine ganze Zahl von 0 bis %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue nimmt höchstens %1 Steine</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: Es gibt keinen Stein %1; dieser Satz hat %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: Es gibt keinen Stein %1 und darin auch kein %2; dieser Satz hat %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 oder das Wort instant sein, nicht %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap erwartet einen Prozentwert je Spielfeld, etwa 100,50</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held erwartet einen Stein des Satzes, in einem Spiel mit Halten; nicht %1</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>es steht keine Form darin; jede beginnt mit ihrem Namen in eckigen Klammern, etwa [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>ein Satz hat name und version, aber kein %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>dieser Satz stammt von einer neueren Stackwell-Version</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>eine Form hat color und frequency, aber kein %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>eine Farbe schreibt man wie #2cc9e8, nicht %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>dem Namen %1 fehlt die schließende Klammer</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>ein Satz hat höchstens %1 Formen</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>vor %1 fehlt der Name einer Form in eckigen Klammern, etwa [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>diese Reihe ist nicht so lang wie die darüber; jedes leere Feld braucht einen Punkt</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>eine Form hat nur einen Drehpunkt, und dies ist ihr zweites O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 ist kein Feld; # steht für ein Quadrat, O für den Drehpunkt und ein Punkt für eine Lücke</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>der Name einer Form ist ein Wort aus bis zu %1 Buchstaben und Ziffern, nicht %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>zwei Formen heißen %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>die Form %1 hat keine Quadrate</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>die Form %1 hat mehr als %2 Quadrate</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>die Form %1 passt nicht in %2 x %2 Felder</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>weder eine Datei noch einer der Sätze %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Soft-Drop-Faktor</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>diese Suche braucht zu viel Speicher; weniger Reihen helfen</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Die Steine oder ein Muster wie I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Eine Datei mit dem Spielfeld oder ein Fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Kein Stein darf über so viele Reihen hinausragen.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Ohne Halten.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Mit halben Drehungen.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>der Stapel darf hier höchstens %1 Reihen hoch sein</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>die Höhe</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Bewegen, drehen, ablegen, halten und Reihen abräumen.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Bewegen und ablegen</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Eine volle Reihe verschwindet. Bewege den Stein über die Lücke und lass ihn mit dem Hard Drop sofort fallen. Der farbige Umriss darunter, sein Schatten, zeigt, wo er landet.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>So passt dieser Stein nicht. Drehe ihn rechtsherum, bewege ihn über die Lücke und lass ihn mit einem Hard Drop fallen.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Was als Nächstes kommt</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Die Steine unter „Nächste“ zeigen, was kommt. Gib jedem Stein die Lücke, die zu ihm passt. Den zweiten musst du drehen.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>„Halten“ legt einen Stein beiseite und gibt dir den nächsten. Hol dir damit den langen Stein und räume vier Reihen auf einmal ab: ein Quad.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Beide Drehrichtungen</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Du kannst einen Stein rechtsherum oder linksherum drehen. Jede dieser Lücken braucht eine andere Drehung.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J und L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Die Steine heißen wie die Buchstaben, denen sie ähneln. Hier kommt zuerst das J, dann das L. Sie sind Spiegelbilder, und keine Drehung macht aus dem einen das andere. Gib jedem seine eigene Lücke.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Drehe das J rechtsherum und das L linksherum.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Der lange Stein, das I, kommt zu früh. Lege ihn mit „Halten“ beiseite und setze den quadratischen Stein, das O. Hol dir dann das I mit „Halten“ zurück.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Unterschieben</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Mit dem Soft Drop senkst du einen Stein ab und kannst ihn danach noch bewegen. Halte die Taste gedrückt, bis das L landet, schiebe es nach links unter den Überhang und mach dann einen Hard Drop. Das O füllt den Rest der Reihe.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>Das L muss den Boden berühren, bevor du es unter den Überhang schiebst.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Das Spielfeld leeren</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Räumst du jedes Quadrat im Spielfeld ab, ist das ein Perfect Clear. Die ersten drei Steine passen genau in die Lücke, aber einer kommt zu früh. Lege ihn mit „Halten“ beiseite, bis sein Platz bereit ist.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Zuerst kommen das L und das J hinein, dann das O dazwischen.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Baue einen flachen Stapel ohne Löcher und schaffe Quads.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Keine Löcher lassen</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Die gelandeten Steine sind dein Stapel. Ein Loch ist ein leeres Feld darin mit einem Quadrat darüber; seine Reihe lässt sich erst abräumen, wenn du es freilegst. Setze jeden Stein dorthin, wo seine Unterseite passt: Drehe das T zweimal.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>Das O braucht zwei gleich hohe Spalten.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Stufen nutzen</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Die beiden Zickzacksteine hinterlassen auf ebenem Grund immer ein Loch. Sie brauchen eine Stufe, die ein Quadrat hoch ist. Daran können sie liegen oder darauf stehen.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Suche die Stellen, an denen sich die Höhe um genau ein Quadrat ändert.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Flach bleiben</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Ein flacher Stapel bietet fast jedem Stein Platz, Türme und tiefe Lücken nicht. Fülle zuerst die niedrigen Stellen.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>In jede der drei niedrigen Stellen passt einer deiner Steine.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Vorausschauen</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Sieh vor dem Ablegen auf die Vorschau, die Steine unter „Nächste“. Der zweite Stein hat noch keinen guten Platz. Schaffe ihm mit dem ersten einen.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Lege den ersten Stein flach hin, damit der Zickzackstein daran liegen kann.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Einen Schacht lassen</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Lass eine Spalte am Rand leer: Das nennt man einen Schacht. Fülle die anderen neun Spalten vier Reihen hoch, dann schafft das I ein Quad.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Ein Schacht genügt</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Eine zweite tiefe Lücke bräuchte ein zweites I, und darauf wartest du vielleicht lange. Fülle eine schmale Lücke, solange sie nur zwei Quadrate tief ist. Dann passt ein J oder ein L hinein.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Hänge den ersten Stein in die schmale Lücke und lass den Schacht offen.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Einen Überhang beheben</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Ein falsch gesetzter Stein hat einen Überhang gebildet. Baue nicht darüber. Schiebe einen Stein darunter, solange die Seite noch offen ist, und staple dann weiter.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Senke das T per Soft Drop mit der flachen Seite nach unten ab und schiebe es dann unter den Überhang.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Oben abtragen</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Der Stapel wächst, und kein I ist in Sicht. Räume mit anderen Steinen die oberen Reihen ab und lass nichts über dem Schacht liegen. Das nennt man Abtragen.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Was du in den Schacht setzt, muss mit den abgeräumten Reihen verschwinden.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Ein ganzer Beutel</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Die Steine kommen in Beuteln: alle sieben Formen in gemischter Reihenfolge. Hier kommt das I zuerst. Lege es mit „Halten“ beiseite, staple die anderen sechs und schaffe dann ein Quad.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Hol dir nach dem sechsten Stein das I mit „Halten“ zurück.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Selbst stapeln</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Jetzt kommen die Steine jedes Mal in neuer Reihenfolge. Halte den Stapel flach, lass eine Stufe für die Zickzacksteine und nutze „Halten“, wenn ein Stein nicht passt. Entsteht ein Loch, räume die Reihen darüber ab.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Selbst Quads bauen</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Staple neun Spalten und lass einen Schacht am Rand. Kommt ein I zu früh, heb es mit „Halten“ auf. Entsteht ein Loch, räume die Reihen darüber ab und mach weiter.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Setze jeden Stein mit möglichst wenigen Tastendrücken.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Zur Wand gleiten</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Finesse heißt, mit möglichst wenigen Tastendrücken auszukommen; mehr sind ein Finesse-Fehler. Halte eine Bewegungstaste gedrückt, dann gleitet der Stein bis zur Wand. Das zählt als ein Tastendruck.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Gleiten und zurücktippen</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Um eine Spalte vor der Wand zu landen, gleite bis zur Wand und tippe einmal zurück. Das sind zwei Tastendrücke; nur mit Antippen wären es drei.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Die kürzere Drehung</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Eine Drehung linksherum bewirkt dasselbe wie drei rechtsherum. Nutze beide Drehtasten und drehe nie dreimal.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Drehe das J linksherum und das L rechtsherum.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Erst drehen, dann gleiten</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Soll ein Stein aufrecht an der Wand stehen, drehe ihn zuerst und lass ihn dann gleiten. Gleitest du zuerst, kann nach der Drehung eine Spalte frei bleiben.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Erst gleiten, dann drehen</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Soll ein Stein eine Spalte vor der Wand stehen, lass ihn zuerst gleiten und drehe ihn dann: an der linken Wand rechtsherum, an der rechten linksherum. Zurücktippen musst du nicht.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S und Z: zwei Lagen</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Beide Drehungen stellen ein S oder Z aufrecht, aber nicht an dieselbe Stelle. Linksherum steht es weiter links, rechtsherum weiter rechts. Die bessere Drehung spart ein Antippen.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: linksherum und einmal links antippen. Z: rechtsherum und einmal rechts antippen.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>Das aufrechte I</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>Auch das I steht je nach Drehung in einer anderen Spalte. Von der linken Wand aus führt linksherum in die zweite Spalte und rechtsherum in die dritte. An der rechten Wand ist es umgekehrt.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Lass jedes I zuerst zur näheren Wand gleiten. Dann genügt eine Drehung.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Ein Beutel ohne Fehler</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Jeder Platz ist mit höchstens zwei Bewegungen und zwei Drehungen erreichbar. Überlege dir für jeden Stein die Tasten, bevor du eine drückst.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Finesse ohne Vorgabe</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Wähle die Plätze jetzt selbst. Spiele langsam und denke zuerst an die Tasten. Das Tempo kommt, wenn du nicht mehr über sie nachdenken musst.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Halte ein gleichmäßiges Tempo und sieh auf die Vorschau, während du jeden Stein setzt. Jede abgeräumte Reihe zählt, also halte den Stapel niedrig und einfach.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Räume Schutt ab und rette dich aus der Klemme.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Schutt sind graue Reihen mit je einer Lücke. Fülle die Lücke, und die Reihe verschwindet wie jede andere. Stelle diesen Stein aufrecht, um zwei Reihen auf einmal zu erreichen.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Die Lücke freilegen</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Deine eigenen Quadrate verdecken die Lücke im Schutt. Räume die Reihe ab, in der sie liegen, dann ist die Lücke wieder offen.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Fülle zuerst die farbige Reihe.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Folgelücke frei halten</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Verschwindet eine Schuttreihe, bleibt ein Teil des Steins zurück. Suche zuerst die Lücke in der nächsten Reihe und halte diesen Teil davon fern.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Stelle das T aufrecht, sodass es von der zweiten Lücke wegzeigt.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Ein Stein, der nicht gräbt</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>Das O passt in keine Lücke im Schutt. Setze so einen Stein auf Spalten, unter denen keine Lücken liegen. Dort ist er dir nicht im Weg.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Sieh dir die Lücken aller Reihen an, bevor du das O setzt.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Ein Quad aus Schutt</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Liegen die Lücken in einer Spalte, ist der Schutt ein fertiger Schacht. Heb das I auf, räume die Reihen über den Lücken ab und setze es dann ein.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Das eigene Loch freigraben</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Ein Loch im eigenen Stapel ist wie eine Lücke im Schutt. Räume die Reihen darüber ab und setze nichts mehr auf seine Spalte.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Zwei Reihen verdecken das Loch. Beide müssen weg.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Die Reihenfolge wählen</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Jeder Stein erreicht nur manche Lücken. Ändere mit „Halten“ die Reihenfolge, sodass jeder Stein eine Reihe abräumt.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Überlege, welcher deiner beiden Steine die nächste Lücke offen lässt.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Rettung von ganz oben</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Warte weit oben nicht auf ein Quad. Räume ab, was du kannst, und halte die Mitte niedrig, denn dort erscheinen die neuen Steine.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Räume zuerst die farbigen Reihen ab, ohne die Lücke im Schutt zu verdecken.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Selbst graben</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Grabe dich durch den ganzen Schutt. Zähle Steine, nicht Sekunden: Prüfe vor jedem Ablegen, welche Lücken der Stein verdecken würde.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Drehe Steine an Plätze, in die sie nie fallen könnten.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>Der T-Spin-Double</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>Das T kann in diese Lücke nicht fallen, sich aber hineindrehen. Stelle es aufrecht, senke es per Soft Drop ab und drehe es unter den Überhang. Das ist ein T-Spin, mit zwei Reihen ein T-Spin-Double.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Senke das T so ab, dass es vom Überhang wegzeigt, und drehe dann seine Spitze nach unten.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Den Überhang ergänzen</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Eine T-förmige Lücke taugt für einen Spin, sobald eine ihrer oberen Ecken überdacht ist: Das ist eine T-Lücke. Setze den ersten Stein so, dass ein Quadrat über die Lücke ragt.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Überdache nur eine Ecke, sonst kommt das T nicht hinein.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Die T-Lücke bauen</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Eine T-Lücke ist unten ein Quadrat breit, darüber drei, und hat einen Überhang. Fülle beide Reihen um sie herum, bevor das T kommt.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Lass die Form des T frei und halte den Weg hinein offen.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>Der T-Spin-Single</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>Ein T-Spin, der eine Reihe abräumt, ist ein T-Spin-Single. Hier ist die breite Reihe nicht fertig, die schmale aber schon. Drehe das T jetzt hinein und vollende dann die andere Reihe.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>S- und Z-Spins</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Drehe das S beide Male rechtsherum und das Z beide Male linksherum.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>J- und L-Spins</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Ein L oder J kommt durch eine Öffnung von nur einem Quadrat Breite in eine flache Lücke. Senke es aufrecht ab, mit dem Haken über dem verdeckten Teil, und drehe es zurück. Ein Kick bringt es nach unten, und es liegt flach.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Drehe das L linksherum, mach einen Soft Drop und drehe es dann rechtsherum. Beim J ist es umgekehrt.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>Der I-Spin</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>Das I hat die weitesten Kicks. Senke es aufrecht in die Öffnung am Ende dieses Tunnels ab und drehe es, sodass es darin liegt.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Springt das I aus der Öffnung, senke es wieder ab und drehe es andersherum.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>Der T-Spin-Triple</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Senke das T per Soft Drop mit der flachen Seite nach unten ab und schiebe es so weit wie möglich unter den Überhang. Drehe es dann: Ein Kick bringt es zwei Reihen tiefer in die T-Lücke.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Drehe das T so, dass es zur Kerbe in der mittleren Reihe zeigt.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Den Triple bauen</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Ein Triple braucht einen Überhang über der T-Lücke und darunter eine freie Reihe, durch die das T hineinkommt. Fülle die drei Reihen und baue dann den Überhang.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Der Überhang muss genau bis über die tiefe Spalte reichen.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Selbst Spins bauen</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Heb das T mit „Halten“ auf, während du eine T-Lücke baust. Staple auf beiden Seiten flach und setze den Überhang zuletzt.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Bewährte Starts mit T-Spin oder Perfect Clear.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Eine Eröffnung ist ein bewährter Weg, die ersten Beutel zu verbauen. TKI schafft schon mit dem ersten Beutel einen T-Spin-Double. Dafür braucht es ein frühes I, das flach in der Mitte liegt.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Lege zuerst das I. Ein Zickzackstein liegt darauf, der andere steht daneben.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Diese Eröffnung soll das Spielfeld mit zehn Steinen leeren. Lege das I mit „Halten“ beiseite und baue aus den anderen sechs zwei Blöcke, vier Reihen hoch. Der zweite Beutel füllt den Raum dazwischen.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Abschluss mit drei Steinen</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Hier steht das I schon aufrecht im Perfect Clear Opener. Drei Steine füllen den Rest. Eine Reihe kann schon vor dem letzten Stein verschwinden, und das ändert die Form des freien Raums.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Der erste Stein kann die oberste Reihe sofort abräumen.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Abschluss mit vier Steinen</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Ist das I noch nicht gesetzt, gibt es mehr Wege zum Abschluss. Du siehst fünf Steine und brauchst vier. Entscheide, welchen du weglässt, bevor du einen setzt.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>Das I kann flach liegen und eine Reihe in der Mitte abräumen.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: erster Beutel</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon baut aus zwei Beuteln einen T-Spin-Double mit einem Triple darunter. Der erste Beutel bildet den Sockel. Lass die Spalte neben dem O leer.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: die Spins</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Der zweite Beutel baut die Überhänge. Das erste T kommt wie bei einem Triple per Kick nach unten, sinkt weiter und dreht sich für den Double noch einmal. Das öffnet den Triple für das nächste T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Senke jedes T aufrecht neben dem oberen Überhang ab und drehe es immer in dieselbe Richtung.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: erster Beutel</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, kurz MS2, lässt sich aus jedem ersten Beutel bauen, so herum oder gespiegelt. Sechs Steine bilden den Sockel. Der siebte wartet unter „Halten“ auf den zweiten Beutel.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Lege den ersten Stein mit „Halten“ beiseite.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: der Triple</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Der gehaltene Stein und der zweite Beutel bauen einen T-Spin-Triple. Halte die Oberfläche einfach, denn der dritte Beutel muss sie für einen Perfect Clear auffüllen.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: der Perfect Clear</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Nach dem Triple bleiben fünf Reihen. Sechs Steine des dritten Beutels füllen sie. Plane zuerst, wie du die unterste Lücke und den Raum unter dem Überhang füllst.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Selbst eröffnen</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Sende deinem Gegner Schutt und wehre seinen ab.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Angriff ist der Schutt, den du sendest. Ein Single sendet nichts, ein Double eine Reihe, ein Triple zwei und ein Quad vier. Ein T-Spin-Double sendet auch vier, mit nur zwei Reihen.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Das I schafft hier kein Quad. Lege es mit „Halten“ beiseite und baue einen Überhang für das T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abwehren</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>Das O räumt nichts ab, also spiele es nicht zuerst.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Abräumen bringt Zeit</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Wartender Schutt steigt nicht auf, wenn ein Stein etwas abräumt, und sei es nur eine Reihe. Räume in kleinen Schritten ab, bis dein großer Angriff bereit ist.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Jeder Stein muss eine Reihe abräumen und darf nichts über den Lücken im Schutt zurücklassen.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Ein Quad oder T-Spin ist Back-to-Back, wenn du auch davor zuletzt mit einem von beiden abgeräumt hast. Das sendet eine Reihe mehr. Hier liegt die T-Lücke über dem Schacht, sodass er nach dem T-Spin für ein Quad offen ist.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Back-to-Back fortsetzen</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Steine, die nichts abräumen, beenden Back-to-Back nicht, gewöhnliches Abräumen aber schon. Bereite nach dem Quad die T-Lücke vor. Setze den übrigen Stein dorthin, wo er nichts abräumt und das T nicht blockiert.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo in zwei Spalten</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Eine Combo ist eine Folge von Steinen, die jeweils eine Reihe abräumen. Je länger sie läuft, desto mehr sendet jedes Abräumen. Am leichtesten gelingt sie in einem zwei Spalten breiten Schacht.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Achte darauf, was jeder Stein im Schacht zurücklässt und ob der nächste noch eine Reihe abräumen kann.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo in vier Spalten</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>In einem vier Spalten breiten Schacht räumt jeder Stein nur eine Reihe ab, also dauert die Combo länger. Drei Quadrate bleiben immer im Schacht. Hinterlasse sie in einer Form, die zum nächsten Stein passt.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Nutze „Halten“, wenn ein Stein eine Form hinterlassen würde, zu der nichts passt.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Die Salve</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Eine Salve ist ein großer Angriff in kurzer Zeit, zu schnell zum Abwehren oder Weggraben. Verknüpfe deine Züge: Eine Combo, ein T-Spin und ein Back-to-Back-Quad addieren sich.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Beginne mit den kleinen Zügen, damit die großen spät in der Combo kommen.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Selbst angreifen</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Nutze Quads und T-Spins und halte Back-to-Back am Laufen. Einzelne Reihen zehren an deinem Stapel und senden wenig.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Graben und kontern</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Der Schutt deines Gegners kann zu deinem Angriff werden. Liegen die Lücken in einer Spalte, heb ein I für ein Quad auf und halte die nächste Spalte mit Lücken frei.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Für Profis</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Donations, Ketten von T-Spins und 6-3-Stapeln.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3-Stapeln</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Beim 6-3-Stapeln liegen sechs Spalten auf der einen Seite des Schachts und drei auf der anderen. So bleibt auf beiden Seiten Platz für T-Spins. Auf die schmale Seite passen nur wenige Steine, also plane sie zuerst.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Entscheide, welche Steine die drei Spalten füllen. Der Rest kommt auf die breite Seite.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Die T-Lücke früh erkennen</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Eine T-Lücke kann sich unter einer fast vollen Reihe verbergen. Stell dir den Stapel ohne diese Reihe vor. Räume sie dann mit einem Stein ab, der den Weg hinein offen lässt.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Was vom ersten Stein übrig bleibt, darf die T-Lücke nicht verdecken.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Donation</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Eine Donation verdeckt den Schacht absichtlich, um einen T-Spin zu ermöglichen. Die Quadrate darüber liegen in den zwei Reihen, die der Spin abräumt, also öffnet sich der Schacht wieder.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>Das O ragt über den Schacht und bildet die Seite der T-Lücke.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Eine aufrechte Donation</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Ein aufrechter Zickzackstein kann in den Schacht hängen und die Seite einer T-Lücke bilden. Nach dem Spin bleibt nur sein oberstes Quadrat übrig, neben dem Schacht. Ein anderer Stein liefert den Überhang.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>In den Super T-spin Double, kurz STSD, kommst du wie in einen Triple, aber seine Kerbe ist zwei Reihen hoch. Das erste T räumt zwei Reihen ab und hinterlässt eine T-Lücke für das zweite.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Senke das erste T aufrecht ab. Eine Drehung bringt es unter den Überhang, die nächste nach unten.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Einen STSD bauen</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>Die Reihe, durch die das T hineinkommt, braucht genau drei leere Felder.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fraktal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Beim Fraktal liegen zwei Lücken für T-Spin-Doubles direkt übereinander. Die untere ist verdeckt, aber der erste Spin legt sie frei. Dann dient derselbe Überhang noch einmal.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Verdecke die Ecke der unteren T-Lücke absichtlich, um die obere zu vollenden.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Bringe das T wie bei einem Triple in diese kreuzförmige Lücke und drehe noch zweimal, sodass es in die andere Richtung zeigt. Es räumt die obere und die untere Reihe des Kreuzes ab und hinterlässt eine zweite T-Lücke.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Zeigt das erste T nach oben oder unten, geht die zweite T-Lücke verloren.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Erst Triple, dann Double</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Hat die Reihe unter einer Triple-Lücke ihre Lücke unterhalb der Kerbe, lässt sich der Überhang zweimal nutzen. Nach dem Triple überdacht er einen T-Spin-Double. Das nennt man TD-Angriff.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Baue den Eingang so, dass er zugleich die breite Reihe eines Doubles ist.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Eine lange Kette</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Räume Reihen nur mit Quads und T-Spins ab. Halte den Schacht nahe der Mitte und nutze eine Donation, wenn sich keine T-Lücke ergibt.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Jeder Stein zählt</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Sende eine Reihe je zwei Steine. Mit Quads allein geht das kaum, also plane für jedes T einen T-Spin.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Ein T-Spin-Double schon mit dem ersten Beutel, auf einem flachen Stapel mit vielen Fortsetzungen. Braucht ein frühes I.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Zwei Beutel bauen einen T-Spin-Double mit einem Triple direkt darunter: ein langsamer Start, dann ein schwerer Schlag.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Ein Kasten, den der zweite Beutel füllt, sodass das Spielfeld meistens nach zehn Steinen leer ist.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Ein erster Beutel, der zwei Pläne offenhält: einen Perfect Clear, wenn der zweite Beutel es erlaubt, sonst einen T-Spin-Double.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Ein T-Spin-Double im ersten Beutel, über einer Lücke, aus der der zweite Beutel einen weiteren Spin macht. Passt zu einem frühen O.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>Ein T-Spin im ersten Beutel startet Back-to-Back, sodass der Triple im zweiten härter trifft.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Ein T-Spin-Triple im zweiten Beutel und ein Perfect Clear im dritten. Lässt sich aus jedem ersten Beutel bauen.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Die ältere Form von Mountainous Stacking, mit dem I flach am Boden: ein Triple, dann ein Perfect Clear.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Ein T-Spin-Triple und dann ein Perfect Clear, aus jedem ersten Beutel. Das I steht aufrecht neben dem O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Ein T-Spin-Triple und dann sehr wahrscheinlich ein Perfect Clear. Braucht ein frühes I.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Ein T-Spin-Single, ein Double und dann ein Perfect Clear: ein Angriff mit jedem der ersten drei Beutel.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Ein T-Spin-Single und dann ein Double, die einen Schacht für weitere Back-to-Backs hinterlassen. Beginnt wie Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Ein T-Spin-Triple und dann ein Perfect Clear, wobei das T des ersten Beutels in der Wand verbaut wird.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Ein T-Spin-Double im ersten Beutel und noch einer im zweiten, für Beutel, die nicht zu TKI passen.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Sechs Steine bilden einen Block, und die vier Spalten daneben nehmen die nächsten vier für einen Perfect Clear auf.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Für einen T-Spin müssen drei der vier Ecken um die Mitte des T gefüllt sein. Sind nicht beide Ecken neben seiner Spitze gefüllt, ist es nur ein Mini.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Ist eine Drehung blockiert, versucht der Stein mit einem kleinen Schritt auszuweichen. Das ist ein Kick. Senke jeden Stein zu seiner Lücke ab und drehe ihn zweimal in dieselbe Richtung: Der Kick bringt ihn unter den Überhang.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Ein Zickzackstein bedeckt die Kerbe der T-Lücke, und ein J oder L bildet den Überhang.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Jetzt ist der Beutel jedes Mal neu. Sieh dir die Vorschau an, bevor du etwas setzt. Kommt das I früh, versuche TKI, sonst MS2 oder eine eigene T-Lücke.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Der rote Balken zeigt wartenden Schutt. Dieser steigt auf, wenn du einen Stein setzt, ohne eine Reihe abzuräumen. Greife vorher an, dann wehrt dein Angriff ihn ab.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Aus einer drei Spalten breiten Lücke kann ein STSD werden. Von J und L füllt eines ihre Seite und überdacht die mittlere Spalte. Das andere bildet den Überhang, wie bei einem Triple.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>eine Runde muss 1 bis %L1 Spieler haben</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>die Spieler haben verschieden große Spielfelder, was Stackwell nicht anzeigen kann</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>die Datei enthält kein Spiel von TETR.IO oder Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>die Datei enthält mehr als %L1 Runden</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>die Option %1 muss eine Zahl von %L2 bis %L3 sein</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>gespielt wurde mit der TETR.IO-Option %1 auf %2, was Stackwell nicht nachbilden kann</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>die Datei gibt nicht an, mit welchen Optionen und welchem Seed gespielt wurde</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>das ist ein Quick-Play-Spiel (zenith), das Stackwell nicht nachbilden kann</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>eines der Ereignisse hat keine Zeitangabe</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>eines der Spiele hat kein Ende, die Datei ist also unvollständig</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>die Datei ist größer als %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 kann hier nur %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 muss eines von %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>der Dateiname ist leer</translation>
    </message>
</context>
<context>
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>%1 rechts gedreht, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 kopfüber, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 links gedreht, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>%L1 breit, %L2 hoch.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Unten %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Darüber %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>Auf dem Umriss.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Räumt %Ln Reihe ab.</numerusform>
            <numerusform>Räumt %Ln Reihen ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Hinterlässt %Ln Loch.</numerusform>
            <numerusform>Hinterlässt %Ln Löcher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Passt.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Er würde hier landen:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Der Umriss ist hier:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Das Spielfeld ist leer.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Höhe %L1 in %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Diese Felder sind leer:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>Gehalten: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Nichts gehalten.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Nächste: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln Reihe abgeräumt.</numerusform>
            <numerusform>%Ln Reihen abgeräumt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Perfect Clear.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>Spalten %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Reihe %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Zuerst halten</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Ohne Speichern verlassen</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>es gibt kein ausführbares Programm %1</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation>Combo %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>%L1 abgewehrt</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-Back ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>Mini-%1-Spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-Spin</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Angriff %L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Schreib etwas</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Linkshändig</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Einhändig</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Vorlage:</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, Taste %2</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Drücke die Taste für „%1“.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Taste entfernen</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Neu zuweisen</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Ohne Taste: %1.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>Stick-&amp;Totzone:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, Gamepad-Taste %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Drücke die Gamepad-Taste für „%1“.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Die Vorlage hat die bisherigen Tasten ersetzt.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Nur beim Üben. Diese Aktionen dürfen sich eine Taste mit „Neustart“, „Vollbild“ oder „Anleitung“ teilen.</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 gehört zu den Menüs. Drücke eine einzelne Taste.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 ist schon die Taste für „%2“. Stattdessen für „%3“ verwenden?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Klicke auf ein Feld und drücke dann die Taste. Es zählt die Lage der Tasten, sie bleiben also am Platz, wenn du das Tastaturlayout wechselst.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>&amp;Halten erlauben</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms je Reihe</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Steigt mit dem Level</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Für jedes Spiel neu</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Mit Namen bleibt es auf der Startseite</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Formen:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>Feld&amp;breite:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>F&amp;eldhöhe:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Start&amp;level:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>Fall&amp;tempo:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Ziel in Reihen:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>Steinf&amp;olge:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>See&amp;d:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Das eigene Spiel „%1“ löschen? Seine Bestenliste bleibt erhalten.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Ein Spiel mit festem Seed kommt in keine Bestenliste.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Der Seed muss eine ganze Zahl mit höchstens 19 Ziffern sein.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Das Spielfeld ist für diese Formen zu schmal.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Diese Steinfolge gibt es nur für die Tetrominos.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>Replay öffnen</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Replays von Stackwell, TETR.IO und Jstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Ordner mit Replays importieren</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>Form &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>Form &amp;kopieren</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>Form &amp;entfernen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Name des Sat&amp;zes:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Farbe:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>Häufi&amp;gkeit:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Dieser Satz ist noch nicht spielbar: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Zeichne durch Klicken und Ziehen oder mit Pfeil- und Leertaste. Rechtsklick oder Eingabe setzt den Punkt, um den die klassischen Regeln die Form drehen.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Jedes Mal &amp;dieselben Steine</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Stein nach zu vielen &amp;Tastendrücken zurücknehmen</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Mein Training</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Wie es jetzt ist</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Vier Spalten, für Combos</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>Spiel&amp;feld:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>So viele Schuttreihen bleiben unter deinem Stapel, jede mit der Lücke an anderer Stelle.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>So viel von deinem eigenen Angriff kommt zu dir zurück.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Dauers&amp;chutt, in Reihen:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Schutt nach Zeit, Reihen je &amp;Minute:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Rückschlag, in Prozent:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Anzahl:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>Stein&amp;limit:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>In Lektionen &amp;speichern</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Als Te&amp;xt kopieren</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Kopiert. Wer den Text in Stackwell einfügt, kann das Training spielen.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Das Spielfeld wird nach jedem Versuch zurückgesetzt, und deine Erfolge werden gezählt.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Ohne Ziel ist das normales Üben, mit Rückgängig und Tipps.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Gespeichert. Du findest das Training unter „Lernen“, „Lektionen“.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Speichern ist nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Nur ein Training auf dem Standardspielfeld lässt sich speichern.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Von hier aus wurde kein Weg zum Ziel gefunden. Fang am besten neu an.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Ein Stein ist nicht in seinem Umriss gelandet.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Mehr Lektionen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Neuer Beutel</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Drücke %1, um diesen Stein gegen den gehaltenen zu tauschen.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 bis zum Anschlag</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasten: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Sieh zu und drücke eine beliebige Taste, um es selbst zu versuchen.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Die Übung beginnt von vorn.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>er hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>er ist abgestürzt</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>er hat sich mit Status %1 beendet</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>er lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>er hat weit mehr gesendet als verlangt</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>er hat eine Zeile gesendet, die kein JSON-Objekt ist: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>er weigert sich zu spielen: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>er hat nur unzulässige Züge vorgeschlagen</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Eröffnung hinzufügen</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Meine Eröffnung</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Füge ein Fumen oder seinen Link ein. Jede Seite ist eine Bauweise. Eine Seite, deren graue Felder dem entsprechen, was eine frühere Seite übrig lässt, ist eine Fortsetzung.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Die Eröffnung lässt sich nicht hinzufügen: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>&amp;Fumen:</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>diesen Formensatz gibt es nicht mehr</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Stattdessen gilt der übliche Wert.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>eine Einstellung hier</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>„%1“ lässt sich erst spielen, wenn du es bearbeitest.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Diagramm des Spiels</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Stapelhöhe</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Abgeräumt</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Steine/s, bis %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>Spieler&amp;name:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>S&amp;prache:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Anzeigen:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>S&amp;chatten, wo der Stein landen wird</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Gitter</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Tasten neben dem Spielfeld</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>Nächste St&amp;eine:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>Count&amp;down:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Nie vor dem Spiel</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Vor Spielen gegen die Uhr</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Vor jedem Spiel</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Nach einer Pa&amp;use</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;Wall Kicks:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Wie ein Stein beim Drehen Hindernissen ausweicht. SRS+ behandelt den langen Stein auf beiden Seiten gleich. Eine Änderung gilt ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>A&amp;lle Werte während des Spiels</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>&amp;Finesse-Fehler:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>Im Sprint und beim Üben</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Dieses Spiel lässt sich nicht speichern. Beim Verlassen geht alles seit dem letzten Speichern verloren.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Vorlage:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>Verzögerung (&amp;DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Wie lange du links oder rechts hältst, bis der Stein losgleitet.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Intervall (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Die Zeit für jeden Schritt dabei. Bei 0 geht es sofort bis zur Wand.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Soft Drop:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Um wie viel schneller als sonst der Stein sinkt.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Gleit&amp;pause (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Drop-S&amp;chutz:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>So lange wird ein Hard Drop ignoriert, nachdem ein Stein von selbst eingerastet ist.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Wettkampf</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Wie lange das Gleiten wartet, wenn ein neuer Stein erscheint.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>&amp;Sofort drehen, wenn die Taste am Countdown-Ende gedrückt ist (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Sofort &amp;halten, wenn die Taste am Countdown-Ende gedrückt ist (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Diese Einstellungen gelten nicht für Retro und Arcade.</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Drücke %1, um nach Gehör zu spielen.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>keine Taste</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Der Umriss zeigt, wo der Stein landen wird. Ein Hard Drop setzt ihn sofort dorthin, ein Soft Drop beschleunigt ihn nur.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Halten legt einen Stein für später beiseite, einmal je Stein.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Ein gelandeter Stein lässt sich noch eine halbe Sekunde schieben und drehen, auch in Lücken hinein.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Dein Spiel wird ständig gespeichert: Hör auf, wann du willst, und setze es auf der Startseite fort.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Vier Reihen auf einmal zählen doppelt so viel wie vier einzelne. Halte also eine Spalte für den langen Stein frei.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Jedes Spiel wird aufgezeichnet. Im Replay kannst du an jeder Stelle übernehmen und es beim Üben noch einmal versuchen, mit Rückgängig.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Finesse heißt, einen Stein mit möglichst wenigen Tastendrücken zu setzen. Ein Fehler kostet keine Punkte, nur Zeit; der Finesse-Trainer zeigt die besten Tasten.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Spielidee</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Fülle die Reihen</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Schiebe und drehe die fallenden Steine so, dass sie ganze Reihen füllen. Eine volle Reihe verschwindet und bringt Punkte.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Bau nicht zu hoch</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Das Spiel ist verloren, wenn der Stapel oben ankommt. Verbaue möglichst keine leeren Felder: Ihre Reihen lassen sich erst füllen, wenn du sie wieder freigelegt hast.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Die Tasten änderst du unter „Einstellungen“, „Steuerung“.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Drehe das T in eine Lücke, in die es nicht hätte fallen können. Mit zwei abgeräumten Reihen bringt das mehr als ein Quad.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-Back: Quads und T-Spins in Folge, ohne einfacheres Abräumen dazwischen, bringen die anderthalbfachen Punkte.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo: Jeder weitere Stein in Folge, der etwas abräumt, bringt einen Bonus.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Perfect Clear: Räume das Spielfeld ganz leer, das gibt einen großen Bonus.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Wer Reihen abräumt, sendet Schutt: graue Reihen, die den Stapel des Gegners von unten hochschieben. Wer zuerst oben ankommt, verliert die Runde.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Schutt wartet zuerst im roten Balken neben deinem Spielfeld. Greifst du in dieser Zeit an, wird er Reihe für Reihe abgewehrt. Der Rest steigt auf, wenn du einen Stein setzt, der nichts abräumt.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Mehr Reihen auf einmal senden mehr, und Back-to-Backs, Combos und Perfect Clears legen noch etwas drauf:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Räume 150 Reihen ab. Alle zehn Reihen fallen die Steine schneller, und du steigst höher aus dem Schacht.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Wie Marathon, aber es geht weiter, bis der Stapel oben ankommt.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Das Tempo ändert sich nie, und ein volles Spielfeld wird einfach geleert. Beende das Spiel, wann du willst.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Räume 20, 40 oder 100 Reihen ab. Nur deine Zeit zählt.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Hol in zwei Minuten so viele Punkte wie möglich. Quads und T-Spins bringen am meisten.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Im Spielfeld liegen zu Beginn Schuttreihen mit je einer Lücke. Räume sie so schnell wie möglich ab.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Einfache Regeln: Du kannst einen Stein weder halten noch nach der Landung schieben.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Die Regeln der 8-Bit-Konsole: Die Steine kommen zufällig, und es gibt weder Halten noch Hard Drop.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Die Regeln des Spielautomaten. Jeder Stein und jede Reihe bringt ein Level, bis 999, und den nächsten Hunderter erreichst du nur durch Abräumen. Deine Punkte bringen dir einen Rang ein.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Wähle die Regeln, die Größe des Spielfelds und die Formen, und speichere das Spiel unter einem Namen.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Nichts fällt, bevor du es willst. Nimm Züge zurück, male ins Spielfeld und lass dir Tipps geben.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Zwei Spielfelder nebeneinander. Räumst du Reihen ab, bekommt dein Gegner Schutt.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Wenn du ein Match einrichtest, kannst du auch andere Angriffsregeln wählen:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Deine größten Schwächen, mit Beispielen zum Öffnen</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Steine/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1-mal je 100 Steine</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Stein %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Replays werden gelesen …</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Beende oder importiere ein Spiel mit mindestens 20 Steinen, dann wird es hier analysiert.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Deine Spiele werden analysiert: %L1 von %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Aus %Ln Spiel.</numerusform>
            <numerusform>Aus %Ln Spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Um deine importierten Matches einzubeziehen, öffne eines und drücke auf deiner Seite „Das bin ich“.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Im lokalen Netzwerk zeigen</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Fürs Internet öffnen</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Schick die Einladung an deine Freunde. Ist jemand nicht bei dir zu Hause, wähle zuerst „Fürs Internet öffnen“: Das bittet deinen Router, Gäste durchzulassen.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Hereinlassen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 möchte beitreten. Steht dort %2 auf dem Bildschirm?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Raum beitreten</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Einladung einfügen oder Adresse eingeben</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Räume in deinem Netzwerk</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Suche läuft … Wer in deinem Netzwerk ist, kann unter „Duell“, „Erstellen“ einen Raum öffnen.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Hier brauchst du keine Einladung: Der Gastgeber lässt dich herein.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Spalte %L1, Reihe %L2: leer</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Spalte %L1, Reihe %L2: gefüllt</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken …</translation>
    </message>
    <message>
        <source>Press…</source>
        <translation>Drücken …</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Zurück, vor</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Tipp, Lösung</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Malen, Radieren</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Linie ziehen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Neuer Beutel</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>Block&amp;stil:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>Stein&amp;farben:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Bei Protanopie (Rot)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Bei Deuteranopie (Grün)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Bei Tritanopie (Blau)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Ein &amp;Muster für jeden Stein</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juwel</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>Sze&amp;nen hinter dem Spielfeld</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>Quadrate eines Steins &amp;verbinden</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Effekte:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Schaltet alle Effekte ab, die sich bewegen oder blinken.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Gamepad: A wählt, B geht zurück, LB und RB wechseln zwischen Bedienelementen</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Der Text lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Das ist ein Link zu einem Replay, und Stackwell lädt nichts herunter. Speichere das Replay von seiner Website und öffne die Datei hier.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Spielen nach Gehör ist aus.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Spielen nach Gehör ist an. Beginne mit der ersten Lektion, Zen oder Üben.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Diese Runden zusammen</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Runden zum Sieg</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Steine/s</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Bot auswählen</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Jedes Programm, das das Bot-Protokoll TBP spricht. Es läuft mit deinen Rechten, wähle also nur eines, dem du vertraust.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Läuft im Ordner</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Wo Stackwell läuft</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Millisekunden je Stein</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Tasten und Steuergefühl beider Seiten lassen sich in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Bot-Programm</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Wird stärker, wenn du eine Runde gewinnst, und schwächer, wenn du verlierst. Lässt nach, solange du in Not bist.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Je nach Level</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 Steine/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Angriff/min</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, jetzt bei %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Gegner auswählen</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Mit Freunden, zu Hause oder übers Internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Gewertet wird nur ein Match gegen einen einzelnen Bot in seinem eigenen Tempo.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>Im Raum</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Ein Handicap: wie viel vom Angriff des gewählten Spielers ankommt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Sendet %L1 %</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächstes Match</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>%1 aus dem Raum entfernen?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Bester Moment: %1, Angriff %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Bester Moment: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Welche Variante das Spielfeld zeigt (Leertaste)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>In der Variante zurück (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>In der Variante weiter (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← heißt antippen, ⇤ bis zur Wand gleiten und ↻ drehen.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Es wurde kein Stein gesetzt, also gibt es nichts zu analysieren.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Setze einen Stein mit deinen üblichen Tasten, und die Engine bewertet den Zug.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Dein Versuch: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Stein %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Stein %L1: die Variante der Engine</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Der gespielte Zug: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Verpasste Chance</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Stein %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Gedrückt: %1     Nötig: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Fehler %L1 von %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Du hast %L1 von %L2 gefunden.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Das ist der beste Zug.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Das ist ein guter Zug.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Der Umriss zeigt den Zug der Engine.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Es gibt einen besseren Zug. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Der Umriss zeigt den Zug, den du gespielt hast. Finde einen besseren und spiele ihn.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Mit einem anderen Platz hättest du länger durchgehalten</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Ein solider Zug, auch wenn die Engine einen anderen vorzieht</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>So gut wie der Zug der Engine</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Zuerst halten</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Der Stapel war ganz oben. Das Spielfeld ist wieder leer.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Gelandet.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Die neuesten Ergebnisse lassen sich nicht speichern. Beim Beenden können sie verloren gehen.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Replay wird geöffnet …</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell kann nicht speichern. Du kannst weiterspielen, aber alles Neue geht beim Beenden verloren.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(und %n weiteres Problem)</numerusform>
            <numerusform>(und %n weitere Probleme)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Alles Lesbare bleibt erhalten. Die bisherige Datei liegt jetzt daneben, als %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Was passt? Beutel eingeben: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Erster Beutel, auch gespiegelt</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Fortsetzungen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen …</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen …</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Erstelle aus einem Fumen eine eigene Eröffnung</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Welche deiner Eröffnungen passt zu diesem Beutel?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Beutel</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Mit Halten lässt sie sich aus %L1 % der ersten Beutel bauen.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Keine passt zu diesem Beutel</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Mit diesem Beutel</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Speichern und verlassen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Steinfolge und Halten</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Der aktuelle Stein steht vorn. Nach dem letzten ist die Folge wieder zufällig.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Die Steine dieses Spiels sind: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Steinfolge:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Halten:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln Stein</numerusform>
            <numerusform>%Ln Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Übungsstellungen</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Verwerfen …</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>Die neueste steht vorn. Eine Stellung bleibt hier, bis du sie verwirfst.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Es gibt keine früheren Stellungen. Jede beim Üben verlassene Stellung erscheint hier.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Diese Stellung verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>dieses Fumen hat keine Seiten</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Ziehe über das Spielfeld, um zu malen oder zu radieren. Ein Klick hier wählt die nächste Farbe.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Folge …</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Fallen: an</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Fallen: aus</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Seite %L1 von %L2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Öffnet ein Spielfeld aus der Zwischenablage. Es muss ein Fumen sein, der Code, mit dem Spieler Spielfelder teilen.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Training …</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Zuerst halten</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft …</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Ein Perfect Clear mit %Ln Stein. Für jeden Schritt erneut drücken.</numerusform>
            <numerusform>Ein Perfect Clear mit %Ln Steinen. Für jeden Schritt erneut drücken.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Kein Perfect Clear in sechs Reihen gefunden</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Das geht nur mit modernen Regeln, Tetrominos und dem üblichen Feld</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Zu viele Tastendrücke (bisher %L1-mal). Versuch es so: %2</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Steuergefühl</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Alles auf der Seite „%1“ zurücksetzen?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Ergebnisse im Verlauf</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Bisheriger Rekord</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Qualität des Stapels</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, gewonnen</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, verloren</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Wessen Seite du durchgehst, analysierst und übernimmst (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Vorherige und nächste Runde (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Das bin ich</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Importierte Matches öffnen sich dann auf der Seite dieses Spielers.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Passt zu den Summen der Datei</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Unbestätigt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Zugeschaut</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Replays werden gelesen …</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Noch keine Replays. Jedes Spiel, das du beendest, erscheint hier.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Hier bleiben: deine letzten %L1 Spiele, die aus einer Bestenliste und die mit Stern.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Stern entfernen</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Stern vergeben</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Replay exportieren</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Dieses Replay von „%1“ löschen? Der Eintrag in der Bestenliste bleibt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Ordner importieren …</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Hier gespielt</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Öffne Replays von TETR.IO und Jstris, ziehe sie hierher oder füge sie ein, um sie zu studieren. Sie bleiben hier, bis du sie löschst.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>„%1“ aus deinen Importen löschen? Die ursprüngliche Datei bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Previous piece (←)</source>
        <translation>Vorheriger Stein (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Nächster Stein (→)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Abgeräumte Reihen sind über der Linie markiert, Finesse-Fehler darunter.</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Von dieser Stellung aus weiterüben (Eingabe)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Abspielen (Leertaste)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Tempo (↑, ↓)</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Stein %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Unbestätigt</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Spiel beendet</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Platz %L1. Dein Rekord ist %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Neuer Rekord! Bisher %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Nicht unter den besten %L1. Dein Rekord ist %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Beim Üben gibt es keine Bestenliste.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Es wurde kein Stein gesetzt, daher zählt dieses Spiel nicht.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>In die Bestenliste kommst du nur, wenn du das Ziel erreichst.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Ein Spiel mit vorgegebenem Seed, Spielfeld oder fester Steinfolge kommt in keine Bestenliste.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Dein erstes Ergebnis. Kannst du es überbieten?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Ein Spiel mit anderen Angriffsregeln kommt in keine Bestenliste.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Genauigkeit %L1 %</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Finesse %L1 %</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analyse läuft … %L1 %</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Alle Züge</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Entscheidende Züge</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Von dieser Stellung aus weiterüben</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Zug testen</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Hier einen Zug spielen und bewerten lassen (Eingabe)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Aus Fehlern lernen</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Für jeden Fehler einen besseren Zug finden (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Du hast %L1 von %L2 gefunden.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Daran kannst du arbeiten: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Keine Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln verpasste Chance</numerusform>
            <numerusform>%Ln verpasste Chancen</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Wenn du gehst, wird der Raum für alle geschlossen.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Wenn du den Raum verlässt, scheidest du aus dem Match aus.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Raum verlassen?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Der Raum lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Raum verlassen</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>Bot %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 möchte beitreten. Du kannst im Raum antworten.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Gegangen</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbindet neu …</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Zurück zur Runde</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Raum und Chat</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Runde aufgeben</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Die Runde läuft weiter</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Ein Spiel im Raum lässt sich nicht pausieren.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Das Match wurde abgebrochen</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Du hast die Runde gewonnen</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Die Runde zählt nicht</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Die Runde endet unentschieden</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Die Spiele liefen nicht mehr synchron: Dieselben Tasten ergaben auf zwei Computern verschiedene Spielfelder.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Eine Runde endet nach einer Stunde.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Sie zählt für niemanden als Niederlage, und die Replays bleiben erhalten.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Noch nicht bereit: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Ein Match braucht mindestens zwei Spieler.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Bereit</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Nächstes Match mitspielen</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Sendet %L1 %</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Ist der Gastgeber weg, hat niemand verloren. Ist deine eigene Verbindung abgebrochen, spielen die anderen ohne dich weiter. Die Replays bleiben erhalten.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Der Gastgeber hat die Regeln geändert. Du siehst sie im Raum.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Spielfelder ansehen</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Der Raum hat eine neue Einladung. Die alte gilt nicht mehr.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Einladung kopiert. Füge sie in einen Chat ein.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut …</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Warte, bis der Gastgeber dich hereinlässt. Nenne ihm diesen Code, den auch sein Bildschirm zeigt.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Siege nötig: %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Runden zum Sieg</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Zum Match</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Bereit</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Die Verbindung ist abgebrochen. Neuer Versuch …</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Gerade läuft ein Match.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Alle Plätze sind besetzt. Du schaust zu, bis einer frei wird.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Ein Match braucht mindestens zwei Spieler.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Das Match beginnt, wenn alle bereit sind.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Nächstes Match: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Die Regeln wurden geändert: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Spieler und Chat</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Nur der Gastgeber kann die Regeln ändern.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Dieses Match hat ohne dich begonnen. Du kannst zuschauen und beim nächsten mitspielen.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Fortschritt bei</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen …</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Alle entfernen …</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>In allen Modi:  Spiele %1  ·  Reihen %2  ·  Steine %3  ·  Zeit %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Das Replay dieses Spiels ist nicht mehr da.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Das Ergebnis %1 von %2 entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Alle Ergebnisse von „%1“ entfernen?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Bestenliste exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Noch keine Rekorde für dieses Spiel.
Spiele es einmal zu Ende oder wähle oben ein anderes.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Noch keine Rekorde.
Beende ein Spiel, dann steht hier dein erster.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Spiel mit dem Gamepad</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Zeichenraster</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Formeneditor</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Ausprobieren</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Formensatz</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Meine Formen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Dieser Satz hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Den Satz „%1“ löschen? Gespeicherte Spiele und Bestenlisten mit ihm bleiben erhalten.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Formen importieren</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Formensätze (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Formen exportieren</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Ausprobieren</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Musik während des Spiels</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>Alles &amp;stummschalten</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>&amp;Effektlautstärke:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Musik&amp;lautstärke:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Nach &amp;Gehör spielen</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Ein Screenreader sagt jeden Zug an, Töne kommen aus der Spalte des Steins, und in Zen warten die Steine auf dich.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Finesse-Trainer</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Antippen</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Richtig: %L1 von %L2  ·  In Folge: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Fülle den Umriss</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Genau richtig</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Nicht im Umriss</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Gedrückt: %L1, nötig: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Noch einmal, und zwar so:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Nutze möglichst wenige Tastendrücke. Eine Taste bis zur Wand gedrückt zu halten, zählt als einer.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Bis zur Wand gedrückt halten</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Bis zur Landung gedrückt halten</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Jeder Punkt ist ein Spiel. Linie und Zahl zeigen den Mittelwert der letzten %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Zum Ausprobieren hier klicken</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Die vier Drehungen</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Verzögerung (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervall (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Soft-Drop-Faktor</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Das gilt nur im Duell zu zweit. Entf löscht eine Taste.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 ist schon die Taste für „%2“. Stattdessen für „%3“ verwenden?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Neu zuweisen</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Wie oft die Lücke von einer Reihe eines Angriffs zur nächsten wandert.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Alle %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Beschleunigen</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Die Steine fallen immer schneller, damit jede Runde ein Ende findet.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Links sendet</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Wie viel vom Angriff des linken Spielfelds ankommt. Gegen einen Bot ist das deines.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Rechts sendet</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Dasselbe für das rechte Spielfeld. Senke den Wert, um deinen Gegner zu schwächen.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Siege nötig: %L1</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 verliert kampflos</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Dein letztes Match ist gespeichert. Du kannst es auf der Startseite fortsetzen.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Speichern und verlassen</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Die Runde endet unentschieden</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Der Bot kann nicht spielen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Du hast die Runde gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Du hast verloren</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Du hast die Runde verloren</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Der Bot scheidet aus, denn %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Prüfe seinen Befehl unter „Duell“, „Bot-Programm“.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Eingabe überspringt den Rest</translation>
    </message>
</context>
</TS>
