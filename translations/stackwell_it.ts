<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Informazioni su Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Un gioco di blocchi che cadono.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Software libero con licenza MIT. Le traduzioni sono prodotte da un modello di IA.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Questo è un replay, non una partita che si può continuare.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>il file è troncato</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>il file è danneggiato o è stato alterato</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 non è una cella; usa . o _ per una cella vuota e una lettera o # per una piena</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>questa riga ha %n cella, ma la larghezza del campo è %1</numerusform>
            <numerusform>questa riga ha %n celle, ma la larghezza del campo è %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>troppe righe: questo campo ne contiene al massimo %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>questo non è un oggetto JSON di 1 MiB al massimo</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Il programma dell’altro bot, con i suoi argomenti.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Quante partite giocare.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Il seme della prima partita; ogni partita seguente usa quello successivo.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>l’altro bot non può giocare: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>partita %1: l’altro bot perde a tavolino: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>impossibile scrivere sullo standard output</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>La cartella in cui viene eseguito l’altro bot.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Quanto tempo pensa l’altro bot, se diverso da quello integrato.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>il campo deve avere 40 righe di 10 celle</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>il pezzo %1 non esiste</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>questa mossa non si può giocare qui</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>uno strato non ha l’impostazione %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>questo stile è per una versione più recente di Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>le sezioni di uno stile sono i suoi strati, da [1] a [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>La modalità: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Le forme: %1, oppure un file.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Il campo visibile, da 4x8 a 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Il livello iniziale: da 1 a 20; Retrò da 0 a 19; Arcade da 0 a 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Fissa l’ordine dei pezzi.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Righe per Sprint e Su misura; righe di spazzatura per Scavo.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Su misura: le regole: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Su misura: il generatore casuale: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Su misura: gioca senza riserva.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Su misura: un tempo fisso per ogni riga di caduta.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Gli scatti di rotazione con le regole moderne: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>I primi pezzi, ad esempio TIO o I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Un file con il disegno del campo iniziale.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Il ritardo prima della ripetizione di sinistra e destra.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Il tempo tra le ripetizioni; 0 porta subito alla parete.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Quanto attende la ripetizione a ogni nuovo pezzo.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>La discesa veloce come multiplo della gravità, oppure instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Prova con --help.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Le regole di attacco: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Versus: quanto spesso si sposta il buco in uno stesso attacco, da 0 a 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Versus: i pezzi cadono più in fretta ogni volta che passa questo tempo.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Versus: quanta parte dell’attacco di ogni lato arriva, ad esempio 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Pratica: il pezzo in riserva all’inizio.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Pratica: la spazzatura in attesa all’inizio.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Pratica: mantiene questa quantità di spazzatura sotto la pila.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Pratica: la spazzatura che arriva ogni minuto.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Pratica: quanta parte del tuo attacco torna indietro.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nuova partita</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Ricomincia</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Termina partita</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Home</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Classifiche</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>Rep&amp;lay</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Apri replay…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Copia posizione come fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Copia &amp;mosse come fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Copia campo come immagi&amp;ne</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Pagina &amp;precedente</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Pagina &amp;successiva</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Posi&amp;zioni precedenti…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;Gravità</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>Co&amp;da e riserva…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>Dis&amp;egna con la tastiera</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>S&amp;vuota campo</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>C&amp;onsiglio</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>&amp;Trova una pulizia totale</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Mostra i &amp;tasti</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Disattiva audio</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferenze…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Editor di forme…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Informazioni su Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Informazioni su &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Impostazioni</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Sposta a sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sposta a destra</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Discesa veloce</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Caduta diretta</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Ruota in senso orario</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Ruota in senso antiorario</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Ruota di 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Trova una pulizia totale</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>&amp;Mostra tutte le statistiche</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Pro&amp;gressi</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>&amp;Importa cartella…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>N&amp;uovo sacchetto</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>A&amp;llenamento…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Annulla gli errori d&amp;i tecnica</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Nuovo sacchetto o prossimo esercizio</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Crea &amp;stanza</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>Entra in &amp;una stanza…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>Incolla &amp;fumen, replay o invito</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Cambia bersaglio</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Gioca a &amp;orecchio</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Annuncia il pezzo</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Annuncia dove atterra</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Annuncia le altezze</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Annuncia gli spazi vuoti</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Annuncia coda e riserva</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>argomento inatteso %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>è necessario --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>questo comando richiede un solo argomento. Prova con --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Quanto tempo pensa un bot a ogni pezzo.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Salva anche la partita come replay.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: avviso: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Cosa premere, ad esempio &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>l’input supera i 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Stampa in JSON le pagine di un fumen o di un link; con - lo legge dallo standard input.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Legge un JSON di questo tipo dallo standard input e stampa il fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>indica decode e un testo, oppure encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Stampa in formato JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Stampa in formato CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>indica --json o --csv, non entrambi</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Le classifiche sono ancora vuote.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Esegue una sequenza di tasti e stampa lo stato della partita in JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Verifica un replay e ne stampa lo stato finale in JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Converte un fumen in JSON, o viceversa.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Stampa le classifiche.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Conta i modi di posare i pezzi di una coda.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Cerca le pulizie totali.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Fa giocare il bot e stampa lo stato della partita in JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Stampa in JSON l’analisi di un replay fatta dal motore.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Agisce da bot, usando il protocollo dei bot su standard input e output.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Fa giocare il bot contro un altro che usa quel protocollo.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Il motore di Stackwell senza finestra. Ogni comando ha il proprio --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>indica un comando: %1. Prova con --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>comando sconosciuto %1; usane uno tra %2</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Legge un replay di TETR.IO o Jstris e stampa i totali di ogni campo in JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Stampa in JSON gli esercizi delle lezioni, con le soluzioni.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Crea puzzle e li stampa in JSON con le soluzioni.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Stampa in JSON le aperture e le loro percentuali di costruzione.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Crea una stanza per giocare in rete e ne stampa l’invito in JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Fa giocare al bot un incontro in una stanza, o ne guarda uno, e stampa il risultato in JSON.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 è nella stanza.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>L’host ha rimosso %1 dalla stanza.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 ha perso la connessione.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>La connessione di %1 è stata chiusa: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ha lasciato la stanza.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>L’host ha chiuso la stanza.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>La stanza è piena.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>L’host ti ha rimosso dalla stanza.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>L’host non ti ha fatto entrare.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>La tua connessione è stata chiusa: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>L’host ha una versione più recente di Stackwell. Aggiorna la tua per giocare insieme.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>L’host ha una versione più vecchia di Stackwell e deve aggiornarla per giocare con te.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>La connessione con l’host si è interrotta.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Questa stanza non è visibile: si entra solo con l’invito. Chiedilo all’host.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Questo invito non è più valido. Chiedine uno nuovo all’host.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Non c’è nessuna stanza aperta all’indirizzo %1. Chiedi all’host se è ancora aperta e fatti mandare l’ultimo invito.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Non è stato trovato nessun computer di nome %1. Controlla il nome e la tua connessione.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>L’host non risponde all’indirizzo %1, che funziona solo nella sua rete. Se sei in quella rete, il suo firewall deve consentire Stackwell. Se sei altrove, chiedigli di scegliere «Apri a Internet» e di mandarti il nuovo invito.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>L’host non risponde all’indirizzo %1. Controlla la tua connessione. Se funziona, è il suo router o firewall a bloccare la porta TCP %2: l’host può scegliere «Apri a Internet» o inoltrare quella porta. Puoi anche provare a creare tu la stanza.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Inoltra la porta TCP %1 nel router, o fai creare la stanza a un amico.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Richiesta al router…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Il router fa passare gli ospiti. Manda loro questo nuovo invito.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Questa copia di Stackwell è stata compilata senza UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Nessun router ha risposto. Forse l’UPnP è disattivato.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Il router ha rifiutato.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Il tuo operatore usa lo stesso indirizzo per molti clienti, quindi gli ospiti non possono raggiungere il tuo router. Fai creare la stanza a un amico, oppure usa una VPN o un server.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>un messaggio era troppo grande</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>un messaggio era incomprensibile</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>sono stati inviati troppi messaggi</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>l’orologio del gioco correva troppo</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>l’orologio del gioco è rimasto indietro</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>il gioco ha ignorato degli attacchi</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>il gioco non teneva il passo della stanza</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>il gioco ha perso la sincronia due volte</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Impossibile copiare: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Copiato come fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Non è ancora stato posato alcun pezzo</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Copiato come immagine</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Risolto.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Puoi tornarci per tutto il giorno.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Risolto per %Ln giorno. Domani ce n’è uno nuovo.</numerusform>
            <numerusform>Risolto per %Ln giorni di fila. Domani ce n’è uno nuovo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Puzzle del giorno</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Risolto.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Risolti: %L1 su %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Allenamento</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>%Ln minuto rimasto</numerusform>
            <numerusform>%Ln minuti rimasti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>I dieci minuti sono finiti e hai risolto %Ln esercizio.</numerusform>
            <numerusform>I dieci minuti sono finiti e hai risolto %Ln esercizi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Dieci minuti</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Un file con il disegno del campo.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>qui la pila può essere alta al massimo %1 righe</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>I pezzi, ad esempio IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Quanti pezzi giocare.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Gioca come il computer di quel livello, da 1 a 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>riga %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, riga %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>la pagina</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pezzi</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Pezzi/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Pezzi posati al secondo.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tasti/pezzo</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Tasti premuti per pezzo, comprese cadute e riserva.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Riserve</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Quante volte un pezzo è stato messo da parte.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Errori di tecnica</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Pezzi posati premendo più tasti del necessario.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Esitazioni</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Pezzi che hanno richiesto più del doppio del tuo tempo medio.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singole</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Mosse che hanno eliminato una riga.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doppie</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Mosse che hanno eliminato due righe insieme.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Mosse che hanno eliminato tre righe insieme.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Mosse che hanno eliminato quattro righe insieme.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Mosse che hanno eliminato righe ruotando una T in uno spazio stretto.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Quad e T-spin che ne hanno seguito un altro, senza eliminazioni più facili in mezzo.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Combo max</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>La serie più lunga di pezzi che hanno eliminato ciascuno una riga, senza contare il primo.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Pulizie totali</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Mosse che hanno lasciato il campo vuoto.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>% di quad</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>La percentuale di righe eliminate quattro alla volta.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Senza quad</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Righe non eliminate quattro alla volta.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Senza la I</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Pezzi posati dall’ultimo pezzo lungo.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Max senza la I</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Il maggior numero di pezzi di fila senza uno lungo.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Righe di spazzatura ottenute con le eliminazioni, inviate o usate per annullare.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attacco/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Righe di attacco al minuto.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Attacco/pezzo</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Righe di attacco per pezzo.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Punti VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Attacco più righe di spazzatura eliminate, ogni 100 secondi.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Inviate</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annullate</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Righe di spazzatura in attesa fermate attaccando.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Righe di attacco rimaste dopo gli annullamenti, prima di un eventuale handicap.</translation>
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
        <translation>Righe rimaste</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Righe rimaste</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Distacco</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tempo rim.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Eliminate</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Ult. parziale</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Sezione</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Pezzi rimasti</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Replay di Stackwell (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>un pezzo si blocca fuori dal campo</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>pagina %1 del fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>il numero massimo di pagine di un fumen è %1</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>il testo si interrompe a metà</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>una cella non ha un colore valido</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>un pezzo si trova fuori dal campo</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>un fumen è lungo al massimo 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>questo non è un fumen: un fumen inizia con v115@ o v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 non può far parte di un fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>un fumen può contenere solo un campo largo 10, con una pila alta al massimo 23</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>un fumen può contenere solo mosse di tetramini</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>il commento è troppo lungo per un fumen</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>una riga è fatta di dieci lettere tra %1, non %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>una pagina è un oggetto il cui field è un elenco di righe (al massimo %1)</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>questo non è JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>le pagine devono essere un array JSON</translation>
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
        <translation>nessuna pagina di questo fumen si può costruire con al massimo %1 pezzi interi</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>una sagoma va disegnata nel campo, con lettere minuscole</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>in un obiettivo non esiste il termine %1; usa %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>un obiettivo deve chiedere qualcosa, ad esempio lines 2 o tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 non è una cella; a1 è quella in basso a sinistra e j1 quella in basso a destra</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>Non lasciare buchi</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Lascia al massimo %Ln buco</numerusform>
            <numerusform>Lascia al massimo %Ln buchi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Finisci con al massimo %Ln riga di altezza</numerusform>
            <numerusform>Finisci con al massimo %Ln righe di altezza</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Non coprire mai una cella vuota</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Non far salire la spazzatura</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Premi meno tasti possibile</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Al massimo %Ln pezzo con tasti di troppo</numerusform>
            <numerusform>Al massimo %Ln pezzi con tasti di troppo</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Spazzatura</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pezzi</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spin singoli</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spin doppi</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spin tripli</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Pulizie totali</translation>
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
            <numerusform>Posa %Ln pezzo</numerusform>
            <numerusform>Posa %Ln pezzi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Elimina %Ln riga</numerusform>
            <numerusform>Elimina %Ln righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Elimina %Ln riga di spazzatura</numerusform>
            <numerusform>Elimina %Ln righe di spazzatura</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Attacca con %Ln riga</numerusform>
            <numerusform>Attacca con %Ln righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Fai %Ln quad</numerusform>
            <numerusform>Fai %Ln quad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Fai %Ln T-spin singolo</numerusform>
            <numerusform>Fai %Ln T-spin singoli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Fai %Ln T-spin doppio</numerusform>
            <numerusform>Fai %Ln T-spin doppi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Fai %Ln T-spin triplo</numerusform>
            <numerusform>Fai %Ln T-spin tripli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Elimina righe con %Ln spin</numerusform>
            <numerusform>Elimina righe con %Ln spin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Fai %Ln pulizia totale</numerusform>
            <numerusform>Fai %Ln pulizie totali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Fai una combo di %Ln eliminazione</numerusform>
            <numerusform>Fai una combo di %Ln eliminazioni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Fai %Ln quad o T-spin senza altre eliminazioni in mezzo</numerusform>
            <numerusform>Fai %Ln quad o T-spin senza altre eliminazioni in mezzo</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Quel pezzo non va lì.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Hai coperto una cella vuota.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Hai premuto %Ln tasto, ma ne bastano meno.</numerusform>
            <numerusform>Hai premuto %Ln tasti, ma ne bastano meno.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Non hai eliminato nulla, quindi la spazzatura è salita.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Il tempo è scaduto.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>La pila è arrivata in cima.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Quel pezzo non ha eliminato nulla, e così la combo finisce.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Un T-spin, ma con %Ln riga eliminata. Gli altri pezzi devono riempire le righe attorno all’incastro.</numerusform>
            <numerusform>Un T-spin, ma con %Ln righe eliminate. Gli altri pezzi devono riempire le righe attorno all’incastro.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Era solo un mini. Entrambi gli angoli accanto alla punta della T devono essere pieni.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Nessun T-spin. Come ultima mossa, la T deve ruotare in un incastro con tre angoli pieni.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Hai eliminato %Ln riga, ma per un quad ne servono quattro insieme.</numerusform>
            <numerusform>Hai eliminato %Ln righe, ma per un quad ne servono quattro insieme.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Nessuna riga è stata riempita da parete a parete.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>I pezzi sono finiti con %Ln riga ancora in campo.</numerusform>
            <numerusform>I pezzi sono finiti con %Ln righe ancora in campo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>I pezzi sono finiti. %1: %L2 su %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>I pezzi sono finiti e resta %Ln buco.</numerusform>
            <numerusform>I pezzi sono finiti e restano %Ln buchi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Fai ancora %Ln T-spin</numerusform>
            <numerusform>Fai altri %Ln T-spin</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Fai %Ln T-spin</numerusform>
            <numerusform>Fai %Ln T-spin</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crea</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Partite salvate</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Scegli tra tutte le modalità</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Le tue regole e le tue forme</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Regole e modalità, con immagini</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Palestra di tecnica</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Posa ogni pezzo con il minimo di tasti</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Allenati</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Rivedi le partite e scopri mosse migliori</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Imposta…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Editor di forme</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Disegna i tuoi pezzi</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Da modificare prima di giocare</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Posizioni precedenti…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Eliminare la partita salvata «%1»?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>I tuoi miglioramenti e le abitudini da correggere</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lezioni, puzzle e aperture</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>contiene molti più valori di qualsiasi replay</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>è incompleto o danneggiato (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>la lettura è stata annullata</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>dichiara di durare più di %L1 ore</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>è stato scritto da una versione più recente di Stackwell, quindi resta com’è</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 non è un nome di sezione tra parentesi quadre</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 non ha la forma chiave=valore</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>mancano le virgolette di chiusura</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 ha già un altro valore alla riga %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Questo non è un invito. Un invito inizia con stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Questo invito è incompleto o alterato. Copialo di nuovo per intero.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 non è né un invito né un indirizzo.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>contiene spazzatura indistruttibile di Jstris, che Stackwell non può riprodurre</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>contiene oggetti o spazzatura speciale di Jstris, che Stackwell non può riprodurre</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>contiene più di %L1 mosse</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>la versione, il seme o le mosse mancano o sono danneggiati</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>è un replay di Jstris della versione %1, e Stackwell li legge dalla versione 3 in poi</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>la partita è stata giocata su una mappa di Jstris, che non è nel file</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>la partita è stata giocata con regole speciali di Jstris (%1), che Stackwell non può riprodurre</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>il numero massimo di tasti per un’azione è %1</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>il tasto %1 è assegnato sia a %2 sia a %3; resta a %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 non è il nome di un tasto; la punteggiatura si scrive per esteso, come in Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>con due giocatori un’azione ha un solo tasto, ad esempio LeftShift</translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Shift</source>
        <extracomment>With Shift held, the arrows paint a line</extracomment>
        <translation>Maiusc</translation>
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
        <translation>Invio</translation>
    </message>
    <message>
        <source>Left %1</source>
        <extracomment>A side of the keyboard, and Shift, Ctrl, Alt or Meta</extracomment>
        <translation>%1 sx</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 dx</translation>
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
        <translation>--keys: %1 porta la partita oltre le 100 ore</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: parola sconosciuta %1; usa %2, anche con + o - davanti, oppure un tempo come 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Un gioco di blocchi che cadono. Con un’opzione di configurazione, avvia subito quella partita.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Segnala un file non valido nella finestra, per l’avvio dal desktop.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Un replay da guardare, oppure più file o una cartella da importare.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>non indicare opzioni di configurazione insieme a un replay</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Entra nella stanza di quell’invito.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>indica un solo invito, senza partite né file</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Prima volta?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Impara le mosse in un minuto</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Prima lezione</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Prossima lezione</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Dal primo pezzo al livello esperto</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Trova la soluzione, al tuo livello</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Ottimi modi di iniziare, con esercizi</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Errori, aperture e puzzle di oggi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln da ripassare</numerusform>
            <numerusform>%Ln da ripassare</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Apri un pacchetto</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Pacchetti di Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Esercizi creati da te o da altri</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Puzzle a punteggio</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Tutti i temi, in base al tuo punteggio</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Uguale per tutti</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Più che puoi in tre minuti</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Record %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Dalle partite che hai analizzato</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Puzzle a punteggio su questo tema</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lezioni</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Rimuovi…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Rimuovere «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Controlla e stampa invece quel pacchetto.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>non è stata trovata una soluzione per %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Quanti puzzle creare.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Il tema: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Il punteggio a cui puntare.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Elenca solo quelle che si possono costruire con questi pezzi.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Segui le sagome</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Ora senza aiuto</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Ora a specchio, e senza aiuto</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Bene!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Risolto. Senza consigli ottieni più stelle.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Risolto. La terza stella si ottiene al primo tentativo.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Risolto al primo tentativo!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 di %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Non ti serve altro. In partita i pezzi cadono da soli, un po’ più in fretta a ogni livello. Continua a eliminare righe, perché la partita finisce quando la pila arriva in cima.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Qui hai %L1 delle %L2 stelle. Una lezione ne dà tre se la risolvi al primo tentativo, senza sagome né consigli.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Prima lezione</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>il suo testo compresso è incompleto o danneggiato</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>una volta decompresso è molto più grande di qualsiasi replay</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Trova una mossa migliore</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>L’analisi della tua mossa diceva: «%1».</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Giusto, ormai l’hai imparato.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Giusto. Tornerà tra %Ln giorno.</numerusform>
            <numerusform>Giusto. Tornerà tra %Ln giorni.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 di %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Analizza una partita e i suoi errori più evidenti ti aspetteranno qui.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Per oggi non c’è altro da ripassare. Ogni errore torna a intervalli sempre più lunghi, finché non hai imparato a evitarlo.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>È la mossa che hai fatto in partita.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Così resta un buco. C’è una mossa migliore.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>C’è una mossa migliore. Guarda anche la riserva e i prossimi pezzi.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>I tuoi errori</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Questo era il pezzo %L1 di una partita che hai analizzato.</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>Fai 150 righe a ritmo crescente</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Infinita</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Senza fretta e senza sconfitte</translation>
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
        <translation>Fai più punti che puoi in 2 minuti</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Scavo</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Scava tra le macerie</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classica</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retrò</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Sali di grado a velocità folli</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Scegli regole, campo e forme</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pratica</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Annulla, disegna e sperimenta</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Resisti più che puoi</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Elimina le righe al più presto</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Il gioco base, senza riserva</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Le regole della console a 8 bit</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Sfida il computer o un amico</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Copia mosse come fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Dal pezzo:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>A&amp;l pezzo:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Moderna</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Sacchetto mescolato</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Puro caso</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Poche ripetizioni</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Console retrò</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Giocatore a sinistra</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Giocatore a destra</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Novellino</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Dilettante</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Abile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Macchina</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Livello %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms per riga</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Senza riserva</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln linea</numerusform>
            <numerusform>%Ln righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln riga</numerusform>
            <numerusform>%Ln righe</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Singola</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppia</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripla</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Quintupla</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Sestupla</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetramini</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Per iniziare</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentamini</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Tutte le forme</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Giocatore %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>I soliti sette pezzi, di quattro quadretti</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Tre pezzi facili per iniziare</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Pezzi di cinque quadretti: molto più difficile</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Pezzi piccoli e grandi insieme</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Il tuo set di %Ln pezzo</numerusform>
            <numerusform>Il tuo set di %Ln pezzi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 pezzi/s</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Catena</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Ondata</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standard: una combo aggiunge righe a un attacco, e un back-to-back ne aggiunge una.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Catena: una combo moltiplica l’attacco, e un back-to-back aggiunge di più quanto più dura. Simile alla vecchia lega di TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Ondata: una combo moltiplica l’attacco, ogni forma può fare spin e un lungo back-to-back viene inviato tutto insieme quando finisce. Simile alla lega attuale di TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Spazzatura disordinata</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Velocità crescente</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Non verificato: il campo di %1 non corrisponde ai totali del file, quindi potrebbe non mostrare la partita davvero giocata.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adattivo</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>A sinistra fino alla parete</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>A destra fino alla parete</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>%L1º posto</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>A turno</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Vendetta</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Pila più alta</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Più forte</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Il prossimo round inizia tra %L1 s, o quando tutti sono pronti.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s per riga</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Manca il componente di Stackwell per giocare in rete: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Per giocare in rete serve OpenSSL, che non è stato trovato.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>un’apertura deve iniziare con il suo id, ad esempio [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>un diagramma deve essere largo dieci celle, e le sue lettere devono formare pezzi interi</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Le tue aperture: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Quale apertura va bene per questo sacchetto?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Questo sacchetto è adatto a %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Costruisci il primo sacchetto di un’apertura adatta</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Ben costruita!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aperture</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Finché non ti alleni su due aperture, va bene una qualsiasi della raccolta.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Nessuna di queste aperture ha un pezzo in quel punto.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Segui le sagome, che sbiadiscono man mano che riesci</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Costruiscila a memoria</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Ben costruita!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Costruite: %L1 su %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aperture</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Non sono stati trovati sacchetti con cui costruire questa apertura.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Questa apertura non ha un pezzo in quel punto. Riprova con gli stessi sacchetti.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>un campo può avere al massimo %1 righe</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>un campo non può iniziare con una riga piena</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>le lettere minuscole di un campo devono formare pezzi interi, al massimo %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>non c’è nessun esercizio; ognuno inizia con un nome tra parentesi quadre, ad esempio [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>un campo deve venire dopo il nome del suo esercizio, ad esempio [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>questa non è né una chiave con = né la riga successiva del campo</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>questo pacchetto richiede una versione più recente di Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>qui non esiste la chiave %1; usa %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 compare due volte</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>un pacchetto può avere al massimo %L1 esercizi</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 non è la lettera di un pezzo né una scelta di pezzi come *p4, [IJL]p2 o [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>il pezzo %1 non esiste; usa %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>qui il numero massimo di pezzi in una coda è %1</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>uno schema rappresenta al massimo %1 code, lunghe al massimo %2</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>uno schema ha al massimo %1 parti tra punti e virgola</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Risolvine più che puoi. Sbagliare o saltare costa dieci secondi.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Risolto.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Risolti: %L1  ·  Record: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Nuovo record: hai risolto %Ln puzzle.</numerusform>
            <numerusform>Nuovo record: hai risolto %Ln puzzle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Hai risolto %Ln puzzle.</numerusform>
            <numerusform>Hai risolto %Ln puzzle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Puzzle a tempo</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doppio</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triplo</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Pulizia totale</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Scavo</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Ruota la T in un incastro coperto, in modo che elimini due righe.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Ruota la T in un incastro coperto, in modo che elimini tre righe.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Elimina quattro righe insieme con la I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Elimina righe fino a svuotare il campo.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Elimina una riga con ogni pezzo, uno dopo l’altro.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Libera i buchi nelle righe grigie e riempili.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Trova dove andrà la T, poi riempi le sue due righe e costruisci un tetto.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Trova le tre righe che la T completerà. Le serve una sporgenza per lo scatto.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Riempi quattro righe tranne una colonna e tieni la I per ultima.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Riempi prima lo spazio più scomodo. Un’eliminazione a metà strada può cambiare la forma di ciò che resta.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Ogni pezzo deve eliminare una riga e lasciare un posto dove possa farlo anche il successivo.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Tieni aperto il buco successivo mentre riempi quello sopra.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>circa %1</translation>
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
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Chiudi</translation>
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
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Ripristina predefiniti</translation>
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
        <translation>Spazio</translation>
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
        <translation>Risolto.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Il tuo punteggio: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzle</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>questa non è una partita di Stackwell, oppure il suo inizio è danneggiato</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>questa partita proviene da una versione più recente di Stackwell</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>la sua configurazione non è valida: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>nel round %1, il campo %2 non corrisponde ai totali del file, quindi potrebbe non essere la partita davvero giocata</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Quale round del file, a partire da 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Quale campo del round, a partire da 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Una partita salvata, o un replay di Stackwell, TETR.IO o Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Salva anche lì ogni round come replay di Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Un replay di TETR.IO o Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out richiede una cartella</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>i tasti registrati non portano al risultato dichiarato, quindi è stato alterato</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>più di %L1 dei suoi pezzi cadono senza che sia premuto un tasto: troppi da riprodurre</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Impossibile aprire il replay: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importazione…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Impossibile conservare il replay tra quelli importati: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Apertura del replay…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Partite importate: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’importazione è stata annullata.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Già presenti: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Segnate come non verificate, perché differiscono dai totali dei loro file: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Lì non è stato trovato nessun replay.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>File che non è stato possibile importare: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Teorica</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Migliore</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Buona mossa</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisione</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Errore</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Errore grave</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Non lascia spazio ai prossimi pezzi</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>C’era una pulizia totale</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>C’era una pulizia totale con %Ln pezzo</numerusform>
            <numerusform>C’era una pulizia totale con %Ln pezzi</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>C’era un T-spin doppio</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>C’era un T-spin doppio con %Ln pezzo</numerusform>
            <numerusform>C’era un T-spin doppio con %Ln pezzi</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>C’era un T-spin triplo</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>C’era un T-spin triplo con %Ln pezzo</numerusform>
            <numerusform>C’era un T-spin triplo con %Ln pezzi</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>C’era un quad</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>C’era un quad con %Ln pezzo</numerusform>
            <numerusform>C’era un quad con %Ln pezzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Lascia un buco</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Seppellisce ancora di più un buco</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Copre il buco della spazzatura</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Copre il buco della spazzatura: %Ln pezzo in più per liberarlo</numerusform>
            <numerusform>Copre il buco della spazzatura: %Ln pezzi in più per liberarlo</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Blocca il pozzo</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Rinuncia a eliminare %Ln riga con la pila alta</numerusform>
            <numerusform>Rinuncia a eliminare %Ln righe con la pila alta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Rinuncia a eliminare %Ln riga che libererebbe un buco</numerusform>
            <numerusform>Rinuncia a eliminare %Ln righe che libererebbero un buco</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Fa entrare %Ln riga di spazzatura che un’eliminazione avrebbe fermato</numerusform>
            <numerusform>Fa entrare %Ln righe di spazzatura che un’eliminazione avrebbe fermato</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Spreca %Ln riga che poteva servire per un quad</numerusform>
            <numerusform>Spreca %Ln righe che potevano servire per un quad</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Costruisce troppo in alto</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Crea un altro pozzo che solo una I può riempire</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Non lascia posto al pezzo %1 in arrivo</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Un’esitazione di %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Pulizia totale</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin singolo</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doppio</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triplo</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Singola</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppia</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripla</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Lasciare buchi</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Seppellire buchi</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Sprecare il pozzo</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Mancare i T-spin</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Eliminare troppo tardi</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Una superficie irregolare</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Esitare</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Tasti premuti in più</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Prima di far cadere un pezzo, controlla che non lasci celle vuote sotto di sé.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Costruisci accanto a un buco, non sopra, ed elimina prima le righe che lo coprono.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Tieni libera una colonna e conserva la I per riempirla.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Quando un incastro è pronto, tienilo aperto e conserva la T per riempirlo.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Quando la pila è alta o c’è spazzatura in attesa, elimina tutto quello che puoi.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Guarda i prossimi due pezzi e lascia un posto per ciascuno.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Scegli il posto del prossimo pezzo mentre questo cade. Un ritmo costante rende più delle accelerazioni.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Scorri fino alla parete e ruota in entrambi i sensi. Puoi allenarti nella Palestra di tecnica.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Ascolta solo a questo indirizzo, anziché a tutti.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>La porta TCP; con 0 ne sceglie una libera.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Il nome o l’indirizzo con cui gli ospiti raggiungono questo computer.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Chiede al router di inoltrare la porta.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Conserva l’invito in questo file e lo riusa dopo un riavvio.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Avvia un incontro quando è entrato questo numero di giocatori.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Quanti round servono per vincere un incontro.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Stampa il risultato del primo incontro ed esce.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>interrotto prima della fine dell’incontro</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>il round %1 è annullato, perché le partite hanno perso la sincronia</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address richiede un nome o un indirizzo, senza porta</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind richiede un indirizzo di questo computer, ad esempio 127.0.0.1 o ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>impossibile ascoltare sulla porta %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Il nome che vedono gli altri.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Il livello del bot che gioca, da 1 a 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Guarda invece di giocare.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Salva lì ogni round come replay.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>L’invito della stanza.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>indica --bot o --watch, non entrambi</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>impossibile creare la cartella</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>impossibile scrivere: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>è in uso da parte di un’altra istanza di Stackwell</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>impossibile creare la sua cartella</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>la sua cartella è di sola lettura</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>il file è di sola lettura</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>scrittura non riuscita; il disco potrebbe essere pieno</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>il nome del file è vuoto</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Due giocatori</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Vince chi arriva a %L1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punti: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln posizione salvata</numerusform>
            <numerusform>%Ln posizioni salvate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 non è un numero valido qui</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>una voce si scrive così: id=nome, punti, righe, livello, tempo, data</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 non è una data come 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 vale per --mode custom, non per %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 non ha senso nella modalità %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 non ha senso con le regole %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size deve indicare larghezza e altezza da %1x%2 a %3x%4, non %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>le regole %1 accettano solo --size 10x20, non %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>le regole %1 accettano solo --shapes tetrominoes, non %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro distribuisce solo --shapes tetrominoes, non %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>la forma %1 ha lunghezza %2 ed è troppo larga per un campo con --size %3x%4</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed deve essere un numero intero da 0 a %1, non %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: il pezzo %1 non esiste; questo set contiene %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: non esiste il pezzo %1, né %2 al suo interno; questo set contiene %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>il numero massimo di pezzi per --queue è %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 deve essere un numero intero da %2 a %3, oppure la parola instant; non %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap richiede una percentuale per ogni campo, ad esempio 100,50</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held richiede un pezzo del set, in una partita con riserva; non %1</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>non contiene forme; ognuna inizia con il suo nome tra parentesi quadre, come [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 compare due volte</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>un set ha le chiavi name e version, ma non %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>questo set proviene da una versione più recente di Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>una forma ha le chiavi color e frequency, ma non %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>un colore si scrive come #2cc9e8, non %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>al nome %1 manca la parentesi di chiusura</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>il numero massimo di forme in un set è %1</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 precede il primo nome di forma tra parentesi quadre, come [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>questa riga non è lunga quanto quella sopra; segna ogni cella vuota con un punto</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>una forma ha un solo perno, e questa è la sua seconda O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 non è una cella; usa # per un quadretto, O per il perno e un punto per uno spazio vuoto</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>il nome di una forma è una sola parola di lettere e cifre (al massimo %1), non %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>due forme si chiamano %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>la forma %1 non ha quadretti</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>la forma %1 ha troppi quadretti: il massimo è %2</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>la forma %1 non sta in %2 x %2 celle</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>il file non esiste e non è uno dei set %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Velocità di discesa</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Istantanea</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>questa ricerca richiede troppa memoria; prova con meno righe</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>I pezzi, oppure uno schema come I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Un file con il disegno del campo, oppure un fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Nessun pezzo può superare questo numero di righe.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Senza riserva.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Con le rotazioni di 180°.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>qui la pila può essere alta al massimo %1 righe</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>l’altezza</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Sposta, ruota, usa la riserva ed elimina le prime righe.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Sposta e fai cadere</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Una riga piena scompare. Sposta il pezzo sopra lo spazio vuoto, poi usa la caduta diretta. La sagoma colorata sotto il pezzo, la sua ombra, mostra dove atterrerà.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Così com’è, questo pezzo non entra. Ruotalo in senso orario, spostalo sopra lo spazio vuoto e usa la caduta diretta.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Cosa viene dopo</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>I pezzi sotto «Prossimi» mostrano cosa sta arrivando. Dai a ogni pezzo lo spazio adatto. Il secondo va ruotato.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>La riserva mette da parte un pezzo e ti dà il successivo. Usala per avere il pezzo lungo ed elimina quattro righe insieme: un quad.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Ruota nei due sensi</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Puoi ruotare un pezzo in senso orario o antiorario. Ognuno di questi spazi richiede una rotazione diversa.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J e L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>I pezzi prendono il nome dalle lettere a cui somigliano. Qui arriva prima la J, poi la L. Sono speculari, e nessuna rotazione trasforma l’una nell’altra. Dai a ciascuna il suo spazio.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Ruota la J in senso orario e la L in senso antiorario.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Riprendi il pezzo</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Il pezzo lungo, la I, è arrivato troppo presto. Mettilo in riserva e posa il pezzo quadrato, la O. Poi usa di nuovo la riserva per riprendere la I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Scendi e infila</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Dopo una discesa veloce, un pezzo può ancora muoversi. Tieni premuto quel tasto finché la L atterra, spostala a sinistra per infilarla sotto la sporgenza, poi usa la caduta diretta. La O completa la riga.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>La L deve toccare il fondo prima che tu la sposti sotto la sporgenza.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Svuota il campo</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Eliminare tutti i quadretti del campo è una pulizia totale. I primi tre pezzi riempiono esattamente lo spazio, ma uno arriva troppo presto. Tienilo in riserva finché il suo posto è pronto.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Prima entrano la L e la J, poi la O in mezzo.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Impilare</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Costruisci una pila piatta e senza buchi, e fai dei quad.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Non lasciare buchi</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>I pezzi atterrati formano la tua pila. Un buco è una sua cella vuota con un quadretto sopra, e la sua riga non si può eliminare finché non lo liberi. Metti ogni pezzo dove il suo lato inferiore combacia: ruota la T due volte.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>Alla O servono due colonne della stessa altezza.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Usa i gradini</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>In piano, i due pezzi a zigzag lasciano sempre un buco. Hanno bisogno di un gradino alto un quadretto. Possono stendersi contro il gradino o starci sopra in piedi.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Cerca i punti in cui l’altezza cambia esattamente di un quadretto.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Tieni la pila piatta</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Una pila piatta ha posto per quasi ogni pezzo; le torri e gli spazi profondi no. Riempi prima i punti bassi.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>In ognuno dei tre punti bassi entra uno dei tuoi pezzi.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Guarda avanti</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Prima di far cadere un pezzo guarda quelli in arrivo, sotto «Prossimi». Il secondo non ha ancora un buon posto. Crealo con il primo.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Stendi il primo pezzo, così quello a zigzag potrà appoggiarsi al suo fianco.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Tieni un pozzo</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Lascia vuota una colonna sul bordo: si chiama pozzo. Riempi le altre nove colonne per quattro righe di altezza, e la I farà un quad.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Un pozzo basta</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Un secondo spazio profondo richiederebbe una seconda I, che potrebbe farsi attendere. Riempi uno spazio stretto finché è profondo solo due quadretti. Lì entra una J o una L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Aggancia il primo pezzo nello spazio stretto e lascia aperto il pozzo.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Ripara una sporgenza</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Un pezzo nel posto sbagliato ha creato una sporgenza. Non costruirci sopra. Infilaci sotto un pezzo finché il lato è ancora aperto, poi continua a impilare.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Abbassa la T con la discesa veloce, con il lato piatto in giù, poi spostala sotto la sporgenza.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Sfoltisci la cima</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>La pila cresce e non si vede nessuna I. Elimina le righe in cima con altri pezzi, senza lasciare nulla sopra il pozzo. Questo si chiama sfoltire.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Tutto ciò che metti nel pozzo deve sparire con le righe eliminate.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Un sacchetto intero</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>I pezzi arrivano in sacchetti: tutte e sette le forme, in ordine casuale. Qui la I arriva per prima. Tienila in riserva mentre impili gli altri sei pezzi, poi fai un quad.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Dopo il sesto pezzo, usa la riserva per riprendere la I.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Ora impila tu</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Ora i pezzi arrivano ogni volta in un ordine nuovo. Tieni la pila piatta, lascia un gradino per i pezzi a zigzag e metti in riserva un pezzo che non entra. Se fai un buco, elimina le righe sopra.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Quad senza guida</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Impila su nove colonne e tieni un pozzo sul bordo. Se una I arriva presto, tienila in riserva. Se fai un buco, elimina le righe sopra e continua.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Tecnica</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Posa ogni pezzo con il minimo di tasti.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Scorri fino alla parete</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Avere tecnica significa premere meno tasti possibile; premerne di più è un errore di tecnica. Tieni premuto un tasto di movimento e il pezzo scorre fino alla parete. Conta come una sola pressione.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Scorri e torna indietro</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Per atterrare a una colonna dalla parete, scorri fino alla parete e torna indietro di un passo. Sono due pressioni, mentre un passo alla volta ne servono tre.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>La rotazione più breve</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Una rotazione antioraria equivale a tre orarie. Usa entrambi i tasti di rotazione e non ruotare mai tre volte.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Ruota la J in senso antiorario e la L in senso orario.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Ruota, poi scorri</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Per mettere un pezzo in piedi contro la parete, prima ruotalo e poi fallo scorrere. Se scorri prima, la rotazione può lasciare una colonna di spazio.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Scorri, poi ruota</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Per mettere un pezzo in piedi a una colonna dalla parete, prima fallo scorrere e poi ruotalo: in senso orario alla parete sinistra, antiorario a quella destra. Non serve tornare indietro.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S e Z in piedi, in due modi</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Entrambe le rotazioni mettono in piedi una S o una Z, ma non nello stesso punto. Quella antioraria la porta più a sinistra, quella oraria più a destra. La rotazione giusta fa risparmiare una pressione.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: senso antiorario e un passo a sinistra. Z: senso orario e un passo a destra.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>La I in piedi</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>Anche la I finisce in colonne diverse a seconda della rotazione. Dalla parete sinistra, il senso antiorario dà la seconda colonna e quello orario la terza. Alla parete destra, inverti le rotazioni.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Fai prima scorrere ogni I fino alla parete più vicina. Poi basta una rotazione.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Un sacchetto senza errori</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Ogni posto si raggiunge con al massimo due spostamenti e due rotazioni. Decidi i tasti per ogni pezzo prima di premerne uno.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Tecnica senza guida</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Ora scegli tu i posti. Gioca piano e pensa prima ai tasti. La velocità arriva quando non devi più pensarci.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contro il tempo</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Tieni un ritmo regolare e guarda i prossimi pezzi mentre giochi. Ogni eliminazione conta, quindi tieni la pila bassa e semplice.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Scavo</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Elimina la spazzatura e tirati fuori dai guai.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Spazzatura</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>La spazzatura è fatta di righe grigie, ognuna con un buco. Riempi il buco e la riga sparisce come le altre. Metti in piedi questo pezzo per raggiungere due righe insieme.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Libera il buco</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>I tuoi quadretti coprono il buco della spazzatura. Elimina la riga in cui si trovano e il buco sarà di nuovo aperto.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Completa prima la riga colorata.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Non coprire il buco</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Quando una riga di spazzatura sparisce, una parte del pezzo resta. Trova prima il buco della riga successiva e tieni quella parte lontana da lì.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Metti la T in piedi, con la punta dalla parte opposta al secondo buco.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Un pezzo che non scava</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>La O non entra in nessun buco della spazzatura. Metti un pezzo così su colonne che non hanno buchi sotto, dove non ti darà fastidio.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Guarda i buchi di tutte le righe prima di posare la O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Un quad dalla spazzatura</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Quando i buchi sono in una sola colonna, la spazzatura è un pozzo già pronto. Conserva la I, elimina le righe che coprono i buchi e poi usala.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Libera un tuo buco</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Un buco nella tua pila è come un buco nella spazzatura. Elimina le righe sopra e non mettere altro sulla sua colonna.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Due righe coprono il buco. Devono sparire entrambe.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Scegli l’ordine</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Ogni pezzo raggiunge solo alcuni buchi. Usa la riserva per cambiare l’ordine, in modo che ogni pezzo elimini una riga.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Chiediti quale dei tuoi due pezzi lascia aperto il buco successivo.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Giù dalla cima</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Vicino alla cima, non aspettare un quad. Elimina tutto quello che puoi e tieni basso il centro, perché è lì che compaiono i nuovi pezzi.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Elimina prima le righe colorate, senza coprire il buco della spazzatura.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Ora scava tu</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Scava in tutta la spazzatura. Conta i pezzi, non i secondi: prima di far cadere un pezzo, controlla quali buchi coprirebbe.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Ruota i pezzi dentro posti in cui non potrebbero mai cadere.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>Il T-spin doppio</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>La T non può cadere in questo incastro, ma può entrarci ruotando. Mettila in piedi, abbassala con la discesa veloce e ruotala sotto la sporgenza. Questo è un T-spin e, con due righe, un T-spin doppio.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Abbassa la T con la punta dalla parte opposta alla sporgenza, poi ruotala con la punta in giù.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Aggiungi la sporgenza</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Uno spazio a forma di T diventa un incastro quando uno dei suoi angoli in alto è coperto. Posa il primo pezzo in modo che un quadretto sporga sopra lo spazio.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Copri un solo angolo, altrimenti la T non può entrare.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Costruisci l’incastro</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Un incastro è uno spazio largo un quadretto, con sopra uno spazio largo tre e una sporgenza. Completa entrambe le righe attorno prima che arrivi la T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Lascia vuota la forma della T e tieni aperto l’ingresso.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>Il T-spin singolo</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>Un T-spin che elimina una riga è un T-spin singolo. Qui la riga larga non è completa, ma quella stretta sì. Fai subito lo spin con la T, poi completa l’altra riga.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spin con S e Z</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Ruota la S due volte in senso orario e la Z due volte in senso antiorario.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spin con J e L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Una L o una J può entrare in uno spazio piatto da un varco largo un quadretto. Abbassala in piedi, con l’uncino sopra la parte coperta, e ruotala all’indietro. Uno scatto la porta giù, distesa.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Ruota la L in senso antiorario, fai una discesa veloce, poi ruotala in senso orario. Con la J fai il contrario.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>Lo spin con la I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>La I fa gli scatti più lunghi. Abbassala in piedi nel varco in fondo a questo tunnel e ruotala perché ci si stenda dentro.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Se la I salta fuori dal varco, abbassala di nuovo e ruotala nell’altro senso.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>Il T-spin triplo</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Abbassa la T con la discesa veloce, con il lato piatto in giù, e spostala fino in fondo sotto la sporgenza. Poi ruotala: uno scatto la porta due righe più giù, nell’incastro.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Ruota la T in modo che punti verso la tacca nella riga di mezzo.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Costruisci il triplo</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Un triplo richiede una sporgenza sopra l’incastro, con sotto una riga vuota da cui far entrare la T. Completa le tre righe, poi costruisci la sporgenza.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>La sporgenza deve arrivare esattamente sopra la colonna profonda.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Spin senza guida</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Tieni la T in riserva mentre costruisci un incastro. Impila in piano su entrambi i lati e aggiungi la sporgenza per ultima.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aperture</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Modi noti di iniziare con un T-spin o una pulizia totale.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Un’apertura è un modo noto di disporre i primi sacchetti. TKI fa un T-spin doppio già con il primo sacchetto. Richiede una I che arrivi presto, distesa al centro.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Stendi prima la I. Un pezzo a zigzag ci si stende sopra e l’altro le sta accanto in piedi.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Questa apertura punta a svuotare il campo con dieci pezzi. Metti la I in riserva e con gli altri sei costruisci due blocchi alti quattro righe. Il secondo sacchetto riempirà lo spazio in mezzo.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Chiudi con tre</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Qui la I è già in piedi nel Perfect Clear Opener. Tre pezzi riempiono il resto. Una riga può sparire prima dell’ultimo pezzo, e questo cambia la forma dello spazio.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Il primo pezzo può eliminare subito la riga più alta.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Chiudi con quattro</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Con la I ancora da giocare, ci sono più modi di chiudere. Vedi cinque pezzi e te ne servono quattro. Scegli quale lasciare fuori prima di posarne uno.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>La I può stendersi ed eliminare una riga a metà altezza.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: l’inizio</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon usa due sacchetti per costruire un T-spin doppio con sotto un triplo. Il primo sacchetto forma la base. Lascia vuota la colonna accanto alla O.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: gli spin</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Il secondo sacchetto costruisce le sporgenze. La prima T scende con uno scatto come per un triplo, poi cade e ruota ancora una volta per il doppio. Questa eliminazione apre il triplo per la T successiva.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Abbassa ogni T in piedi accanto alla sporgenza più alta e continua a ruotarla nello stesso senso.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: primo sacchetto</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, o MS2, si può costruire con qualsiasi primo sacchetto, così o a specchio. Sei pezzi formano la base. Il settimo aspetta in riserva il secondo sacchetto.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Metti in riserva il primo pezzo.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: il triplo</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Il pezzo in riserva e il secondo sacchetto costruiscono un T-spin triplo. Tieni semplice la cima, perché il terzo sacchetto dovrà riempirla per una pulizia totale.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: la pulizia totale</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Dopo il triplo restano cinque righe. Le riempiono sei pezzi del terzo sacchetto. Pianifica prima come riempire il vuoto in fondo e lo spazio sotto la sporgenza.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Ora apri tu</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Invia spazzatura all’avversario e ferma la sua.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>L’attacco è la spazzatura che invii. Una singola non invia nulla, una doppia una riga, una tripla due e un quad quattro. Anche un T-spin doppio ne invia quattro, con due sole righe.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Qui la I non può fare un quad. Mettila in riserva e crea una sporgenza per la T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla la spazzatura</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>La O non elimina nulla, quindi non giocarla per prima.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Prendi tempo</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>La spazzatura in attesa non sale dopo un pezzo che elimina una riga, anche una sola. Fai piccole eliminazioni finché il tuo grande attacco è pronto.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Ogni pezzo deve eliminare una riga e non lasciare nulla sopra i buchi della spazzatura.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Un’eliminazione con un quad o un T-spin è back-to-back se anche la precedente era di questo tipo. Invia una riga in più. Qui l’incastro è sopra il pozzo, quindi il T-spin lo lascia aperto per un quad.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Mantieni il back-to-back</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>I pezzi che non eliminano nulla non interrompono il back-to-back, ma un’eliminazione normale sì. Dopo il quad, prepara l’incastro. Metti il pezzo in più dove non elimina nulla e non blocca la T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo su due colonne</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Una combo è una serie di pezzi che eliminano ciascuno una riga. Più dura, più spazzatura invia ogni eliminazione. Il posto più facile per farne una è un pozzo largo due colonne.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Guarda cosa lascia ogni pezzo nel pozzo e se il successivo può ancora eliminare una riga.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo su quattro colonne</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>In un pozzo largo quattro colonne ogni pezzo elimina una sola riga, quindi la combo dura di più. Nel pozzo restano sempre tre quadretti. Lasciali in una forma adatta al pezzo successivo.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Usa la riserva quando un pezzo lascerebbe una forma in cui non entra nulla.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Una raffica</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Una raffica è un grande attacco in poco tempo, troppo rapido per annullarlo o scavarlo. Concatena le eliminazioni: una combo, un T-spin e un quad back-to-back si sommano.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Inizia con le eliminazioni piccole, così quelle grandi arrivano a fine combo.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Ora attacca tu</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Usa quad e T-spin e mantieni il back-to-back. Le piccole eliminazioni consumano la pila e inviano poco.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Scava e rispondi</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>La spazzatura dell’avversario può diventare il tuo attacco. Dove i buchi sono in una sola colonna, conserva una I per un quad e tieni scoperta la colonna di buchi successiva.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Per esperti</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Donazioni, catene di T-spin e pila 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Pila 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Nella pila 6-3, il pozzo ha sei colonne da un lato e tre dall’altro. Così resta spazio per i T-spin su entrambi i lati. Il lato stretto è adatto a pochi pezzi, quindi pianificalo per primo.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Decidi quali pezzi riempiono le tre colonne. Gli altri vanno sul lato largo.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Prevedi l’incastro</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Un incastro può nascondersi sotto una riga quasi piena. Immagina la pila senza quella riga. Poi eliminala con un pezzo che lasci aperto l’ingresso.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Ciò che resta del primo pezzo non deve coprire l’incastro.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Donazione</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Una donazione copre apposta il pozzo per fare un T-spin. I quadretti che lo coprono stanno nelle due righe eliminate dallo spin, quindi il pozzo si riapre.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>La O sporge sopra il pozzo e forma il lato dell’incastro.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Una donazione in piedi</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Un pezzo a zigzag in piedi può pendere nel pozzo e formare il lato di un incastro. Dopo lo spin resta solo il suo quadretto più alto, accanto al pozzo. Un altro pezzo aggiunge la sporgenza.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Nel Super T-spin Double, o STSD, si entra come in un triplo, ma la sua tacca è alta due righe. La prima T elimina due righe e lascia un incastro per la seconda.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Abbassa la prima T in piedi. Una rotazione la porta sotto la sporgenza e la successiva la porta giù.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Costruisci un STSD</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>La riga da cui entra la T deve avere esattamente tre celle vuote.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Frattale</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Un frattale è un incastro da T-spin doppio proprio sopra un altro. Quello in basso è coperto, ma il primo spin lo libera. Poi la stessa sporgenza serve di nuovo.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Copri apposta l’angolo dell’incastro in basso, per completare quello in alto.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Entra in questo spazio a croce come per un triplo, poi ruota altre due volte, così la T punta dall’altra parte. Elimina la riga in alto e quella in basso della croce e lascia un secondo incastro.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Se la prima T punta in su o in giù, il secondo incastro è perso.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Triplo, poi doppio</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Se la riga sotto un incastro da triplo ha il buco sotto la tacca, la sporgenza si può usare due volte. Dopo il triplo, copre un T-spin doppio. Questo si chiama attacco TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Costruisci l’ingresso in modo che sia anche la riga larga di un doppio.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Una lunga catena</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Elimina righe solo con quad e T-spin. Tieni il pozzo vicino al centro e usa una donazione quando non si presenta un incastro.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Ogni pezzo conta</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Invia una riga ogni due pezzi. I soli quad difficilmente bastano, quindi pianifica un T-spin per ogni T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Un T-spin doppio già con il primo sacchetto, su una pila piatta che può proseguire in molti modi. Richiede che la I arrivi presto.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Due sacchetti costruiscono un T-spin doppio con un triplo subito sotto: una partenza lenta, poi un colpo pesante.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Una scatola che il secondo sacchetto riempie, svuotando il campo dopo dieci pezzi il più delle volte.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Un primo sacchetto che tiene aperti due piani: una pulizia totale se il secondo sacchetto lo permette, altrimenti un T-spin doppio.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Un T-spin doppio nel primo sacchetto, sopra uno spazio che il secondo trasforma in un altro spin. Adatta quando la O arriva presto.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>Un T-spin nel primo sacchetto avvia il back-to-back, così il triplo nel secondo colpisce più forte.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Un T-spin triplo nel secondo sacchetto e una pulizia totale nel terzo. Si può costruire con qualsiasi primo sacchetto.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>La forma più vecchia di Mountainous Stacking, con la I distesa sul fondo: un triplo, poi una pulizia totale.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Un T-spin triplo e poi una pulizia totale, con qualsiasi primo sacchetto. La I sta in piedi accanto alla O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Un T-spin triplo e poi una pulizia totale molto probabile. Richiede che la I arrivi presto.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Un T-spin singolo, un doppio e poi una pulizia totale: un attacco con ognuno dei primi tre sacchetti.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Un T-spin singolo e poi un doppio, che lasciano un pozzo per altri back-to-back. Inizia come Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Un T-spin triplo e poi una pulizia totale, con la T del primo sacchetto inserita nella parete.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Un T-spin doppio nel primo sacchetto e un altro nel secondo, per i sacchetti non adatti a TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Sei pezzi formano un blocco, e le quattro colonne accanto accolgono i quattro successivi per una pulizia totale.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Per un T-spin devono essere pieni tre dei quattro angoli attorno al centro della T. Se non lo sono entrambi quelli accanto alla punta, è solo un mini.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Quando una rotazione è bloccata, il pezzo prova un piccolo spostamento per farsi posto. Questo è uno scatto. Abbassa ogni pezzo fino al suo spazio e ruotalo due volte nello stesso senso: lo scatto lo porta sotto la sporgenza.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Un pezzo a zigzag copre la tacca dell’incastro, e una J o una L forma la sporgenza.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Ora il sacchetto è nuovo ogni volta. Guarda i prossimi pezzi prima di giocare. Se la I arriva presto, prova TKI; altrimenti prova MS2 o un incastro tutto tuo.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>La barra rossa mostra la spazzatura in attesa, che sale quando posi un pezzo senza eliminare righe. Attacca prima, e il tuo attacco la annulla.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Uno spazio largo tre colonne può diventare un STSD. La J o la L ne riempie il lato e copre la colonna centrale. L’altra forma la sporgenza, come per un triplo.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>un round deve avere da 1 a %L1 giocatori</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>i suoi giocatori hanno campi di dimensioni diverse, cosa che Stackwell non può mostrare</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>non contiene nessuna partita di TETR.IO o Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>contiene più di %L1 round</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>la sua opzione %1 deve essere un numero da %L2 a %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>la partita è stata giocata con l’opzione %1 di TETR.IO impostata su %2, cosa che Stackwell non può riprodurre</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>non indica con quali opzioni e quale seme è stata giocata la partita</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>è una partita di Quick Play (zenith), che Stackwell non può riprodurre</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>uno dei suoi eventi non ha l’indicazione del tempo</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>una delle sue partite non ha una fine, quindi è incompleto</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>questa è una cartella, non un file</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>impossibile leggere: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>il file è più grande di %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>qui %1 può essere solo %2, non %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 deve essere un numero intero da %2 a %3, non %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 deve essere uno tra %2; non %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>il nome del file è vuoto</translation>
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
        <translation>%1 ruotata a destra, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 capovolta, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 ruotata a sinistra, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Larghezza %L1, altezza %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Alla base, %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Sopra, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>Sulla sagoma.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Elimina %Ln riga.</numerusform>
            <numerusform>Elimina %Ln righe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Lascia %Ln buco.</numerusform>
            <numerusform>Lascia %Ln buchi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Combacia.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Atterrerebbe qui:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>La sagoma è qui:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Il campo è vuoto.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Altezza %L1, %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Celle vuote:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>In riserva: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Riserva vuota.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Prossimi: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln riga eliminata.</numerusform>
            <numerusform>%Ln righe eliminate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Pulizia totale.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>da %L1 a %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>colonna %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Riga %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Prima usa la riserva</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Esci senza salvare</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Pulizia totale</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>la cartella %1 non esiste</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>non esiste un programma %1 che si possa eseguire</translation>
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
        <translation>Livello %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Annullate: %L1</translation>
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
        <translation>Attacco %L1</translation>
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
        <translation>Scrivi qualcosa</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Per mancini</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>A una mano</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizzato</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Profilo:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Zona morta della levetta:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, pulsante %2 del gamepad</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, tasto %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Premi il pulsante del gamepad per «%1».</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Premi il tasto per «%1».</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Rimuovi tasto</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Riassegna tasto</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Senza tasto: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Il profilo ha sostituito i tuoi tasti.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Solo in Pratica. Possono condividere un tasto con Ricomincia, Schermo intero o Come si gioca.</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 appartiene ai menu. Premi un solo tasto.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 è già il tasto per «%2». Riassegnarlo a «%3»?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Fai clic su una casella, poi premi il tasto. Conta la posizione dei tasti, che quindi restano dove sono se cambi layout di tastiera.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>&amp;Consenti la riserva</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partita su misura</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms per riga</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Cresce con il livello</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Uno nuovo a ogni partita</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Dalle un nome per tenerla nella Home</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regole:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Forme:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;Larghezza del campo:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>Al&amp;tezza del campo:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Livello &amp;iniziale:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>&amp;Velocità di caduta:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>O&amp;biettivo in righe:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>&amp;Ordine dei pezzi:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>Se&amp;me:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Gioca</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Eliminare la partita su misura «%1»? La sua classifica resta.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Una partita con un seme scelto non entra in classifica.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Il seme deve essere un numero intero di 19 cifre al massimo.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Il campo è troppo stretto per queste forme.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Questo ordine dei pezzi vale solo per i tetramini.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>Apri replay</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Replay di Stackwell, TETR.IO e Jstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importa una cartella di replay</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>A&amp;ggiungi forma</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>Cop&amp;ia forma</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Rimuovi forma</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Nome &amp;del set:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>Co&amp;lore:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>&amp;Frequenza:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Questo set non è ancora giocabile: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Fai clic o trascina per disegnare, oppure usa le frecce e Spazio. Il clic destro o Invio fissa il perno: il punto attorno a cui ruota la forma con le regole classiche.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Gli stessi &amp;pezzi ogni volta</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Annulla un pezzo posato con t&amp;roppi tasti</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Il mio allenamento</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Com’è ora</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vuoto</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Quattro colonne, per le combo</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Campo:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Questo numero di righe di spazzatura resta sotto la tua pila, ognuna con il buco in un punto diverso.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Questa parte del tuo attacco torna a te.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Spazzatura &amp;fissa, in righe:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Spazzatura a tempo, righe al &amp;minuto:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>Attacco &amp;di ritorno, in percentuale:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>O&amp;biettivo:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Quantità:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Limite di pezzi:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Salva in Lezioni</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Copia come &amp;testo</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Copiato. Chi incolla il testo in Stackwell può giocarlo.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Il campo viene ripristinato dopo ogni tentativo e i tuoi successi vengono contati.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Senza obiettivo è la normale Pratica: puoi annullare e chiedere consigli.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Salvato. Lo trovi in Impara, Lezioni.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Impossibile salvarlo: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Si può salvare solo un allenamento sul campo standard.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Da qui non è stata trovata una via per l’obiettivo. È meglio ricominciare.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Un pezzo non è atterrato nella sua sagoma.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Punteggio %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Avanti: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Altre lezioni</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Prova tu</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Fai una partita</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Soluzione</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Arrenditi</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nuovo sacchetto</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Premi %1 per scambiare questo pezzo con la riserva.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 fino in fondo</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasti: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Guarda, poi premi un tasto qualsiasi per provare tu.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>L’esercizio ricomincia.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Esempio</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>non ha risposto in tempo</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>si è chiuso in modo imprevisto</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>è terminato con codice di uscita %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>non è possibile avviarlo: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>ha inviato molto più di quanto richiesto</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>ha inviato una riga che non è un oggetto JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>si rifiuta di giocare: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>ha proposto solo mosse non valide</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Aggiungi un’apertura</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>La mia apertura</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Incolla un fumen o il suo link. Ogni pagina è un modo di costruire, e una pagina le cui celle grigie sono ciò che lascia una pagina precedente è una continuazione.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Impossibile aggiungere l’apertura: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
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
        <translation>quel set di forme non esiste più</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Al suo posto viene usato il valore consueto.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>un’impostazione qui</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>Devi modificare «%1» prima di poterci giocare.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Grafico della partita</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altezza della pila</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Eliminazioni</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Pezzi/s, fino a %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nome del giocatore:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Lingua:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Mostra:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>O&amp;mbra, dove atterrerà il pezzo</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Griglia</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Tasti accanto al campo</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>&amp;Prossimi pezzi:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>Conto alla &amp;rovescia:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Mai prima di una partita</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Prima delle partite contro il tempo</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Prima di ogni partita</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>&amp;Dopo una pausa</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>Scatti di rota&amp;zione:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Come un pezzo che ruota aggira gli ostacoli. SRS+ tratta il pezzo lungo allo stesso modo sui due lati. La modifica vale dalla prossima partita.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>Tutte le &amp;statistiche durante il gioco</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>&amp;Errori di tecnica:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>In Sprint e Pratica</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Questa partita non può essere salvata. Se esci ora, perdi quanto giocato dall’ultimo salvataggio.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Profilo:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Ritardo di ripetizione (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Per quanto tieni premuto sinistra o destra prima che il pezzo inizi a scorrere.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Intervallo di ripetizione (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>La durata di ogni passo dello scorrimento. A 0 il pezzo va subito alla parete.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Discesa veloce:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Quante volte più in fretta del normale scende il pezzo.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Pausa di &amp;scorrimento (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Protezione ca&amp;duta:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>La caduta diretta viene ignorata per questo tempo dopo che un pezzo si è bloccato da solo.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Rilassato</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapido</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Competitivo</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizzato</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Quanto attende lo scorrimento quando compare un nuovo pezzo.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>R&amp;uota subito se il tasto è premuto a fine conto alla rovescia (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Ris&amp;erva subito se il tasto è premuto a fine conto alla rovescia (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Queste impostazioni non valgono per Retrò e Arcade.</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Classifiche</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Per giocare senza vedere, premi %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>nessun tasto</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>La sagoma mostra dove atterrerà il pezzo. La caduta diretta ce lo porta subito; la discesa veloce lo fa solo andare più in fretta.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>La riserva mette da parte un pezzo per dopo, una volta per ogni pezzo.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Un pezzo atterrato può ancora scorrere e ruotare per mezzo secondo, anche infilandosi negli spazi vuoti.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>La partita viene salvata di continuo: esci quando vuoi e continua dalla Home.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Quattro righe insieme valgono il doppio di quattro righe singole, quindi lascia una colonna libera per il pezzo lungo.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Ogni partita viene registrata. Nel replay puoi prendere i comandi in qualsiasi momento e riprovare in Pratica, dove puoi annullare le mosse.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Avere tecnica significa posare un pezzo premendo meno tasti possibile. Un errore non costa punti, solo tempo; la Palestra di tecnica mostra i tasti migliori.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>L’idea</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modalità</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Riempi le righe</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Sposta e ruota i pezzi che cadono in modo da riempire righe intere. Una riga piena sparisce e dà punti.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Tieni la pila bassa</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>La partita è persa quando la pila arriva in cima. Cerca di non coprire le celle vuote: le loro righe non si possono riempire finché non le liberi.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fai cadere</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Puoi cambiare i tasti in Preferenze, Comandi.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Ruota la T in uno spazio in cui non sarebbe potuta cadere. Con due righe eliminate, vale più di un quad.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: un quad o un T-spin che ne segue un altro, senza eliminazioni più facili in mezzo, vale una volta e mezza.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo: se più pezzi di fila eliminano righe, dal secondo in poi ognuno dà un bonus.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Pulizia totale: svuota del tutto il campo per un grosso bonus.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Eliminare righe invia spazzatura: righe grigie che spingono dal basso la pila dell’avversario. Chi arriva in cima per primo perde il round.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Difesa</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>La spazzatura attende prima nella barra rossa accanto al tuo campo. Attacca mentre è in attesa e verrà annullata riga per riga. Il resto sale quando posi un pezzo che non elimina nulla.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Più righe elimini insieme, più ne invii; back-to-back, combo e pulizie totali ne aggiungono altre:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Elimina 150 righe. Ogni dieci righe i pezzi cadono più in fretta e tu sali verso la superficie.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Come Maratona, ma continua finché la pila non arriva in cima.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>La velocità non cambia mai e un campo pieno viene semplicemente svuotato. Termina la partita quando vuoi.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Elimina 20, 40 o 100 righe. Conta solo il tempo.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Fai più punti che puoi in due minuti. Quad e T-spin rendono di più.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Il campo parte con righe di macerie, ognuna con un buco. Eliminale tutte più in fretta che puoi.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Regole semplici: non puoi mettere un pezzo in riserva né farlo scorrere dopo che è atterrato.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Le regole della console a 8 bit: i pezzi arrivano a caso e non ci sono né riserva né caduta diretta.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Le regole della sala giochi. Ogni pezzo e ogni riga aggiungono un livello, fino a 999, e superi ogni centinaio solo eliminando una riga. I punti ti valgono un grado.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Scegli le regole, le dimensioni del campo e le forme, e salva il gioco con un nome.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Non cade nulla finché non lo vuoi tu. Annulla le mosse, disegna sul campo e chiedi consigli.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Due campi affiancati. Le righe che elimini inviano spazzatura all’avversario.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Quando prepari un incontro, puoi anche scegliere altre regole di attacco:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modalità</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Le abitudini da correggere, con esempi</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Pezzi/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 volte ogni 100 pezzi</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pezzo %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Round %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Lettura dei replay…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Concludi una partita di almeno 20 pezzi, o importane una, e verrà analizzata qui.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Analisi delle tue partite: %L1 di %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>In base a %Ln partita.</numerusform>
            <numerusform>In base a %Ln partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Per aggiungere i tuoi incontri importati, aprine uno e premi «Sono io» dal tuo lato.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Invito</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Copia invito</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Mostra nella rete locale</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Apri a Internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Manda l’invito ai tuoi amici. Per un amico che non è a casa tua, scegli prima «Apri a Internet», che chiede al router di farlo passare.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Fai entrare</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 chiede di entrare. Sul suo schermo compare %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Entra in una stanza</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invito</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Incolla un invito o scrivi un indirizzo</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Stanze nella tua rete</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Indirizzo</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Ricerca in corso… Un amico nella tua rete può aprirne una da Versus, Crea stanza.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Qui non serve l’invito: ti fa entrare l’host.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Colonna %L1, riga %L2: vuota</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Colonna %L1, riga %L2: piena</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Premi…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Premi un tasto…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annulla, ripeti</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Consiglio, sol.</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Disegna, canc.</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Traccia linea</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Nuovo sacchetto</translation>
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
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Contrasto &amp;elevato</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Stile delle celle:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>Co&amp;lori dei pezzi:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Per protanopia (rosso)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Per deuteranopia (verde)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Per tritanopia (blu)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Un &amp;motivo per ogni pezzo</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Riduci le animazioni</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Piastrella</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Piatto</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gemma</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Caramella</translation>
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
        <translation>Sce&amp;nari dietro il campo</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;Unisci i quadretti di un pezzo</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>E&amp;ffetti:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Disattiva tutti gli effetti che si muovono o lampeggiano.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Gamepad: A sceglie, B torna indietro, LB e RB passano da un elemento all’altro</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Impossibile aprire il testo: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Questo è un link a un replay, e Stackwell non scarica nulla. Salva il replay dal suo sito e apri qui il file.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Gioco a orecchio disattivato.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Gioco a orecchio attivato. Inizia dalla prima lezione, da Zen o da Pratica.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Round %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Totale di questi round</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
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
        <translation>Due giocatori</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Round da vincere</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Pezzi/s</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinti</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persi</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Scegli un bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Qualsiasi programma che usi il protocollo per bot TBP. Viene eseguito con i tuoi permessi, quindi scegline solo uno di cui ti fidi.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Cartella di lavoro</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Dove è in esecuzione Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Sfoglia…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Millisecondi per pezzo</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>I tasti e la reattività di ogni giocatore si possono cambiare nelle Preferenze.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Programma bot</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Diventa più forte quando vinci un round e più debole quando perdi. Rallenta mentre sei in difficoltà.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Secondo il livello</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 pezzi/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attacco/min</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, ora a %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Scegli un avversario</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regole: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Con gli amici, a casa o via Internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Crea stanza</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Contano solo gli incontri contro un unico bot alla sua velocità.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bot</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Bersaglio: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>Nella stanza</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Aggiungi bot</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Invia</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Un handicap: quanta parte dell’attacco del giocatore scelto arriva.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Host</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Invia %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Assente</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>In gioco</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Spettatore</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Prossimo incontro</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Pronto</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Non pronto</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Rimuovere %1 dalla stanza?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Momento migliore: %1, per un attacco di %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Momento migliore: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Giocata</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Motore</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Provata</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Quale variante mostra il campo (Spazio)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Indietro nella variante (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Avanti nella variante (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← è una pressione, ⇤ uno scorrimento fino alla parete e ↻ una rotazione.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Non è stato posato nessun pezzo, quindi non c’è nulla da analizzare.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Posa un pezzo con i soliti tasti e il motore valuterà la mossa.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Il tuo tentativo: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pezzo %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Pezzo %L1: la variante del motore</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>La mossa giocata: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Occasione persa</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Pezzo %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Premuti: %1     Necessari: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Errore %L1 di %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Mosse trovate: %L1 su %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ È la mossa migliore.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ È una buona mossa.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>La sagoma mostra la mossa del motore.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Riprova.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ C’è una mossa migliore. Riprova.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>La sagoma mostra la mossa che hai giocato. Trovane una migliore e giocala.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>In un altro punto avresti resistito più a lungo</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Una mossa solida, anche se il motore ne preferisce un’altra</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Buona quanto la mossa del motore</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 di %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Prima usa la riserva</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>La pila è arrivata in cima e il campo riparte vuoto.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>A terra.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>I tuoi ultimi risultati non possono essere salvati. Se esci ora, potrebbero andare persi.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Apertura del replay…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell non riesce a salvare. Puoi continuare a giocare, ma i nuovi dati andranno persi all’uscita.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(e ancora %n problema)</numerusform>
            <numerusform>(e altri %n problemi)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Tutto ciò che era leggibile è stato conservato. Il file originale ora si trova nella stessa cartella, con il nome %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Aperture</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Filtra per sacchetto: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Primo sacchetto, anche a specchio</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Continuazioni</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Rimuovi…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Aggiungi…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Crea una tua apertura da un fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Quale delle tue aperture va bene per questo sacchetto?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Allenati</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Sacchetti</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Fatta</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Con la riserva, si può costruire nel %L1% dei primi sacchetti.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Nessuna va bene per questo sacchetto</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Rimuovere «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Con questo sacchetto</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Livello iniziale</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Termina partita</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Salva ed esci</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Prossimi</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Coda e riserva</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vuota</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Il primo è il pezzo in gioco. Dopo l’ultimo, l’ordine torna casuale.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ I pezzi di questa partita sono: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>Co&amp;da:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Riserva:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln pezzo</numerusform>
            <numerusform>%Ln pezzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Posizioni di pratica</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>Co&amp;ntinua</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Elimina…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>La più recente è la prima. Una posizione resta qui finché non la elimini.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Non ci sono posizioni precedenti. Qui troverai ognuna di quelle che lasci in Pratica.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Eliminare questa posizione?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Elimina</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>questo fumen non ha pagine</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>Pennello</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Trascina sul campo per disegnare o cancellare. Fai clic qui per il colore successivo.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Svuota</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Coda…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Pagina precedente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Pagina successiva</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Gravità: sì</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Gravità: no</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Pag. %L1 di %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Apre un campo dagli appunti. Deve essere un fumen, il codice con cui i giocatori condividono i campi.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Allenamento…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Prima usa la riserva</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Ricerca in corso…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Una pulizia totale con %Ln pezzo. Premi di nuovo per ogni passo.</numerusform>
            <numerusform>Una pulizia totale con %Ln pezzi. Premi di nuovo per ogni passo.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Nessuna pulizia totale trovata entro sei righe</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Servono le regole moderne, i tetramini e il campo standard</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Troppi tasti (errori: %L1). Prova: %2</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Reattività</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Due giocatori</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Ripristinare tutto nella pagina «%1»?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ripristina</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Risultati nel tempo</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Record fin qui</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Qualità della pila</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, vinto</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, perso</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Il lato da rivedere, analizzare o giocare (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Round precedente e successivo (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Sono io</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Sono io</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Gli incontri importati si apriranno dal lato di questo giocatore.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Corrisponde ai totali del file</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>Round %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vittoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Sconfitta</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non completata</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Non verificato</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln round</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Spettatore</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln giocatore</numerusform>
            <numerusform>%Ln giocatori</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Apri un file…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Lettura dei replay…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Ancora nessun replay. Qui troverai ogni partita che concludi.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Qui restano le partite più recenti (fino a %L1), quelle in classifica e quelle con una stella.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Togli stella</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Aggiungi stella</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Esporta replay</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Eliminare questo replay di «%1»? Un eventuale risultato in classifica resta.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importa cartella…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Giocati qui</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importati</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Apri, trascina o incolla replay di TETR.IO e Jstris per studiarli. Restano qui finché non li elimini.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Eliminare «%1» dai replay importati? Il file di origine resta.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Pezzo precedente (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Pezzo successivo (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Velocità (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linea temporale</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Sopra la linea sono segnate le righe eliminate, sotto gli errori di tecnica.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Continua da questa posizione in Pratica (Invio)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausa (Spazio)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Riproduci (Spazio)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Pezzo %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Non verificato</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Classifiche</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Ce l’hai fatta!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fine partita</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Partita terminata</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>%L1º posto. Il tuo record è %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Nuovo record! Prima era %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Fuori dai primi %L1. Il tuo record è %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>La Pratica non entra in classifica.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Non è stato posato alcun pezzo, quindi questa partita non conta.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Solo una partita completata entra in classifica.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Una partita con seme, coda o campo scelti non entra in nessuna classifica.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Il tuo primo risultato. Riesci a batterlo?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nuovo record!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Una partita con altre regole di attacco non entra in classifica.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Precisione %L1%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Tecnica %L1%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analisi… %L1%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Tutte le mosse</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Mosse decisive</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Mostra meno</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostra tutte</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Continua da questa posizione in Pratica</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Prova mossa</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Gioca qui una mossa e falla valutare (Invio)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Impara dagli errori</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Trova una mossa migliore per ogni errore (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Soluzione</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Mosse trovate: %L1 su %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Su cosa lavorare: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Round %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Nessun errore</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln errore</numerusform>
            <numerusform>%Ln errori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln occasione persa</numerusform>
            <numerusform>%Ln occasioni perse</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Se esci, la stanza si chiude per tutti.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Se esci dalla stanza, sei fuori dall’incontro.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Uscire dalla stanza?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Impossibile aprire la stanza: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Chiudi la stanza</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Esci dalla stanza</translation>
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
        <translation>%1 chiede di entrare. Puoi rispondere nella stanza.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Uscito</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Assente</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Torna al round</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Stanza e chat</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Abbandona il round</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Il round continua</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>In una stanza non si può mettere in pausa.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Stanza</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Incontro interrotto</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Hai vinto il round</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vince il round</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Il round non conta</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Il round finisce in parità</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Le partite hanno perso la sincronia: gli stessi tasti hanno dato campi diversi su due computer.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Un round finisce dopo un’ora.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Non perde nessuno, e i replay vengono conservati.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>In attesa di: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Per un incontro servono almeno due giocatori.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Pronto</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Prossimo round</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Gioca il prossimo incontro</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Invia %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Se l’host se n’è andato, nessuno ha perso. Se è caduta la tua connessione, gli altri hanno continuato senza di te. I replay restano salvati.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>L’host ha cambiato le regole. Le trovi nella stanza.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Guarda i campi</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>La stanza ha un nuovo invito. Quello vecchio non vale più.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Invito copiato. Incollalo in una chat.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connessione…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Aspetta che l’host ti faccia entrare. Digli questo codice, che compare anche sul suo schermo.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Stanza</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Vince chi arriva a %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Round da vincere</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Guarda soltanto</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Partecipa</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Vai all’incontro</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Pronto</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>La connessione è caduta. Riconnessione…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>È in corso un incontro.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Tutti i posti sono occupati. Puoi guardare finché non se ne libera uno.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Per un incontro servono almeno due giocatori.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>L’incontro inizia quando tutti sono pronti.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Prossimo incontro: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Le regole sono cambiate: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Giocatori e chat</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Solo l’host può cambiare le regole.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Questo incontro è iniziato senza di te. Puoi guardarlo e giocare il prossimo.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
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
        <translation>Classifiche</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progressi in</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Rimuovi…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Rimuovi tutti…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>In tutte le modalità:  partite %1  ·  righe %2  ·  pezzi %3  ·  tempo %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Il replay di questa partita non c’è più.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Rimuovere il risultato %1 di %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Rimuovere tutti i risultati di «%1»?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Rimuovi tutti</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Esporta classifiche</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>File CSV (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Ancora nessun record per questo gioco.
Finiscilo una volta o scegline un altro qui sopra.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Ancora nessun risultato.
Concludi una partita e sarà la prima in classifica.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Partita con il gamepad</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Griglia di disegno</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Editor di forme</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Prova</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Set di forme</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Non ancora salvato</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuovo</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Le mie forme</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplica</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Questo set contiene modifiche non salvate.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Eliminare il set «%1»? Le partite salvate e le classifiche che lo usano restano.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Importa forme</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Set di forme (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Esporta forme</translation>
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
        <translation>Tu</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Riproduci la musica durante la partita</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Disattiva tutto l’audio</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Volume degli &amp;effetti:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Volume della &amp;musica:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Gioca a &amp;orecchio</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Un lettore di schermo annuncia ogni mossa, i suoni arrivano dalla colonna del pezzo e in Zen i pezzi ti aspettano.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln stella</numerusform>
            <numerusform>%Ln stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Palestra di tecnica</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Un tocco</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Corretti: %L1 su %L2  ·  Di fila: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Riempi la sagoma</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Perfetto</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Fuori dalla sagoma</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Tasti: %L1, necessari: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Riprova così:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Premi meno tasti che puoi. Tenerne uno premuto finché il pezzo arriva alla parete conta come una sola pressione.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Tieni premuto fino alla parete</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Tieni premuto finché atterra</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Ogni punto è una partita. La linea e il numero sono la media delle ultime %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Partita di prova</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Fai clic qui per provare</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Le quattro rotazioni</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Ritardo di ripetizione (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervallo di ripetizione (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Velocità di discesa</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Valgono solo quando due persone giocano in Versus. Canc rimuove un tasto.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 è già il tasto per «%2». Riassegnarlo a «%3»?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Riassegna tasto</translation>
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
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Disordine</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Quanto spesso il buco si sposta da una riga di un attacco alla successiva.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Ogni %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Accelera</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>I pezzi cadono sempre più in fretta, così ogni round prima o poi finisce.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Sinistra invia</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Quanta parte dell’attacco del campo sinistro arriva. Contro un bot, è il tuo.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Destra invia</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Lo stesso per il campo destro. Abbassalo per indebolire l’avversario.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Vince chi arriva a %L1</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Prossimo round</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 perde a tavolino</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Il tuo ultimo incontro è salvato. Puoi continuarlo dalla Home.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Salva ed esci</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Il round finisce in parità</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Il bot non può giocare</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vince il round</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Hai vinto il round</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Hai perso</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Hai perso il round</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Il bot è fuori perché %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Controlla il suo comando in Versus, Programma bot.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Premi Invio per saltare il resto</translation>
    </message>
</context>
</TS>
