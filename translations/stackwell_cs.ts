<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>O hře Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Hra s padajícími dílky.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Svobodný software pod licencí MIT. Překlady vytvořil jazykový model.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Toto je záznam, ne hra, ve které lze pokračovat.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>soubor je neúplný</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>soubor je poškozený nebo pozměněný</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 není políčko; pro prázdné použijte . nebo _ a pro plné písmeno nebo #</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>tato řada má %n políčko, ale šířka pole je %1</numerusform>
            <numerusform>tato řada má %n políčka, ale šířka pole je %1</numerusform>
            <numerusform>tato řada má %n políček, ale šířka pole je %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>příliš mnoho řad: toto pole pojme jen %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>toto není objekt JSON o velikosti nejvýše 1 MiB</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>nelze zapisovat na standardní výstup</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Program druhého bota i s argumenty.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Kolik her odehrát.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Semínko první hry; každá další použije následující.</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Složka, ve které druhý bot běží.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Jak dlouho druhý bot přemýšlí, pokud ne stejně jako vestavěný.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>druhý bot nemůže hrát: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>hra %1: druhý bot kontumačně prohrává: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>pole musí mít 40 řad po 10 políčkách</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>dílek %1 neexistuje</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>tento tah zde nelze zahrát</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>vrstva nemá nastavení %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>tento styl je pro novější verzi hry Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>oddíly stylu jsou jeho vrstvy, od [1] do [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Režim: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Tvary: %1, nebo soubor.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Viditelné pole, od 4x8 do 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Počáteční úroveň: 1 až 20; Retro 0 až 19; Arkáda 0 až 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Pevně určí pořadí dílků.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Řady pro Sprint a Vlastní hru; řady odpadu pro Kopání.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Vlastní hra: pravidla: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Vlastní hra: generátor dílků: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Vlastní hra: hrát bez rezervy.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Vlastní hra: pevná doba pádu o jednu řadu.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Odskoky podle moderních pravidel: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>První dílky, například TIO nebo I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Soubor s nákresem počátečního pole.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Pravidla útoku: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Souboj: jak často se díra v jednom útoku přesune, od 0 do 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Souboj: dílky zrychlí pokaždé, když uplyne tato doba.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Souboj: jaká část útoku každé strany dorazí, například 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Trénink: dílek, který je na začátku v rezervě.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Trénink: odpad, který čeká na začátku.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Trénink: udržuje pod hromadou tolik odpadu.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Trénink: odpad, který přijde každou minutu.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Trénink: jaká část vašeho útoku se vrátí.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Prodleva před opakováním pohybu vlevo a vpravo.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Doba mezi opakováními; 0 znamená rovnou ke stěně.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Jak dlouho opakování čeká u každého nového dílku.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Zrychlený pád jako násobek gravitace, nebo instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zobrazí tuto nápovědu.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zobrazí verzi.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Zkuste --help.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nová hra</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Začít zn&amp;ovu</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Ukončit hru</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Založit &amp;místnost</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>Připo&amp;jit se do místnosti…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Domů</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Rekordy</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>&amp;Záznamy</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Po&amp;střehy</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>O&amp;tevřít záznam…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>&amp;Importovat složku…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Konec</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zpět</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Z&amp;novu</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Kopírovat pozici jako fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Kopírovat &amp;tahy jako fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Kopírovat pole jako &amp;obrázek</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;Vložit fumen, záznam nebo pozvánku</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>&amp;Předchozí stránka</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>D&amp;alší stránka</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Dřívější poz&amp;ice…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;Gravitace</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>&amp;Fronta a rezerva…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>K&amp;reslit klávesami</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>Vy&amp;mazat pole</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Na&amp;bídnout radu</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>Na&amp;jít úplné vyčištění</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>Nový &amp;sáček</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>&amp;Dril…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Vracet ch&amp;yby techniky</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Celá obrazovka</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Zobrazit &amp;klávesy</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Zobrazit &amp;všechny statistiky</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ztlumit</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Předvolby…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Editor tvarů…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak hrát</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;O hře Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>O &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Hra</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Úpr&amp;avy</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobrazení</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Nastavení</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Nápo&amp;věda</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Doleva</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Doprava</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Zrychlený pád</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Shození</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Otočit doprava</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Otočit doleva</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Otočit o 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Rezerva</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Změnit volbu cíle</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Celá obrazovka</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak hrát</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Znovu</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Najít úplné vyčištění</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Nový sáček nebo další cvičení</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Hra podle &amp;sluchu</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Ohlásit dílek</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Ohlásit místo dopadu</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Ohlásit výšky</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Ohlásit mezery</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Ohlásit frontu a rezervu</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>neočekávaný argument %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>je třeba zadat --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>tento příkaz má jeden argument. Zkuste --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Jak dlouho bot přemýšlí nad každým dílkem.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Také uloží hru jako záznam.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: varování: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Co stisknout, například &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>vstup je větší než 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Vypíše stránky fumenu nebo odkazu jako JSON; - čte ze standardního vstupu.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Načte takový JSON ze standardního vstupu a vypíše fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>zadejte decode a text, nebo encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Vypíše JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Vypíše CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>zadejte --json, nebo --csv, ne obojí</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Zatím žádné rekordy.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Přehraje stisky kláves a vypíše stav hry jako JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Zkontroluje záznam a vypíše jeho konečný stav jako JSON.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Načte záznam z TETR.IO nebo Jstris a vypíše součty každé šachty jako JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Převede fumen na JSON nebo naopak.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Vypíše tabulky rekordů.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Spočítá, kolika způsoby lze položit frontu dílků.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Hledá úplná vyčištění.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Nechá hrát bota a vypíše stav hry jako JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Vypíše rozbor záznamu enginem jako JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Vypíše cvičení z lekcí i s řešeními jako JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Vytvoří úlohy a vypíše je i s řešeními jako JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Vypíše zahájení a jak často je lze postavit jako JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Běží jako bot, který komunikuje protokolem botů přes standardní vstup a výstup.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Postaví bota proti jinému, který tento protokol ovládá.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Založí místnost pro hru po síti a vypíše pozvánku jako JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Nechá bota hrát zápas v místnosti, nebo zápas sleduje, a vypíše výsledek jako JSON.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Engine hry Stackwell bez okna. Každý příkaz má vlastní --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>zadejte příkaz: %1. Zkuste --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>neznámý příkaz %1; použijte jeden z těchto: %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 přichází.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>Hráč %1 byl odebrán z místnosti.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 ztrácí spojení.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>Hráč %1 byl odpojen: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 odchází.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Hostitel zavřel místnost.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Místnost je plná.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Hostitel vás odebral z místnosti.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Hostitel vás nevpustil.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Byli jste odpojeni: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>Hostitel má novější verzi hry Stackwell. Aktualizujte tu svou, abyste mohli hrát spolu.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>Hostitel má starší verzi hry Stackwell a musí ji aktualizovat, aby s vámi mohl hrát.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Spojení s hostitelem je ztraceno.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Tato místnost není v seznamu, vstoupit lze jen s pozvánkou. Požádejte o ni hostitele.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Tato pozvánka už neplatí. Požádejte hostitele o novou.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Na adrese %1 není otevřená žádná místnost. Zeptejte se hostitele, zda je ještě otevřená, a požádejte o nejnovější pozvánku.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Počítač s názvem %1 nebyl nalezen. Zkontrolujte název a své připojení.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Hostitel neodpovídá na adrese %1, která funguje jen v jeho vlastní síti. Pokud v té síti jste, musí firewall hostitele povolit Stackwell. Pokud jste jinde, požádejte hostitele, ať zvolí „Otevřít do internetu“ a pošle novou pozvánku.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Hostitel neodpovídá na adrese %1. Zkontrolujte své připojení. Pokud funguje, blokuje router nebo firewall hostitele port TCP %2: hostitel může zvolit „Otevřít do internetu“ nebo tento port přesměrovat. Můžete také zkusit založit místnost sami.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Přesměrujte v routeru port TCP %1, nebo ať místnost založí kamarád.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Dotaz na router…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Router hosty propouští. Pošlete jim tuto novou pozvánku.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Tato kopie hry Stackwell byla sestavena bez UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Žádný router neodpověděl. Možná má vypnuté UPnP.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Router odmítl.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Váš poskytovatel sdílí jednu adresu mezi mnoha zákazníky, takže se hosté k vašemu routeru nedostanou. Ať místnost založí kamarád, nebo použijte VPN či server.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>zpráva byla příliš velká</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>zpráva nedávala smysl</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>bylo odesláno příliš mnoho zpráv</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>hodiny hry běžely příliš rychle</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>hodiny hry se opozdily</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>hra ignorovala útoky</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>hra nestačila místnosti</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>hra dvakrát ztratila synchronizaci</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Toto nelze zkopírovat: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Zkopírováno jako fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Zatím nebyl položen žádný dílek</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Zkopírováno jako obrázek</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Vyřešeno.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Můžete se k ní vracet celý den.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Vyřešeno %Ln den v řadě. Zítra bude nová.</numerusform>
            <numerusform>Vyřešeno %Ln dny v řadě. Zítra bude nová.</numerusform>
            <numerusform>Vyřešeno %Ln dní v řadě. Zítra bude nová.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Úloha dne</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Vyřešeno.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Vyřešeno: %L1 z %L2 (%L3 %)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Dril</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Zbývá %Ln minuta</numerusform>
            <numerusform>Zbývají %Ln minuty</numerusform>
            <numerusform>Zbývá %Ln minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Deset minut uplynulo a vyřešili jste %Ln cvičení.</numerusform>
            <numerusform>Deset minut uplynulo a vyřešili jste %Ln cvičení.</numerusform>
            <numerusform>Deset minut uplynulo a vyřešili jste %Ln cvičení.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Deset minut</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Soubor s nákresem pole.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>nejvyšší počet řad hromady je zde %1</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Dílky, například IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Kolik dílků zahrát.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Hraje jako počítač dané úrovně, od 1 do 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>řádek %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, řádek %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>stránka</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Skóre</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Čas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Řady</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Hodnost</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Dílky</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Dílky/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Dílky položené za sekundu.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Stisky/dílek</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Stisky kláves na dílek, včetně pádů a rezervy.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Odložení</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Kolikrát byl dílek odložen do rezervy.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Chyby techniky</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Dílky položené se zbytečnými stisky navíc.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Zaváhání</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Dílky, které trvaly přes dvojnásobek vašeho průměru.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Jedničky</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Smazání jedné řady.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dvojky</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Smazání dvou řad naráz.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Trojky</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Smazání tří řad naráz.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Čtyřky</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Smazání čtyř řad naráz.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spiny</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Smazání otočením T do těsné mezery.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Čtyřky a T-spiny jdoucí po sobě, bez snazšího smazání mezi nimi.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Nejlepší kombo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Nejdelší sled dílků, z nichž každý smazal řadu, bez prvního.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Úplná vyčištění</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Smazání, po kterých zůstala šachta prázdná.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Podíl čtyřek</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Podíl řad smazaných po čtyřech.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Spáleno</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Řady, které nebyly smazány po čtyřech.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sucho</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Dílky položené od posledního dlouhého.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Nejdelší sucho</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Nejvíce dílků za sebou bez dlouhého.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Řady odpadu získané mazáním, ať odeslané, nebo použité k odražení.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Útok/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Řady útoku za minutu.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Útok/dílek</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Řady útoku na dílek.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Skóre VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Útok plus smazané řady odpadu za každých 100 sekund.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Odesláno</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Řady útoku, které zbyly po odražení, před započtením hendikepu.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Odraženo</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Řady čekajícího odpadu zastavené útokem.</translation>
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
        <source>Time left</source>
        <translation>Zbývá času</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Zbývá dílků</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Zbývá řad</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Zbývá řad</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Mezičas</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Úsek</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Smazáno</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Všechny soubory (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Záznamy Stackwell (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>dílek se usadí mimo pole</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>stránka %1 fumenu: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>fumen má nejvýše %1 stránek</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>text končí uprostřed ní</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>políčko nemá platnou barvu</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>dílek leží mimo pole</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>komentář je pro fumen příliš dlouhý</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen má nejvýše 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>toto není fumen: ten začíná v115@ nebo v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 nemůže být součástí fumenu</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen pojme jen pole o šířce 10 s hromadou o výšce nejvýše 23</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen pojme jen tahy s tetrominy</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>řada je deset z písmen %1, ne %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>stránka je objekt, jehož field je seznam nejvýše %1 řad</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>toto není JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>stránky musí být pole JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>stránka %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>žádnou stránku tohoto fumenu nelze postavit z nejvýše %1 celých dílků</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>obrys musí být v poli nakreslen malými písmeny</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>cíl nemá podmínku %1; použijte %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>cíl musí něco požadovat, například lines 2 nebo tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 není políčko; a1 je vlevo dole a j1 vpravo dole</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Udělejte ještě %Ln T-spin</numerusform>
            <numerusform>Udělejte ještě %Ln T-spiny</numerusform>
            <numerusform>Udělejte ještě %Ln T-spinů</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>Nenechte žádnou díru</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Nechte nejvýše %Ln díru</numerusform>
            <numerusform>Nechte nejvýše %Ln díry</numerusform>
            <numerusform>Nechte nejvýše %Ln děr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Skončete s výškou nejvýše %Ln řada</numerusform>
            <numerusform>Skončete s výškou nejvýše %Ln řady</numerusform>
            <numerusform>Skončete s výškou nejvýše %Ln řad</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Nezakryjte žádné prázdné políčko</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Nenechte odpad vystoupat</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Použijte co nejméně stisků</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Plýtvejte stisky nejvýše u %Ln dílku</numerusform>
            <numerusform>Plýtvejte stisky nejvýše u %Ln dílků</numerusform>
            <numerusform>Plýtvejte stisky nejvýše u %Ln dílků</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Odpad</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Dílky</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Řady</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Čtyřky</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>Jednoduché T-spiny</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>Dvojité T-spiny</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>Trojité T-spiny</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spiny</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spiny</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Úplná vyčištění</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Série</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Položte %Ln dílek</numerusform>
            <numerusform>Položte %Ln dílky</numerusform>
            <numerusform>Položte %Ln dílků</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Smažte %Ln řadu</numerusform>
            <numerusform>Smažte %Ln řady</numerusform>
            <numerusform>Smažte %Ln řad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Smažte %Ln řadu odpadu</numerusform>
            <numerusform>Smažte %Ln řady odpadu</numerusform>
            <numerusform>Smažte %Ln řad odpadu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Zaútočte %Ln řadou</numerusform>
            <numerusform>Zaútočte %Ln řadami</numerusform>
            <numerusform>Zaútočte %Ln řadami</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Udělejte %Ln čtyřku</numerusform>
            <numerusform>Udělejte %Ln čtyřky</numerusform>
            <numerusform>Udělejte %Ln čtyřek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Udělejte %Ln jednoduchý T-spin</numerusform>
            <numerusform>Udělejte %Ln jednoduché T-spiny</numerusform>
            <numerusform>Udělejte %Ln jednoduchých T-spinů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Udělejte %Ln dvojitý T-spin</numerusform>
            <numerusform>Udělejte %Ln dvojité T-spiny</numerusform>
            <numerusform>Udělejte %Ln dvojitých T-spinů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Udělejte %Ln trojitý T-spin</numerusform>
            <numerusform>Udělejte %Ln trojité T-spiny</numerusform>
            <numerusform>Udělejte %Ln trojitých T-spinů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Udělejte %Ln T-spin</numerusform>
            <numerusform>Udělejte %Ln T-spiny</numerusform>
            <numerusform>Udělejte %Ln T-spinů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Smažte řady %Ln spinem</numerusform>
            <numerusform>Smažte řady %Ln spiny</numerusform>
            <numerusform>Smažte řady %Ln spiny</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Udělejte %Ln úplné vyčištění</numerusform>
            <numerusform>Udělejte %Ln úplná vyčištění</numerusform>
            <numerusform>Udělejte %Ln úplných vyčištění</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Udělejte kombo o %Ln smazání</numerusform>
            <numerusform>Udělejte kombo o %Ln smazáních</numerusform>
            <numerusform>Udělejte kombo o %Ln smazáních</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Udělejte %Ln čtyřku nebo T-spin bez jiného smazání</numerusform>
            <numerusform>Udělejte %Ln čtyřky nebo T-spiny bez jiného smazání mezi nimi</numerusform>
            <numerusform>Udělejte %Ln čtyřek nebo T-spinů bez jiného smazání mezi nimi</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Tam tento dílek nepatří.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Tím se zakrylo prázdné políčko.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Stálo to %Ln stisk, a stačí méně.</numerusform>
            <numerusform>Stálo to %Ln stisky, a stačí méně.</numerusform>
            <numerusform>Stálo to %Ln stisků, a stačí méně.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Nic se nesmazalo, takže odpad vystoupal.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Čas vypršel.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Hromada dosáhla vrcholu.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Tento dílek nic nesmazal, a tím kombo končí.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>T-spin to je, ale smazal %Ln řadu. Ostatní dílky musí zaplnit řady kolem kapsy.</numerusform>
            <numerusform>T-spin to je, ale smazal %Ln řady. Ostatní dílky musí zaplnit řady kolem kapsy.</numerusform>
            <numerusform>T-spin to je, ale smazal %Ln řad. Ostatní dílky musí zaplnit řady kolem kapsy.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>To byl jen mini. Oba rohy vedle špičky T musí být zaplněné.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>To nebyl T-spin. T se musí posledním pohybem otočit do kapsy se třemi zaplněnými rohy.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Smazala se %Ln řada, ale čtyřka potřebuje čtyři naráz.</numerusform>
            <numerusform>Smazaly se %Ln řady, ale čtyřka potřebuje čtyři naráz.</numerusform>
            <numerusform>Smazalo se %Ln řad, ale čtyřka potřebuje čtyři naráz.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Žádná řada nebyla zaplněna od stěny ke stěně.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Dílky došly a v poli zbývá %Ln řada.</numerusform>
            <numerusform>Dílky došly a v poli zbývají %Ln řady.</numerusform>
            <numerusform>Dílky došly a v poli zbývá %Ln řad.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Dílky došly. %1: %L2 z %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Dílky došly a zbývá %Ln díra.</numerusform>
            <numerusform>Dílky došly a zbývají %Ln díry.</numerusform>
            <numerusform>Dílky došly a zbývá %Ln děr.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Výuka</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Tvořit</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Uložené hry</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Vyberte si ze všech režimů</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lekce, úlohy a zahájení</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Vlastní pravidla a tvary</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Trenažér techniky</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Pokládejte dílky bez zbytečných stisků</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Cvičit</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Záznamy</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Sledujte své hry a objevte lepší tahy</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Postřehy</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Váš pokrok a zvyky, které vás stojí nejvíc</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak hrát</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Pravidla a režimy, s obrázky</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Nastavit…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Editor tvarů</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Nakreslete si vlastní dílky</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Upravit…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Nelze hrát, dokud ji neupravíte</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Dřívější pozice…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Zahodit…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Zahodit uloženou hru „%1“?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Zahodit</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>obsahuje mnohem více hodnot než jakýkoli záznam</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>je neúplný nebo poškozený (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>čtení bylo zrušeno</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>uvádí délku přes %L1 h</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>zapsala ho novější verze hry Stackwell, proto zůstává beze změny</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 není název oddílu v hranatých závorkách</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 nemá tvar klíč=hodnota</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>uvozovky nejsou uzavřeny</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 už má jinou hodnotu na řádku %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>To není pozvánka. Pozvánka začíná na stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Tato pozvánka je neúplná nebo pozměněná. Zkopírujte ji znovu celou.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 není pozvánka ani adresa.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>obsahuje pevný odpad z Jstris, který Stackwell nepodporuje</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>obsahuje předměty nebo zvláštní odpad z Jstris, které Stackwell nepodporuje</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>má více než %L1 tahů</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>jeho verze, semínko nebo tahy chybějí nebo jsou poškozené</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>je to záznam Jstris verze %1 a Stackwell je čte od verze 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>hrál se na mapě Jstris, která v souboru není</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>hrál se podle zvláštních pravidel Jstris (%1), která Stackwell nepodporuje</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>nejvyšší počet kláves pro akci je %1</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>klávesa %1 je přiřazena k %2 i k %3; zůstává u %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 není název klávesy; interpunkce se vypisuje slovem, například Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>při hře dvou hráčů má akce jednu klávesu, například LeftShift</translation>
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
        <translation>Levý %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>Pravý %1</translation>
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
        <translation>--keys: s %1 by hra přesáhla 100 hodin</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: neznámé slovo %1; použijte %2, případně s + nebo - vpředu, nebo čas, například 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Hra s padajícími dílky. S přepínačem nastavení hned spustí danou hru.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Ohlásí vadný soubor v okně; pro spuštění z plochy.</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Připojí se do místnosti z této pozvánky.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Záznam k přehrání, nebo více souborů či složka k importu.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>se záznamem nezadávejte přepínače nastavení</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>zadejte jednu pozvánku, bez hry nebo souboru</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Jste tu poprvé?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Naučte se ovládání za minutu</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>První lekce</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Další lekce</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Od prvního dílku po hru experta</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Najděte řešení úloh své úrovně</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Silné začátky hry a trenažér</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Dnešní chyby, zahájení a úlohy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln čeká</numerusform>
            <numerusform>%Ln čekají</numerusform>
            <numerusform>%Ln čeká</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Začít</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Otevřít balíček</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Balíčky Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Cvičení od vás nebo od jiných</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Hodnocené úlohy</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Všechna témata, podle vašeho hodnocení</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Pro všechny stejná</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Co nejvíc za tři minuty</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekord: %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Z her, které jste si rozebrali</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Hodnocené úlohy na toto téma</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekce</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Odebrat…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Odebrat „%1“?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Místo toho zkontroluje a vypíše tento balíček.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>pro %1 nebylo nalezeno řešení</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Kolik úloh vytvořit.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Téma: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Cílové hodnocení.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Vypíše jen ta, která lze z těchto dílků postavit.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Držte se obrysů</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Teď bez pomoci</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Teď zrcadlově a bez pomoci</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Dobře!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Vyřešeno. Bez rady dostanete více hvězd.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Vyřešeno. Třetí hvězda je za první pokus.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Vyřešeno na první pokus!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Víc nepotřebujete. Ve hře dílky padají samy, s každou úrovní o něco rychleji. Mažte řady, protože hra skončí, když hromada dosáhne vrcholu.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Máte tu %L1 z %L2 hvězd. Lekce dá tři, když ji vyřešíte na první pokus, bez obrysů a rad.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>První lekce</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>jeho komprimovaný text je neúplný nebo poškozený</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>po rozbalení je mnohem větší než jakýkoli záznam</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Najděte lepší tah</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Byl to %L1. dílek hry, kterou jste si rozebrali.</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>Rozbor o vašem tahu řekl: „%1“.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Správně, a teď už to umíte.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Správně. Vrátí se za %Ln den.</numerusform>
            <numerusform>Správně. Vrátí se za %Ln dny.</numerusform>
            <numerusform>Správně. Vrátí se za %Ln dní.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Rozeberte si hru a její nejjasnější chyby na vás počkají tady.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Na dnešek je to vše. Každá chyba se vrací po stále delší době, dokud ji nezvládnete.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Takhle jste to zahráli ve hře.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Tak zůstane díra. Existuje lepší tah.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Existuje lepší tah. Podívejte se i na rezervu a další dílky.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Vaše chyby</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>Smažte 150 řad v rostoucím tempu</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Bez konce</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Hrajte, dokud to půjde</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Beze spěchu a bez prohry</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Smažte řady co nejrychleji</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Získejte co nejvíc bodů za dvě minuty</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kopání</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Prokopejte se sutí</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasika</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Prostá hra bez rezervy</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Pravidla 8bitové konzole</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arkáda</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Získejte hodnost v šíleném tempu</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Vlastní hra</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Zvolte pravidla, pole a tvary</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trénink</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Vracejte tahy, kreslete a zkoušejte</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Souboj</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Hrajte proti počítači nebo kamarádovi</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Kopírovat tahy jako fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Od dílku:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;Po dílek:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Moderní</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Zamíchaný sáček</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Čistá náhoda</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Málo opakování</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Retro konzole</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Doleva ke stěně</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Doprava ke stěně</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Levý hráč</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Pravý hráč</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Počítač (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 dílku/s</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Hráč %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>%L1. místo</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Popořadě</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Odplata</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Nejvyšší hromada</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Nejsilnější</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Řetěz</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Vlna</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standard: kombo přidává k útoku řady a série přidá jednu.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Řetěz: kombo útok násobí a série přidává tím víc, čím déle trvá. Podobá se starší lize TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Vlna: kombo útok násobí, spin umí každý tvar a dlouhá série se po skončení odešle celá naráz. Podobá se současné lize TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Rozházený odpad</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Rostoucí rychlost</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Hendikep</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Neověřeno: šachta hráče %1 nesouhlasí se součty v souboru, takže nemusí ukazovat skutečně odehranou hru.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Nováček</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Začátečník</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatér</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Pokročilý</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Zkušený</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mistr</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Stroj</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Přizpůsobivý</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Úroveň %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms na řadu</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Bez rezervy</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Obvyklých sedm dílků po čtyřech čtverečcích</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Tři snadné dílky pro začátek</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Dílky z pěti čtverečků: mnohem těžší</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Malé i velké dílky dohromady</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Vaše sada s %Ln dílkem</numerusform>
            <numerusform>Vaše sada s %Ln dílky</numerusform>
            <numerusform>Vaše sada s %Ln dílky</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln řada</numerusform>
            <numerusform>%Ln řady</numerusform>
            <numerusform>%Ln řad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln řada</numerusform>
            <numerusform>%Ln řady</numerusform>
            <numerusform>%Ln řad</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Jednička</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dvojka</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Trojka</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Čtyřka</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Pětka</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Šestka</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetromina</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Pro začátek</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentomina</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Všechny tvary</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Další kolo začne za %L1 s, nebo až budou všichni připraveni.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s na řadu</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Chybí část hry Stackwell pro hru po síti: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Hra po síti potřebuje knihovnu OpenSSL, která nebyla nalezena.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>zahájení musí začínat svým id, například [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>diagram musí být deset políček široký a jeho písmena musí tvořit celé dílky</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Vaše zahájení: %1.</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Dokud nenacvičíte dvě zahájení, stačí kterékoli z knihovny.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Které zahájení se hodí k tomuto sáčku?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>K tomuto sáčku se hodí %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Postavte první sáček některého vhodného</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Žádné z těchto zahájení tam dílek nemá.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Pěkně postaveno!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Zahájení</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Držte se obrysů, které s úspěchy blednou</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Postavte je zpaměti</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Pěkně postaveno!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Toto zahájení tam dílek nemá. Tady jsou znovu stejné sáčky.</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Postaveno: %L1 z %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Zahájení</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Nenašly se sáčky, ze kterých lze toto zahájení postavit.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>pole smí mít nejvýše %1 řad</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>pole nemůže začínat s plnou řadou</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>malá písmena v poli musí tvořit celé dílky, nejvýše %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>není tu žádné cvičení; každé začíná názvem v hranatých závorkách, například [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>pole musí následovat za názvem svého cvičení, například [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>toto není klíč s = ani další řada pole</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>tento balíček potřebuje novější verzi hry Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>klíč %1 zde neexistuje; použijte %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 je zadáno dvakrát</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>balíček smí mít nejvýše %L1 cvičení</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 není písmeno dílku ani výběr dílků, jako *p4, [IJL]p2 nebo [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>dílek %1 neexistuje; použijte %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>fronta zde má nejvýše %1 dílků</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>vzor představuje nejvýše %1 front po %2 dílcích</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>vzor má nejvýše %1 částí mezi středníky</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Hráč</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Vyřešte jich co nejvíc. Chyba nebo přeskočení stojí deset sekund.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Vyřešeno.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Vyřešeno: %L1  ·  Rekord: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Nový rekord: vyřešili jste %Ln úlohu.</numerusform>
            <numerusform>Nový rekord: vyřešili jste %Ln úlohy.</numerusform>
            <numerusform>Nový rekord: vyřešili jste %Ln úloh.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Vyřešili jste %Ln úlohu.</numerusform>
            <numerusform>Vyřešili jste %Ln úlohy.</numerusform>
            <numerusform>Vyřešili jste %Ln úloh.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Úlohy na čas</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>Dvojitý T-spin</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Trojitý T-spin</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Čtyřka</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Úplné vyčištění</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kopání</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Otočte T do zakryté kapsy, aby smazalo dvě řady.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Otočte T do zakryté kapsy, aby smazalo tři řady.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Smažte dílkem I čtyři řady naráz.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Mažte řady, dokud nebude pole prázdné.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Smažte řadu každým dílkem, jedním po druhém.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Odkryjte mezery v šedých řadách a zaplňte je.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Najděte, kde bude T ležet, pak zaplňte jeho dvě řady a postavte mu střechu.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Najděte tři řady, které T dokončí. K odskoku potřebuje převis.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Zaplňte čtyři řady až na jeden sloupec a I si nechte nakonec.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Nejdřív zaplňte nejobtížnější mezeru. Smazání po cestě může změnit tvar toho, co zbývá.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Každý dílek musí smazat řadu a nechat místo, kde to zvládne i další.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Nechte další mezeru otevřenou, zatímco plníte tu nad ní.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>asi %1</translation>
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
        <translation>&amp;Zrušit</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Z&amp;avřít</translation>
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
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Obnovit výchozí</translation>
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
        <translation>Mezera</translation>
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
        <translation>Vyřešeno.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Vaše hodnocení: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>její nastavení není platné: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>toto není hra Stackwell, nebo je její začátek poškozený</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>tato hra je z novější verze hry Stackwell</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>kolo %1, šachta %2 nesouhlasí se součty v souboru, takže nemusí jít o skutečně odehranou hru</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Které kolo v souboru, od 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Která šachta v kole, od 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Uložená hra nebo záznam ze Stackwell, TETR.IO či Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Také tam uloží každé kolo jako záznam Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Záznam z TETR.IO nebo Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out potřebuje složku</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>více než %L1 jeho dílků padá bez stisku klávesy, a to je na přehrání příliš</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>jeho stisky nevedou k uvedenému výsledku, takže byl pozměněn</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Záznam nelze otevřít: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importuje se…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Záznam nelze uložit mezi importované: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Otevírá se záznam…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Importované hry: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Import byl zrušen.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Už tu byly: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Označené jako neověřené, protože se liší od součtů ve svých souborech: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Nenašly se tam žádné záznamy.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Soubory, které nešlo importovat: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Teorie</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Nejlepší tah</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Dobrý tah</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Nepřesnost</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Chyba</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Hrubá chyba</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Nenechává místo dalším dílkům</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Nabízelo se úplné vyčištění</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Nabízelo se úplné vyčištění na %Ln dílek</numerusform>
            <numerusform>Nabízelo se úplné vyčištění na %Ln dílky</numerusform>
            <numerusform>Nabízelo se úplné vyčištění na %Ln dílků</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Nabízel se dvojitý T-spin</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Nabízel se dvojitý T-spin na %Ln dílek</numerusform>
            <numerusform>Nabízel se dvojitý T-spin na %Ln dílky</numerusform>
            <numerusform>Nabízel se dvojitý T-spin na %Ln dílků</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Nabízel se trojitý T-spin</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Nabízel se trojitý T-spin na %Ln dílek</numerusform>
            <numerusform>Nabízel se trojitý T-spin na %Ln dílky</numerusform>
            <numerusform>Nabízel se trojitý T-spin na %Ln dílků</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Nabízela se čtyřka</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Nabízela se čtyřka na %Ln dílek</numerusform>
            <numerusform>Nabízela se čtyřka na %Ln dílky</numerusform>
            <numerusform>Nabízela se čtyřka na %Ln dílků</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Nechává díru</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Zasypává díru hlouběji</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Zakrývá díru v odpadu</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Zakrývá díru v odpadu: o %Ln dílek delší kopání</numerusform>
            <numerusform>Zakrývá díru v odpadu: o %Ln dílky delší kopání</numerusform>
            <numerusform>Zakrývá díru v odpadu: o %Ln dílků delší kopání</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Blokuje šachtu</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Vynechává smazání %Ln řady při vysoké hromadě</numerusform>
            <numerusform>Vynechává smazání %Ln řad při vysoké hromadě</numerusform>
            <numerusform>Vynechává smazání %Ln řad při vysoké hromadě</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Vynechává smazání %Ln řady, které odkryje díru</numerusform>
            <numerusform>Vynechává smazání %Ln řad, které odkryje díru</numerusform>
            <numerusform>Vynechává smazání %Ln řad, které odkryje díru</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Vpouští %Ln řadu odpadu, kterou by smazání zadrželo</numerusform>
            <numerusform>Vpouští %Ln řady odpadu, které by smazání zadrželo</numerusform>
            <numerusform>Vpouští %Ln řad odpadu, které by smazání zadrželo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Pálí %Ln řadu, která mohla jít do čtyřky</numerusform>
            <numerusform>Pálí %Ln řady, které mohly jít do čtyřky</numerusform>
            <numerusform>Pálí %Ln řad, které mohly jít do čtyřky</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Staví příliš vysoko</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Vytváří další šachtu, kterou zaplní jen I</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Nenechává místo pro přicházející %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Zaváhání na %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Úplné vyčištění</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>Jednoduchý T-spin</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>Dvojitý T-spin</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Trojitý T-spin</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Čtyřka</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Jednička</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dvojka</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Trojka</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Nechávání děr</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Zasypávání děr</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Plýtvání šachtou</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Promarněné T-spiny</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Pozdní mazání</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Nešikovný povrch</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Váhání</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Stisky navíc</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Než dílek shodíte, ověřte, že pod ním nezůstane prázdné políčko.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Stavte vedle díry, ne nad ní, a nejdřív smažte řady nad ní.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Nechte jeden sloupec volný a šetřete si pro něj I.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Když je kapsa hotová, nechte ji otevřenou a šetřete si pro ni T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Když je hromada vysoká nebo čeká odpad, mažte, co se dá.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Dívejte se na další dva dílky a nechte pro každý místo.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Vybírejte místo pro další dílek, zatímco tento padá. Stálé tempo je lepší než nárazové.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Klouzejte ke stěně a otáčejte na obě strany. Procvičí to Trenažér techniky.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Naslouchá jen na této adrese místo na všech.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>Port TCP; 0 vybere volný.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Název nebo adresa, na které hosté najdou tento počítač.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Požádá router o přesměrování portu.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Uloží pozvánku do tohoto souboru a po restartu ji použije znovu.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Spustí zápas, když se připojí tolik hráčů.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Kolik kol je třeba k výhře v zápase.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Vypíše výsledek prvního zápasu a skončí.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>zastaveno před koncem zápasu</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>kolo %1 neplatí, protože hry ztratily synchronizaci</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address přijímá název nebo adresu bez portu</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind přijímá adresu tohoto počítače, například 127.0.0.1 nebo ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>nelze naslouchat na portu %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Jméno, které vidí ostatní.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Úroveň hrajícího bota, od 1 do 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Místo hraní se dívá.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Uloží tam každé kolo jako záznam.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Pozvánka do místnosti.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>zadejte --bot, nebo --watch, ne obojí</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>složku nelze vytvořit</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>název souboru je prázdný</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>nelze zapsat: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>používá ho jiná spuštěná kopie hry Stackwell</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>jeho složku nelze vytvořit</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>jeho složka je jen pro čtení</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>soubor je jen pro čtení</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>zápis selhal; disk je možná plný</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Dva hráči</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Potřebné výhry: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln uložená pozice</numerusform>
            <numerusform>%Ln uložené pozice</numerusform>
            <numerusform>%Ln uložených pozic</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Skóre %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 zde není platné číslo</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>položka se zapisuje jako id=jméno, skóre, řady, úroveň, čas, datum</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 není datum ve tvaru 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 je pro --mode custom, ne pro %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 nedává smysl v režimu %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 nedává smysl s pravidly %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size musí být šířka a výška od %1x%2 do %3x%4, ne %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>pravidla %1 povolují jen --size 10x20, ne %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>pravidla %1 povolují jen --shapes tetrominoes, ne %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro rozdává jen --shapes tetrominoes, ne %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>tvar %1 má délku %2, a to je na pole --size %3x%4 příliš</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap přijímá procenta pro každou šachtu, například 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed musí být celé číslo od 0 do %1, ne %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held přijímá jeden dílek sady, ve hře s rezervou; ne %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: dílek %1 neexistuje; tato sada má %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: neexistuje dílek %1 ani %2 v něm; tato sada má %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue přijímá nejvýše %1 dílků</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 musí být celé číslo od %2 do %3 nebo slovo instant; ne %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>není v něm žádný tvar; každý začíná názvem v hranatých závorkách, například [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 je zadáno dvakrát</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>sada má name a version, ale ne %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>tato sada je z novější verze hry Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>tvar má color a frequency, ale ne %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>barva se zapisuje jako #2cc9e8, ne %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>názvu %1 chybí uzavírací závorka</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>sada pojme nejvýše %1 tvarů</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 stojí před prvním názvem tvaru v hranatých závorkách, jako je [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>tato řada není stejně dlouhá jako ta nad ní; každé prázdné políčko označte tečkou</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>tvar má jeden střed otáčení a toto je jeho druhé O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 není políčko; kreslete # pro čtvereček, O pro střed otáčení a tečku pro mezeru</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>název tvaru je jedno slovo z nejvýše %1 písmen a číslic, ne %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>dva tvary se jmenují %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>tvar %1 nemá žádné čtverečky</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>tvar %1 má více než %2 čtverečků</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>tvar %1 se nevejde do %2 x %2 políček</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>takový soubor neexistuje a není to ani jedna ze sad %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Zrychlení pádu</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Okamžitě</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>toto hledání potřebuje příliš mnoho paměti; zkuste méně řad</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Dílky, nebo vzor, například I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Soubor s nákresem pole, nebo fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Žádný dílek nesmí přesáhnout tento počet řad.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Bez rezervy.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>S otočením o 180°.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>nejvyšší počet řad hromady je zde %1</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>výška</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Ovládání</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Posouvejte, otáčejte, shazujte, odkládejte a smažte první řady.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Posun a shození</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Plná řada zmizí. Posuňte dílek nad mezeru a shoďte ho. Barevný obrys pod ním, jeho stín, ukazuje, kam dopadne.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Otočení</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Takhle se dílek nevejde. Otočte ho doprava, po směru hodinových ručiček, posuňte nad mezeru a shoďte.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Co přijde dál</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Pod nápisem „Další“ vidíte, které dílky přijdou. Dejte každému mezeru, do které pasuje. Ten druhý je třeba otočit.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Rezerva</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Rezerva dílek odloží a dá vám další. Získejte tak dlouhý dílek a smažte čtyři řady naráz: čtyřku.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Otáčení na obě strany</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Dílek můžete otočit doprava (po směru hodinových ručiček) nebo doleva. Každá z těchto mezer potřebuje jiné otočení.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J a L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Dílky se jmenují podle písmen, kterým se podobají. Tady přijde nejdřív J a potom L. Jsou zrcadlové a žádné otočení z jednoho neudělá druhý. Dejte každému jeho mezeru.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Otočte J doprava a L doleva.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Návrat z rezervy</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Dlouhý dílek, I, přišel moc brzy. Odložte ho do rezervy a položte čtvercový dílek, O. Pak použijte rezervu znovu a dostanete I zpět.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Spustit a zasunout</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Po zrychleném pádu se dílek ještě může hýbat. Držte tuto klávesu, dokud L nedopadne, posuňte ho doleva pod přečnívající čtverečky a shoďte. To je zasunutí. O řadu dokončí.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L se musí dotknout dna, než ho posunete pod převis.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Vyprázdněte pole</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Smazat všechny čtverečky v poli je úplné vyčištění. První tři dílky do mezery přesně pasují, ale jeden přijde moc brzy. Nechte ho v rezervě, dokud nebude jeho místo připravené.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Nejdřív přijdou L a J a mezi ně O.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Skládání</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Stavte rovnou hromadu bez děr a dělejte čtyřky.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Nenechávejte díry</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Dílky, které dopadly, tvoří vaši hromadu. Díra je prázdné políčko v ní se čtverečkem nad sebou a její řadu nesmažete, dokud ji neodkryjete. Dejte každý dílek tam, kam pasuje jeho spodek: otočte T dvakrát.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O potřebuje dva stejně vysoké sloupce.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Využijte schody</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Oba klikaté dílky nechají na rovině vždy díru. Potřebují schod vysoký jeden čtvereček. Mohou ležet u něj nebo na něm stát.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Hledejte místa, kde se výška mění přesně o jeden čtvereček.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Držte rovinu</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Na rovné hromadě je místo skoro pro každý dílek, mezi věžemi a hlubokými mezerami ne. Nejdřív plňte nízká místa.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Do každého ze tří nízkých míst pasuje jeden z vašich dílků.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Dívejte se dopředu</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Před shozením se podívejte na dílky pod nápisem „Další“. Druhý dílek zatím nemá dobré místo. Vytvořte mu ho tím prvním.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Položte první dílek naplocho, aby si k němu klikatý dílek mohl lehnout.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Udržujte šachtu</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Nechte jeden krajní sloupec prázdný: říká se mu šachta. Zaplňte ostatních devět sloupců do výšky čtyř řad a I udělá čtyřku.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Jedna šachta stačí</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Druhá hluboká mezera by potřebovala druhé I a na to můžete čekat dlouho. Úzkou mezeru zaplňte, dokud je hluboká jen dva čtverečky. Pasuje tam J nebo L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Zavěste první dílek do úzké mezery a šachtu nechte volnou.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Opravte převis</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Špatně položený dílek vytvořil převis. Nestavte nad ním. Zasuňte pod něj dílek, dokud je ze strany přístupný, a skládejte dál.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Spusťte T plochou stranou dolů a pak ho posuňte pod převis.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Seřízněte vršek</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Hromada roste a I není v dohledu. Mažte horní řady jinými dílky a nad šachtou nic nenechávejte. Tomu se říká seřezávání.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Co dáte do šachty, musí zmizet se smazanými řadami.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Celý sáček</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Dílky přicházejí v sáčcích: všech sedm tvarů v zamíchaném pořadí. Tady je první I. Nechte ho v rezervě, poskládejte ostatních šest a pak udělejte čtyřku.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Po šestém dílku si vezměte I z rezervy.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Skládejte sami</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Teď dílky přicházejí pokaždé v jiném pořadí. Držte hromadu rovnou, nechte schod pro klikaté dílky a ten, který se nehodí, odložte. Když uděláte díru, smažte řady nad ní.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Čtyřky bez pomoci</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Skládejte devět sloupců a na kraji nechte šachtu. Když I přijde brzy, nechte ho v rezervě. Když uděláte díru, smažte řady nad ní a pokračujte.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Technika</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Pokládejte dílky bez zbytečných stisků.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Klouzání ke stěně</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Technika znamená použít co nejméně stisků; víc stisků je chyba techniky. Držte klávesu pohybu a dílek doklouže ke stěně. To se počítá jako jeden stisk.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Ke stěně a ťuknout zpět</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Chcete-li dopadnout sloupec od stěny, doklouzejte k ní a jednou ťukněte zpět. To jsou dva stisky, zatímco samým ťukáním tři.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Kratší otočení</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Jedno otočení doleva udělá totéž co tři doprava. Používejte obě klávesy otáčení a nikdy neotáčejte třikrát.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Otočte J doleva a L doprava.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Otočit, pak klouzat</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Chcete-li dílek postavit ke stěně, nejdřív ho otočte a pak s ním klouzejte. V opačném pořadí může po otočení zůstat mezera jednoho sloupce.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Klouzat, pak otočit</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Chcete-li dílek postavit sloupec od stěny, nejdřív klouzejte a pak otočte. U levé stěny otáčejte doprava, u pravé doleva. Ťukat zpět není třeba.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S a Z stojí dvěma způsoby</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Obě otočení postaví S nebo Z na výšku, ale ne na stejné místo. Po otočení doleva stojí víc vlevo, po otočení doprava víc vpravo. Lepší volba ušetří ťuknutí.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: otočit doleva a ťuknout vlevo. Z: otočit doprava a ťuknout vpravo.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>I na výšku</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I také stojí po různých otočeních v různých sloupcích. U levé stěny dá otočení doleva druhý sloupec a doprava třetí. U pravé stěny je to naopak.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>S každým I nejdřív doklouzejte k bližší stěně. Pak stačí jedno otočení.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Sáček bez chyb</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Na každé místo se dostanete nejvýše dvěma posuny a dvěma otočeními. U každého dílku si klávesy rozmyslete dřív, než nějakou stisknete.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Technika bez pomoci</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Teď vybírejte místa sami. Hrajte pomalu a nejdřív myslete na klávesy. Rychlost přijde, až na ně myslet nebudete muset.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Na čas</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Držte stálé tempo a při pokládání sledujte další dílky. Počítá se každé smazání, tak mějte hromadu nízkou a jednoduchou.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kopání</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Mažte odpad a dostaňte se z potíží.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Odpad</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Odpad jsou šedé řady, každá s mezerou. Zaplňte ji a řada zmizí jako každá jiná. Postavte tento dílek na výšku, ať dosáhne do dvou řad naráz.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Odkryjte mezeru</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Mezeru v odpadu zakrývají vaše čtverečky. Smažte řadu, ve které jsou, a mezera se zase otevře.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Nejdřív dokončete barevnou řadu.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Nechte další mezeru volnou</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Když se řada odpadu smaže, část dílku zůstane. Nejdřív najděte mezeru v další řadě a dejte tu část mimo ni.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Postavte T na výšku, špičkou od druhé mezery.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Dílek, který nekope</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O se nevejde do žádné mezery v odpadu. Takový dílek dejte na sloupce, pod kterými nejsou mezery; tam nebude překážet.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Než položíte O, podívejte se na mezery ve všech řadách.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Čtyřka z odpadu</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Když jsou mezery v jednom sloupci, je odpad hotová šachta. Schovejte si I, smažte řady nad mezerami a pak ho použijte.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Vykopejte vlastní díru</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Díra ve vaší hromadě je jako mezera v odpadu. Smažte řady nad ní a na její sloupec už nic nedávejte.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Díru zakrývají dvě řady. Obě musí pryč.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Zvolte pořadí</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Každý dílek dosáhne jen do některých mezer. Měňte pořadí rezervou tak, aby každý dílek smazal řadu.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Zvažte, který z vašich dvou dílků nechá další mezeru volnou.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Zpátky z vrcholu</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>U vrcholu nečekejte na čtyřku. Mažte, co se dá, a střed držte nízko, protože tam se objevují nové dílky.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Nejdřív smažte barevné řady a nezakryjte přitom mezeru v odpadu.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Kopejte sami</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Prokopejte se vším odpadem. Počítejte dílky, ne sekundy: před každým shozením ověřte, které mezery by zakrylo.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spiny</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Dostaňte dílky otočením tam, kam by nespadly.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>Dvojitý T-spin</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T do této kapsy nespadne, ale může se do ní otočit. Postavte ho na výšku, spusťte dolů a otočte pod převis. To je T-spin, a se dvěma řadami dvojitý T-spin.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Spusťte T špičkou od převisu a pak ho otočte špičkou dolů.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Přidejte převis</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Z mezery ve tvaru T se stane kapsa, když zakryjete jeden její horní roh. Položte první dílek tak, aby jeden čtvereček přečníval nad mezeru.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Zakryjte jen jeden roh, jinak se T dovnitř nedostane.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Postavte kapsu</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Kapsa je mezera široká jeden čtvereček, nad ní mezera široká tři, a převis. Dokončete obě řady kolem ní, než přijde T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Nechte prázdné místo ve tvaru T a volnou cestu k němu.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>Jednoduchý T-spin</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>T-spin, který smaže jednu řadu, je jednoduchý T-spin. Široká řada tu hotová není, ale úzká ano. Udělejte spin hned a pak dokončete druhou řadu.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>T-spin potřebuje zaplněné tři ze čtyř rohů kolem středu T. Pokud mezi nimi nejsou oba rohy vedle špičky, je to jen mini.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spiny S a Z</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Když otočení něco brání, zkusí dílek kousek uhnout. To je odskok. Spusťte každý dílek k jeho mezeře a dvakrát ho otočte stejným směrem: odskok ho dostane pod převis.</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S otočte pokaždé doprava a Z pokaždé doleva.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spiny J a L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L nebo J se dostane do ploché mezery otvorem širokým jeden čtvereček. Spusťte ho na výšku, háčkem nad zakrytou částí, a otočte zpět. Odskočí dolů a lehne si.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Otočte L doleva, spusťte ho dolů a otočte doprava. S J to udělejte naopak.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>Spin I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>I má nejdelší odskoky. Spusťte ho na výšku do otvoru na konci tohoto tunelu a otočte, aby si lehlo dovnitř.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Když I z otvoru vyskočí, spusťte ho znovu a otočte na druhou stranu.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>Trojitý T-spin</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Spusťte T plochou stranou dolů a posuňte ho pod převis až na doraz. Pak ho otočte a odskočí o dvě řady dolů do kapsy.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Otočte T špičkou k zářezu v prostřední řadě.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Postavte trojitý</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Trojitý potřebuje nad kapsou převis a pod ním jednu prázdnou řadu, kudy T vejde. Dokončete tři řady a pak postavte převis.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Převis musí sahat přesně nad hluboký sloupec.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Spiny bez pomoci</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Nechte T v rezervě, zatímco stavíte kapsu. Po obou jejích stranách skládejte rovně a převis přidejte nakonec.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Zahájení</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Známé způsoby, jak začít T-spinem nebo úplným vyčištěním.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Zahájení je známý způsob, jak poskládat první sáčky. TKI dá dvojitý T-spin hned z prvního sáčku. Potřebuje brzké I, které leží naplocho uprostřed.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Nejdřív položte I. Jeden klikatý dílek leží na něm a druhý stojí vedle.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Toto zahájení chce vyprázdnit pole deseti dílky. Odložte I a z ostatních šesti postavte dva bloky vysoké čtyři řady. Druhý sáček zaplní prostor mezi nimi.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Dokončete třemi</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Tady už I v zahájení Perfect Clear Opener stojí na výšku. Zbytek zaplní tři dílky. Řada se může smazat před posledním dílkem, a tím se tvar prostoru změní.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>První dílek může hned smazat horní řadu.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Dokončete čtyřmi</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Dokud máte I k dispozici, je víc způsobů, jak skončit. Vidíte pět dílků a potřebujete čtyři. Než začnete, vyberte ten, který vynecháte.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I může ležet naplocho a smazat řadu uprostřed.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: první sáček</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon postaví ze dvou sáčků dvojitý T-spin a pod ním trojitý. První sáček tvoří základ. Sloupec vedle O nechte prázdný.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: spiny</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Druhý sáček postaví převisy. První T odskočí dolů jako u trojitého, pak klesne a ještě jednou se otočí do dvojitého. Toto smazání otevře trojitý pro další T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Každé T spusťte na výšku vedle horního převisu a otáčejte ho stále stejným směrem.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: první sáček</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2 neboli MS2 lze postavit z každého prvního sáčku, takto nebo zrcadlově. Šest dílků tvoří základ. Sedmý čeká v rezervě na druhý sáček.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Odložte první dílek do rezervy.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: trojitý</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Dílek z rezervy a druhý sáček postaví trojitý T-spin. Vršek nechte jednoduchý, protože ho třetí sáček musí zaplnit pro úplné vyčištění.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Jeden klikatý dílek zakryje zářez kapsy a J nebo L vytvoří převis.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: úplné vyčištění</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Po trojitém zbývá pět řad. Zaplní je šest dílků třetího sáčku. Nejdřív si rozmyslete, jak zaplnit spodní mezeru a prostor pod převisem.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Zahajte sami</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Teď je sáček pokaždé nový. Než něco položíte, prohlédněte si další dílky. S brzkým I zkuste TKI, jinak MS2 nebo vlastní kapsu.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Souboj</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Posílejte soupeři odpad a zastavte ten jeho.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Útok je odpad, který posíláte. Jednička nepošle nic, dvojka jednu řadu, trojka dvě a čtyřka čtyři. Dvojitý T-spin pošle také čtyři, a to z pouhých dvou řad.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>I tu čtyřku neudělá. Odložte ho a postavte převis pro T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Odražení</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Červený ukazatel představuje čekající odpad. Ten vystoupá, když položíte dílek a nesmažete řadu. Zaútočte dřív a váš útok ho odrazí.</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O nic nesmaže, tak ho nehrajte první.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Mazáním získáte čas</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Čekající odpad nevystoupá po dílku, který smaže třeba jen jednu řadu. Mažte po troškách, dokud nebude velký útok připraven.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Každý dílek musí smazat řadu a nic nenechat nad mezerami v odpadu.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Čtyřka nebo smazání T-spinem tvoří sérii, pokud i předchozí smazání bylo jedním z nich. Pošle o řadu víc. Tady je kapsa nad šachtou, takže ji T-spin nechá volnou pro čtyřku.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Udržte sérii</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Dílky, které nic nesmažou, sérii neukončí, ale obyčejné smazání ano. Po čtyřce připravte kapsu. Přebytečný dílek dejte tam, kde nic nesmaže a nebude překážet T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Kombo ve dvou sloupcích</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Kombo je sled dílků, z nichž každý smaže řadu. Čím déle trvá, tím víc každé smazání pošle. Nejsnáz se dělá v šachtě široké dva sloupce.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Sledujte, co každý dílek nechá v šachtě a zda další ještě smaže řadu.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Kombo na 4 sloupce</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>V šachtě široké čtyři sloupce smaže každý dílek jen jednu řadu, takže kombo vydrží déle. V šachtě vždy zůstanou tři čtverečky. Nechte je ve tvaru, který se hodí dalšímu dílku.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Použijte rezervu, když by dílek nechal tvar, do kterého nic nepasuje.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Salva je velký útok v krátké době, příliš rychlý na odražení nebo prokopání. Spojujte smazání: kombo, T-spin a čtyřka v sérii se sčítají.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Začněte malými smazáními, aby ta velká přišla ke konci komba.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Útočte sami</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Dělejte čtyřky a T-spiny a udržujte sérii. Malá smazání spotřebují hromadu a pošlou málo.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Kopejte a odpovězte</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Ze soupeřova odpadu může být váš útok. Kde jsou mezery v jednom sloupci, schovejte si I na čtyřku a další sloupec mezer nezakrývejte.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Oběti, řetězy T-spinů a skládání 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Skládání 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Při skládání 6-3 má šachta na jedné straně šest sloupců a na druhé tři. Zbývá tak místo pro T-spiny na obou stranách. Na úzkou stranu se hodí málo dílků, proto ji plánujte první.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Rozhodněte, které dílky zaplní tři sloupce. Zbytek patří na širokou stranu.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Všimněte si kapsy včas</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Kapsa se může skrývat pod téměř plnou řadou. Představte si hromadu bez této řady. Pak ji smažte dílkem, který nechá vstup volný.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Zbytek prvního dílku nesmí kapsu zakrýt.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Oběť</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Oběť záměrně zakryje šachtu kvůli T-spinu. Zakrývající čtverečky leží ve dvou řadách, které spin smaže, takže se šachta zase otevře.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O přečnívá nad šachtu a tvoří bok kapsy.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Oběť na výšku</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Klikatý dílek na výšku může viset do šachty a tvořit bok kapsy. Po spinu zůstane jen jeho horní čtvereček, vedle šachty. Převis přidá jiný dílek.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Do Super T-spin Double neboli STSD se vstupuje jako do trojitého, ale jeho zářez je vysoký dvě řady. První T smaže dvě řady a nechá kapsu pro druhé.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Spusťte první T na výšku. Jedno otočení ho dostane pod převis a další dolů.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Postavte STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Z mezery široké tři sloupce může být STSD. Jeden z dílků J a L zaplní její bok a zakryje prostřední sloupec. Druhý vytvoří převis jako u trojitého.</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>Řada, kudy T vstupuje, musí mít přesně tři prázdná políčka.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fraktál</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Fraktál jsou dvě kapsy pro dvojitý T-spin přímo nad sebou. Spodní je zakrytá, ale první spin ji odkryje. Stejný převis pak poslouží znovu.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Záměrně zakryjte roh spodní kapsy, abyste dokončili horní.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Do této mezery ve tvaru kříže vstupte jako u trojitého a pak otočte ještě dvakrát, aby T mířilo na druhou stranu. Smaže horní a dolní řadu kříže a nechá druhou kapsu.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Pokud první T míří nahoru nebo dolů, o druhou kapsu přijdete.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Trojitý, pak dvojitý</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Má-li řada pod kapsou pro trojitý mezeru pod zářezem, dá se převis použít dvakrát. Po trojitém kryje dvojitý T-spin. Tomu se říká útok TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Postavte vstup tak, aby byl zároveň širokou řadou dvojitého.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Dlouhý řetěz</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Mažte řady jen čtyřkami a T-spiny. Šachtu držte blízko středu, a když se kapsa nenabízí, použijte oběť.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Každý dílek se počítá</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Pošlete jednu řadu na každé dva dílky. Samotné čtyřky na to sotva stačí, proto plánujte T-spin pro každé T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Dvojitý T-spin hned z prvního sáčku, na rovné hromadě s mnoha pokračováními. Potřebuje brzké I.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Dva sáčky postaví dvojitý T-spin a přímo pod ním trojitý: pomalý začátek a pak tvrdý úder.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Krabice, kterou druhý sáček většinou zaplní tak, že je pole po deseti dílcích prázdné.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>První sáček, který nechává otevřené dva plány: úplné vyčištění, pokud to druhý sáček dovolí, jinak dvojitý T-spin.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Dvojitý T-spin v prvním sáčku nad mezerou, ze které druhý sáček udělá další spin. Hodí se k brzkému O.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>T-spin v prvním sáčku začne sérii, takže trojitý ve druhém udeří silněji.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Trojitý T-spin ve druhém sáčku a úplné vyčištění ve třetím. Lze postavit z každého prvního sáčku.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Starší podoba Mountainous Stacking s I naplocho na dně: trojitý a pak úplné vyčištění.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Trojitý T-spin a pak úplné vyčištění, z každého prvního sáčku. I stojí na výšku vedle O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Trojitý T-spin a pak velmi pravděpodobné úplné vyčištění. Potřebuje brzké I.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Jednoduchý T-spin, dvojitý a pak úplné vyčištění: útok s každým z prvních tří sáčků.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Jednoduchý a pak dvojitý T-spin, které nechají šachtu pro pokračování série. Začíná jako Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Trojitý T-spin a pak úplné vyčištění, s T z prvního sáčku zabudovaným do stěny.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Dvojitý T-spin v prvním sáčku a další ve druhém, pro sáčky, které se nehodí k TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Šest dílků tvoří blok a do čtyř sloupců vedle něj přijdou další čtyři pro úplné vyčištění.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>kolo musí mít od 1 do %L1 hráčů</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>jeho hráči mají různě velká pole, což Stackwell neumí zobrazit</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>neobsahuje žádnou hru z TETR.IO ani Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>má více než %L1 kol</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>jeho volba %1 musí být číslo od %L2 do %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>hrál se s volbou TETR.IO %1 nastavenou na %2, což Stackwell nepodporuje</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>neuvádí, s jakými volbami a semínkem se hrál</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>je to hra Quick Play (zenith), kterou Stackwell nepodporuje</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>jedna z jeho událostí nemá čas</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>jedna z jeho her nemá konec, takže je neúplný</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>název souboru je prázdný</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>toto je složka, ne soubor</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nelze přečíst: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>soubor je větší než %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 zde může být jen %2, ne %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 musí být celé číslo od %2 do %3, ne %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 musí být jedna z hodnot %2; ne %3</translation>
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
        <translation>%1 otočené doprava, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 vzhůru nohama, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 otočené doleva, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Šířka %L1, výška %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Dole: %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Nad tím: %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>V obrysu.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Smaže %Ln řadu.</numerusform>
            <numerusform>Smaže %Ln řady.</numerusform>
            <numerusform>Smaže %Ln řad.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Vznikne %Ln díra.</numerusform>
            <numerusform>Vzniknou %Ln díry.</numerusform>
            <numerusform>Vznikne %Ln děr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Pasuje.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Dopadne sem:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Obrys je zde:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Šachta je prázdná.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Výška %L1: %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Prázdná políčka:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>V rezervě: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Rezerva je prázdná.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Další: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>Smazána %Ln řada.</numerusform>
            <numerusform>Smazány %Ln řady.</numerusform>
            <numerusform>Smazáno %Ln řad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Úplné vyčištění.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 až %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>sloupec %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>sloupce %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Řada %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Nejdřív odložit</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Odejít bez uložení</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Šachta</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Úplné vyčištění</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>složka %1 neexistuje</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>neexistuje spustitelný program %1</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Mini %1-spin</source>
        <translation>Mini %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Combo %L1</source>
        <translation>Kombo %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Útok %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Odraženo %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Úroveň %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Série ×%L1</translation>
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
        <translation>Napište něco</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klávesnice</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Jen v Tréninku. Tyto akce mohou sdílet klávesu s akcemi „Začít znovu“, „Celá obrazovka“ nebo „Jak hrát“.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Šipky</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Pro leváky</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Jednou rukou</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Vlastní</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Schéma:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Mrtvá zóna páčky:</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Schéma nahradilo vaše klávesy.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, tlačítko gamepadu %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, klávesa %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 patří nabídkám. Stiskněte jedinou klávesu.</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Stiskněte tlačítko gamepadu pro „%1“.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Stiskněte klávesu pro „%1“.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Odebrat klávesu</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 už je klávesa pro „%2“. Přesunout ji na „%3“?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Přesunout klávesu</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Klikněte na políčko a stiskněte klávesu. Klávesy se určují podle polohy, takže při změně rozložení zůstanou na místě.</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Bez klávesy: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Povolit r&amp;ezervu</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Vlastní hra</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms na řadu</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Roste s úrovní</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Žádný</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Pro každou hru nové</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Pojmenujte ji a zůstane na stránce Domů</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Pravidla:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Tvary:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>Šíř&amp;ka pole:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>&amp;Výška pole:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>P&amp;očáteční úroveň:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>&amp;Rychlost pádu:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Cíl v řadách:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>Pořadí &amp;dílků:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>&amp;Semínko:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Název:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Hrát</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Uložit</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Smazat…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Smazat vlastní hru „%1“? Její rekordy zůstanou.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Hra se zvoleným semínkem se do tabulky rekordů nezapisuje.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Semínko musí být celé číslo o nejvýše 19 číslicích.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Pole je pro tyto tvary příliš úzké.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Toto pořadí dílků je jen pro tetromina.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Záznamy Stackwell, TETR.IO a Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Otevřít záznam</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importovat složku záznamů</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Přidat tvar</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>&amp;Kopírovat tvar</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Odebrat tvar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Vybrat…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Název &amp;sady:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Tvary</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Název:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Barva:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>Č&amp;etnost:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ S touto sadou zatím nelze hrát: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Kreslete klikáním či tažením, nebo šipkami a mezerníkem. Pravé tlačítko nebo Enter určí střed otáčení: bod, kolem kterého se tvar otáčí podle klasických pravidel.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Pokaždé stejné &amp;dílky</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>&amp;Vrátit dílek, který stál příliš mnoho stisků</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Můj dril</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Dril</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Tak, jak je teď</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Prázdné</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Čtyři sloupce, pro komba</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Pole:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Vypnuto</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Tolik řad odpadu zůstává pod vaší hromadou, každá s mezerou jinde.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Taková část vašeho útoku se k vám vrátí.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>&amp;Ementál, v řadách:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>&amp;Odpad na čas, řad za minutu:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Zpětný ráz, v procentech:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Žádný</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Cíl:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Kolik:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Limit dílků:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Název:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Začít</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Uložit do Lekcí</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Kopírovat jako te&amp;xt</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Zkopírováno. Kdo text vloží do hry Stackwell, může si dril zahrát.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Po každém pokusu se pole obnoví a vaše úspěchy se počítají.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Bez cíle je to Trénink, s vracením tahů a radami.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Uložit lze jen dril na standardním poli.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Uloženo. Najdete ho v části Výuka, Lekce.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Nelze uložit: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Odsud se cesta k cíli nenašla. Nejlepší bude začít znovu.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Dílek nedopadl do svého obrysu.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Hodnocení %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Dále: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Více lekcí</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dále</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Zkusit</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Zahrát si</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Znovu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Vzdát</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nový sáček</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Stiskem %1 vyměníte tento dílek s rezervou.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 na doraz</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Klávesy: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Dívejte se a stiskem libovolné klávesy to zkuste sami.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Cvičení začíná znovu.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Teď vy</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ukázka</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>neodpověděl včas</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>spadl</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>skončil s návratovým kódem %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>nejde spustit: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>poslal mnohem víc, než měl</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>poslal řádek, který není objekt JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>odmítá hrát: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>navrhoval jen nepovolené tahy</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Přidat zahájení</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Moje zahájení</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Vložte fumen nebo odkaz na něj. Každá stránka je jeden způsob stavby; stránka, jejíž šedá políčka jsou zbytkem některé dřívější, je pokračování.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Zahájení nelze přidat: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Název:</translation>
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
        <translation>tato sada tvarů už neexistuje</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Místo toho se použije obvyklá hodnota.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>zdejší nastavení</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>Hru „%1“ nelze hrát, dokud ji neupravíte.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Graf hry</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Výška hromady</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Smazání</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Dílky/s, až %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Jméno hráče:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>Ja&amp;zyk:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Zobrazit:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;Stín tam, kam dílek dopadne</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Mřížku</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Klávesy vedle šachty</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;Všechny statistiky během hry</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Chyby &amp;techniky:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>Ve Sprintu a Tréninku</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Vždy</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nikdy</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>&amp;Další dílky:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>&amp;Odpočet:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Nikdy</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Před hrami na čas</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Před každou hrou</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Po &amp;pauze</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>Odskok&amp;y:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Jak se otáčený dílek vyhýbá překážkám. V SRS+ se dlouhý dílek chová na obou stranách stejně. Změna platí od příští hry.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Podle systému</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Tuto hru nelze uložit. Pokud teď odejdete, přijdete o vše odehrané od posledního uložení.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Schéma:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Prodleva opakování (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Jak dlouho držíte vlevo nebo vpravo, než dílek začne klouzat.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Interval opakování (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Doba každého kroku klouzání. Při 0 jde dílek rovnou ke stěně.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Zrychlený pád:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Kolikrát rychleji než gravitací dílek klesá.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Pauza &amp;klouzání (DCD):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Jak dlouho klouzání čeká, když se objeví nový dílek.</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Po&amp;jistka shození:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Po tuto dobu se shození ignoruje, když se dílek usadil sám.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>Hned &amp;otočit, je-li klávesa na konci odpočtu stisknutá (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Hned o&amp;dložit, je-li klávesa na konci odpočtu stisknutá (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Tato nastavení neplatí pro Retro a Arkádu.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Klidné</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardní</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rychlé</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Soutěžní</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Vlastní</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Záznamy</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Předvolby</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Chcete-li hrát bez zraku, stiskněte %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Jak hrát</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>O co jde</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Režimy</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bodování</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Plňte řady</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Posouvejte a otáčejte padající dílky tak, aby zaplnily celé řady. Plná řada zmizí a přinese body.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Držte se nízko</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Hru prohrajete, když hromada dosáhne vrcholu. Snažte se nezakrývat prázdná políčka: jejich řady nezaplníte, dokud je nevykopete.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Shození</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Obrys ukazuje, kam dílek dopadne. Shození ho tam dá hned; zrychlený pád ho jen popožene.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Rezerva odloží dílek na později, u každého dílku jednou.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Dílek, který dopadl, lze ještě půl sekundy posouvat a otáčet, i do mezer.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Hra se průběžně ukládá: odejděte, kdy chcete, a pokračujte ze stránky Domů.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>bez klávesy</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Klávesy změníte v části Předvolby, Ovládání.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Čtyři řady naráz mají dvakrát větší cenu než čtyři po jedné, proto si nechte jeden sloupec volný pro dlouhý dílek.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Otočte T do mezery, kam by nemohlo spadnout. Se dvěma smazanými řadami to dá víc bodů než čtyřka.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Série: čtyřka nebo T-spin po jiném takovém smazání, bez snazšího mezi nimi, vynese o polovinu víc.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Kombo: každý další dílek za sebou, který něco smaže, získá bonus.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Úplné vyčištění: zcela vyprázdněte šachtu a získáte velký bonus.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Technika znamená položit dílek s co nejméně stisky. Chyba nestojí body, jen čas; nejlepší klávesy ukáže Trenažér techniky.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Každá hra se zaznamenává. V záznamu ji můžete kdykoli převzít a zkusit to znovu v Tréninku, s vracením tahů.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Mazáním řad posíláte odpad: šedé řady, které zespodu zvedají soupeřovu hromadu. Kdo první dosáhne vrcholu, prohrává kolo.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Obrana</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Odpad nejdřív čeká v červeném ukazateli vedle vaší šachty. Zaútočte, dokud čeká, a odrazíte ho řadu za řadu. Zbytek vystoupá, když položíte dílek, který nic nesmaže.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Větší smazání posílají víc a série, komba a úplná vyčištění ještě přidávají:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Při nastavení zápasu můžete zvolit i jiná pravidla útoku:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Smažte 150 řad. Každých deset řad padají dílky rychleji a vy stoupáte výš ze šachty.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Jako Maraton, ale hraje se, dokud hromada nedosáhne vrcholu.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Rychlost se nemění a plná šachta se prostě vyprázdní. Hru ukončete, kdy chcete.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Smažte 20, 40 nebo 100 řad. Počítá se jen váš čas.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Získejte co nejvíc bodů za dvě minuty. Nejvíc vynášejí čtyřky a T-spiny.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>V šachtě jsou na začátku řady suti, každá s jednou mezerou. Smažte je všechny co nejrychleji.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Jednoduchá pravidla: dílek nelze odložit ani po dopadu posunout.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Pravidla 8bitové konzole: dílky přicházejí náhodně a není tu rezerva ani shození.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Pravidla herního automatu. Každý dílek a každá řada přidá úroveň, až do 999, a přes každou stovku vás dostane jen smazání. Za skóre získáte hodnost.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Zvolte pravidla, velikost šachty a tvary a uložte si hru pod vlastním názvem.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Nic nepadá, dokud nechcete. Vracejte tahy, kreslete do pole a nechte si radit.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Dvě šachty vedle sebe. Vaše smazání posílají soupeři odpad.</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Postřehy</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Režim</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Zvyky, které vás stojí nejvíc, s ukázkami k otevření</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekce</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Všechny</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Přesnost</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Dílky/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1× na 100 dílků</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Dílek %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Kolo %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Načítají se záznamy…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Dohrajte nebo importujte hru s alespoň 20 dílky a objeví se tu její rozbor.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Rozbor vašich her: %L1 z %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Na základě %Ln hry.</numerusform>
            <numerusform>Na základě %Ln her.</numerusform>
            <numerusform>Na základě %Ln her.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Chcete-li přidat importované zápasy, jeden otevřete a na své straně stiskněte „To jsem já“.</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Pozvánka</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Kopírovat pozvánku</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Ukázat v místní síti</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Otevřít do internetu</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Pošlete pozvánku kamarádům. Pro kamaráda mimo váš domov nejdřív zvolte „Otevřít do internetu“, čímž požádáte router, aby ho propustil.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Vpustit</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Odmítnout</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 se chce připojit. Má na obrazovce %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Připojit se do místnosti</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Vaše jméno</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Pozvánka</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Vložte pozvánku nebo zadejte adresu</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Místnosti ve vaší síti</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresa</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Připojit se</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Hledá se… Kamarád ve vaší síti může otevřít místnost přes Souboj, Založit.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Sem pozvánku nepotřebujete: vpustí vás hostitel.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Sloupec %L1, řada %L2: prázdné</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Sloupec %L1, řada %L2: plné</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Stiskněte…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Stiskněte klávesu…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Posun</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Kreslit, mazat</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Kreslit čáru</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Barva</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Otočení</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Zpět, znovu</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Nabídka</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Rada, řešení</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Nový sáček</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Náhled</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Motiv:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Světlý</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tmavý</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>S&amp;cény za šachtou</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Vysoký &amp;kontrast</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Styl políček:</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>Spo&amp;jit čtverečky dílku</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>&amp;Barvy dílků:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardní</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Pro protanopii (červená)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Pro deuteranopii (zelená)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Pro tritanopii (modrá)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>&amp;Vzorek pro každý dílek</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Efekty:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Omezit pohyb</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Vypne všechny efekty, které se hýbou nebo blikají.</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Dlaždice</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plochý</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Drahokam</translation>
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
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Gamepad: A vybírá, B vrací zpět, LB a RB přecházejí mezi prvky</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>To je odkaz na záznam a Stackwell nic nestahuje. Uložte si záznam z jeho webu a soubor otevřete zde.</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Text nelze otevřít: %1.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Hra podle sluchu je vypnutá.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Hra podle sluchu je zapnutá. Začněte první lekcí, Zenem nebo Tréninkem.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Statistiky</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Kolo %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Tato kola dohromady</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Výhry</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Počítač</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Program bota</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dva hráči</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Kol k vítězství</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>S kamarády, doma nebo přes internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Založit</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Připojit se</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Sílí, když kolo vyhrajete, a slábne, když prohrajete. Když jste v úzkých, poleví.</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Počítá se jen zápas proti jednomu botovi s jeho vlastní rychlostí.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Boti</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Podle úrovně</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 dílku/s</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Dílky/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Útok/min</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Výhry</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Prohry</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, nyní %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Vyberte bota</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Jakýkoli program, který ovládá protokol botů TBP. Běží s vašimi právy, proto vyberte jen takový, kterému důvěřujete.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Příkaz</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Běží ve složce</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Kde běží Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procházet…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Milisekund na dílek</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Klávesy a odezvu každého hráče změníte v Předvolbách.</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Vyberte soupeře</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Pravidla: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Vlastní</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Cíl: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>V místnosti</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Přidat bota</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Posílá</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Hendikep: jaká část útoku vybraného hráče dorazí.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Hostitel</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Posílá %L1 %</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Pryč</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Hraje</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Dívá se</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Příští zápas</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Připraven</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nepřipraven</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Odebrat hráče %1 z místnosti?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Nejlepší moment: %1, útok za %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Nejlepší moment: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Ve hře</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Pokus</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Kterou variantu šachta ukazuje (mezerník)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Ve variantě zpět (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Ve variantě vpřed (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← je ťuknutí, ⇤ klouzání ke stěně a ↻ otočení.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Nebyl položen žádný dílek, takže není co rozebírat.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Váš tah</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Položte dílek obvyklými klávesami a engine tah posoudí.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Váš pokus: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Dílek %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Dílek %L1: varianta enginu</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Zahraný tah: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Promarněná šance</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Dílek %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Stisknuto: %1     Stačilo: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Chyba %L1 z %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Našli jste %L1 z %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ To je nejlepší tah.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ To je dobrý tah.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Obrys ukazuje tah enginu.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Zkuste to znovu.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Existuje lepší tah. Zkuste to znovu.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Obrys ukazuje tah, který jste zahráli. Najděte lepší a zahrajte ho.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Jiné místo by vydrželo déle</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Solidní tah, i když engine dává přednost jinému</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Stejně dobrý jako tah enginu</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Nejdřív odložit</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Hromada dosáhla vrcholu, šachta je znovu prázdná.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Dopadl.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>Otevírá se záznam…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Vaše poslední výsledky nelze uložit. Pokud teď skončíte, můžete o ně přijít.</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell nemůže ukládat. Můžete hrát dál, ale vše nové po ukončení zmizí.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(a %n další problém)</numerusform>
            <numerusform>(a %n další problémy)</numerusform>
            <numerusform>(a %n dalších problémů)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Vše, co šlo přečíst, je zachováno. Původní soubor je teď vedle něj jako %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Zahájení</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Co se hodí k sáčku? Napište: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Pokračování</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Odebrat…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Přidat…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Vytvořit vlastní zahájení z fumenu</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Kvíz</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Které z vašich zahájení se hodí k tomuto sáčku?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Cvičit</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Sáčky</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Zahájení</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Postaveno</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>S tímto sáčkem</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>První sáček, i zrcadlově</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>S rezervou ho lze postavit z %L1 % prvních sáčků.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>K tomuto sáčku se žádné nehodí</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Odebrat „%1“?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Počáteční úroveň</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cíl</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Tvary</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Ukončit hru</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Uložit a odejít</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domů</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Rezerva</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Další</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Fronta a rezerva</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Prázdná</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>První je dílek ve hře. Po posledním je pořadí zase náhodné.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Dílky této hry jsou: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Fronta:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Rezerva:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln dílek</numerusform>
            <numerusform>%Ln dílky</numerusform>
            <numerusform>%Ln dílků</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Pozice z Tréninku</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Pokračovat</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Zahodit…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>Nejnovější je první. Pozice tu zůstane, dokud ji nezahodíte.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Nejsou tu žádné dřívější pozice. Objeví se tu každá, kterou v Tréninku opustíte.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Zahodit tuto pozici?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Zahodit</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>tento fumen nemá žádné stránky</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>Dril…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Štětec</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Tažením po šachtě kreslíte nebo mažete. Kliknutím sem změníte barvu.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vymazat</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Fronta…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Otevře pole ze schránky. Musí to být fumen, kód, kterým hráči sdílejí pole.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Předchozí stránka</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Další stránka</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Gravitace: zap.</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Gravitace: vyp.</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Stránka %L1 z %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Příliš mnoho stisků (zatím %L1×). Zkuste: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Nejdřív odložit</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Hledá se…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Úplné vyčištění na %Ln dílek. Pro každý krok stiskněte znovu.</numerusform>
            <numerusform>Úplné vyčištění na %Ln dílky. Pro každý krok stiskněte znovu.</numerusform>
            <numerusform>Úplné vyčištění na %Ln dílků. Pro každý krok stiskněte znovu.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Do šesti řad se úplné vyčištění nenašlo</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>K tomu jsou třeba moderní pravidla, tetromina a obvyklé pole</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Předvolby</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Ovládání</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Odezva</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Vzhled</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dva hráči</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Obnovit výchozí hodnoty na stránce „%1“?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Obnovit</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Výsledky v čase</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Dosud nejlepší</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Kvalita hromady</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, výhra</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, prohra</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Hráč</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Čí stranu procházet, rozebírat a převzít (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Kolo</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Předchozí a další kolo (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ To jsem já</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>To jsem já</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Importované zápasy se pak otevřou na straně tohoto hráče.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Souhlasí se součty v souboru</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>Neověřeno</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Kolo %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln kolo</numerusform>
            <numerusform>%Ln kola</numerusform>
            <numerusform>%Ln kol</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledek</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Délka</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nedohráno</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Remíza</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Jako divák</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Výhra</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Prohra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln hráč</numerusform>
            <numerusform>%Ln hráči</numerusform>
            <numerusform>%Ln hráčů</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Záznamy</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Otevřít soubor…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Smazat…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importovat složku…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportovat…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Přehrát</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Hrané zde</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importované</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Načítají se záznamy…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Otevřete, přetáhněte nebo vložte záznamy z TETR.IO a Jstris a prostudujte si je. Zůstanou tu, dokud je nesmažete.</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Zatím žádné záznamy. Objeví se tu každá hra, kterou dohrajete.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Uchovává se tu vašich posledních %L1 her, hry z tabulek rekordů a hry s hvězdou.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Odebrat hvězdu</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Přidat hvězdu</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Exportovat záznam</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Smazat „%1“ z importovaných? Původní soubor zůstane.</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Smazat tento záznam hry „%1“? Rekord v tabulce zůstane.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Záznam</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Předchozí dílek (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Další dílek (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Rychlost (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Časová osa</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Smazání jsou vyznačena nad čarou a chyby techniky pod ní.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Převzít</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Hrát z této pozice dál v Tréninku (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Neověřeno</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pauza (mezerník)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Přehrát (mezerník)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Dílek %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Hrát znovu</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Přehrát</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domů</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Čas vypršel!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Dokázali jste to!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nový rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Konec hry</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Hra ukončena</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>%L1. místo. Váš rekord je %2.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Váš první výsledek. Překonáte ho?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Nový osobní rekord! Předchozí byl %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Není mezi %L1 nejlepšími. Váš rekord je %2.</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Do rekordů se zapisuje jen dokončená hra.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Trénink se do tabulky rekordů nezapisuje.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Nebyl položen žádný dílek, takže se tato hra nepočítá.</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Hra s jinými pravidly útoku se do tabulky rekordů nezapisuje.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Hra se zvoleným semínkem, frontou nebo polem se do tabulky rekordů nezapisuje.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Rozbor… %L1 %</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Hráč</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Všechny tahy</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Důležité tahy</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Zobrazit méně</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Zobrazit vše</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Převzít</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Hrát z této pozice dál v Tréninku</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Zkusit tah</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Zahrajte tu tah a nechte ho posoudit (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Poučit se z chyb</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Najděte ke každé chybě lepší tah (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Ukázat řešení</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Našli jste %L1 z %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Na čem zapracovat: %1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekce</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Přesnost %L1 %</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Kolo %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Bez chyb</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln chyba</numerusform>
            <numerusform>%Ln chyby</numerusform>
            <numerusform>%Ln chyb</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln promarněná šance</numerusform>
            <numerusform>%Ln promarněné šance</numerusform>
            <numerusform>%Ln promarněných šancí</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Technika %L1 %</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Dokončit</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Další</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Pokud odejdete, místnost se zavře pro všechny.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Pokud místnost opustíte, vypadnete ze zápasu.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Opustit místnost?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Místnost nelze otevřít: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Zavřít místnost</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Opustit místnost</translation>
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
        <translation>Nabídka</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 se chce připojit. Odpovědět můžete v místnosti.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Mimo místnost</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Obnovuje se spojení…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Pryč</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Zpět do kola</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Místnost a chat</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Vzdát kolo</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Kolo běží dál</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Hru v místnosti nelze pozastavit.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Přehrát</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Místnost</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vyhráli jste!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vyhrává!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Zápas je přerušen</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Vyhráli jste kolo</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vyhrává kolo</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Kolo se nepočítá</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Kolo skončilo remízou</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Hry ztratily synchronizaci: stejné klávesy vedly na dvou počítačích k různým šachtám.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Kolo končí po hodině.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Nikomu se nepočítá jako prohra a záznamy zůstanou.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Ještě nejsou připraveni: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Zápas potřebuje alespoň dva hráče.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domů</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Připraven</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Další kolo</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Odveta</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Hrát příští zápas</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Posílá %L1 %</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Pokud zmizel hostitel, nikdo neprohrál. Pokud selhalo vaše připojení, ostatní hrají dál bez vás. Záznamy zůstávají uložené.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Hostitel změnil pravidla. Najdete je v místnosti.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Prohlédnout šachty</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Místnost má novou pozvánku. Stará už neplatí.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Pozvánka je zkopírována. Vložte ji do chatu.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Připojování…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Čeká se, až vás hostitel vpustí. Řekněte mu tento kód, který vidí i na své obrazovce.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Místnost</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domů</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Zkusit znovu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Potřebné výhry: %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Kol k vítězství</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Odejít</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Jen se dívat</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Zaujmout místo</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>K zápasu</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Připraven</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Připraven</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Spojení vypadlo. Obnovuje se…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Právě se hraje zápas.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Všechna místa jsou obsazena. Díváte se, dokud se některé neuvolní.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Zápas potřebuje alespoň dva hráče.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Zápas začne, až budou všichni hráči připraveni.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Další zápas: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Pravidla se změnila: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Hráči a chat</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Pravidla může měnit jen hostitel.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Tento zápas začal bez vás. Můžete ho sledovat a zahrát si v dalším.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Pořadí</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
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
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Pokrok v údaji</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Odebrat…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Odebrat vše…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportovat…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Přehrát</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Zatím žádné rekordy.
Dohrajte hru a bude první.</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Tato hra zatím nemá rekordy.
Jednou ji dohrajte, nebo nahoře vyberte jinou.</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>Ve všech režimech:  hry %1  ·  řady %2  ·  dílky %3  ·  čas %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Záznam této hry už neexistuje.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Odebrat výsledek %1 hráče %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Odebrat všechny výsledky hry „%1“?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Odebrat vše</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Exportovat rekordy</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Soubory CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Hraní s gamepadem</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Kreslicí mřížka</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Editor tvarů</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Vyzkoušet</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Sada tvarů</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Zatím neuloženo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nová</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Moje tvary</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikovat</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopie)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Tato sada má neuložené změny.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Smazat sadu „%1“? Uložené hry a rekordy, které ji používají, zůstanou.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Importovat tvary</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Sady tvarů (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Exportovat tvary</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Vyzkoušet</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Vy</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>Přehrávat během hry &amp;hudbu</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Ztlumit všechny zvuky</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Hlasitost &amp;efektů:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>H&amp;lasitost hudby:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Hra podle &amp;sluchu</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Čtečka obrazovky ohlásí každý tah, zvuky znějí ze sloupce dílku a v Zenu na vás dílky počkají.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln hvězda</numerusform>
            <numerusform>%Ln hvězdy</numerusform>
            <numerusform>%Ln hvězd</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Trenažér techniky</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domů</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Ťuknout</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Držet až ke stěně</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Držet až do dopadu</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Správně: %L1 z %L2  ·  Za sebou: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Vyplňte obrys</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Přesně tak</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Mimo obrys</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Stisky: %L1, stačilo: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Zkuste to znovu, takto:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Použijte co nejméně stisků. Držení klávesy, dokud dílek nedojede ke stěně, se počítá jako jeden.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Každá tečka je hra. Čára a číslo jsou průměr posledních %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Zkušební hra</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Klikněte sem a vyzkoušejte</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Čtyři otočení</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Prodleva opakování (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Interval opakování (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Zrychlení pádu</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Platí jen tehdy, když Souboj hrají dva lidé. Delete klávesu odebere.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 už je klávesa pro „%2“. Přesunout ji na „%3“?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Přesunout klávesu</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>Útok</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Rozházenost</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Jak často se díra mezi řadami jednoho útoku přesune.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nikdy</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Každých %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Zrychlování</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Dílky padají stále rychleji, aby každé kolo skončilo.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Levý posílá</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Jaká část útoku levé šachty dorazí. Proti botovi je to ta vaše.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Pravý posílá</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Totéž pro pravou šachtu. Snížením soupeře oslabíte.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Váš poslední zápas je uložen. Pokračovat můžete ze stránky Domů.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Potřebné výhry: %L1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Uložit a odejít</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domů</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Přehrát</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Hrát znovu</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Další kolo</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Kolo skončilo remízou</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vyhrává!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vyhrává kolo</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vyhráli jste!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Vyhráli jste kolo</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Prohráli jste</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Prohráli jste kolo</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Bot končí, protože %1.</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 kontumačně prohrává</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Bot nemůže hrát</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Zkontrolujte jeho příkaz v části Souboj, Program bota.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Enter přeskočí zbytek</translation>
    </message>
</context>
</TS>
