<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Om Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Ett spel med fallande block.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Fri programvara under MIT-licensen. Översättningarna är gjorda av en språkmodell.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Det här är en repris, inte ett spel som går att fortsätta.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>filen är ofullständig</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>filen är skadad eller har ändrats</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 är ingen ruta; använd . eller _ för en tom och en bokstav eller # för en fylld</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>den här raden har %n ruta, men spelplanen är %1 bred</numerusform>
            <numerusform>den här raden har %n rutor, men spelplanen är %1 bred</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>för många rader: den här spelplanen rymmer %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>det här är inte ett JSON-objekt på högst 1 MiB</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>det går inte att skriva till standard ut</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Den andra botens program, med argument.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Hur många spel som ska spelas.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Första spelets slumpfrö; varje senare spel tar nästa.</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Mappen som den andra boten körs i.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Hur länge den andra boten tänker, om inte lika länge som den inbyggda.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>den andra boten kan inte spela: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>spel %1: den andra boten lämnar walkover: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>spelplanen måste ha 40 rader med 10 rutor</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>det finns ingen bit %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>det draget går inte att spela här</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>ett lager har ingen inställning %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>den här stilen är för en nyare version av Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>en stils avsnitt är dess lager, från [1] till [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Spelläget: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Formerna: %1, eller en fil.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Den synliga spelplanen, från 4x8 till 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Startnivån: 1 till 20; Retro 0 till 19; Arkad 0 till 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Bestämmer bitarnas ordning.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Rader för Sprint och Eget spel; skräprader för Gräv.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Eget spel: reglerna: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Eget spel: bitarnas ordning: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Eget spel: spela utan reserv.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Eget spel: en fast falltid per rad.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Skutten med moderna regler: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>De första bitarna, till exempel TIO eller I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>En fil med en ritning av spelplanen att börja från.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Attackreglerna: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Duell: hur ofta hålet flyttas inom en attack, från 0 till 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Duell: bitarna faller snabbare varje gång så här lång tid har gått.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Duell: hur mycket av varje sidas attack som kommer fram, till exempel 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Övning: biten som börjar i reserv.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Övning: skräp som väntar från start.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Övning: håller så här mycket skräp under stapeln.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Övning: skräpet som kommer varje minut.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Övning: hur mycket av din attack som kommer tillbaka.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Fördröjningen innan vänster och höger upprepas.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Tiden mellan upprepningar; 0 går direkt till väggen.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Hur länge en upprepning väntar vid varje ny bit.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Sänkning som en multipel av gravitationen, eller instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Visar den här hjälpen.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Visar versionen.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Prova --help.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nytt spel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Börja om</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Paus</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>Avs&amp;luta spelet</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>&amp;Skapa rum</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>&amp;Gå med i rum…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Hem</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Topplista</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>&amp;Repriser</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>&amp;Insikter</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Öppna repris…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>Importera &amp;mapp…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Avsluta</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ångra</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gör om</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Kopiera ställning som fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Kopiera &amp;drag som fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Kopiera spelplan som &amp;bild</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>K&amp;listra in fumen, repris eller inbjudan</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>&amp;Föregående sida</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Nästa sida</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Tidigare &amp;ställningar…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>Gra&amp;vitation</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>Kö &amp;och reserv…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>&amp;Måla med tangenter</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>Töm s&amp;pelplanen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tips</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>&amp;Hitta en totalrensning</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>N&amp;y påse</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>D&amp;rill…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Ta tillbaka fin&amp;essfel</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Helskärm</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Visa &amp;tangenter</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Visa &amp;all statistik</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ljud av</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Inställningar…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Formredigerare…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Så spelar du</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Om Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Om &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Redigera</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visa</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Alternativ</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjälp</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Flytta vänster</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Flytta höger</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Sänk</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Släpp</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Vrid medurs</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Vrid moturs</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halvt varv</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserv</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Paus</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Byt måltavla</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Börja om</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Helskärm</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Hitta en totalrensning</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Ny påse eller nästa uppgift</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Spela på &amp;gehör</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Läs upp biten</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Läs upp var den landar</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Läs upp höjderna</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Läs upp luckorna</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Läs upp nästa och reserv</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>oväntat argument %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 krävs</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>det här kommandot tar ett argument. Prova --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Hur länge en bot tänker på varje bit.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Sparar också spelet som repris.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: varning: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Vad som ska tryckas, till exempel &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>indata är större än 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Skriver ut sidorna i en fumen eller länk som JSON; - läser från standard in.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Läser sådan JSON från standard in och skriver ut en fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>ange decode och en text, eller encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Skriver ut JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Skriver ut CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>ange --json eller --csv, inte båda</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Topplistan är tom än så länge.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Spelar några tangenter och skriver ut spelets tillstånd som JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Kontrollerar en repris och skriver ut sluttillståndet som JSON.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Läser en repris från TETR.IO eller Jstris och skriver ut varje brunns summor som JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Gör om en fumen till JSON, eller tvärtom.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Skriver ut topplistorna.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Räknar sätten att placera en kö.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Letar efter totalrensningar.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Låter boten spela och skriver ut spelets tillstånd som JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Skriver ut motorns analys av en repris som JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Skriver ut lektionernas uppgifter, med lösningar, som JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Skapar pussel och skriver ut dem med lösningar som JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Skriver ut öppningarna och hur ofta de går att bygga som JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Är en bot som talar botprotokollet via standard in och ut.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Låter boten möta en annan som talar det protokollet.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Skapar ett rum för nätverksspel och skriver ut inbjudan som JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Låter boten spela en match i ett rum, eller tittar på en, och skriver ut resultatet som JSON.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Stackwells motor utan fönster. Varje kommando har sin egen --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>ange ett kommando: %1. Prova --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>okänt kommando %1; använd något av %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 har gått med.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 togs bort från rummet.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 har tappat anslutningen.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 kopplades från: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 har gått.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Värden har stängt rummet.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Rummet är fullt.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Värden har tagit bort dig från rummet.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Värden släppte inte in dig.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Du kopplades från: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>Värden har en nyare version av Stackwell. Uppdatera din så att ni kan spela ihop.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>Värden har en äldre version av Stackwell och måste uppdatera för att spela med dig.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Anslutningen till värden bröts.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Det här rummet är inte listat, så du kommer bara in med inbjudan. Be värden om den.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Den här inbjudan gäller inte längre. Be värden om en ny.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Inget rum är öppet på %1. Fråga värden om rummet fortfarande är öppet, och be om den senaste inbjudan.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Ingen dator med namnet %1 hittades. Kontrollera namnet och din egen anslutning.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Värden svarar inte på %1, en adress som bara fungerar i värdens eget nätverk. Om du är i det nätverket måste värdens brandvägg tillåta Stackwell. Om du är någon annanstans, be värden välja Öppna mot internet och skicka den nya inbjudan.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Värden svarar inte på %1. Kontrollera din egen anslutning. Om den fungerar blockerar värdens router eller brandvägg TCP-port %2: värden kan välja Öppna mot internet eller vidarebefordra porten. Du kan också prova att själv vara värd.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Vidarebefordra TCP-port %1 i routern, eller låt en vän vara värd.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Frågar routern…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Routern släpper igenom gäster. Skicka den här nya inbjudan till dem.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Den här kopian av Stackwell är byggd utan UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Ingen router svarade. UPnP kan vara avstängt.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Routern sa nej.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Din operatör delar en adress mellan många kunder, så gäster kan inte nå din router. Låt en vän vara värd, eller använd VPN eller en server.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>ett meddelande var för stort</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>ett meddelande var obegripligt</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>för många meddelanden skickades</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>spelets klocka gick för fort</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>spelets klocka hamnade efter</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>spelet ignorerade attacker</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>spelet hängde inte med rummet</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>spelet kom i otakt två gånger</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Det går inte att kopiera: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Kopierat som fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Ingen bit har placerats än</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Kopierat som bild</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Löst.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Du kan komma tillbaka till det hela dagen.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Löst %Ln dag i rad. I morgon kommer ett nytt.</numerusform>
            <numerusform>Löst %Ln dagar i rad. I morgon kommer ett nytt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Dagens pussel</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Löst.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Lösta: %L1 av %L2 (%L3 %)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>%Ln minut kvar</numerusform>
            <numerusform>%Ln minuter kvar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Det var tio minuter, och du löste %Ln uppgift.</numerusform>
            <numerusform>Det var tio minuter, och du löste %Ln uppgifter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Tio minuter</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>En fil med en ritning av spelplanen.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>stapeln får vara högst %1 rader hög här</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Bitarna, till exempel IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Hur många bitar som ska spelas.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Spelar som datorn på den nivån, från 1 till 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>rad %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, rad %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>sidan</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Rader</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Bitar</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Bitar/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Placerade bitar per sekund.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tryck/bit</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Tangenttryck per bit, inklusive släpp, sänkning och reserv.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Reservbyten</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Hur ofta en bit lades åt sidan.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Finessfel</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Bitar som placerades med fler tryck än nödvändigt.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Tvekningar</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Bitar som tog mer än dubbelt så lång tid som ditt snitt.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singlar</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Rensningar av en rad.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dubblar</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Rensningar av två rader på en gång.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tripplar</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Rensningar av tre rader på en gång.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Fyror</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Rensningar av fyra rader på en gång.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Rensningar där ett T vreds in i en trång lucka.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Fyror och T-spins som följde på varandra utan enklare rensning emellan.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Bästa kombo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Den längsta följden av bitar som alla rensade en rad, den första oräknad.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Totalrensningar</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Rensningar som tömde brunnen.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Andel fyror</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Andelen rader som rensades fyra åt gången.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Brända</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Rader som inte rensades fyra åt gången.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Torka</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Placerade bitar sedan den senaste långa.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Värsta torka</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Flest bitar i följd utan en lång.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Skräprader du tjänat på rensningar, skickade eller använda till att parera.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attack/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Attackrader per minut.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Attack/bit</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Attackrader per bit.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VS-poäng</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Attack plus rensade skräprader, per 100 sekunder.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Skickat</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Attackrader som blev kvar efter parering, före eventuellt handikapp.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Parerat</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Rader av väntande skräp som stoppades med en attack.</translation>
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
        <translation>Tid kvar</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Bitar kvar</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Rader kvar</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Rader kvar</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Mellantid</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Mot rekord</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Etapp</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Rensat</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alla filer (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell-repriser (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>en bit låses utanför spelplanen</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>sida %1 i fumen-texten: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>en fumen har högst %1 sidor</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>texten tar slut mitt i</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>en ruta saknar giltig färg</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>en bit ligger utanför spelplanen</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>kommentaren är för lång för en fumen</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>en fumen är högst 1 MiB lång</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>det här är ingen fumen: en sådan börjar med v115@ eller v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 kan inte ingå i en fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>en fumen rymmer bara en spelplan som är 10 bred, med en stapel som är högst 23 hög</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>en fumen rymmer bara drag med tetrominor</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>en rad är tio av bokstäverna %1, inte %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>en sida är ett objekt vars field är en lista med högst %1 rader</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>det här är inte JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>sidorna måste vara en JSON-array</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>sida %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>ingen sida i denna fumen går att bygga av högst %1 hela bitar</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>en kontur måste ritas i spelplanen, med små bokstäver</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>ett mål har ingen term %1; använd %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>ett mål måste kräva något, till exempel lines 2 eller tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 är ingen ruta; a1 är längst ner till vänster och j1 längst ner till höger</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Gör %Ln T-spin till</numerusform>
            <numerusform>Gör %Ln T-spins till</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>Lämna inga hål</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Lämna högst %Ln hål</numerusform>
            <numerusform>Lämna högst %Ln hål</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Sluta med högst %Ln rad</numerusform>
            <numerusform>Sluta med högst %Ln rader</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Täck aldrig en tom ruta</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Låt inget skräp stiga</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Använd så få tryck som möjligt</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Slösa tryck på högst %Ln bit</numerusform>
            <numerusform>Slösa tryck på högst %Ln bitar</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Skräp</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Bitar</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Rader</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Fyror</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spin-singlar</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spin-dubblar</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spin-tripplar</translation>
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
        <translation>Totalrensningar</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Placera %Ln bit</numerusform>
            <numerusform>Placera %Ln bitar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Rensa %Ln rad</numerusform>
            <numerusform>Rensa %Ln rader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Rensa %Ln skräprad</numerusform>
            <numerusform>Rensa %Ln skräprader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Attackera med %Ln rad</numerusform>
            <numerusform>Attackera med %Ln rader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Gör %Ln fyra</numerusform>
            <numerusform>Gör %Ln fyror</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Gör %Ln T-spin-singel</numerusform>
            <numerusform>Gör %Ln T-spin-singlar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Gör %Ln T-spin-dubbel</numerusform>
            <numerusform>Gör %Ln T-spin-dubblar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Gör %Ln T-spin-trippel</numerusform>
            <numerusform>Gör %Ln T-spin-tripplar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Gör %Ln T-spin</numerusform>
            <numerusform>Gör %Ln T-spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Rensa med %Ln spin</numerusform>
            <numerusform>Rensa med %Ln spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Gör %Ln totalrensning</numerusform>
            <numerusform>Gör %Ln totalrensningar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Gör en kombo med %Ln rensning</numerusform>
            <numerusform>Gör en kombo med %Ln rensningar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Gör %Ln fyra eller T-spin utan annan rensning emellan</numerusform>
            <numerusform>Gör %Ln fyror eller T-spins utan annan rensning emellan</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Den biten ska inte ligga där.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Det täckte en tom ruta.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Det tog %Ln tryck, och det går med färre.</numerusform>
            <numerusform>Det tog %Ln tryck, och det går med färre.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Det rensade inget, så skräpet steg.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Tiden tog slut.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Stapeln nådde toppen.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Den biten rensade inget, och då bryts kombon.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>En T-spin, men med %Ln rensad rad. De andra bitarna måste fylla raderna runt fickan.</numerusform>
            <numerusform>En T-spin, men med %Ln rensade rader. De andra bitarna måste fylla raderna runt fickan.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Det var bara en mini. Båda hörnen bredvid T:ets spets måste vara fyllda.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Ingen T-spin. Som sista rörelse måste T:et vridas in i en ficka med tre fyllda hörn.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Det rensade %Ln rad, och en fyra kräver fyra på en gång.</numerusform>
            <numerusform>Det rensade %Ln rader, och en fyra kräver fyra på en gång.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Ingen rad fylldes från vägg till vägg.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Bitarna tog slut med %Ln rad kvar på spelplanen.</numerusform>
            <numerusform>Bitarna tog slut med %Ln rader kvar på spelplanen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Bitarna tog slut. %1: %L2 av %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Bitarna tog slut med %Ln hål kvar.</numerusform>
            <numerusform>Bitarna tog slut med %Ln hål kvar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lär dig</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Skapa</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Sparade spel</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Välj bland alla spellägen</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lektioner, pussel och öppningar</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Dina egna regler och former</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Finesstränare</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Placera varje bit med så få tryck som möjligt</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Träna</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repriser</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Titta på dina spel och se bättre drag</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Insikter</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Dina framsteg, och vanorna som kostar dig mest</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Regler och spellägen, med bilder</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Ställ in…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Formredigerare</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Rita egna bitar</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Redigera…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Går inte att spela förrän du redigerar det</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Tidigare ställningar…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Kasta…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Kasta det sparade spelet ”%1”?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Kasta</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>den innehåller långt fler värden än någon repris</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>den är ofullständig eller skadad (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>läsningen avbröts</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>den påstås vara längre än %L1 timmar</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>en nyare version av Stackwell skrev den, så den lämnas orörd</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 är inget avsnittsnamn inom hakparenteser</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 har inte formen nyckel=värde</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>ett citattecken är inte avslutat</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 har redan ett annat värde på rad %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Det där är ingen inbjudan. En inbjudan börjar med stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Den här inbjudan är ofullständig eller ändrad. Kopiera hela igen.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 är varken en inbjudan eller en adress.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>den har massivt skräp från Jstris, som Stackwell inte kan följa</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>den har föremål eller specialskräp från Jstris, som Stackwell inte kan följa</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>den har fler än %L1 drag</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>version, slumpfrö eller drag saknas eller är skadade</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>det är en Jstris-repris av version %1, och Stackwell läser dem från version 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>den spelades på en Jstris-karta som inte finns i filen</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>den spelades med specialregler i Jstris (%1), som Stackwell inte kan följa</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>en åtgärd kan ha högst %1 tangenter</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>tangenten %1 används för både %2 och %3; den stannar hos %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 är inget tangentnamn; skiljetecken skrivs ut, som i Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>med två spelare har en åtgärd en enda tangent, till exempel LeftShift</translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Shift</source>
        <extracomment>With Shift held, the arrows paint a line</extracomment>
        <translation>Skift</translation>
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
        <translation>Vä. %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>Hö. %1</translation>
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
        <translation>--keys: %1 gör spelet längre än 100 timmar</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: okänt ord %1; använd %2, även med + eller - framför, eller en tid som 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Ett spel med fallande block. Med en spelflagga startar det spelet direkt.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Rapporterar en felaktig fil i fönstret, för start från skrivbordet.</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Går med i rummet som inbjudan gäller.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>En repris att titta på, eller flera filer eller en mapp att importera.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>ange inga spelflaggor tillsammans med en repris</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>ange en enda inbjudan, utan spel eller fil</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Ny här?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Lär dig dragen på en minut</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Första lektionen</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nästa lektion</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Från första biten till expertspel</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Hitta planen, på din egen nivå</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Starka sätt att börja, och en tränare</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Dagens misstag, öppningar och pussel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln att göra</numerusform>
            <numerusform>%Ln att göra</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starta</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Öppna ett paket</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell-paket (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Uppgifter som du eller andra har gjort</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Pussel med rating</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Alla teman, valda efter din rating</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Samma för alla</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Så många du hinner på tre minuter</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekord %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Från spelen som du har analyserat</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Pussel med rating på det här temat</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektioner</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Ta bort…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Ta bort ”%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Kontrollerar och skriver ut det paketet i stället.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>ingen lösning hittades för %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Hur många pussel som ska skapas.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Temat: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Den rating som eftersträvas.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Listar bara dem som går att bygga med de här bitarna.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Följ konturerna</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Nu utan hjälp</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Nu spegelvänt och utan hjälp</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Bra!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Löst. Utan tips får du fler stjärnor.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Löst. Den tredje stjärnan får du för första försöket.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Löst på första försöket!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 av %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Det är allt du behöver. I ett spel faller bitarna av sig själva, lite snabbare för varje nivå. Fortsätt rensa rader, för spelet tar slut när stapeln når toppen.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Du har %L1 av de %L2 stjärnorna här. En lektion ger tre när du löser den på första försöket, utan konturer eller tips.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Första lektionen</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>den packade texten är ofullständig eller skadad</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>uppackad blir den långt större än någon repris</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Hitta ett bättre drag</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Det här var bit %L1 i ett spel som du analyserade.</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>Analysen sa om ditt drag: ”%1”.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Rätt, och nu sitter det.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Rätt. Det kommer tillbaka om %Ln dag.</numerusform>
            <numerusform>Rätt. Det kommer tillbaka om %Ln dagar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 av %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Analysera ett spel, så väntar de tydligaste misstagen på dig här.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Inget mer att göra i dag. Varje misstag kommer tillbaka efter allt längre tid, tills det sitter.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Det var så du spelade förra gången.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Det lämnar ett hål. Det finns ett bättre drag.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Det finns ett bättre drag. Titta också på reserven och de kommande bitarna.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Dina misstag</translation>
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
        <translation>Rensa 150 rader i stigande tempo</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Oändligt</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Spela så länge du kan</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Ingen stress, och du kan inte förlora</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Rensa raderna så fort du kan</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Samla så mycket poäng du kan på två minuter</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Gräv</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Gräv dig ner genom skräpet</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiskt</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Det enkla spelet, utan reserv</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>8-bitarskonsolens regler</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arkad</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Ta en grad i brutalt tempo</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eget spel</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Välj regler, spelplan och former</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Övning</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Ångra, måla och prova dig fram</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Möt datorn eller en vän</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Kopiera drag som fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Från bit:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;Till bit:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Modernt</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Blandad påse</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Ren slump</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Få upprepningar</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Retrokonsol</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Vänster till väggen</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Höger till väggen</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Vänster spelare</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Höger spelare</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Dator (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 bitar/s</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Spelare %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Plats %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>I tur och ordning</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Hämnd</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Högst stapel</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Starkast</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Kedja</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Flodvåg</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standard: en kombo lägger till rader i en attack, och back-to-back lägger till en.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Kedja: en kombo multiplicerar en attack, och back-to-back lägger till mer ju längre det pågår. Liknar TETR.IO:s äldre liga.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Flodvåg: en kombo multiplicerar en attack, alla former kan göra spins, och en lång back-to-back skickas på en gång när den tar slut. Liknar TETR.IO:s nuvarande liga.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Rörigt skräp</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Stigande fart</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handikapp</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Obekräftad: brunnen för %1 stämmer inte med filens egna summor, så den visar kanske inte spelet som spelades.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Nykomling</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Nybörjare</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatör</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Van</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Skicklig</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mästare</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maskin</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivå %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms per rad</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Ingen reserv</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>De sju vanliga bitarna, med fyra klossar var</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Tre lätta bitar att börja med</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Bitar med fem klossar: mycket svårare</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Små och stora bitar tillsammans</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Din egen uppsättning med %Ln bit</numerusform>
            <numerusform>Din egen uppsättning med %Ln bitar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln rad</numerusform>
            <numerusform>%Ln rader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln rad</numerusform>
            <numerusform>%Ln rader</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Singel</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dubbel</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Trippel</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Fyra</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Femma</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Sexa</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetrominor</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startpaket</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentominor</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Alla former</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Nästa rond börjar om %L1 s, eller när alla är redo.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s per rad</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Den del av Stackwell som behövs för nätverksspel saknas: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Nätverksspel kräver OpenSSL, som inte hittades.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>en öppning måste börja med sitt id, till exempel [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>ett diagram måste vara tio rutor brett, och bokstäverna måste bilda hela bitar</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Dina öppningar: %1.</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Tills du har tränat två öppningar duger vilken som helst i biblioteket.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Vilken öppning passar den här påsen?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Den här påsen passar %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Bygg första påsen av en som passar</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Ingen av de här öppningarna har en bit där.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Snyggt byggt!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Öppningar</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Följ konturerna, som bleknar när du lyckas</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Bygg den ur minnet</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Snyggt byggt!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Den här öppningen har ingen bit där. Här är samma påsar igen.</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Byggda: %L1 av %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Öppningar</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Inga påsar hittades som bygger den här öppningen.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>en spelplan får ha högst %1 rader</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>en spelplan kan inte börja med en full rad</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>spelplanens små bokstäver måste bilda hela bitar, och högst %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>det finns ingen uppgift; var och en börjar med ett namn inom hakparenteser, till exempel [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>en spelplan måste komma efter uppgiftens namn, till exempel [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>det här är varken en nyckel med = eller spelplanens nästa rad</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>det här paketet kräver en nyare version av Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>det finns ingen nyckel %1 här; använd %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 anges två gånger</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>ett paket får ha högst %L1 uppgifter</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 är varken en bits bokstav eller ett urval av bitar, som *p4, [IJL]p2 eller [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>det finns ingen bit %1; använd %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>en kö har högst %1 bitar här</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>ett mönster står för högst %1 köer med %2 bitar</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>ett mönster har högst %1 delar mellan semikolon</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Spelare</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Lös så många du kan. Att missa eller hoppa över kostar tio sekunder.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Löst.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Lösta: %L1  ·  Rekord: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Nytt rekord: du löste %Ln pussel.</numerusform>
            <numerusform>Nytt rekord: du löste %Ln pussel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Du löste %Ln pussel.</numerusform>
            <numerusform>Du löste %Ln pussel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Pusseljakt</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin-dubbel</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin-trippel</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Fyra</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Totalrensning</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Grävning</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Vrid in T:et i en täckt ficka så att det rensar två rader.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Vrid in T:et i en täckt ficka så att det rensar tre rader.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Rensa fyra rader på en gång med I:et.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Rensa rader tills spelplanen är tom.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Rensa en rad med varje bit, en efter en.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Frilägg luckorna i de grå raderna och fyll dem.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Se var T:et ska ligga, fyll sedan dess två rader och ge det ett tak.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Hitta de tre raderna som T:et ska fylla. Det behöver ett överhäng att skutta från.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Fyll fyra rader så när som på en kolumn, och spara I:et till sist.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Fyll den besvärligaste luckan först. En rensning på vägen kan ändra formen på det som är kvar.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Varje bit måste rensa en rad och lämna en plats där nästa också kan det.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Håll nästa lucka öppen medan du fyller den ovanför.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>cirka %1</translation>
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
        <translation>&amp;Avbryt</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;täng</translation>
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
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Återställ standard</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <extracomment>This and the next two are keys, named as on this language&apos;s usual keyboard</extracomment>
        <translation>Backsteg</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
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
        <translation>Löst.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Din rating: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Pussel</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>inställningarna är ogiltiga: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>det här är inget Stackwell-spel, eller så är början skadad</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>det här spelet kommer från en nyare version av Stackwell</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>rond %1, brunn %2 stämmer inte med filens egna summor, så det är kanske inte spelet som spelades</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Vilken rond i filen, från 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Vilken brunn i ronden, från 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Ett sparat spel, eller en repris från Stackwell, TETR.IO eller Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Sparar också varje rond där som en Stackwell-repris.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>En repris från TETR.IO eller Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out kräver en mapp</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>fler än %L1 av bitarna faller utan att någon tangent trycks, vilket är för många att spela igenom</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>tangenttrycken leder inte till det angivna resultatet, så den har ändrats</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Reprisen går inte att öppna: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importerar…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Reprisen går inte att spara bland dina importer: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Öppnar reprisen…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Importerade spel: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Importen avbröts.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Fanns redan: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Märkta som obekräftade, eftersom de avviker från filernas egna summor: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Inga repriser hittades där.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Filer som inte gick att importera: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Teori</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Bäst</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Bra</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Oprecist</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Misstag</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Tabbe</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Lämnar ingen plats åt de kommande bitarna</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Det fanns en totalrensning</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Det fanns en totalrensning på %Ln bit</numerusform>
            <numerusform>Det fanns en totalrensning på %Ln bitar</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Det fanns en T-spin-dubbel</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Det fanns en T-spin-dubbel på %Ln bit</numerusform>
            <numerusform>Det fanns en T-spin-dubbel på %Ln bitar</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Det fanns en T-spin-trippel</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Det fanns en T-spin-trippel på %Ln bit</numerusform>
            <numerusform>Det fanns en T-spin-trippel på %Ln bitar</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Det fanns en fyra</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Det fanns en fyra på %Ln bit</numerusform>
            <numerusform>Det fanns en fyra på %Ln bitar</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Lämnar ett hål</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Begraver ett hål djupare</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Täcker hålet i skräpet</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Täcker hålet i skräpet: %Ln bit till för att gräva fram det</numerusform>
            <numerusform>Täcker hålet i skräpet: %Ln bitar till för att gräva fram det</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Blockerar schaktet</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Avstår från att rensa %Ln rad trots hög stapel</numerusform>
            <numerusform>Avstår från att rensa %Ln rader trots hög stapel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Avstår från att rensa %Ln rad som frilägger ett hål</numerusform>
            <numerusform>Avstår från att rensa %Ln rader som frilägger ett hål</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Släpper in %Ln skräprad som en rensning hade hållit borta</numerusform>
            <numerusform>Släpper in %Ln skräprader som en rensning hade hållit borta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Bränner %Ln rad som kunde ha ingått i en fyra</numerusform>
            <numerusform>Bränner %Ln rader som kunde ha ingått i en fyra</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Bygger för högt</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Gör ett schakt till som bara ett I kan fylla</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Lämnar ingen plats åt kommande %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>En tvekan på %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Totalrensning</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin-singel</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin-dubbel</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin-trippel</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Fyra</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Singel</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dubbel</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Trippel</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Lämnade hål</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Begravda hål</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Bortslösat schakt</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Missade T-spins</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>För sena rensningar</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>En besvärlig yta</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Tvekan</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Extra tryck</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Kolla innan du släpper en bit att den inte lämnar någon tom ruta under sig.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Bygg bredvid ett hål, inte ovanpå, och rensa raderna över det först.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Håll en kolumn öppen och spara I:et till den.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>När en ficka är klar, håll den öppen och spara T:et till den.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>När stapeln är hög eller skräp väntar, ta varje rensning du kan.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Titta på de två kommande bitarna och lämna plats åt båda.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Välj plats åt nästa bit medan den här faller. Jämnt tempo slår ryck.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Glid till väggen och vrid åt båda hållen. Det övar du i Finesstränaren.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Lyssnar bara på den här adressen, i stället för på alla.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP-porten; 0 väljer en ledig.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Namnet eller adressen där gäster når den här datorn.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Ber routern att vidarebefordra porten.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Sparar inbjudan i den här filen och använder den igen efter omstart.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Startar en match när så många har gått med.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Hur många ronder som krävs för att vinna en match.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Skriver ut första matchens resultat och avslutar.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>stoppades innan matchen var slut</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>rond %1 är ogiltig, eftersom spelen kom i otakt</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address tar ett namn eller en adress, utan port</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind tar en av den här datorns adresser, till exempel 127.0.0.1 eller ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>kan inte lyssna på port %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Det som de andra ser.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Nivån på boten som spelar, från 1 till 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Tittar på i stället för att spela.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Sparar varje rond där som repris.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Rummets inbjudan.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>ange --bot eller --watch, inte båda</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>mappen går inte att skapa</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>filnamnet är tomt</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>går inte att skriva: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>den används av en annan Stackwell som körs</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>dess mapp går inte att skapa</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>dess mapp är skrivskyddad</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>filen är skrivskyddad</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>skrivningen misslyckades; disken kan vara full</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Två spelare</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Först till %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln sparad ställning</numerusform>
            <numerusform>%Ln sparade ställningar</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Poäng %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 är inget giltigt tal här</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>en post skrivs som id=namn, poäng, rader, nivå, tid, datum</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 är inte ett datum som 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 är för --mode custom, inte %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 går inte att använda i läget %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 går inte att använda med reglerna %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size måste vara en bredd och en höjd från %1x%2 till %3x%4, inte %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>reglerna %1 tar bara --size 10x20, inte %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>reglerna %1 tar bara --shapes tetrominoes, inte %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro delar bara ut --shapes tetrominoes, inte %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>formen %1 är %2 rutor lång, för bred för en spelplan med --size %3x%4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap tar en procentsats per brunn, till exempel 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed måste vara ett heltal från 0 till %1, inte %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held tar en bit ur uppsättningen, i ett spel med reserv; inte %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: det finns ingen bit %1; den här uppsättningen har %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: det finns ingen bit %1, och inte heller %2 i den; den här uppsättningen har %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue tar högst %1 bitar</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 måste vara ett heltal från %2 till %3, eller ordet instant; inte %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>den innehåller ingen form; var och en börjar med sitt namn inom hakparenteser, till exempel [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 anges två gånger</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>en uppsättning har name och version, men inte %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>den här uppsättningen kommer från en nyare version av Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>en form har color och frequency, men inte %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color skrivs som #2cc9e8, inte %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>namnet %1 saknar avslutande hakparentes</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>en uppsättning rymmer högst %1 former</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 kommer före första formnamnet inom hakparenteser, till exempel [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>den här raden är inte lika lång som den ovanför; markera varje tom ruta med en punkt</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>en form har en enda vridpunkt, och det här är dess andra O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 är ingen ruta; rita med # för en kloss, O för vridpunkten och en punkt för en lucka</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>ett formnamn är ett ord med högst %1 bokstäver och siffror, inte %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>två former heter %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>formen %1 har inga klossar</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>formen %1 har fler än %2 klossar</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>formen %1 ryms inte i %2 x %2 rutor</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>filen finns inte, och det är ingen av uppsättningarna %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Sänkfaktor</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Direkt</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>den sökningen kräver för mycket minne; prova färre rader</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Bitarna, eller ett mönster som I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>En fil med en ritning av spelplanen, eller en fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Ingen bit får hamna över så här många rader.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Utan reserv.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Med halva varv.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>stapeln får vara högst %1 rader hög här</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>höjden</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Flytta, vrid, släpp, spara i reserv och rensa rader.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Flytta och släpp</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>En full rad försvinner. Flytta biten över luckan och släpp den. Den färgade konturen under den, skuggan, visar var den landar.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Vrid</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Den här biten passar inte som den är. Vrid den medurs, flytta den över luckan och släpp den.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Det som kommer</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Bitarna under Nästa visar vad som kommer. Ge varje bit den lucka som passar. Den andra behöver vridas.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserv</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Med Reserv lägger du en bit åt sidan och får nästa. Ta fram den långa biten så, och rensa fyra rader på en gång: en fyra.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Vrid åt båda hållen</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Du kan vrida en bit medurs eller moturs. De här luckorna kräver olika vridningar.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J och L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Bitarna är uppkallade efter bokstäverna de liknar. Här kommer först J och sedan L. De är spegelbilder, och ingen vridning gör den ena till den andra. Ge dem varsin lucka.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Vrid J:et medurs och L:et moturs.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Ta tillbaka den</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Den långa biten, I:et, kom för tidigt. Lägg den i reserv och placera den fyrkantiga biten, O:et. Använd sedan reserven igen för att få tillbaka I:et.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Sänk och skjut in</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>En bit som du sänker kan fortfarande flyttas. Håll ner den tangenten tills L:et landar, flytta det åt vänster under de utstickande klossarna och släpp det. Det kallas att skjuta in. O:et fyller raden.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L:et måste nå golvet innan du flyttar in det under överhänget.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Töm spelplanen</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Att rensa alla klossar på spelplanen är en totalrensning. De tre första bitarna passar precis i luckan, men en av dem kommer för tidigt. Ha den i reserv tills platsen är klar.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>L:et och J:et ska ner först, och O:et mellan dem.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Stapling</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Bygg en platt stapel utan hål och gör fyror.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Lämna inga hål</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Bitarna som har landat är din stapel. Ett hål är en tom ruta med en kloss ovanför, och den raden kan inte rensas förrän du frilägger hålet. Lägg varje bit där undersidan passar: vrid T:et två gånger.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O:et behöver två lika höga kolumner.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Använd trappstegen</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>De två sicksackbitarna lämnar alltid ett hål på platt mark. De behöver ett trappsteg som är en kloss högt. De kan ligga mot det eller stå på det.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Leta efter ställen där höjden skiljer exakt en kloss.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Håll det platt</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>På en platt stapel får nästan alla bitar plats, men inte bland torn och djupa luckor. Fyll de låga ställena först.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Vart och ett av de tre låga ställena passar en av dina bitar.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Se framåt</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Titta på bitarna under Nästa innan du släpper. Den andra biten har ingen bra plats än. Ordna en med den första.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Lägg den första biten platt, så att sicksackbiten kan ligga mot den.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Spara ett schakt</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Håll en kolumn vid kanten tom: det kallas ett schakt. Fyll de andra nio kolumnerna fyra rader högt, så gör I:et en fyra.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Ett schakt räcker</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>En djup lucka till kräver ett I till, och det kan dröja länge. Fyll en smal lucka medan den bara är två klossar djup. Där passar ett J eller ett L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Häng den första biten i den smala luckan och lämna schaktet öppet.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Laga ett överhäng</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>En felplacerad bit har bildat ett överhäng. Bygg inte över det. Skjut in en bit under det medan sidan är öppen, och stapla sedan vidare.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Sänk T:et med den platta sidan nedåt och flytta det sedan in under överhänget.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Skumma toppen</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Stapeln växer och inget I syns till. Rensa de översta raderna med andra bitar och lämna inget över schaktet. Det kallas att skumma.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Allt du lägger i schaktet måste försvinna med de rensade raderna.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>En hel påse</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Bitarna kommer i påsar: alla sju former, i blandad ordning. Här kommer I:et först. Ha det i reserv medan du staplar de andra sex, och gör sedan en fyra.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Hämta tillbaka I:et ur reserven efter sjätte biten.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Stapla på egen hand</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Nu kommer bitarna i ny ordning varje gång. Håll stapeln platt, lämna ett trappsteg åt sicksackbitarna och lägg en bit som inte passar i reserv. Om du gör ett hål, rensa raderna ovanför.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Fyror på egen hand</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Stapla nio kolumner och spara ett schakt vid kanten. Om ett I kommer tidigt, ha det i reserv. Om du gör ett hål, rensa raderna ovanför och fortsätt.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finess</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Placera varje bit med så få tryck som möjligt.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Glid till väggen</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Finess är att använda så få tangenttryck som möjligt; fler är ett finessfel. Håll ner en flyttningstangent så glider biten till väggen. Det räknas som ett tryck.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Glid och backa</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>För att landa en kolumn från väggen glider du till väggen och backar ett steg. Det blir två tryck, mot tre om du stegar hela vägen.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Den kortare vridningen</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>En vridning moturs gör samma sak som tre medurs. Använd båda vridtangenterna och vrid aldrig tre gånger.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Vrid J:et moturs och L:et medurs.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Vrid först, glid sedan</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>För att ställa en bit mot väggen vrider du först och glider sedan. Om du glider först kan vridningen lämna en kolumn tom.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Glid först, vrid sedan</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>För att ställa en bit en kolumn från väggen glider du först och vrider sedan. Vrid medurs vid vänster vägg och moturs vid höger. Du behöver inte backa.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S och Z står på två sätt</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Båda vridningarna ställer ett S eller Z upp, men inte på samma plats. Moturs hamnar det längre åt vänster, medurs längre åt höger. Rätt vridning sparar ett tryck.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: moturs och ett steg åt vänster. Z: medurs och ett steg åt höger.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>Det stående I:et</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>Även I:et hamnar i olika kolumner efter olika vridningar. Från vänster vägg ger moturs andra kolumnen och medurs tredje. Vid höger vägg är det tvärtom.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Låt varje I glida till närmaste vägg först. Sedan räcker en vridning.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>En påse utan fel</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Varje plats går att nå med högst två förflyttningar och två vridningar. Bestäm tangenterna för varje bit innan du trycker.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Finess på egen hand</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Nu väljer du platserna själv. Spela långsamt och tänk på tangenterna först. Farten kommer när du inte längre behöver tänka på dem.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Mot klockan</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Håll jämnt tempo och titta på de kommande bitarna medan du placerar. Alla rensningar räknas, så håll stapeln låg och enkel.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Grävning</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Rensa skräp och ta dig ur knipan.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Skräp</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Skräp är grå rader med en lucka i varje. Fyll luckan så rensas raden som alla andra. Ställ den här biten upp för att nå två rader på en gång.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Frilägg luckan</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Dina egna klossar täcker luckan i skräpet. Rensa raden de ligger i, så är luckan öppen igen.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Fyll den färgade raden först.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Håll nästa lucka öppen</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>En del av varje bit blir kvar när en skräprad rensas. Leta först upp luckan i nästa rad och håll den delen borta från den.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Ställ T:et upp, med spetsen bort från den andra luckan.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>En bit som inte kan gräva</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O:et passar inte i någon lucka i skräpet. Lägg en sådan bit på kolumner utan luckor under, där den inte är i vägen.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Titta på luckorna i alla rader innan du placerar O:et.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>En fyra av skräp</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>När luckorna ligger i samma kolumn är skräpet ett färdigt schakt. Spara I:et, rensa raderna som täcker luckorna och använd det sedan.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Gräv fram ditt eget hål</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Ett hål i din egen stapel är som en lucka i skräpet. Rensa raderna ovanför och lägg inget mer på den kolumnen.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Två rader täcker hålet. Båda måste bort.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Välj ordningen</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Varje bit når bara vissa luckor. Ändra ordningen med reserven, så att varje bit rensar en rad.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Vilken av dina två bitar lämnar nästa lucka öppen?</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Tillbaka från toppen</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Vänta inte på en fyra nära toppen. Ta varje rensning du kan och håll mitten låg, för där dyker nya bitar upp.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Rensa de färgade raderna först, utan att täcka luckan i skräpet.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Gräv på egen hand</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Gräv igenom allt skräp. Räkna bitar, inte sekunder: kolla före varje släpp vilka luckor du skulle täcka.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Vrid in bitar där de aldrig hade kunnat falla ner.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T-spin-dubbeln</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T:et kan inte falla ner i den här fickan, men det kan vridas in. Ställ det upp, sänk det och vrid in det under överhänget. Det är en T-spin, och med två rader en T-spin-dubbel.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Sänk T:et med spetsen bort från överhänget och vrid sedan spetsen nedåt.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Lägg till överhänget</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>En T-formad lucka blir en ficka när ett av de övre hörnen täcks. Placera den första biten så att en kloss hänger över luckan.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Täck bara ett hörn, annars kommer T:et inte in.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Bygg fickan</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>En ficka är en lucka som är en kloss bred, med en tre klossar bred lucka ovanför och ett överhäng. Fyll båda raderna runt den innan T:et kommer.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Lämna T:ets form tom och håll vägen dit öppen.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T-spin-singeln</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>En T-spin som rensar en rad är en T-spin-singel. Här är den breda raden inte klar, men den smala är det. Vrid in T:et nu och fyll sedan den andra raden.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>För en T-spin måste tre av de fyra hörnen runt T:ets mitt vara fyllda. Om inte båda hörnen bredvid spetsen är det blir det bara en mini.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>S- och Z-spins</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>När en vridning är blockerad provar biten ett litet steg för att få plats. Det är ett skutt. Sänk varje bit till sin lucka och vrid två gånger åt samma håll: skuttet tar den in under överhänget.</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Vrid S:et medurs båda gångerna och Z:t moturs båda gångerna.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>J- och L-spins</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Ett L eller J kan ta sig in i en platt lucka genom en ingång som är en kloss bred. Sänk det stående, med kroken över den täckta delen, och vrid tillbaka. Det skuttar ner och lägger sig platt.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Vrid L:et moturs, sänk det och vrid sedan medurs. Gör tvärtom med J:et.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>I-spin</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>I:et har de längsta skutten. Sänk det stående i ingången i slutet av tunneln och vrid det så att det lägger sig inuti.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Om I:et hoppar ur ingången, sänk det igen och vrid åt andra hållet.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T-spin-trippeln</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Sänk T:et med den platta sidan nedåt och flytta det så långt in under överhänget som det går. Vrid det sedan, så skuttar det två rader ner i fickan.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Vrid T:et så att det pekar mot hacket i mittenraden.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Bygg trippeln</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>En trippel behöver ett överhäng ovanför fickan, med en tom rad under där T:et kommer in. Fyll de tre raderna och bygg sedan överhänget.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Överhänget måste nå precis över den djupa kolumnen.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Spins på egen hand</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Ha T:et i reserv medan du bygger en ficka. Stapla platt på båda sidor och lägg överhänget sist.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Öppningar</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Kända sätt att börja med en T-spin eller en totalrensning.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>En öppning är ett känt sätt att bygga de första påsarna. TKI ger en T-spin-dubbel redan ur första påsen. Den kräver ett tidigt I, som ligger platt i mitten.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Lägg I:et först. Den ena sicksackbiten ligger på det och den andra står bredvid.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Den här öppningen ska tömma spelplanen med tio bitar. Lägg I:et i reserv och bygg två block, fyra rader höga, av de andra sex. Andra påsen fyller utrymmet mellan dem.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Avsluta med tre</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Här står I:et redan upp i Perfect Clear Opener. Tre bitar fyller resten. En rad kan rensas före sista biten, och då ändrar utrymmet form.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Den första biten kan rensa översta raden direkt.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Avsluta med fyra bitar</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Med I:et kvar finns det fler sätt att avsluta. Du ser fem bitar och behöver fyra. Välj vilken du hoppar över innan du placerar någon.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I:et kan ligga platt och rensa en rad i mitten.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: första påsen</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon bygger på två påsar en T-spin-dubbel med en trippel under. Första påsen blir grunden. Lämna kolumnen bredvid O:et tom.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: spins</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Andra påsen bygger överhängen. Första T:et skuttar ner som för en trippel, sänks sedan och vrids en gång till för dubbeln. Den rensningen öppnar trippeln för nästa T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Sänk varje T stående bredvid det översta överhänget och fortsätt vrida åt samma håll.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: första påsen</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, eller MS2, går att bygga av varje första påse, så här eller spegelvänt. Sex bitar blir grunden. Den sjunde väntar i reserv på andra påsen.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Lägg den första biten i reserv.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: trippeln</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Biten i reserv och andra påsen bygger en T-spin-trippel. Håll toppen enkel, för tredje påsen måste fylla den till en totalrensning.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>En sicksackbit täcker fickans hack, och ett J eller L bildar överhänget.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: totalrensningen</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Efter trippeln återstår fem rader. Sex bitar ur tredje påsen fyller dem. Planera först hur du fyller den nedersta luckan och utrymmet under överhänget.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Öppna på egen hand</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Nu är påsen ny varje gång. Läs av de kommande bitarna innan du placerar något. Prova TKI med ett tidigt I; prova annars MS2 eller en egen ficka.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Skicka skräp till motståndaren och stoppa det du får.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Attack är skräpet du skickar. En singel skickar inget, en dubbel en rad, en trippel två och en fyra skickar fyra. En T-spin-dubbel skickar också fyra, från bara två rader.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>I:et kan inte göra en fyra här. Lägg det i reserv och gör ett överhäng åt T:et.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Parera</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Den röda mätaren visar väntande skräp. Det stiger när du placerar en bit utan att rensa en rad. Attackera först, så parerar din attack det.</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O:et rensar inget, så spela inte det först.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Rensa för att vinna tid</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Väntande skräp stiger inte efter en bit som rensar en rad, ens en singel. Gör små rensningar tills din stora attack är klar.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Varje bit måste rensa en rad och inte lämna något över luckorna i skräpet.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>En fyra eller T-spin-rensning är back-to-back om rensningen före också var en sådan. Den skickar en rad extra. Här ligger fickan över schaktet, så efter din T-spin är det öppet för en fyra.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Behåll back-to-back</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Bitar som inte rensar något bryter inte back-to-back, men en vanlig rensning gör det. Förbered fickan efter fyran. Lägg den överblivna biten där den inte rensar något och inte blockerar T:et.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Kombo på två kolumner</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>En kombo är en följd av bitar som alla rensar en rad. Ju längre den pågår, desto mer skickar varje rensning. Lättast är det i ett schakt som är två kolumner brett.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Se vad varje bit lämnar i schaktet, och om nästa ändå kan rensa en rad.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Kombo på fyra kolumner</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>I ett schakt som är fyra kolumner brett rensar varje bit bara en rad, så kombon varar längre. Tre klossar blir alltid kvar i schaktet. Lämna dem i en form som passar nästa bit.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Använd reserven när en bit skulle lämna en form där inget passar.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>En salva</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>En salva är en stor attack på kort tid, för snabb att parera eller gräva bort. Länka ihop dina rensningar: en kombo, en T-spin och en back-to-back-fyra läggs ihop.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Börja med de små rensningarna, så att de stora kommer sent i kombon.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Attackera på egen hand</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Använd fyror och T-spins och håll back-to-back igång. Små rensningar tär på stapeln och skickar lite.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Gräv och svara</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Motståndarens skräp kan bli din attack. Där luckorna ligger i samma kolumn sparar du ett I till en fyra och håller nästa kolumn med luckor fri.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Donationer, kedjor av T-spins och 6-3-stapling.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3-stapling</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Vid 6-3-stapling har schaktet sex kolumner på ena sidan och tre på den andra. Det ger plats för T-spins på båda sidor. Få bitar passar på den smala sidan, så planera den först.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Bestäm vilka bitar som fyller de tre kolumnerna. Resten hamnar på den breda sidan.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Se fickan i tid</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>En ficka kan gömma sig under en nästan full rad. Föreställ dig stapeln utan den raden. Rensa den sedan med en bit som lämnar vägen in öppen.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Det som blir kvar av första biten får inte täcka fickan.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Donation</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>En donation täcker schaktet med flit för att göra en T-spin. De täckande klossarna ligger i de två rader som då rensas, så schaktet öppnas igen.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O:et hänger över schaktet och bildar fickans sida.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>En stående donation</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>En stående sicksackbit kan hänga ner i schaktet och bilda sidan på en ficka. Efter din spin är bara dess översta kloss kvar, bredvid schaktet. En annan bit ger överhänget.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Super T-spin Double, eller STSD, går du in i som en trippel, men hacket är två rader högt. Första T:et rensar två rader och lämnar en ficka åt det andra.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Sänk första T:et stående. En vridning tar det in under överhänget och nästa tar det ner.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Bygg en STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>En lucka som är tre kolumner bred kan bli en STSD. Antingen J eller L fyller sidan och täcker mittkolumnen. Den andra bildar överhänget, som för en trippel.</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>Raden där T:et kommer in behöver exakt tre tomma rutor.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fraktal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>En fraktal är en ficka för T-spin-dubbel rakt ovanför en annan. Den nedre är täckt, men din första spin frilägger den. Sedan används samma överhäng igen.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Täck den nedre fickans hörn med flit, så blir den övre klar.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Gå in i den korsformade luckan som för en trippel och vrid sedan två gånger till, så att T:et pekar åt andra hållet. Det rensar korsets översta och nedersta rad och lämnar en ficka till.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Om första T:et pekar uppåt eller nedåt går den andra fickan förlorad.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Trippel, sedan dubbel</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Om raden under en trippelficka har sin lucka under hacket kan överhänget användas två gånger. Efter trippeln täcker det en T-spin-dubbel. Det kallas TD-attack.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Bygg ingången så att den också blir den breda raden i en dubbel.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>En lång kedja</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Rensa rader bara med fyror och T-spins. Håll schaktet nära mitten och använd en donation när ingen ficka dyker upp.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Få ut något av varje bit</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Skicka en rad för varannan bit. Enbart fyror räcker knappast, så planera en T-spin för varje T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>En T-spin-dubbel redan ur första påsen, på en platt stapel som kan byggas vidare på många sätt. Kräver ett tidigt I.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Två påsar bygger en T-spin-dubbel med en trippel rakt under: en långsam start och sedan ett tungt slag.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>En låda som andra påsen fyller, så att spelplanen oftast är tom efter tio bitar.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>En första påse som håller två planer öppna: en totalrensning om andra påsen tillåter det, annars en T-spin-dubbel.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>En T-spin-dubbel i första påsen, över en lucka som andra påsen gör till en spin till. Passar ett tidigt O.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>En T-spin i första påsen startar back-to-back, så att trippeln i den andra slår hårdare.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>En T-spin-trippel i andra påsen och en totalrensning i tredje. Går att bygga av varje första påse.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Den äldre formen av Mountainous Stacking, med I:et platt på golvet: en trippel och sedan en totalrensning.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>En T-spin-trippel och sedan en totalrensning, ur varje första påse. I:et står upp bredvid O:et.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>En T-spin-trippel och sedan mycket troligt en totalrensning. Kräver ett tidigt I.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>En T-spin-singel, en dubbel och sedan en totalrensning: en attack med var och en av de tre första påsarna.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>En T-spin-singel och sedan en dubbel som lämnar ett schakt för mer back-to-back. Börjar som Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>En T-spin-trippel och sedan en totalrensning, med första påsens T inbyggt i väggen.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>En T-spin-dubbel i första påsen och en till i andra, för påsar som inte passar TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Sex bitar bildar ett block, och i de fyra kolumnerna bredvid ger nästa fyra bitar en totalrensning.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>en rond måste ha från 1 till %L1 spelare</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>spelarna har olika stora spelplaner, vilket Stackwell inte kan visa</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>den innehåller inget spel från TETR.IO eller Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>den har fler än %L1 ronder</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>alternativet %1 måste vara ett tal från %L2 till %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>den spelades med TETR.IO-alternativet %1 satt till %2, vilket Stackwell inte kan följa</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>den anger inte vilka alternativ och vilket slumpfrö den spelades med</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>det är ett spel i Quick Play (zenith), som Stackwell inte kan följa</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>en av händelserna saknar tid</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>ett av spelen saknar slut, så den är ofullständig</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>filnamnet är tomt</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>det här är en mapp, inte en fil</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>går inte att läsa: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>filen är större än %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>”%1”</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 kan bara vara %2 här, inte %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 måste vara ett heltal från %2 till %3, inte %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 måste vara något av %2; inte %3</translation>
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
        <translation>%1 högervriden, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 upp och ner, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 vänstervriden, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>%L1 bred, %L2 hög.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Nederst %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Ovanför det %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>På konturen.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Rensar %Ln rad.</numerusform>
            <numerusform>Rensar %Ln rader.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Lämnar %Ln hål.</numerusform>
            <numerusform>Lämnar %Ln hål.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Passar.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Den skulle landa här:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Konturen är här:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Brunnen är tom.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Höjd %L1 i %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>De här rutorna är tomma:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>I reserv: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Reserven är tom.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Nästa: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln rad rensad.</numerusform>
            <numerusform>%Ln rader rensade.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Totalrensning.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 till %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>kolumn %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>kolumn %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Rad %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Reserv först</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Lämna utan att spara</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Brunn</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Totalrensning</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>det finns ingen mapp %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>det finns inget körbart program %1</translation>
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
        <translation>Kombo %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Attack %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Parerat %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivå %L1</translation>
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
        <translation>Chatt</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Säg något</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tangentbord</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Handkontroll</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Bara i Övning. De här får dela tangent med Börja om, Helskärm eller Så spelar du.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Vänsterhänt</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>En hand</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Egen</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Förval:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>Spakens &amp;dödzon:</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Förvalet har ersatt dina tangenter.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, handkontrollsknapp %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, tangent %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 hör till menyerna. Tryck på en enda tangent.</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Tryck på handkontrollens knapp för ”%1”.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Tryck på tangenten för ”%1”.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Ta bort tangent</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 är redan tangenten för ”%2”. Flytta den till ”%3”?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Flytta tangent</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Klicka på ett fält och tryck på tangenten. Tangenterna går efter position, så de ligger kvar när du byter layout.</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Utan tangent: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>&amp;Tillåt reserv</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Eget spel</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms per rad</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Ökar med nivån</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Inget</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Nytt för varje spel</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Ge det ett namn för att spara det under Hem</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regler:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Former:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>Spelplanens &amp;bredd:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>Spelplanens &amp;höjd:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Startni&amp;vå:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>F&amp;allhastighet:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Mål i rader:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>Bitarnas &amp;ordning:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>S&amp;lumpfrö:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Namn:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pela</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Spara</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Ta bort…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Ta bort det egna spelet ”%1”? Topplistan finns kvar.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Ett spel med valt slumpfrö kommer inte med på topplistan.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Slumpfröet måste vara ett heltal med högst 19 siffror.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Spelplanen är för smal för de här formerna.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Den här ordningen fungerar bara med tetrominor.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Repriser från Stackwell, TETR.IO och Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Öppna repris</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importera en mapp med repriser</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Lägg till form</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>&amp;Kopiera form</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Ta bort form</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Välj…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>&amp;Uppsättningens namn:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Former</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Namn:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Färg:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>F&amp;rekvens:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Den här uppsättningen går inte att spela än: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Klicka eller dra för att rita, eller använd pilarna och mellanslag. Högerklick eller Enter sätter vridpunkten: pricken som formen vrids runt med klassiska regler.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Samma &amp;bitar varje gång</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Ta tillbaka en bit som tog för många t&amp;ryck</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Min drill</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Som den är nu</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Tom</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Fyra bred, för kombor</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>Spel&amp;plan:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Så här många skräprader ligger kvar under din stapel, alla med luckan på olika ställen.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Så här mycket av din egen attack kommer tillbaka till dig.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Schweizer&amp;ost, i rader:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>&amp;Tidsstyrt skräp, rader per minut:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>R&amp;ekyl, i procent:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Inget</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Mål:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Hur många:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>Bit&amp;gräns:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Namn:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starta</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Spara i Lektioner</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>&amp;Kopiera som text</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Kopierat. Den som klistrar in texten i Stackwell kan spela drillen.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Spelplanen återställs efter varje försök, och dina lyckade försök räknas.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Utan mål är det här Övning, där du kan ångra och få tips.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Bara en drill på den vanliga spelplanen kan sparas.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Sparat. Den finns under Lär dig, Lektioner.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Det går inte att spara: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Ingen väg till målet hittades härifrån. Det är bäst att börja om.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>En bit landade inte i sin kontur.</translation>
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
        <translation>Nästa: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Fler lektioner</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Spela ett spel</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösning</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Ge upp</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Hoppa över</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Ny påse</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Tryck på %1 för att byta den här biten mot reserven.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 hela vägen</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tangenter: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Titta, och tryck på valfri tangent för att prova själv.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Övningen börjar om.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Din tur</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exempel</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>den svarade inte i tid</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>den kraschade</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>den avslutades med slutstatus %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>den går inte att starta: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>den skickade långt mer än vad som begärdes</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>den skickade en rad som inte är ett JSON-objekt: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>den vägrar spela: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>den föreslog bara otillåtna drag</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Lägg till en öppning</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Min öppning</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Klistra in en fumen eller dess länk. Varje sida är ett sätt att bygga, och en sida vars grå rutor är det som en tidigare sida lämnar kvar är en fortsättning.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Öppningen går inte att lägga till: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Namn:</translation>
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
        <translation>den uppsättningen former finns inte längre</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Det vanliga värdet används i stället.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>en inställning här</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>”%1” går inte att spela förrän du redigerar det.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Diagram över spelet</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Stapelhöjd</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Rensningar</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Bitar/s, upp till %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>Spelar&amp;namn:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Språk:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Visa:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>S&amp;kugga, där biten landar</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Rutnät</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Tangenter bredvid brunnen</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;All statistik under spelet</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>&amp;Finessfel:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>I Sprint och Övning</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Aldrig</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>Kommande &amp;bitar:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>Ne&amp;dräkning:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Inte före något spel</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Före spel mot klockan</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Före varje spel</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Efter en &amp;paus</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;Väggskutt:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Hur en bit som vrids slinker förbi det som är i vägen. SRS+ behandlar den långa biten lika på båda sidor. En ändring gäller från nästa spel.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Som systemet</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Det här spelet går inte att spara. Om du lämnar det nu förlorar du det du spelat sedan det sparades senast.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Förval:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Upprepningsfördröjning (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Hur länge du håller ner vänster eller höger innan biten börjar glida.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>Upprepnings&amp;intervall (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Tiden för varje steg när biten glider. Vid 0 går den direkt till väggen.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Sänkning:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Hur många gånger snabbare än gravitationen biten sjunker.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Glid&amp;paus (DCD):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Hur länge glidningen väntar när en ny bit dyker upp.</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>&amp;Släppspärr:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Släpp ignoreras så här länge efter att en bit har låsts av sig själv.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>&amp;Vrid direkt om tangenten är nere när nedräkningen slutar (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>&amp;Reserv direkt om tangenten är nere när nedräkningen slutar (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>De här inställningarna gäller inte Retro och Arkad.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Lugn</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Snabb</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Tävling</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Egen</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Topplista</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repriser</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Tryck på %1 för att spela på gehör.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Idén</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tangenter</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Spellägen</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Fyll raderna</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Flytta och vrid de fallande bitarna så att de fyller hela rader. En full rad försvinner och ger poäng.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Håll det lågt</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Du förlorar när stapeln når toppen. Försök att inte täcka tomma rutor: deras rader kan inte fyllas förrän du har grävt fram dem.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Släpp</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Konturen visar var biten landar. Släpp lägger den där direkt; Sänk skyndar bara på den.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Reserv lägger en bit åt sidan till senare, en gång per bit.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>En bit som har landat kan glida och vridas i en halv sekund till, även in i luckor.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Spelet sparas hela tiden: sluta när du vill och fortsätt från Hem.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>ingen tangent</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Du kan ändra tangenterna under Inställningar, Kontroller.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Fyra rader på en gång är värda dubbelt så mycket som fyra enstaka, så håll en kolumn fri för den långa biten.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Vrid in T:et i en lucka som det inte hade kunnat falla ner i. Med två rensade rader ger det mer än en fyra.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: en fyra eller T-spin som följer på en annan, utan enklare rensning emellan, ger 50 % mer.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Kombo: varje ytterligare bit i följd som rensar något ger bonus.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Totalrensning: töm brunnen helt och få en stor bonus.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Finess är att placera en bit med så få tryck som möjligt. Ett fel kostar inga poäng, bara tid; Finesstränaren visar de bästa tangenterna.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Varje spel spelas in. I reprisen kan du ta över när som helst och försöka igen i Övning, där du kan ångra.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>När du rensar rader skickar du skräp: grå rader som trycker upp motståndarens stapel underifrån. Den som når toppen först förlorar ronden.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Försvar</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Skräpet väntar först i den röda mätaren bredvid din brunn. Attackera medan det väntar, så pareras det rad för rad. Resten stiger när du placerar en bit som inte rensar något.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Större rensningar skickar mer, och back-to-back, kombor och totalrensningar ger ännu mer:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>När du ställer in en match kan du också välja andra attackregler:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Rensa 150 rader. Var tionde rad faller bitarna snabbare, och du klättrar högre upp ur brunnen.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Som Maraton, men det fortsätter tills stapeln når toppen.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Farten ändras aldrig, och en full brunn töms helt enkelt. Avsluta spelet när du vill.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Rensa 20, 40 eller 100 rader. Bara tiden räknas.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Samla så mycket poäng du kan på två minuter. Fyror och T-spins ger mest.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Brunnen börjar med skräprader som har en lucka var. Rensa alla så fort du kan.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Enkla regler: du kan inte lägga en bit i reserv eller flytta den när den har landat.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>8-bitarskonsolens regler: bitarna kommer slumpmässigt, och det finns varken reserv eller släpp.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Arkadmaskinens regler. Varje bit och varje rad ger en nivå, upp till 999, och bara en rensning tar dig förbi varje hundratal. Poängen ger dig en grad.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Välj regler, brunnens storlek och former, och spara spelet under ett namn.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Inget faller förrän du vill. Ångra drag, måla spelplanen och be om tips.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Två brunnar sida vid sida. Dina rensningar skickar skräp till motståndaren.</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Insikter</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Läge</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Vanorna som kostar dig mest, med exempel att öppna</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Alla</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Bitar/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 gånger per 100 bitar</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Bit %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rond %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Läser repriserna…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Spela klart ett spel med minst 20 bitar, eller importera ett, så analyseras det här.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Analyserar dina spel: %L1 av %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Från %Ln spel.</numerusform>
            <numerusform>Från %Ln spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>För att ta med dina importerade matcher öppnar du en och trycker på Det är jag på din sida.</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Inbjudan</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Kopiera inbjudan</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Lista i lokala nätverket</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Öppna mot internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Skicka inbjudan till dina vänner. Är någon inte hemma hos dig väljer du först Öppna mot internet, som ber din router att släppa in gäster.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Släpp in</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Neka</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 vill gå med. Står det %2 på den andra skärmen?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Gå med i rum</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ditt namn</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Inbjudan</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Klistra in en inbjudan eller skriv en adress</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Rum i ditt nätverk</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adress</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gå med</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Söker… En vän i ditt nätverk kan öppna ett rum med Duell, Skapa rum.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>De här kräver ingen inbjudan: värden släpper in dig.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Kolumn %L1, rad %L2: tom</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Kolumn %L1, rad %L2: fylld</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Tryck…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Tryck på en tangent…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Flytta</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Måla, sudda</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Dra en linje</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Färg</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Vrid</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Ångra, gör om</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Tips, lös</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Ny påse</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Förhandsvisning</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Som systemet</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ljust</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mörkt</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>S&amp;cener bakom brunnen</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Hög kontrast</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>Klossarnas &amp;stil:</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>Foga &amp;ihop en bits klossar</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>Bitarnas &amp;färger:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>För protanopi (rött)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>För deuteranopi (grönt)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>För tritanopi (blått)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Ett &amp;mönster för varje bit</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Effekter:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Mindre &amp;rörelse</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Stänger av alla effekter som rör sig eller blinkar.</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Kakel</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Platt</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juvel</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Godis</translation>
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
        <translation>Handkontroll: A väljer, B går tillbaka, LB och RB flyttar mellan reglage</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Det är en länk till en repris, och Stackwell laddar inte ner något. Spara reprisen från webbplatsen och öppna filen här.</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Texten går inte att öppna: %1.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Spela på gehör är av.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Spela på gehör är på. Börja med första lektionen, Zen eller Övning.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rond %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Ronderna tillsammans</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vinster</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Dator</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Botprogram</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Två spelare</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Ronder för vinst</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Med vänner, hemma eller över internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Skapa rum</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gå med</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Blir starkare när du vinner en rond och svagare när du förlorar. Tar det lugnare när du är i knipa.</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Bara en match mot en enda bot i dess egen fart räknas.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Botar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Enligt nivån</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 bitar/s</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Bitar/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attack/min</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Förluster</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, nu på %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Välj en bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Vilket program som helst som talar botprotokollet TBP. Det körs med dina rättigheter, så välj bara ett som du litar på.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Körs i mappen</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Där Stackwell körs</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Bläddra…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Millisekunder per bit</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Varje spelares tangenter och känslighet kan ändras i Inställningar.</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Välj motståndare</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regler: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Egna</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Måltavla: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>I rummet</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Lägg till bot</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Skickar</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Ett handikapp: hur mycket av den valda spelarens attack som kommer fram.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Värd</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Skickar %L1 %</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Borta</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spelar</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Tittar på</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nästa match</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Redo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Inte redo</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Ta bort %1 från rummet?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Bästa ögonblick: %1, med en attack på %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Bästa ögonblick: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Spelat</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Provat</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Vilken variant brunnen visar (mellanslag)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Bakåt i varianten (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Framåt i varianten (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← är ett steg, ⇤ en glidning till väggen och ↻ en vridning.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Ingen bit placerades, så det finns inget att analysera.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ditt drag</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Placera en bit med dina vanliga tangenter, så bedömer motorn den.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Ditt försök: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Bit %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Bit %L1: motorns variant</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Det spelade draget: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Missad chans</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Bit %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Tryckt: %1     Behövdes: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Misstag %L1 av %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Du hittade %L1 av %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Det är det bästa draget.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Det är ett bra drag.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Konturen visar motorns drag.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Försök igen.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Det finns ett bättre drag. Försök igen.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Konturen visar draget du spelade. Hitta ett bättre och spela det.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>En annan plats hade hållit längre</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Ett sunt drag, även om motorn föredrar ett annat</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Lika bra som motorns drag</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 av %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Reserv först</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Stapeln nådde toppen. Brunnen är tom igen.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Landat.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>Öppnar reprisen…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Dina senaste resultat går inte att spara. Om du avslutar nu kan de gå förlorade.</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell kan inte spara. Du kan spela vidare, men det som är nytt försvinner när du avslutar.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(och %n problem till)</numerusform>
            <numerusform>(och %n problem till)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Allt som gick att läsa finns kvar. Den ursprungliga filen ligger nu bredvid, som %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Öppningar</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Vilka passar en påse? Skriv: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Fortsättningar</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Ta bort…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Lägg till…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Gör en egen öppning av en fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Vilken av dina öppningar passar den här påsen?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Träna</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Påsar</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Öppning</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Byggd</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Med den här påsen</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Första påsen, även spegelvänd</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Med reserv går den att bygga av %L1 % av alla första påsar.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Ingen passar den här påsen</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Ta bort ”%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Startnivå</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Former</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Börja om</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Avsluta spelet</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Spara och lämna</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Reserv</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nästa</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Kö och reserv</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Tom</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Biten som är i spel kommer först. Efter den sista är ordningen slumpmässig igen.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Bitarna i det här spelet är: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Kö:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Reserv:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln bit</numerusform>
            <numerusform>%Ln bitar</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Övningsställningar</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsätt</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Kasta…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>Den senaste står först. En ställning ligger kvar här tills du kastar den.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Det finns inga tidigare ställningar. Varje ställning du lämnar i Övning hamnar här.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Kasta den här ställningen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Kasta</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>denna fumen har inga sidor</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>Drill…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pensel</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Dra över brunnen för att måla eller sudda. Klicka här för nästa färg.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Töm</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Kö…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Klistra in</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Öppna en spelplan från urklipp. Det måste vara en fumen, koden som spelare delar spelplaner med.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Föregående sida</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nästa sida</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Gravitation: på</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Gravitation: av</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Sida %L1 av %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>För många tryck (%L1 hittills). Prova: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Reserv först</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Söker…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>En totalrensning på %Ln bit. Tryck igen för varje steg.</numerusform>
            <numerusform>En totalrensning på %Ln bitar. Tryck igen för varje steg.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Ingen totalrensning hittades inom sex rader</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Det här kräver moderna regler, tetrominor och den vanliga spelplanen</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Känslighet</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Utseende</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ljud</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Två spelare</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Återställa allt på sidan ”%1”?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Återställ</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Resultat över tid</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Bäst hittills</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Stapelns kvalitet</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, vunnen</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, förlorad</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Vems sida du stegar igenom, analyserar och tar över (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rond</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Föregående och nästa rond (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Det är jag</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Det är jag</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Importerade matcher öppnas då på den här spelarens sida.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Stämmer med filens summor</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>Obekräftad</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rond %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rond</numerusform>
            <numerusform>%Ln ronder</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Längd</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Inte avslutat</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Oavgjort</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Åskådare</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinst</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Förlust</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln spelare</numerusform>
            <numerusform>%Ln spelare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Repriser</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Öppna fil…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Ta bort…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importera mapp…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportera…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Titta</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Spelade här</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importerade</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Läser repriserna…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Öppna, dra hit eller klistra in repriser från TETR.IO och Jstris för att studera dem. De ligger kvar tills du tar bort dem.</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Inga repriser än. Varje spel som du spelar klart hamnar här.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Här sparas dina senaste %L1 spel, de som finns på en topplista och de som har en stjärna.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Ta bort stjärna</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Stjärnmärk</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Exportera repris</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Ta bort ”%1” från dina importer? Filen den kom från finns kvar.</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Ta bort den här reprisen av ”%1”? Resultatet står kvar på topplistan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Repris</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Föregående bit (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Nästa bit (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Fart (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Tidslinje</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Rensningar markeras ovanför linjen och finessfel under.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Ta över</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Spela vidare från den här ställningen i Övning (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Obekräftad</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausa (mellanslag)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Spela upp (mellanslag)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Bit %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Titta</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Topplista</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Tiden är ute!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Du klarade det!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nytt rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spelet är slut</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Spelet avslutat</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Plats %L1. Ditt rekord är %2.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Ditt första resultat. Kan du slå det?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Nytt personbästa! Det förra var %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Inte bland de %L1 bästa. Ditt rekord är %2.</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Bara ett fullföljt spel kommer med på topplistan.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Övning kommer inte med på topplistan.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Ingen bit placerades, så det här spelet räknas inte.</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Ett spel med andra attackregler kommer inte med på topplistan.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Ett spel där du valt slumpfrö, kö eller spelplan kommer inte med på topplistan.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analyserar… %L1 %</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Drag</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Alla drag</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Viktiga drag</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Visa färre</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Visa alla</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Ta över</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Spela vidare från den här ställningen i Övning</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Prova ett drag</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Spela ett drag här och få det bedömt (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Lär av misstagen</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Hitta ett bättre drag för varje misstag (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Visa svaret</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Hoppa över</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Du hittade %L1 av %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Att jobba på: %1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Precision %L1 %</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rond %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Inga misstag</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln misstag</numerusform>
            <numerusform>%Ln misstag</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln missad chans</numerusform>
            <numerusform>%Ln missade chanser</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Finess %L1 %</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Nästa</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Om du går stängs rummet för alla.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Om du lämnar rummet är du ute ur matchen.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Lämna rummet?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Rummet går inte att öppna: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Stäng rummet</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Lämna rummet</translation>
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
        <translation>Meny</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 vill gå med. Du kan svara i rummet.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Har gått</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Återansluter…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Borta</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Tillbaka till ronden</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Rum och chatt</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Ge upp ronden</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Ronden fortsätter</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Ett spel i ett rum går inte att pausa.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Titta</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Rum</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vann!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vinner!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Matchen är avbruten</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Du vann ronden</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vinner ronden</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Ronden räknas inte</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Ronden slutar oavgjort</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Spelen kom i otakt: samma tangenter gav olika brunnar på två datorer.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>En rond tar slut efter en timme.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Det räknas inte som förlust för någon, och repriserna sparas.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Inte redo än: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>En match kräver minst två spelare.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Redo</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nästa rond</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Returmatch</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Spela nästa match</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Skickar %L1 %</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Om värden är borta har ingen förlorat. Om din egen anslutning bröts har de andra fortsatt utan dig. Repriserna finns kvar.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Värden har ändrat reglerna. De visas i rummet.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Titta på brunnarna</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Rummet har en ny inbjudan. Den gamla fungerar inte längre.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Inbjudan är kopierad. Klistra in den i en chatt.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Ansluter…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Väntar på att värden ska släppa in dig. Uppge den här koden, som också syns på värdens skärm.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Rum</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Försök igen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Först till %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Ronder för vinst</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Lämna</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Bara titta</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Ta plats</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Till matchen</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Redo</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Anslutningen bröts. Återansluter…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>En match pågår.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Alla platser är upptagna. Du tittar på tills en blir ledig.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>En match kräver minst två spelare.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Matchen börjar när alla spelare är redo.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Nästa match: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Reglerna har ändrats: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Spelare och chatt</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Bara värden kan ändra reglerna.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Matchen har börjat utan dig. Du kan titta på och vara med i nästa.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Plats</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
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
        <translation>Topplista</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Framsteg i</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Ta bort…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Ta bort alla…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportera…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Titta</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Inga resultat än.
Spela klart ett spel, så blir det det första.</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Inga resultat för det här spelet än.
Spela klart det en gång, eller välj ett annat ovan.</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>I alla lägen:  spel %1  ·  rader %2  ·  bitar %3  ·  tid %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Reprisen av det här spelet finns inte längre.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Ta bort resultatet %1 av %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Ta bort alla resultat för ”%1”?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Ta bort alla</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Exportera topplista</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-filer (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Spelar med handkontroll</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Ritrutnät</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Formredigerare</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Prova</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Uppsättning former</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Inte sparad än</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ny</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Mina former</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicera</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importera</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportera</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopia)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Den här uppsättningen har osparade ändringar.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Ta bort uppsättningen ”%1”? Sparade spel och topplistor som använder den finns kvar.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Importera former</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Uppsättningar former (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Exportera former</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Prova</translation>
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
        <translation>&amp;Spela musik under spelet</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>Stäng av allt &amp;ljud</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>&amp;Effektvolym:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>&amp;Musikvolym:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Spela på &amp;gehör</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>En skärmläsare läser upp varje drag, ljuden kommer från bitens kolumn, och i Zen väntar bitarna på dig.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln stjärna</numerusform>
            <numerusform>%Ln stjärnor</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Finesstränare</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tryck</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Håll ner tills den når väggen</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Håll ner tills den landar</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Rätt: %L1 av %L2  ·  I rad: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Fyll konturen</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Helt rätt</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Inte i konturen</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Tryck: %L1, behövdes: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Försök igen, så här:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Använd så få tryck du kan. Att hålla ner en tangent tills biten når väggen räknas som ett.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Varje prick är ett spel. Linjen och talet är snittet av de senaste %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Provspel</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Klicka här för att prova</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>De fyra lägena</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Upprepningsfördröjning (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Upprepningsintervall (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Sänkfaktor</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>De här gäller bara när två personer spelar Duell. Delete tar bort en tangent.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 är redan tangenten för ”%2”. Flytta den till ”%3”?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Flytta tangent</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Rörighet</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Hur ofta hålet flyttas från en rad i en attack till nästa.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Aldrig</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Efter varje %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Öka farten</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Bitarna faller allt snabbare, så att varje rond tar slut.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Vänster skickar</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Hur mycket av vänstra brunnens attack som kommer fram. Mot en bot är det din.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Höger skickar</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Samma sak för högra brunnen. Sänk värdet för att försvaga motståndaren.</translation>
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
        <translation>Din senaste match är sparad. Du kan fortsätta den från Hem.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Först till %L1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Börja om</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Spara och lämna</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Titta</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nästa rond</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Ronden slutar oavgjort</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vinner!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vinner ronden</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du vann!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Du vann ronden</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Du förlorade</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Du förlorade ronden</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Boten är ute: %1.</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 lämnar walkover</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Boten kan inte spela</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Kontrollera dess kommando under Duell, Botprogram.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Enter hoppar över resten</translation>
    </message>
</context>
</TS>
