<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Acerca do Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Um jogo de blocos em queda.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Software livre sob a licença MIT. As traduções foram feitas por um modelo de IA.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Isto é uma repetição, não um jogo que se possa continuar.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>o ficheiro está incompleto</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>o ficheiro está danificado ou foi alterado</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 não é uma casa; usa . ou _ para uma vazia, e uma letra ou # para uma preenchida</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>esta linha tem %n casa, mas o tabuleiro tem %1 de largura</numerusform>
            <numerusform>esta linha tem %n casas, mas o tabuleiro tem %1 de largura</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>demasiadas linhas: neste tabuleiro cabem %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>isto não é um objeto JSON com 1 MiB no máximo</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>não é possível escrever na saída padrão</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>O programa do outro bot, com os seus argumentos.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Quantos jogos fazer.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>A semente do primeiro jogo; cada jogo posterior usa a seguinte.</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>A pasta em que o outro bot é executado.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Quanto tempo pensa o outro bot, se não for o mesmo que o integrado.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>o outro bot não consegue jogar: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>jogo %1: o outro bot perde por desistência: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>o tabuleiro tem de ter 40 linhas de 10 casas</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>não existe a peça %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>essa jogada não é possível aqui</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>uma camada não tem a definição %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>este estilo é para uma versão mais recente do Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>as secções de um estilo são as suas camadas, de [1] a [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>O modo: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>As formas: %1, ou um ficheiro.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>O tabuleiro visível, de 4x8 a 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>O nível inicial: 1 a 20; Retro 0 a 19; Arcada 0 a 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Fixa a ordem das peças.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Linhas para Sprint e Personalizado; linhas de lixo para Escavação.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Personalizado: as regras: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Personalizado: o sorteio das peças: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Personalizado: jogar sem reserva.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Personalizado: um tempo fixo por cada linha de queda.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Os ressaltos nas regras do tipo Moderno: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>As primeiras peças, como TIO ou I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Um ficheiro com o desenho do tabuleiro inicial.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>As regras de ataque: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Duelo: com que frequência o buraco muda de sítio num ataque, de 0 a 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Duelo: as peças caem mais depressa sempre que passa este tempo.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Duelo: quanto do ataque de cada lado chega ao destino, como 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Treino: a peça que começa na reserva.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Treino: o lixo em espera no início.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Treino: mantém esta quantidade de lixo debaixo da pilha.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Treino: o lixo que chega por minuto.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Treino: quanto do teu ataque volta para ti.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>O atraso até a esquerda e a direita se repetirem.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>O tempo entre repetições; 0 vai direto à parede.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Quanto tempo a repetição espera a cada nova peça.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>A queda suave como múltiplo da gravidade, ou instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Experimenta --help.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recomeçar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Terminar jogo</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>&amp;Criar uma sala</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>Entrar n&amp;uma sala…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Início</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Recor&amp;des</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>R&amp;epetições</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>E&amp;volução</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Abrir repetição…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>I&amp;mportar pasta…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Copiar posição como fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Copiar &amp;jogadas como fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Copiar tabuleiro como i&amp;magem</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>C&amp;olar fumen, repetição ou convite</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Página &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Página &amp;seguinte</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>&amp;Posições anteriores…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;Gravidade</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>&amp;Fila e reserva…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>Pintar com o &amp;teclado</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>Esvaziar ta&amp;buleiro</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>D&amp;ica</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>Procurar &amp;limpeza total</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>&amp;Novo saco</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>Séri&amp;e…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Desfa&amp;zer falhas de destreza</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Ecrã inteiro</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Mostrar &amp;teclas</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Mostrar todas &amp;as estatísticas</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Editor de formas…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Acerca do Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca do &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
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
        <translation>&amp;Definições</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Mover para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover para a direita</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Queda suave</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Queda direta</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rodar para a direita</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Rodar para a esquerda</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Meia-volta</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reservar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Mudar de alvo</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Ecrã inteiro</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Procurar limpeza total</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Novo saco, ou exercício seguinte</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Jogar de &amp;ouvido</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Dizer a peça</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Dizer onde pousa</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Dizer as alturas</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Dizer os espaços</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Dizer fila e reserva</translation>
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
        <translation>é necessário --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>este comando recebe um argumento. Experimenta --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Quanto tempo um bot pensa em cada peça.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Também grava o jogo como repetição.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: aviso: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>O que premir, como &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>a entrada tem mais de 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Escreve as páginas de um fumen ou de uma ligação em JSON; com -, lê-o da entrada padrão.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Lê esse JSON da entrada padrão e escreve o fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>indica decode e um texto, ou encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Escreve JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Escreve CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>indica --json ou --csv, não ambos</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Ainda não há recordes.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Joga algumas teclas e escreve o estado do jogo em JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Verifica uma repetição e escreve o estado final em JSON.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Lê uma repetição do TETR.IO ou do Jstris e escreve os totais de cada poço em JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Converte um fumen em JSON, ou o inverso.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Escreve as tabelas de recordes.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Conta as maneiras de colocar uma fila.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Procura limpezas totais.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Põe o bot a jogar e escreve o estado do jogo em JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Escreve em JSON a análise que o motor faz de uma repetição.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Escreve os exercícios das lições, com as soluções, em JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Cria puzzles e escreve-os, com as soluções, em JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Escreve as aberturas e as suas taxas de construção em JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>É um bot que fala o protocolo de bots na entrada e na saída padrão.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Põe o bot a jogar contra outro que fale esse protocolo.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Cria uma sala para jogar em rede e escreve o convite em JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Põe o bot a jogar uma partida numa sala, ou assiste a uma, e escreve o resultado em JSON.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>O motor do Stackwell sem janela. Cada comando tem o seu --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>indica um comando: %1. Experimenta --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>comando desconhecido %1; usa um de %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 entrou.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 foi retirado da sala.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 perdeu a ligação.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>A ligação de %1 foi terminada: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 saiu.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>O anfitrião fechou a sala.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>A sala está cheia.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>O anfitrião retirou-te da sala.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>O anfitrião não te deixou entrar.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>A tua ligação foi terminada: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>O anfitrião tem uma versão mais recente do Stackwell. Atualiza a tua para jogarem juntos.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>O anfitrião tem uma versão mais antiga do Stackwell e tem de a atualizar para jogar contigo.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Perdeu-se a ligação ao anfitrião.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Esta sala não está na lista, por isso só se entra com o convite. Pede-o ao anfitrião.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Este convite já não é válido. Pede um novo ao anfitrião.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Não há nenhuma sala aberta em %1. Pergunta ao anfitrião se a sala continua aberta e pede-lhe o convite mais recente.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Não foi encontrado nenhum computador chamado %1. Verifica o nome e a tua ligação.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>O anfitrião não responde em %1, um endereço que só funciona dentro da rede dele. Se estás nessa rede, a firewall do anfitrião tem de permitir o Stackwell. Se estás noutro sítio, pede-lhe que escolha «Abrir à Internet» e te envie o novo convite.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>O anfitrião não responde em %1. Verifica a tua ligação. Se estiver a funcionar, o router ou a firewall do anfitrião está a bloquear a porta TCP %2: ele pode escolher «Abrir à Internet» ou reencaminhar essa porta. Também podes tentar criar tu a sala.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Reencaminha a porta TCP %1 no router, ou deixa um amigo criar a sala.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>A pedir ao router…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>O router deixa passar os convidados. Envia-lhes este novo convite.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Esta cópia do Stackwell foi compilada sem UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Nenhum router respondeu. O UPnP pode estar desligado.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>O router recusou.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>O teu operador partilha um endereço entre muitos clientes, por isso os convidados não chegam ao teu router. Deixa um amigo criar a sala, ou usa uma VPN ou um servidor.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>uma mensagem era demasiado grande</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>uma mensagem não fazia sentido</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>foram enviadas demasiadas mensagens</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>o relógio do jogo andou demasiado depressa</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>o relógio do jogo atrasou-se</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>o jogo ignorou ataques</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>o jogo não acompanhou a sala</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>o jogo dessincronizou-se duas vezes</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Não é possível copiar isto: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Copiado como fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Ainda não foi colocada nenhuma peça</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Copiado como imagem</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Resolvido.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Podes voltar a ele durante todo o dia.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Resolvido em %Ln dia. Amanhã há um novo.</numerusform>
            <numerusform>Resolvido em %Ln dias seguidos. Amanhã há um novo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Puzzle do dia</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Resolvido.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Resolvidos: %L1 de %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Série</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Falta %Ln minuto</numerusform>
            <numerusform>Faltam %Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Passaram dez minutos e resolveste %Ln exercício.</numerusform>
            <numerusform>Passaram dez minutos e resolveste %Ln exercícios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Dez minutos</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Um ficheiro com o desenho do tabuleiro.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>aqui a pilha pode ter no máximo %1 linhas de altura</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>As peças, como IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Quantas peças jogar.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Joga como o computador desse nível, de 1 a 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>a página</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Peças/s</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Peças colocadas por segundo.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Teclas/peça</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Toques nas teclas por peça, incluindo quedas e reservas.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Quantas vezes uma peça foi posta de lado.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Falhas de destreza</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Peças colocadas com mais toques do que os necessários.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Hesitações</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Peças que demoraram mais do dobro do teu tempo médio.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Limpezas de uma linha.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Duplas</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Limpezas de duas linhas de uma vez.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triplas</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Limpezas de três linhas de uma vez.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quádruplas</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Limpezas de quatro linhas de uma vez.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Limpezas feitas ao rodar um T para dentro de um espaço apertado.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Encadeamentos</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Quádruplas e T-spins seguidos, sem uma limpeza mais fácil pelo meio.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Melhor combo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>A maior sequência de peças em que todas limparam uma linha, sem contar a primeira.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Limpezas totais</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Limpezas que deixaram o poço vazio.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>% quádruplas</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>A parte das linhas que foram limpas quatro de cada vez.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Queimadas</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Linhas que não foram limpas quatro de cada vez.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Seca</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Peças colocadas desde a última comprida.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Pior seca</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>O maior número de peças seguidas sem uma comprida.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Linhas de lixo ganhas com limpezas, enviadas ou usadas para anular.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Ataque/min</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Linhas de ataque por minuto.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Ataque/peça</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Linhas de ataque por peça.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Pontos VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Ataque mais linhas de lixo limpas, por cada 100 segundos.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviadas</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Linhas de ataque que sobraram depois de anular, antes de qualquer handicap.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Anuladas</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Linhas de lixo em espera que foram travadas com ataques.</translation>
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
        <translation>Tempo restante</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Peças restantes</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Linhas em falta</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Linhas em falta</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Último parcial</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Secção</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Limpas</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos os ficheiros (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Repetições do Stackwell (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>uma peça fixa-se fora do tabuleiro</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>página %1 do fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>um fumen tem no máximo %1 páginas</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>o texto acaba a meio</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>uma casa não tem uma cor válida</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>uma peça está fora do tabuleiro</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>o comentário é demasiado longo para um fumen</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>um fumen tem no máximo 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>isto não é um fumen: um fumen começa por v115@ ou v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 não pode fazer parte de um fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>um fumen só guarda um tabuleiro com 10 de largura e uma pilha até 23 de altura</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>um fumen só guarda jogadas de tetraminós</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>uma linha são dez das letras %1, e não %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>uma página é um objeto cujo field é uma lista de %1 linhas no máximo</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>isto não é JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>as páginas têm de ser um array JSON</translation>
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
        <translation>nenhuma página deste fumen se constrói com %1 peças inteiras ou menos</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>tem de haver um contorno desenhado no tabuleiro, com minúsculas</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>um objetivo não tem o termo %1; usa %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>um objetivo tem de pedir alguma coisa, como lines 2 ou tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 não é uma casa; a1 é a do canto inferior esquerdo e j1 a do direito</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Faz mais %Ln T-spin</numerusform>
            <numerusform>Faz mais %Ln T-spins</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>Não deixes buracos</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Deixa no máximo %Ln buraco</numerusform>
            <numerusform>Deixa no máximo %Ln buracos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Acaba com %Ln linha de altura no máximo</numerusform>
            <numerusform>Acaba com %Ln linhas de altura no máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Nunca tapes uma casa vazia</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Não deixes o lixo subir</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Usa o mínimo de toques</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Desperdiça toques em %Ln peça no máximo</numerusform>
            <numerusform>Desperdiça toques em %Ln peças no máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Lixo</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quádruplas</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spins simples</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spins duplos</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spins triplos</translation>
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
        <translation>Limpezas totais</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Encadeamento</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Coloca %Ln peça</numerusform>
            <numerusform>Coloca %Ln peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Limpa %Ln linha</numerusform>
            <numerusform>Limpa %Ln linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Limpa %Ln linha de lixo</numerusform>
            <numerusform>Limpa %Ln linhas de lixo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Ataca com %Ln linha</numerusform>
            <numerusform>Ataca com %Ln linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Faz %Ln quádrupla</numerusform>
            <numerusform>Faz %Ln quádruplas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Faz %Ln T-spin simples</numerusform>
            <numerusform>Faz %Ln T-spins simples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Faz %Ln T-spin duplo</numerusform>
            <numerusform>Faz %Ln T-spins duplos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Faz %Ln T-spin triplo</numerusform>
            <numerusform>Faz %Ln T-spins triplos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Faz %Ln T-spin</numerusform>
            <numerusform>Faz %Ln T-spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Limpa com %Ln spin</numerusform>
            <numerusform>Limpa com %Ln spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Faz %Ln limpeza total</numerusform>
            <numerusform>Faz %Ln limpezas totais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Faz um combo de %Ln limpeza</numerusform>
            <numerusform>Faz um combo de %Ln limpezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Faz %Ln quádrupla ou T-spin sem outra limpeza pelo meio</numerusform>
            <numerusform>Faz %Ln quádruplas ou T-spins sem outra limpeza pelo meio</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>O lugar dessa peça não é aí.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Isso tapou uma casa vazia.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Foi %Ln toque, e chegam menos.</numerusform>
            <numerusform>Foram %Ln toques, e chegam menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Isso não limpou nada, por isso o lixo subiu.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>O tempo acabou.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>A pilha chegou ao topo.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Essa peça não limpou nada, o que acaba com o combo.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Um T-spin, mas com %Ln linha limpa. As outras peças têm de preencher as linhas à volta do encaixe.</numerusform>
            <numerusform>Um T-spin, mas com %Ln linhas limpas. As outras peças têm de preencher as linhas à volta do encaixe.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Foi só um mini. Os dois cantos ao lado da ponta do T têm de estar preenchidos.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Não foi T-spin. O último movimento do T tem de ser rodar para um encaixe com três cantos preenchidos.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Isso limpou %Ln linha, e uma quádrupla precisa de quatro de uma vez.</numerusform>
            <numerusform>Isso limpou %Ln linhas, e uma quádrupla precisa de quatro de uma vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Nenhuma linha ficou cheia de parede a parede.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>As peças acabaram ainda com %Ln linha no tabuleiro.</numerusform>
            <numerusform>As peças acabaram ainda com %Ln linhas no tabuleiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>As peças acabaram. %1: %L2 de %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>As peças acabaram e ficou %Ln buraco.</numerusform>
            <numerusform>As peças acabaram e ficaram %Ln buracos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Jogos guardados</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Escolhe entre todos os modos</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lições, puzzles e aberturas</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>As tuas próprias regras e formas</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Treinador de destreza</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Coloca cada peça com o mínimo de toques</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repetições</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Revê os teus jogos e descobre jogadas melhores</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>O teu progresso e os hábitos que mais te prejudicam</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>As regras e os modos, com imagens</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Configurar…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Editor de formas</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Desenha as tuas próprias peças</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Só se pode jogar depois de o editares</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Posições anteriores…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Descartar o jogo guardado «%1»?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>contém muito mais valores do que qualquer repetição</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>o ficheiro está incompleto ou danificado (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>a leitura foi cancelada</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>diz durar mais de %L1 horas</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>foi escrito por uma versão mais recente do Stackwell, por isso fica como está</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 não é o nome de uma secção entre parênteses retos</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 não tem a forma chave=valor</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>há aspas por fechar</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 já tem outro valor na linha %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Isso não é um convite. Um convite começa por stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Este convite está incompleto ou foi alterado. Volta a copiá-lo por inteiro.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 não é um convite nem um endereço.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>tem lixo sólido do Jstris, que o Stackwell não consegue reproduzir</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>tem itens ou lixo especial do Jstris, que o Stackwell não consegue reproduzir</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>tem mais de %L1 jogadas</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>a versão, a semente ou as jogadas estão em falta ou danificadas</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>é uma repetição do Jstris da versão %1, e o Stackwell lê-as a partir da versão 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>o jogo decorreu num mapa do Jstris, que não está no ficheiro</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>o jogo usou regras especiais do Jstris (%1), que o Stackwell não consegue reproduzir</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>uma ação aceita no máximo %1 teclas</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>a tecla %1 está atribuída a %2 e a %3; fica com %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 não é o nome de uma tecla; a pontuação escreve-se por extenso, como em Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>com dois jogadores, uma ação aceita uma só tecla, como LeftShift</translation>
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
        <translation>%1 esq.</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 dir.</translation>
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
        <translation>--keys: %1 leva o jogo para lá das 100 horas</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: palavra desconhecida %1; usa %2, também com + ou - antes, ou um tempo como 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Um jogo de blocos em queda. Com uma opção de configuração, começa logo esse jogo.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Avisa de um ficheiro inválido na janela, para arranques a partir do ambiente de trabalho.</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Entra na sala desse convite.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Uma repetição para ver, ou vários ficheiros ou uma pasta para importar.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>não indiques opções de configuração com uma repetição</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>indica um só convite, sem jogo nem ficheiro</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Primeira vez?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Aprende os movimentos num minuto</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Primeira lição</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Lição seguinte</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Da primeira peça ao nível de perito</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Descobre o plano, ao teu nível</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Boas maneiras de começar, e um treinador</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Os erros, as aberturas e os puzzles de hoje</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln por rever</numerusform>
            <numerusform>%Ln por rever</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Abrir um pacote</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Pacotes do Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Exercícios feitos por ti ou por outros</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Puzzles classificados</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Todos os temas, segundo a tua classificação</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>O mesmo para toda a gente</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Quantos conseguires em três minutos</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Recorde: %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Dos jogos que analisaste</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Puzzles classificados deste tema</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Remover «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Verifica e escreve antes esse pacote.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>não foi encontrada solução para %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Quantos puzzles criar.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>O tema: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>A classificação pretendida.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Lista só as que se podem construir com estas peças.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Segue os contornos</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Agora sem ajuda</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Agora em espelho, e sem ajuda</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Boa!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Resolvido. Sem dicas, dá mais estrelas.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Resolvido. A terceira estrela é para quem acerta à primeira.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Resolvido à primeira!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Não precisas de mais. Num jogo, as peças caem sozinhas, um pouco mais depressa a cada nível. Vai limpando linhas, porque o jogo acaba quando a pilha chega ao topo.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Tens %L1 das %L2 estrelas daqui. Uma lição dá três se a resolveres à primeira, sem contornos nem dicas.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Primeira lição</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>o texto comprimido está incompleto ou danificado</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>ao descomprimir, fica muito maior do que qualquer repetição</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Encontra uma jogada melhor</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Esta foi a peça %L1 de um jogo que analisaste.</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>A análise da tua jogada dizia: «%1».</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Certo, e já está aprendido.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Certo. Volta daqui a %Ln dia.</numerusform>
            <numerusform>Certo. Volta daqui a %Ln dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Analisa um jogo, e os erros mais claros ficam aqui à tua espera.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Por hoje não há mais nada. Cada erro volta a intervalos cada vez maiores, até o teres aprendido.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Foi essa a jogada que fizeste no jogo.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Isso deixa um buraco. Há uma jogada melhor.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Há uma jogada melhor. Olha também para a reserva e para as peças seguintes.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Os teus erros</translation>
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
        <translation>Limpa 150 linhas a um ritmo crescente</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Joga enquanto aguentares</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Sem pressa e sem maneira de perder</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Limpa as linhas o mais depressa possível</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Pontua o mais que puderes em dois minutos</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Escavação</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Escava o entulho até ao fundo</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>O jogo simples, sem reserva</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>As regras da consola de 8 bits</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcada</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Conquista um grau a velocidades brutais</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Escolhe as regras, o tabuleiro e as formas</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Desfaz, pinta e experimenta</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Contra o computador ou um amigo</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Copiar jogadas como fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Da peça:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;Até à peça:</translation>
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
        <translation>Saco baralhado</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Puro acaso</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Poucas repetidas</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Consola retro</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Esquerda até à parede</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Direita até à parede</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Jogador da esquerda</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Jogador da direita</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computador (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 peças/s</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Jogador %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>%L1.º lugar</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>À vez</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Vingança</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Pilha mais alta</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Mais forte</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Cadeia</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Descarga</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Padrão: um combo acrescenta linhas a um ataque, e um encadeamento acrescenta uma.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Cadeia: um combo multiplica um ataque, e um encadeamento acrescenta tanto mais quanto mais durar. Parecido com a antiga liga do TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Descarga: um combo multiplica um ataque, todas as formas fazem spins, e um encadeamento longo é enviado todo de uma vez quando acaba. Parecido com a liga atual do TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Lixo desalinhado</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Velocidade crescente</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Não verificado: o poço de %1 não bate certo com os totais do ficheiro, por isso pode não mostrar o jogo que foi jogado.</translation>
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
        <translation>Amador</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Experiente</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Hábil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Perito</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptável</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nível %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms por linha</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Sem reserva</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>As sete peças habituais, de 4 quadrados</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Três peças fáceis para começar</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Peças de cinco quadrados: muito mais difícil</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Peças pequenas e grandes à mistura</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>O teu conjunto de %Ln peça</numerusform>
            <numerusform>O teu conjunto de %Ln peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln linha</numerusform>
            <numerusform>%Ln linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln linha</numerusform>
            <numerusform>%Ln linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dupla</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripla</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quádrupla</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Quíntupla</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Sêxtupla</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetraminós</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Iniciação</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentaminós</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Todas as formas</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>A próxima ronda começa daqui a %L1 s, ou quando todos estiverem prontos.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 s por linha</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Falta a parte do Stackwell para jogar em rede: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Para jogar em rede é preciso o OpenSSL, que não foi encontrado.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>uma abertura tem de começar pelo seu id, como [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>um diagrama tem de ter dez casas de largura, e as letras têm de formar peças inteiras</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>As tuas aberturas: %1.</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Enquanto não treinares duas aberturas, serve qualquer uma da biblioteca.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Que abertura serve para este saco?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Este saco serve para %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Constrói o primeiro saco de uma que sirva</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Nenhuma destas aberturas tem uma peça aí.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bem construído!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aberturas</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Segue os contornos, que se esbatem à medida que acertas</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Constrói-a de memória</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bem construído!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Esta abertura não tem nenhuma peça aí. Aqui tens outra vez os mesmos sacos.</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Construídas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Não foram encontrados sacos que construam esta abertura.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>um tabuleiro pode ter no máximo %1 linhas</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>um tabuleiro não pode começar com uma linha cheia</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>as minúsculas de um tabuleiro têm de formar peças inteiras, no máximo %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>não há nenhum exercício; cada um começa por um nome entre parênteses retos, como [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>um tabuleiro tem de vir depois do nome do seu exercício, como [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>isto não é uma chave com = nem a linha seguinte do tabuleiro</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>este pacote precisa de uma versão mais recente do Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>aqui não existe a chave %1; usa %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece duas vezes</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>um pacote pode ter no máximo %L1 exercícios</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 não é a letra de uma peça nem uma escolha de peças, como *p4, [IJL]p2 ou [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>não existe a peça %1; usa %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>aqui uma fila tem no máximo %1 peças</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>um padrão representa no máximo %1 filas de %2 peças</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>um padrão tem no máximo %1 partes separadas por ponto e vírgula</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Resolve quantos conseguires. Falhar ou saltar custa dez segundos.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resolvido.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Resolvidos: %L1  ·  Recorde: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Novo recorde: resolveste %Ln puzzle.</numerusform>
            <numerusform>Novo recorde: resolveste %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Resolveste %Ln puzzle.</numerusform>
            <numerusform>Resolveste %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Corrida de puzzles</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin duplo</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triplo</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quádrupla</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Limpeza total</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Escavar</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Roda o T para dentro de um encaixe tapado, para limpar duas linhas.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Roda o T para dentro de um encaixe tapado, para limpar três linhas.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Limpa quatro linhas de uma vez com o I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Limpa linhas até o tabuleiro ficar vazio.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Limpa uma linha com cada peça, uma após outra.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Destapa os espaços das linhas cinzentas e preenche-os.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Descobre onde vai ficar o T, depois preenche as suas duas linhas e dá-lhe um teto.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Descobre as três linhas que o T vai completar. Ele precisa de uma saliência onde ressaltar.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Preenche quatro linhas menos uma coluna, e deixa o I para o fim.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Preenche primeiro o espaço mais difícil. Uma limpeza pelo caminho pode mudar a forma do que resta.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Cada peça tem de limpar uma linha e deixar um lugar onde a seguinte também consiga.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Mantém o espaço seguinte aberto enquanto preenches o de cima.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>cerca de %1</translation>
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
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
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
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Repor predefinições</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <extracomment>This and the next two are keys, named as on this language&apos;s usual keyboard</extracomment>
        <translation>Retrocesso</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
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
        <translation>Resolvido.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>A tua classificação: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>a configuração não é válida: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>isto não é um jogo do Stackwell, ou o seu início está danificado</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>este jogo é de uma versão mais recente do Stackwell</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>na ronda %1, o poço %2 não bate certo com os totais do ficheiro, por isso pode não ser o jogo que foi jogado</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Que ronda do ficheiro, a partir de 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Que poço da ronda, a partir de 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Um jogo guardado, ou uma repetição do Stackwell, do TETR.IO ou do Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Também grava aí cada ronda como repetição do Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Uma repetição do TETR.IO ou do Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out precisa de uma pasta</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>mais de %L1 peças caem sem que se prima uma tecla, e são demasiadas para reproduzir</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>as teclas não levam ao resultado indicado, por isso foi alterada</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Não é possível abrir a repetição: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>A importar…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Não é possível guardar a repetição nas tuas importações: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>A abrir a repetição…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Jogos importados: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>A importação foi cancelada.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Já existentes: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Marcados como não verificados, por diferirem dos totais dos seus ficheiros: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Não foram encontradas repetições aí.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Ficheiros que não foi possível importar: %L1</translation>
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
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Boa</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisão</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Erro grave</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Não deixa lugar para as peças seguintes</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Havia uma limpeza total</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Havia uma limpeza total em %Ln peça</numerusform>
            <numerusform>Havia uma limpeza total em %Ln peças</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Havia um T-spin duplo</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Havia um T-spin duplo em %Ln peça</numerusform>
            <numerusform>Havia um T-spin duplo em %Ln peças</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Havia um T-spin triplo</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Havia um T-spin triplo em %Ln peça</numerusform>
            <numerusform>Havia um T-spin triplo em %Ln peças</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Havia uma quádrupla</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Havia uma quádrupla em %Ln peça</numerusform>
            <numerusform>Havia uma quádrupla em %Ln peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Deixa um buraco</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Enterra um buraco ainda mais</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Tapa o buraco do lixo</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Tapa o buraco do lixo: mais %Ln peça para o destapar</numerusform>
            <numerusform>Tapa o buraco do lixo: mais %Ln peças para o destapar</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Bloqueia o poço</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Deixa passar uma limpeza de %Ln linha com a pilha alta</numerusform>
            <numerusform>Deixa passar uma limpeza de %Ln linhas com a pilha alta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Deixa passar uma limpeza de %Ln linha que destapa um buraco</numerusform>
            <numerusform>Deixa passar uma limpeza de %Ln linhas que destapa um buraco</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Deixa entrar %Ln linha de lixo que uma limpeza teria travado</numerusform>
            <numerusform>Deixa entrar %Ln linhas de lixo que uma limpeza teria travado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Queima %Ln linha que podia entrar numa quádrupla</numerusform>
            <numerusform>Queima %Ln linhas que podiam entrar numa quádrupla</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Constrói demasiado alto</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Cria outro poço que só um I pode preencher</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Não deixa lugar para o %1 que aí vem</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Uma hesitação de %L1 s</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Limpeza total</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin simples</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin duplo</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triplo</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quádrupla</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dupla</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripla</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Deixar buracos</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Enterrar buracos</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Desperdiçar o poço</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Deixar escapar T-spins</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Limpar demasiado tarde</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Uma superfície irregular</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Hesitar</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Toques a mais</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Antes de largares uma peça, vê se não fica nenhuma casa vazia por baixo.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Constrói ao lado de um buraco, não por cima, e limpa primeiro as linhas que o tapam.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Mantém uma coluna aberta e guarda o I para ela.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Quando um encaixe estiver pronto, mantém-no aberto e guarda o T para ele.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Com a pilha alta ou lixo em espera, aproveita qualquer limpeza.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Olha para as duas peças seguintes e deixa um lugar para cada uma.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Escolhe o lugar da peça seguinte enquanto esta cai. Um ritmo certo vale mais do que arrancadas.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Desliza até à parede e roda para os dois lados. O Treinador de destreza ajuda-te nisso.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Escuta só neste endereço, e não em todos.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>A porta TCP; 0 escolhe uma livre.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>O nome ou endereço pelo qual os convidados chegam a este computador.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Pede ao router que reencaminhe a porta.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Guarda o convite neste ficheiro e volta a usá-lo depois de reiniciar.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Começa uma partida quando tiver entrado esse número de jogadores.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Quantas rondas são precisas para ganhar uma partida.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Escreve o resultado da primeira partida e termina.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>parou antes do fim da partida</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>a ronda %1 é nula, porque os jogos se dessincronizaram</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address recebe um nome ou um endereço, sem porta</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind recebe um endereço deste computador, como 127.0.0.1 ou ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>não é possível escutar na porta %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>O que os outros veem.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>O nível do bot que joga, de 1 a 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Assiste em vez de jogar.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Grava aí cada ronda como repetição.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>O convite da sala.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>indica --bot ou --watch, não ambos</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>não é possível criar a pasta</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>o nome do ficheiro está vazio</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>não é possível escrever: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>outra cópia do Stackwell em execução está a usá-lo</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>não é possível criar a sua pasta</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>a sua pasta é só de leitura</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>o ficheiro é só de leitura</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>a escrita falhou; o disco pode estar cheio</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Dois jogadores</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primeiro a ganhar %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln posição guardada</numerusform>
            <numerusform>%Ln posições guardadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Pontos: %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 não é um número válido aqui</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>uma entrada escreve-se como id=nome, pontos, linhas, nível, tempo, data</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 não é uma data como 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 é para --mode custom, e não %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 não faz sentido no modo %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 não faz sentido com as regras %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size tem de ser uma largura e uma altura de %1x%2 a %3x%4, e não %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>as regras %1 só aceitam --size 10x20, e não %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>as regras %1 só aceitam --shapes tetrominoes, e não %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro só distribui --shapes tetrominoes, e não %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>a forma %1 tem %2 casas de comprimento, demasiado para um tabuleiro de --size %3x%4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap recebe uma percentagem para cada poço, como 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed tem de ser um número inteiro de 0 a %1, e não %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held recebe uma peça do conjunto, num jogo com reserva; e não %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: não existe a peça %1; este conjunto tem %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: não existe a peça %1, nem %2 dentro dela; este conjunto tem %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue aceita no máximo %1 peças</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 tem de ser um número inteiro de %2 a %3, ou a palavra instant; e não %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>não contém nenhuma forma; cada uma começa pelo nome entre parênteses retos, como [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece duas vezes</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>um conjunto tem name e version, mas não %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>este conjunto é de uma versão mais recente do Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>uma forma tem color e frequency, mas não %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color escreve-se como #2cc9e8, e não %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>falta fechar o parêntese reto do nome %1</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>um conjunto tem no máximo %1 formas</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 aparece antes do nome de uma forma entre parênteses retos, como [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>esta linha não tem o comprimento da de cima; marca cada casa vazia com um ponto</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>uma forma tem um só eixo, e este é o seu segundo O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 não é uma casa; desenha com # para um quadrado, O para o eixo e um ponto para um espaço</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>o nome de uma forma é uma palavra com até %1 letras e algarismos, e não %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>há duas formas chamadas %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>a forma %1 não tem quadrados</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>a forma %1 tem mais de %2 quadrados</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>a forma %1 não cabe em %2 x %2 casas</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>o ficheiro não existe, nem é um dos conjuntos %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Fator da queda suave</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantânea</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>essa procura precisa de demasiada memória; experimenta menos linhas</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>As peças, ou um padrão como I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Um ficheiro com o desenho do tabuleiro, ou um fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Nenhuma peça pode passar deste número de linhas.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Sem reserva.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Com meias-voltas.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>aqui a pilha pode ter no máximo %1 linhas de altura</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>a altura</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Controlos</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Move, roda, larga, reserva e limpa as primeiras linhas.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Mover e largar</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Uma linha cheia desaparece. Leva a peça para cima do espaço e larga-a com a queda direta. O contorno colorido por baixo dela, a sua sombra, mostra onde vai pousar.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Assim, esta peça não cabe. Roda-a para a direita, leva-a para cima do espaço e larga-a com a queda direta.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>O que vem a seguir</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>As peças da «Fila» mostram o que aí vem. Dá a cada peça o espaço que lhe serve. A segunda tem de ser rodada.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>A reserva põe uma peça de lado e dá-te a seguinte. Usa-a para obteres a peça comprida e limpa quatro linhas de uma vez: uma quádrupla.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Os dois sentidos</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Podes rodar uma peça para a direita, como os ponteiros do relógio, ou para a esquerda. Cada um destes espaços pede uma rotação diferente.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J e L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>As peças têm o nome das letras com que se parecem. Aqui vem primeiro o J e depois o L. São o espelho um do outro, e nenhuma rotação transforma um no outro. Dá a cada um o seu espaço.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Roda o J para a direita e o L para a esquerda.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Recuperar a peça</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>A peça comprida, o I, veio cedo demais. Reserva-a e coloca a peça quadrada, o O. Depois usa outra vez a reserva para recuperares o I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Baixar e enfiar</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Depois de uma queda suave, a peça ainda se pode mover. Mantém essa tecla premida até o L pousar, move-o para a esquerda, para debaixo dos quadrados salientes, e usa a queda direta. A isto chama-se enfiar a peça. O O completa a linha.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>O L tem de tocar no chão antes de o moveres para debaixo da saliência.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Esvaziar o tabuleiro</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Limpar todos os quadrados do tabuleiro é uma limpeza total. As três primeiras peças cabem à justa no espaço, mas uma delas vem cedo demais. Reserva-a até o seu lugar estar pronto.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>O L e o J entram primeiro, e o O fica entre os dois.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Empilhar</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Constrói uma pilha plana e sem buracos, e faz quádruplas.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Não deixes buracos</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>As peças que já pousaram são a tua pilha. Um buraco é uma casa vazia com um quadrado por cima, e a sua linha só se limpa depois de o destapares. Põe cada peça onde a parte de baixo assente bem: roda o T duas vezes.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O O precisa de duas colunas da mesma altura.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Usa os degraus</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>As duas peças em ziguezague deixam sempre um buraco em terreno plano. Precisam de um degrau com um quadrado de altura. Podem ficar deitadas contra ele ou de pé em cima dele.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Procura os sítios onde a altura muda exatamente um quadrado.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Mantém a pilha plana</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Uma pilha plana tem lugar para quase todas as peças, mas as torres e os espaços fundos não. Preenche primeiro os sítios baixos.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Em cada um dos três sítios baixos cabe uma das tuas peças.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Pensa à frente</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Antes de largares a peça, olha para as que estão na «Fila». A segunda ainda não tem um bom lugar. Usa a primeira para lho criares.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Deita a primeira peça, para que a peça em ziguezague se possa encostar a ela.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Mantém um poço</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Deixa vazia uma coluna junto à parede: chama-se a isso um poço. Enche as outras nove até quatro linhas de altura, e o I fará uma quádrupla.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Um poço chega</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Um segundo espaço fundo precisaria de um segundo I, que pode demorar muito. Preenche um espaço estreito enquanto só tem dois quadrados de fundo. Cabe lá um J ou um L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Pendura a primeira peça no espaço estreito e deixa o poço aberto.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Corrige uma saliência</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Uma peça no sítio errado criou uma saliência. Não construas por cima. Enfia uma peça por baixo enquanto o lado está aberto, e continua a empilhar.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Baixa o T com o lado plano para baixo e move-o para debaixo da saliência.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Apara o topo</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>A pilha está a crescer e não há nenhum I à vista. Limpa linhas no topo com outras peças, sem deixares nada por cima do poço. A isto chama-se aparar.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Tudo o que puseres no poço tem de desaparecer com as linhas limpas.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Um saco inteiro</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>As peças vêm em sacos: as sete formas, por ordem baralhada. Aqui o I vem primeiro. Deixa-o na reserva enquanto empilhas as outras seis, e depois faz uma quádrupla.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Depois da sexta peça, usa a reserva para recuperares o I.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Empilha sem ajuda</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Agora as peças vêm sempre por uma ordem nova. Mantém a pilha plana, deixa um degrau para as peças em ziguezague e reserva a peça que não couber. Se fizeres um buraco, limpa as linhas por cima dele.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Quádruplas sem ajuda</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Empilha nove colunas e mantém um poço junto à parede. Se um I vier cedo, deixa-o na reserva. Se fizeres um buraco, limpa as linhas por cima dele e continua.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Coloca cada peça com o mínimo de toques.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Desliza até à parede</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Destreza é usar o mínimo de toques nas teclas; usar mais é uma falha de destreza. Mantém premida uma tecla de movimento e a peça desliza até à parede. Isso conta como um só toque.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Desliza e recua</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Para pousares a uma coluna da parede, desliza até à parede e dá um toque para trás. São dois toques, ao passo que ir toque a toque leva três.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>A rotação mais curta</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Rodar uma vez para a esquerda é o mesmo que rodar três para a direita. Usa as duas teclas de rodar, e nunca rodes três vezes.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Roda o J para a esquerda e o L para a direita.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Roda e depois desliza</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Para pores uma peça de pé contra a parede, roda-a primeiro e fá-la deslizar depois. Se deslizares primeiro, a rotação pode deixar uma coluna de intervalo.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Desliza e depois roda</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Para pores uma peça de pé a uma coluna da parede, fá-la deslizar primeiro e roda-a depois. Roda para a direita na parede esquerda, e para a esquerda na parede direita. Não é preciso recuar.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S e Z de pé</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Qualquer rotação põe um S ou um Z de pé, mas não no mesmo sítio. Rodar para a esquerda deixa-o mais à esquerda, e para a direita, mais à direita. A rotação certa poupa um toque.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: roda para a esquerda e dá um toque à esquerda. Z: roda para a direita e dá um toque à direita.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>O I de pé</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>O I também fica em colunas diferentes conforme a rotação. Na parede esquerda, rodar para a esquerda dá a segunda coluna, e para a direita, a terceira. Na parede direita, troca as rotações.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Faz primeiro deslizar cada I até à parede mais próxima. Depois basta uma rotação.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Um saco sem falhas</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Chega-se a qualquer lugar com dois movimentos e duas rotações, no máximo. Decide as teclas de cada peça antes de carregares em alguma.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Destreza sem ajuda</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Agora escolhe tu os lugares. Joga devagar e pensa primeiro nas teclas. A velocidade vem quando já não precisares de pensar nelas.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contrarrelógio</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Mantém um ritmo regular e olha para as peças seguintes enquanto colocas cada uma. Qualquer limpeza conta, por isso mantém a pilha baixa e simples.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Escavar</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Limpa o lixo e sai de apuros.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lixo</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>O lixo são linhas cinzentas, cada uma com um espaço. Preenche-o e a linha desaparece como qualquer outra. Põe esta peça de pé para chegares a duas linhas de uma vez.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Destapa o espaço</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Os teus próprios quadrados tapam o espaço do lixo. Limpa a linha em que estão, e o espaço volta a ficar aberto.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Completa primeiro a linha colorida.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Não tapes o espaço</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Quando se limpa uma linha de lixo, fica para trás parte de cada peça. Procura primeiro o espaço da linha seguinte e mantém essa parte longe dele.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Põe o T de pé, a apontar para o lado oposto ao do segundo espaço.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Uma peça que não escava</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O O não cabe em nenhum espaço do lixo. Põe uma peça assim em colunas sem espaços por baixo, onde não te atrapalhe.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Olha para os espaços de todas as linhas antes de colocares o O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Uma quádrupla com lixo</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Quando os espaços estão na mesma coluna, o lixo é um poço já feito. Guarda o I, limpa as linhas que tapam os espaços e usa-o então.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Destapa o teu buraco</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Um buraco na tua pilha é como um espaço no lixo. Limpa as linhas por cima dele e não ponhas mais nada nessa coluna.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Há duas linhas a tapar o buraco. Têm de sair as duas.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Escolhe a ordem</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Cada peça só chega a alguns espaços. Usa a reserva para mudares a ordem, de modo que todas as peças limpem uma linha.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Vê qual das tuas duas peças deixa aberto o espaço seguinte.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Descer do topo</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Perto do topo, não esperes por uma quádrupla. Aproveita todas as limpezas e mantém o meio baixo, porque é aí que aparecem as peças novas.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Limpa primeiro as linhas coloridas, sem tapares o espaço do lixo.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Escava sem ajuda</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Escava o lixo todo. Conta peças, não segundos: antes de largares cada uma, vê que espaços iria tapar.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Roda as peças para sítios onde nunca poderiam cair.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>O T-spin duplo</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>O T não consegue cair neste encaixe, mas consegue entrar a rodar. Põe-no de pé, baixa-o com a queda suave e roda-o para debaixo da saliência. Isso é um T-spin e, com duas linhas, um T-spin duplo.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Baixa o T a apontar para o lado oposto à saliência, e depois roda-o para apontar para baixo.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Junta a saliência</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Um espaço em forma de T torna-se um encaixe quando um dos cantos de cima fica tapado. Coloca a primeira peça de modo que um quadrado fique suspenso sobre o espaço.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Tapa só um canto, senão o T não consegue entrar.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Constrói o encaixe</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Um encaixe é um espaço com um quadrado de largura, outro com três por cima, e uma saliência. Completa as duas linhas à volta dele antes de vir o T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Deixa vazia a forma do T e mantém a entrada aberta.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>O T-spin simples</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>Um T-spin que limpa uma linha é um T-spin simples. Aqui a linha larga não está completa, mas a estreita está. Faz já o spin com o T e completa depois a outra linha.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Um T-spin precisa de três dos quatro cantos à volta do centro do T preenchidos. Se não o estiverem os dois ao lado da ponta, é só um mini.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spins de S e Z</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Quando algo a impede de rodar, a peça tenta dar um pequeno passo para arranjar espaço. É um ressalto. Baixa cada peça até ao seu espaço e roda-a duas vezes para o mesmo lado: o ressalto leva-a para debaixo da saliência.</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Roda o S para a direita das duas vezes, e o Z para a esquerda das duas vezes.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spins de J e L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Um L ou um J consegue entrar num espaço horizontal por uma entrada com um quadrado de largura. Baixa-o de pé, com o gancho sobre a parte tapada, e roda-o de volta. Ele ressalta para baixo e fica deitado.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Roda o L para a esquerda, usa a queda suave e roda-o para a direita. Faz o contrário com o J.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>O spin de I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>O I tem os ressaltos mais longos. Baixa-o de pé pela entrada na ponta deste túnel e roda-o para ficar deitado lá dentro.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Se o I saltar para fora, baixa-o de novo e roda-o para o outro lado.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>O T-spin triplo</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Baixa o T com o lado plano para baixo e move-o para debaixo da saliência até onde der. Depois roda-o, e ele ressalta duas linhas para baixo, para dentro do encaixe.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Roda o T de modo a apontar para o entalhe da linha do meio.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Constrói o triplo</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Um triplo precisa de uma saliência sobre o encaixe, com uma linha vazia por baixo para o T entrar. Completa as três linhas e depois constrói a saliência.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>A saliência tem de chegar exatamente acima da coluna funda.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Spins sem ajuda</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Deixa o T na reserva enquanto constróis um encaixe. Empilha a direito dos dois lados e junta a saliência no fim.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Como começar com um T-spin ou uma limpeza total.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Uma abertura é uma maneira conhecida de construir os primeiros sacos. A TKI faz um T-spin duplo logo com o primeiro saco. Precisa de um I cedo, que fica deitado no meio.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Deita primeiro o I. Uma peça em ziguezague fica deitada em cima dele, e a outra de pé ao lado.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Esta abertura procura esvaziar o tabuleiro com dez peças. Reserva o I e, com as outras seis, constrói dois blocos com quatro linhas de altura. O segundo saco vai preencher o espaço entre eles.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Acaba com três</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Aqui o I já está de pé na Perfect Clear Opener. Três peças preenchem o resto. Pode limpar-se uma linha antes da última peça, o que muda a forma do espaço.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>A primeira peça pode limpar logo a linha de cima.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Acaba com quatro</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Com o I ainda por jogar, há mais maneiras de acabar. Vês cinco peças e precisas de quatro. Escolhe a que fica de fora antes de colocares alguma.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>O I pode ficar deitado e limpar uma linha do meio.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: primeiro saco</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>A DT Cannon usa dois sacos para construir um T-spin duplo com um triplo por baixo. O primeiro saco faz a base. Deixa vazia a coluna ao lado do O.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: os spins</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>O segundo saco constrói as saliências. O primeiro T ressalta para baixo como num triplo, depois desce e roda mais uma vez para o duplo. Essa limpeza abre o triplo para o T seguinte.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Baixa cada T de pé ao lado da saliência de cima, e vai-o rodando sempre para o mesmo lado.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: primeiro saco</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>A Mountainous Stacking 2, ou MS2, constrói-se com qualquer primeiro saco, assim ou em espelho. Seis peças fazem a base. A sétima espera na reserva pelo segundo saco.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Reserva a primeira peça.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: o triplo</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>A peça da reserva e o segundo saco constroem um T-spin triplo. Mantém o topo simples, porque o terceiro saco tem de o preencher para uma limpeza total.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Uma peça em ziguezague tapa o entalhe do encaixe, e um J ou um L faz a saliência.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: a limpeza total</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Depois do triplo, sobram cinco linhas. Seis peças do terceiro saco preenchem-nas. Planeia primeiro como preencher o espaço do fundo e o que fica debaixo da saliência.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Aberturas sem ajuda</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Agora o saco é sempre novo. Vê as peças seguintes antes de colocares alguma. Com um I cedo, tenta a TKI; se não, tenta a MS2 ou um encaixe teu.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Envia lixo ao adversário e trava o dele.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>O ataque é o lixo que envias. Uma simples não envia nada, uma dupla envia uma linha, uma tripla duas e uma quádrupla quatro. Um T-spin duplo também envia quatro, com apenas duas linhas.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Aqui o I não tem quádrupla. Reserva-o e faz uma saliência para o T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>O medidor vermelho mostra o lixo em espera. Esse lixo sobe quando colocas uma peça sem limpar nenhuma linha. Ataca primeiro, e o teu ataque anula-o.</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O O não limpa nada, por isso não o jogues primeiro.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Limpa para ganhar tempo</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>O lixo em espera não sobe depois de uma peça que limpe uma linha, nem que seja só uma. Faz limpezas pequenas até o teu grande ataque estar pronto.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Cada peça tem de limpar uma linha e não deixar nada por cima dos espaços do lixo.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Encadeamento</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Uma quádrupla ou um T-spin faz um encadeamento se a limpeza anterior também tiver sido uma destas. Envia mais uma linha. Aqui o encaixe está sobre o poço, por isso o T-spin deixa-o aberto para uma quádrupla.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Mantém o encadeamento</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>As peças que não limpam nada não quebram o encadeamento, mas uma limpeza normal sim. Depois da quádrupla, prepara o encaixe. Põe a peça que sobra onde não limpe nada nem bloqueie o T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo em duas colunas</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Um combo é uma sequência de peças em que todas limpam uma linha. Quanto mais dura, mais envia cada limpeza. Um poço com duas colunas de largura é o sítio mais fácil para o fazer.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Vê o que cada peça deixa no poço, e se a seguinte ainda consegue limpar uma linha.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo em quatro colunas</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>Num poço com quatro colunas de largura, cada peça limpa só uma linha, por isso o combo dura mais. Ficam sempre três quadrados no poço. Deixa-os numa forma que sirva à peça seguinte.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Usa a reserva se uma peça for deixar uma forma onde nada cabe.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Uma rajada</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Uma rajada é um grande ataque em pouco tempo, rápido demais para anular ou escavar. Liga as tuas limpezas: um combo, um T-spin e uma quádrupla encadeada somam-se todos.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Começa pelas limpezas pequenas, para que as grandes fiquem para o fim do combo.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Ataca sem ajuda</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Usa quádruplas e T-spins, e mantém o encadeamento. As limpezas pequenas gastam a tua pilha e enviam pouco.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Escava e responde</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>O lixo do adversário pode tornar-se o teu ataque. Onde os espaços estiverem na mesma coluna, guarda um I para uma quádrupla, e não tapes a coluna de espaços seguinte.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Perito</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Doações, cadeias de T-spins e a pilha 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Pilha 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Na pilha 6-3, o poço tem seis colunas de um lado e três do outro. Assim há lugar para T-spins dos dois lados. O lado estreito serve a poucas peças, por isso planeia-o primeiro.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Decide que peças preenchem as três colunas. As restantes vão para o lado largo.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Vê o encaixe mais cedo</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Um encaixe pode estar escondido debaixo de uma linha quase cheia. Imagina a pilha sem essa linha. Depois limpa-a com uma peça que deixe a entrada aberta.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>O que sobrar da primeira peça não pode tapar o encaixe.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Doação</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Uma doação tapa o poço de propósito para fazer um T-spin. Os quadrados que o tapam ficam nas duas linhas que o spin limpa, por isso o poço volta a abrir.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O O fica suspenso sobre o poço e forma o lado do encaixe.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Uma doação de pé</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Uma peça em ziguezague de pé pode ficar pendurada no poço e formar o lado de um encaixe. Depois do spin, só sobra o quadrado de cima, ao lado do poço. Outra peça junta a saliência.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>No Super T-spin Double, ou STSD, entra-se como num triplo, mas o entalhe tem duas linhas de altura. O primeiro T limpa duas linhas e deixa um encaixe para o segundo.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Baixa o primeiro T de pé. Uma rotação leva-o para debaixo da saliência, e a seguinte fá-lo descer.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Constrói um STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Um espaço com três colunas de largura pode tornar-se um STSD. Um J ou um L preenche o lado e tapa a coluna do meio. O outro faz a saliência, como num triplo.</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>A linha por onde o T entra precisa de exatamente três casas vazias.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Um fractal é um encaixe de T-spin duplo mesmo por cima de outro. O de baixo está tapado, mas o primeiro spin destapa-o. Depois, a mesma saliência volta a servir.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Tapa de propósito o canto do encaixe de baixo, para completares o de cima.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Entra neste espaço em cruz como num triplo e roda mais duas vezes, para o T apontar para o outro lado. Ele limpa as linhas de cima e de baixo da cruz, e deixa um segundo encaixe.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Se o primeiro T apontar para cima ou para baixo, perde-se o segundo encaixe.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Triplo e depois duplo</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Se a linha debaixo de um encaixe de triplo tiver o espaço por baixo do entalhe, a saliência serve duas vezes. Depois do triplo, fica a tapar um T-spin duplo. A isto chama-se ataque TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Constrói a entrada de modo que seja também a linha larga de um duplo.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Uma longa cadeia</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Limpa linhas só com quádruplas e T-spins. Mantém o poço perto do meio e usa uma doação quando não aparecer nenhum encaixe.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Faz render cada peça</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Envia uma linha por cada duas peças. Só com quádruplas dificilmente lá chegas, por isso planeia um T-spin para cada T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Um T-spin duplo logo com o primeiro saco, numa pilha plana que pode continuar de muitas maneiras. Precisa de um I cedo.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Dois sacos constroem um T-spin duplo com um triplo mesmo por baixo: um arranque lento e depois um golpe pesado.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Uma caixa que o segundo saco preenche, na maioria das vezes, para esvaziar o tabuleiro ao fim de dez peças.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Um primeiro saco que deixa dois planos em aberto: uma limpeza total, se o segundo saco o permitir, ou então um T-spin duplo.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Um T-spin duplo no primeiro saco, sobre um espaço que o segundo transforma noutro spin. Dá-se bem com um O cedo.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>Um T-spin no primeiro saco começa o encadeamento, para que o triplo do segundo bata com mais força.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Um T-spin triplo no segundo saco e uma limpeza total no terceiro. Constrói-se com qualquer primeiro saco.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>A forma mais antiga da Mountainous Stacking, com o I deitado no chão: um triplo e depois uma limpeza total.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Um T-spin triplo e depois uma limpeza total, com qualquer primeiro saco. O I fica de pé ao lado do O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Um T-spin triplo e depois uma limpeza total muito provável. Precisa do I cedo.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Um T-spin simples, um duplo e depois uma limpeza total: um ataque com cada um dos três primeiros sacos.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Um T-spin simples e depois um duplo, que deixam um poço para mais encadeamentos. Começa como a Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Um T-spin triplo e depois uma limpeza total, com o T do primeiro saco metido na parede.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Um T-spin duplo no primeiro saco e outro no segundo, para sacos que não servem para a TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Seis peças formam um bloco, e as quatro colunas ao lado recebem as quatro seguintes para uma limpeza total.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>uma ronda tem de ter de 1 a %L1 jogadores</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>os jogadores têm tabuleiros de tamanhos diferentes, o que o Stackwell não consegue mostrar</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>não contém nenhum jogo do TETR.IO ou do Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>tem mais de %L1 rondas</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>a opção %1 tem de ser um número de %L2 a %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>o jogo usou a opção %1 do TETR.IO com o valor %2, que o Stackwell não consegue reproduzir</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>não indica com que opções e semente se jogou</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>é um jogo de Quick Play (zenith), que o Stackwell não consegue reproduzir</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>um dos eventos não tem tempo</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>um dos jogos não tem fim, por isso o ficheiro está incompleto</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>o nome do ficheiro está vazio</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>isto é uma pasta, não um ficheiro</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>não é possível ler: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>o ficheiro tem mais de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>aqui %1 só pode ser %2, e não %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 tem de ser um número inteiro de %2 a %3, e não %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 tem de ser um de %2; e não %3</translation>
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
        <translation>%1 rodado para a direita, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 ao contrário, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 rodado para a esquerda, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Largura %L1, altura %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Na base, %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Por cima, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>No contorno.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Limpa %Ln linha.</numerusform>
            <numerusform>Limpa %Ln linhas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Deixa %Ln buraco.</numerusform>
            <numerusform>Deixa %Ln buracos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Encaixa.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Pousaria aqui:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>O contorno está aqui:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>O poço está vazio.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Altura %L1, %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Casas vazias:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>Na reserva: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Reserva vazia.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Fila: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln linha limpa.</numerusform>
            <numerusform>%Ln linhas limpas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Limpeza total.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 a %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>coluna %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>colunas %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Linha %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Reserva primeiro</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Sair sem guardar</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Poço</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Limpeza total</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>não existe a pasta %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>não existe nenhum programa %1 que se possa executar</translation>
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
        <translation>Combo %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Ataque %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Anuladas %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nível %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Encadeamento ×%L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Conversa</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Diz alguma coisa</translation>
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
        <translation>Comando</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Só no Treino. Estas podem partilhar uma tecla com Recomeçar, Ecrã inteiro ou Como jogar.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Canhoto</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Uma só mão</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>À tua medida</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Predefinição:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Zona morta do manípulo:</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>A predefinição substituiu as tuas teclas.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, botão %2 do comando</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, tecla %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 pertence aos menus. Prime uma só tecla.</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Prime o botão do comando para «%1».</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Prime a tecla para «%1».</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Remover tecla</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 já é a tecla de «%2». Mudá-la para «%3»?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Mudar tecla</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Clica num campo e prime a tecla. As teclas contam pela posição, por isso ficam no mesmo sítio se mudares o esquema do teclado.</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Sem tecla: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Permitir reser&amp;va</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Jogo personalizado</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms por linha</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Aumenta com o nível</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Uma nova em cada jogo</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Dá-lhe um nome para ficar no Início</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regras:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Formas:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;Largura do tabuleiro:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>&amp;Altura do tabuleiro:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Nível &amp;inicial:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>Velocidade de &amp;queda:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>O&amp;bjetivo em linhas:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>&amp;Ordem das peças:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>&amp;Semente:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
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
        <translation>Eliminar o jogo personalizado «%1»? Os recordes mantêm-se.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Um jogo com semente escolhida não entra nos recordes.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ A semente tem de ser um número inteiro com 19 algarismos no máximo.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ O tabuleiro é demasiado estreito para estas formas.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Esta ordem das peças é só para os tetraminós.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Repetições do Stackwell, do TETR.IO e do Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Abrir repetição</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importar uma pasta de repetições</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Adicionar forma</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>Co&amp;piar forma</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Remover forma</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Nome do con&amp;junto:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>C&amp;or:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>Fre&amp;quência:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Ainda não se pode jogar com este conjunto: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Clica ou arrasta para desenhar, ou usa as setas e o Espaço. O botão direito ou o Enter marca o eixo: o ponto à volta do qual a forma roda nas regras do tipo Clássico.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Sempre as mesmas &amp;peças</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>&amp;Desfazer uma peça que leve toques a mais</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>A minha série</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Como está agora</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Quatro colunas, para combos</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Tabuleiro:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Fica este número de linhas de lixo debaixo da tua pilha, cada uma com o espaço noutro sítio.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Esta parte do teu ataque volta para ti.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Q&amp;ueijo suíço, em linhas:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Lixo, em linhas por &amp;minuto:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Ricochete, em percentagem:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Objetivo:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Quantidade:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Limite de peças:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Guardar nas Lições</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Copiar como te&amp;xto</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Copiado. Quem colar o texto no Stackwell pode jogar esta série.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>O tabuleiro é reposto após cada tentativa, e os teus êxitos são contados.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Sem objetivo, isto é o Treino, com desfazer e dicas.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Só se pode guardar uma série no tabuleiro padrão.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Guardada. Está em Aprender, Lições.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Não é possível guardar: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Não se encontrou maneira de chegar ao objetivo a partir daqui. É melhor recomeçar.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Uma peça não pousou no seu contorno.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Classificação: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>A seguir: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Mais lições</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguinte</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Experimentar</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Fazer um jogo</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Outra vez</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Novo saco</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Prime %1 para trocar esta peça com a Reserva.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 até ao fim</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Observa, e prime qualquer tecla para tentares tu.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>O exercício recomeça.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>É a tua vez</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemplo</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>não respondeu a tempo</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>foi abaixo</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>terminou com o código de saída %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>não é possível iniciá-lo: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>enviou muito mais do que lhe foi pedido</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>enviou uma linha que não é um objeto JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>não aceita jogar: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>só sugeriu jogadas inválidas</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Adicionar uma abertura</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>A minha abertura</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Cola um fumen ou a sua ligação. Cada página é uma maneira de construir, e uma página cujas casas cinzentas sejam o que sobra de uma anterior é uma continuação.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Não é possível adicionar a abertura: %1.</translation>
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
        <translation>esse conjunto de formas já não existe</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>É usado o valor habitual.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>uma definição aqui</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>Só podes jogar «%1» depois de o editares.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Gráfico do jogo</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altura da pilha</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Limpezas</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Peças/s, até %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nome do jogador:</translation>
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
        <translation>&amp;Sombra, onde a peça vai pousar</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Grelha</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Teclas ao lado do poço</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>Todas as estatísticas ao &amp;jogar</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Fal&amp;has de destreza:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>No Sprint e no Treino</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>P&amp;eças seguintes:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>Contagem &amp;decrescente:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Em nenhum jogo</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Antes dos jogos contra o relógio</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Antes de todos os jogos</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Depois de uma &amp;pausa</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>Ressa&amp;ltos:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Como uma peça contorna os obstáculos ao rodar. O SRS+ trata a peça comprida da mesma maneira dos dois lados. Uma alteração conta a partir do jogo seguinte.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como o sistema</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Não é possível guardar este jogo. Se saíres agora, perdes o que jogaste desde a última vez que foi guardado.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Predefinição:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Atraso da repetição (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Quanto tempo manténs a esquerda ou a direita premida até a peça começar a deslizar.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Intervalo da repetição (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>O tempo de cada passo desse deslize. Com 0, a peça vai direta à parede.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Queda suave:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Quantas vezes mais depressa do que a gravidade a peça desce.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Pausa do &amp;deslize (DCD):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Quanto tempo o deslize espera quando aparece uma peça nova.</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Proteção da &amp;queda:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>A queda direta é ignorada durante este tempo depois de uma peça se fixar sozinha.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>Rodar &amp;logo se a tecla estiver premida no fim da contagem (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Re&amp;servar logo se a tecla estiver premida no fim da contagem (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Estas definições não se aplicam a Retro nem a Arcada.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Descontraída</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Competitiva</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>À tua medida</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repetições</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Para jogar sem ver, prime %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>A ideia</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Enche as linhas</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Move e roda as peças que caem, de modo a encher linhas inteiras. Uma linha cheia desaparece e dá pontos.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Não subas muito</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Perdes o jogo quando a pilha chega ao topo. Tenta não tapar casas vazias: as suas linhas só se podem encher depois de as destapares.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Largar</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>O contorno mostra onde a peça vai pousar. A queda direta põe-na lá de imediato; a queda suave só a apressa.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>A reserva põe uma peça de lado para mais tarde, uma vez por peça.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Uma peça que pousou ainda pode deslizar e rodar durante meio segundo, até para dentro de espaços.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>O teu jogo está sempre a ser guardado: sai quando quiseres e continua a partir do Início.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sem tecla</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Podes mudar as teclas em Preferências, Controlos.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Quatro linhas de uma vez valem o dobro de quatro linhas uma a uma, por isso deixa uma coluna livre para a peça comprida.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Roda o T para dentro de um espaço onde não poderia ter caído. Com duas linhas limpas, dá mais pontos do que uma quádrupla.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Encadeamento: uma quádrupla ou um T-spin a seguir a outro, sem uma limpeza mais fácil pelo meio, vale mais metade.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo: cada peça seguida que também limpe alguma coisa dá um bónus.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Limpeza total: deixa o poço completamente vazio para ganhares um grande bónus.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Destreza é colocar uma peça com o mínimo de toques. Uma falha não custa pontos, só tempo; o Treinador de destreza mostra as melhores teclas.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Todos os jogos são gravados. Na repetição, podes assumir o jogo em qualquer ponto e tentar de novo no Treino, onde podes desfazer jogadas.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Limpar linhas envia lixo: linhas cinzentas que empurram para cima a pilha do adversário. Quem chegar primeiro ao topo perde a ronda.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>O lixo espera primeiro no medidor vermelho ao lado do teu poço. Ataca enquanto ele espera, e é anulado linha a linha. O resto sobe quando colocas uma peça que não limpa nada.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>As limpezas maiores enviam mais, e a isso somam-se os encadeamentos, os combos e as limpezas totais:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Ao configurares uma partida, também podes escolher outras regras de ataque:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Limpa 150 linhas. A cada dez linhas as peças caem mais depressa, e tu sobes mais um pouco para fora do poço.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Como a Maratona, mas continua até a pilha chegar ao topo.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>A velocidade nunca muda, e um poço cheio é simplesmente esvaziado. Termina o jogo quando quiseres.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Limpa 20, 40 ou 100 linhas. Só conta o teu tempo.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Faz o máximo de pontos em dois minutos. As quádruplas e os T-spins são o que mais rende.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>O poço começa com linhas de entulho, cada uma com um espaço. Limpa-as todas o mais depressa possível.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Regras simples: não podes reservar uma peça nem fazê-la deslizar depois de pousar.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>As regras da consola de 8 bits: as peças vêm ao acaso, e não há reserva nem queda direta.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>As regras da máquina de arcada. Cada peça e cada linha sobem um nível, até 999, e só uma limpeza te faz passar cada centena. A tua pontuação dá-te um grau.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Escolhe as regras, o tamanho do poço e as formas, e guarda o jogo com um nome.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Nada cai enquanto não quiseres. Desfaz jogadas, pinta o tabuleiro e pede dicas.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Dois poços lado a lado. As tuas limpezas enviam lixo ao adversário.</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Os hábitos que mais te prejudicam, com exemplos para abrir</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Peças/s</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 vezes em 100 peças</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Peça %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>A ler as repetições…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Acaba um jogo com pelo menos 20 peças, ou importa um, e ele será analisado aqui.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>A analisar os teus jogos: %L1 de %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Com base em %Ln jogo.</numerusform>
            <numerusform>Com base em %Ln jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Para juntares as partidas importadas, abre uma e carrega em «Sou eu» no teu lado.</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Convite</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Copiar convite</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Mostrar na rede local</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Abrir à Internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Envia o convite aos teus amigos. Para um amigo noutra casa, escolhe primeiro «Abrir à Internet», que pede ao teu router que o deixe passar.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Deixar entrar</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 pede para entrar. O ecrã dessa pessoa mostra %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Entrar numa sala</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>O teu nome</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Convite</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Cola um convite ou escreve um endereço</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Salas na tua rede</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>A procurar… Um amigo na tua rede pode abrir uma sala em Duelo, Criar sala.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Estas não precisam de convite: o anfitrião deixa-te entrar.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Coluna %L1, linha %L2: vazia</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Coluna %L1, linha %L2: preenchida</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Prime…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Prime uma tecla…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Pintar, apagar</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Traçar uma linha</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Des/refazer</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Dica, solução</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Novo saco</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Pré-visualização</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>Ce&amp;nários atrás do poço</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>E&amp;stilo das casas:</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;Unir os quadrados de uma peça</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>C&amp;ores das peças:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Para protanopia (vermelho)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Para deuteranopia (verde)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Para tritanopia (azul)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Um &amp;padrão para cada peça</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Efeitos:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reduzir &amp;movimento</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Desliga todos os efeitos que se movem ou piscam.</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Azulejo</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Joia</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Rebuçado</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Comando: A escolhe, B volta atrás, LB e RB mudam de controlo</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Isso é uma ligação para uma repetição, e o Stackwell não transfere nada. Guarda a repetição a partir do site e abre o ficheiro aqui.</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Não é possível abrir o texto: %1.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Jogo de ouvido desligado.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Jogo de ouvido ligado. Começa pela primeira lição, pelo Zen ou pelo Treino.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Estas rondas juntas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Bot externo</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dois jogadores</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganhar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Com amigos, em casa ou pela Internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Criar sala</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Fica mais forte quando ganhas uma ronda e mais fraco quando perdes. Abranda enquanto estás em apuros.</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Só conta uma partida contra um único bot, à velocidade dele.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Conforme o nível</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 peças/s</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Peças/s</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Ataque/min</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, agora em %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Escolher um bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Qualquer programa que fale o protocolo de bots TBP. É executado com as tuas permissões, por isso escolhe só um em que confies.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Pasta de execução</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>A mesma do Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Milissegundos por peça</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>As teclas e a sensibilidade de cada jogador podem mudar-se nas Preferências.</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Escolher adversário</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regras: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Personalizadas</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Alvo: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>Na sala</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Adicionar bot</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Envia</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Um handicap: quanto do ataque do jogador escolhido chega ao destino.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Anfitrião</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Envia %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>A jogar</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>A assistir</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Próxima partida</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Pronto</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Não está pronto</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Retirar %1 da sala?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Melhor momento: %1, com um ataque de %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Melhor momento: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Jogada</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Tentada</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Que sequência de jogadas o poço mostra (Espaço)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Recuar na sequência (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Avançar na sequência (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← é um toque, ⇤ um deslize até à parede e ↻ uma rotação.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Não foi colocada nenhuma peça, por isso não há nada para analisar.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>A tua jogada</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Coloca uma peça com as tuas teclas habituais, e o motor avalia-a.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>A tua tentativa: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Peça %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Peça %L1: a sequência do motor</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>A jogada feita: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Oportunidade perdida</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Peça %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Premido: %1     Necessário: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Erro %L1 de %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Encontraste %L1 de %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ É a melhor jogada.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ É uma boa jogada.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>O contorno mostra a jogada do motor.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Tenta outra vez.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Há uma jogada melhor. Tenta outra vez.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>O contorno mostra a jogada que fizeste. Encontra uma melhor e joga-a.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Noutro lugar terias aguentado mais tempo</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Uma jogada sólida, embora o motor prefira outra</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Tão boa como a jogada do motor</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Reserva primeiro</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>A pilha chegou ao topo e o poço recomeça vazio.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Pousou.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>A abrir a repetição…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Não é possível guardar os teus últimos resultados. Se saíres agora, podem perder-se.</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>O Stackwell não consegue guardar. Podes continuar a jogar, mas o que for novo perde-se quando saíres.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(e mais %n problema)</numerusform>
            <numerusform>(e mais %n problemas)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Manteve-se tudo o que foi possível ler. O ficheiro original está agora ao lado, como %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Quais servem? Escreve o saco: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Continuações</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Cria a tua própria abertura a partir de um fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Qual das tuas aberturas serve para este saco?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Sacos</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Feitas</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Com este saco</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Primeiro saco, também em espelho</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Com reserva, constrói-se com %L1% dos primeiros sacos.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Nenhuma serve para este saco</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Remover «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Nível inicial</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminar jogo</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Guardar e sair</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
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
        <translation>Fila</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Fila e reserva</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazia</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>A peça em jogo vem primeiro. Depois da última, a ordem volta a ser aleatória.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ As peças deste jogo são: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Fila:</translation>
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
            <numerusform>%Ln peça</numerusform>
            <numerusform>%Ln peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Posições do Treino</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Descartar…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>A mais recente vem primeiro. Uma posição fica aqui até a descartares.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Não há posições anteriores. Todas as que deixares no Treino ficam aqui.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Descartar esta posição?</translation>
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
        <translation>este fumen não tem páginas</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>Série…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Arrasta no poço para pintar ou apagar. Clica aqui para a cor seguinte.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Esvaziar</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Fila…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Abre um tabuleiro da área de transferência. Tem de ser um fumen, o código com que os jogadores partilham tabuleiros.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página seguinte</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Gravidade: sim</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Gravidade: não</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Página %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Toques a mais (%L1 até agora). Tenta: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Reserva primeiro</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>A procurar…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Uma limpeza total em %Ln peça. Prime outra vez para cada passo.</numerusform>
            <numerusform>Uma limpeza total em %Ln peças. Prime outra vez para cada passo.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Nenhuma limpeza total encontrada em seis linhas</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Isto precisa das regras do tipo Moderno, de tetraminós e do tabuleiro habitual</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controlos</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Sensibilidade</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspeto</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dois jogadores</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Repor tudo na página «%1»?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Repor</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Resultados ao longo do tempo</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Melhor até agora</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Qualidade da pilha</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, ganha</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, perdida</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>O lado a percorrer, analisar e assumir (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Ronda anterior e seguinte (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Sou eu</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Sou eu</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>As partidas importadas passam a abrir do lado deste jogador.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Bate certo com os totais do ficheiro</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>Não verificado</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Por acabar</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Como espectador</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Repetições</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir ficheiro…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importar pasta…</translation>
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
        <source>Played Here</source>
        <translation>Jogadas aqui</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importadas</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>A ler as repetições…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Abre, arrasta ou cola repetições do TETR.IO e do Jstris para as estudares. Ficam aqui até as eliminares.</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Ainda não há repetições. Todos os jogos que acabares ficam aqui.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Ficam aqui: os teus últimos %L1 jogos, os que estão nos recordes e os que têm estrela.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Tirar estrela</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Pôr estrela</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Exportar repetição</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Eliminar «%1» das tuas importações? O ficheiro de origem mantém-se.</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Eliminar esta repetição de «%1»? Um recorde continua na sua tabela.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Repetição</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Peça anterior (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Peça seguinte (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Velocidade (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>As limpezas estão marcadas acima da linha, e as falhas de destreza abaixo.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Assumir</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Continuar a partir desta posição no Treino (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Não verificado</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausa (Espaço)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Reproduzir (Espaço)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Peça %L3</translation>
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
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Acabou o tempo!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Conseguiste!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim do jogo</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Jogo terminado</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>%L1.º lugar. O teu recorde é %2.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>O teu primeiro resultado. Consegues batê-lo?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Novo recorde pessoal! Era %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Fora dos %L1 melhores. O teu recorde é %2.</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Só um jogo levado até ao fim entra nos recordes.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>O Treino não entra nos recordes.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Não foi colocada nenhuma peça, por isso este jogo não conta.</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Um jogo com outras regras de ataque não entra nos recordes.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Um jogo com semente, fila ou tabuleiro escolhidos não entra nos recordes.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>A analisar… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Todas as jogadas</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Jogadas decisivas</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Mostrar menos</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Assumir</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Continuar a partir desta posição no Treino</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Tentar jogada</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Faz aqui uma jogada para ser avaliada (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Aprender com os erros</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Encontra uma jogada melhor para cada erro (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Ver resposta</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Encontraste %L1 de %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>A corrigir: %1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Precisão %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Sem erros</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln erro</numerusform>
            <numerusform>%Ln erros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln oportunidade perdida</numerusform>
            <numerusform>%Ln oportunidades perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Destreza %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Seguinte</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Se saíres, a sala fecha para todos os que lá estão.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Se saíres da sala, ficas fora da partida.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Sair da sala?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Não é possível abrir a sala: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Fechar a sala</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Sair da sala</translation>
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
        <translation>%1 pede para entrar. Podes responder na sala.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Saiu</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>A religar…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Voltar à ronda</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Sala e conversa</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Desistir da ronda</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>A ronda continua</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Um jogo numa sala não pode ser posto em pausa.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Ganhaste!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 ganhou!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>A partida foi interrompida</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Ganhaste a ronda</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 ganhou a ronda</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>A ronda não conta</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>A ronda acabou empatada</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Os jogos dessincronizaram-se: as mesmas teclas deram poços diferentes em dois computadores.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Uma ronda termina ao fim de uma hora.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Não conta como derrota de ninguém, e as repetições ficam guardadas.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>À espera de: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Uma partida precisa de dois ou mais jogadores.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Pronto</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Próxima ronda</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Desforra</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Jogar a próxima partida</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Envia %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Se o anfitrião saiu, ninguém perdeu. Se foi a tua ligação que falhou, os outros continuaram sem ti. As repetições ficam guardadas.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>O anfitrião mudou as regras. Podes vê-las na sala.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Ver os poços</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>A sala tem um novo convite. O antigo já não funciona.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>O convite foi copiado. Cola-o numa conversa.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>A ligar…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>À espera de que o anfitrião te deixe entrar. Diz-lhe este código, que também aparece no ecrã dele.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primeiro a ganhar %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganhar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Só assistir</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Ocupar um lugar</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Ir para a partida</translation>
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
        <translation>A ligação caiu. A religar…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Está a decorrer uma partida.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Os lugares estão todos ocupados. Ficas a assistir até haver um livre.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Uma partida precisa de dois ou mais jogadores.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>A partida começa quando todos os jogadores estiverem prontos.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Próxima partida: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>As regras mudaram: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Jogadores e conversa</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Só o anfitrião pode mudar as regras.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Esta partida começou sem ti. Podes assistir e jogar a próxima.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Lugar</translation>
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
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progresso em</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Remover todos…</translation>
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
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Ainda não há recordes.
Acaba um jogo, e será o primeiro.</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Ainda não há recordes para este jogo.
Acaba-o uma vez, ou escolhe outro acima.</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>Em todos os modos:  jogos %1  ·  linhas %2  ·  peças %3  ·  tempo %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>A repetição deste jogo já não existe.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Remover o resultado %1 de %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Remover todos os resultados de «%1»?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Remover todos</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Exportar recordes</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Ficheiros CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>A jogar com um comando</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Grelha de desenho</translation>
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
        <translation>E&amp;xperimentar</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Conjunto de formas</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Por guardar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>As minhas formas</translation>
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
        <translation>%1 (cópia)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Este conjunto tem alterações por guardar.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Eliminar o conjunto «%1»? Os jogos guardados e os recordes que o usam mantêm-se.</translation>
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
        <translation>Experimentar</translation>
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
        <translation>&amp;Tocar música durante o jogo</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Silenciar todos os sons</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Volume dos &amp;efeitos:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Volume da &amp;música:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Jogar de &amp;ouvido</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Um leitor de ecrã diz cada jogada, os sons vêm da coluna da peça e, no Zen, as peças esperam por ti.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrela</numerusform>
            <numerusform>%Ln estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Treinador de destreza</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Manter até chegar à parede</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Manter até pousar</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Certas: %L1 de %L2  ·  Seguidas: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Preenche o contorno</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Nem mais</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Fora do contorno</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Toques: %L1, necessários: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Tenta outra vez, assim:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Usa o mínimo de toques. Manter uma tecla premida até a peça chegar à parede conta como um.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Cada ponto é um jogo. A linha e o número são a média dos últimos %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Jogo de teste</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Clica aqui para experimentar</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>As quatro rotações</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Atraso da repetição (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervalo da repetição (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Fator da queda suave</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Só contam quando duas pessoas jogam um Duelo. Delete remove uma tecla.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 já é a tecla de «%2». Mudá-la para «%3»?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Mudar tecla</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Desalinhamento</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Com que frequência o buraco muda de sítio de uma linha de um ataque para a seguinte.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>A cada %L1 s</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>As peças caem cada vez mais depressa, para que todas as rondas tenham fim.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Esquerda envia</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Quanto do ataque do poço da esquerda chega ao destino. Contra um bot, é o teu.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Direita envia</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>O mesmo para o poço da direita. Baixa-o para enfraqueceres o adversário.</translation>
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
        <translation>A tua última partida está guardada. Podes continuá-la a partir do Início.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primeiro a ganhar %L1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Guardar e sair</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Próxima ronda</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>A ronda acabou empatada</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 ganhou!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 ganhou a ronda</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Ganhaste!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Ganhaste a ronda</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdeste</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Perdeste a ronda</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>O bot está fora, porque %1.</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 perde por desistência</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>O bot não consegue jogar</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Verifica o comando dele em Duelo, Bot externo.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Prime Enter para saltar o resto</translation>
    </message>
</context>
</TS>
