<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Acerca de Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Un juego de bloques que caen.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Software libre bajo la licencia MIT. Las traducciones las hizo un modelo de IA.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Esto es una repetición, no una partida que se pueda continuar.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>el archivo está incompleto</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>el archivo está dañado o fue alterado</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 no es una celda; usa . o _ para una vacía, y una letra o # para una llena</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>esta línea tiene %n celda, pero el tablero mide %1 de ancho</numerusform>
            <numerusform>esta línea tiene %n celdas, pero el tablero mide %1 de ancho</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>demasiadas líneas: en este tablero caben %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>esto no es un objeto JSON de 1 MiB como máximo</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>El programa del otro bot, con sus argumentos.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Cuántas partidas jugar.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>La semilla de la primera partida; cada partida posterior usa la siguiente.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>el otro bot no puede jugar: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>partida %1: el otro bot abandona: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>no se puede escribir en la salida estándar</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>La carpeta en la que se ejecuta el otro bot.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Cuánto tiempo piensa el otro bot, si no es el mismo que el integrado.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>el tablero debe tener 40 líneas de 10 celdas</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>no existe la pieza %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>esa jugada no se puede hacer aquí</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>una capa no tiene el ajuste %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>este estilo es para una versión más reciente de Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>las secciones de un estilo son sus capas, de [1] a [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>El modo: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Las formas: %1, o un archivo.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>El tablero visible, de 4x8 a 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>El nivel inicial: de 1 a 20; Retro, de 0 a 19; Arcade, de 0 a 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Fija el orden de las piezas.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Líneas para Sprint y A medida; líneas de basura para Excavar.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>A medida: las reglas: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>A medida: el generador de piezas: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>A medida: jugar sin reserva.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>A medida: un tiempo fijo de caída por línea.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Los saltos al girar con las reglas modernas: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Las primeras piezas, como TIO o I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Un archivo con el dibujo del tablero inicial.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>El retardo antes de que izquierda y derecha se repitan.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>El tiempo entre repeticiones; con 0 va directo a la pared.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Cuánto espera la repetición con cada pieza nueva.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>La caída suave como múltiplo de la gravedad, o instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Prueba con --help.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Las reglas de ataque: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Versus: con qué frecuencia se mueve el agujero dentro de un ataque, de 0 a 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Versus: las piezas caen más rápido cada vez que pasa este tiempo.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Versus: qué parte del ataque de cada lado llega, por ejemplo 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Práctica: la pieza que empieza en la reserva.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Práctica: la basura que espera al inicio.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Práctica: mantiene esta cantidad de basura bajo la pila.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Práctica: la basura que llega cada minuto.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Práctica: qué parte de tu ataque vuelve a ti.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Terminar partida</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Ré&amp;cords</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>R&amp;epeticiones</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Abrir repetición…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Copiar posición como fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Copiar &amp;jugadas como fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Copiar tablero como i&amp;magen</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Página &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Página &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Posicion&amp;es anteriores…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;Gravedad</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>C&amp;ola y reserva…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>Pi&amp;ntar con el teclado</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>&amp;Vaciar tablero</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Pis&amp;ta</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>&amp;Buscar un borrado total</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Mostrar &amp;teclas</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Editor de formas…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Acerca de Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Configuración</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Caída suave</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Caída rápida</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Giro horario</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Giro antihorario</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Buscar un borrado total</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Mostrar todas las &amp;estadísticas</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Pr&amp;ogreso</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>I&amp;mportar carpeta…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>N&amp;ueva bolsa</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>Rut&amp;ina…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Deshacer &amp;fallos de técnica</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Nueva bolsa o siguiente ejercicio</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Crear sa&amp;la</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>&amp;Unirse a una sala…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;Pegar fumen, repetición o invitación</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Cambiar de objetivo</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Jugar de &amp;oído</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Decir la pieza</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Decir dónde cae</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Decir las alturas</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Decir los huecos</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Decir cola y reserva</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>argumento inesperado %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>se necesita --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>este comando lleva un solo argumento. Prueba con --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Cuánto tiempo piensa un bot cada pieza.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>También guarda la partida como repetición.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: advertencia: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Qué presionar, por ejemplo &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>la entrada supera los 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Muestra en JSON las páginas de un fumen o un enlace; con - lo lee de la entrada estándar.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Lee ese JSON de la entrada estándar y muestra el fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>indica decode y un texto, o encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Muestra JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Muestra CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>indica --json o --csv, no ambos</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Aún no hay récords.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Ejecuta una serie de teclas y muestra el estado de la partida en JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Comprueba una repetición y muestra su estado final en JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Convierte un fumen en JSON, o al revés.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Muestra las tablas de récords.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Cuenta las maneras de colocar una cola de piezas.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Busca borrados totales.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Hace jugar al bot y muestra el estado de la partida en JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Muestra en JSON el análisis que el motor hace de una repetición.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Actúa como un bot que usa el protocolo de bots por la entrada y la salida estándar.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Enfrenta al bot con otro que use ese protocolo.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>El motor de Stackwell sin ventana. Cada comando tiene su propio --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>indica un comando: %1. Prueba con --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>comando desconocido %1; usa uno de estos: %2</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Lee una repetición de TETR.IO o Jstris y muestra los totales de cada pozo en JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Muestra en JSON los ejercicios de las lecciones, con sus soluciones.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Crea puzles y los muestra en JSON con sus soluciones.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Muestra en JSON las aperturas y con qué frecuencia se pueden construir.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Crea una sala para jugar en red y muestra su invitación en JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Hace que el bot juegue un duelo en una sala, o mira uno, y muestra el resultado en JSON.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 entró en la sala.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>Se expulsó a %1 de la sala.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 perdió la conexión.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>Se desconectó a %1: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 salió de la sala.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>El anfitrión cerró la sala.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>La sala está llena.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>El anfitrión te expulsó de la sala.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>El anfitrión no te dejó entrar.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Se cortó tu conexión: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>El anfitrión tiene una versión más reciente de Stackwell. Actualiza la tuya para poder jugar.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>El anfitrión tiene una versión anterior de Stackwell y debe actualizarla para jugar contigo.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Se perdió la conexión con el anfitrión.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Esta sala no es visible y solo se entra con invitación. Pídesela al anfitrión.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Esta invitación ya no es válida. Pide otra al anfitrión.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>No hay ninguna sala abierta en %1. Pregunta al anfitrión si sigue abierta y pídele la última invitación.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>No se encontró ninguna computadora llamada %1. Revisa el nombre y tu conexión.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>El anfitrión no responde en %1, una dirección que solo funciona dentro de su red. Si estás en esa red, su firewall debe permitir Stackwell. Si no, pídele que elija «Abrir a Internet» y te envíe la nueva invitación.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>El anfitrión no responde en %1. Revisa tu conexión. Si funciona, su router o su firewall bloquea el puerto TCP %2: puede elegir «Abrir a Internet» o redirigir ese puerto. También puedes probar a crear la sala tú.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Redirige el puerto TCP %1 en el router, o pide a un amigo que cree la sala.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Consultando al router…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>El router ya deja pasar a los invitados. Envíales esta nueva invitación.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Esta copia de Stackwell se compiló sin UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Ningún router respondió. Puede que tenga UPnP desactivado.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>El router rechazó la petición.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Tu proveedor comparte una dirección entre muchos clientes, así que los invitados no pueden llegar a tu router. Pide a un amigo que cree la sala, o usa una VPN o un servidor.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>un mensaje era demasiado grande</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>un mensaje no se pudo interpretar</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>se enviaron demasiados mensajes</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>el reloj del juego iba demasiado rápido</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>el reloj del juego se atrasó</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>el juego ignoró ataques</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>el juego no siguió el ritmo de la sala</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>el juego se desincronizó dos veces</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>No se puede copiar: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Copiado como fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Aún no se ha colocado ninguna pieza</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Copiado como imagen</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Resuelto.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Puedes volver a él durante todo el día.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Llevas %Ln día resolviéndolo. Mañana habrá uno nuevo.</numerusform>
            <numerusform>Llevas %Ln días seguidos resolviéndolo. Mañana habrá uno nuevo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Puzle del día</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Resuelto.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Resueltos: %L1 de %L2 (%L3 %)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Rutina</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Queda %Ln minuto</numerusform>
            <numerusform>Quedan %Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Pasaron los diez minutos y resolviste %Ln ejercicio.</numerusform>
            <numerusform>Pasaron los diez minutos y resolviste %Ln ejercicios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Diez minutos</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Un archivo con el dibujo del tablero.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>aquí la pila puede tener como máximo %1 líneas de alto</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Las piezas, como IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Cuántas piezas jugar.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Juega como la computadora de ese nivel, de 1 a 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>la página</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Piezas/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Piezas colocadas por segundo.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Teclas/pieza</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Pulsaciones por pieza, incluidas caídas y reservas.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Cuántas veces se apartó una pieza.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Fallos de técnica</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Piezas colocadas con más pulsaciones de las necesarias.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Titubeos</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Piezas que te llevaron más del doble de tu tiempo promedio.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Jugadas que borraron una línea.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Jugadas que borraron dos líneas a la vez.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Jugadas que borraron tres líneas a la vez.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Jugadas que borraron cuatro líneas a la vez.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Jugadas que borraron líneas al girar una T dentro de un hueco estrecho.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-backs</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Quads y T-spins seguidos, sin un borrado más fácil en medio.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Mejor combo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>La racha más larga de piezas que borraron alguna línea, sin contar la primera.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Borrados totales</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Jugadas que dejaron el pozo vacío.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Tasa de quads</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>La proporción de líneas borradas de cuatro en cuatro.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Sin quad</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Líneas que no se borraron de cuatro en cuatro.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sin la I</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Piezas colocadas desde la última pieza larga.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Máx. sin la I</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>El mayor número de piezas seguidas sin una larga.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Líneas de basura ganadas al borrar líneas, ya sean enviadas o usadas para anular.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Ataque/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Líneas de ataque por minuto.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Ataque/pieza</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Líneas de ataque por pieza.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Puntos VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Ataque más líneas de basura borradas, por cada 100 segundos.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviadas</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Anuladas</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Líneas de basura en espera que se frenaron al atacar.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Líneas de ataque que quedaron tras anular, antes de aplicar el hándicap.</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Lines left</source>
        <translation>Líneas rest.</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Líneas rest.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo rest.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Borradas</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Últ. parcial</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Piezas rest.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Repeticiones de Stackwell (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>una pieza se fija fuera del tablero</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>página %1 del fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>un fumen tiene como máximo %1 páginas</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>el texto se corta a la mitad</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>una celda no tiene un color válido</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>una pieza está fuera del tablero</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>un fumen ocupa como máximo 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>esto no es un fumen: debe empezar por v115@ o v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 no puede ser parte de un fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>un fumen solo admite un tablero de 10 de ancho, con una pila de 23 de alto como máximo</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>un fumen solo admite jugadas de tetrominós</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>el comentario es demasiado largo para un fumen</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>una línea consta de diez letras de entre %1, no %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>una página es un objeto cuyo field es una lista de %1 líneas como máximo</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>esto no es JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>las páginas deben ser un array JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>página %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>ninguna página de este fumen se puede construir con un máximo de %1 piezas enteras</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>hay que dibujar un contorno en el tablero, con minúsculas</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>una meta no admite el término %1; usa %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>una meta debe pedir algo, por ejemplo lines 2 o tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 no es una celda; a1 es la de abajo a la izquierda, y j1 la de abajo a la derecha</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>No dejes agujeros</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Deja como máximo %Ln agujero</numerusform>
            <numerusform>Deja como máximo %Ln agujeros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Termina con %Ln línea de altura como máximo</numerusform>
            <numerusform>Termina con %Ln líneas de altura como máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>No tapes nunca una celda vacía</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>No dejes que suba basura</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Usa el mínimo de pulsaciones</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Como máximo %Ln pieza con pulsaciones de más</numerusform>
            <numerusform>Como máximo %Ln piezas con pulsaciones de más</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spins simples</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spins dobles</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spins triples</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Borrados totales</translation>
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
            <numerusform>Coloca %Ln pieza</numerusform>
            <numerusform>Coloca %Ln piezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Borra %Ln línea</numerusform>
            <numerusform>Borra %Ln líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Borra %Ln línea de basura</numerusform>
            <numerusform>Borra %Ln líneas de basura</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Ataca con %Ln línea</numerusform>
            <numerusform>Ataca con %Ln líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Haz %Ln quad</numerusform>
            <numerusform>Haz %Ln quads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Haz %Ln T-spin simple</numerusform>
            <numerusform>Haz %Ln T-spins simples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Haz %Ln T-spin doble</numerusform>
            <numerusform>Haz %Ln T-spins dobles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Haz %Ln T-spin triple</numerusform>
            <numerusform>Haz %Ln T-spins triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Borra líneas con %Ln spin</numerusform>
            <numerusform>Borra líneas con %Ln spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Haz %Ln borrado total</numerusform>
            <numerusform>Haz %Ln borrados totales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Haz un combo de %Ln borrado</numerusform>
            <numerusform>Haz un combo de %Ln borrados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Haz %Ln quad o T-spin sin otro borrado en medio</numerusform>
            <numerusform>Haz %Ln quads o T-spins sin otro borrado en medio</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Esa pieza no va ahí.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Eso tapó una celda vacía.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Usaste %Ln pulsación, y se puede con menos.</numerusform>
            <numerusform>Usaste %Ln pulsaciones, y se puede con menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Eso no borró nada, así que la basura subió.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>La pila llegó arriba.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Esa pieza no borró nada, y eso corta el combo.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Fue un T-spin, pero borró %Ln línea. Las otras piezas deben llenar las líneas alrededor del hueco.</numerusform>
            <numerusform>Fue un T-spin, pero borró %Ln líneas. Las otras piezas deben llenar las líneas alrededor del hueco.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Eso fue solo un mini. Las dos esquinas junto a la punta de la T deben estar llenas.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>No hubo T-spin. El último movimiento de la T debe ser un giro que la meta en un hueco con tres esquinas llenas.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Eso borró %Ln línea, y un quad necesita cuatro a la vez.</numerusform>
            <numerusform>Eso borró %Ln líneas, y un quad necesita cuatro a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Ninguna línea se llenó de pared a pared.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Se acabaron las piezas y aún queda %Ln línea en el tablero.</numerusform>
            <numerusform>Se acabaron las piezas y aún quedan %Ln líneas en el tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Se acabaron las piezas. %1: %L2 de %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Se acabaron las piezas y aún queda %Ln agujero.</numerusform>
            <numerusform>Se acabaron las piezas y aún quedan %Ln agujeros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Haz %Ln T-spin más</numerusform>
            <numerusform>Haz %Ln T-spins más</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Haz %Ln T-spin</numerusform>
            <numerusform>Haz %Ln T-spins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Elige entre todos los modos</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Tus propias reglas y formas</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Las reglas y los modos, con imágenes</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Tutor de técnica</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Coloca cada pieza con el mínimo de pulsaciones</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Mira tus partidas y descubre mejores jugadas</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Ajustar…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Editor de formas</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Dibuja tus propias piezas</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Edítala para poder jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Posiciones anteriores…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>¿Descartar la partida guardada «%1»?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Tu evolución y los hábitos que más te perjudican</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lecciones, puzles y aperturas</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>contiene muchos más valores que cualquier repetición</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>el archivo está incompleto o dañado (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>se canceló su lectura</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>dice durar más de %L1 horas</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>lo escribió una versión más reciente de Stackwell, así que se deja como está</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 no es un nombre de sección entre corchetes</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 no tiene el formato clave=valor</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>hay comillas sin cerrar</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 ya tiene otro valor en la línea %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Eso no es una invitación. Las invitaciones empiezan por stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Esta invitación está incompleta o alterada. Vuelve a copiarla entera.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 no es una invitación ni una dirección.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>tiene basura sólida de Jstris, que Stackwell no puede reproducir</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>tiene objetos o basura especial de Jstris, que Stackwell no puede reproducir</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>tiene más de %L1 jugadas</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>su versión, su semilla o sus jugadas faltan o están dañadas</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>es una repetición de Jstris de la versión %1, y Stackwell las lee a partir de la versión 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>se jugó en un mapa de Jstris que no está en el archivo</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>se jugó con reglas especiales de Jstris (%1), que Stackwell no puede reproducir</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>una acción admite como máximo %1 teclas</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>la tecla %1 está asignada tanto a %2 como a %3; se queda en %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 no es el nombre de una tecla; los signos de puntuación se escriben con su nombre, como Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>con dos jugadores, una acción admite una sola tecla, como LeftShift</translation>
    </message>
</context>
<context>
    <name>KeyLabels</name>
    <message>
        <source>Shift</source>
        <extracomment>With Shift held, the arrows paint a line</extracomment>
        <translation>Mayús</translation>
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
        <translation>%1 izq</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 der</translation>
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
        <translation>--keys: %1 alarga la partida más allá de las 100 horas</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: palabra desconocida %1; usa %2, también con + o - delante, o un tiempo como 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Un juego de bloques que caen. Con una opción de configuración, inicia esa partida de inmediato.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Avisa en la ventana si un archivo no es válido, para cuando se inicia desde el escritorio.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Una repetición para ver, o varios archivos o una carpeta para importar.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>no indiques opciones de configuración junto con una repetición</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Entra en la sala de esa invitación.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>indica una sola invitación, sin partida ni archivo</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>¿Primera vez?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Aprende los movimientos en un minuto</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Primera lección</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>De la primera pieza al nivel experto</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Encuentra la solución, a tu nivel</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Aprende y practica buenos comienzos</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Los errores, aperturas y puzles de hoy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln pendiente</numerusform>
            <numerusform>%Ln pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Paquetes de Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Ejercicios creados por ti o por otros</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Puzles puntuados</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Todos los temas, según tu puntuación</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>El mismo para todos</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Todos los que puedas en tres minutos</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Récord %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>De las partidas que has analizado</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Puzles puntuados de este tema</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>¿Quitar «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Comprueba y muestra ese paquete en su lugar.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>no se encontró solución para %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Cuántos puzles crear.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>El tema: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>La puntuación deseada.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Lista solo las que se pueden construir con estas piezas.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Sigue los contornos</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Ahora sin ayuda</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Ahora en espejo y sin ayuda</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Resuelto. Sin pista da más estrellas.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Resuelto. La tercera estrella se gana al primer intento.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>¡Resuelto al primer intento!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>No necesitas más. En una partida las piezas caen solas, un poco más rápido en cada nivel. No dejes de borrar líneas, porque la partida termina cuando la pila llega arriba.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Tienes %L1 de las %L2 estrellas. Una lección da tres si la resuelves al primer intento, sin contornos ni pistas.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Primera lección</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>su texto comprimido está incompleto o dañado</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>al descomprimirse ocupa mucho más que cualquier repetición</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Encuentra una jugada mejor</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>El análisis de tu jugada decía: «%1».</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Correcto, ya lo aprendiste.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Correcto. Volverá en %Ln día.</numerusform>
            <numerusform>Correcto. Volverá en %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Analiza una partida y sus errores más claros te esperarán aquí.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>No queda nada por hoy. Cada error volverá cada vez más tarde, hasta que aprendas a evitarlo.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Eso fue lo que jugaste en la partida.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Eso deja un agujero. Hay una jugada mejor.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Hay una jugada mejor. Mira también la reserva y las próximas piezas.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Esta fue la pieza %L1 de una partida que analizaste.</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>150 líneas, cada vez más rápido</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Sin prisa y sin derrotas</translation>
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
        <translation>Suma puntos en dos minutos</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Excavar</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Cava entre los escombros</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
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
        <translation>Sube de grado a toda velocidad</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Elige reglas, tablero y formas</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Deshaz, pinta y experimenta</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Aguanta todo lo que puedas</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Borra las líneas a toda prisa</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>El juego básico, sin reserva</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Las reglas de la consola de 8 bits</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Reta a la computadora o a un amigo</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Copiar jugadas como fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Desde la pieza:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;Hasta la pieza:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Moderno</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Bolsa mezclada</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Puro azar</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Pocas repeticiones</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Consola retro</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Jugador izquierdo</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Jugador derecho</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms por línea</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Sin reserva</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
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
        <translation>Quíntuple</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Séxtuple</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetrominós</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Iniciación</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentominós</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Todas las formas</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Jugador %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computadora (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Las siete piezas de siempre, de cuatro cuadrados</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Tres piezas fáciles para empezar</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Piezas de cinco cuadrados: mucho más difícil</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Piezas pequeñas y grandes juntas</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Tu propio conjunto de %Ln pieza</numerusform>
            <numerusform>Tu propio conjunto de %Ln piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 piezas/s</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Estándar: un combo suma líneas a un ataque, y un back-to-back suma una.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Cadena: un combo multiplica el ataque, y un back-to-back suma más cuanto más dura. Similar a la antigua liga de TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Oleada: un combo multiplica el ataque, todas las formas pueden hacer spins y un back-to-back largo se envía de golpe al terminar. Similar a la liga actual de TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Basura desordenada</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Velocidad creciente</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Hándicap</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Sin verificar: el pozo de %1 no cuadra con los totales del archivo, así que puede que no muestre la partida que se jugó.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Izquierda hasta la pared</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Derecha hasta la pared</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Puesto %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Venganza</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Pila más alta</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Más fuerte</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>La siguiente ronda empieza en %L1 s, o cuando todos estén listos.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s por línea</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Falta el componente de Stackwell para jugar en red: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Para jugar en red hace falta OpenSSL, y no se encontró.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>una apertura debe empezar con su id, por ejemplo [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>un diagrama debe tener diez celdas de ancho, y sus letras deben formar piezas enteras</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Tus aperturas: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>¿Qué apertura sirve para esta bolsa?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Esta bolsa sirve para %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Construye la primera bolsa de una que sirva</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>¡Bien construida!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Hasta que entrenes dos aperturas, vale cualquiera de la biblioteca.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Ninguna de estas aperturas lleva una pieza ahí.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Sigue los contornos, que se desvanecen a medida que aciertas</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Constrúyela de memoria</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>¡Bien construida!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Construida: %L1 de %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>No se encontraron bolsas con las que construir esta apertura.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Esta apertura no lleva ninguna pieza ahí. Prueba otra vez con las mismas bolsas.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>un tablero puede tener como máximo %1 líneas</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>un tablero no puede empezar con una línea llena</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>las minúsculas de un tablero deben formar piezas enteras, %1 como máximo</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>no hay ningún ejercicio; cada uno empieza con un nombre entre corchetes, por ejemplo [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>un tablero debe ir después del nombre de su ejercicio, por ejemplo [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>esto no es ni una clave con = ni la siguiente línea del tablero</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>este paquete necesita una versión más reciente de Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>aquí no existe la clave %1; usa %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>un paquete puede tener como máximo %L1 ejercicios</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 no es la letra de una pieza ni una selección de piezas como *p4, [IJL]p2 o [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>no existe la pieza %1; usa %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>aquí una cola tiene como máximo %1 piezas</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>un patrón representa como máximo %1 colas de %2 piezas</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>un patrón tiene como máximo %1 partes entre puntos y coma</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Resuelve todos los que puedas. Fallar u omitir uno cuesta diez segundos.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resuelto.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Resueltos: %L1  ·  Récord: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Nuevo récord: resolviste %Ln puzle.</numerusform>
            <numerusform>Nuevo récord: resolviste %Ln puzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Resolviste %Ln puzle.</numerusform>
            <numerusform>Resolviste %Ln puzles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Carrera de puzles</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doble</translation>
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
        <translation>Borrado total</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Excavación</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Gira la T dentro de un hueco cubierto para borrar dos líneas.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Gira la T dentro de un hueco cubierto para borrar tres líneas.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Borra cuatro líneas a la vez con la I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Borra líneas hasta vaciar el tablero.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Borra una línea con cada pieza, una tras otra.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Destapa los huecos de las líneas grises y llénalos.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Busca dónde quedará la T; luego llena sus dos líneas y ponle un techo.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Busca las tres líneas que completará la T. Necesita un saliente en el que apoyarse para saltar.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Llena cuatro líneas salvo una columna, y deja la I para el final.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Llena primero el hueco más difícil. Borrar una línea por el camino puede cambiar la forma de lo que queda.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Cada pieza debe borrar una línea y dejar sitio para que la siguiente también pueda.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Deja abierto el siguiente hueco mientras llenas el de arriba.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>aprox. %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Aceptar</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Ce&amp;rrar</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer valores</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <extracomment>This and the next two are keys, named as on this language&apos;s usual keyboard</extracomment>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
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
        <translation>Resuelto.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Tu puntuación: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>esto no es una partida de Stackwell, o su comienzo está dañado</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>esta partida es de una versión más reciente de Stackwell</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>su configuración no es válida: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>en la ronda %1, el pozo %2 no cuadra con los totales del archivo, así que puede que no sea la partida que se jugó</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Qué ronda del archivo, desde 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Qué pozo de la ronda, desde 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Una partida guardada o una repetición de Stackwell, TETR.IO o Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>También guarda ahí cada ronda como repetición de Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Una repetición de TETR.IO o Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out necesita una carpeta</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>sus teclas no llevan al resultado que declara, así que el archivo fue alterado</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>más de %L1 de sus piezas caen sin que se presione una tecla, demasiadas para reproducirlas</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>No se puede abrir la repetición: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>No se puede guardar la repetición entre tus importaciones: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Abriendo la repetición…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Partidas importadas: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Se canceló la importación.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Ya estaban aquí: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Marcadas como sin verificar, porque difieren de los totales de sus archivos: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>No se encontró ninguna repetición ahí.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Archivos que no se pudieron importar: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Teórica</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Deja sin sitio a las piezas siguientes</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Había un borrado total</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Había un borrado total en %Ln pieza</numerusform>
            <numerusform>Había un borrado total en %Ln piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Había un T-spin doble</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Había un T-spin doble en %Ln pieza</numerusform>
            <numerusform>Había un T-spin doble en %Ln piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Había un T-spin triple</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Había un T-spin triple en %Ln pieza</numerusform>
            <numerusform>Había un T-spin triple en %Ln piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Había un quad</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Había un quad en %Ln pieza</numerusform>
            <numerusform>Había un quad en %Ln piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Deja un agujero</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Entierra más un agujero</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Tapa el agujero de la basura</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Tapa el agujero de la basura: %Ln pieza más para destaparlo</numerusform>
            <numerusform>Tapa el agujero de la basura: %Ln piezas más para destaparlo</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Bloquea la columna libre</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Renuncia a borrar %Ln línea con la pila alta</numerusform>
            <numerusform>Renuncia a borrar %Ln líneas con la pila alta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Renuncia a borrar %Ln línea que destaparía un agujero</numerusform>
            <numerusform>Renuncia a borrar %Ln líneas que destaparían un agujero</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Deja entrar %Ln línea de basura que se habría frenado borrando</numerusform>
            <numerusform>Deja entrar %Ln líneas de basura que se habrían frenado borrando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Gasta %Ln línea que podía servir para un quad</numerusform>
            <numerusform>Gasta %Ln líneas que podían servir para un quad</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Apila demasiado alto</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Crea otra columna que solo una I puede llenar</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>No deja sitio para la %1 que viene</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Un titubeo de %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Borrado total</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin simple</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doble</translation>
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
        <translation>Simple</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Dejar agujeros</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Enterrar agujeros</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Desperdiciar la columna libre</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Dejar pasar T-spins</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Borrar demasiado tarde</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Una superficie irregular</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Titubear</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Pulsaciones de más</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Antes de soltar una pieza, comprueba que no deje ninguna celda vacía debajo.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Apila junto al agujero, no encima, y borra primero las líneas que lo tapan.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Mantén una columna libre y guarda la I para ella.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Cuando haya un hueco listo, mantenlo abierto y guarda la T para él.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Cuando la pila esté alta o haya basura en espera, borra lo que puedas.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Mira las dos piezas siguientes y deja un sitio para cada una.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Elige el sitio de la próxima pieza mientras cae esta. Un ritmo constante rinde más que los acelerones.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Desliza hasta la pared y gira en ambos sentidos. Esto se practica en el Tutor de técnica.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Escucha solo en esta dirección, en vez de en todas.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>El puerto TCP; con 0 se elige uno libre.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>El nombre o la dirección con que los invitados llegan a esta computadora.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Pide al router que redirija el puerto.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Guarda la invitación en este archivo y la reutiliza tras un reinicio.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Empieza un duelo cuando haya entrado ese número de jugadores.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Cuántas rondas hacen falta para ganar un duelo.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Muestra el resultado del primer duelo y termina.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>se detuvo antes de acabar el duelo</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>la ronda %1 no cuenta porque las partidas se desincronizaron</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address admite un nombre o una dirección, sin puerto</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind admite una dirección de esta computadora, como 127.0.0.1 o ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>no se puede escuchar en el puerto %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>El nombre que ven los demás.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>El nivel del bot que juega, de 1 a 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Mira en vez de jugar.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Guarda ahí cada ronda como repetición.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>La invitación de la sala.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>indica --bot o --watch, no ambos</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>otra instancia de Stackwell lo está usando</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>no se puede crear su carpeta</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>su carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>falló la escritura; puede que el disco esté lleno</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>el nombre del archivo está vacío</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primero a %L1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln posición guardada</numerusform>
            <numerusform>%Ln posiciones guardadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 no es un número válido aquí</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>una entrada se escribe como id=nombre, puntos, líneas, nivel, tiempo, fecha</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 no es una fecha como 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 es para --mode custom, no para %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 no tiene sentido en el modo %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 no tiene sentido con las reglas %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size debe ser un ancho y un alto de %1x%2 a %3x%4, no %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>las reglas %1 solo admiten --size 10x20, no %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>las reglas %1 solo admiten --shapes tetrominoes, no %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro solo reparte --shapes tetrominoes, no %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>la forma %1 mide %2 celdas de largo, demasiado para el ancho de un tablero de --size %3x%4</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed debe ser un número entero de 0 a %1, no %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: no existe la pieza %1; este conjunto tiene %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: no existe la pieza %1, ni la %2 que aparece en ella; este conjunto tiene %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue admite como máximo %1 piezas</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 debe ser un número entero de %2 a %3, o la palabra instant; no %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap necesita un porcentaje para cada pozo, por ejemplo 100,50</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held admite una pieza del conjunto, en una partida con reserva; no %1</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>no contiene ninguna forma; cada una empieza con su nombre entre corchetes, como [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>un conjunto tiene name y version, pero no %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>este conjunto es de una versión más reciente de Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>una forma tiene color y frequency, pero no %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>un color se escribe como #2cc9e8, no %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>al nombre %1 le falta el corchete de cierre</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>un conjunto contiene como máximo %1 formas</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 aparece antes de cualquier nombre de forma entre corchetes, como [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>esta línea no mide lo mismo que la anterior; marca cada celda vacía con un punto</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>una forma tiene un solo pivote, y esta es su segunda O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 no es una celda; dibuja con # para un cuadrado, O para el pivote y un punto para un hueco</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>el nombre de una forma es una sola palabra de hasta %1 letras y dígitos, no %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>hay dos formas llamadas %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>la forma %1 no tiene cuadrados</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>la forma %1 tiene más de %2 cuadrados</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>la forma %1 no cabe en %2 x %2 celdas</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>no existe ese archivo, ni es uno de los conjuntos %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Factor de caída suave</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantánea</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>esa búsqueda necesita demasiada memoria; prueba con menos líneas</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Las piezas, o un patrón como I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Un archivo con el dibujo del tablero, o un fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Ninguna pieza puede superar este número de líneas.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Sin reserva.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Con medias vueltas.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>aquí la pila puede tener como máximo %1 líneas de alto</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>la altura</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Mueve, gira, suelta, reserva y borra tus primeras líneas.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Mover y soltar</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Una línea llena desaparece. Mueve la pieza sobre el hueco y usa la caída rápida. El contorno de color que tiene debajo, su fantasma, muestra dónde caerá.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Esta pieza no encaja así como está. Gírala en sentido horario, muévela sobre el hueco y usa la caída rápida.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Lo que viene</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>En «Siguiente» ves las piezas que vienen. Pon cada una en el hueco donde encaja. La segunda necesita un giro.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>La reserva aparta una pieza y te da la siguiente. Úsala para conseguir la pieza larga y borra cuatro líneas a la vez: un quad.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Girar a ambos lados</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Puedes girar una pieza en sentido horario o antihorario. Cada uno de estos huecos necesita un giro distinto.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J y L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Las piezas llevan el nombre de la letra a la que se parecen. Aquí viene primero la J y luego la L. Una es el reflejo de la otra, y ningún giro las vuelve iguales. Pon cada una en su hueco.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Gira la J en sentido horario y la L en sentido antihorario.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Recupérala</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>La pieza larga, la I, llegó demasiado pronto. Resérvala y coloca la pieza cuadrada, la O. Luego usa otra vez la reserva para recuperar la I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Bajar y meter de lado</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Tras una caída suave, la pieza aún puede moverse. Mantén esa tecla hasta que la L toque fondo, muévela a la izquierda para meterla bajo el saliente y usa la caída rápida. La O completa la línea.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>La L debe tocar el suelo antes de que la metas bajo el saliente.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Vacía el tablero</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Dejar el tablero vacío es un borrado total. Las tres primeras piezas encajan justo en el hueco, pero una llega demasiado pronto. Resérvala hasta que su sitio esté listo.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>La L y la J entran primero, y la O va entre las dos.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Apilado</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Construye una pila plana y sin agujeros, y haz quads.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>No dejes agujeros</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Las piezas que ya cayeron forman tu pila. Un agujero es una celda vacía de la pila con un cuadrado encima, y su línea no se puede borrar hasta que lo destapes. Pon cada pieza donde encaje su parte de abajo: gira la T dos veces.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>La O necesita dos columnas de la misma altura.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Usa los escalones</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Las dos piezas en zigzag siempre dejan un agujero en terreno plano. Necesitan un escalón de un cuadrado de alto. Pueden quedar acostadas contra él o de pie sobre él.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Busca los sitios donde la altura cambia exactamente un cuadrado.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Mantenla plana</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>En una pila plana cabe casi cualquier pieza, pero entre torres y huecos profundos no. Llena primero las zonas bajas.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>En cada una de las tres zonas bajas encaja una de tus piezas.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Anticípate</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Antes de soltar, mira las piezas que vienen, en «Siguiente». La segunda aún no tiene un buen sitio. Usa la primera para crearlo.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Acuesta la primera pieza, para que la pieza en zigzag pueda quedar contra ella.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Deja una columna libre</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Mantén vacía una columna del borde: es la llamada columna libre. Llena las otras nueve hasta cuatro líneas de altura, y la I hará un quad.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Una columna libre basta</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Un segundo hueco profundo necesitaría una segunda I, que puede tardar mucho en llegar. Llena un hueco estrecho mientras tenga solo dos cuadrados de profundidad. Ahí cabe una J o una L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Cuelga la primera pieza en el hueco estrecho y no tapes la columna libre.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Arregla un saliente</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Una pieza mal puesta formó un saliente. No construyas encima. Mete una pieza debajo mientras el lado siga abierto, y luego sigue apilando.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Baja la T con caída suave, con el lado plano hacia abajo, y luego métela bajo el saliente.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Recorta por arriba</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>La pila crece y no hay ninguna I a la vista. Borra las líneas de arriba con otras piezas, sin dejar nada sobre la columna libre. Esto se llama recortar.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Todo lo que pongas en la columna libre debe desaparecer con las líneas borradas.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Una bolsa entera</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Las piezas llegan en bolsas: las siete formas, en orden aleatorio. Aquí la I viene primero. Guárdala en la reserva mientras apilas las otras seis, y luego haz un quad.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Después de la sexta pieza, usa la reserva para recuperar la I.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Apila por tu cuenta</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Ahora las piezas llegan cada vez en un orden distinto. Mantén la pila plana, deja un escalón para las piezas en zigzag y reserva la pieza que no encaje. Si haces un agujero, borra las líneas que tiene encima.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Quads por tu cuenta</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Apila en nueve columnas y deja una columna libre en el borde. Si una I llega pronto, guárdala en la reserva. Si haces un agujero, borra las líneas que tiene encima y sigue.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Coloca cada pieza con el mínimo de pulsaciones.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Desliza hasta la pared</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>La técnica consiste en usar el mínimo de pulsaciones; usar más es un fallo de técnica. Si mantienes una tecla de movimiento, la pieza se desliza hasta la pared. Eso cuenta como una pulsación.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Desliza y retrocede</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Para caer a una columna de la pared, desliza hasta ella y retrocede con un toque. Son dos pulsaciones, mientras que ir toque a toque cuesta tres.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>El giro más corto</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Un giro antihorario hace lo mismo que tres giros horarios. Usa las dos teclas de giro y nunca gires tres veces.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Gira la J en sentido antihorario y la L en sentido horario.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Gira y luego desliza</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Para poner una pieza de pie contra la pared, primero gírala y luego deslízala. Si deslizas primero, el giro puede dejar un hueco de una columna.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Desliza y luego gira</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Para poner una pieza de pie a una columna de la pared, primero deslízala y luego gírala. Gira en sentido horario en la pared izquierda y antihorario en la derecha. No hace falta retroceder.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S y Z de pie, de dos formas</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Los dos giros ponen de pie una S o una Z, pero no en el mismo sitio. El antihorario la deja más a la izquierda, y el horario más a la derecha. Elegir bien ahorra un toque.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: giro antihorario y un toque a la izquierda. Z: giro horario y un toque a la derecha.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>La I de pie</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>La I también queda en columnas distintas según el giro. Desde la pared izquierda, el antihorario la deja en la segunda columna y el horario en la tercera. En la pared derecha es al revés.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Primero desliza cada I hasta la pared más cercana. Luego basta un giro.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Una bolsa sin fallos</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>A cualquier sitio se llega con dos movimientos y dos giros como máximo. Decide las teclas de cada pieza antes de presionar ninguna.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Técnica por tu cuenta</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Ahora elige tú los sitios. Juega despacio y piensa primero en las teclas. La velocidad llega cuando ya no necesitas pensar en ellas.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Mantén un ritmo constante y mira las próximas piezas mientras colocas cada una. Cualquier borrado cuenta, así que mantén la pila baja y sencilla.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Excavación</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Borra la basura y sal de apuros.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>La basura son líneas grises con un hueco en cada una. Llena el hueco y la línea se borra como cualquier otra. Pon esta pieza de pie para llegar a dos líneas a la vez.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Destapa el hueco</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Tus propios cuadrados tapan el hueco de la basura. Borra la línea en la que están y el hueco volverá a quedar abierto.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Completa primero la línea de colores.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>No tapes el siguiente hueco</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Al borrarse una línea de basura, queda una parte de la pieza. Busca primero el hueco de la siguiente línea y procura que esa parte no lo tape.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Pon la T de pie, apuntando al lado contrario del segundo hueco.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Una pieza que no excava</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>La O no cabe en ningún hueco de la basura. Pon las piezas así sobre columnas que no tengan huecos debajo, donde no estorben.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Mira los huecos de todas las líneas antes de colocar la O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Un quad con basura</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Cuando los huecos están alineados, la basura te da una columna libre ya hecha. Guarda la I, borra las líneas que tapan los huecos y luego úsala.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Destapa tu propio agujero</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Un agujero en tu pila es como un hueco en la basura. Borra las líneas que tiene encima y no pongas nada más sobre su columna.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Dos líneas tapan el agujero. Hay que borrar las dos.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Elige el orden</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Cada pieza llega solo a algunos huecos. Usa la reserva para cambiar el orden, de modo que todas las piezas borren una línea.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Piensa cuál de tus dos piezas deja abierto el siguiente hueco.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Sal de las alturas</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Si estás muy arriba, no esperes un quad. Borra todo lo que puedas y mantén bajo el centro, porque ahí aparecen las piezas nuevas.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Borra primero las líneas de colores, sin tapar el hueco de la basura.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Excava por tu cuenta</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Excava toda la basura. Cuenta piezas, no segundos: antes de soltar cada una, mira qué huecos taparía.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Gira las piezas para meterlas donde nunca podrían caer.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>El T-spin doble</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>La T no puede caer en este hueco, pero sí entrar girando. Ponla de pie, bájala con caída suave y gírala bajo el saliente. Eso es un T-spin, y con dos líneas, un T-spin doble.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Baja la T apuntando al lado contrario del saliente, y luego gírala para que apunte hacia abajo.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Añade el saliente</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Un espacio con forma de T se convierte en un hueco de T-spin al cubrir una de sus esquinas de arriba. Coloca la primera pieza de modo que un cuadrado sobresalga sobre ese espacio.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Cubre solo una esquina, o la T no podrá entrar.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Construye el hueco</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Un hueco de T-spin es un espacio de un cuadrado de ancho, con otro de tres encima y un saliente. Completa las dos líneas a su alrededor antes de que llegue la T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Deja vacía la forma de la T y mantén abierta la entrada.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>El T-spin simple</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>Un T-spin que borra una línea es un T-spin simple. Aquí la línea ancha no está completa, pero la estrecha sí. Haz el T-spin ahora y luego completa la otra línea.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spins de S y Z</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Gira la S las dos veces en sentido horario, y la Z las dos veces en sentido antihorario.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spins de J y L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Una L o una J puede entrar en un hueco plano por una abertura de un cuadrado de ancho. Bájala de pie, con el gancho sobre la parte cubierta, y deshaz el giro. El salto la baja y queda acostada.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Gira la L en sentido antihorario, usa la caída suave y gírala en sentido horario. Con la J, haz lo contrario.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>El spin de I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>La I tiene los saltos más largos. Bájala de pie por la abertura del extremo de este túnel y gírala para que quede acostada dentro.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Si la I salta fuera de la abertura, bájala otra vez y gírala en el otro sentido.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>El T-spin triple</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Baja la T con caída suave, con el lado plano hacia abajo, y métela bajo el saliente hasta el tope. Luego gírala: el salto la baja dos líneas, hasta el hueco.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Gira la T para que apunte hacia la muesca de la línea del medio.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Construye el triple</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Un triple necesita un saliente sobre el hueco, con una línea vacía debajo para que entre la T. Completa las tres líneas y luego construye el saliente.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>El saliente debe llegar justo hasta encima de la columna profunda.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Spins por tu cuenta</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Guarda la T en la reserva mientras construyes un hueco. Mantén la pila plana a ambos lados y añade el saliente al final.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Formas conocidas de empezar con un T-spin o un borrado total.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Una apertura es una forma conocida de colocar las primeras bolsas. TKI hace un T-spin doble ya con la primera. Necesita que llegue pronto la I, que va acostada en el centro.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Coloca primero la I. Una pieza en zigzag va acostada encima, y la otra de pie a su lado.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Esta apertura busca vaciar el tablero con diez piezas. Reserva la I y construye con las otras seis dos bloques de cuatro líneas de alto. La segunda bolsa llenará el espacio entre ellos.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Termina con tres</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Aquí la I ya está de pie en el Perfect Clear Opener. Tres piezas llenan el resto. Puede borrarse una línea antes de la última pieza, y eso cambia la forma del espacio.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>La primera pieza puede borrar enseguida la línea de arriba.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Termina con cuatro</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Con la I aún por jugar, hay más formas de terminar. Ves cinco piezas y necesitas cuatro. Elige cuál dejar fuera antes de colocar ninguna.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>La I puede ir acostada y borrar una línea del medio.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: primera bolsa</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon usa dos bolsas para construir un T-spin doble con un triple debajo. La primera bolsa forma la base. Deja vacía la columna junto a la O.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: los spins</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>La segunda bolsa construye los salientes. La primera T baja con un salto, como en un triple; luego cae y gira una vez más para el doble. Ese borrado abre el triple para la siguiente T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Baja cada T de pie junto al saliente de arriba y sigue girándola en el mismo sentido.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: primera bolsa</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, o MS2, se puede construir con cualquier primera bolsa, así o en espejo. Seis piezas forman la base. La séptima espera en la reserva a la segunda bolsa.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Reserva la primera pieza.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: el triple</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>La pieza de la reserva y la segunda bolsa construyen un T-spin triple. Deja sencilla la parte de arriba, porque la tercera bolsa debe llenarla para un borrado total.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: el borrado total</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Tras el triple quedan cinco líneas. Seis piezas de la tercera bolsa las llenan. Planea primero cómo llenar el hueco del fondo y el espacio bajo el saliente.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Abre por tu cuenta</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Envía basura a tu rival y frena la suya.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>El ataque es la basura que envías. Un simple no envía nada; un doble, una línea; un triple, dos, y un quad, cuatro. Un T-spin doble también envía cuatro, con solo dos líneas.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Aquí la I no puede hacer un quad. Resérvala y crea un saliente para la T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>La O no borra nada, así que no la juegues primero.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Borra para ganar tiempo</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>La basura en espera no sube tras una pieza que borra líneas, aunque sea una sola. Haz borrados pequeños hasta que tu gran ataque esté listo.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Cada pieza debe borrar una línea y no dejar nada sobre los huecos de la basura.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Un borrado con quad o T-spin es back-to-back si el borrado anterior también fue uno de ellos. Envía una línea más. Aquí el hueco está sobre la columna libre, así que el T-spin la deja abierta para un quad.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Mantén el back-to-back</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Las piezas que no borran nada no cortan el back-to-back, pero un borrado normal sí. Tras el quad, prepara el hueco. Pon la pieza sobrante donde no borre nada ni bloquee la T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo de dos columnas</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Un combo es una serie de piezas seguidas en la que todas borran una línea. Cuanto más dura, más envía cada borrado. Lo más fácil es hacerlo con dos columnas libres juntas.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Fíjate en lo que deja cada pieza en las columnas libres, y en si la siguiente aún puede borrar una línea.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo de cuatro columnas</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>Con cuatro columnas libres juntas, cada pieza borra una sola línea, así que el combo dura más. En ellas siempre quedan tres cuadrados. Déjalos con una forma que le sirva a la siguiente pieza.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Usa la reserva cuando una pieza vaya a dejar una forma en la que no encaje nada.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Una ráfaga</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Una ráfaga es un gran ataque en poco tiempo, demasiado rápido para anularlo o excavarlo. Encadena tus borrados: un combo, un T-spin y un quad back-to-back se suman.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Empieza por los borrados pequeños, para que los grandes lleguen al final del combo.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Ataca por tu cuenta</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Usa quads y T-spins, y mantén el back-to-back. Los borrados pequeños gastan tu pila y envían poco.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Excava y responde</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>La basura de tu rival puede convertirse en tu ataque. Donde los huecos estén en una misma columna, guarda una I para un quad y no tapes la siguiente columna de huecos.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Donaciones, cadenas de T-spins y apilado 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Apilado 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>En el apilado 6-3, la columna libre tiene seis columnas a un lado y tres al otro. Así hay sitio para T-spins a ambos lados. En el lado estrecho encajan pocas piezas, así que planéalo primero.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Decide qué piezas llenan las tres columnas. Las demás van en el lado ancho.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Anticipa el hueco</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Un hueco de T-spin puede estar oculto bajo una línea casi llena. Imagina la pila sin esa línea. Luego bórrala con una pieza que deje abierta la entrada.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Lo que quede de la primera pieza no debe tapar el hueco.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Donación</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Una donación tapa la columna libre a propósito para hacer un T-spin. Los cuadrados que la tapan están en las dos líneas que borra el spin, así que vuelve a abrirse.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>La O sobresale sobre la columna libre y forma el lado del hueco.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Una donación de pie</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Una pieza en zigzag de pie puede colgar dentro de la columna libre y formar el lado de un hueco. Tras el spin solo queda su cuadrado de arriba, junto a la columna libre. Otra pieza añade el saliente.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>En el Super T-spin Double, o STSD, se entra como en un triple, pero su muesca mide dos líneas de alto. La primera T borra dos líneas y deja un hueco para la segunda.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Baja la primera T de pie. Un giro la mete bajo el saliente, y el siguiente la lleva abajo.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Construye un STSD</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>La línea por la que entra la T necesita exactamente tres celdas vacías.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Un fractal es un hueco de T-spin doble justo encima de otro. El de abajo está tapado, pero el primer spin lo destapa. Luego, el mismo saliente sirve otra vez.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Tapa a propósito la esquina del hueco de abajo para completar el de arriba.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Entra en este espacio con forma de cruz como en un triple, y luego gira dos veces más para que la T apunte al otro lado. Borra las líneas de arriba y de abajo de la cruz, y deja un segundo hueco.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Si la primera T apunta hacia arriba o hacia abajo, se pierde el segundo hueco.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Triple y luego doble</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Si la línea que hay bajo un hueco de triple tiene su espacio vacío debajo de la muesca, el saliente sirve dos veces. Tras el triple, cubre un T-spin doble. Esto se llama ataque TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Construye la entrada de modo que también sea la línea ancha de un doble.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Una cadena larga</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Borra líneas solo con quads y T-spins. Mantén la columna libre cerca del centro y usa una donación cuando no aparezca ningún hueco de T-spin.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Que cada pieza cuente</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Envía una línea por cada dos piezas. Solo con quads será difícil, así que planea un T-spin para cada T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Un T-spin doble ya con la primera bolsa, sobre una pila plana que permite seguir de muchas formas. Necesita que la I llegue pronto.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Dos bolsas construyen un T-spin doble con un triple justo debajo: un comienzo lento y luego un golpe fuerte.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Una caja que la segunda bolsa llena, la mayoría de las veces, para vaciar el tablero con diez piezas.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Una primera bolsa que deja abiertos dos planes: un borrado total si la segunda bolsa lo permite y, si no, un T-spin doble.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Un T-spin doble en la primera bolsa, sobre un hueco que la segunda convierte en otro spin. Va bien si la O llega pronto.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>Un T-spin en la primera bolsa inicia el back-to-back, para que el triple de la segunda pegue más fuerte.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Un T-spin triple en la segunda bolsa y un borrado total en la tercera. Se puede construir con cualquier primera bolsa.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>La forma antigua de Mountainous Stacking, con la I acostada en el suelo: un triple y luego un borrado total.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Un T-spin triple y luego un borrado total, con cualquier primera bolsa. La I va de pie junto a la O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Un T-spin triple y luego un borrado total muy probable. Necesita que la I llegue pronto.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Un T-spin simple, uno doble y luego un borrado total: un ataque con cada una de las tres primeras bolsas.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Un T-spin simple y luego uno doble que dejan una columna libre para más back-to-backs. Empieza como Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Un T-spin triple y luego un borrado total, con la T de la primera bolsa integrada en la pared.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Un T-spin doble en la primera bolsa y otro en la segunda, para bolsas que no sirven para TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Seis piezas forman un bloque, y las cuatro siguientes van en las cuatro columnas de al lado para un borrado total.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Un T-spin necesita que estén llenas tres de las cuatro esquinas que rodean el centro de la T. Si no lo están las dos junto a su punta, es solo un mini.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Cuando algo bloquea un giro, la pieza intenta desplazarse un poco para hacerse sitio. Eso es un salto. Baja cada pieza hasta su hueco y gírala dos veces en el mismo sentido: el salto la mete bajo el saliente.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Una pieza en zigzag cubre la muesca del hueco, y una J o una L forma el saliente.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Ahora la bolsa es distinta cada vez. Mira las próximas piezas antes de colocar nada. Si la I llega pronto, prueba TKI; si no, prueba MS2 o crea tu propio hueco de T-spin.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>La barra roja muestra la basura en espera. Esa basura sube cuando colocas una pieza sin borrar ninguna línea. Ataca antes y tu ataque la anulará.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Un espacio de tres columnas de ancho puede convertirse en un STSD. La J o la L llena un lado y cubre la columna del medio. La otra forma el saliente, como en un triple.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>una ronda debe tener de 1 a %L1 jugadores</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>sus jugadores tienen tableros de distinto tamaño, algo que Stackwell no puede mostrar</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>no contiene ninguna partida de TETR.IO ni de Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>tiene más de %L1 rondas</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>su opción %1 debe ser un número de %L2 a %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>se jugó con la opción %1 de TETR.IO en %2, algo que Stackwell no puede reproducir</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>no indica con qué opciones y semilla se jugó</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>es una partida de Quick Play (zenith), que Stackwell no puede reproducir</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>uno de sus eventos no tiene marca de tiempo</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>una de sus partidas no tiene final, así que el archivo está incompleto</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>el archivo ocupa más de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>aquí %1 solo puede ser %2, no %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 debe ser un número entero de %2 a %3, no %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 debe ser uno de estos valores: %2; no %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>el nombre del archivo está vacío</translation>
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
        <translation>%1 girada a la derecha, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 al revés, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 girada a la izquierda, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>%L1 de ancho y %L2 de alto.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>En su base, %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Encima, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>En el contorno.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Borra %Ln línea.</numerusform>
            <numerusform>Borra %Ln líneas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Deja %Ln agujero.</numerusform>
            <numerusform>Deja %Ln agujeros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Encaja.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Caería aquí:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>El contorno está aquí:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>El pozo está vacío.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Altura %L1, %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Celdas vacías:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>En reserva: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Reserva vacía.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Siguiente: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln línea borrada.</numerusform>
            <numerusform>%Ln líneas borradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Borrado total.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 a %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>columnas %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Fila %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Usa primero la reserva</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Salir sin guardar</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Borrado total</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>no existe la carpeta %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>no existe un programa %1 que se pueda ejecutar</translation>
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
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Anuladas: %L1</translation>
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
        <translation>Ataque %L1</translation>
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
        <translation>Escribe algo</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Para zurdos</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Con una mano</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Preajuste:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Zona muerta de la palanca:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, botón %2 del mando</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, tecla %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Presiona el botón del mando para «%1».</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Presiona la tecla para «%1».</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Quitar tecla</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Reasignar tecla</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Sin tecla: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>El preajuste ha sustituido tus teclas.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Solo en Práctica. Pueden compartir tecla con Reiniciar, Pantalla completa o Cómo jugar.</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 pertenece a los menús. Presiona una sola tecla.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 ya es la tecla de «%2». ¿Reasignarla a «%3»?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Haz clic en una casilla y presiona la tecla. Las teclas van por su posición, así que no se mueven si cambias la distribución del teclado.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>&amp;Permitir reserva</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partida a medida</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms por línea</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Aumenta con el nivel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Una nueva en cada partida</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Ponle nombre para tenerla en Inicio</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Formas:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;Ancho del tablero:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>A&amp;lto del tablero:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Nivel &amp;inicial:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>&amp;Velocidad de caída:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Meta en líneas:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>&amp;Orden de las piezas:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>¿Eliminar la partida a medida «%1»? Sus récords se conservan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Una partida con semilla elegida no entra en ninguna tabla de récords.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ La semilla debe ser un número entero de 19 dígitos como máximo.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ El tablero es demasiado estrecho para estas formas.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Este orden de las piezas es solo para los tetrominós.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>Abrir repetición</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Repeticiones de Stackwell, TETR.IO y Jstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importar una carpeta de repeticiones</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Añadir forma</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>Co&amp;piar forma</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Quitar forma</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Nombre del con&amp;junto:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>Co&amp;lor:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>&amp;Frecuencia:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Aún no se puede jugar con este conjunto: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Haz clic o arrastra para dibujar, o usa las flechas y Espacio. El clic derecho o Enter coloca el pivote: el punto sobre el que gira la forma con las reglas clásicas.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Las mismas &amp;piezas cada vez</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>&amp;Deshacer la pieza si lleva demasiadas pulsaciones</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Mi rutina</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Rutina</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Como está ahora</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Cuatro columnas, para combos</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Tablero:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Bajo tu pila se mantiene este número de líneas de basura, cada una con el hueco en un sitio distinto.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Esta parte de tu propio ataque vuelve a ti.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Basura &amp;fija, en líneas:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>&amp;Basura periódica, líneas por minuto:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Rebote, en porcentaje:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Meta:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>C&amp;antidad:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Límite de piezas:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Guardar en Lecciones</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Copiar como te&amp;xto</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Copiado. Quien pegue el texto en Stackwell podrá jugarlo.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>El tablero se reinicia tras cada intento y se cuentan tus aciertos.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Sin meta, es el modo Práctica: puedes deshacer y pedir pistas.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Guardado. Está en Aprender, Lecciones.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ No se puede guardar: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Solo se pueden guardar rutinas en el tablero estándar.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>No se encontró cómo llegar a la meta desde aquí. Lo mejor es empezar de nuevo.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Una pieza no cayó en su contorno.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Más lecciones</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nueva bolsa</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Presiona %1 para cambiar esta pieza por la de la reserva.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 hasta el tope</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Observa y presiona cualquier tecla para probarlo tú.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>El ejercicio empieza de nuevo.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>no respondió a tiempo</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>se cerró de forma inesperada</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>terminó con el código de salida %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>no se puede iniciar: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>envió mucho más de lo que se le pidió</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>envió una línea que no es un objeto JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>se niega a jugar: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>solo propuso jugadas ilegales</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Añadir una apertura</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Mi apertura</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Pega un fumen o su enlace. Cada página es una forma de construirla, y una página cuyas celdas grises son lo que deja una página anterior es una continuación.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ No se puede añadir la apertura: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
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
        <translation>ese conjunto de formas ya no existe</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>En su lugar se usa el valor habitual.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>un ajuste aquí</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>No se puede jugar a «%1» hasta que la edites.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Gráfico de la partida</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altura de la pila</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Borrados</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Piezas/s, hasta %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nombre del jugador:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Mostrar:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;Fantasma, donde caerá la pieza</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>C&amp;uadrícula</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Teclas junto al pozo</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>Piezas &amp;siguientes:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>Cuenta &amp;regresiva:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>En ninguna partida</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>En partidas contrarreloj</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>En todas las partidas</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Tras una &amp;pausa</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>Saltos al &amp;girar:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Cómo esquiva los obstáculos una pieza al girar. SRS+ trata la pieza larga igual por ambos lados. El cambio se aplica a partir de la próxima partida.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>Todas las &amp;estadísticas al jugar</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Fa&amp;llos de técnica:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>En Sprint y Práctica</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Esta partida no se puede guardar. Si sales ahora, perderás lo jugado desde la última vez que se guardó.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Preajuste:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Retardo de repetición (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Cuánto tiempo mantienes izquierda o derecha antes de que la pieza empiece a deslizarse.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Intervalo de repetición (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Lo que dura cada paso de ese deslizamiento. Con 0 va directo a la pared.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Caída suave:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Cuántas veces más rápido de lo normal baja la pieza.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Pausa al &amp;deslizar (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>&amp;Seguro de caída:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>La caída rápida se ignora durante este tiempo después de que una pieza se fije sola.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Relajado</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Competitivo</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Cuánto espera el deslizamiento cuando aparece una pieza nueva.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>&amp;Girar si la tecla está presionada al acabar la cuenta regresiva (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>R&amp;eservar si la tecla está presionada al acabar la cuenta regresiva (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Estos ajustes no se aplican a Retro ni a Arcade.</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Para jugar sin ver, pulsa %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>sin tecla</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>El contorno muestra dónde caerá la pieza. La caída rápida la deja ahí al instante; la caída suave solo la acelera.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>La reserva aparta una pieza para más tarde, una vez por pieza.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Una pieza que ya tocó fondo aún puede deslizarse y girar durante medio segundo, incluso para entrar en huecos.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Tu partida se guarda todo el tiempo: sal cuando quieras y continúa desde Inicio.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Cuatro líneas a la vez valen el doble que cuatro líneas sueltas, así que deja una columna libre para la pieza larga.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Todas las partidas se graban. En la repetición puedes tomar el control en cualquier momento y volver a intentarlo en Práctica, donde se puede deshacer.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>La técnica consiste en colocar cada pieza con el mínimo de pulsaciones. Un fallo no cuesta puntos, solo tiempo; el Tutor de técnica muestra las mejores teclas.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Llena las líneas</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Mueve y gira las piezas que caen para que llenen líneas enteras. Una línea llena desaparece y da puntos.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Mantén la pila baja</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Pierdes cuando la pila llega arriba. Intenta no tapar celdas vacías: sus líneas no se pueden llenar hasta que las destapes.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Suelta la pieza</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Puedes cambiar las teclas en Preferencias, Controles.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Gira la T para meterla en un hueco en el que no podría haber caído. Si borra dos líneas, da más puntos que un quad.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: un quad o T-spin que sigue a otro, sin un borrado más fácil en medio, vale un 50 % más.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo: si varias piezas seguidas borran líneas, cada una da puntos extra a partir de la segunda.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Borrado total: deja el pozo vacío para ganar muchos puntos extra.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Borrar líneas envía basura: líneas grises que empujan la pila de tu rival desde abajo. Quien llegue arriba primero pierde la ronda.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>La basura espera primero en la barra roja junto a tu pozo. Ataca mientras espera y se anulará línea por línea. El resto sube cuando colocas una pieza que no borra nada.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Borrar más líneas a la vez envía más, y los back-to-backs, combos y borrados totales suman todavía más:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Borra 150 líneas. Cada diez líneas las piezas caen más rápido y subes un poco más para salir del pozo.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Como Maratón, pero sigue hasta que la pila llega arriba.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>La velocidad nunca cambia, y si el pozo se llena, simplemente se vacía. Termina la partida cuando quieras.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Borra 20, 40 o 100 líneas. Solo cuenta tu tiempo.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Haz todos los puntos que puedas en dos minutos. Los quads y los T-spins son los que más dan.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>El pozo empieza con líneas de escombros, cada una con un hueco. Bórralas todas lo más rápido que puedas.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Reglas sencillas: no puedes reservar una pieza ni deslizarla después de que toque fondo.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Las reglas de la consola de 8 bits: las piezas salen al azar y no hay reserva ni caída rápida.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Las reglas de la máquina arcade. Cada pieza y cada línea suman un nivel, hasta 999, y solo pasas cada centena al borrar una línea. Tus puntos te dan un grado.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Elige las reglas, el tamaño del pozo y las formas, y guarda el juego con un nombre.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Nada cae hasta que tú quieras. Deshaz jugadas, pinta el tablero y pide pistas.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Dos pozos, uno junto al otro. Las líneas que borras envían basura a tu rival.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Al preparar un duelo, también puedes elegir otras reglas de ataque:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Los hábitos que más te perjudican, con ejemplos</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Piezas/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 veces por cada 100 piezas</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pieza %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Leyendo las repeticiones…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Termina una partida de al menos 20 piezas, o importa una, y se analizará aquí.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Analizando tus partidas: %L1 de %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Basado en %Ln partida.</numerusform>
            <numerusform>Basado en %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Para incluir tus duelos importados, abre uno y presiona «Soy yo» en tu lado.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Copiar invitación</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Mostrar en la red local</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Abrir a Internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Envía la invitación a tus amigos. Si alguno está en otra casa, elige antes «Abrir a Internet», que pide a tu router que lo deje pasar.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Admitir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 quiere entrar. ¿Aparece %2 en su pantalla?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Unirse a una sala</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Pega una invitación o escribe una dirección</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Salas en tu red</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Buscando… Un amigo de tu red puede abrir una en Versus, Crear sala.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Aquí no hace falta invitación: el anfitrión te deja entrar.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Columna %L1, fila %L2: vacía</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Columna %L1, fila %L2: llena</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Presiona…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Presiona una tecla…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Des/rehacer</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Pista, solución</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Pintar, borrar</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Trazar línea</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Nueva bolsa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Estilo de las celdas:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>C&amp;olores de las piezas:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Para protanopía (rojo)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Para deuteranopía (verde)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Para tritanopía (azul)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Un &amp;patrón para cada pieza</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reducir el &amp;movimiento</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Azulejo</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>E&amp;scenas detrás del pozo</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;Unir los cuadrados de una pieza</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>E&amp;fectos:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Desactiva todos los efectos que se mueven o parpadean.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Mando: A elige, B vuelve, LB y RB cambian de elemento</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>No se puede abrir el texto: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Eso es un enlace a una repetición, y Stackwell no descarga nada. Guarda la repetición desde su sitio web y abre el archivo aquí.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Juego de oído desactivado.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Juego de oído activado. Empieza por la primera lección, Zen o Práctica.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Total de estas rondas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Computadora</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Piezas/s</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Elegir un bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Cualquier programa que use el protocolo de bots TBP. Se ejecuta con tus permisos, así que elige solo uno de confianza.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Carpeta de trabajo</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Donde se ejecuta Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Milisegundos por pieza</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Las teclas y el manejo de cada jugador se pueden cambiar en Preferencias.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Programa de bot</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Se hace más fuerte cuando ganas una ronda y más débil cuando pierdes. Afloja mientras estás en apuros.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Según su nivel</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 piezas/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Ataque/min</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, ahora en %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Elegir un rival</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>A medida</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Con amigos, en casa o por Internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Crear sala</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Solo cuentan los duelos contra un único bot a su propia velocidad.</translation>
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
        <translation>Objetivo: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>En la sala</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Añadir bot</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Envía</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Un hándicap: qué parte del ataque del jugador elegido llega.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Envía %L1 %</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Próximo duelo</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Listo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No está listo</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>¿Expulsar a %1 de la sala?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Mejor momento: %1, con un ataque de %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Mejor momento: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Qué variante muestra el pozo (Espacio)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Retroceder en la variante (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Avanzar en la variante (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← es un toque, ⇤ un deslizamiento hasta la pared y ↻ un giro.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>No se colocó ninguna pieza, así que no hay nada que analizar.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Coloca una pieza con tus teclas de siempre y el motor la evaluará.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Tu intento: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pieza %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Pieza %L1: la variante del motor</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Jugada hecha: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Ocasión perdida</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Pieza %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Usadas: %1     Necesarias: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Error %L1 de %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Encontraste %L1 de %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Esa es la mejor jugada.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Esa es una buena jugada.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>El contorno muestra la jugada del motor.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Hay una jugada mejor. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>El contorno muestra la jugada que hiciste. Encuentra una mejor y juégala.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>En otro sitio habrías aguantado más</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Una jugada sólida, aunque el motor prefiere otra</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Tan buena como la jugada del motor</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Usa primero la reserva</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>La pila llegó arriba y el pozo se vació.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Tocó fondo.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>No se pueden guardar tus últimos resultados. Si sales ahora, podrían perderse.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Abriendo la repetición…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell no puede guardar. Puedes seguir jugando, pero lo nuevo se perderá al salir.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(y %n problema más)</numerusform>
            <numerusform>(y %n problemas más)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Se conserva todo lo que se pudo leer. El archivo original está ahora a su lado, como %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>¿Cuáles sirven? Escribe la bolsa: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Primera bolsa, también en espejo</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Continuaciones</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Crea tu propia apertura a partir de un fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>¿Cuál de tus aperturas sirve para esta bolsa?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Bolsas</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Hecha</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Con reserva, se puede construir con el %L1 % de las primeras bolsas.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Ninguna sirve para esta bolsa</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>¿Quitar «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Con esta bolsa</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Cola y reserva</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>La pieza en juego va primero. Después de la última, el orden vuelve a ser aleatorio.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Las piezas de esta partida son: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>Co&amp;la:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Reserva:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln pieza</numerusform>
            <numerusform>%Ln piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Posiciones de práctica</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Descartar…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>La más reciente va primero. Cada posición sigue aquí hasta que la descartes.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>No hay posiciones anteriores. Aquí estará cada una que dejes en Práctica.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>¿Descartar esta posición?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>este fumen no tiene páginas</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Arrastra sobre el pozo para pintar o borrar. Haz clic aquí para pasar al siguiente color.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Cola…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Gravedad: sí</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Gravedad: no</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Pág. %L1 de %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Abre un tablero desde el portapapeles. Debe ser un fumen, el código con el que los jugadores comparten tableros.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Rutina…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Usa primero la reserva</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Un borrado total en %Ln pieza. Presiona de nuevo para cada paso.</numerusform>
            <numerusform>Un borrado total en %Ln piezas. Presiona de nuevo para cada paso.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>No se encontró ningún borrado total en seis líneas</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Esto requiere reglas modernas, tetrominós y el tablero habitual</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Demasiadas pulsaciones (fallos: %L1). Prueba: %2</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Manejo</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>¿Restablecer todo en la página «%1»?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Resultados a lo largo del tiempo</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Récord hasta la fecha</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Calidad de la pila</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, ganada</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, perdida</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>El lado que quieres ver, analizar o jugar (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Ronda anterior y siguiente (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Soy yo</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Soy yo</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Los duelos importados se abrirán en el lado de este jugador.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Cuadra con los totales del archivo</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Sin verificar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Espectador</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Leyendo las repeticiones…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Aún no hay repeticiones. Aquí aparecerá cada partida que termines.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Aquí se conservan tus últimas %L1 partidas, las que están en una tabla de récords y las que tienen estrella.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Quitar estrella</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Poner estrella</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Exportar repetición</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>¿Eliminar esta repetición de «%1»? Si es un récord, seguirá en su tabla.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importar carpeta…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Locales</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importadas</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Abre, arrastra o pega repeticiones de TETR.IO y Jstris para estudiarlas. Se quedan aquí hasta que las elimines.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>¿Eliminar «%1» de tus importaciones? El archivo original se conserva.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Pieza anterior (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Pieza siguiente (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Velocidad (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Los borrados se marcan sobre la barra, y los fallos de técnica, debajo.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Seguir desde esta posición en Práctica (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausa (Espacio)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Reproducir (Espacio)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Pieza %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Sin verificar</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>¡Tiempo!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Puesto %L1. Tu récord: %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ ¡Nuevo récord personal! Antes: %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>No entra en los %L1 mejores. Tu récord: %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>La Práctica no entra en los récords.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>No se colocó ninguna pieza, así que esta partida no cuenta.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Solo una partida completada entra en los récords.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Una partida con semilla, cola o tablero elegidos no entra en ninguna tabla de récords.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Tu primer resultado. ¿Puedes superarlo?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Una partida con otras reglas de ataque no entra en ninguna tabla de récords.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Precisión %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Técnica %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analizando… %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Todas las jugadas</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Jugadas clave</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Ver menos</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Ver todas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Seguir desde esta posición en Práctica</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Probar jugada</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Hacer una jugada aquí para que se evalúe (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Repasar errores</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Encontrar una jugada mejor para cada error (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Encontraste %L1 de %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Para mejorar: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Sin errores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln ocasión perdida</numerusform>
            <numerusform>%Ln ocasiones perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Si sales, la sala se cierra para todos.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Si sales de la sala, quedas fuera del duelo.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>¿Salir de la sala?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>No se puede abrir la sala: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Salir de la sala</translation>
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
        <translation>Menú</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 quiere entrar. Puedes responder en la sala.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Volver a la ronda</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Sala y chat</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Abandonar la ronda</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>La ronda continúa</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>En una sala no se puede pausar la partida.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡%1 gana!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Duelo interrumpido</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Ganaste la ronda</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>La ronda no cuenta</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>La ronda acaba en empate</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Las partidas se desincronizaron: las mismas teclas dieron pozos distintos en dos computadoras.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Una ronda dura como máximo una hora.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Nadie pierde, y las repeticiones se conservan.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Esperando a: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Un duelo necesita al menos dos jugadores.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Listo</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Jugar el próximo duelo</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Envía %L1&#xa0;%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Si el anfitrión se fue, nadie ha perdido. Si falló tu conexión, los demás siguieron sin ti. Las repeticiones se conservan.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>El anfitrión cambió las reglas. Puedes verlas en la sala.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Ver los pozos</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>La sala tiene una nueva invitación. La anterior ya no sirve.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Invitación copiada. Pégala en un chat.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Esperando a que el anfitrión te deje entrar. Dile este código, que también aparece en su pantalla.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primero a %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Participar</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Ir al duelo</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Listo</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Se cortó la conexión. Reconectando…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Hay un duelo en curso.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>No quedan lugares. Podrás mirar hasta que se libere uno.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Un duelo necesita al menos dos jugadores.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>El duelo empieza cuando todos estén listos.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Siguiente duelo: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Las reglas cambiaron: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Jugadores y chat</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Solo el anfitrión puede cambiar las reglas.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Este duelo empezó sin ti. Puedes verlo y jugar en el siguiente.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progreso en</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Quitar todos…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>En todos los modos:  partidas %1  ·  líneas %2  ·  piezas %3  ·  tiempo %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>La repetición de esta partida ya no existe.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>¿Quitar el resultado %1 de %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>¿Quitar todos los resultados de «%1»?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Quitar todos</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Exportar récords</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Aún no hay récords de este juego.
Termínalo una vez o elige otro arriba.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Aún no hay récords.
Termina una partida y tendrás el primero.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jugando con un mando</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Cuadrícula de dibujo</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Editor de formas</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>Pro&amp;bar</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Conjunto de formas</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Mis formas</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Este conjunto tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>¿Eliminar el conjunto «%1»? Las partidas guardadas y los récords que lo usan se conservan.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Importar formas</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Conjuntos de formas (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Exportar formas</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probar</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Reproducir música durante la partida</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Silenciar todo</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Volumen de los &amp;efectos:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Volumen de la &amp;música:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Jugar de &amp;oído</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Un lector de pantalla dice cada jugada, los sonidos vienen de la columna de la pieza y en Zen las piezas te esperan.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrella</numerusform>
            <numerusform>%Ln estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Tutor de técnica</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Un toque</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Aciertos: %L1 de %L2  ·  Seguidos: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Llena el contorno</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Perfecto</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Fuera del contorno</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Pulsaciones: %L1, necesarias: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Inténtalo de nuevo, así:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Usa el mínimo de pulsaciones. Mantener una tecla hasta que la pieza llegue a la pared cuenta como una.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Mantén hasta llegar a la pared</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Mantén hasta que toque fondo</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Cada punto es una partida. La línea y la cifra son el promedio de las últimas %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Partida de prueba</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Haz clic aquí para probar</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Los cuatro giros</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Retardo de repetición (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervalo de repetición (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Factor de caída suave</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Esto solo se aplica cuando dos personas juegan Versus. Supr quita una tecla.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 ya es la tecla de «%2». ¿Reasignarla a «%3»?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Reasignar tecla</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Desorden</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Con qué frecuencia se mueve el agujero de una línea de un ataque a la siguiente.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Cada %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Las piezas caen cada vez más rápido, para que toda ronda llegue a su fin.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Izquierda envía</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Qué parte del ataque del pozo izquierdo llega. Contra un bot, ese es el tuyo.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Derecha envía</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Lo mismo para el pozo derecho. Bájalo para debilitar a tu rival.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡%1 gana!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primero a %L1</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 abandona</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Tu último duelo está guardado. Puedes continuarlo desde Inicio.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>La ronda acaba en empate</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>El bot no puede jugar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Ganaste la ronda</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Perdiste la ronda</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>El bot queda fuera porque %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Revisa su comando en Versus, Programa de bot.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Presiona Enter para omitir el resto</translation>
    </message>
</context>
</TS>
