<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>O programie Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Gra w spadające klocki.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Wolne oprogramowanie na licencji MIT. Tłumaczenia wykonał model językowy.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>To jest powtórka, a nie gra, którą można kontynuować.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>plik jest ucięty</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>plik jest uszkodzony lub został zmieniony</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 nie jest polem; puste pole to . lub _, a zajęte to litera lub #</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>ten rząd ma %n pole, a szerokość planszy to %1</numerusform>
            <numerusform>ten rząd ma %n pola, a szerokość planszy to %1</numerusform>
            <numerusform>ten rząd ma %n pól, a szerokość planszy to %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>za dużo rzędów: ta plansza mieści ich najwyżej %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>to nie jest obiekt JSON o rozmiarze do 1 MiB</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Program drugiego bota wraz z argumentami.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Liczba gier do rozegrania.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Ziarno pierwszej gry; każda kolejna używa następnego.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>drugi bot nie może grać: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>gra %1: drugi bot przegrywa walkowerem: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>nie można pisać na standardowe wyjście</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Folder, w którym działa drugi bot.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Jak długo myśli drugi bot, jeśli nie tyle samo co wbudowany.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>plansza musi mieć 40 rzędów po 10 pól</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>nie ma klocka %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>tego ruchu nie można tu wykonać</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>warstwa nie ma ustawienia %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>ten styl jest przeznaczony dla nowszej wersji Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>sekcjami stylu są jego warstwy, od [1] do [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Tryb: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Kształty: %1 albo plik.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Widoczna plansza, od 4x8 do 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Poziom początkowy: od 1 do 20; Retro od 0 do 19; Arcade od 0 do 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Ustala kolejność klocków.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Linie w trybach Sprint i Własny; rzędy śmieci w trybie Kopanie.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Tryb Własny: zasady: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Tryb Własny: sposób losowania: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Tryb Własny: gra bez rezerwy.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Tryb Własny: stały czas spadania o jeden rząd.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Odskoki przy zasadach nowoczesnych: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Pierwsze klocki, np. TIO lub I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Plik z rysunkiem planszy początkowej.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Opóźnienie przed powtarzaniem ruchu w lewo i w prawo.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Czas między powtórzeniami; 0 przesuwa od razu do ściany.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Jak długo powtarzanie czeka przy każdym nowym klocku.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Opuszczanie jako wielokrotność grawitacji albo instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Wyświetla tę pomoc.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Wyświetla wersję.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Spróbuj użyć --help.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Zasady ataku: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Pojedynek: jak często dziura zmienia miejsce w jednym ataku, od 0 do 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Pojedynek: klocki przyspieszają za każdym razem, gdy minie ten czas.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Pojedynek: jaka część ataku każdej ze stron dociera, np. 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Tempo opuszczania jako wielokrotność grawitacji albo instant.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Ćwiczenia: śmieci czekające na początku.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Ćwiczenia: utrzymuje tyle śmieci pod stosem.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Ćwiczenia: śmieci przybywające co minutę.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Ćwiczenia: jaka część twojego ataku wraca.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Zacznij o&amp;d nowa</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Zakończ grę</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Menu główne</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Rekordy</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>Pow&amp;tórki</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Otwórz powtórkę…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Wyjdź</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Kopiuj pozycję jako fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Kopiuj &amp;ruchy jako fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Kopiuj planszę jako &amp;obraz</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Poprzednia &amp;strona</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Następna strona</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Wcz&amp;eśniejsze pozycje…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;Grawitacja</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>Kolejka &amp;i rezerwa…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>&amp;Maluj klawiaturą</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>W&amp;yczyść planszę</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Po&amp;dpowiedź</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>&amp;Znajdź czystą planszę</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Pokaż k&amp;lawisze</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Wycisz</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencje…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>Edytor &amp;kształtów…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;O programie Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>O &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ustawienia</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ruch w lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ruch w prawo</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Opuszczanie</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Zrzut</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Obrót w prawo</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Obrót w lewo</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Obrót o 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Rezerwa</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Znajdź czystą planszę</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Pokaż &amp;wszystkie statystyki</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Po&amp;stępy</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>&amp;Importuj folder…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>&amp;Losuj nowy worek</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>&amp;Trening…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Co&amp;faj błędy techniki</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Nowy worek lub następne zadanie</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>&amp;Utwórz pokój</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>Dołącz do poko&amp;ju…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;Wklej fumen, powtórkę lub zaproszenie</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Zmień cel ataku</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Gra ze &amp;słuchu</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Powiedz, jaki klocek</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Powiedz, gdzie spadnie</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Podaj wysokości</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Podaj przerwy</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Podaj kolejkę i rezerwę</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>nieoczekiwany argument %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>opcja --%1 jest wymagana</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>to polecenie przyjmuje jeden argument. Spróbuj użyć --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Jak długo bot myśli nad każdym klockiem.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Zapisuje też grę jako powtórkę.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: ostrzeżenie: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Co nacisnąć, np. &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>dane wejściowe przekraczają 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Wypisuje strony fumenu lub linku jako JSON; - oznacza odczyt ze standardowego wejścia.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Czyta taki JSON ze standardowego wejścia i wypisuje fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>podaj decode i tekst albo encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Wypisuje JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Wypisuje CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>podaj --json albo --csv, nie obie opcje naraz</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Nie ma jeszcze rekordów.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Odtwarza podane klawisze i wypisuje stan gry jako JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Sprawdza powtórkę i wypisuje jej stan końcowy jako JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Zamienia fumen na JSON lub odwrotnie.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Wypisuje tabele rekordów.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Liczy sposoby ułożenia kolejki.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Szuka sposobów na czystą planszę.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Pozwala zagrać botowi i wypisuje stan gry jako JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Wypisuje wykonaną przez silnik analizę powtórki jako JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Działa jako bot używający protokołu botów na standardowym wejściu i wyjściu.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Wystawia bota przeciw innemu, który używa tego protokołu.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Silnik Stackwell bez okna. Każde polecenie ma własną opcję --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>podaj polecenie: %1. Spróbuj użyć --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>nieznane polecenie %1; użyj jednego z: %2</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Czyta powtórkę z TETR.IO lub Jstris i wypisuje sumy dla każdej planszy jako JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Wypisuje zadania z lekcji wraz z rozwiązaniami jako JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Tworzy łamigłówki i wypisuje je z rozwiązaniami jako JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Wypisuje otwarcia i szanse ich zbudowania jako JSON.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Tworzy pokój do gry sieciowej i wypisuje zaproszenie jako JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Pozwala botowi zagrać mecz w pokoju albo ogląda mecz i wypisuje wynik jako JSON.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 dołącza.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>Usunięto z pokoju: %1.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 traci połączenie.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>Rozłączono gracza %1: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 wychodzi.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Gospodarz zamknął pokój.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Pokój jest pełny.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Gospodarz usunął cię z pokoju.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Gospodarz cię nie wpuścił.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Rozłączono cię: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>Gospodarz ma nowszą wersję Stackwell. Zaktualizuj swoją, aby zagrać razem.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>Gospodarz ma starszą wersję Stackwell i musi ją zaktualizować, aby z tobą zagrać.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Utracono połączenie z gospodarzem.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Tego pokoju nie ma na liście, więc wejdziesz tylko z zaproszeniem. Poproś o nie gospodarza.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>To zaproszenie jest już nieważne. Poproś gospodarza o nowe.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Pod adresem %1 nie ma otwartego pokoju. Zapytaj gospodarza, czy pokój jest nadal otwarty, i poproś o najnowsze zaproszenie.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Nie znaleziono komputera o nazwie %1. Sprawdź nazwę i swoje połączenie.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Gospodarz nie odpowiada pod adresem %1, który działa tylko w jego sieci. Jeśli jesteś w tej sieci, zapora gospodarza musi przepuszczać Stackwell. Jeśli nie, poproś go, aby wybrał „Otwórz na internet” i wysłał nowe zaproszenie.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Gospodarz nie odpowiada pod adresem %1. Sprawdź swoje połączenie. Jeśli działa, router lub zapora gospodarza blokuje port TCP %2: gospodarz może wybrać „Otwórz na internet” albo przekierować ten port. Możesz też spróbować utworzyć pokój u siebie.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Przekieruj port TCP %1 w routerze albo poproś znajomego o utworzenie pokoju.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Pytanie routera…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Router przepuszcza gości. Wyślij im to nowe zaproszenie.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Tę kopię Stackwell zbudowano bez UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Żaden router nie odpowiedział. Może mieć wyłączone UPnP.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Router odmówił.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Twój dostawca dzieli jeden adres między wielu klientów, więc goście nie dotrą do twojego routera. Poproś znajomego o utworzenie pokoju albo użyj VPN lub serwera.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>wiadomość była za duża</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>wiadomość była niezrozumiała</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>wysłano za dużo wiadomości</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>zegar gry się spieszył</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>zegar gry się spóźniał</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>gra ignorowała ataki</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>gra nie nadążała za pokojem</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>gra dwa razy straciła synchronizację</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Nie można tego skopiować: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Skopiowano jako fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Nie położono jeszcze żadnego klocka</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Skopiowano jako obraz</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Rozwiązane.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Możesz do niej wracać przez cały dzień.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Twoja seria: %Ln dzień. Jutro będzie nowa łamigłówka.</numerusform>
            <numerusform>Twoja seria: %Ln dni z rzędu. Jutro będzie nowa łamigłówka.</numerusform>
            <numerusform>Twoja seria: %Ln dni z rzędu. Jutro będzie nowa łamigłówka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Łamigłówka dnia</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Rozwiązane.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Rozwiązane: %L1 z %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Trening</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Została %Ln minuta</numerusform>
            <numerusform>Zostały %Ln minuty</numerusform>
            <numerusform>Zostało %Ln minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Minęło dziesięć minut. Udało ci się rozwiązać %Ln zadanie.</numerusform>
            <numerusform>Minęło dziesięć minut. Udało ci się rozwiązać %Ln zadania.</numerusform>
            <numerusform>Minęło dziesięć minut. Udało ci się rozwiązać %Ln zadań.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Dziesięć minut</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Plik z rysunkiem planszy.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>wysokość stosu w rzędach może tu wynosić najwyżej %1</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Klocki, np. IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Liczba klocków do zagrania.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Gra tak jak komputer na tym poziomie, od 1 do 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>wiersz %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, wiersz %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>strona</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Ranga</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Klocki</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Klocki/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Klocki położone na sekundę.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Klaw./klocek</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Naciśnięcia klawiszy na klocek, wraz z zrzutami i rezerwą.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Odłożenia</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Ile razy odłożono klocek na później.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Błędy techniki</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Klocki położone większą liczbą naciśnięć, niż było trzeba.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Przestoje</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Klocki, które zajęły ci ponad dwa razy więcej czasu niż średnio.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Po 1 rzędzie</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Usunięcia jednego rzędu.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Po 2 rzędy</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Usunięcia dwóch rzędów naraz.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Po 3 rzędy</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Usunięcia trzech rzędów naraz.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Czwórki</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Usunięcia czterech rzędów naraz.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spiny</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Usunięcia rzędów przez wkręcenie klocka T w ciasną lukę.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Czwórki i T-spiny wykonane jeden po drugim, bez łatwiejszego usunięcia pomiędzy nimi.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Maks. combo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Najdłuższa seria klocków, z których każdy usunął rząd, nie licząc pierwszego.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Czyste plansze</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Usunięcia, po których plansza została pusta.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Udział czwórek</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Odsetek linii usuniętych po cztery naraz.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Poza czwórkami</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Linie, których nie usunięto po cztery naraz.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Bez długiego</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Klocki położone od ostatniego długiego.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Maks. bez długiego</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Najwięcej klocków z rzędu bez długiego.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Rzędy śmieci zdobyte za usunięcia, wysłane lub zużyte na obronę.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Atak/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Rzędy ataku na minutę.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Atak/klocek</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Rzędy ataku na klocek.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Wynik VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Atak plus usunięte rzędy śmieci, na 100 sekund.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Wysłane</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Odparte</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Rzędy czekających śmieci zatrzymane atakiem.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Rzędy ataku pozostałe po obronie, przed uwzględnieniem forów.</translation>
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
        <source>Lines left</source>
        <translation>Zostało linii</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Zostało rzędów</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Różnica</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Do końca</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Usunięte</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Międzyczas</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Sekcja</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Zostało klocków</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Powtórki Stackwell (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>klocek blokuje się poza planszą</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>strona %1 fumenu: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>maksymalna liczba stron fumenu to %1</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>tekst urywa się w jej środku</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>pole nie ma prawidłowego koloru</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>klocek leży poza planszą</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen może mieć najwyżej 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>to nie jest fumen: fumen zaczyna się od v115@ lub v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 nie może być częścią fumenu</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen mieści tylko planszę o szerokości 10 ze stosem o wysokości najwyżej 23</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen mieści tylko ruchy klocków tetromino</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>komentarz jest za długi dla formatu fumen</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>rząd to dziesięć liter spośród %1, a nie %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>strona to obiekt, w którym field jest listą rzędów (najwyżej %1)</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>to nie jest JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>strony muszą być tablicą JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>strona %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>żadnej strony tego fumenu nie da się zbudować z najwyżej %1 całych klocków</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>kontur trzeba narysować na planszy małymi literami</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>cel nie ma warunku %1; użyj %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>cel musi czegoś wymagać, na przykład lines 2 lub tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 nie jest polem; a1 to lewe dolne pole, a j1 prawe dolne</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>Nie zostaw żadnej dziury</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Zostaw najwyżej %Ln dziurę</numerusform>
            <numerusform>Zostaw najwyżej %Ln dziury</numerusform>
            <numerusform>Zostaw najwyżej %Ln dziur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Skończ ze stosem nie wyższym niż %Ln rząd</numerusform>
            <numerusform>Skończ ze stosem nie wyższym niż %Ln rzędy</numerusform>
            <numerusform>Skończ ze stosem nie wyższym niż %Ln rzędów</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Nie przykrywaj pustych pól</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Nie wpuść śmieci</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Użyj jak najmniej naciśnięć</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Zbędne naciśnięcia przy najwyżej %Ln klocku</numerusform>
            <numerusform>Zbędne naciśnięcia przy najwyżej %Ln klockach</numerusform>
            <numerusform>Zbędne naciśnięcia przy najwyżej %Ln klockach</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Śmieci</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Klocki</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Czwórki</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spiny pojedyncze</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spiny podwójne</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spiny potrójne</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spiny</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Czyste plansze</translation>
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
            <numerusform>Połóż %Ln klocek</numerusform>
            <numerusform>Połóż %Ln klocki</numerusform>
            <numerusform>Połóż %Ln klocków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Usuń %Ln rząd</numerusform>
            <numerusform>Usuń %Ln rzędy</numerusform>
            <numerusform>Usuń %Ln rzędów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Usuń %Ln rząd śmieci</numerusform>
            <numerusform>Usuń %Ln rzędy śmieci</numerusform>
            <numerusform>Usuń %Ln rzędów śmieci</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Zaatakuj %Ln rzędem</numerusform>
            <numerusform>Zaatakuj %Ln rzędami</numerusform>
            <numerusform>Zaatakuj %Ln rzędami</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Zrób %Ln czwórkę</numerusform>
            <numerusform>Zrób %Ln czwórki</numerusform>
            <numerusform>Zrób %Ln czwórek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Zrób %Ln T-spin pojedynczy</numerusform>
            <numerusform>Zrób %Ln T-spiny pojedyncze</numerusform>
            <numerusform>Zrób %Ln T-spinów pojedynczych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Zrób %Ln T-spin podwójny</numerusform>
            <numerusform>Zrób %Ln T-spiny podwójne</numerusform>
            <numerusform>Zrób %Ln T-spinów podwójnych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Zrób %Ln T-spin potrójny</numerusform>
            <numerusform>Zrób %Ln T-spiny potrójne</numerusform>
            <numerusform>Zrób %Ln T-spinów potrójnych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Zrób %Ln spin usuwający rzędy</numerusform>
            <numerusform>Zrób %Ln spiny usuwające rzędy</numerusform>
            <numerusform>Zrób %Ln spinów usuwających rzędy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Zrób %Ln czystą planszę</numerusform>
            <numerusform>Zrób %Ln czyste plansze</numerusform>
            <numerusform>Zrób %Ln czystych plansz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Zrób combo z %Ln usunięcia</numerusform>
            <numerusform>Zrób combo z %Ln usunięć</numerusform>
            <numerusform>Zrób combo z %Ln usunięć</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Zrób %Ln czwórkę lub T-spin bez innych usunięć</numerusform>
            <numerusform>Zrób %Ln czwórki lub T-spiny bez innych usunięć pomiędzy nimi</numerusform>
            <numerusform>Zrób %Ln czwórek lub T-spinów bez innych usunięć pomiędzy nimi</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>To nie jest miejsce dla tego klocka.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Klocek przykrył puste pole.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>To zajęło %Ln naciśnięcie, a wystarczy mniej.</numerusform>
            <numerusform>To zajęło %Ln naciśnięcia, a wystarczy mniej.</numerusform>
            <numerusform>To zajęło %Ln naciśnięć, a wystarczy mniej.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Klocek niczego nie usunął, więc weszły śmieci.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Czas minął.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Stos sięgnął samej góry.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Ten klocek niczego nie usunął, a to kończy combo.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>To T-spin, ale usunął %Ln rząd. Pozostałe klocki muszą wypełnić rzędy wokół luki.</numerusform>
            <numerusform>To T-spin, ale usunął %Ln rzędy. Pozostałe klocki muszą wypełnić rzędy wokół luki.</numerusform>
            <numerusform>To T-spin, ale usunął %Ln rzędów. Pozostałe klocki muszą wypełnić rzędy wokół luki.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>To był tylko mini T-spin. Oba rogi obok czubka T muszą być zajęte.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>To nie T-spin. Ostatnim ruchem T musi być obrót w lukę z trzema zajętymi rogami.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Zniknął %Ln rząd, a czwórka to cztery naraz.</numerusform>
            <numerusform>Zniknęły %Ln rzędy, a czwórka to cztery naraz.</numerusform>
            <numerusform>Zniknęło %Ln rzędów, a czwórka to cztery naraz.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Żaden rząd nie został wypełniony od ściany do ściany.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Klocki się skończyły, a na planszy został %Ln rząd.</numerusform>
            <numerusform>Klocki się skończyły, a na planszy zostały %Ln rzędy.</numerusform>
            <numerusform>Klocki się skończyły, a na planszy zostało %Ln rzędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Klocki się skończyły. %1: %L2 z %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Klocki się skończyły, a została %Ln dziura.</numerusform>
            <numerusform>Klocki się skończyły, a zostały %Ln dziury.</numerusform>
            <numerusform>Klocki się skończyły, a zostało %Ln dziur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Zrób jeszcze %Ln T-spin</numerusform>
            <numerusform>Zrób jeszcze %Ln T-spiny</numerusform>
            <numerusform>Zrób jeszcze %Ln T-spinów</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spiny</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Zrób %Ln T-spin</numerusform>
            <numerusform>Zrób %Ln T-spiny</numerusform>
            <numerusform>Zrób %Ln T-spinów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Tworzenie</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Zapisane gry</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Wybierz spośród wszystkich trybów</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Własne zasady i kształty</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Zasady i tryby, z obrazkami</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Trener techniki</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Kładź klocki bez zbędnych naciśnięć</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trenuj</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Oglądaj swoje gry i poznaj lepsze ruchy</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Ustaw…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Edytor kształtów</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Narysuj własne klocki</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edytuj…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Wymaga edycji, zanim zagrasz</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Wcześniejsze pozycje…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Porzuć…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Porzucić zapisaną grę „%1”?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Porzuć</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Twoje postępy i nawyki, które kosztują cię najwięcej</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lekcje, łamigłówki i otwarcia</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>plik zawiera znacznie więcej wartości niż jakakolwiek powtórka</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>plik jest ucięty lub uszkodzony (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>odczyt został anulowany</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>według pliku gra trwa ponad %L1 godz.</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>zapisała go nowsza wersja Stackwell, więc pozostaje bez zmian</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 nie jest nazwą sekcji w nawiasach kwadratowych</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 nie ma postaci klucz=wartość</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>cudzysłów nie został zamknięty</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 ma już inną wartość w wierszu %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>To nie jest zaproszenie. Zaproszenie zaczyna się od stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>To zaproszenie jest ucięte lub zmienione. Skopiuj je jeszcze raz w całości.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 nie jest ani zaproszeniem, ani adresem.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>plik zawiera nieusuwalne śmieci z Jstris, których Stackwell nie potrafi odtworzyć</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>plik zawiera przedmioty lub specjalne śmieci z Jstris, których Stackwell nie potrafi odtworzyć</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>liczba ruchów w pliku przekracza %L1</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>brakuje wersji, ziarna lub ruchów albo są one uszkodzone</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>to powtórka Jstris w wersji %1, a Stackwell czyta je od wersji 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>grano na mapie Jstris, której nie ma w pliku</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>grano ze specjalnymi zasadami Jstris (%1), których Stackwell nie potrafi odtworzyć</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>maksymalna liczba klawiszy dla jednej akcji to %1</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>klawisz %1 przypisano zarówno do %2, jak i do %3; zostaje przy %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 nie jest nazwą klawisza; znaki interpunkcyjne zapisuje się słownie, np. Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>przy dwóch graczach akcja ma jeden klawisz, np. LeftShift</translation>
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
        <translation>L. %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>P. %1</translation>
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
        <translation>--keys: %1 wydłuża grę ponad 100 godzin</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: nieznane słowo %1; dozwolone są %2, także z + lub - na początku, oraz czas, np. 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Gra w spadające klocki. Podanie opcji konfiguracji od razu rozpoczyna taką grę.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Zgłasza błędny plik w oknie; do uruchamiania z pulpitu.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Powtórka do obejrzenia albo kilka plików lub folder do zaimportowania.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>nie podawaj opcji konfiguracji razem z powtórką</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Dołącza do pokoju z tego zaproszenia.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>podaj jedno zaproszenie, bez gry i bez pliku</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Pierwszy raz?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Poznaj ruchy w minutę</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Pierwsza lekcja</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Od pierwszego klocka do mistrzostwa</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Znajdź rozwiązanie na swoim poziomie</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Poznaj i przećwicz mocne początki gry</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Błędy, otwarcia i łamigłówki na dziś</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln na dziś</numerusform>
            <numerusform>%Ln na dziś</numerusform>
            <numerusform>%Ln na dziś</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Otwórz pakiet</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Pakiety Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Zadania ułożone przez ciebie lub innych</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Łamigłówki rankingowe</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Wszystkie tematy, według twojego rankingu</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Ta sama dla wszystkich</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Jak najwięcej w trzy minuty</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekord: %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Z twoich przeanalizowanych gier</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Łamigłówki rankingowe z tego tematu</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Usunąć „%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Sprawdza i wypisuje podany pakiet zamiast lekcji.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>nie znaleziono rozwiązania dla %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Liczba łamigłówek do utworzenia.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Temat: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Docelowy ranking.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Wypisuje tylko te, które da się zbudować z tych klocków.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Układaj według konturów</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Teraz bez pomocy</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Teraz w odbiciu lustrzanym i bez pomocy</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Dobrze!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Rozwiązane. Bez podpowiedzi dostaniesz więcej gwiazdek.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Rozwiązane. Trzecia gwiazdka jest za sukces w pierwszej próbie.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Rozwiązane za pierwszym razem!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>To wszystko, czego potrzebujesz. W grze klocki spadają same, z każdym poziomem trochę szybciej. Usuwaj rzędy, bo gra się kończy, gdy stos sięgnie samej góry.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Masz tu %L1 z %L2 gwiazdek. Lekcja daje trzy, gdy rozwiążesz ją za pierwszym razem, bez konturów i podpowiedzi.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Pierwsza lekcja</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>spakowany tekst jest ucięty lub uszkodzony</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>po rozpakowaniu plik jest znacznie większy niż jakakolwiek powtórka</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Znajdź lepszy ruch</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>Ocena twojego ruchu w analizie: „%1”.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Dobrze, to już umiesz.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Dobrze. To zadanie wróci za %Ln dzień.</numerusform>
            <numerusform>Dobrze. To zadanie wróci za %Ln dni.</numerusform>
            <numerusform>Dobrze. To zadanie wróci za %Ln dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Przeanalizuj grę, a jej najwyraźniejsze błędy będą tu na ciebie czekać.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Na dziś to wszystko. Każdy błąd wraca po coraz dłuższym czasie, aż nauczysz się go unikać.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>To twój ruch z tamtej gry.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>To zostawia dziurę. Jest lepszy ruch.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Jest lepszy ruch. Spójrz też na rezerwę i następne klocki.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Twoje błędy</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>To klocek nr %L1 z przeanalizowanej przez ciebie gry.</translation>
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
        <translation>Usuń 150 linii w rosnącym tempie</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Bez końca</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Bez pośpiechu i bez przegranej</translation>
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
        <translation>Jak najwięcej punktów w 2 minuty</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kopanie</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Przekop się przez śmieci</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczny</translation>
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
        <translation>Zdobądź rangę w zabójczym tempie</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własny</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Wybierz zasady, planszę, kształty</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Ćwiczenia</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Cofaj, maluj i eksperymentuj</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Pojedynek</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Graj tak długo, jak zdołasz</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Usuń linie jak najszybciej</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Zwykła gra, bez rezerwy</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Zasady z 8-bitowej konsoli</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Graj z komputerem lub znajomym</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Kopiuj ruchy jako fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>O&amp;d klocka:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>Do k&amp;locka:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Nowoczesny</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Tasowany worek</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Czysty przypadek</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Mało powtórzeń</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Konsola retro</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Lewy gracz</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Prawy gracz</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Nowicjusz</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amator</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Bywalec</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Wprawny</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mistrz</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maszyna</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Poziom %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms na rząd</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Bez rezerwy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln linia</numerusform>
            <numerusform>%Ln linie</numerusform>
            <numerusform>%Ln linii</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln rząd</numerusform>
            <numerusform>%Ln rzędy</numerusform>
            <numerusform>%Ln rzędów</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>1 rząd</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>2 rzędy</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>3 rzędy</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Czwórka</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>5 rzędów</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>6 rzędów</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetromina</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Na początek</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentomina</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Wszystkie kształty</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Gracz %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Komputer (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Siedem zwykłych klocków, po cztery kwadraty</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Trzy łatwe klocki na początek</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Klocki z pięciu kwadratów: dużo trudniej</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Małe i duże klocki razem</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Twój zestaw: %Ln klocek</numerusform>
            <numerusform>Twój zestaw: %Ln klocki</numerusform>
            <numerusform>Twój zestaw: %Ln klocków</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 klocka/s</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Łańcuch</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Fala</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standard: combo dodaje rzędy do ataku, a back-to-back dodaje jeden.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Łańcuch: combo mnoży atak, a back-to-back dodaje tym więcej, im dłużej trwa. Podobnie jak w dawnej lidze TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Fala: combo mnoży atak, spin można zrobić każdym kształtem, a długi back-to-back jest wysyłany naraz, gdy się kończy. Podobnie jak w obecnej lidze TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Nierówne śmieci</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Rosnące tempo</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Fory</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Niezweryfikowana: plansza (%1) nie zgadza się z sumami zapisanymi w pliku, więc może nie pokazywać faktycznie rozegranej gry.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptacyjny</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>W lewo do ściany</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>W prawo do ściany</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Miejsce %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Po kolei</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Odwet</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Najwyższy stos</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Najsilniejszy</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Następna runda zacznie się za %L1 s lub gdy wszyscy będą gotowi.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s na rząd</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Brakuje części Stackwell do gry sieciowej: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Gra sieciowa wymaga OpenSSL, którego nie znaleziono.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>otwarcie musi zaczynać się od identyfikatora, np. [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>diagram musi mieć dziesięć pól szerokości, a jego litery muszą tworzyć całe klocki</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Twoje otwarcia: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Które otwarcie pasuje do tego worka?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Do tego worka pasuje: %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Ułóż pierwszy worek pasującego otwarcia</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Dobrze zbudowane!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Otwarcia</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Dopóki nie przećwiczysz dwóch otwarć, wystarczy dowolne z biblioteki.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Tego ruchu nie ma w żadnym z tych otwarć.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Układaj według konturów, które bledną z każdym sukcesem</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Zbuduj z pamięci</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Dobrze zbudowane!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Udane: %L1 z %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Otwarcia</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Nie znaleziono worków, z których da się zbudować to otwarcie.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Tego ruchu nie ma w tym otwarciu. Oto te same worki jeszcze raz.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>liczba rzędów planszy nie może przekraczać %1</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>plansza nie może mieć na początku pełnego rzędu</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>małe litery na planszy muszą tworzyć całe klocki, najwyżej %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>nie ma żadnego zadania; każde zaczyna się od nazwy w nawiasach kwadratowych, na przykład [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>plansza musi być po nazwie swojego zadania, na przykład [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>to nie jest ani klucz ze znakiem =, ani kolejny rząd planszy</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>ten pakiet wymaga nowszej wersji programu Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>nie ma tu klucza %1; użyj %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 podano dwa razy</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>liczba zadań w pakiecie nie może przekraczać %L1</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 nie jest literą klocka ani wyborem klocków, takim jak *p4, [IJL]p2 lub [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>nie ma klocka %1; dostępne: %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>maksymalna liczba klocków w kolejce to tutaj %1</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>maksymalna liczba kolejek we wzorcu to %1, a klocków w kolejce %2</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>wzorzec ma najwyżej %1 części między średnikami</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Rozwiąż jak najwięcej. Pomyłka lub pominięcie kosztuje dziesięć sekund.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Rozwiązane.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Rozwiązane: %L1  ·  Rekord: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Nowy rekord: %Ln rozwiązana łamigłówka.</numerusform>
            <numerusform>Nowy rekord: %Ln rozwiązane łamigłówki.</numerusform>
            <numerusform>Nowy rekord: %Ln rozwiązanych łamigłówek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Udało ci się rozwiązać %Ln łamigłówkę.</numerusform>
            <numerusform>Udało ci się rozwiązać %Ln łamigłówki.</numerusform>
            <numerusform>Udało ci się rozwiązać %Ln łamigłówek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Łamigłówki na czas</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin podwójny</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin potrójny</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Czwórka</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Czysta plansza</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kopanie</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Wkręć T w zadaszoną lukę, tak aby usunąć dwa rzędy.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Wkręć T w zadaszoną lukę, tak aby usunąć trzy rzędy.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Usuń cztery rzędy naraz klockiem I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Usuwaj rzędy, aż plansza będzie pusta.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Usuń rząd każdym kolejnym klockiem.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Odsłoń przerwy w szarych rzędach i wypełnij je.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Znajdź miejsce dla T, potem wypełnij jego dwa rzędy i dodaj daszek.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Znajdź trzy rzędy, które dokończy T. Potrzebny jest daszek, od którego się odbije.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Wypełnij cztery rzędy poza jedną kolumną, a I zostaw na koniec.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Najpierw wypełnij najtrudniejsze miejsce. Usunięcie rzędu po drodze może zmienić kształt tego, co zostało.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Każdy klocek musi usunąć rząd i zostawić miejsce, w którym zrobi to następny.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Wypełniając przerwę, nie zakrywaj tej poniżej.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>około %1</translation>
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
        <translation>&amp;Anuluj</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zamknij</translation>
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
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Przywróć domyślne</translation>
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
        <translation>Spacja</translation>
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
        <translation>Rozwiązane.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Twój ranking: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Łamigłówki</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>to nie jest gra Stackwell albo jej początek jest uszkodzony</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>ta gra pochodzi z nowszej wersji Stackwell</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>konfiguracja gry jest nieprawidłowa: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>runda %1, plansza %2 nie zgadza się z sumami zapisanymi w pliku, więc może to nie być faktycznie rozegrana gra</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Numer rundy w pliku, od 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Numer planszy w rundzie, od 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Zapisana gra albo powtórka ze Stackwell, TETR.IO lub Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Zapisuje tam też każdą rundę jako powtórkę Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Powtórka z TETR.IO lub Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out wymaga folderu</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>zapisane klawisze nie dają podanego wyniku, więc plik został zmieniony</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>ponad %L1 klocków spada w nim bez naciśnięcia klawisza, a to za dużo, by je odtworzyć</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Nie można otworzyć powtórki: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importowanie…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Nie można zachować powtórki wśród zaimportowanych: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Otwieranie powtórki…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Zaimportowane gry: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Import został anulowany.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Dodane już wcześniej: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Oznaczone jako niezweryfikowane, bo różnią się od sum w swoich plikach: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Nie znaleziono tam żadnych powtórek.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Pliki, których nie udało się zaimportować: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Książkowy</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Najlepszy ruch</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Dobry ruch</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Niedokładność</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Poważny błąd</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Nie zostawia miejsca na następne klocki</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Możliwa była czysta plansza</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Możliwa była czysta plansza po %Ln klocku</numerusform>
            <numerusform>Możliwa była czysta plansza po %Ln klockach</numerusform>
            <numerusform>Możliwa była czysta plansza po %Ln klockach</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Możliwy był T-spin podwójny</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Możliwy był T-spin podwójny po %Ln klocku</numerusform>
            <numerusform>Możliwy był T-spin podwójny po %Ln klockach</numerusform>
            <numerusform>Możliwy był T-spin podwójny po %Ln klockach</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Możliwy był T-spin potrójny</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Możliwy był T-spin potrójny po %Ln klocku</numerusform>
            <numerusform>Możliwy był T-spin potrójny po %Ln klockach</numerusform>
            <numerusform>Możliwy był T-spin potrójny po %Ln klockach</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Możliwa była czwórka</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Możliwa była czwórka po %Ln klocku</numerusform>
            <numerusform>Możliwa była czwórka po %Ln klockach</numerusform>
            <numerusform>Możliwa była czwórka po %Ln klockach</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Zostawia dziurę</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Zakopuje dziurę głębiej</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Zakrywa dziurę w śmieciach</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Zakrywa dziurę w śmieciach: odkopanie zajmie o %Ln klocek więcej</numerusform>
            <numerusform>Zakrywa dziurę w śmieciach: odkopanie zajmie o %Ln klocki więcej</numerusform>
            <numerusform>Zakrywa dziurę w śmieciach: odkopanie zajmie o %Ln klocków więcej</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Blokuje studnię</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Pomija usunięcie %Ln rzędu przy wysokim stosie</numerusform>
            <numerusform>Pomija usunięcie %Ln rzędów przy wysokim stosie</numerusform>
            <numerusform>Pomija usunięcie %Ln rzędów przy wysokim stosie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Pomija usunięcie %Ln rzędu, które odsłoniłoby dziurę</numerusform>
            <numerusform>Pomija usunięcie %Ln rzędów, które odsłoniłoby dziurę</numerusform>
            <numerusform>Pomija usunięcie %Ln rzędów, które odsłoniłoby dziurę</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Wpuszcza %Ln rząd śmieci, który dało się zatrzymać usunięciem</numerusform>
            <numerusform>Wpuszcza %Ln rzędy śmieci, które dało się zatrzymać usunięciem</numerusform>
            <numerusform>Wpuszcza %Ln rzędów śmieci, które dało się zatrzymać usunięciem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Zużywa %Ln rząd, który mógł być częścią czwórki</numerusform>
            <numerusform>Zużywa %Ln rzędy, które mogły być częścią czwórki</numerusform>
            <numerusform>Zużywa %Ln rzędów, które mogły być częścią czwórki</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Buduje za wysoko</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Tworzy kolejną studnię, którą wypełni tylko klocek I</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Nie zostawia miejsca na nadchodzący klocek %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Przestój przez %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Czysta plansza</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin pojedynczy</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin podwójny</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin potrójny</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Czwórka</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>1 rząd</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>2 rzędy</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>3 rzędy</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Zostawianie dziur</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Zakopywanie dziur</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Marnowanie studni</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Przegapianie T-spinów</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Zbyt późne usuwanie</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Niewygodna powierzchnia</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Przestoje</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Zbędne naciśnięcia</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Zanim zrzucisz klocek, sprawdź, czy nie zostanie pod nim puste pole.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Buduj obok dziury, a nie nad nią, i najpierw usuń rzędy, które ją zakrywają.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Trzymaj jedną kolumnę wolną i zachowaj dla niej klocek I.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Gdy luka jest gotowa, nie zakrywaj jej i zachowaj dla niej klocek T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Gdy stos jest wysoki lub czekają śmieci, usuwaj, co tylko się da.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Patrz na dwa następne klocki i zostaw miejsce dla każdego z nich.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Wybieraj miejsce dla następnego klocka, gdy ten jeszcze spada. Równe tempo daje więcej niż zrywy.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Przesuwaj do ściany i obracaj w obie strony. Przećwiczysz to w Trenerze techniki.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Nasłuchuje tylko pod tym adresem, a nie pod wszystkimi.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>Port TCP; 0 wybiera wolny.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Nazwa lub adres, pod którym goście znajdą ten komputer.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Prosi router o przekierowanie portu.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Przechowuje zaproszenie w tym pliku i używa go po ponownym uruchomieniu.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Zaczyna mecz, gdy dołączy tylu graczy.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Liczba rund potrzebna do wygrania meczu.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Wypisuje wynik pierwszego meczu i kończy działanie.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>zatrzymano przed końcem meczu</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>runda %1 jest nieważna, bo gry straciły synchronizację</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address przyjmuje nazwę lub adres, bez portu</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind przyjmuje adres tego komputera, np. 127.0.0.1 lub ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>nie można nasłuchiwać na porcie %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Imię, które widzą inni.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Poziom grającego bota, od 1 do 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Ogląda, zamiast grać.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Zapisuje tam każdą rundę jako powtórkę.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Zaproszenie do pokoju.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>podaj --bot albo --watch, nie obie opcje naraz</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>nie można utworzyć folderu</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>nie można zapisać: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>używa go inna uruchomiona kopia Stackwell</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>nie można utworzyć jego folderu</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>jego folder jest tylko do odczytu</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>plik jest tylko do odczytu</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>zapis się nie powiódł; dysk może być pełny</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>nazwa pliku jest pusta</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Dwóch graczy</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Gra do %L1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkty: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln zapisana pozycja</numerusform>
            <numerusform>%Ln zapisane pozycje</numerusform>
            <numerusform>%Ln zapisanych pozycji</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 nie jest tu prawidłową liczbą</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>wpis ma postać id=imię, punkty, linie, poziom, czas, data</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 nie jest datą w postaci 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 dotyczy --mode custom, a nie %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 nie ma sensu w trybie %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 nie ma sensu przy zasadach %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size musi podawać szerokość i wysokość od %1x%2 do %3x%4, a nie %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>zasady %1 dopuszczają tylko --size 10x20, a nie %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>zasady %1 dopuszczają tylko --shapes tetrominoes, a nie %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro losuje tylko --shapes tetrominoes, a nie %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>kształt %1 ma długość %2 i jest za szeroki na planszę --size %3x%4</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed musi być liczbą całkowitą od 0 do %1, a nie %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: nie ma klocka %1; ten zestaw zawiera %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: nie ma klocka %1 ani występującego w tej nazwie %2; ten zestaw zawiera %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>maksymalna liczba klocków w --queue to %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 musi być liczbą całkowitą od %2 do %3 albo słowem instant, a nie %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap wymaga wartości procentowej dla każdej planszy, np. 100,50</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held przyjmuje jeden klocek z zestawu, w grze z rezerwą; nie %1</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>nie zawiera żadnego kształtu; każdy zaczyna się od nazwy w nawiasach kwadratowych, np. [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 podano dwukrotnie</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>zestaw ma klucze name i version, ale nie %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>ten zestaw pochodzi z nowszej wersji Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>kształt ma klucze color i frequency, ale nie %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>kolor zapisuje się w postaci #2cc9e8, a nie %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>w nazwie %1 brakuje nawiasu zamykającego</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>maksymalna liczba kształtów w zestawie to %1</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 występuje przed pierwszą nazwą kształtu w nawiasach kwadratowych, np. [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>ten rząd ma inną długość niż poprzedni; oznacz każde puste pole kropką</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>kształt ma jedną oś obrotu, a to już jego drugie O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 nie jest polem; # oznacza kwadrat, O oś obrotu, a kropka puste miejsce</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>nazwa kształtu to jedno słowo z liter i cyfr (najwyżej %1), a nie %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>dwa kształty mają nazwę %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>kształt %1 nie ma żadnych kwadratów</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>kształt %1 ma więcej kwadratów niż %2</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>kształt %1 nie mieści się w obszarze %2 x %2</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>nie ma takiego pliku i nie jest to żaden z zestawów %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Mnożnik opuszczania</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Natychmiast</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>to wyszukiwanie wymaga zbyt dużo pamięci; zmniejsz liczbę rzędów</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Klocki albo wzorzec, np. I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Plik z rysunkiem planszy albo fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Żaden klocek nie może wystawać ponad tyle rzędów.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Bez rezerwy.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Z obrotami o 180°.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>wysokość stosu w rzędach może tu wynosić najwyżej %1</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>wysokość</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Sterowanie</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Przesuwaj, obracaj, zrzucaj, odkładaj i usuń pierwsze rzędy.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Przesuń i zrzuć</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Pełny rząd znika. Przesuń klocek nad przerwę i go zrzuć. Kolorowy kontur pod nim, czyli jego cień, pokazuje, gdzie wyląduje.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Obrót</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>W tym położeniu klocek nie pasuje. Obróć go w prawo, przesuń nad przerwę i zrzuć.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Co dalej</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Pod napisem „Dalej” widać nadchodzące klocki. Znajdź dla każdego pasującą przerwę. Drugi trzeba obrócić.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Rezerwa</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Rezerwa pozwala odłożyć klocek i wziąć następny. Użyj jej, aby dostać długi klocek, i usuń cztery rzędy naraz: to czwórka.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Obrót w obie strony</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Klocek można obracać w prawo lub w lewo. Każda z tych przerw wymaga innego obrotu.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J i L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Klocki mają nazwy od liter, które przypominają. Tu najpierw jest J, a potem L. To lustrzane odbicia i żaden obrót nie zmieni jednego w drugi. Znajdź dla każdego jego przerwę.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Obróć J w prawo, a L w lewo.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Powrót z rezerwy</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Długi klocek, I, przyszedł za wcześnie. Odłóż go do rezerwy i połóż kwadratowy klocek, O. Potem znów użyj rezerwy, aby odzyskać I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Opuść i wsuń</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Po opuszczeniu klocek wciąż może się ruszać. Trzymaj ten klawisz, aż L wyląduje, przesuń go w lewo pod wystające kwadraty i zrzuć. To wsunięcie. O dokończy rząd.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L musi dotknąć dna, zanim wsuniesz go pod daszek.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Opróżnij planszę</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Usunięcie z planszy wszystkich kwadratów to czysta plansza. Pierwsze trzy klocki dokładnie wypełniają przerwę, ale jeden przychodzi za wcześnie. Trzymaj go w rezerwie, aż jego miejsce będzie gotowe.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Najpierw wchodzą L i J, a O między nie.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Układanie</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Buduj płaski stos bez dziur i rób czwórki.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Nie zostawiaj dziur</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Klocki, które wylądowały, to twój stos. Dziura to puste pole w nim, nad którym jest kwadrat; jej rzędu nie usuniesz, dopóki jej nie odsłonisz. Kładź klocek tam, gdzie pasuje jego spód: T obróć dwa razy.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O potrzebuje dwóch kolumn tej samej wysokości.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Korzystaj ze schodków</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Dwa klocki zygzaki na płaskim zawsze zostawiają dziurę. Potrzebują schodka o wysokości jednego kwadratu. Mogą przy nim leżeć albo na nim stać.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Szukaj miejsc, gdzie wysokość zmienia się dokładnie o jeden kwadrat.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Buduj płasko</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Na płaskim stosie jest miejsce na prawie każdy klocek, a wśród wież i głębokich szczelin nie. Najpierw wypełniaj niskie miejsca.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Do każdego z trzech niskich miejsc pasuje jeden z twoich klocków.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Patrz naprzód</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Przed zrzutem spójrz na kolejkę, czyli klocki pod napisem „Dalej”. Drugi klocek nie ma jeszcze dobrego miejsca. Przygotuj je pierwszym.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Połóż pierwszy klocek płasko, aby zygzak mógł się o niego oprzeć.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Zostaw studnię</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Zostaw jedną kolumnę przy brzegu pustą: to tak zwana studnia. Wypełnij pozostałe dziewięć na wysokość czterech rzędów, a I zrobi czwórkę.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Jedna studnia wystarczy</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Druga głęboka szczelina wymagałaby drugiego I, a na ten klocek można długo czekać. Wypełnij wąską szczelinę, póki ma tylko dwa kwadraty głębokości. Pasuje tam J lub L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Zawieś pierwszy klocek w wąskiej szczelinie, a studnię zostaw otwartą.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Napraw daszek</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Źle położony klocek utworzył daszek. Nie buduj na nim. Wsuń pod niego klocek, póki bok jest otwarty, a potem układaj dalej.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Opuść T płaską stroną w dół i wsuń pod daszek.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Zetnij wierzch</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Stos rośnie, a I nie widać. Usuwaj górne rzędy innymi klockami i nie zostawiaj niczego nad studnią. To tak zwane ścinanie.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Wszystko, co włożysz do studni, musi zniknąć z usuwanymi rzędami.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Cały worek</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Klocki przychodzą workami: wszystkie siedem kształtów w losowej kolejności. Tu pierwszy jest I. Trzymaj go w rezerwie, układając pozostałe sześć, a potem zrób czwórkę.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Po szóstym klocku weź I z rezerwy.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Układaj samodzielnie</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Teraz kolejność klocków jest za każdym razem inna. Buduj płasko, zostawiaj schodek dla zygzaków, a niepasujący klocek odkładaj do rezerwy. Jeśli zrobisz dziurę, usuń rzędy nad nią.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Samodzielne czwórki</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Układaj dziewięć kolumn i zostaw studnię przy brzegu. Jeśli I przyjdzie wcześnie, trzymaj go w rezerwie. Jeśli zrobisz dziurę, usuń rzędy nad nią i graj dalej.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Technika</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Kładź każdy klocek jak najmniejszą liczbą naciśnięć.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Dosuń do ściany</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Dobra technika to jak najmniej naciśnięć klawiszy; każde zbędne to błąd techniki. Przytrzymaj klawisz ruchu, a klocek dosunie się do ściany. To liczy się jako jedno naciśnięcie.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Dosuń i cofnij</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Aby wylądować kolumnę od ściany, dosuń klocek do ściany i raz stuknij z powrotem. To dwa naciśnięcia, a krok po kroku byłyby trzy.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Krótszy obrót</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Jeden obrót w lewo daje to samo co trzy w prawo. Używaj obu klawiszy obrotu i nigdy nie obracaj trzy razy.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Obróć J w lewo, a L w prawo.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Obróć, potem dosuń</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Aby postawić klocek przy ścianie, najpierw go obróć, a potem dosuń. Jeśli najpierw dosuniesz, obrót może zostawić odstęp jednej kolumny.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Dosuń, potem obróć</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Aby postawić klocek kolumnę od ściany, najpierw go dosuń, a potem obróć. Przy lewej ścianie obracaj w prawo, a przy prawej w lewo. Nie trzeba go cofać.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>Dwa ustawienia S i Z</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Każdy obrót stawia S lub Z pionowo, ale nie w tym samym miejscu. Po obrocie w lewo klocek stoi bardziej z lewej, a po obrocie w prawo bardziej z prawej. Lepszy obrót oszczędza naciśnięcie.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: obrót w lewo i krok w lewo. Z: obrót w prawo i krok w prawo.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>Pionowy klocek I</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>Klocek I też po różnych obrotach staje w różnych kolumnach. Przy lewej ścianie obrót w lewo daje drugą kolumnę, a w prawo trzecią. Przy prawej ścianie jest odwrotnie.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Najpierw dosuń każdy klocek I do bliższej ściany. Wtedy wystarczy jeden obrót.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Worek bez błędów</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Do każdego miejsca wystarczą najwyżej dwa ruchy i dwa obroty. Wybierz klawisze dla klocka, zanim cokolwiek naciśniesz.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Technika bez pomocy</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Teraz miejsca wybierasz ty. Graj powoli i najpierw myśl o klawiszach. Szybkość przyjdzie, gdy nie trzeba już będzie o nich myśleć.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Na czas</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Trzymaj równe tempo i kładąc klocek, patrz na kolejkę. Liczy się każde usunięcie, więc niech stos będzie niski i prosty.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kopanie</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Usuwaj śmieci i wychodź z kłopotów.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Śmieci</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Śmieci to szare rzędy, każdy z przerwą. Wypełnij ją, a rząd zniknie jak każdy inny. Postaw ten klocek pionowo, aby sięgnąć dwóch rzędów naraz.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Odsłoń przerwę</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Twoje kwadraty zakrywają przerwę w śmieciach. Usuń rząd, w którym leżą, a przerwa znów się otworzy.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Najpierw dokończ kolorowy rząd.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Pilnuj następnej przerwy</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Gdy rząd śmieci znika, część klocka zostaje. Najpierw znajdź przerwę w następnym rzędzie i nie zakrywaj jej tą częścią.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Postaw T pionowo, czubkiem w stronę przeciwną do drugiej przerwy.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Klocek nie do kopania</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O nie pasuje do żadnej przerwy w śmieciach. Kładź taki klocek na kolumnach, pod którymi nie ma przerw: tam nie będzie przeszkadzał.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Zanim położysz O, spójrz na przerwy we wszystkich rzędach.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Czwórka ze śmieci</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Gdy przerwy są w jednej kolumnie, śmieci to gotowa studnia. Zachowaj I, usuń rzędy zakrywające przerwy, a potem go użyj.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Odkop własną dziurę</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Dziura w twoim stosie jest jak przerwa w śmieciach. Usuń rzędy nad nią i nie kładź już niczego na jej kolumnie.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Dziurę zakrywają dwa rzędy. Oba muszą zniknąć.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Wybierz kolejność</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Każdy klocek sięga tylko do niektórych przerw. Zmieniaj kolejność rezerwą, tak aby każdy usuwał rząd.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Zastanów się, który z twoich dwóch klocków zostawi następną przerwę otwartą.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Zejście ze szczytu</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Blisko góry nie czekaj na czwórkę. Usuwaj, co się da, i trzymaj środek nisko, bo tam pojawiają się nowe klocki.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Najpierw usuń kolorowe rzędy, nie zakrywając przerwy w śmieciach.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Kop samodzielnie</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Przekop się przez wszystkie śmieci. Licz klocki, nie sekundy: przed każdym zrzutem sprawdź, które przerwy zakryjesz.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spiny</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Wkręcaj klocki tam, gdzie nigdy by nie wpadły.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T-spin podwójny</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T nie wpadnie w tę lukę, ale może się w nią wkręcić. Postaw go pionowo, opuść i obróć pod daszek. To T-spin, a z dwoma rzędami T-spin podwójny.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Opuść T czubkiem od daszka, a potem obróć czubkiem w dół.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Dodaj daszek</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Przerwa w kształcie T staje się luką na T-spin, gdy jeden z jej górnych rogów jest zakryty. Połóż pierwszy klocek tak, aby jeden kwadrat wystawał nad przerwę.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Zakryj tylko jeden róg, inaczej T nie wejdzie.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Zbuduj lukę</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Luka na T-spin to przerwa szeroka na jeden kwadrat, nad nią przerwa na trzy, a do tego daszek. Uzupełnij oba rzędy wokół niej, zanim przyjdzie T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Zostaw puste miejsce w kształcie T i nie zamykaj wejścia do niego.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T-spin pojedynczy</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>T-spin, który usuwa jeden rząd, to T-spin pojedynczy. Tu szeroki rząd nie jest gotowy, ale wąski tak. Wkręć T teraz, a potem dokończ drugi rząd.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spiny S i Z</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S obróć oba razy w prawo, a Z oba razy w lewo.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spiny J i L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L lub J może wejść w płaską przerwę przez otwór szeroki na jeden kwadrat. Opuść klocek pionowo, hakiem nad zakrytą częścią, i obróć z powrotem. Odskok zepchnie go w dół i ułoży płasko.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Obróć L w lewo, opuść i obróć w prawo. Z klockiem J zrób odwrotnie.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>I-spin</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>Klocek I ma najdłuższe odskoki. Opuść go pionowo w otwór na końcu tego tunelu i obróć, aby położył się w środku.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Jeśli I wyskoczy z otworu, opuść go znowu i obróć w drugą stronę.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T-spin potrójny</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Opuść T płaską stroną w dół i wsuń pod daszek do oporu. Potem obróć, a odskok zepchnie go o dwa rzędy w dół, do luki.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Obróć T czubkiem w stronę wnęki w środkowym rzędzie.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Zbuduj T-spin potrójny</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>T-spin potrójny wymaga daszka nad luką, a pod nim jednego pustego rzędu, którym wejdzie T. Uzupełnij trzy rzędy, a potem zbuduj daszek.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Daszek musi sięgać dokładnie nad głęboką kolumnę.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Samodzielne spiny</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Trzymaj T w rezerwie, gdy budujesz lukę. Po obu jej stronach układaj płasko, a daszek dodaj na końcu.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Otwarcia</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Znane sposoby, by zacząć od T-spinu lub czystej planszy.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Otwarcie to znany sposób ułożenia pierwszych worków. TKI daje T-spin podwójny już z pierwszego worka. Wymaga wczesnego I, który leży płasko pośrodku.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Najpierw połóż I. Jeden zygzak leży na nim, a drugi stoi obok.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>To otwarcie ma opróżnić planszę dziesięcioma klockami. Odłóż I do rezerwy, a z pozostałych sześciu zbuduj dwa bloki wysokie na cztery rzędy. Drugi worek wypełni miejsce między nimi.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Dokończ trzema</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Tutaj I stoi już pionowo w otwarciu Perfect Clear Opener. Resztę wypełnią trzy klocki. Rząd może zniknąć przed ostatnim klockiem, co zmienia kształt wolnego miejsca.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Pierwszy klocek może od razu usunąć górny rząd.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Dokończ czterema</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Gdy I jest jeszcze do zagrania, zakończeń jest więcej. Widzisz pięć klocków, a potrzebujesz czterech. Wybierz zbędny, zanim cokolwiek położysz.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>Klocek I może leżeć płasko i usunąć rząd pośrodku.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: pierwszy worek</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon z dwóch worków buduje T-spin podwójny, a pod nim potrójny. Pierwszy worek tworzy podstawę. Kolumnę obok O zostaw pustą.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: spiny</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Drugi worek buduje daszki. Pierwszy T schodzi odskokiem jak przy T-spinie potrójnym, potem opada i obraca się jeszcze raz, robiąc podwójny. To usunięcie otwiera lukę na potrójny dla następnego T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Opuść każdy T pionowo obok górnego daszka i obracaj stale w tę samą stronę.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: pierwszy worek</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, czyli MS2, da się zbudować z każdego pierwszego worka, tak jak tu lub w odbiciu lustrzanym. Sześć klocków tworzy podstawę. Siódmy czeka w rezerwie na drugi worek.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Odłóż pierwszy klocek do rezerwy.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: T-spin potrójny</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Klocek z rezerwy i drugi worek budują T-spin potrójny. Niech wierzch będzie prosty, bo trzeci worek musi go wypełnić, aby plansza została czysta.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: czysta plansza</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Po T-spinie potrójnym zostaje pięć rzędów. Wypełni je sześć klocków z trzeciego worka. Najpierw zaplanuj, jak wypełnić dolną przerwę i miejsce pod daszkiem.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Samodzielne otwarcie</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Pojedynek</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Wysyłaj śmieci rywalowi i odpieraj jego ataki.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Atak to śmieci, które wysyłasz. Jeden usunięty rząd nie wysyła nic, dwa wysyłają jeden, trzy dwa, a czwórka cztery. T-spin podwójny też wysyła cztery, i to z zaledwie dwóch rzędów.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Klocek I nie zrobi tu czwórki. Odłóż go do rezerwy i zbuduj daszek dla T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Odpieranie</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O niczego nie usuwa, więc nie zaczynaj od niego.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Zyskaj na czasie</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Czekające śmieci nie wchodzą po klocku, który usuwa choćby jeden rząd. Rób małe usunięcia, aż duży atak będzie gotowy.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Każdy klocek musi usunąć rząd i nie zostawić niczego nad przerwami w śmieciach.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Czwórka lub T-spin z usunięciem to back-to-back, jeśli poprzednie usunięcie też było jednym z nich. Wysyła wtedy o rząd więcej. Tu luka jest nad studnią, więc T-spin zostawia ją otwartą na czwórkę.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Utrzymaj back-to-back</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Klocki, które niczego nie usuwają, nie przerywają back-to-back, ale zwykłe usunięcie tak. Po czwórce przygotuj lukę. Zbędny klocek połóż tam, gdzie niczego nie usunie i nie zablokuje T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo na dwie kolumny</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Combo to seria klocków, z których każdy usuwa rząd. Im dłużej trwa, tym więcej wysyła każde usunięcie. Najłatwiej o nie w studni szerokiej na dwie kolumny.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Patrz, co każdy klocek zostawia w studni i czy następny zdoła jeszcze usunąć rząd.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo na cztery kolumny</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>W studni szerokiej na cztery kolumny każdy klocek usuwa tylko jeden rząd, więc combo trwa dłużej. W studni zawsze zostają trzy kwadraty. Zostawiaj je w kształcie pasującym do następnego klocka.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Użyj rezerwy, gdy klocek zostawiłby kształt, do którego nic nie pasuje.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Salwa</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Salwa to duży atak w krótkim czasie, zbyt szybki, by go odeprzeć lub przekopać. Łącz usunięcia: combo, T-spin i czwórka z back-to-back sumują się.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Zacznij od małych usunięć, aby duże wypadły pod koniec combo.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Atakuj samodzielnie</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Rób czwórki i T-spiny, utrzymując back-to-back. Małe usunięcia zużywają stos, a wysyłają niewiele.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Kop i odpowiadaj</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Śmieci od rywala mogą stać się twoim atakiem. Gdy przerwy są w jednej kolumnie, zachowaj I na czwórkę i nie zakrywaj następnej kolumny przerw.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Mostki, serie T-spinów i układanie 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Układanie 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>W układaniu 6-3 studnia ma po jednej stronie sześć kolumn, a po drugiej trzy. Dzięki temu miejsce na T-spiny jest po obu stronach. Do wąskiej strony pasuje mało klocków, więc zaplanuj ją najpierw.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Ustal, które klocki wypełnią trzy kolumny. Reszta idzie na szeroką stronę.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Dostrzeż lukę wcześniej</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Luka może się kryć pod prawie pełnym rzędem. Wyobraź sobie stos bez tego rzędu. Potem usuń go klockiem, który zostawi wejście otwarte.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>To, co zostanie z pierwszego klocka, nie może zakryć luki.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Mostek</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Mostek to celowe zakrycie studni, aby zrobić T-spin. Zakrywające kwadraty leżą w dwóch rzędach, które spin usuwa, więc studnia znów się otwiera.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O wystaje nad studnię i tworzy bok luki.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Pionowy mostek</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Pionowy zygzak może zwisać do studni i tworzyć bok luki. Po spinie zostaje tylko jego górny kwadrat, obok studni. Daszek tworzy inny klocek.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>W Super T-spin Double, czyli STSD, wchodzi się jak w T-spin potrójny, ale jego wnęka ma dwa rzędy wysokości. Pierwszy T usuwa dwa rzędy i zostawia lukę dla drugiego.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Opuść pierwszy T pionowo. Jeden obrót wprowadzi go pod daszek, a następny w dół.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Zbuduj STSD</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>Rząd, którym wchodzi T, musi mieć dokładnie trzy puste pola.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fraktal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Fraktal to dwie luki na T-spin podwójny, jedna tuż nad drugą. Dolna jest zakryta, ale pierwszy spin ją odsłania. Wtedy ten sam daszek służy ponownie.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Celowo zakryj róg dolnej luki, aby dokończyć górną.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Wejdź w tę przerwę w kształcie krzyża jak przy T-spinie potrójnym, a potem obróć jeszcze dwa razy, aby T wskazywał w drugą stronę. Usunie górny i dolny rząd krzyża i zostawi drugą lukę.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Jeśli pierwszy T wskazuje w górę lub w dół, druga luka przepada.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Potrójny, potem podwójny</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Jeśli rząd pod luką na T-spin potrójny ma przerwę pod wnęką, daszka można użyć dwa razy. Po potrójnym zakrywa on lukę na T-spin podwójny. To tak zwany atak TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Zbuduj wejście tak, aby było zarazem szerokim rzędem luki na T-spin podwójny.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Długa seria</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Usuwaj rzędy tylko czwórkami i T-spinami. Trzymaj studnię blisko środka, a gdy nie ma luki, zbuduj mostek.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Każdy klocek się liczy</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Wysyłaj jeden rząd na każde dwa klocki. Same czwórki raczej nie wystarczą, więc planuj T-spin dla każdego T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>T-spin podwójny już z pierwszego worka, na płaskim stosie z wieloma kontynuacjami. Wymaga wczesnego I.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Dwa worki budują T-spin podwójny, a tuż pod nim potrójny: powolny start, a potem mocny cios.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Pudełko, które wypełnia drugi worek, zwykle opróżniając planszę po dziesięciu klockach.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Pierwszy worek zostawia dwa plany: czysta plansza, jeśli pozwoli na to drugi worek, a w przeciwnym razie T-spin podwójny.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>T-spin podwójny w pierwszym worku, nad przerwą, którą drugi worek zmienia w kolejny spin. Dobre przy wczesnym O.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>T-spin w pierwszym worku zaczyna back-to-back, więc potrójny w drugim uderza mocniej.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>T-spin potrójny w drugim worku i czysta plansza w trzecim. Da się zbudować z każdego pierwszego worka.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Starsza odmiana Mountainous Stacking, z I płasko na dnie: T-spin potrójny, a potem czysta plansza.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>T-spin potrójny, a potem czysta plansza, z każdego pierwszego worka. Klocek I stoi pionowo obok O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>T-spin potrójny, a potem bardzo prawdopodobna czysta plansza. Wymaga wczesnego I.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>T-spin pojedynczy, podwójny, a potem czysta plansza: atak w każdym z trzech pierwszych worków.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>T-spin pojedynczy, a potem podwójny, po których zostaje studnia na kolejne back-to-back. Zaczyna się jak Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>T-spin potrójny, a potem czysta plansza, z klockiem T z pierwszego worka wbudowanym w ścianę.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>T-spin podwójny w pierwszym worku i kolejny w drugim, dla worków, które nie pasują do TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Sześć klocków tworzy blok, a cztery następne wypełniają cztery kolumny obok i dają czystą planszę.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Do T-spinu muszą być zajęte trzy z czterech rogów wokół środka T. Jeśli nie są zajęte oba rogi obok czubka, to tylko mini T-spin.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Gdy obrót jest zablokowany, klocek próbuje lekko się przesunąć, aby się zmieścić. To odskok. Opuść każdy klocek do jego przerwy, obracając go dwa razy w tę samą stronę: odskok wprowadzi go pod daszek.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Jeden zygzak zakrywa wnękę luki, a J lub L tworzy daszek.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Teraz worek jest za każdym razem inny. Zanim cokolwiek położysz, przejrzyj kolejkę. Przy wczesnym I spróbuj TKI, a w przeciwnym razie MS2 lub własnej luki.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Czerwony pasek pokazuje czekające śmieci. Wejdą, gdy położysz klocek, nie usuwając rzędu. Zaatakuj wcześniej, a twój atak je odeprze.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Przerwa szeroka na trzy kolumny może stać się STSD. Jeden z klocków J i L wypełnia jej bok i zakrywa środkową kolumnę. Drugi tworzy daszek, jak przy T-spinie potrójnym.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>runda musi mieć od 1 do %L1 graczy</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>gracze mają plansze różnej wielkości, czego Stackwell nie potrafi pokazać</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>plik nie zawiera gry z TETR.IO ani Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>liczba rund w pliku przekracza %L1</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>opcja %1 musi być liczbą od %L2 do %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>grano z opcją TETR.IO %1 ustawioną na %2, czego Stackwell nie potrafi odtworzyć</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>plik nie podaje, z jakimi opcjami i ziarnem grano</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>to gra w trybie Quick Play (zenith), której Stackwell nie potrafi odtworzyć</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>jedno ze zdarzeń nie ma podanego czasu</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>jedna z gier nie ma końca, więc plik jest ucięty</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>to jest folder, a nie plik</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nie można odczytać: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>plik jest większy niż %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 może tu mieć tylko wartość %2, a nie %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 musi być liczbą całkowitą od %2 do %3, a nie %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 musi mieć jedną z wartości (%2), a nie %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>nazwa pliku jest pusta</translation>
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
        <translation>%1 obrócony w prawo, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 odwrócony, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 obrócony w lewo, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Szerokość %L1, wysokość %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Na dole: %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Wyżej: %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>W konturze.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Usunie %Ln rząd.</numerusform>
            <numerusform>Usunie %Ln rzędy.</numerusform>
            <numerusform>Usunie %Ln rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Zostanie %Ln dziura.</numerusform>
            <numerusform>Zostaną %Ln dziury.</numerusform>
            <numerusform>Zostanie %Ln dziur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Pasuje.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Wyląduje tutaj:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Kontur jest tutaj:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Plansza jest pusta.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Wysokość %L1: %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Puste pola:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>W rezerwie: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Rezerwa jest pusta.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Dalej: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>Usunięto %Ln rząd.</numerusform>
            <numerusform>Usunięto %Ln rzędy.</numerusform>
            <numerusform>Usunięto %Ln rzędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Czysta plansza.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>od %L1 do %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>kolumna %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>kolumny %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Rząd %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Najpierw użyj rezerwy</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Wyjdź bez zapisu</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Czysta plansza</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>nie ma folderu %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>nie ma programu %1, który można uruchomić</translation>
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
        <translation>Poziom %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Odparte: %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-back ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>Mini %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Atak: %L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Napisz coś</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Dla leworęcznych</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Na jedną rękę</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Własny</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Profil:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Martwa strefa gałki:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, przycisk pada %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, klawisz %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Naciśnij przycisk pada dla akcji „%1”.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Naciśnij klawisz dla akcji „%1”.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Usuń klawisz</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Przenieś klawisz</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Bez klawisza: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Profil zastąpił twoje klawisze.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Tylko w trybie Ćwiczenia. Mogą dzielić klawisz z akcjami „Od nowa”, „Pełny ekran” lub „Jak grać”.</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 należy do menu. Naciśnij pojedynczy klawisz.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 jest już klawiszem akcji „%2”. Przenieść go do akcji „%3”?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Kliknij pole, a potem naciśnij klawisz. Liczy się położenie klawiszy, więc zostają na miejscu po zmianie układu klawiatury.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Zezwalaj na &amp;rezerwę</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Własna gra</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms na rząd</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Rośnie z poziomem</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Nowy w każdej grze</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Nazwij ją, aby została w menu głównym</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>Zasad&amp;y:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Kształty:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;Szerokość planszy:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>&amp;Wysokość planszy:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>&amp;Poziom początkowy:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>&amp;Tempo spadania:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Cel w liniach:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>Kole&amp;jność klocków:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>Zi&amp;arno:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nazwa:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Graj</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Usunąć własną grę „%1”? Jej rekordy pozostaną.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Gra z wybranym ziarnem nie trafia do tabeli rekordów.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Ziarno musi być liczbą całkowitą mającą najwyżej 19 cyfr.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Plansza jest za wąska dla tych kształtów.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Ta kolejność klocków działa tylko z tetrominami.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>Otwórz powtórkę</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Powtórki Stackwell, TETR.IO i Jstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importuj folder z powtórkami</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Dodaj kształt</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>&amp;Kopiuj kształt</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Usuń kształt</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Nazwa zes&amp;tawu:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Kształty</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nazwa:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>Kolo&amp;r:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>&amp;Częstość:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Tym zestawem nie da się jeszcze grać: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Klikaj lub przeciągaj, aby rysować, albo użyj strzałek i spacji. Prawy przycisk myszy lub Enter ustawia oś obrotu: punkt, wokół którego kształt obraca się przy zasadach klasycznych.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Za każdym razem te same &amp;klocki</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>C&amp;ofaj klocek po zbyt wielu naciśnięciach</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Mój trening</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Taka jak teraz</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Pusta</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Cztery kolumny, do combo</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Plansza:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wył.</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Tyle rzędów śmieci stale leży pod twoim stosem, każdy z przerwą w innym miejscu.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Taka część twojego ataku wraca do ciebie.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Śmieci &amp;do kopania (rzędy):</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Rzędy ś&amp;mieci na minutę:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Rykoszet (%):</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Cel:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Ile:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Limit klocków:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nazwa:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Zapisz w lekcjach</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Kopiuj jako &amp;tekst</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Skopiowano. Każdy, kto wklei ten tekst do programu Stackwell, może zagrać.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Po każdej próbie plansza wraca do początku, a twoje sukcesy są liczone.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Bez celu to tryb Ćwiczenia, z cofaniem i podpowiedziami.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Zapisano. Znajdziesz go w dziale Nauka, w Lekcjach.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Nie można zapisać: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Zapisać można tylko trening na standardowej planszy.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Nie znaleziono stąd drogi do celu. Najlepiej zacząć od nowa.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Klocek nie trafił w swój kontur.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Ranking %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Dalej: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Więcej lekcji</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Spróbuj</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Poddaj się</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nowy worek</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Naciśnij %1, aby zamienić ten klocek z rezerwą.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 do oporu</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Klawisze: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Popatrz, a potem naciśnij dowolny klawisz, aby spróbować.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Ćwiczenie zaczyna się od nowa.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Twoja kolej</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Przykład</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>nie odpowiedział na czas</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>uległ awarii</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>zakończył działanie z kodem wyjścia %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>nie można go uruchomić: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>wysłał znacznie więcej danych, niż od niego zażądano</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>wysłał wiersz, który nie jest obiektem JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>odmawia gry: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>zaproponował same niedozwolone ruchy</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Dodaj otwarcie</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Moje otwarcie</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Wklej fumen lub link do niego. Każda strona to jeden sposób budowy, a strona, której szare pola są tym, co zostawia wcześniejsza strona, to kontynuacja.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Nie można dodać otwarcia: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nazwa:</translation>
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
        <translation>tego zestawu kształtów już nie ma</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Zamiast tego użyto zwykłej wartości.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>ustawienie w tym miejscu</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>W „%1” można zagrać dopiero po edycji.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Wykres gry</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Wysokość stosu</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Usunięcia</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Klocki/s, do %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Imię gracza:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Język:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Pokazuj:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;Cień w miejscu, gdzie wyląduje klocek</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Siatkę</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Klawisze obok planszy</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>&amp;Następne klocki:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>O&amp;dliczanie:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Nigdy przed grą</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Przed grami na czas</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Przed każdą grą</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Po &amp;pauzie</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;Odskoki:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Sposób, w jaki obracany klocek omija przeszkody. SRS+ traktuje długi klocek tak samo po obu stronach. Zmiana obowiązuje od następnej gry.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>Wszystkie statystyki podczas &amp;gry</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Błędy &amp;techniki:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>W trybach Sprint i Ćwiczenia</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Zawsze</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Nie można zapisać tej gry. Jeśli teraz wyjdziesz, stracisz postęp od ostatniego zapisu.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Profil:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>Opóź&amp;nienie powtarzania (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Jak długo trzeba trzymać klawisz w lewo lub w prawo, zanim klocek zacznie sunąć.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>O&amp;dstęp powtarzania (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Czas każdego kroku takiego przesuwu. Przy 0 klocek trafia od razu pod ścianę.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Opuszczanie:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Ile razy szybciej klocek opada w porównaniu z samą grawitacją.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Pa&amp;uza przesuwu (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>&amp;Blokada zrzutu:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Przez tyle czasu po samoczynnym zablokowaniu się klocka zrzut jest ignorowany.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Spokojny</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardowy</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Szybki</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Turniejowy</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Własny</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Jak długo przesuw czeka, gdy pojawia się nowy klocek.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>Ob&amp;róć od razu, gdy klawisz jest wciśnięty na koniec odliczania (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Do r&amp;ezerwy od razu, gdy klawisz jest wciśnięty na koniec odliczania (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Te ustawienia nie dotyczą trybów Retro i Arcade.</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencje</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Aby grać ze słuchu, naciśnij %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>brak klawisza</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Kontur pokazuje, gdzie wyląduje klocek. Zrzut umieszcza go tam od razu; opuszczanie tylko go przyspiesza.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Rezerwa pozwala odłożyć klocek na później, raz na każdy klocek.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Klocek, który wylądował, można jeszcze przez pół sekundy przesuwać i obracać, nawet wsuwając go w przerwy.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Gra zapisuje się na bieżąco: wyjdź, kiedy chcesz, i kontynuuj z menu głównego.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Cztery rzędy naraz są warte dwa razy tyle co cztery pojedyncze, więc zostaw jedną kolumnę wolną na długi klocek.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Każda gra jest nagrywana. W powtórce możesz w dowolnej chwili przejąć grę i spróbować ponownie w trybie Ćwiczenia, z cofaniem ruchów.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Dobra technika to kładzenie klocka jak najmniejszą liczbą naciśnięć. Błąd nie kosztuje punktów, tylko czas; Trener techniki pokazuje najlepsze klawisze.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>O co chodzi</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Tryby</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punktacja</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Wypełniaj rzędy</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Przesuwaj i obracaj spadające klocki tak, by wypełniały całe rzędy. Pełny rząd znika i daje punkty.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Buduj nisko</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Przegrywasz, gdy stos sięgnie samej góry. Staraj się nie przykrywać pustych pól: ich rzędów nie da się wypełnić, dopóki ich nie odkopiesz.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Zrzucaj</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Klawisze możesz zmienić w oknie Preferencje, na karcie Sterowanie.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Wkręć klocek T w lukę, w którą nie mógłby spaść. Przy dwóch usuniętych rzędach daje to więcej punktów niż czwórka.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: czwórka lub T-spin zaraz po innej czwórce lub T-spinie, bez łatwiejszego usunięcia pomiędzy nimi, daje o połowę więcej.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo: każdy kolejny klocek z rzędu, który coś usuwa, daje premię.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Czysta plansza: całkowicie opróżnij planszę, aby dostać dużą premię.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Usuwanie rzędów wysyła śmieci: szare rzędy, które wypychają stos rywala od dołu. Kto pierwszy sięgnie góry, przegrywa rundę.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Obrona</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Śmieci najpierw czekają na czerwonym pasku obok twojej planszy. Zaatakuj w tym czasie, a odeprzesz je rząd za rząd. Reszta wchodzi, gdy położysz klocek, który niczego nie usuwa.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Większe usunięcia wysyłają więcej, a back-to-back, combo i czyste plansze jeszcze to zwiększają:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Usuń 150 linii. Co dziesięć linii klocki spadają szybciej, a ty wspinasz się coraz wyżej ze studni.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Jak Maraton, ale trwa, dopóki stos nie sięgnie góry.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Tempo się nie zmienia, a pełna plansza jest po prostu opróżniana. Zakończ grę, kiedy chcesz.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Usuń 20, 40 lub 100 linii. Liczy się tylko czas.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Zdobądź jak najwięcej punktów w dwie minuty. Najwięcej dają czwórki i T-spiny.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Na początku na planszy leżą rzędy śmieci, każdy z jedną przerwą. Usuń je wszystkie jak najszybciej.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Proste zasady: klocka nie można odłożyć do rezerwy ani przesunąć po wylądowaniu.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Zasady z 8-bitowej konsoli: klocki pojawiają się losowo, nie ma rezerwy ani zrzutu.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Zasady z automatu do gier. Każdy klocek i każda linia dodają poziom, aż do 999, a każdą setkę przekroczysz tylko po usunięciu linii. Za punkty dostajesz rangę.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Wybierz zasady, rozmiar planszy i kształty, a potem zapisz grę pod wybraną nazwą.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Nic nie spada, dopóki tego nie zechcesz. Cofaj ruchy, maluj planszę i proś o podpowiedzi.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Dwie plansze obok siebie. Usuwając rzędy, wysyłasz rywalowi śmieci.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Przygotowując mecz, możesz też wybrać inne zasady ataku:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Nawyki, które kosztują cię najwięcej, z przykładami do otwarcia</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Dokładność</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Klocki/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>Na 100 klocków: %L1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Klocek %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runda %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Wczytywanie powtórek…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Ukończ lub zaimportuj grę liczącą co najmniej 20 klocków, a zostanie tu przeanalizowana.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Analizowanie twoich gier: %L1 z %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Na podstawie %Ln gry.</numerusform>
            <numerusform>Na podstawie %Ln gier.</numerusform>
            <numerusform>Na podstawie %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Aby dodać zaimportowane mecze, otwórz jeden z nich i naciśnij „To ja” po swojej stronie.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Zaproszenie</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Kopiuj zaproszenie</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Pokaż w sieci lokalnej</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Otwórz na internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Wyślij zaproszenie znajomym. Jeśli ktoś gra z innego domu, najpierw wybierz „Otwórz na internet”, aby twój router go przepuścił.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Wpuść</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Odmów</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 chce dołączyć. Czy ta osoba widzi na ekranie %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Dołącz do pokoju</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Zaproszenie</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Wklej zaproszenie lub wpisz adres</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Pokoje w twojej sieci</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Wyszukiwanie… Znajomy w twojej sieci może otworzyć pokój, wybierając Pojedynek, Utwórz.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Tu nie trzeba zaproszenia: wpuszcza cię gospodarz.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Kolumna %L1, rząd %L2: pusto</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Kolumna %L1, rząd %L2: zajęte</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Naciśnij…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Naciśnij klawisz…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Obrót</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Cofnij, ponów</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Rada, plan</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Maluj, wymaż</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Rysuj linię</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Nowy worek</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Motyw:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Wysoki kontrast</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Styl pól:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>&amp;Kolory klocków:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardowe</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Dla protanopii (czerwony)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Dla deuteranopii (zielony)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Dla tritanopii (niebieski)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Osobny wzó&amp;r dla każdego klocka</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>O&amp;granicz animacje</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Kafelek</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Płaski</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Klejnot</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Cukierek</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Piksel</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>S&amp;ceny za planszą</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>Łącz kwa&amp;draty klocka</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Efekty:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Wyłącza wszystkie ruchome i migające efekty.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Pad: A wybiera, B wraca, LB i RB przechodzą między elementami</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Nie można otworzyć tekstu: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>To link do powtórki, a Stackwell niczego nie pobiera. Zapisz powtórkę z jej strony i otwórz plik tutaj.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Gra ze słuchu jest wyłączona.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Gra ze słuchu jest włączona. Zacznij od pierwszej lekcji, trybu Zen lub Ćwiczeń.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runda %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Te rundy łącznie</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dwóch graczy</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rundy do wygranej</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Klocki/s</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Wybierz bota</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Dowolny program używający protokołu botów TBP. Działa z twoimi uprawnieniami, więc wybierz tylko taki, któremu ufasz.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Polecenie</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Folder roboczy</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Tam, gdzie działa Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Przeglądaj…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Milisekundy na klocek</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Klawisze i czułość dla każdego gracza można zmienić w Preferencjach.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Program bota</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Staje się silniejszy, gdy wygrywasz rundę, i słabszy, gdy przegrywasz. Odpuszcza, kiedy masz kłopoty.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Według poziomu</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 klocka/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Atak/min</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, teraz na poziomie %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Wybierz rywala</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Zasady: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Własne</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Ze znajomymi, w domu lub przez internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Liczy się tylko mecz z jednym botem grającym we własnym tempie.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Boty</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Cel: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>W pokoju</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Dodaj bota</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Wysyła</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Fory: jaka część ataku wybranego gracza dociera.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Gospodarz</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Wysyła %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Poza grą</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Ogląda</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Następny mecz</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Gotowe</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Jeszcze nie</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Usunąć gracza %1 z pokoju?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Najlepszy moment: %1, atak o sile %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Najlepszy moment: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Zagrany</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Silnik</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Próba</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Który wariant pokazuje plansza (Spacja)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Wstecz w wariancie (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Dalej w wariancie (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← to naciśnięcie, ⇤ przesuw do ściany, a ↻ obrót.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Nie położono żadnego klocka, więc nie ma czego analizować.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Twój ruch</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Połóż klocek tymi samymi klawiszami co zwykle, a silnik oceni ruch.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Twoja próba: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Klocek %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Klocek %L1: wariant silnika</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Zagrany ruch: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Stracona szansa</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Klocek %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Naciśnięte: %1     Potrzebne: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Błąd %L1 z %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Znalezione: %L1 z %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ To najlepszy ruch.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ To dobry ruch.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Kontur pokazuje ruch silnika.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Spróbuj ponownie.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Jest lepszy ruch. Spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Kontur pokazuje twój ruch z gry. Znajdź lepszy i go zagraj.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Inne miejsce pozwoliłoby wytrwać dłużej</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Solidny ruch, choć silnik woli inny</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Równie dobry jak ruch silnika</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Najpierw użyj rezerwy</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Stos sięgnął szczytu, plansza znów jest pusta.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Wylądował.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Nie można zapisać najnowszych wyników. Jeśli teraz zakończysz, mogą przepaść.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Otwieranie powtórki…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell nie może zapisywać. Możesz grać dalej, ale nowe dane przepadną po wyjściu z programu.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(i jeszcze %n problem)</numerusform>
            <numerusform>(i jeszcze %n problemy)</numerusform>
            <numerusform>(i jeszcze %n problemów)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Zachowano wszystko, co udało się odczytać. Pierwotny plik znajduje się teraz obok, pod nazwą %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Otwarcia</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Co pasuje do worka? Wpisz: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Pierwszy worek, także w odbiciu</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Kontynuacje</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Dodaj…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Utwórz własne otwarcie z fumenu</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Które z twoich otwarć pasuje do tego worka?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trenuj</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Worki</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Otwarcie</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Udane</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Z rezerwą da się je zbudować z %L1% pierwszych worków.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Żadne nie pasuje do tego worka</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Usunąć „%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Z tym workiem</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Poziom początkowy</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Kształty</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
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
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Zakończ grę</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Zapisz i wyjdź</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menu główne</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Rezerwa</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Kolejka i rezerwa</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Pusta</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Pierwszy jest klocek będący w grze. Po ostatnim kolejność znów jest losowa.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Klocki w tej grze to: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Kolejka:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Rezerwa:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln klocek</numerusform>
            <numerusform>%Ln klocki</numerusform>
            <numerusform>%Ln klocków</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Pozycje z ćwiczeń</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Porzuć…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>Najnowsza jest pierwsza. Pozycja zostaje tutaj, dopóki jej nie porzucisz.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Nie ma wcześniejszych pozycji. Znajdzie się tu każda opuszczona w Ćwiczeniach.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Porzucić tę pozycję?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Porzuć</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>ten fumen nie ma stron</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>Pędzel</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Przeciągaj po planszy, aby malować lub wymazywać. Kliknij tutaj, aby zmienić kolor.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Kolejka…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Poprzednia strona</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Następna strona</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Grawit.: wł.</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Grawit.: wył.</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Str. %L1 z %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Otwiera planszę ze schowka. Musi to być fumen, czyli kod, za pomocą którego gracze dzielą się planszami.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Trening…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Najpierw użyj rezerwy</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Wyszukiwanie…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Czysta plansza po %Ln klocku. Naciśnij znów, aby zobaczyć kolejny krok.</numerusform>
            <numerusform>Czysta plansza po %Ln klockach. Naciśnij znów, aby zobaczyć kolejny krok.</numerusform>
            <numerusform>Czysta plansza po %Ln klockach. Naciśnij znów, aby zobaczyć kolejny krok.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Nie znaleziono sposobu na czystą planszę w sześciu rzędach</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>To wymaga zasad nowoczesnych, tetromin i zwykłej planszy</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Za dużo naciśnięć (dotąd: %L1). Spróbuj: %2</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencje</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Sterowanie</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Czułość</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dwóch graczy</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Zresetować wszystko na karcie „%1”?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zresetuj</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Wyniki w czasie</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Dotychczasowy rekord</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Jakość stosu</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, wygrana</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, przegrana</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Czyją stronę przeglądać, analizować i przejąć (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Poprzednia i następna runda (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ To ja</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>To ja</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Zaimportowane mecze będą się otwierać po stronie tego gracza.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Zgodna z sumami w pliku</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>Runda %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nieukończona</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Niezweryfikowana</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln runda</numerusform>
            <numerusform>%Ln rundy</numerusform>
            <numerusform>%Ln rund</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Oglądana</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln gracz</numerusform>
            <numerusform>%Ln graczy</numerusform>
            <numerusform>%Ln graczy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obejrzyj</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Wczytywanie powtórek…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Nie ma jeszcze powtórek. Trafi tu każda zakończona gra.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Przechowywane są tu ostatnie gry (do %L1), gry z tabel rekordów i te oznaczone gwiazdką.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Usuń gwiazdkę</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Dodaj gwiazdkę</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Eksportuj powtórkę</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Usunąć tę powtórkę gry „%1”? Ewentualny rekord pozostanie w tabeli.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importuj folder…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Rozegrane tutaj</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Zaimportowane</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Otwórz, przeciągnij lub wklej powtórki z TETR.IO i Jstris, aby je przestudiować. Zostaną tu, dopóki ich nie usuniesz.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Usunąć „%1” z zaimportowanych? Plik źródłowy pozostanie.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Poprzedni klocek (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Następny klocek (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Tempo (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Nad osią zaznaczono usunięte linie, a pod nią błędy techniki.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Przejmij</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Graj dalej od tej pozycji w trybie Ćwiczenia (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pauza (Spacja)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Odtwórz (Spacja)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Klocek %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Niezweryfikowana</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menu główne</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Koniec czasu!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Udało się!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Gra zakończona</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Miejsce %L1. Twój rekord: %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Nowy rekord! Poprzedni: %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Poza %L1 najlepszymi. Twój rekord: %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Ćwiczenia nie trafiają do rekordów.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Nie położono żadnego klocka, więc ta gra się nie liczy.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obejrzyj</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Do rekordów trafia tylko ukończona gra.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Gra z wybranym ziarnem, kolejką lub planszą nie trafia do żadnej tabeli rekordów.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Twój pierwszy wynik. Uda ci się go pobić?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nowy rekord!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Gra z innymi zasadami ataku nie trafia do tabeli rekordów.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Dokładność %L1%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Technika %L1%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analizowanie… %L1%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Wszystkie ruchy</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Kluczowe ruchy</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Pokaż mniej</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Przejmij</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Graj dalej od tej pozycji w trybie Ćwiczenia</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Sprawdź ruch</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Zagraj tu ruch i poznaj jego ocenę (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Ucz się na błędach</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Znajdź lepszy ruch w miejsce każdego błędu (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Znalezione: %L1 z %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Do poprawy: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runda %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Bez błędów</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln błąd</numerusform>
            <numerusform>%Ln błędy</numerusform>
            <numerusform>%Ln błędów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln stracona szansa</numerusform>
            <numerusform>%Ln stracone szanse</numerusform>
            <numerusform>%Ln straconych szans</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Następny</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Jeśli wyjdziesz, pokój zamknie się dla wszystkich.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Jeśli opuścisz pokój, odpadniesz z meczu.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Opuścić pokój?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Nie można otworzyć pokoju: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Zamknij pokój</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Opuść pokój</translation>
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
        <translation>%1 chce dołączyć. Możesz odpowiedzieć w pokoju.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Poza pokojem</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Ponowne łączenie…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Poza grą</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Wróć do rundy</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Pokój i czat</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Poddaj rundę</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Runda trwa</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Gry w pokoju nie można wstrzymać.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obejrzyj</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Pokój</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Wygrywa %1!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Mecz przerwany</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Wygrywasz rundę</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 wygrywa rundę</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Runda się nie liczy</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Runda zakończona remisem</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Gry straciły synchronizację: te same klawisze dały różne plansze na dwóch komputerach.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Runda kończy się po godzinie.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Nikt nie przegrywa, a powtórki zostają zachowane.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Czekamy na: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Do meczu potrzeba co najmniej dwóch graczy.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menu główne</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Gotowe</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Następna runda</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Zagraj w następnym meczu</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Wysyła %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Jeśli zniknął gospodarz, nikt nie przegrał. Jeśli zerwało się twoje połączenie, pozostali grają dalej bez ciebie. Powtórki zostały zachowane.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Gospodarz zmienił zasady. Widać je w pokoju.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Zobacz plansze</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Pokój ma nowe zaproszenie. Stare już nie działa.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Skopiowano zaproszenie. Wklej je w komunikatorze.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Łączenie…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Poczekaj, aż gospodarz cię wpuści. Podaj mu ten kod, który widzi też u siebie.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Pokój</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menu główne</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Gra do %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rundy do wygranej</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Tylko oglądaj</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Zajmij miejsce</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Do meczu</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Gotowe</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Połączenie zerwane. Ponowne łączenie…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Trwa mecz.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Wszystkie miejsca są zajęte. Oglądasz, aż któreś się zwolni.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Do meczu potrzeba co najmniej dwóch graczy.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Mecz zacznie się, gdy wszyscy gracze będą gotowi.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Następny mecz: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Zasady się zmieniły: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Gracze i czat</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Tylko gospodarz może zmieniać zasady.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Ten mecz zaczął się bez ciebie. Możesz go obejrzeć i zagrać w następnym.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Miejsce</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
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
        <translation>Gra</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Usuń wszystkie…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obejrzyj</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>We wszystkich trybach:  gry %1  ·  linie %2  ·  klocki %3  ·  czas %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Powtórki tej gry już nie ma.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Usunąć wynik %1 gracza %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Usunąć wszystkie wyniki z tabeli „%1”?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Usuń wszystkie</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Eksportuj rekordy</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Ta gra nie ma jeszcze rekordów.
Ukończ ją raz albo wybierz inną powyżej.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Nie ma jeszcze rekordów.
Ukończ grę, a jej wynik będzie pierwszy.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Gra na padzie</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Siatka do rysowania</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Edytor kształtów</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Wypróbuj</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Zestaw kształtów</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Jeszcze niezapisany</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nowy</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Moje kształty</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Powiel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopia)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Ten zestaw ma niezapisane zmiany.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Usunąć zestaw „%1”? Zapisane gry i rekordy, które go używają, pozostaną.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Importuj kształty</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Zestawy kształtów (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Eksportuj kształty</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Wypróbuj</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>O&amp;dtwarzaj muzykę podczas gry</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Wycisz wszystkie dźwięki</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Głośność &amp;efektów:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Głośność &amp;muzyki:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Gra ze &amp;słuchu</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Czytnik ekranu opisuje każdy ruch, dźwięki dobiegają z kolumny klocka, a w trybie Zen klocki czekają na ciebie.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln gwiazdka</numerusform>
            <numerusform>%Ln gwiazdki</numerusform>
            <numerusform>%Ln gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Trener techniki</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menu główne</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Naciśnij</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Dobrze: %L1 z %L2  ·  Z rzędu: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Wypełnij kontur</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Idealnie</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Poza konturem</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Naciśnięcia: %L1, potrzebne: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Spróbuj jeszcze raz, w ten sposób:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Użyj jak najmniej naciśnięć. Przytrzymanie klawisza, aż klocek dotrze do ściany, liczy się jako jedno.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Trzymaj, aż dotrze do ściany</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Trzymaj, aż wyląduje</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Każda kropka to jedna gra. Linia i liczba to średnia z ostatnich %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Gra próbna</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Kliknij tutaj, aby wypróbować</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Cztery obroty</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Opóźnienie powtarzania (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Odstęp powtarzania (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Mnożnik opuszczania</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Te ustawienia działają tylko w Pojedynku dwóch osób. Delete usuwa klawisz.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 jest już klawiszem akcji „%2”. Przenieść go do akcji „%3”?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Przenieś klawisz</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Nierówność</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Jak często dziura zmienia miejsce między kolejnymi rzędami ataku.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Co %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Przyspieszanie</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Klocki spadają coraz szybciej, aby każda runda kiedyś się skończyła.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Lewa wysyła</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Jaka część ataku lewej planszy dociera. W grze z botem to twoja plansza.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Prawa wysyła</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>To samo dla prawej planszy. Zmniejsz, aby osłabić rywala.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menu główne</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Wygrywa %1!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Gra do %L1</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Następna runda</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 przegrywa walkowerem</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Ostatni mecz został zapisany. Możesz go kontynuować z menu głównego.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Zapisz i wyjdź</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Runda zakończona remisem</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Bot nie może grać</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obejrzyj</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 wygrywa rundę</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Wygrywasz rundę</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Przegrywasz</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Przegrywasz rundę</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Bot odpada, ponieważ %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Sprawdź jego polecenie w oknie Pojedynek, Program bota.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Enter pomija resztę</translation>
    </message>
</context>
</TS>
