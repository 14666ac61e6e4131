<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Sobre o Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Um jogo de blocos que caem.</translation>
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
        <translation>Isto é um replay, não uma partida que possa ser continuada.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>o arquivo está incompleto</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>o arquivo está danificado ou foi alterado</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 não é uma célula; use . ou _ para uma vazia, e uma letra ou # para uma preenchida</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>esta linha tem %n célula, mas o tabuleiro tem %1 de largura</numerusform>
            <numerusform>esta linha tem %n células, mas o tabuleiro tem %1 de largura</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>linhas demais: neste tabuleiro cabem %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>isto não é um objeto JSON de no máximo 1 MiB</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>O programa do outro bot, com seus argumentos.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Quantas partidas jogar.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>A semente da primeira partida; cada partida posterior usa a seguinte.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>o outro bot não pode jogar: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>partida %1: o outro bot perde por W.O.: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>não é possível escrever na saída padrão</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>A pasta em que o outro bot é executado.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Quanto tempo o outro bot pensa, se não for o mesmo que o bot integrado.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>o tabuleiro deve ter 40 linhas de 10 células</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>não existe a peça %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>essa jogada não pode ser feita aqui</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>uma camada não tem a configuração %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>este estilo é para uma versão mais recente do Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>as seções de um estilo são suas camadas, de [1] a [9]</translation>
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
        <translation>As formas: %1, ou um arquivo.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>O tabuleiro visível, de 4x8 a 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>O nível inicial: 1 a 20; Retrô, 0 a 19; Arcade, 0 a 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Fixa a ordem das peças.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Linhas para Sprint e Sob medida; linhas de lixo para Escavar.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Sob medida: as regras: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Sob medida: o sorteio das peças: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Sob medida: jogar sem reserva.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Sob medida: um tempo fixo de queda por linha.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Os desvios ao girar nas regras modernas: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>As primeiras peças, como TIO ou I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Um arquivo com o desenho do tabuleiro inicial.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>O atraso até esquerda e direita se repetirem.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>O tempo entre repetições; com 0, vai direto até a parede.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Quanto a repetição espera a cada nova peça.</translation>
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
        <translation>%1 Tente --help.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>As regras de ataque: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Versus: com que frequência o buraco muda de lugar em um mesmo ataque, de 0 a 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Versus: as peças caem mais rápido cada vez que esse tempo passa.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Versus: quanto do ataque de cada lado chega, por exemplo 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Prática: a peça que começa na reserva.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Prática: o lixo que fica à espera no início.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Prática: mantém esta quantidade de lixo sob a pilha.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Prática: o lixo que chega a cada minuto.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Prática: quanto do seu ataque volta para você.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nova partida</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Encerrar partida</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Início</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Re&amp;cordes</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>Rep&amp;lays</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Abrir replay…</translation>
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
        <source>Pre&amp;vious Page</source>
        <translation>Página &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Pró&amp;xima página</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Posiçõ&amp;es anteriores…</translation>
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
        <translation>Pi&amp;ntar com o teclado</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>&amp;Limpar tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>D&amp;ica</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>&amp;Procurar uma limpeza total</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>&amp;Mostrar teclas</translation>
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
        <translation>&amp;Sobre o Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Sobre o &amp;Qt</translation>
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
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Configurações</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Mover à esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover à direita</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Queda suave</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Queda rápida</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Giro horário</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Giro anti-horário</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Meia-volta</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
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
        <translation>Procurar uma limpeza total</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Mostrar todas as &amp;estatísticas</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Pr&amp;ogresso</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>I&amp;mportar pasta…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>No&amp;vo lote</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>&amp;Treino…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Desfa&amp;zer erros de técnica</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Novo lote ou próximo exercício</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Criar &amp;uma sala</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>En&amp;trar em uma sala…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>C&amp;olar fumen, replay ou convite</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Mudar de alvo</translation>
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
        <translation>Dizer onde ela cai</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Dizer as alturas</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Dizer os vãos</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Dizer próximas e reserva</translation>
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
        <translation>--%1 é obrigatório</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>este comando recebe um único argumento. Tente --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Quanto tempo um bot pensa em cada peça.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Também grava a partida como replay.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: aviso: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>O que pressionar, como &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>a entrada tem mais de 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Exibe em JSON as páginas de um fumen ou link; com -, lê da entrada padrão.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Lê esse JSON da entrada padrão e exibe o fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>informe decode e um texto, ou encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Exibe JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Exibe CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>informe --json ou --csv, não ambos</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Ainda não há recordes.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Executa uma sequência de teclas e exibe o estado da partida em JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Verifica um replay e exibe seu estado final em JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Converte um fumen em JSON, ou o contrário.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Exibe as tabelas de recordes.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Conta as maneiras de colocar uma fila de peças.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Procura limpezas totais.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Faz o bot jogar e exibe o estado da partida em JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Exibe em JSON a análise de um replay feita pelo motor.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Atua como um bot que usa o protocolo de bots na entrada e na saída padrão.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Põe o bot contra outro que use esse protocolo.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>O motor do Stackwell sem janela. Cada comando tem seu próprio --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>informe um comando: %1. Tente --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>comando desconhecido %1; use um destes: %2</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Lê um replay do TETR.IO ou do Jstris e exibe os totais de cada poço em JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Exibe em JSON os exercícios das lições, com suas soluções.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Cria desafios e os exibe em JSON com suas soluções.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Exibe em JSON as aberturas e com que frequência podem ser montadas.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Cria uma sala para jogar em rede e exibe seu convite em JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Faz o bot jogar uma disputa em uma sala, ou assiste a uma, e exibe o resultado em JSON.</translation>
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
        <translation>O anfitrião removeu %1 da sala.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 perdeu a conexão.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>A conexão de %1 foi encerrada: %2.</translation>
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
        <translation>O anfitrião removeu você da sala.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>O anfitrião não deixou você entrar.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Sua conexão foi encerrada: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>O anfitrião tem uma versão mais recente do Stackwell. Atualize a sua para jogarem juntos.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>O anfitrião tem uma versão mais antiga do Stackwell e precisa atualizá-la para jogar com você.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>A conexão com o anfitrião caiu.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Esta sala não está visível, e só dá para entrar com o convite. Peça-o ao anfitrião.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Este convite não vale mais. Peça um novo ao anfitrião.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Não há sala aberta em %1. Pergunte ao anfitrião se ela ainda está aberta e peça o convite mais recente.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Nenhum computador chamado %1 foi encontrado. Confira o nome e a sua conexão.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>O anfitrião não responde em %1, um endereço que só funciona dentro da rede dele. Se você está nessa rede, o firewall dele precisa permitir o Stackwell. Se não, peça que ele escolha “Abrir para a internet” e envie o novo convite.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>O anfitrião não responde em %1. Confira a sua conexão. Se ela funciona, o roteador ou o firewall dele está bloqueando a porta TCP %2: ele pode escolher “Abrir para a internet” ou redirecionar essa porta. Você também pode tentar criar a sala.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Redirecione a porta TCP %1 no roteador ou peça para um amigo criar a sala.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Consultando o roteador…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>O roteador já deixa os convidados passarem. Envie a eles este novo convite.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Esta cópia do Stackwell foi compilada sem UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Nenhum roteador respondeu. O UPnP pode estar desligado.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>O roteador recusou.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Seu provedor divide um endereço entre muitos clientes, então os convidados não chegam ao seu roteador. Peça para um amigo criar a sala, ou use uma VPN ou um servidor.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>uma mensagem era grande demais</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>uma mensagem não fazia sentido</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>foram enviadas mensagens demais</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>o relógio do jogo andou rápido demais</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>o relógio do jogo atrasou</translation>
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
        <translation>o jogo perdeu a sincronia duas vezes</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Não é possível copiar: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Copiado como fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Nenhuma peça foi colocada ainda</translation>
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
        <translation>Você pode voltar a ele o dia todo.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Resolvido por %Ln dia. Amanhã tem um novo.</numerusform>
            <numerusform>Resolvido por %Ln dias seguidos. Amanhã tem um novo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Desafio do dia</translation>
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
        <translation>Treino</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Resta %Ln minuto</numerusform>
            <numerusform>Restam %Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Os dez minutos acabaram, e você resolveu %Ln exercício.</numerusform>
            <numerusform>Os dez minutos acabaram, e você resolveu %Ln exercícios.</numerusform>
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
        <translation>Um arquivo com o desenho do tabuleiro.</translation>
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
        <translation>Graduação</translation>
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
        <translation>Toques/peça</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Toques de tecla por peça, incluindo quedas e reservas.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Quantas vezes uma peça foi guardada.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Erros de técnica</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Peças colocadas com mais toques do que o necessário.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Hesitações</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Peças que levaram mais que o dobro do seu tempo médio.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Jogadas que eliminaram uma linha.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Duplos</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Jogadas que eliminaram duas linhas de uma vez.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triplos</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Jogadas que eliminaram três linhas de uma vez.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Jogadas que eliminaram quatro linhas de uma vez.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Jogadas que eliminaram linhas girando um T para dentro de um vão apertado.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-backs</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Quads e T-spins que vieram depois de outro, sem eliminação mais fácil entre eles.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Maior combo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>A maior sequência de peças que eliminaram alguma linha, sem contar a primeira.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Limpezas totais</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Jogadas que deixaram o poço vazio.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Taxa de quads</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>A proporção de linhas eliminadas de quatro em quatro.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Sem quad</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Linhas que não foram eliminadas de quatro em quatro.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Sem o I</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Peças colocadas desde a última peça comprida.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Máx. sem o I</translation>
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
        <translation>Linhas de lixo ganhas com eliminações, enviadas ou usadas para anular.</translation>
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
        <translation>Ataque mais linhas de lixo eliminadas, a cada 100 segundos.</translation>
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
        <translation>Linhas de lixo à espera que foram barradas com ataques.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Linhas de ataque que sobraram após as anulações, antes de qualquer handicap.</translation>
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
        <translation>Linhas rest.</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Linhas rest.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tempo rest.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Últ. parcial</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Seção</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Peças rest.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Replays do Stackwell (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>uma peça trava fora do tabuleiro</translation>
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
        <translation>o texto termina no meio dela</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>uma célula não tem cor válida</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>uma peça está fora do tabuleiro</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>um fumen tem no máximo 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>isto não é um fumen: ele deve começar com v115@ ou v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 não pode fazer parte de um fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>um fumen só comporta um tabuleiro com 10 de largura e uma pilha de até 23 de altura</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>um fumen só comporta jogadas de tetraminós</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>o comentário é longo demais para um fumen</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>uma linha é formada por dez letras dentre %1, não %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>uma página é um objeto cujo field é uma lista de no máximo %1 linhas</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>isto não é JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>as páginas devem ser um array JSON</translation>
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
        <translation>nenhuma página deste fumen pode ser montada com no máximo %1 peças inteiras</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>é preciso desenhar um contorno no tabuleiro, com letras minúsculas</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>uma meta não aceita o termo %1; use %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>uma meta deve pedir algo, como lines 2 ou tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 não é uma célula; a1 é a do canto inferior esquerdo, e j1 a do inferior direito</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>Não deixe buracos</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Deixe no máximo %Ln buraco</numerusform>
            <numerusform>Deixe no máximo %Ln buracos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Termine com no máximo %Ln linha de altura</numerusform>
            <numerusform>Termine com no máximo %Ln linhas de altura</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Nunca cubra uma célula vazia</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Não deixe o lixo subir</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Use o mínimo de toques</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>No máximo %Ln peça com toques a mais</numerusform>
            <numerusform>No máximo %Ln peças com toques a mais</numerusform>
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
        <translation>Quads</translation>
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
        <translation>Back-to-back</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Coloque %Ln peça</numerusform>
            <numerusform>Coloque %Ln peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Elimine %Ln linha</numerusform>
            <numerusform>Elimine %Ln linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Elimine %Ln linha de lixo</numerusform>
            <numerusform>Elimine %Ln linhas de lixo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Ataque com %Ln linha</numerusform>
            <numerusform>Ataque com %Ln linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Faça %Ln quad</numerusform>
            <numerusform>Faça %Ln quads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Faça %Ln T-spin simples</numerusform>
            <numerusform>Faça %Ln T-spins simples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Faça %Ln T-spin duplo</numerusform>
            <numerusform>Faça %Ln T-spins duplos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Faça %Ln T-spin triplo</numerusform>
            <numerusform>Faça %Ln T-spins triplos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Elimine linhas com %Ln spin</numerusform>
            <numerusform>Elimine linhas com %Ln spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Faça %Ln limpeza total</numerusform>
            <numerusform>Faça %Ln limpezas totais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Faça um combo de %Ln eliminação</numerusform>
            <numerusform>Faça um combo de %Ln eliminações</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Faça %Ln quad ou T-spin sem outra eliminação no meio</numerusform>
            <numerusform>Faça %Ln quads ou T-spins sem outra eliminação no meio</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>O lugar dessa peça não é aí.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Isso cobriu uma célula vazia.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Você usou %Ln toque, e dá para fazer com menos.</numerusform>
            <numerusform>Você usou %Ln toques, e dá para fazer com menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Isso não eliminou nada, então o lixo subiu.</translation>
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
        <translation>Essa peça não eliminou nada, o que encerra o combo.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Foi um T-spin, mas eliminou %Ln linha. As outras peças devem preencher as linhas ao redor do encaixe.</numerusform>
            <numerusform>Foi um T-spin, mas eliminou %Ln linhas. As outras peças devem preencher as linhas ao redor do encaixe.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Foi só um mini. Os dois cantos ao lado da ponta do T devem estar preenchidos.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Não foi T-spin. O último movimento do T deve ser um giro para dentro de um encaixe com três cantos preenchidos.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Isso eliminou %Ln linha, e um quad precisa de quatro de uma vez.</numerusform>
            <numerusform>Isso eliminou %Ln linhas, e um quad precisa de quatro de uma vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Nenhuma linha foi preenchida de parede a parede.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>As peças acabaram com %Ln linha ainda no tabuleiro.</numerusform>
            <numerusform>As peças acabaram com %Ln linhas ainda no tabuleiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>As peças acabaram. %1: %L2 de %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>As peças acabaram e ainda resta %Ln buraco.</numerusform>
            <numerusform>As peças acabaram e ainda restam %Ln buracos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Faça mais %Ln T-spin</numerusform>
            <numerusform>Faça mais %Ln T-spins</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Faça %Ln T-spin</numerusform>
            <numerusform>Faça %Ln T-spins</numerusform>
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
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Escolha entre todos os modos</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Suas próprias regras e formas</translation>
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
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Treino de técnica</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Coloque cada peça com o mínimo de toques</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Reveja partidas e descubra jogadas melhores</translation>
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
        <translation>Desenhe suas próprias peças</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Edite para poder jogar</translation>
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
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Descartar a partida salva “%1”?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Sua evolução e os hábitos que mais prejudicam você</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Lições, desafios e aberturas</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>ele contém muito mais valores que qualquer replay</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>ele está incompleto ou danificado (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>a leitura foi cancelada</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>ele diz durar mais de %L1 horas</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>foi gravado por uma versão mais recente do Stackwell, por isso fica como está</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 não é um nome de seção entre colchetes</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 não está no formato chave=valor</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>há aspas não fechadas</translation>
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
        <translation>Isso não é um convite. Um convite começa com stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Este convite está incompleto ou foi alterado. Copie-o inteiro de novo.</translation>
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
        <translation>ele tem lixo sólido do Jstris, que o Stackwell não consegue reproduzir</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>ele tem itens ou lixo especial do Jstris, que o Stackwell não consegue reproduzir</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>ele tem mais de %L1 jogadas</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>a versão, a semente ou as jogadas estão ausentes ou danificadas</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>é um replay do Jstris da versão %1, e o Stackwell só lê a partir da versão 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>a partida foi jogada em um mapa do Jstris, que não está no arquivo</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>a partida foi jogada com regras especiais do Jstris (%1), que o Stackwell não consegue reproduzir</translation>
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
        <translation>a tecla %1 está atribuída a %2 e a %3; ela fica com %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 não é um nome de tecla; a pontuação é escrita por extenso, como em Comma</translation>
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
        <translation>--keys: %1 faz a partida passar de 100 horas</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: palavra desconhecida %1; use %2, também com + ou - na frente, ou um tempo como 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Um jogo de blocos que caem. Com uma opção de configuração, inicia essa partida imediatamente.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Avisa na janela sobre um arquivo inválido, para quando é iniciado pela área de trabalho.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Um replay para assistir, ou vários arquivos ou uma pasta para importar.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>não use opções de configuração junto com um replay</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Entra na sala desse convite.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>informe um único convite, sem partida nem arquivo</translation>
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
        <translation>Aprenda os movimentos em um minuto</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Primeira lição</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Da primeira peça ao nível avançado</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Encontre a solução, no seu nível</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Bons jeitos de começar, com treino</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Os erros, aberturas e desafios de hoje</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln pendente</numerusform>
            <numerusform>%Ln pendentes</numerusform>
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
        <translation>Exercícios criados por você ou por outros</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Desafios pontuados</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Todos os temas, conforme a sua pontuação</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>O mesmo para todos</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Quantos você conseguir em três minutos</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Recorde %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Das partidas que você analisou</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Desafios pontuados deste tema</translation>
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
        <translation>Remover “%1”?</translation>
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
        <translation>Verifica e exibe esse pacote em vez disso.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>nenhuma solução foi encontrada para %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Quantos desafios criar.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>O tema: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>A pontuação desejada.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Lista só as que podem ser montadas com estas peças.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Siga os contornos</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Agora sem ajuda</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Agora espelhado e sem ajuda</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Resolvido. Sem dica, vale mais estrelas.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Resolvido. A terceira estrela é para quem acerta de primeira.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Resolvido de primeira!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Isso é tudo de que você precisa. Em uma partida, as peças caem sozinhas, um pouco mais rápido a cada nível. Continue eliminando linhas, porque a partida acaba quando a pilha chega ao topo.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Você tem %L1 das %L2 estrelas. Uma lição dá três quando você a resolve de primeira, sem contornos nem dicas.</translation>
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
        <translation>seu texto compactado está incompleto ou danificado</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>descompactado, ele fica muito maior que qualquer replay</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Encontre uma jogada melhor</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>A análise da sua jogada disse: “%1”.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Certo, agora você aprendeu.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Certo. Ele volta em %Ln dia.</numerusform>
            <numerusform>Certo. Ele volta em %Ln dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Analise uma partida, e os erros mais claros dela ficarão esperando por você aqui.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Não há mais nada para hoje. Cada erro volta após um intervalo cada vez maior, até você aprender.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Foi isso que você jogou na partida.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Isso deixa um buraco. Há uma jogada melhor.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Há uma jogada melhor. Olhe também a reserva e as próximas peças.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Esta foi a peça %L1 de uma partida que você analisou.</translation>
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
        <translation>150 linhas, cada vez mais rápido</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Sem pressa e sem derrota</translation>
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
        <translation>Pontue ao máximo em dois minutos</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Escavar</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Cave o entulho até o fundo</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retrô</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Suba de graduação a toda velocidade</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Defina regras, tabuleiro e formas</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Prática</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Desfaça, pinte e experimente</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Jogue o máximo que aguentar</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Elimine as linhas o mais rápido que puder</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>O jogo básico, sem reserva</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>As regras do console de 8 bits</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Enfrente o computador ou um amigo</translation>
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
        <translation>&amp;Até a peça:</translation>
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
        <translation>Lote embaralhado</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Puro acaso</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Poucas repetições</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Console retrô</translation>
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
        <source>Newcomer</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Casual</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Intermediário</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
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
        <translation>Duplo</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triplo</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Quíntuplo</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Sêxtuplo</translation>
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
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Jogador %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computador (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>As sete peças de sempre, de quatro quadrados</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Três peças fáceis para começar</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Peças de cinco quadrados: bem mais difícil</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Peças pequenas e grandes juntas</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Seu conjunto de %Ln peça</numerusform>
            <numerusform>Seu conjunto de %Ln peças</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 peças/s</translation>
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
        <translation>Onda</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Padrão: um combo soma linhas a um ataque, e um back-to-back soma uma.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Cadeia: um combo multiplica o ataque, e um back-to-back soma mais quanto mais durar. Parecido com a liga antiga do TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Onda: um combo multiplica o ataque, todas as formas podem fazer spins e um back-to-back longo é enviado de uma vez quando termina. Parecido com a liga atual do TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Lixo bagunçado</translation>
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
        <translation>Não verificado: o poço de %1 não bate com os totais do arquivo, então pode não mostrar a partida que foi jogada.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Esquerda até a parede</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Direita até a parede</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>%L1º lugar</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Rodízio</translation>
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
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>A próxima rodada começa em %L1 s, ou quando todos estiverem prontos.</translation>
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
        <translation>Falta o componente do Stackwell para jogar em rede: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Jogar em rede requer o OpenSSL, que não foi encontrado.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>uma abertura deve começar com seu id, por exemplo [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>um diagrama deve ter dez células de largura, e suas letras devem formar peças inteiras</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Suas aberturas: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Qual abertura serve para este lote?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Este lote serve para %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Monte o primeiro lote de uma que sirva</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bem montada!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Até você treinar duas aberturas, vale qualquer uma da biblioteca.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Nenhuma destas aberturas tem uma peça nesse lugar.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Siga os contornos, que somem conforme você acerta</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Monte de memória</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bem montada!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Montada: %L1 de %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Não foram encontrados lotes que montem esta abertura.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Esta abertura não tem peça nesse lugar. Tente de novo com os mesmos lotes.</translation>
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
        <translation>um tabuleiro não pode começar com uma linha completa</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>as letras minúsculas de um tabuleiro devem formar peças inteiras, no máximo %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>não há nenhum exercício; cada um começa com um nome entre colchetes, como [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>um tabuleiro deve vir depois do nome do seu exercício, como [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>isto não é nem uma chave com = nem a próxima linha do tabuleiro</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>este pacote precisa de uma versão mais recente do Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>não existe a chave %1 aqui; use %2</translation>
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
        <translation>%1 não é a letra de uma peça nem uma escolha de peças como *p4, [IJL]p2 ou [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>não existe a peça %1; use %2</translation>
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
        <translation>um padrão tem no máximo %1 partes entre pontos e vírgulas</translation>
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
        <translation>Resolva quantos conseguir. Errar ou pular custa dez segundos.</translation>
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
            <numerusform>Novo recorde: você resolveu %Ln desafio.</numerusform>
            <numerusform>Novo recorde: você resolveu %Ln desafios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Você resolveu %Ln desafio.</numerusform>
            <numerusform>Você resolveu %Ln desafios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Corrida de desafios</translation>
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
        <translation>Quad</translation>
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
        <translation>Escavação</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Gire o T para dentro de um encaixe coberto, para eliminar duas linhas.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Gire o T para dentro de um encaixe coberto, para eliminar três linhas.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Elimine quatro linhas de uma vez com o I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Elimine linhas até esvaziar o tabuleiro.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Elimine uma linha com cada peça, uma após a outra.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Abra os vãos das linhas cinza e preencha-os.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Descubra onde o T vai ficar, depois preencha as duas linhas dele e faça um teto.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Encontre as três linhas que o T vai completar. Ele precisa de uma saliência para fazer o desvio.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Preencha quatro linhas, menos uma coluna, e deixe o I por último.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Preencha primeiro o vão mais difícil. Uma eliminação no caminho pode mudar a forma do que sobra.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Cada peça deve eliminar uma linha e deixar lugar para a próxima fazer o mesmo.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Mantenha o próximo vão aberto enquanto preenche o de cima.</translation>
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
        <translation>Restaurar padrões</translation>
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
        <translation>Sua pontuação: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>isto não é uma partida do Stackwell, ou seu início está danificado</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>esta partida é de uma versão mais recente do Stackwell</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>sua configuração não é válida: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>na rodada %1, o poço %2 não bate com os totais do arquivo, então pode não ser a partida que foi jogada</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Qual rodada do arquivo, a partir de 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Qual poço da rodada, a partir de 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Uma partida salva ou um replay do Stackwell, do TETR.IO ou do Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Também grava ali cada rodada como replay do Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Um replay do TETR.IO ou do Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out precisa de uma pasta</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>suas teclas não levam ao resultado declarado, portanto ele foi alterado</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>mais de %L1 de suas peças caem sem que uma tecla seja pressionada, o que é demais para reproduzir</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Não é possível abrir o replay: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Não é possível guardar o replay entre os importados: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Abrindo o replay…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Partidas importadas: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>A importação foi cancelada.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Já estavam aqui: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Marcadas como não verificadas, porque diferem dos totais de seus arquivos: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Nenhum replay foi encontrado ali.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Arquivos que não puderam ser importados: %L1</translation>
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
        <translation>Deixa as próximas peças sem espaço</translation>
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
        <translation>Havia um quad</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Havia um quad em %Ln peça</numerusform>
            <numerusform>Havia um quad em %Ln peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Deixa um buraco</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Enterra ainda mais um buraco</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Cobre o buraco do lixo</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Cobre o buraco do lixo: mais %Ln peça para reabri-lo</numerusform>
            <numerusform>Cobre o buraco do lixo: mais %Ln peças para reabri-lo</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Bloqueia a coluna livre</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Deixa de eliminar %Ln linha com a pilha alta</numerusform>
            <numerusform>Deixa de eliminar %Ln linhas com a pilha alta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Deixa de eliminar %Ln linha que liberaria um buraco</numerusform>
            <numerusform>Deixa de eliminar %Ln linhas que liberariam um buraco</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Deixa entrar %Ln linha de lixo que uma eliminação teria barrado</numerusform>
            <numerusform>Deixa entrar %Ln linhas de lixo que uma eliminação teria barrado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Gasta %Ln linha que poderia servir para um quad</numerusform>
            <numerusform>Gasta %Ln linhas que poderiam servir para um quad</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Empilha alto demais</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Cria outra coluna que só um I pode preencher</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Não deixa lugar para o %1 que vem aí</translation>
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
        <translation>Quad</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Duplo</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triplo</translation>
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
        <translation>Desperdiçar a coluna livre</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Perder T-spins</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Eliminar tarde demais</translation>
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
        <translation>Antes de soltar uma peça, confira se ela não deixa nenhuma célula vazia embaixo.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Empilhe ao lado do buraco, não em cima, e elimine primeiro as linhas que o cobrem.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Mantenha uma coluna livre e guarde o I para ela.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Quando um encaixe estiver pronto, mantenha-o aberto e guarde o T para ele.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Quando a pilha estiver alta ou houver lixo à espera, elimine o que puder.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Olhe as duas próximas peças e deixe um lugar para cada uma.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Escolha o lugar da próxima peça enquanto esta cai. Um ritmo constante rende mais que arrancadas.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Deslize até a parede e gire nos dois sentidos. O Treino de técnica exercita isso.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Escuta só neste endereço, em vez de em todos.</translation>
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
        <translation>Pede ao roteador que redirecione a porta.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Guarda o convite neste arquivo e o reutiliza após reiniciar.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Inicia uma disputa quando esse número de jogadores tiver entrado.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Quantas rodadas é preciso ganhar para vencer a disputa.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Exibe o resultado da primeira disputa e encerra.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>interrompido antes do fim da disputa</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>a rodada %1 foi anulada, porque as partidas perderam a sincronia</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address aceita um nome ou um endereço, sem porta</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind aceita um endereço deste computador, como 127.0.0.1 ou ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>não é possível escutar na porta %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>O nome que os outros veem.</translation>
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
        <translation>Grava ali cada rodada como replay.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>O convite da sala.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>informe --bot ou --watch, não ambos</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>não é possível criar a pasta</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>não é possível gravar: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>outra instância do Stackwell o está usando</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>não é possível criar sua pasta</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>sua pasta é somente leitura</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>o arquivo é somente leitura</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>a gravação falhou; o disco pode estar cheio</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>o nome do arquivo está vazio</translation>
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
        <translation>Vence quem fizer %L1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln posição salva</numerusform>
            <numerusform>%Ln posições salvas</numerusform>
        </translation>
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
        <translation>uma entrada é escrita como id=nome, pontos, linhas, nível, tempo, data</translation>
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
        <translation>%1 é para --mode custom, não para %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 não faz sentido no modo %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 não faz sentido nas regras %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size deve ser uma largura e uma altura de %1x%2 a %3x%4, não %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>as regras %1 só aceitam --size 10x20, não %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>as regras %1 só aceitam --shapes tetrominoes, não %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro só sorteia --shapes tetrominoes, não %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>a forma %1 tem %2 células de comprimento, larga demais para um tabuleiro de --size %3x%4</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed deve ser um número inteiro de 0 a %1, não %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: não existe a peça %1; este conjunto tem %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: não existe a peça %1, nem a %2 que aparece nela; este conjunto tem %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue aceita no máximo %1 peças</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, ou a palavra instant; não %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap precisa de uma porcentagem para cada poço, por exemplo 100,50</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held aceita uma peça do conjunto, em uma partida com reserva; não %1</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>não contém nenhuma forma; cada uma começa com seu nome entre colchetes, como [T]</translation>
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
        <translation>uma cor é escrita como #2cc9e8, não %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>falta o colchete de fechamento no nome %1</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>um conjunto contém no máximo %1 formas</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 vem antes de qualquer nome de forma entre colchetes, como [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>esta linha não tem o mesmo comprimento da anterior; marque cada célula vazia com um ponto</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>uma forma tem um único pivô, e este é seu segundo O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 não é uma célula; desenhe com # para um quadrado, O para o pivô e um ponto para um vão</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>o nome de uma forma é uma única palavra de até %1 letras e dígitos, não %2</translation>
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
        <translation>a forma %1 não cabe em %2 x %2 células</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>esse arquivo não existe, nem é um dos conjuntos %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Fator de queda suave</translation>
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
        <translation>essa busca exige memória demais; tente com menos linhas</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>As peças, ou um padrão como I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Um arquivo com o desenho do tabuleiro, ou um fumen.</translation>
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
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Mova, gire, solte e reserve peças, e elimine suas primeiras linhas.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Mover e soltar</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Uma linha completa desaparece. Mova a peça para cima do vão e use a queda rápida. O contorno colorido abaixo dela, o fantasma, mostra onde ela vai cair.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Esta peça não cabe do jeito que está. Gire-a no sentido horário, mova-a para cima do vão e use a queda rápida.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>O que vem a seguir</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Em “Próximas” você vê as peças que vêm por aí. Ponha cada uma no vão em que ela cabe. A segunda precisa de um giro.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>A reserva guarda uma peça e dá a você a próxima. Use-a para pegar a peça comprida e elimine quatro linhas de uma vez: um quad.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Os dois sentidos</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Você pode girar uma peça no sentido horário ou anti-horário. Cada um destes vãos precisa de um giro diferente.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J e L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>As peças têm o nome das letras com que se parecem. Aqui vem primeiro o J e depois o L. Um é o espelho do outro, e nenhum giro os deixa iguais. Ponha cada um no seu vão.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Gire o J no sentido horário e o L no anti-horário.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Pegue de volta</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>A peça comprida, o I, veio cedo demais. Ponha-a na reserva e coloque a peça quadrada, o O. Depois use a reserva de novo para pegar o I de volta.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Deslizar por baixo</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Depois de uma queda suave, a peça ainda pode se mover. Segure essa tecla até o L pousar, mova-o para a esquerda, por baixo da saliência, e use a queda rápida. A peça O completa a linha.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>O L precisa tocar o chão antes de ir para baixo da saliência.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Esvazie o tabuleiro</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Eliminar todos os quadrados do tabuleiro é uma limpeza total. As três primeiras peças cabem certinho no vão, mas uma delas vem cedo demais. Deixe-a na reserva até o lugar dela ficar pronto.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>O L e o J entram primeiro, e o O vai entre eles.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Empilhamento</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Monte uma pilha plana, sem buracos, e faça quads.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Não deixe buracos</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>As peças que já caíram formam a sua pilha. Um buraco é uma célula vazia da pilha com um quadrado acima, e a linha dele só pode ser eliminada depois que você o destampar. Ponha cada peça onde a parte de baixo dela se ajusta: gire o T duas vezes.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>A peça O precisa de duas colunas da mesma altura.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Use os degraus</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>As duas peças em zigue-zague sempre deixam um buraco em terreno plano. Elas precisam de um degrau de um quadrado de altura. Podem ficar deitadas contra ele ou em pé sobre ele.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Procure os lugares onde a altura muda exatamente um quadrado.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Mantenha a pilha plana</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Em uma pilha plana cabe quase qualquer peça, mas entre torres e vãos fundos, não. Preencha primeiro os lugares baixos.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Em cada um dos três lugares baixos cabe uma das suas peças.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Olhe à frente</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Antes de soltar, olhe as peças que vêm a seguir, em “Próximas”. A segunda ainda não tem um bom lugar. Use a primeira para criar um.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Deite a primeira peça, para que a peça em zigue-zague possa se encostar nela.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Deixe uma coluna livre</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Mantenha vazia uma coluna na borda: é a chamada coluna livre. Preencha as outras nove até quatro linhas de altura, e o I fará um quad.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Uma coluna livre basta</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Um segundo vão fundo precisaria de um segundo I, que pode demorar muito. Preencha um vão estreito enquanto ele tem só dois quadrados de profundidade. Ali cabe um J ou um L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Pendure a primeira peça no vão estreito e deixe a coluna livre aberta.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Conserte uma saliência</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Uma peça no lugar errado criou uma saliência. Não empilhe sobre ela. Passe uma peça por baixo enquanto o lado ainda está aberto, e depois continue empilhando.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Desça o T com a queda suave, com o lado plano para baixo, e depois mova-o para baixo da saliência.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Apare o topo</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>A pilha está crescendo e não há nenhum I à vista. Elimine as linhas do topo com outras peças, sem deixar nada sobre a coluna livre. Isso se chama aparar.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Tudo o que você puser na coluna livre deve sumir com as linhas eliminadas.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Um lote inteiro</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>As peças vêm em lotes: as sete formas, em ordem embaralhada. Aqui o I vem primeiro. Deixe-o na reserva enquanto empilha as outras seis, e depois faça um quad.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Depois da sexta peça, use a reserva para pegar o I de volta.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Empilhe por conta própria</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Agora as peças vêm em uma ordem nova a cada vez. Mantenha a pilha plana, deixe um degrau para as peças em zigue-zague e reserve a peça que não couber. Se fizer um buraco, elimine as linhas acima dele.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Quads por conta própria</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Empilhe em nove colunas e deixe uma coluna livre na borda. Se um I vier cedo, deixe-o na reserva. Se fizer um buraco, elimine as linhas acima dele e continue.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Coloque cada peça com o mínimo de toques.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Deslize até a parede</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Ter técnica é usar o mínimo de toques nas teclas; usar mais é um erro de técnica. Segure uma tecla de movimento e a peça desliza até a parede. Isso conta como um toque.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Deslize e volte</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Para cair a uma coluna da parede, deslize até ela e volte com um toque. São dois toques, enquanto ir de toque em toque leva três.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>O giro mais curto</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Um giro anti-horário faz o mesmo que três giros horários. Use as duas teclas de giro e nunca gire três vezes.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Gire o J no sentido anti-horário e o L no horário.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Gire, depois deslize</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Para pôr uma peça em pé contra a parede, primeiro gire e depois deslize. Se você deslizar primeiro, o giro pode deixar um vão de uma coluna.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Deslize, depois gire</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Para pôr uma peça em pé a uma coluna da parede, primeiro deslize e depois gire. Gire no sentido horário na parede esquerda e no anti-horário na direita. Não é preciso voltar com um toque.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S e Z em pé, de dois jeitos</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Os dois giros põem um S ou um Z em pé, mas não no mesmo lugar. O anti-horário deixa a peça mais à esquerda, e o horário, mais à direita. O giro certo poupa um toque.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: giro anti-horário e um toque para a esquerda. Z: giro horário e um toque para a direita.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>O I em pé</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>O I também fica em colunas diferentes conforme o giro. A partir da parede esquerda, o anti-horário leva à segunda coluna, e o horário, à terceira. Na parede direita, inverta os giros.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Primeiro deslize cada I até a parede mais próxima. Depois, basta um giro.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Um lote sem erros</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Dá para chegar a qualquer lugar com no máximo dois movimentos e dois giros. Decida as teclas de cada peça antes de pressionar qualquer uma.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Técnica por conta própria</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Agora é você quem escolhe os lugares. Jogue devagar e pense primeiro nas teclas. A velocidade vem quando você não precisa mais pensar nelas.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contra o relógio</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Mantenha um ritmo constante e olhe as próximas peças enquanto coloca cada uma. Qualquer eliminação conta, então mantenha a pilha baixa e simples.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Escavação</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Elimine o lixo e saia do aperto.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lixo</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>O lixo são linhas cinza, cada uma com um vão. Preencha o vão e a linha é eliminada como qualquer outra. Ponha esta peça em pé para alcançar duas linhas de uma vez.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Destampe o vão</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Seus próprios quadrados cobrem o vão do lixo. Elimine a linha em que eles estão, e o vão fica aberto de novo.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Complete primeiro a linha colorida.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Deixe o próximo vão aberto</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Parte de cada peça sobra quando uma linha de lixo é eliminada. Encontre primeiro o vão da próxima linha e mantenha essa parte longe dele.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Ponha o T em pé, apontando para o lado oposto ao segundo vão.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Uma peça que não escava</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>A peça O não cabe em nenhum vão do lixo. Ponha peças assim sobre colunas sem vãos embaixo, onde não vão atrapalhar.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Olhe os vãos de todas as linhas antes de colocar o O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Um quad com o lixo</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Quando os vãos estão alinhados, o lixo já traz uma coluna livre pronta. Guarde o I, elimine as linhas que cobrem os vãos e então use-o.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Destampe seu buraco</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Um buraco na sua pilha é como um vão no lixo. Elimine as linhas acima dele e não ponha mais nada sobre essa coluna.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Duas linhas cobrem o buraco. As duas precisam sair.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Escolha a ordem</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Cada peça só alcança alguns vãos. Use a reserva para mudar a ordem, de modo que toda peça elimine uma linha.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Veja qual das suas duas peças deixa o próximo vão aberto.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Escape do topo</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Perto do topo, não espere por um quad. Elimine tudo o que puder e mantenha o meio baixo, porque é ali que surgem as peças novas.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Elimine primeiro as linhas coloridas, sem cobrir o vão do lixo.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Escave por conta própria</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Escave todo o lixo. Conte peças, não segundos: antes de soltar cada uma, confira quais vãos ela cobriria.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Gire as peças para dentro de lugares onde elas nunca cairiam.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>O T-spin duplo</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>O T não consegue cair neste encaixe, mas pode entrar girando. Ponha-o em pé, desça com a queda suave e gire-o sob a saliência. Isso é um T-spin e, com duas linhas, um T-spin duplo.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Desça o T apontando para o lado oposto à saliência, e depois gire-o para apontar para baixo.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Acrescente a saliência</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Um vão em forma de T vira um encaixe quando um dos seus cantos de cima é coberto. Coloque a primeira peça de modo que um quadrado fique suspenso sobre o vão.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Cubra só um canto, senão o T não entra.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Monte o encaixe</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Um encaixe é um vão de um quadrado de largura, com um vão de três acima dele e uma saliência. Complete as duas linhas ao redor antes que o T chegue.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Deixe a forma do T vazia e mantenha a entrada aberta.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>O T-spin simples</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>Um T-spin que elimina uma linha é um T-spin simples. Aqui a linha larga não está completa, mas a estreita está. Faça o T-spin agora e depois complete a outra linha.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spins de S e Z</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Gire o S as duas vezes no sentido horário, e o Z as duas vezes no anti-horário.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spins de J e L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Um L ou um J pode entrar em um vão horizontal por uma passagem de um quadrado de largura. Desça a peça em pé, com o gancho sobre a parte coberta, e gire-a de volta. Ela desce com um desvio e fica deitada.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Gire o L no sentido anti-horário, use a queda suave e gire-o no sentido horário. Faça o contrário com o J.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>O spin de I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>O I tem os desvios mais longos. Desça-o em pé pela passagem na ponta deste túnel e gire-o para que fique deitado lá dentro.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Se o I pular para fora da passagem, desça-o de novo e gire no outro sentido.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>O T-spin triplo</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Desça o T com a queda suave, com o lado plano para baixo, e mova-o sob a saliência até onde der. Depois gire-o, e o desvio o leva duas linhas para baixo, até o encaixe.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Gire o T para que ele aponte para o recuo da linha do meio.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Monte o triplo</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Um triplo precisa de uma saliência acima do encaixe, com uma linha vazia embaixo dela para o T entrar. Complete as três linhas e depois monte a saliência.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>A saliência deve chegar exatamente até em cima da coluna funda.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Spins por conta própria</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Deixe o T na reserva enquanto monta um encaixe. Mantenha a pilha plana dos dois lados dele e ponha a saliência por último.</translation>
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
        <translation>Uma abertura é um jeito conhecido de montar os primeiros lotes. A TKI faz um T-spin duplo já no primeiro lote. Ela precisa que o I venha cedo, e ele fica deitado no meio.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Deite o I primeiro. Uma peça em zigue-zague fica deitada sobre ele, e a outra, em pé ao lado.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Esta abertura busca esvaziar o tabuleiro com dez peças. Reserve o I e monte, com as outras seis, dois blocos de quatro linhas de altura. O segundo lote vai preencher o espaço entre eles.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Termine com três</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Aqui o I já está em pé no Perfect Clear Opener. Três peças preenchem o resto. Uma linha pode ser eliminada antes da última peça, o que muda a forma do espaço.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>A primeira peça já pode eliminar a linha de cima.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Termine com quatro</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Com o I ainda por jogar, há mais jeitos de terminar. Você vê cinco peças e precisa de quatro. Escolha qual deixar de fora antes de colocar qualquer uma.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>O I pode ficar deitado e eliminar uma linha do meio.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: primeiro lote</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>O DT Cannon usa dois lotes para montar um T-spin duplo com um triplo embaixo. O primeiro lote forma a base. Deixe vazia a coluna ao lado do O.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: os spins</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>O segundo lote monta as saliências. O primeiro T desce com um desvio, como em um triplo, depois cai e gira mais uma vez para o duplo. Essa eliminação abre o triplo para o próximo T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Desça cada T em pé ao lado da saliência de cima e continue girando no mesmo sentido.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: primeiro lote</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>O Mountainous Stacking 2, ou MS2, pode ser montado com qualquer primeiro lote, assim ou espelhado. Seis peças formam a base. A sétima espera na reserva pelo segundo lote.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Reserve a primeira peça.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: o triplo</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>A peça da reserva e o segundo lote montam um T-spin triplo. Mantenha o topo simples, porque o terceiro lote terá de preenchê-lo para uma limpeza total.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: a limpeza total</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Depois do triplo, restam cinco linhas. Seis peças do terceiro lote as preenchem. Planeje primeiro como preencher o vão do fundo e o espaço sob a saliência.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Abra por conta própria</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Envie lixo ao adversário e bloqueie o dele.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Ataque é o lixo que você envia. Um simples não envia nada; um duplo, uma linha; um triplo, duas; e um quad, quatro. Um T-spin duplo também envia quatro, com apenas duas linhas.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Aqui o I não tem como fazer um quad. Reserve-o e faça uma saliência para o T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>A peça O não elimina nada, então não a jogue primeiro.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Elimine para ganhar tempo</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>O lixo à espera não sobe depois de uma peça que elimina linhas, mesmo que seja uma só. Faça eliminações pequenas até o seu grande ataque ficar pronto.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Cada peça deve eliminar uma linha e não deixar nada sobre os vãos do lixo.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Uma eliminação com quad ou T-spin é back-to-back se a eliminação anterior também foi uma dessas. Ela envia uma linha a mais. Aqui o encaixe fica sobre a coluna livre, então o T-spin a deixa aberta para um quad.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Mantenha o back-to-back</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Peças que não eliminam nada não encerram o back-to-back, mas uma eliminação comum, sim. Depois do quad, prepare o encaixe. Ponha a peça que sobra onde ela não elimine nada nem bloqueie o T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo de duas colunas</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Um combo é uma sequência de peças em que cada uma elimina uma linha. Quanto mais ele dura, mais cada eliminação envia. O jeito mais fácil de fazer um é com duas colunas livres lado a lado.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Veja o que cada peça deixa nas colunas livres, e se a próxima ainda consegue eliminar uma linha.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo de quatro colunas</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>Com quatro colunas livres lado a lado, cada peça elimina só uma linha, então o combo dura mais. Sempre sobram três quadrados nelas. Deixe-os em uma forma que sirva para a próxima peça.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Use a reserva quando uma peça for deixar uma forma em que nada cabe.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Uma rajada</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Uma rajada é um grande ataque em pouco tempo, rápido demais para anular ou escavar. Encadeie suas eliminações: um combo, um T-spin e um quad back-to-back se somam.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Comece pelas eliminações pequenas, para que as grandes venham no fim do combo.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Ataque por conta própria</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Use quads e T-spins e mantenha o back-to-back. Eliminações pequenas gastam a sua pilha e enviam pouco.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Escave e responda</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>O lixo do adversário pode virar o seu ataque. Onde os vãos estiverem na mesma coluna, guarde um I para um quad e não cubra a próxima coluna de vãos.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Doações, sequências de T-spins e empilhamento 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Empilhamento 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>No empilhamento 6-3, a coluna livre tem seis colunas de um lado e três do outro. Isso deixa espaço para T-spins dos dois lados. Poucas peças servem no lado estreito, então planeje-o primeiro.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Decida quais peças preenchem as três colunas. As outras vão no lado largo.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Antecipe o encaixe</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Um encaixe pode estar escondido sob uma linha quase completa. Imagine a pilha sem essa linha. Depois elimine-a com uma peça que deixe a entrada aberta.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>O que sobrar da primeira peça não pode cobrir o encaixe.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Doação</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Uma doação cobre a coluna livre de propósito para fazer um T-spin. Os quadrados que a cobrem ficam nas duas linhas que o spin elimina, então ela se abre de novo.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>A peça O fica suspensa sobre a coluna livre e forma a lateral do encaixe.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Uma doação em pé</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Uma peça em zigue-zague em pé pode ficar pendurada dentro da coluna livre e formar a lateral de um encaixe. Depois do spin, só sobra o quadrado de cima dela, ao lado da coluna livre. Outra peça acrescenta a saliência.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>No Super T-spin Double, ou STSD, entra-se como em um triplo, mas o recuo dele tem duas linhas de altura. O primeiro T elimina duas linhas e deixa um encaixe para o segundo.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Desça o primeiro T em pé. Um giro o põe sob a saliência, e o seguinte o leva para baixo.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Monte um STSD</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>A linha por onde o T entra precisa de exatamente três células vazias.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Um fractal é um encaixe de T-spin duplo logo acima de outro. O de baixo está coberto, mas o primeiro spin o destampa. Depois, a mesma saliência serve de novo.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Cubra de propósito o canto do encaixe de baixo, para completar o de cima.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Entre neste vão em forma de cruz como em um triplo, e depois gire mais duas vezes, para o T apontar para o outro lado. Ele elimina as linhas de cima e de baixo da cruz e deixa um segundo encaixe.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Se o primeiro T apontar para cima ou para baixo, o segundo encaixe se perde.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Triplo, depois duplo</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Se a linha sob um encaixe de triplo tiver o vão abaixo do recuo, a saliência pode ser usada duas vezes. Depois do triplo, ela cobre um T-spin duplo. Isso se chama ataque TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Monte a entrada de modo que ela também seja a linha larga de um duplo.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Uma longa sequência</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Elimine linhas só com quads e T-spins. Mantenha a coluna livre perto do meio e use uma doação quando não surgir nenhum encaixe.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Faça cada peça valer</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Envie uma linha a cada duas peças. Só com quads vai ser difícil, então planeje um T-spin para cada T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Um T-spin duplo já no primeiro lote, em uma pilha plana que permite seguir de vários jeitos. Precisa que o I venha cedo.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Dois lotes montam um T-spin duplo com um triplo logo abaixo: um começo lento e, depois, um golpe pesado.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Uma caixa que o segundo lote preenche, na maioria das vezes, para esvaziar o tabuleiro com dez peças.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Um primeiro lote que deixa dois planos em aberto: uma limpeza total, se o segundo lote permitir, ou então um T-spin duplo.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Um T-spin duplo no primeiro lote, sobre um vão que o segundo transforma em outro spin. Vai bem quando o O vem cedo.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>Um T-spin no primeiro lote inicia o back-to-back, para que o triplo do segundo bata mais forte.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Um T-spin triplo no segundo lote e uma limpeza total no terceiro. Dá para montar com qualquer primeiro lote.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>A forma antiga do Mountainous Stacking, com o I deitado no chão: um triplo e depois uma limpeza total.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Um T-spin triplo e depois uma limpeza total, com qualquer primeiro lote. O I fica em pé ao lado do O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Um T-spin triplo e depois uma limpeza total muito provável. Precisa que o I venha cedo.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Um T-spin simples, um duplo e depois uma limpeza total: um ataque com cada um dos três primeiros lotes.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Um T-spin simples e depois um duplo que deixam uma coluna livre para mais back-to-backs. Começa como o Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Um T-spin triplo e depois uma limpeza total, com o T do primeiro lote embutido na parede.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Um T-spin duplo no primeiro lote e outro no segundo, para lotes que não servem para a TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Seis peças formam um bloco, e as quatro colunas ao lado recebem as quatro seguintes para uma limpeza total.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Um T-spin precisa de três dos quatro cantos ao redor do centro do T preenchidos. Se os dois ao lado da ponta não estiverem, é só um mini.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Quando um giro é bloqueado, a peça tenta um pequeno salto para achar espaço. Isso é um desvio. Desça cada peça até o seu vão e gire-a duas vezes no mesmo sentido: o desvio a leva para baixo da saliência.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Uma peça em zigue-zague cobre o recuo do encaixe, e um J ou um L forma a saliência.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Agora o lote é novo a cada vez. Veja as próximas peças antes de colocar qualquer uma. Se o I vier cedo, tente a TKI; senão, tente o MS2 ou um encaixe seu.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>A barra vermelha mostra o lixo à espera. Ele sobe quando você coloca uma peça sem eliminar nenhuma linha. Ataque antes, e seu ataque o anula.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Um vão de três colunas de largura pode virar um STSD. O J ou o L preenche a lateral e cobre a coluna do meio. O outro forma a saliência, como em um triplo.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>uma rodada deve ter de 1 a %L1 jogadores</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>seus jogadores têm tabuleiros de tamanhos diferentes, o que o Stackwell não consegue mostrar</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>ele não contém nenhuma partida do TETR.IO nem do Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>ele tem mais de %L1 rodadas</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>sua opção %1 deve ser um número de %L2 a %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>a partida foi jogada com a opção %1 do TETR.IO definida como %2, o que o Stackwell não consegue reproduzir</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>ele não informa com quais opções e semente a partida foi jogada</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>é uma partida de Quick Play (zenith), que o Stackwell não consegue reproduzir</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>um de seus eventos não tem marca de tempo</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>uma de suas partidas não tem fim, então ele está incompleto</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>isto é uma pasta, não um arquivo</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>não é possível ler: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>o arquivo tem mais de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>aqui %1 só pode ser %2, não %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, não %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 deve ser um destes valores: %2; não %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>o nome do arquivo está vazio</translation>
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
        <translation>%1 girado à direita, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 de ponta-cabeça, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 girado à esquerda, %2.</translation>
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
        <translation>Acima, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>No contorno.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Elimina %Ln linha.</numerusform>
            <numerusform>Elimina %Ln linhas.</numerusform>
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
        <translation>Cairia aqui:</translation>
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
        <translation>Células vazias:</translation>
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
        <translation>Próximas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln linha eliminada.</numerusform>
            <numerusform>%Ln linhas eliminadas.</numerusform>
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
        <translation>Use a reserva primeiro</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Sair sem salvar</translation>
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
        <translation>não existe um programa %1 que possa ser executado</translation>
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
        <translation>Nível %L1</translation>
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
        <translation>Escreva algo</translation>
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
        <translation>Controle</translation>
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
        <translation>Para canhotos</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Com uma mão</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizada</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Predefinição:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Zona morta do analógico:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, botão %2 do controle</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, tecla %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Pressione o botão do controle para “%1”.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Pressione a tecla para “%1”.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Remover tecla</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Transferir tecla</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Sem tecla: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>A predefinição substituiu suas teclas.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Só na Prática. Podem dividir uma tecla com Reiniciar, Tela cheia ou Como jogar.</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 pertence aos menus. Pressione uma única tecla.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 já é a tecla de “%2”. Transferir para “%3”?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Clique em um campo e pressione a tecla. As teclas valem pela posição, então ficam no mesmo lugar quando você troca o layout do teclado.</translation>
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
        <translation>Partida sob medida</translation>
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
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Uma nova a cada partida</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Dê um nome para mantê-la no Início</translation>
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
        <translation>&amp;Velocidade de queda:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Meta em linhas:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>&amp;Ordem das peças:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>S&amp;emente:</translation>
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
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Excluir a partida sob medida “%1”? Os recordes dela serão mantidos.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Uma partida com semente escolhida não entra em nenhuma tabela de recordes.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ A semente deve ser um número inteiro de no máximo 19 dígitos.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ O tabuleiro é estreito demais para estas formas.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Esta ordem das peças é só para os tetraminós.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>Abrir replay</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Replays do Stackwell, do TETR.IO e do Jstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Importar uma pasta de replays</translation>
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
        <translation>&amp;Cor:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>Fre&amp;quência:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Ainda não é possível jogar com este conjunto: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Clique ou arraste para desenhar, ou use as setas e Espaço. O botão direito ou Enter define o pivô: o ponto em torno do qual a forma gira nas regras clássicas.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>As mesmas &amp;peças toda vez</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>&amp;Desfazer a peça que levou toques demais</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Meu treino</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Treino</translation>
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
        <translation>Este número de linhas de lixo fica sob a sua pilha, cada uma com o vão em um lugar diferente.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Esta parte do seu próprio ataque volta para você.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Lixo &amp;fixo, em linhas:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Lix&amp;o periódico, linhas por minuto:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Ricochete, em porcentagem:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Meta:</translation>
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
        <translation>&amp;Salvar em Lições</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Copiar como te&amp;xto</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Copiado. Quem colar o texto no Stackwell poderá jogá-lo.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>O tabuleiro é reiniciado após cada tentativa, e seus acertos são contados.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Sem meta, é o modo Prática: você pode desfazer e pedir dicas.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Salvo. Está em Aprender, Lições.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Não é possível salvar: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Só é possível salvar um treino no tabuleiro padrão.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Nenhum caminho até a meta foi encontrado a partir daqui. É melhor começar de novo.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Uma peça não caiu no contorno dela.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Pontuação: %1</translation>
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
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Tentar</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Jogar uma partida</translation>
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
        <translation>De novo</translation>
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
        <translation>Pular</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Novo lote</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Pressione %1 para trocar esta peça pela da reserva.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 até o fim</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Assista e pressione qualquer tecla para tentar também.</translation>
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
        <translation>Sua vez</translation>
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
        <translation>ele não respondeu a tempo</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>ele fechou inesperadamente</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>ele terminou com o código de saída %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>ele não pode ser iniciado: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>ele enviou muito mais do que foi pedido</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>ele enviou uma linha que não é um objeto JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>ele se recusa a jogar: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>ele só sugeriu jogadas ilegais</translation>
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
        <translation>Minha abertura</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Cole um fumen ou o link dele. Cada página é um jeito de montar, e uma página cujas células cinza são o que sobra de uma página anterior é uma continuação.</translation>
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
        <translation>esse conjunto de formas não existe mais</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>O valor padrão é usado no lugar.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>uma configuração aqui</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>Você precisa editar “%1” antes de jogar.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Gráfico da partida</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altura da pilha</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Eliminações</translation>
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
        <translation>Fantas&amp;ma, onde a peça vai cair</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Grade</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Teclas ao lado do poço</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>Pró&amp;ximas peças:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>&amp;Contagem regressiva:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Nunca antes de uma partida</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Antes de partidas contra o relógio</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Antes de toda partida</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Após uma &amp;pausa</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;Desvios ao girar:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Como uma peça desvia dos obstáculos ao girar. O SRS+ trata a peça comprida da mesma maneira nos dois lados. A mudança vale a partir da próxima partida.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>Todas as &amp;estatísticas ao jogar</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>E&amp;rros de técnica:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>No Sprint e na Prática</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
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
        <translation>Não é possível salvar esta partida. Se sair agora, você perde o que jogou desde o último salvamento.</translation>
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
        <translation>&amp;Atraso de repetição (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Por quanto tempo você segura esquerda ou direita até a peça começar a deslizar.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Intervalo de repetição (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>O tempo de cada passo desse deslize. Com 0, a peça vai direto até a parede.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Queda suave:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Quantas vezes mais rápido que o normal a peça desce.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Pausa do &amp;deslize (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Proteção de &amp;queda:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>A queda rápida é ignorada por este tempo depois que uma peça trava sozinha.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquila</translation>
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
        <translation>Personalizada</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Quanto tempo o deslize espera quando surge uma nova peça.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>&amp;Girar na hora se a tecla estiver pressionada ao fim da contagem (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>R&amp;eservar na hora se a tecla estiver pressionada ao fim da contagem (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Estas configurações não valem para Retrô e Arcade.</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Para jogar sem ver, pressione %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>sem tecla</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>O contorno mostra onde a peça vai cair. A queda rápida a coloca lá na hora; a queda suave apenas a acelera.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>A reserva guarda uma peça para depois, uma vez por peça.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Uma peça que já pousou ainda pode deslizar e girar por meio segundo, até para dentro de vãos.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Sua partida é salva o tempo todo: saia quando quiser e continue pelo Início.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Quatro linhas de uma vez valem o dobro de quatro linhas avulsas, então deixe uma coluna livre para a peça comprida.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Toda partida é gravada. No replay, você pode assumir o jogo a qualquer momento e tentar de novo na Prática, com opção de desfazer.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Ter técnica é colocar uma peça com o mínimo de toques. Um erro não custa pontos, só tempo; o Treino de técnica mostra as melhores teclas.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>A ideia</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Complete as linhas</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Mova e gire as peças que caem para completar linhas inteiras. Uma linha cheia some e vale pontos.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Mantenha a pilha baixa</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Você perde quando a pilha chega ao topo. Tente não cobrir células vazias: as linhas delas só podem ser completadas depois que você as desenterrar.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Solte a peça</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Você pode mudar as teclas em Preferências, Comandos.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Gire o T para dentro de um vão em que ele não poderia ter caído. Com duas linhas eliminadas, isso vale mais que um quad.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: um quad ou T-spin que vem depois de outro, sem eliminação mais fácil entre eles, vale uma vez e meia.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo: quando várias peças seguidas eliminam linhas, cada uma rende um bônus a partir da segunda.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Limpeza total: deixe o poço totalmente vazio para ganhar um grande bônus.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Eliminar linhas envia lixo: linhas cinza que empurram a pilha do adversário de baixo para cima. Quem chegar ao topo primeiro perde a rodada.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>O lixo primeiro espera na barra vermelha ao lado do seu poço. Ataque enquanto ele espera, e ele é anulado linha por linha. O resto sobe quando você coloca uma peça que não elimina nada.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Eliminações maiores enviam mais, e back-to-backs, combos e limpezas totais reforçam o ataque:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Elimine 150 linhas. A cada dez linhas, as peças caem mais rápido e você sobe mais para fora do poço.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Como a Maratona, mas continua até a pilha chegar ao topo.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>A velocidade nunca muda, e um poço cheio é simplesmente esvaziado. Encerre a partida quando quiser.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Elimine 20, 40 ou 100 linhas. Só o seu tempo conta.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Faça o máximo de pontos em dois minutos. Quads e T-spins rendem mais.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>O poço começa com linhas de entulho, cada uma com um vão. Elimine todas o mais rápido que puder.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Regras simples: você não pode reservar uma peça nem deslizá-la depois que ela pousa.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>As regras do console de 8 bits: as peças vêm ao acaso, e não há reserva nem queda rápida.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>As regras do fliperama. Cada peça e cada linha somam um nível, até 999, e você só passa de cada centena eliminando uma linha. Seus pontos rendem uma graduação.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Escolha as regras, o tamanho do poço e as formas, e salve o jogo com um nome.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Nada cai até você querer. Desfaça jogadas, pinte o tabuleiro e peça dicas.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Dois poços lado a lado. As linhas que você elimina enviam lixo ao adversário.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Ao preparar uma disputa, você também pode escolher outras regras de ataque:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Os hábitos que mais prejudicam você, com exemplos</translation>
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
        <translation>%L1 vezes a cada 100 peças</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Peça %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Lendo os replays…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Termine uma partida de pelo menos 20 peças, ou importe uma, e ela será analisada aqui.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Analisando suas partidas: %L1 de %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Com base em %Ln partida.</numerusform>
            <numerusform>Com base em %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Para incluir suas disputas importadas, abra uma delas e pressione “Sou eu” do seu lado.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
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
        <translation>Abrir para a internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Envie o convite aos seus amigos. Se algum estiver em outra casa, escolha antes “Abrir para a internet”, que pede ao seu roteador que o deixe passar.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 quer entrar. A tela dessa pessoa mostra %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Entrar em uma sala</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Convite</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Cole um convite ou digite um endereço</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Salas na sua rede</translation>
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
        <translation>Procurando… Um amigo na sua rede pode abrir uma em Versus, Criar sala.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Estas não exigem convite: o anfitrião libera sua entrada.</translation>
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
        <translation>Coluna %L1, linha %L2: cheia</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Pressione…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pressione uma tecla…</translation>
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
        <translation>Des/refazer</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Dica, solução</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Pintar, apagar</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Traçar linha</translation>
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
        <source>New bag</source>
        <translation>Novo lote</translation>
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
        <translation>Prévia</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Igual ao sistema</translation>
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
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Estilo das células:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>&amp;Cores das peças:</translation>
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
        <translation>Uma te&amp;xtura para cada peça</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reduzir &amp;movimento</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Ladrilho</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Joia</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Doce</translation>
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
        <translation>Ce&amp;nários atrás do poço</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;Unir os quadrados de uma peça</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>E&amp;feitos:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Desativa todos os efeitos que se movem ou piscam.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Controle: A escolhe, B volta, LB e RB mudam de item</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Não é possível abrir o texto: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Isso é um link para um replay, e o Stackwell não baixa nada. Salve o replay pelo site dele e abra o arquivo aqui.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Jogo de ouvido desativado.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Jogo de ouvido ativado. Comece pela primeira lição, pelo Zen ou pela Prática.</translation>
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
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Total destas rodadas</translation>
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
        <source>Two Players</source>
        <translation>Dois jogadores</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rodadas para vencer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Peças/s</translation>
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
        <source>Choose a Bot</source>
        <translation>Escolher um bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Qualquer programa que use o protocolo de bots TBP. Ele é executado com as suas permissões, então escolha apenas um em que você confie.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Pasta de trabalho</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Onde o Stackwell é executado</translation>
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
        <translation>As teclas e a sensibilidade de cada jogador podem ser alteradas em Preferências.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Programa de bot</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Fica mais forte quando você vence uma rodada e mais fraco quando você perde. Pega leve enquanto você está em apuros.</translation>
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
        <source>Attack/min</source>
        <translation>Ataque/min</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, agora em %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Escolher um adversário</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regras: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Com amigos, em casa ou pela internet:</translation>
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
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Só contam as disputas contra um único bot na velocidade dele.</translation>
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
        <translation>Um handicap: quanto do ataque do jogador escolhido chega.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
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
        <translation>Jogando</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Assistindo</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Próxima disputa</translation>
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
        <translation>Remover %1 da sala?</translation>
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
        <translation>Tentativa</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Qual variante o poço mostra (Espaço)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Voltar na variante (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Avançar na variante (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← é um toque, ⇤ um deslize até a parede e ↻ um giro.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Nenhuma peça foi colocada, então não há nada para analisar.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Coloque uma peça com as teclas de sempre, e o motor vai avaliar a jogada.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Sua tentativa: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Peça %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Peça %L1: a variante do motor</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>A jogada feita: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Chance perdida</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Peça %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Usadas: %1     Necessárias: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Erro %L1 de %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Você encontrou %L1 de %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Essa é a melhor jogada.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Essa é uma boa jogada.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>O contorno mostra a jogada do motor.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Tente de novo.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Há uma jogada melhor. Tente de novo.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>O contorno mostra a jogada que você fez. Encontre uma melhor e jogue-a.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Em outro lugar, você teria resistido mais</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Uma jogada sólida, embora o motor prefira outra</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Tão boa quanto a jogada do motor</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Use a reserva primeiro</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>A pilha chegou ao topo, e o poço recomeça vazio.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Pousou.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Não é possível salvar seus últimos resultados. Se sair agora, eles podem se perder.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Abrindo o replay…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>O Stackwell não consegue salvar. Você pode continuar jogando, mas o que for novo será perdido ao sair.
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
        <translation>Tudo o que pôde ser lido foi mantido. O arquivo original agora está ao lado dele, como %1.</translation>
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
        <translation>Quais servem? Digite o lote: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Primeiro lote, também espelhado</translation>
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
        <translation>Crie sua própria abertura a partir de um fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Qual das suas aberturas serve para este lote?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Montada</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Com reserva, %L1% dos primeiros lotes permitem montá-la.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Nenhuma serve para este lote</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Remover “%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Com este lote</translation>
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
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Encerrar partida</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Salvar e sair</translation>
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
        <translation>Próximas</translation>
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
        <translation>⚠ As peças desta partida são: %1</translation>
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
        <translation>Posições de prática</translation>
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
        <translation>A mais recente vem primeiro. Uma posição fica aqui até você descartá-la.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Não há posições anteriores. Cada uma que você deixar na Prática ficará aqui.</translation>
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
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Arraste sobre o poço para pintar ou apagar. Clique aqui para a próxima cor.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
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
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Próxima página</translation>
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
        <translation>Pág. %L1 de %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Abre um tabuleiro da área de transferência. Deve ser um fumen, o código com que os jogadores compartilham tabuleiros.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Treino…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Use a reserva primeiro</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Procurando…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Uma limpeza total em %Ln peça. Pressione de novo para cada passo.</numerusform>
            <numerusform>Uma limpeza total em %Ln peças. Pressione de novo para cada passo.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Nenhuma limpeza total encontrada em até seis linhas</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Isto requer regras modernas, tetraminós e o tabuleiro padrão</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Toques demais (erros: %L1). Tente: %2</translation>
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
        <translation>Comandos</translation>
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
        <translation>Aparência</translation>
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
        <translation>Redefinir tudo na página “%1”?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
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
        <translation>— Recorde até então</translation>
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
        <translation>%L1, vitória</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, derrota</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>O lado que você quer ver, analisar ou jogar (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Rodada anterior e próxima (P, N)</translation>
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
        <translation>As disputas importadas passam a abrir do lado deste jogador.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Bate com os totais do arquivo</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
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
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Não concluída</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Não verificado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Espectador</translation>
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
        <translation>Replays</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir arquivo…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Lendo os replays…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Ainda não há replays. Toda partida que você terminar aparecerá aqui.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Ficam guardadas aqui: suas últimas %L1 partidas, as que estão em uma tabela de recordes e as que têm estrela.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Tirar estrela</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Dar estrela</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Exportar replay</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Excluir este replay de “%1”? Se for um recorde, ele continuará na tabela.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Importar pasta…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Jogados aqui</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importados</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Abra, arraste ou cole replays do TETR.IO e do Jstris para estudá-los. Eles ficam aqui até você excluí-los.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Excluir “%1” dos importados? O arquivo de origem é mantido.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Peça anterior (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Próxima peça (→)</translation>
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
        <translation>As linhas eliminadas são marcadas acima da barra, e os erros de técnica, abaixo.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Continuar desta posição na Prática (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausar (Espaço)</translation>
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
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Não verificado</translation>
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
        <translation>Análise</translation>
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
        <translation>Fim do tempo!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Conseguiu!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Partida encerrada</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>%L1º lugar. Seu recorde: %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Novo recorde pessoal! Antes: %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Fora dos %L1 melhores. Seu recorde: %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>A Prática não entra nos recordes.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Nenhuma peça foi colocada, então esta partida não conta.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Só uma partida concluída entra nos recordes.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Uma partida com semente, fila ou tabuleiro escolhidos não entra em nenhuma tabela de recordes.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Seu primeiro resultado. Consegue superá-lo?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Uma partida com outras regras de ataque não entra em nenhuma tabela de recordes.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Precisão %L1%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Técnica %L1%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analisando… %L1%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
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
        <translation>Ver menos</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Ver todas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Continuar desta posição na Prática</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Testar jogada</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Fazer uma jogada aqui e ver a avaliação (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Rever erros</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Encontrar uma jogada melhor para cada erro (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Ver solução</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Você encontrou %L1 de %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Para melhorar: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Nenhum erro</translation>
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
            <numerusform>%Ln chance perdida</numerusform>
            <numerusform>%Ln chances perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Se você sair, a sala fecha para todos.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Se sair da sala, você fica fora da disputa.</translation>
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
        <translation>%1 quer entrar. Você pode responder na sala.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Saiu</translation>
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
        <translation>Voltar à rodada</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Sala e chat</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Desistir da rodada</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>A rodada continua</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Em uma sala, não dá para pausar a partida.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Disputa interrompida</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Você venceu a rodada</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 venceu a rodada</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>A rodada não conta</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>A rodada terminou empatada</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>As partidas perderam a sincronia: as mesmas teclas levaram a poços diferentes em dois computadores.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Uma rodada termina depois de uma hora.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Ninguém perde, e os replays são mantidos.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Aguardando: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Uma disputa precisa de pelo menos dois jogadores.</translation>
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
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Jogar a próxima disputa</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Envia %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Se o anfitrião saiu, ninguém perdeu. Se foi a sua conexão que caiu, os outros continuaram sem você. Os replays ficam salvos.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>O anfitrião mudou as regras. Veja-as na sala.</translation>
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
        <translation>A sala tem um novo convite. O antigo não vale mais.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Convite copiado. Cole-o em um chat.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Aguardando o anfitrião liberar sua entrada. Diga a ele este código, que também aparece na tela dele.</translation>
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
        <translation>Vence quem fizer %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rodadas para vencer</translation>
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
        <translation>Participar</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Ir à disputa</translation>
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
        <translation>A conexão caiu. Reconectando…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Há uma disputa em andamento.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Não há vagas. Você assiste até abrir uma.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Uma disputa precisa de pelo menos dois jogadores.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>A disputa começa quando todos estiverem prontos.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Próxima disputa: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>As regras mudaram: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Jogadores e chat</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Só o anfitrião pode mudar as regras.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Esta disputa começou sem você. Você pode assistir e jogar a próxima.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Posição</translation>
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
        <translation>Assistir</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>Em todos os modos:  partidas %1  ·  linhas %2  ·  peças %3  ·  tempo %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>O replay desta partida não existe mais.</translation>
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
        <translation>Remover todos os resultados de “%1”?</translation>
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
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Ainda não há recordes deste jogo.
Termine-o uma vez ou escolha outro acima.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Ainda não há recordes.
Termine uma partida para ter o primeiro.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jogando com um controle</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Grade de desenho</translation>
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
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Conjunto de formas</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ainda não salvo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Minhas formas</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
        <translation>Este conjunto tem alterações não salvas.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Excluir o conjunto “%1”? As partidas salvas e os recordes que o usam serão mantidos.</translation>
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
        <translation>Testar</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Tocar música durante a partida</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Silenciar tudo</translation>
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
        <translation>Um leitor de tela diz cada jogada, os sons vêm da coluna da peça e, no Zen, as peças esperam por você.</translation>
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
        <translation>Treino de técnica</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Um toque</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Acertos: %L1 de %L2  ·  Seguidos: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Preencha o contorno</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Perfeito</translation>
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
        <translation>Tente de novo, assim:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Use o mínimo de toques possível. Segurar uma tecla até a peça chegar à parede conta como um.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Segure até chegar à parede</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Segure até pousar</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Cada ponto é uma partida. A linha e o número são a média das últimas %L1.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Partida de teste</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Clique aqui para testar</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Os quatro giros</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Atraso de repetição (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervalo de repetição (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Fator de queda suave</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Isto só vale quando duas pessoas jogam Versus. Delete remove uma tecla.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 já é a tecla de “%2”. Transferir para “%3”?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Transferir tecla</translation>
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
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Bagunça</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Com que frequência o buraco muda de lugar de uma linha de um ataque para a seguinte.</translation>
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
        <translation>As peças caem cada vez mais rápido, para que toda rodada chegue ao fim.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Esquerda envia</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Quanto do ataque do poço esquerdo chega. Contra um bot, esse é o seu.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Direita envia</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>O mesmo para o poço direito. Diminua para enfraquecer seu adversário.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Vence quem fizer %L1</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 perde por W.O.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Sua última disputa foi salva. Você pode continuá-la no Início.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Salvar e sair</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>A rodada terminou empatada</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>O bot não consegue jogar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 venceu a rodada</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Você venceu a rodada</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Você perdeu</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Você perdeu a rodada</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>O bot está fora porque %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Confira o comando dele em Versus, Programa de bot.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Pressione Enter para pular o resto</translation>
    </message>
</context>
</TS>
