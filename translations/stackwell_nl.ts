<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Over Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Een spel met vallende blokken.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Vrije software onder de MIT-licentie. De vertalingen zijn door een taalmodel gemaakt.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Dit is een replay, geen spel dat je kunt hervatten.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>het bestand is onvolledig</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>het bestand is beschadigd of gewijzigd</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 is geen vakje; gebruik . of _ voor een leeg vakje, en een letter of # voor een gevuld</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>deze rij heeft %n vakje, maar het veld is %1 breed</numerusform>
            <numerusform>deze rij heeft %n vakjes, maar het veld is %1 breed</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>te veel rijen: dit veld heeft plaats voor %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>dit is geen JSON-object van hooguit 1 MiB</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>kan niet naar standaarduitvoer schrijven</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Het programma van de andere bot, met argumenten.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Hoeveel spellen er gespeeld worden.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Het startgetal van het eerste spel; elk later spel neemt het volgende.</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>De map waarin de andere bot draait.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Hoelang de andere bot nadenkt, als dat afwijkt van de ingebouwde.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>de andere bot kan niet spelen: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>spel %1: de andere bot verliest reglementair: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>het veld moet 40 rijen van 10 vakjes hebben</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>er is geen blok %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>die zet kan hier niet</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>een laag heeft geen instelling %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>deze stijl is voor een nieuwere versie van Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>de secties van een stijl zijn de lagen, van [1] tot en met [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>De modus: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>De vormen: %1, of een bestand.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Het zichtbare veld, van 4x8 tot 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Het startlevel: 1 tot 20; Retro 0 tot 19; Arcade 0 tot 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Legt de volgorde van de blokken vast.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Rijen voor Sprint en Eigen spel; puinrijen voor Graven.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Eigen spel: de regels: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Eigen spel: de blokvolgorde: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Eigen spel: zonder reserve spelen.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Eigen spel: een vaste valtijd per rij.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>De sprongetjes bij moderne regels: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>De eerste blokken, zoals TIO of I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Een bestand met een tekening van het beginveld.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>De aanvalsregels: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Duel: hoe vaak het gat binnen één aanval verspringt, van 0 tot 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Duel: blokken vallen sneller telkens als deze tijd voorbij is.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Duel: hoeveel van de aanval van elke kant aankomt, zoals 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Oefenen: het blok dat in de reserve begint.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Oefenen: puin dat bij de start klaarligt.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Oefenen: houdt zoveel puin onder de stapel.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Oefenen: het puin dat er elke minuut bij komt.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Oefenen: hoeveel van je aanval terugkomt.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>De wachttijd voordat links en rechts herhalen.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>De tijd tussen herhalingen; 0 gaat meteen naar de wand.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Hoelang een herhaling bij elk nieuw blok wacht.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Laten zakken als veelvoud van de zwaartekracht, of instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Toont deze hulp.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Toont de versie.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Probeer --help.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nieuw spel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Opnieuw beginnen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauze</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>Spel &amp;beëindigen</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>&amp;Kamer hosten</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>&amp;Deelnemen aan kamer…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Hoofdmenu</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Topscores</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>&amp;Replays</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>In&amp;zichten</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>R&amp;eplay openen…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>Map &amp;importeren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Op&amp;nieuw uitvoeren</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>Stelling &amp;kopiëren als fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>&amp;Zetten kopiëren als fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Veld kopiëren als &amp;afbeelding</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>Fumen, replay of uitnodiging &amp;plakken</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>&amp;Vorige pagina</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Vo&amp;lgende pagina</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>&amp;Eerdere stellingen…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>Zwaartekra&amp;cht</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>&amp;Wachtrij en reserve…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>&amp;Tekenen met toetsen</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>Veld leeg&amp;maken</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>Pe&amp;rfect clear zoeken</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>N&amp;ieuwe zak</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>Trainin&amp;g…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>&amp;Finessefouten terugnemen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Volledig scherm</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>&amp;Toetsen tonen</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>&amp;Alle cijfers tonen</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Dempen</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Voorkeuren…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>Vorm&amp;editor…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Speluitleg</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Over Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Over &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Be&amp;werken</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Beeld</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Instellingen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Naar links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Naar rechts</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Laten zakken</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Laten vallen</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rechtsom draaien</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Linksom draaien</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halve draai</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Ander doelwit</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Opnieuw beginnen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Volledig scherm</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ongedaan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Perfect clear zoeken</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Nieuwe zak of volgende oefening</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Op &amp;gehoor spelen</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Blok noemen</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Landingsplek noemen</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Hoogtes noemen</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Openingen noemen</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Volgende en reserve noemen</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>onverwacht argument %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 is vereist</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>deze opdracht neemt één argument. Probeer --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Hoelang een bot over elk blok nadenkt.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Schrijft het spel ook weg als replay.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: waarschuwing: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Wat er wordt ingedrukt, zoals &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>de invoer is groter dan 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Toont de pagina&apos;s van een fumen of link als JSON; - leest van standaardinvoer.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Leest zulke JSON van standaardinvoer en toont de fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>geef decode en een tekst op, of encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Toont JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Toont CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>geef --json of --csv op, niet allebei</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Nog geen topscores.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Speelt een reeks toetsen en toont de toestand van het spel als JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Controleert een replay en toont de eindtoestand als JSON.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Leest een replay van TETR.IO of Jstris en toont de totalen per put als JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Zet een fumen om in JSON, of andersom.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Toont de topscorelijsten.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Telt de manieren om een wachtrij te plaatsen.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Zoekt naar perfect clears.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Laat de bot spelen en toont de toestand van het spel als JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Toont als JSON hoe de engine een replay analyseert.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Toont de oefeningen van de lessen, met oplossingen, als JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Maakt puzzels en toont ze met oplossingen als JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Toont de openers en hoe vaak ze te bouwen zijn als JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Is een bot die het botprotocol spreekt via standaardinvoer en -uitvoer.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Laat de bot spelen tegen een andere die dat protocol spreekt.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Host een kamer voor netwerkspel en toont de uitnodiging als JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Laat de bot een wedstrijd spelen in een kamer, of kijkt toe, en toont de uitslag als JSON.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>De engine van Stackwell zonder venster. Elke opdracht heeft een eigen --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>geef een opdracht op: %1. Probeer --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>onbekende opdracht %1; kies uit %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 is binnengekomen.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 is uit de kamer verwijderd.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 is de verbinding kwijt.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>De verbinding met %1 is verbroken: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 is vertrokken.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>De host heeft de kamer gesloten.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>De kamer is vol.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>De host heeft je uit de kamer verwijderd.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>De host heeft je niet binnengelaten.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Je verbinding is verbroken: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>De host heeft een nieuwere versie van Stackwell. Werk de jouwe bij om samen te spelen.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>De host heeft een oudere versie van Stackwell en moet die bijwerken om met je te spelen.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>De verbinding met de host is weggevallen.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Deze kamer staat niet in de lijst, dus je komt er alleen in met de uitnodiging. Vraag de host erom.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Deze uitnodiging is niet meer geldig. Vraag de host om een nieuwe.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Er is geen kamer open op %1. Vraag de host of de kamer nog open is, en vraag om de nieuwste uitnodiging.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Geen computer met de naam %1 gevonden. Controleer de naam en je eigen verbinding.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>De host antwoordt niet op %1, een adres dat alleen binnen het netwerk van de host werkt. Zit je in dat netwerk, dan moet de firewall van de host Stackwell toestaan. Zit je ergens anders, vraag de host dan om Openen voor internet te kiezen en de nieuwe uitnodiging te sturen.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>De host antwoordt niet op %1. Controleer je eigen verbinding. Werkt die, dan blokkeert de router of firewall van de host TCP-poort %2: de host kan Openen voor internet kiezen of die poort doorsturen. Je kunt de kamer ook zelf proberen te hosten.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Stuur TCP-poort %1 door in de router, of laat een vriend hosten.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Aan de router vragen…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>De router laat gasten door. Stuur ze deze nieuwe uitnodiging.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Deze Stackwell is gebouwd zonder UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Geen router gaf antwoord. Misschien staat UPnP uit.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>De router weigerde.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Je provider deelt één adres met veel klanten, dus gasten kunnen je router niet bereiken. Laat een vriend hosten, of gebruik een VPN of server.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>een bericht was te groot</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>een bericht was onbegrijpelijk</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>er zijn te veel berichten verstuurd</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>de klok van het spel liep te snel</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>de klok van het spel raakte achter</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>het spel negeerde aanvallen</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>het spel hield de kamer niet bij</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>het spel liep twee keer uit de pas</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Dit kan niet worden gekopieerd: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Gekopieerd als fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Er is nog geen blok geplaatst</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Gekopieerd als afbeelding</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Opgelost.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Je kunt het de hele dag opnieuw proberen.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>%Ln dag op rij opgelost. Morgen is er een nieuwe.</numerusform>
            <numerusform>%Ln dagen op rij opgelost. Morgen is er een nieuwe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Dagpuzzel</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Opgelost.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Opgelost: %L1 van %L2 (%L3%)</translation>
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
            <numerusform>Nog %Ln minuut</numerusform>
            <numerusform>Nog %Ln minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Dat waren tien minuten, en je hebt %Ln oefening opgelost.</numerusform>
            <numerusform>Dat waren tien minuten, en je hebt %Ln oefeningen opgelost.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Tien minuten</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Een bestand met een tekening van het veld.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>de stapel mag hier hooguit %1 rijen hoog zijn</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>De blokken, zoals IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Hoeveel blokken er gespeeld worden.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Speelt zoals de computer van dat level, van 1 tot 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>regel %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, regel %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>de pagina</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Rijen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Graad</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Blokken</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Blokken/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Geplaatste blokken per seconde.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Toetsen/blok</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Toetsaanslagen per blok, inclusief vallen, zakken en reserve.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Reserves</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Hoe vaak een blok opzij is gezet.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Finessefouten</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Blokken die met meer aanslagen zijn geplaatst dan nodig.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Aarzelingen</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Blokken die meer dan twee keer je gemiddelde tijd kostten.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singles</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Eén rij weggespeeld.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Twee rijen tegelijk weggespeeld.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Drie rijen tegelijk weggespeeld.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Vier rijen tegelijk weggespeeld.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Rijen weggespeeld door een T in een krappe opening te draaien.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-backs</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Quads en T-spins die op elkaar volgden, zonder gewoon wegspelen ertussen.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Beste combo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>De langste reeks blokken die elk een rij wegspeelden, het eerste niet meegeteld.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Perfect clears</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Hoe vaak de put helemaal is leeggespeeld.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Quad-aandeel</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Het deel van de rijen dat met vier tegelijk is weggespeeld.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Verspild</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Rijen die niet met vier tegelijk zijn weggespeeld.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Droogte</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Geplaatste blokken sinds het laatste lange blok.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Langste droogte</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>De meeste blokken achter elkaar zonder een lang blok.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Verdiende puinrijen, verstuurd of gebruikt om af te weren.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Aanval/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Aanvalsrijen per minuut.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Aanval/blok</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Aanvalsrijen per blok.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VS-score</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Aanval plus weggespeelde puinrijen, per 100 seconden.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Verstuurd</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Aanvalsrijen die na het afweren overbleven, vóór een eventuele handicap.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Afgeweerd</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Rijen wachtend puin die met een aanval zijn tegengehouden.</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Time left</source>
        <translation>Tijd over</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Blokken over</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Rijen over</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Rijen over</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Tussentijd</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Verschil</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Sectie</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Weggespeeld</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell-replays (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>een blok komt buiten het veld vast te liggen</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>pagina %1 van de fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>een fumen heeft hooguit %1 pagina&apos;s</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>de tekst houdt halverwege op</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>een vakje heeft geen geldige kleur</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>een blok ligt buiten het veld</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>de opmerking is te lang voor een fumen</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>een fumen is hooguit 1 MiB lang</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>dit is geen fumen: die begint met v115@ of v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 kan niet in een fumen staan</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>in een fumen past alleen een veld van 10 breed, met een stapel van hooguit 23 hoog</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>in een fumen passen alleen zetten met tetromino&apos;s</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>een rij bestaat uit tien van de letters %1, niet %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>een pagina is een object waarvan field een lijst van hooguit %1 rijen is</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>dit is geen JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>de pagina&apos;s moeten een JSON-array zijn</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>pagina %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>geen pagina van deze fumen is te bouwen met hooguit %1 hele blokken</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>een omtrek moet met kleine letters in het veld getekend zijn</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>een doel kent de term %1 niet; gebruik %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>een doel moet iets vragen, zoals lines 2 of tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 is geen vakje; a1 is linksonder en j1 rechtsonder</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Maak nog %Ln T-spin</numerusform>
            <numerusform>Maak nog %Ln T-spins</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>Laat geen gat achter</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Laat hooguit %Ln gat achter</numerusform>
            <numerusform>Laat hooguit %Ln gaten achter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Eindig niet hoger dan %Ln rij</numerusform>
            <numerusform>Eindig niet hoger dan %Ln rijen</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Bedek nooit een leeg vakje</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Laat geen puin omhoogkomen</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Gebruik zo min mogelijk aanslagen</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Verspil aanslagen bij hooguit %Ln blok</numerusform>
            <numerusform>Verspil aanslagen bij hooguit %Ln blokken</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Puin</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Blokken</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Rijen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spin singles</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spin doubles</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spin triples</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Perfect clears</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Plaats %Ln blok</numerusform>
            <numerusform>Plaats %Ln blokken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Speel %Ln rij weg</numerusform>
            <numerusform>Speel %Ln rijen weg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Speel %Ln puinrij weg</numerusform>
            <numerusform>Speel %Ln puinrijen weg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Val aan met %Ln rij</numerusform>
            <numerusform>Val aan met %Ln rijen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Maak %Ln quad</numerusform>
            <numerusform>Maak %Ln quads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Maak %Ln T-spin single</numerusform>
            <numerusform>Maak %Ln T-spin singles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Maak %Ln T-spin double</numerusform>
            <numerusform>Maak %Ln T-spin doubles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Maak %Ln T-spin triple</numerusform>
            <numerusform>Maak %Ln T-spin triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Maak %Ln T-spin</numerusform>
            <numerusform>Maak %Ln T-spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Speel rijen weg met %Ln spin</numerusform>
            <numerusform>Speel rijen weg met %Ln spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Maak %Ln perfect clear</numerusform>
            <numerusform>Maak %Ln perfect clears</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Maak een combo van %Ln blok</numerusform>
            <numerusform>Maak een combo van %Ln blokken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Maak %Ln quad of T-spin zonder tussendoor iets anders weg te spelen</numerusform>
            <numerusform>Maak %Ln quads of T-spins zonder tussendoor iets anders weg te spelen</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Dat blok hoort daar niet.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Daarmee heb je een leeg vakje bedekt.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Dat kostte %Ln aanslag, en het kan met minder.</numerusform>
            <numerusform>Dat kostte %Ln aanslagen, en het kan met minder.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Dat speelde niets weg, dus het puin kwam omhoog.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>De tijd is om.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>De stapel heeft de top bereikt.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Dat blok speelde niets weg, en dan stopt de combo.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Een T-spin, maar met %Ln rij. De andere blokken moeten de rijen rond de nis vullen.</numerusform>
            <numerusform>Een T-spin, maar met %Ln rijen. De andere blokken moeten de rijen rond de nis vullen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Dat was maar een mini. Beide hoeken naast de punt van de T moeten gevuld zijn.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Geen T-spin. De T moet als laatste beweging in een nis met drie gevulde hoeken draaien.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Dat speelde %Ln rij weg, en voor een quad zijn er vier tegelijk nodig.</numerusform>
            <numerusform>Dat speelde %Ln rijen weg, en voor een quad zijn er vier tegelijk nodig.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Geen enkele rij was van wand tot wand gevuld.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>De blokken zijn op en er ligt nog %Ln rij in het veld.</numerusform>
            <numerusform>De blokken zijn op en er liggen nog %Ln rijen in het veld.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>De blokken zijn op. %1: %L2 van %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>De blokken zijn op en er is nog %Ln gat.</numerusform>
            <numerusform>De blokken zijn op en er zijn nog %Ln gaten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Leren</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Maken</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Opgeslagen spellen</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Kies uit alle modi</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lessen, puzzels en openers</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Je eigen regels en vormen</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Finessetrainer</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Plaats elk blok met zo min mogelijk aanslagen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainen</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Kijk je spellen terug en zie betere zetten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Inzichten</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Je vooruitgang, en de gewoontes die je het meest kosten</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>De regels en de modi, met plaatjes</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Instellen…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Vormeditor</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Teken je eigen blokken</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bewerken…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Pas speelbaar als je het bewerkt</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Eerdere stellingen…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Weggooien…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Het opgeslagen spel ‘%1’ weggooien?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Weggooien</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>er staan veel meer waarden in dan in welke replay ook</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>het bestand is onvolledig of beschadigd (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>het lezen is geannuleerd</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>het zou langer dan %L1 uur duren</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>een nieuwere versie van Stackwell heeft het geschreven, dus het blijft zoals het is</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 is geen sectienaam tussen blokhaken</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 heeft niet de vorm sleutel=waarde</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>een aanhalingsteken is niet gesloten</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 heeft al een andere waarde op regel %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Dat is geen uitnodiging. Een uitnodiging begint met stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Deze uitnodiging is onvolledig of gewijzigd. Kopieer hem opnieuw in zijn geheel.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 is geen uitnodiging en geen adres.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>er zit massief puin van Jstris in, dat Stackwell niet kan volgen</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>er zitten items of speciaal puin van Jstris in, die Stackwell niet kan volgen</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>er staan meer dan %L1 zetten in</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>de versie, het startgetal of de zetten ontbreken of zijn beschadigd</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>het is een Jstris-replay van versie %1, en Stackwell leest ze vanaf versie 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>er is gespeeld op een Jstris-map die niet in het bestand staat</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>er is gespeeld met speciale regels van Jstris (%1), die Stackwell niet kan volgen</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>een actie heeft hooguit %1 toetsen</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>de toets %1 is aan zowel %2 als %3 gegeven; hij blijft bij %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 is geen toetsnaam; leestekens worden voluit geschreven, zoals Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>bij twee spelers heeft een actie één toets, zoals LeftShift</translation>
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
        <translation>Ctrl</translation>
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
        <translation>Enter</translation>
    </message>
    <message>
        <source>Left %1</source>
        <extracomment>A side of the keyboard, and Shift, Ctrl, Alt or Meta</extracomment>
        <translation>%1 L</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 R</translation>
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
        <translation>--keys: met %1 duurt het spel langer dan 100 uur</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: onbekend woord %1; gebruik %2, elk ook met + of - ervoor, of een tijd zoals 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Een spel met vallende blokken. Met een speloptie begint dat spel meteen.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Meldt een ongeldig bestand in het venster, voor starten vanaf het bureaublad.</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Neemt deel aan de kamer van die uitnodiging.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Een replay om te bekijken, of meerdere bestanden of een map om te importeren.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>geef bij een replay geen spelopties op</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>geef één uitnodiging op, zonder spel of bestand erbij</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Nieuw hier?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Leer de zetten in één minuut</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Eerste les</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Volgende les</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Van het eerste blok tot expertspel</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Vind het plan, op je eigen niveau</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Sterke manieren om te beginnen, en een trainer</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>De fouten, openers en puzzels van vandaag</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln te doen</numerusform>
            <numerusform>%Ln te doen</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Pakket openen</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell-pakketten (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Oefeningen van jezelf of van anderen</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Puzzels met rating</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Alle thema&apos;s, afgestemd op je rating</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Voor iedereen dezelfde</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Zoveel mogelijk in drie minuten</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Record %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Uit de spellen die je hebt geanalyseerd</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Puzzels met rating over dit thema</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lessen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>‘%1’ verwijderen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Controleert en toont in plaats daarvan dat pakket.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>geen oplossing gevonden voor %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Hoeveel puzzels er gemaakt worden.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Het thema: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>De gewenste rating.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Toont alleen wat met deze blokken te bouwen is.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Volg de omtrekken</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Nu zonder hulp</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Nu gespiegeld, en zonder hulp</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Goed!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Opgelost. Zonder hint krijg je meer sterren.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Opgelost. De derde ster is voor de eerste poging.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>In één keer opgelost!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 van %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Meer heb je niet nodig. In een spel vallen de blokken vanzelf, elk level iets sneller. Blijf rijen wegspelen, want het spel is voorbij als de stapel de top bereikt.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Je hebt hier %L1 van de %L2 sterren. Een les levert er drie op als je hem in één keer oplost, zonder omtrekken of hints.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Eerste les</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>de ingepakte tekst is onvolledig of beschadigd</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>uitgepakt is het veel groter dan welke replay ook</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Vind een betere zet</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Dit was blok %L1 van een spel dat je hebt geanalyseerd.</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>De analyse zei over je zet: ‘%1’.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Goed, en nu zit het erin.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Goed. Deze komt over %Ln dag terug.</numerusform>
            <numerusform>Goed. Deze komt over %Ln dagen terug.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 van %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Analyseer een spel, dan staan de duidelijkste fouten hier voor je klaar.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Voor vandaag ben je klaar. Elke fout komt na steeds langere tijd terug, tot het erin zit.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Dat speelde je ook in het spel.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Dat laat een gat achter. Er is een betere zet.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Er is een betere zet. Kijk ook naar de reserve en de volgende blokken.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Je fouten</translation>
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
        <translation>Speel 150 rijen weg, steeds sneller</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Eindeloos</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Speel door zolang je kunt</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Geen haast, en verliezen kan niet</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Speel de rijen zo snel mogelijk weg</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Scoor zoveel je kunt in twee minuten</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graven</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Graaf je door het puin</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Het gewone spel, zonder reserve</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>De regels van de 8-bitconsole</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Haal een graad in moordend tempo</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigen spel</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Kies regels, veld en vormen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Terugnemen, tekenen en uitproberen</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Tegen de computer of een vriend</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Zetten kopiëren als fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Van blok:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;Tot en met blok:</translation>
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
        <translation>Geschudde zak</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Puur toeval</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Weinig herhaling</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Retroconsole</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Links tot de wand</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Rechts tot de wand</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Speler links</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Speler rechts</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 blokken/s</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Speler %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Plaats %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Om de beurt</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Wraak</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Hoogste stapel</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Sterkste</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standaard</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Ketting</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standaard: een combo voegt rijen toe aan een aanval, en een back-to-back voegt er één toe.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Ketting: een combo vermenigvuldigt een aanval, en een back-to-back voegt meer toe naarmate hij langer duurt. Lijkt op de oudere competitie van TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Golf: een combo vermenigvuldigt een aanval, elke vorm kan een spin maken, en een lange back-to-back wordt aan het eind in één keer verstuurd. Lijkt op de huidige competitie van TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Rommelig puin</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Oplopende snelheid</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Niet geverifieerd: de put van %1 klopt niet met de totalen in het bestand, dus misschien zie je niet het spel dat gespeeld is.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Nieuweling</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Beginner</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Recreant</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Liefhebber</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Gevorderde</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meester</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptief</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms per rij</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Geen reserve</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>De zeven gewone blokken, elk van vier blokjes</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Drie makkelijke blokken om mee te beginnen</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Blokken van vijf blokjes: veel moeilijker</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Kleine en grote blokken door elkaar</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Je eigen set van %Ln blok</numerusform>
            <numerusform>Je eigen set van %Ln blokken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln rij</numerusform>
            <numerusform>%Ln rijen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln rij</numerusform>
            <numerusform>%Ln rijen</numerusform>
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
        <translation>Quintuple</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Sextuple</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetromino&apos;s</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Starter</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentomino&apos;s</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Alle vormen</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>De volgende ronde begint over %L1 s, of als iedereen klaar is.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s per rij</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Het onderdeel van Stackwell voor netwerkspel ontbreekt: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Voor netwerkspel is OpenSSL nodig, en dat is niet gevonden.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>een opener moet beginnen met zijn id, zoals [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>een diagram moet tien vakjes breed zijn, en de letters moeten hele blokken vormen</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Je openers: %1.</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Tot je twee openers hebt getraind, mag elke opener uit de bibliotheek.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Welke opener past bij deze zak?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Deze zak past bij %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Bouw de eerste zak van een opener die past</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Geen van deze openers heeft daar een blok.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Goed gebouwd!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Openers</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Volg de omtrekken; ze vervagen naarmate het lukt</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Bouw hem uit je hoofd</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Goed gebouwd!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Deze opener heeft daar geen blok. Hier zijn dezelfde zakken nog eens.</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Gebouwd: %L1 van %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Openers</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Geen zakken gevonden waarmee deze opener te bouwen is.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>een veld mag hooguit %1 rijen hebben</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>een veld kan niet beginnen met een volle rij</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>de kleine letters van een veld moeten hele blokken vormen, en hooguit %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>er is geen oefening; elke oefening begint met een naam tussen blokhaken, zoals [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>een veld moet na de naam van de oefening komen, zoals [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>dit is geen sleutel met = en ook niet de volgende rij van het veld</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>dit pakket vereist een nieuwere versie van Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>er is hier geen sleutel %1; gebruik %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 is twee keer opgegeven</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>een pakket mag hooguit %L1 oefeningen hebben</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 is geen letter van een blok en geen keuze uit blokken, zoals *p4, [IJL]p2 of [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>er is geen blok %1; gebruik %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>een wachtrij heeft hier hooguit %1 blokken</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>een patroon staat voor hooguit %1 wachtrijen van %2 blokken</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>een patroon heeft hooguit %1 delen tussen puntkomma&apos;s</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Los er zoveel mogelijk op. Missen of overslaan kost tien seconden.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Opgelost.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Opgelost: %L1  ·  Record: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Nieuw record: je hebt %Ln puzzel opgelost.</numerusform>
            <numerusform>Nieuw record: je hebt %Ln puzzels opgelost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Je hebt %Ln puzzel opgelost.</numerusform>
            <numerusform>Je hebt %Ln puzzels opgelost.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Puzzelrace</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Graven</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Draai de T in een overdekte nis, zodat hij twee rijen wegspeelt.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Draai de T in een overdekte nis, zodat hij drie rijen wegspeelt.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Speel met de I vier rijen tegelijk weg.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Speel rijen weg tot het veld leeg is.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Speel met elk blok een rij weg, achter elkaar.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Maak de openingen in de grijze rijen vrij en vul ze.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Zoek waar de T komt te liggen, vul dan zijn twee rijen en geef hem een afdak.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Zoek de drie rijen die de T afmaakt. Hij heeft een afdak nodig voor zijn sprongetje.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Vul vier rijen op één kolom na, en bewaar de I voor het laatst.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Vul eerst de lastigste opening. Een rij die tussendoor verdwijnt, kan de vorm van de rest veranderen.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Elk blok moet een rij wegspelen en een plek overlaten waar het volgende dat ook kan.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Houd de volgende opening vrij terwijl je die erboven vult.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>ongeveer %1</translation>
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
        <translation>&amp;Annuleren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Sluiten</translation>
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
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Standaard herstellen</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <extracomment>This and the next two are keys, named as on this language&apos;s usual keyboard</extracomment>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spatie</translation>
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
        <translation>Opgelost.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Je rating: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzels</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>de instellingen zijn ongeldig: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>dit is geen Stackwell-spel, of het begin is beschadigd</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>dit spel komt uit een nieuwere versie van Stackwell</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>ronde %1, put %2 klopt niet met de totalen in het bestand, dus misschien is dit niet het spel dat gespeeld is</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Welke ronde van het bestand, vanaf 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Welke put van de ronde, vanaf 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Een opgeslagen spel, of een replay van Stackwell, TETR.IO of Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Schrijft elke ronde daar ook weg als Stackwell-replay.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Een replay van TETR.IO of Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out vereist een map</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>meer dan %L1 blokken vallen zonder dat er een toets wordt ingedrukt, en dat is te veel om door te spelen</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>de toetsen leiden niet tot het vermelde resultaat, dus er is iets aan gewijzigd</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>De replay kan niet worden geopend: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importeren…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>De replay kan niet bij je imports worden bewaard: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Replay openen…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Geïmporteerde spellen: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Het importeren is geannuleerd.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Al aanwezig: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Gemarkeerd als niet geverifieerd, omdat ze afwijken van de totalen in hun bestand: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Daar zijn geen replays gevonden.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Bestanden die niet geïmporteerd konden worden: %L1</translation>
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
        <translation>Beste</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Goed</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Onnauwkeurig</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fout</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Blunder</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Laat geen ruimte voor de volgende blokken</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Er zat een perfect clear in</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Er zat een perfect clear in, met %Ln blok</numerusform>
            <numerusform>Er zat een perfect clear in, met %Ln blokken</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Er zat een T-spin double in</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Er zat een T-spin double in, met %Ln blok</numerusform>
            <numerusform>Er zat een T-spin double in, met %Ln blokken</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Er zat een T-spin triple in</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Er zat een T-spin triple in, met %Ln blok</numerusform>
            <numerusform>Er zat een T-spin triple in, met %Ln blokken</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Er zat een quad in</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Er zat een quad in, met %Ln blok</numerusform>
            <numerusform>Er zat een quad in, met %Ln blokken</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Laat een gat achter</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Begraaft een gat dieper</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Bedekt het gat in het puin</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Bedekt het gat in het puin: %Ln blok extra om het uit te graven</numerusform>
            <numerusform>Bedekt het gat in het puin: %Ln blokken extra om het uit te graven</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Blokkeert de schacht</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Laat bij een hoge stapel de kans op %Ln rij liggen</numerusform>
            <numerusform>Laat bij een hoge stapel de kans op %Ln rijen liggen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Laat de kans op %Ln rij liggen die een gat vrijmaakt</numerusform>
            <numerusform>Laat de kans op %Ln rijen liggen die een gat vrijmaken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Laat %Ln puinrij binnen die je door wegspelen had tegengehouden</numerusform>
            <numerusform>Laat %Ln puinrijen binnen die je door wegspelen had tegengehouden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Verspilt %Ln rij die in een quad had gekund</numerusform>
            <numerusform>Verspilt %Ln rijen die in een quad hadden gekund</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Bouwt te hoog</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Maakt nog een schacht waar alleen een I in past</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Laat geen plek voor de komende %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Een aarzeling van %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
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
        <translation>Gaten achterlaten</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Gaten begraven</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>De schacht verspillen</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>T-spins missen</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Te laat wegspelen</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Een onhandig oppervlak</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Aarzelen</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Extra aanslagen</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Kijk voordat je een blok laat vallen of er geen leeg vakje onder blijft.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Bouw naast een gat, niet erboven, en speel eerst de rijen erboven weg.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Houd één kolom open en bewaar de I daarvoor.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Is er een nis klaar, houd die dan open en bewaar de T ervoor.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Is de stapel hoog of wacht er puin, speel dan weg wat je kunt.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Kijk naar de volgende twee blokken en laat voor elk een plek over.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Kies de plek van het volgende blok terwijl dit blok valt. Een vast tempo wint van sprintjes.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Schuif door tot de wand en draai beide kanten op. Dat oefen je in de Finessetrainer.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Luistert alleen op dit adres, in plaats van op alle.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>De TCP-poort; 0 kiest een vrije.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>De naam of het adres waarop gasten deze computer bereiken.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Vraagt de router de poort door te sturen.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Bewaart de uitnodiging in dit bestand en gebruikt die weer na een herstart.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Start een wedstrijd zodra er zoveel deelnemers zijn.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Met hoeveel rondes je een wedstrijd wint.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Toont de uitslag van de eerste wedstrijd en sluit af.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>gestopt voordat de wedstrijd voorbij was</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>ronde %1 is ongeldig, omdat de spellen uit de pas liepen</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address neemt een naam of adres, zonder poort</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind neemt een adres van deze computer, zoals 127.0.0.1 of ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>kan niet luisteren op poort %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Wat de anderen zien.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Het level van de bot die speelt, van 1 tot 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Kijkt toe in plaats van te spelen.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Schrijft elke ronde daar weg als replay.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>De uitnodiging van de kamer.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>geef --bot of --watch op, niet allebei</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>de map kan niet worden gemaakt</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>de bestandsnaam is leeg</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kan niet worden geschreven: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>het is in gebruik door een andere geopende Stackwell</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>de map ervoor kan niet worden gemaakt</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>de map is alleen-lezen</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>het bestand is alleen-lezen</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>schrijven is mislukt; misschien is de schijf vol</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Twee spelers</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Eerste tot %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln opgeslagen stelling</numerusform>
            <numerusform>%Ln opgeslagen stellingen</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 is hier geen geldig getal</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>een vermelding heeft de vorm id=naam, score, rijen, level, tijd, datum</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 is geen datum zoals 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 is voor --mode custom, niet voor %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 heeft geen zin in de modus %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 heeft geen zin bij de regels %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size moet een breedte en hoogte zijn van %1x%2 tot %3x%4, niet %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>de regels %1 nemen alleen --size 10x20, niet %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>de regels %1 nemen alleen --shapes tetrominoes, niet %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro deelt alleen --shapes tetrominoes, niet %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>de vorm %1 is %2 vakjes lang, te breed voor een veld van --size %3x%4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap neemt een percentage per put, zoals 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed moet een geheel getal van 0 tot %1 zijn, niet %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held neemt één blok uit de set, in een spel met reserve; niet %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: er is geen blok %1; deze set heeft %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: er is geen blok %1, en ook geen %2 daarin; deze set heeft %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue neemt hooguit %1 blokken</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 moet een geheel getal van %2 tot %3 zijn, of het woord instant; niet %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>er staat geen vorm in; elke vorm begint met zijn naam tussen blokhaken, zoals [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 is twee keer opgegeven</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>een set heeft name en version, maar geen %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>deze set komt uit een nieuwere versie van Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>een vorm heeft color en frequency, maar geen %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color schrijf je als #2cc9e8, niet als %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>de naam %1 mist de sluithaak</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>een set bevat hooguit %1 vormen</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 staat vóór de eerste vormnaam tussen blokhaken, zoals [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>deze rij is niet even lang als die erboven; zet een punt voor elk leeg vakje</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>een vorm heeft één draaipunt, en dit is de tweede O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 is geen vakje; teken met # voor een blokje, O voor het draaipunt en een punt voor een lege plek</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>een vormnaam is één woord van hooguit %1 letters en cijfers, niet %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>twee vormen heten %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>de vorm %1 heeft geen blokjes</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>de vorm %1 heeft meer dan %2 blokjes</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>de vorm %1 past niet in %2 x %2 vakjes</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>dat bestand bestaat niet, en het is niet een van de sets %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Zakfactor</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Direct</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>die zoekopdracht kost te veel geheugen; probeer minder rijen</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>De blokken, of een patroon zoals I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Een bestand met een tekening van het veld, of een fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Geen blok mag boven dit aantal rijen uitkomen.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Zonder reserve.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Met halve draaien.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>de stapel mag hier hooguit %1 rijen hoog zijn</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>de hoogte</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Besturing</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Schuif, draai, laat vallen, bewaar en speel rijen weg.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Schuiven en laten vallen</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Een volle rij verdwijnt. Schuif het blok boven de opening en laat het vallen. De gekleurde omtrek eronder, de schaduw, laat zien waar het landt.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Draaien</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Zo past dit blok niet. Draai het rechtsom, schuif het boven de opening en laat het vallen.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Wat er komt</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>De blokken onder Volgende laten zien wat er komt. Geef elk blok de opening waar het in past. Het tweede moet je draaien.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Met Reserve zet je een blok opzij en krijg je het volgende. Haal zo het lange blok en speel vier rijen tegelijk weg: een quad.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Beide kanten op draaien</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Je kunt een blok rechtsom of linksom draaien. Elk van deze openingen vraagt om een andere draai.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J en L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Blokken heten naar de letter waar ze op lijken. Hier komt eerst de J en dan de L. Ze zijn elkaars spiegelbeeld, en met draaien wordt de een nooit de ander. Geef elk zijn eigen opening.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Draai de J rechtsom en de L linksom.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Terughalen</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Het lange blok, de I, komt te vroeg. Zet het in de reserve en plaats het vierkante blok, de O. Gebruik dan weer de reserve om de I terug te halen.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Zakken en onderschuiven</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Een blok dat je laat zakken, kan nog bewegen. Houd die toets ingedrukt tot de L landt, schuif hem naar links onder de uitstekende blokjes en laat hem vallen. Dit heet onderschuiven. De O maakt de rij af.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>De L moet de bodem raken voordat je hem onder het afdak schuift.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Maak het veld leeg</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Alle blokjes in het veld wegspelen heet een perfect clear. De eerste drie blokken passen precies in de opening, maar één komt te vroeg. Houd dat in de reserve tot zijn plek klaar is.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>De L en de J gaan er eerst in, en de O komt ertussen.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Stapelen</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Bouw een vlakke stapel zonder gaten en maak quads.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Laat geen gaten achter</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>De gelande blokken vormen je stapel. Een gat is een leeg vakje met een blokje erboven; die rij kun je pas wegspelen als je het gat vrijmaakt. Leg elk blok waar zijn onderkant past: draai de T twee keer.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>De O heeft twee even hoge kolommen nodig.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Gebruik de treden</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>De twee zigzagblokken laten op een vlakke bodem altijd een gat achter. Ze hebben een trede van één blokje hoog nodig. Ze kunnen ertegenaan liggen of erop staan.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Zoek de plekken waar de hoogte precies één blokje verspringt.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Houd het vlak</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Op een vlakke stapel past bijna elk blok, bij torens en diepe kuilen niet. Vul eerst de lage plekken.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Op elk van de drie lage plekken past een van je blokken.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Kijk vooruit</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Kijk naar de blokken onder Volgende voordat je iets laat vallen. Het tweede blok heeft nog geen goede plek. Maak er een met het eerste.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Leg het eerste blok plat, zodat het zigzagblok ertegenaan kan liggen.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Houd een schacht open</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Houd één kolom aan de rand leeg: dat heet een schacht. Vul de andere negen kolommen vier rijen hoog, dan maakt de I een quad.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Eén schacht is genoeg</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Voor een tweede diepe opening heb je een tweede I nodig, en daar kun je lang op wachten. Vul een smalle opening zolang die maar twee blokjes diep is. Daar past een J of een L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Hang het eerste blok in de smalle opening en laat de schacht open.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Herstel een afdak</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Door een verkeerd geplaatst blok is een afdak ontstaan. Bouw er niet overheen. Schuif er een blok onder zolang de zijkant nog open is, en stapel dan verder.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Laat de T zakken met de platte kant omlaag en schuif hem dan onder het afdak.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Room de top af</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>De stapel groeit en er is geen I in zicht. Speel met andere blokken de bovenste rijen weg en laat niets boven de schacht liggen. Dat heet afromen.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Alles wat je in de schacht legt, moet met de rijen mee verdwijnen.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Een hele zak</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Blokken komen in zakken: alle zeven vormen, door elkaar geschud. Hier komt de I eerst. Houd hem in de reserve terwijl je de andere zes stapelt, en maak dan een quad.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Haal na het zesde blok de I terug uit de reserve.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Zelf stapelen</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Nu komen de blokken telkens in een andere volgorde. Houd de stapel vlak, laat een trede over voor de zigzagblokken en zet een blok dat niet past in de reserve. Maak je een gat, speel dan de rijen erboven weg.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Zelf quads maken</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Stapel negen kolommen en houd aan de rand een schacht open. Komt een I te vroeg, houd hem dan in de reserve. Maak je een gat, speel dan de rijen erboven weg en ga door.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Plaats elk blok met zo min mogelijk aanslagen.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Schuif door tot de wand</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Finesse is zo min mogelijk toetsaanslagen gebruiken; meer is een finessefout. Houd links of rechts ingedrukt en het blok schuift door tot de wand. Dat telt als één aanslag.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Schuif en tik terug</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Wil je één kolom van de wand landen, schuif dan door tot de wand en tik één keer terug. Dat zijn twee aanslagen; het hele stuk tikken kost er drie.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>De kortste draai</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Eén keer linksom draaien is hetzelfde als drie keer rechtsom. Gebruik beide draaitoetsen en draai nooit drie keer.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Draai de J linksom en de L rechtsom.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Eerst draaien, dan schuiven</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Wil je een blok rechtop tegen de wand zetten, draai het dan eerst en schuif daarna door. Als je eerst schuift, kan er na de draai een kolom openblijven.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Eerst schuiven, dan draaien</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Wil je een blok rechtop één kolom van de wand zetten, schuif dan eerst door en draai daarna. Draai rechtsom bij de linkerwand en linksom bij de rechter. Terugtikken hoeft niet.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S en Z: twee standen</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Beide draaien zetten een S of Z rechtop, maar niet op dezelfde plek. Linksom komt hij verder naar links, rechtsom verder naar rechts. De beste draai scheelt een tik.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: linksom en één tik naar links. Z: rechtsom en één tik naar rechts.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>De staande I</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>Ook de I staat na elke draai in een andere kolom. Vanaf de linkerwand geeft linksom de tweede kolom en rechtsom de derde. Bij de rechterwand is het andersom.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Schuif elke I eerst door tot de dichtstbijzijnde wand. Dan is één draai genoeg.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Een zak zonder fouten</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Elke plek is te bereiken met hooguit twee keer schuiven en twee keer draaien. Bedenk voor elk blok de toetsen voordat je iets indrukt.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Finesse zonder hulp</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Kies nu zelf de plekken. Speel langzaam en bedenk eerst de toetsen. Snelheid komt vanzelf als je er niet meer over hoeft na te denken.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Tegen de klok</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Houd een gelijkmatig tempo aan en kijk bij het plaatsen al naar de volgende blokken. Elke rij telt, dus houd de stapel laag en eenvoudig.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Graven</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Speel puin weg en red je uit de nood.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Puin</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Puin bestaat uit grijze rijen met elk een opening. Vul de opening en de rij verdwijnt zoals elke andere. Zet dit blok rechtop om twee rijen tegelijk te raken.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Maak de opening vrij</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Je eigen blokjes bedekken de opening in het puin. Speel de rij weg waar ze in liggen, dan is de opening weer vrij.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Maak eerst de gekleurde rij af.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Houd openingen vrij</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Als een puinrij verdwijnt, blijft een deel van het blok achter. Zoek eerst de opening in de volgende rij en houd dat deel daarvandaan.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Zet de T rechtop, met de punt van de tweede opening af.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Als graven niet kan</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>De O past in geen enkele opening in het puin. Leg zo&apos;n blok op kolommen zonder openingen eronder, waar het niet in de weg ligt.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Bekijk de openingen in alle rijen voordat je de O plaatst.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Een quad uit puin</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Liggen de openingen in één kolom, dan is het puin een kant-en-klare schacht. Bewaar de I, speel de rijen boven de openingen weg en gebruik hem dan.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Graaf je eigen gat uit</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Een gat in je eigen stapel is net een opening in het puin. Speel de rijen erboven weg en leg niets meer op die kolom.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Twee rijen bedekken het gat. Ze moeten allebei weg.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Kies de volgorde</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Elk blok kan maar bij sommige openingen. Verander de volgorde met de reserve, zodat elk blok een rij wegspeelt.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Welk van je twee blokken houdt de volgende opening vrij?</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Terug van de top</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Wacht vlak bij de top niet op een quad. Speel weg wat je kunt en houd het midden laag, want daar verschijnen de nieuwe blokken.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Speel eerst de gekleurde rijen weg, zonder de opening in het puin te bedekken.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Zelf graven</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Graaf door al het puin. Tel blokken, geen seconden: kijk voor elke zet welke openingen je zou bedekken.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Draai blokken op plekken waar ze nooit in kunnen vallen.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>De T-spin double</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>De T kan niet in deze nis vallen, maar er wel in draaien. Zet hem rechtop, laat hem zakken en draai hem onder het afdak. Dat is een T-spin, en met twee rijen een T-spin double.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Laat de T zakken met de punt van het afdak af en draai de punt dan omlaag.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Maak het afdak</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Een T-vormige opening wordt een nis als een van de bovenhoeken bedekt is. Plaats het eerste blok zo dat één blokje boven de opening hangt.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Bedek maar één hoek, anders kan de T er niet in.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Bouw de nis</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Een nis is een opening van één blokje breed, met daarboven een van drie breed en een afdak. Maak beide rijen eromheen af voordat de T komt.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Laat de vorm van de T leeg en houd de weg erheen open.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>De T-spin single</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>Een T-spin die één rij wegspeelt, is een T-spin single. Hier is de brede rij nog niet af, maar de smalle wel. Draai de T er nu in en maak daarna de andere rij af.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Voor een T-spin moeten drie van de vier hoeken rond het midden van de T gevuld zijn. Zijn niet beide hoeken naast de punt gevuld, dan is het maar een mini.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>S- en Z-spins</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Als een draai geblokkeerd is, probeert het blok een klein stapje om ruimte te maken: een sprongetje. Laat elk blok tot zijn opening zakken en draai het twee keer dezelfde kant op: het springt onder het afdak.</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Draai de S beide keren rechtsom en de Z beide keren linksom.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>J- en L-spins</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Een L of J kan een platte holte in via een opening van één blokje breed. Laat hem rechtop zakken, met de haak boven het bedekte deel, en draai hem terug. Hij springt omlaag en komt plat te liggen.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Draai de L linksom, laat hem zakken en draai hem dan rechtsom. Doe bij de J het omgekeerde.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>De I-spin</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>De I maakt de grootste sprongetjes. Laat hem rechtop in de opening aan het eind van deze tunnel zakken en draai hem erin.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Springt de I uit de opening, laat hem dan weer zakken en draai de andere kant op.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>De T-spin triple</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Laat de T zakken met de platte kant omlaag en schuif hem zo ver mogelijk onder het afdak. Draai hem dan, en hij springt twee rijen omlaag de nis in.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Draai de T zo dat hij naar de inkeping in de middelste rij wijst.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Bouw de triple</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Een triple heeft een afdak boven de nis nodig, met daaronder één lege rij als ingang voor de T. Maak de drie rijen af en bouw dan het afdak.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Het afdak moet precies tot boven de diepe kolom reiken.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Zelf spins maken</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Houd de T in de reserve terwijl je een nis bouwt. Stapel aan beide kanten vlak en maak het afdak als laatste.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Openers</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Bekende starts met een T-spin of perfect clear.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Een opener is een bekende manier om de eerste zakken te bouwen. TKI maakt al met de allereerste zak een T-spin double. Je hebt er een vroege I voor nodig, die plat in het midden ligt.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Leg eerst de I. Het ene zigzagblok ligt erop, het andere staat ernaast.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Deze opener wil het veld met tien blokken leegmaken. Zet de I in de reserve en bouw met de andere zes twee delen van vier rijen hoog. De tweede zak vult de ruimte ertussen.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Afmaken met drie</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Hier staat de I al rechtop in de Perfect Clear Opener. Drie blokken vullen de rest. Er kan vóór het laatste blok al een rij verdwijnen, waardoor de ruimte van vorm verandert.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Het eerste blok kan meteen de bovenste rij wegspelen.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Afmaken met vier</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Als je de I nog hebt, zijn er meer manieren om het af te maken. Je ziet vijf blokken en hebt er vier nodig. Kies welk je overslaat voordat je iets plaatst.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>De I kan plat liggen en een rij in het midden wegspelen.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: eerste zak</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon bouwt met twee zakken een T-spin double met een triple eronder. De eerste zak vormt de basis. Laat de kolom naast de O leeg.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: de spins</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>De tweede zak bouwt de afdaken. De eerste T springt omlaag zoals bij een triple, zakt dan en draait nog één keer voor de double. Zo komt de triple vrij voor de volgende T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Laat elke T rechtop naast het bovenste afdak zakken en blijf dezelfde kant op draaien.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: eerste zak</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, of MS2, is met elke eerste zak te bouwen, zo of gespiegeld. Zes blokken vormen de basis. Het zevende wacht in de reserve op de tweede zak.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Zet het eerste blok in de reserve.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: de triple</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Met het blok uit de reserve en de tweede zak bouw je een T-spin triple. Houd de bovenkant eenvoudig, want de derde zak moet die vullen voor een perfect clear.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Eén zigzagblok bedekt de inkeping van de nis, en een J of L maakt het afdak.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: de perfect clear</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Na de triple blijven vijf rijen over. Zes blokken uit de derde zak vullen die. Bedenk eerst hoe je de onderste opening en de ruimte onder het afdak vult.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Zelf openen</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Nu is de zak telkens nieuw. Bekijk de volgende blokken voordat je iets plaatst. Probeer TKI bij een vroege I; probeer anders MS2 of een eigen nis.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Stuur puin naar je tegenstander en houd dat van de ander tegen.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Je aanval is het puin dat je verstuurt. Een single stuurt niets, een double één rij, een triple twee en een quad vier. Een T-spin double stuurt er ook vier, met maar twee rijen.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>De I kan hier geen quad maken. Zet hem in de reserve en maak een afdak voor de T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Afweren</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>De rode meter toont wachtend puin. Dat komt omhoog als je een blok plaatst zonder een rij weg te spelen. Val eerst aan, dan weert je aanval het af.</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>De O speelt niets weg, dus speel die niet als eerste.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Tijd winnen</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Wachtend puin komt niet omhoog na een blok dat een rij wegspeelt, zelfs bij een single. Speel steeds iets kleins weg tot je grote aanval klaar is.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Elk blok moet een rij wegspelen en niets boven de openingen in het puin achterlaten.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Een quad of T-spin is back-to-back als je de vorige rijen ook met een quad of T-spin wegspeelde. Dat stuurt één rij extra. Hier ligt de nis boven de schacht, dus na de T-spin is die open voor een quad.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Houd back-to-back vast</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Blokken die niets wegspelen, verbreken back-to-back niet, maar gewoon wegspelen wel. Maak na de quad de nis klaar. Leg het overtollige blok waar het niets wegspeelt en de T niet blokkeert.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo van twee breed</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Een combo is een reeks blokken die elk een rij wegspelen. Hoe langer hij duurt, hoe meer je elke keer verstuurt. Het makkelijkst gaat dat in een schacht van twee kolommen breed.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Kijk wat elk blok in de schacht achterlaat, en of het volgende nog een rij kan wegspelen.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo van vier breed</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>In een schacht van vier kolommen breed speelt elk blok maar één rij weg, dus de combo duurt langer. Er blijven altijd drie blokjes in de schacht. Laat ze achter in een vorm die bij het volgende blok past.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Gebruik de reserve als een blok een vorm zou achterlaten waar niets op past.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Een salvo</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Een salvo is een grote aanval in korte tijd, te snel om af te weren of weg te graven. Rijg alles aaneen: een combo, een T-spin en een back-to-back-quad tellen bij elkaar op.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Begin klein, zodat de grote klappen laat in de combo komen.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Zelf aanvallen</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Gebruik quads en T-spins en houd back-to-back gaande. Klein wegspelen kost je stapel en verstuurt weinig.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Graven en terugslaan</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Het puin van je tegenstander kan jouw aanval worden. Liggen de openingen in één kolom, bewaar dan een I voor een quad en houd de volgende kolom met openingen vrij.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Donaties, kettingen van T-spins en 6-3-stapelen.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3-stapelen</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Bij 6-3-stapelen heeft de schacht zes kolommen aan de ene kant en drie aan de andere. Zo is er aan beide kanten ruimte voor T-spins. Aan de smalle kant passen weinig blokken, dus plan die eerst.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Bepaal welke blokken de drie kolommen vullen. De rest gaat naar de brede kant.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Zie de nis op tijd</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Een nis kan verstopt zitten onder een bijna volle rij. Stel je de stapel zonder die rij voor. Speel hem dan weg met een blok dat de ingang openlaat.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Wat van het eerste blok overblijft, mag de nis niet bedekken.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Donatie</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Bij een donatie bedek je de schacht expres om een T-spin te maken. De bedekkende blokjes liggen in de twee rijen die de spin wegspeelt, dus de schacht gaat weer open.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>De O hangt boven de schacht en vormt de zijkant van de nis.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Een staande donatie</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Een staand zigzagblok kan in de schacht hangen en de zijkant van een nis vormen. Na de spin blijft alleen het bovenste blokje over, naast de schacht. Een ander blok maakt het afdak.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>De Super T-spin Double, of STSD, ga je in zoals een triple, maar de inkeping is twee rijen hoog. De eerste T speelt twee rijen weg en laat een nis achter voor de tweede.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Laat de eerste T rechtop zakken. Eén draai brengt hem onder het afdak, de volgende brengt hem omlaag.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Bouw een STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Een opening van drie kolommen breed kan een STSD worden. De J of de L vult de zijkant en bedekt de middelste kolom. De andere maakt het afdak, zoals bij een triple.</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>De rij waar de T binnenkomt, moet precies drie lege vakjes hebben.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Een fractal is een nis voor een T-spin double recht boven een andere. De onderste is bedekt, maar de eerste spin maakt hem vrij. Daarna doet hetzelfde afdak opnieuw dienst.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Bedek expres de hoek van de onderste nis om de bovenste af te maken.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Ga deze kruisvormige opening in zoals bij een triple en draai dan nog twee keer, zodat de T de andere kant op wijst. Hij speelt de bovenste en onderste rij van het kruis weg en laat een tweede nis achter.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Als de eerste T omhoog of omlaag wijst, ben je de tweede nis kwijt.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Eerst triple, dan double</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Heeft de rij onder een triple-nis zijn opening onder de inkeping, dan kun je het afdak twee keer gebruiken. Na de triple overdekt het een T-spin double. Dit heet een TD-aanval.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Bouw de ingang zo dat die ook de brede rij van een double is.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Een lange ketting</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Speel rijen alleen weg met quads en T-spins. Houd de schacht bij het midden en gebruik een donatie als er geen nis ontstaat.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Laat elk blok tellen</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Verstuur één rij per twee blokken. Met alleen quads lukt dat nauwelijks, dus plan voor elke T een T-spin.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Een T-spin double met de allereerste zak, op een vlakke stapel waarmee je alle kanten op kunt. Vraagt om een vroege I.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Twee zakken bouwen een T-spin double met een triple er vlak onder: een trage start en dan een harde klap.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Een doos die de tweede zak vult, zodat het veld na tien blokken meestal leeg is.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Een eerste zak die twee plannen openhoudt: een perfect clear als de tweede zak dat toelaat, en anders een T-spin double.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Een T-spin double in de eerste zak, boven een opening waar de tweede zak nog een spin van maakt. Past bij een vroege O.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>Een T-spin in de eerste zak start de back-to-back, zodat de triple in de tweede harder aankomt.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Een T-spin triple in de tweede zak en een perfect clear in de derde. Met elke eerste zak te bouwen.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>De oudere vorm van Mountainous Stacking, met de I plat op de bodem: een triple en dan een perfect clear.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Een T-spin triple en dan een perfect clear, met elke eerste zak. De I staat rechtop naast de O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Een T-spin triple en dan zeer waarschijnlijk een perfect clear. Vraagt om een vroege I.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Een T-spin single, een double en dan een perfect clear: een aanval met elk van de eerste drie zakken.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Een T-spin single en dan een double, die een schacht overlaten voor meer back-to-backs. Begint zoals Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Een T-spin triple en dan een perfect clear, met de T van de eerste zak in de muur ingebouwd.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Een T-spin double in de eerste zak en nog een in de tweede, voor zakken die niet bij TKI passen.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Zes blokken vormen een rechthoek, en in de vier kolommen ernaast maken de volgende vier een perfect clear.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>een ronde moet 1 tot %L1 spelers hebben</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>de spelers hebben velden van verschillende grootte, en dat kan Stackwell niet tonen</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>er staat geen spel van TETR.IO of Jstris in</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>er staan meer dan %L1 rondes in</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>de optie %1 moet een getal van %L2 tot %L3 zijn</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>er is gespeeld met de TETR.IO-optie %1 op %2, en dat kan Stackwell niet volgen</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>er staat niet in met welke opties en welk startgetal is gespeeld</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>het is een spel van Quick Play (zenith), dat Stackwell niet kan volgen</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>een van de gebeurtenissen heeft geen tijd</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>een van de spellen heeft geen einde, dus het bestand is onvolledig</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>de bestandsnaam is leeg</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dit is een map, geen bestand</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kan niet worden gelezen: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>het bestand is groter dan %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 kan hier alleen %2 zijn, niet %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 moet een geheel getal van %2 tot %3 zijn, niet %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 moet een van deze zijn: %2; niet %3</translation>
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
        <translation>%1 rechtsom, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 op de kop, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 linksom, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>%L1 breed, %L2 hoog.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Onderaan %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Daarboven %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>Op de omtrek.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Speelt %Ln rij weg.</numerusform>
            <numerusform>Speelt %Ln rijen weg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Maakt %Ln gat.</numerusform>
            <numerusform>Maakt %Ln gaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Past.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Het zou hier landen:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>De omtrek is hier:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>De put is leeg.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Hoogte %L1 in %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Deze vakjes zijn leeg:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>Reserve: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>De reserve is leeg.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Volgende: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln rij weggespeeld.</numerusform>
            <numerusform>%Ln rijen weggespeeld.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Perfect clear.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 tot en met %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>kolom %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>kolommen %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Rij %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Eerst reserve</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Weggaan zonder opslaan</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Put</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>er is geen map %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>er is geen uitvoerbaar programma %1</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Mini %1-spin</source>
        <translation>Mini-%1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Combo %L1</source>
        <translation>Combo %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Aanval %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Afgeweerd %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-back ×%L1</translation>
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
        <translation>Zeg iets</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Toetsenbord</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Alleen bij Oefenen. Deze mogen een toets delen met Opnieuw beginnen, Volledig scherm of Speluitleg.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pijltjes</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Linkshandig</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Eenhandig</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Voorinstelling:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Dode zone van stick:</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>De voorinstelling heeft je toetsen vervangen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, gamepadknop %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, toets %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 hoort bij de menu&apos;s. Druk op één losse toets.</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Druk op de gamepadknop voor ‘%1’.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Druk op de toets voor ‘%1’.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Toets verwijderen</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 is al de toets voor ‘%2’. Verplaatsen naar ‘%3’?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Toets verplaatsen</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Klik op een vak en druk op de toets. Toetsen gaan op positie, dus ze blijven op hun plek als je van indeling wisselt.</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Zonder toets: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Reserve &amp;toestaan</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Eigen spel</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms per rij</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Stijgt met het level</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Elk spel een nieuw</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Geef een naam om het in het Hoofdmenu te bewaren</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regels:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Vormen:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>Veld&amp;breedte:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>Veld&amp;hoogte:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Start&amp;level:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>V&amp;alsnelheid:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Doel in rijen:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>Blo&amp;kvolgorde:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>Start&amp;getal:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Naam:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spelen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Opslaan</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Het eigen spel ‘%1’ verwijderen? De topscores blijven bewaard.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Een spel met een gekozen startgetal komt niet in de topscores.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Het startgetal moet een geheel getal van hooguit 19 cijfers zijn.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Het veld is te smal voor deze vormen.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Deze blokvolgorde is alleen voor tetromino&apos;s.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Replays van Stackwell, TETR.IO en Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Replay openen</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Map met replays importeren</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>Vorm &amp;toevoegen</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>Vorm &amp;kopiëren</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>Vorm &amp;verwijderen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Kiezen…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Naam van de &amp;set:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Vormen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Naam:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>K&amp;leur:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>&amp;Frequentie:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Deze set is nog niet speelbaar: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Klik of sleep om te tekenen, of gebruik de pijltjes en de spatiebalk. Met rechtsklikken of Enter zet je het draaipunt: de stip waar de vorm bij klassieke regels om draait.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Elke keer de&amp;zelfde blokken</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Blok met te veel aanslagen te&amp;rugnemen</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Mijn training</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Zoals het nu is</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leeg</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Vier breed, voor combo&apos;s</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Veld:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Zoveel puinrijen blijven onder je stapel, elk met de opening ergens anders.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Zoveel van je eigen aanval komt bij je terug.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>&amp;Gatenkaas, in rijen:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>&amp;Puin op tijd, rijen per minuut:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Terugslag, in procent:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Geen</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Doel:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Hoeveel:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>Blok&amp;limiet:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Naam:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Opslaan bij Lessen</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>&amp;Kopiëren als tekst</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Gekopieerd. Wie de tekst in Stackwell plakt, kan de training spelen.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Na elke poging wordt het veld hersteld, en je successen worden geteld.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Zonder doel is dit Oefenen, met ongedaan maken en hints.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Alleen een training op het standaardveld kan worden opgeslagen.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Opgeslagen. Je vindt het onder Leren, Lessen.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Opslaan lukt niet: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Vanaf hier is geen weg naar het doel gevonden. Je kunt het best opnieuw beginnen.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Een blok is niet in zijn omtrek geland.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Volgende: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Meer lessen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Proberen</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Spel spelen</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Oplossing</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Opgeven</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Overslaan</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nieuwe zak</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Druk op %1 om dit blok met de reserve te wisselen.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 tot het eind</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Toetsen: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Kijk mee, en druk op een toets om het zelf te proberen.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>De oefening begint opnieuw.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Jouw beurt</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Voorbeeld</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>hij antwoordde niet op tijd</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>hij is gecrasht</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>hij stopte met afsluitcode %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>hij kan niet worden gestart: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>hij stuurde veel meer dan gevraagd</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>hij stuurde een regel die geen JSON-object is: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>hij weigert te spelen: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>hij stelde alleen ongeldige zetten voor</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Opener toevoegen</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Mijn opener</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Plak een fumen of de link ernaar. Elke pagina is één bouwwijze; een pagina waarvan de grijze vakjes overblijven van een eerdere pagina, is een vervolg.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ De opener kan niet worden toegevoegd: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Naam:</translation>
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
        <translation>die set vormen is er niet meer</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>In plaats daarvan wordt de standaardwaarde gebruikt.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>een instelling hier</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>‘%1’ is pas speelbaar als je het bewerkt.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Grafiek van het spel</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Stapelhoogte</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Weggespeeld</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Blokken/s, tot %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>Spelers&amp;naam:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Taal:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Tonen:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;Schaduw, waar het blok landt</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>T&amp;oetsen naast de put</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>Alle &amp;cijfers tijdens het spelen</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>&amp;Finessefouten:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>Bij Sprint en Oefenen</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Altijd</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nooit</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>&amp;Volgende blokken:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>&amp;Aftellen:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Voor geen enkel spel</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Voor spellen tegen de klok</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Voor elk spel</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Na een &amp;pauze</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>Spron&amp;getjes:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Hoe een draaiend blok langs obstakels glipt. SRS+ behandelt het lange blok aan beide kanten gelijk. Een wijziging geldt vanaf het volgende spel.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Zoals het systeem</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Dit spel kan niet worden opgeslagen. Als je nu weggaat, verlies je alles sinds de laatste keer opslaan.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Voorinstelling:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Herhaalvertraging (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Hoelang je links of rechts ingedrukt houdt voordat het blok gaat doorschuiven.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>Herhaal&amp;interval (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>De tijd voor elke stap van dat schuiven. Bij 0 gaat het blok meteen naar de wand.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Laten zakken:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Hoeveel keer sneller dan de zwaartekracht het blok zakt.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Schuif&amp;pauze (DCD):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Hoelang het doorschuiven wacht als er een nieuw blok verschijnt.</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Val&amp;beveiliging:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Zo lang wordt Laten vallen genegeerd nadat een blok vanzelf is vast komen te liggen.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>Meteen &amp;draaien als de toets na het aftellen is ingedrukt (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Meteen in &amp;reserve als de toets na het aftellen is ingedrukt (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Deze instellingen gelden niet voor Retro en Arcade.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Rustig</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standaard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Competitief</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigen</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Topscores</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Voorkeuren</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Druk op %1 om op gehoor te spelen.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Het idee</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punten</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Vul de rijen</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Schuif en draai de vallende blokken zodat ze hele rijen vullen. Een volle rij verdwijnt en levert punten op.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Blijf laag</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Je verliest als de stapel de top bereikt. Bedek liever geen lege vakjes: hun rijen kun je pas vullen als je ze hebt uitgegraven.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Laten vallen</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>De omtrek laat zien waar het blok landt. Laten vallen legt het daar meteen neer; laten zakken versnelt het alleen.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Met Reserve zet je een blok opzij voor later, één keer per blok.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Een geland blok kan nog een halve seconde schuiven en draaien, zelfs openingen in.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Je spel wordt voortdurend opgeslagen: stop wanneer je wilt en ga verder vanuit het Hoofdmenu.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>geen toets</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Je kunt de toetsen wijzigen onder Voorkeuren, Besturing.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Vier rijen tegelijk zijn twee keer zoveel waard als vier losse rijen, dus houd één kolom vrij voor het lange blok.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Draai de T in een opening waar hij niet in had kunnen vallen. Met twee rijen levert dat meer op dan een quad.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: een quad of T-spin die op een andere volgt, zonder gewoon wegspelen ertussen, levert de helft meer op.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo: elk volgend blok op rij dat iets wegspeelt, levert een bonus op.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Perfect clear: speel de put helemaal leeg voor een grote bonus.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Finesse is een blok plaatsen met zo min mogelijk aanslagen. Een fout kost geen punten, alleen tijd; de Finessetrainer toont de beste toetsen.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Elk spel wordt opgenomen. In de replay kun je het op elk moment overnemen en opnieuw proberen bij Oefenen, met ongedaan maken.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Door rijen weg te spelen stuur je puin: grijze rijen die de stapel van je tegenstander omhoogduwen. Wie het eerst de top bereikt, verliest de ronde.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verdediging</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Puin wacht eerst in de rode meter naast je put. Val je intussen aan, dan weer je het rij voor rij af. De rest komt omhoog als je een blok plaatst dat niets wegspeelt.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Meer rijen tegelijk sturen meer, en back-to-backs, combo&apos;s en perfect clears komen daar nog bij:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Bij het instellen van een wedstrijd kun je ook andere aanvalsregels kiezen:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Speel 150 rijen weg. Om de tien rijen vallen de blokken sneller en klim je hoger de put uit.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Zoals Marathon, maar het gaat door tot de stapel de top bereikt.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>De snelheid verandert nooit, en een volle put wordt gewoon geleegd. Stop wanneer je wilt.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Speel 20, 40 of 100 rijen weg. Alleen je tijd telt.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Scoor zoveel je kunt in twee minuten. Quads en T-spins leveren het meest op.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>De put begint met rijen puin, elk met één opening. Speel ze zo snel mogelijk allemaal weg.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Eenvoudige regels: er is geen reserve, en een geland blok kun je niet meer verschuiven.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>De regels van de 8-bitconsole: blokken komen willekeurig, er is geen reserve en je kunt ze alleen laten zakken.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>De regels van de arcadekast. Elk blok en elke rij is een level erbij, tot 999, en alleen door iets weg te spelen kom je voorbij elk honderdtal. Je score levert een graad op.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Kies de regels, de grootte van de put en de vormen, en bewaar het spel onder een naam.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Niets valt tot jij dat wilt. Maak zetten ongedaan, teken in het veld en vraag hints.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Twee putten naast elkaar. Door rijen weg te spelen stuur je puin naar je tegenstander.</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Inzichten</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>De gewoontes die je het meest kosten, met voorbeelden om te openen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Les</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisie</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Blokken/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 keer per 100 blokken</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Blok %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Replays lezen…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Speel een spel van minstens 20 blokken uit, of importeer er een, dan wordt het hier geanalyseerd.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Je spellen analyseren: %L1 van %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Uit %Ln spel.</numerusform>
            <numerusform>Uit %Ln spellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Wil je geïmporteerde wedstrijden meetellen, open er dan een en kies Dit ben ik aan jouw kant.</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Uitnodiging</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Uitnodiging kopiëren</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Tonen op lokaal netwerk</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Openen voor internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Stuur de uitnodiging naar je vrienden. Is een vriend niet bij je thuis, kies dan eerst Openen voor internet: dat vraagt je router om gasten door te laten.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Binnenlaten</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Weigeren</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 wil deelnemen. Staat er %2 op het andere scherm?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Deelnemen aan kamer</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Je naam</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Uitnodiging</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Plak een uitnodiging of typ een adres</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Kamers op je netwerk</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Deelnemen</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Zoeken… Een vriend op je netwerk kan een kamer openen met Duel, Hosten.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Hiervoor is geen uitnodiging nodig: de host laat je binnen.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Kolom %L1, rij %L2: leeg</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Kolom %L1, rij %L2: gevuld</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Druk…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Druk op een toets…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Schuiven</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Tekenen, wissen</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Lijn tekenen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kleur</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Draaien</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Terug, opnieuw</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Hint, oplossen</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Nieuwe zak</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Voorbeeld</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Zoals het systeem</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>&amp;Decors achter de put</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Hoog contrast</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>Blok&amp;stijl:</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>Blokjes van een blok &amp;verbinden</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>Blok&amp;kleuren:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standaard</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Voor protanopie (rood)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Voor deuteranopie (groen)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Voor tritanopie (blauw)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Een &amp;patroon voor elk blok</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Effecten:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Minder beweging</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Zet alle effecten uit die bewegen of flitsen.</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Tegel</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juweel</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Snoep</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Gamepad: A kiest, B gaat terug, LB en RB wisselen van onderdeel</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Dat is een link naar een replay, en Stackwell downloadt niets. Sla de replay op vanaf de site en open het bestand hier.</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>De tekst kan niet worden geopend: %1.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Op gehoor spelen staat uit.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Op gehoor spelen staat aan. Begin met de eerste les, Zen of Oefenen.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Cijfers</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Deze rondes samen</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewonnen</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Botprogramma</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Twee spelers</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondes voor winst</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Met vrienden, thuis of via internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Hosten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Deelnemen</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Wordt sterker als je een ronde wint en zwakker als je verliest. Doet het rustiger aan als je in het nauw zit.</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Alleen een wedstrijd tegen één bot op zijn eigen snelheid telt mee.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Snelheid</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Volgens level</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 blokken/s</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Blokken/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Aanval/min</translation>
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
        <source>%1, now at %L2</source>
        <translation>%1, nu op %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Kies een bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Elk programma dat het botprotocol TBP spreekt. Het draait met jouw rechten, dus kies er alleen een dat je vertrouwt.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Opdracht</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Draait in map</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Waar Stackwell draait</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Bladeren…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Milliseconden per blok</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>De toetsen en het toetsgedrag van elke speler wijzig je in Voorkeuren.</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Kies een tegenstander</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regels: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Aangepast</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Doelwit: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>In de kamer</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Bot erbij</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Stuurt</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Een handicap: hoeveel van de aanval van de gekozen speler aankomt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Host</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Stuurt %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Afwezig</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Speelt</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Kijkt toe</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Volgende wedstrijd</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Klaar</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Niet klaar</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>%1 uit de kamer verwijderen?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Beste moment: %1, goed voor een aanval van %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Beste moment: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Poging</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Welke variant de put toont (spatie)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Terug in de variant (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Verder in de variant (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← is een tik, ⇤ doorschuiven tot de wand en ↻ een draai.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Er is geen blok geplaatst, dus er valt niets te analyseren.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Jouw zet</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Plaats een blok met je gewone toetsen, dan beoordeelt de engine het.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Jouw poging: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Blok %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Blok %L1: de variant van de engine</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>De gespeelde zet: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Gemiste kans</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Blok %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Ingedrukt: %1     Nodig: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Fout %L1 van %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Je hebt er %L1 van de %L2 gevonden.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Dat is de beste zet.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Dat is een goede zet.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>De omtrek toont de zet van de engine.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Er is een betere zet. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>De omtrek toont de zet die je speelde. Zoek een betere en speel die.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Met een andere plek had je het langer volgehouden</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Een degelijke zet, al kiest de engine een andere</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Even goed als de zet van de engine</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 van %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Eerst reserve</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>De stapel kwam tot bovenaan. De put is weer leeg.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Geland.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>Replay openen…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Je nieuwste resultaten kunnen niet worden opgeslagen. Als je nu afsluit, gaan ze misschien verloren.</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell kan niet opslaan. Je kunt doorspelen, maar wat nieuw is, is weg als je afsluit.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(en nog %n probleem)</numerusform>
            <numerusform>(en nog %n problemen)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Alles wat leesbaar was, is bewaard. Het oorspronkelijke bestand staat er nu naast, als %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Openers</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Wat past bij een zak? Typ: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Voortzettingen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Toevoegen…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Maak je eigen opener van een fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Welke van je openers past bij deze zak?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainen</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Zakken</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Opener</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebouwd</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Met deze zak</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Eerste zak, ook gespiegeld</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Met de reserve is hij met %L1% van de eerste zakken te bouwen.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Geen past bij deze zak</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>‘%1’ verwijderen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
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
        <translation>Doel</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Vormen</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Opnieuw beginnen</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Spel beëindigen</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Opslaan en stoppen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hoofdmenu</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Volgende</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Wachtrij en reserve</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leeg</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Het huidige blok komt eerst. Na het laatste is de volgorde weer willekeurig.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ De blokken van dit spel zijn: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Wachtrij:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Reserve:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln blok</numerusform>
            <numerusform>%Ln blokken</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Oefenstellingen</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Doorgaan</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Weggooien…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>De nieuwste staat bovenaan. Een stelling blijft hier tot je die weggooit.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Er zijn geen eerdere stellingen. Elke stelling die je bij Oefenen verlaat, komt hier te staan.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Deze stelling weggooien?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Weggooien</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>deze fumen heeft geen pagina&apos;s</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>Training…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Kwast</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Sleep over de put om te tekenen of te wissen. Klik hier voor de volgende kleur.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Legen</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Wachtrij…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Plakken</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Open een veld van het klembord. Het moet een fumen zijn, de code waarmee spelers velden delen.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige pagina</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Volgende pagina</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Vallen: aan</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Vallen: uit</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Pagina %L1 van %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Te veel aanslagen (al %L1). Probeer: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Eerst reserve</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Zoeken…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Een perfect clear met %Ln blok. Druk opnieuw voor elke stap.</numerusform>
            <numerusform>Een perfect clear met %Ln blokken. Druk opnieuw voor elke stap.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Geen perfect clear gevonden binnen zes rijen</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Dit vereist moderne regels, tetromino&apos;s en het gewone veld</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Voorkeuren</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Besturing</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Toetsgedrag</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Uiterlijk</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Geluid</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Twee spelers</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Alles op de pagina ‘%1’ herstellen?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Herstellen</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Resultaten door de tijd</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Beste tot nu toe</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Kwaliteit van de stapel</translation>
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
        <translation>Speler</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Wiens kant je doorloopt, analyseert en overneemt (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Vorige en volgende ronde (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Dit ben ik</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Dit ben ik</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Geïmporteerde wedstrijden openen dan aan de kant van deze speler.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Klopt met de totalen in het bestand</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>Niet geverifieerd</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronde</numerusform>
            <numerusform>%Ln rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duur</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Niet voltooid</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Gelijk</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Toegekeken</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln speler</numerusform>
            <numerusform>%Ln spelers</numerusform>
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
        <translation>Bestand openen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Map importeren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporteren…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Bekijken</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Hier gespeeld</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Geïmporteerd</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Replays lezen…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Open, sleep of plak replays van TETR.IO en Jstris om ze te bestuderen. Ze blijven hier tot je ze verwijdert.</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Nog geen replays. Elk spel dat je uitspeelt, komt hier te staan.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Hier bewaard: je laatste %L1 spellen, die in de topscores en die met een ster.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Ster weghalen</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Ster geven</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Replay exporteren</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>‘%1’ uit je imports verwijderen? Het oorspronkelijke bestand blijft bestaan.</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Deze replay van ‘%1’ verwijderen? Een topscore blijft in de lijst staan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Vorig blok (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Volgend blok (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Snelheid (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Tijdlijn</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Weggespeelde rijen staan boven de lijn, finessefouten eronder.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Overnemen</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Vanaf deze stelling verder spelen bij Oefenen (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Niet geverifieerd</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pauze (spatie)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Afspelen (spatie)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Blok %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Bekijken</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Topscores</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hoofdmenu</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>De tijd is om!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Gehaald!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nieuw record!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Spel beëindigd</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Plaats %L1. Je record is %2.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Je eerste resultaat. Kun je het verbeteren?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Nieuw persoonlijk record! Het was %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Niet bij de beste %L1. Je record is %2.</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Alleen een voltooid spel komt in de topscores.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Oefenen komt niet in de topscores.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Er is geen blok geplaatst, dus dit spel telt niet.</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Een spel met andere aanvalsregels komt niet in de topscores.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Een spel met een gekozen startgetal, wachtrij of veld komt niet in de topscores.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analyseren… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Alle zetten</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Belangrijke zetten</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Minder tonen</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles tonen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Overnemen</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Vanaf deze stelling verder spelen bij Oefenen</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Zet proberen</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Speel hier een zet en laat die beoordelen (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Leren van fouten</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Zoek voor elke fout een betere zet (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Antwoord tonen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Overslaan</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Je hebt er %L1 van de %L2 gevonden.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Om aan te werken: %1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Les</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Precisie %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Geen fouten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln fout</numerusform>
            <numerusform>%Ln fouten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln gemiste kans</numerusform>
            <numerusform>%Ln gemiste kansen</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Finesse %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Afronden</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Volgende</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Als je weggaat, sluit de kamer voor iedereen.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Als je de kamer verlaat, lig je uit de wedstrijd.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>De kamer verlaten?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>De kamer kan niet worden geopend: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Kamer sluiten</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Kamer verlaten</translation>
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
        <translation>Menu</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 wil deelnemen. Je kunt in de kamer antwoorden.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Vertrokken</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Opnieuw verbinden…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Afwezig</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Terug naar de ronde</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Kamer en chat</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Ronde opgeven</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>De ronde gaat door</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Een spel in een kamer kun je niet pauzeren.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Bekijken</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Kamer</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Je hebt gewonnen!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 wint!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>De wedstrijd is afgebroken</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Je hebt de ronde gewonnen</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 wint de ronde</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>De ronde telt niet</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>De ronde eindigt gelijk</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>De spellen liepen uit de pas: dezelfde toetsen gaven op twee computers verschillende putten.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Een ronde eindigt na een uur.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Het telt voor niemand als verlies, en de replays blijven bewaard.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Nog niet klaar: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Voor een wedstrijd zijn minstens twee spelers nodig.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hoofdmenu</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Klaar</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Volgende wedstrijd meedoen</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Stuurt %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Als de host weg is, heeft niemand verloren. Als je eigen verbinding is uitgevallen, zijn de anderen zonder jou doorgegaan. De replays blijven bewaard.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>De host heeft de regels gewijzigd. Je ziet ze in de kamer.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Putten bekijken</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>De kamer heeft een nieuwe uitnodiging. De oude werkt niet meer.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>De uitnodiging is gekopieerd. Plak hem in een chat.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Wacht tot de host je binnenlaat. Geef deze code door; de host ziet hem ook op het scherm.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Kamer</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hoofdmenu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Eerste tot %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondes voor winst</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlaten</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Alleen kijken</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Meespelen</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Naar de wedstrijd</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Klaar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>De verbinding is weggevallen. Opnieuw verbinden…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Er is een wedstrijd bezig.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Alle plaatsen zijn bezet. Je kijkt toe tot er een vrijkomt.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Voor een wedstrijd zijn minstens twee spelers nodig.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>De wedstrijd begint als elke speler klaar is.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Volgende wedstrijd: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>De regels zijn gewijzigd: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Spelers en chat</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Alleen de host kan de regels wijzigen.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Deze wedstrijd is zonder jou begonnen. Je kunt kijken en aan de volgende meedoen.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Plaats</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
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
        <translation>Topscores</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Vooruitgang in</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Alles wissen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporteren…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Bekijken</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Nog geen topscores.
Speel een spel uit, dan is dat de eerste.</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Nog geen topscores voor dit spel.
Speel het een keer uit, of kies hierboven een ander.</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>In alle modi:  spellen %1  ·  rijen %2  ·  blokken %3  ·  tijd %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>De replay van dit spel is er niet meer.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Het resultaat %1 van %2 verwijderen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Alle resultaten van ‘%1’ wissen?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Alles wissen</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Topscores exporteren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-bestanden (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Spelen met een gamepad</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Tekenraster</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Vormeditor</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Proberen</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Set vormen</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Nog niet opgeslagen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nieuw</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Mijn vormen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliceren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importeren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopie)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Deze set heeft wijzigingen die niet zijn opgeslagen.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>De set ‘%1’ verwijderen? Opgeslagen spellen en topscores met deze set blijven bewaard.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Vormen importeren</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Sets vormen (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Vormen exporteren</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Proberen</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Jij</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Muziek tijdens het spel</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>Al het geluid &amp;dempen</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>&amp;Effectvolume:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Muziek&amp;volume:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Op &amp;gehoor spelen</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Een schermlezer noemt elke zet, geluiden komen uit de kolom van het blok, en in Zen wachten de blokken op je.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln ster</numerusform>
            <numerusform>%Ln sterren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Finessetrainer</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hoofdmenu</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tikken</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Ingedrukt houden tot de wand</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Ingedrukt houden tot het landt</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Goed: %L1 van %L2  ·  Op rij: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Vul de omtrek</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Precies goed</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Niet in de omtrek</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Aanslagen: %L1, nodig: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Probeer het nog eens, zo:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Gebruik zo min mogelijk aanslagen. Een toets ingedrukt houden tot het blok de wand raakt, telt als één.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Elke stip is een spel. De lijn en het getal zijn het gemiddelde van de laatste %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Proefspel</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Klik hier om het te proberen</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>De vier standen</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Herhaalvertraging (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Herhaalinterval (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Zakfactor</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Deze gelden alleen als twee mensen een Duel spelen. Met Delete verwijder je een toets.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 is al de toets voor ‘%2’. Verplaatsen naar ‘%3’?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Toets verplaatsen</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>Aanval</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Rommeligheid</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Hoe vaak het gat verspringt van de ene rij van een aanval naar de volgende.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nooit</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Elke %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Versnellen</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Blokken vallen steeds sneller, zodat elke ronde een keer eindigt.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Links stuurt</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Hoeveel van de aanval van de linkerput aankomt. Tegen een bot is dat de jouwe.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Rechts stuurt</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Hetzelfde voor de rechterput. Verlaag dit om je tegenstander te verzwakken.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Je laatste wedstrijd is opgeslagen. Je kunt verdergaan vanuit het Hoofdmenu.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Eerste tot %L1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Opnieuw beginnen</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Opslaan en stoppen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hoofdmenu</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Bekijken</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>De ronde eindigt gelijk</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 wint!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 wint de ronde</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Je hebt gewonnen!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Je hebt de ronde gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Je hebt verloren</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Je hebt de ronde verloren</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>De bot ligt eruit, want %1.</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 valt uit</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>De bot kan niet spelen</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Controleer de opdracht onder Duel, Botprogramma.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Enter slaat de rest over</translation>
    </message>
</context>
</TS>
