<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Stackwell 정보</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>낙하형 블록 퍼즐 게임입니다.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>MIT 라이선스로 배포되는 자유 소프트웨어입니다. 번역은 AI 모델이 했습니다.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>이 파일은 리플레이이며, 이어서 할 수 있는 게임이 아닙니다.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>파일이 중간에 잘렸습니다</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>파일이 손상되었거나 변조되었습니다</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1은(는) 칸 문자가 아닙니다. 빈칸에는 . 또는 _ 기호를, 채워진 칸에는 영문자 또는 # 기호를 쓰세요</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>이 줄은 %n칸이지만 필드 너비는 %1칸입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>줄이 너무 많습니다. 이 필드에는 %1줄까지 들어갑니다</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>1 MiB 이하의 JSON 객체가 아닙니다</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>상대 봇의 프로그램과 인수.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>플레이할 게임 수.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>첫 게임의 시드. 이후 게임은 차례로 다음 값을 씁니다.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>상대 봇이 플레이할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>게임 %1: 상대 봇 몰수패: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>표준 출력에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>상대 봇이 실행되는 폴더.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>상대 봇이 생각하는 시간(내장 봇과 다르게 할 때).</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>필드는 10칸씩 40줄이어야 합니다</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>%1 블록은 없습니다</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>여기서는 그 수를 둘 수 없습니다</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>레이어에는 %1 설정이 없습니다</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>이 스타일에는 더 최신 버전의 Stackwell이 필요합니다</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>스타일의 섹션은 레이어를 뜻하며 [1]부터 [9]까지입니다</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>모드: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>모양: %1 또는 파일.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>보이는 필드 크기(4x8~32x40).</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>시작 레벨: 1~20, 레트로는 0~19, 아케이드는 0~998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>블록 순서를 고정합니다.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>스프린트와 사용자 지정에서는 줄 수, 땅파기에서는 방해 줄 수.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>사용자 지정 규칙: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>사용자 지정 블록 순서 방식: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>사용자 지정: 홀드 없이 플레이합니다.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>사용자 지정: 한 줄 떨어지는 시간을 고정합니다.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>모던 규칙의 월킥: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>처음에 나올 블록(예: TIO 또는 I3,L3,T).</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>시작 필드를 그린 파일.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>좌우 이동이 반복되기까지의 지연 시간.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>반복 간격. 0이면 곧바로 벽까지 이동합니다.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>새 블록이 나올 때마다 반복을 멈추는 시간.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>소프트 드롭 속도(중력의 배수) 또는 instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 --help를 참고하세요.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>공격 규칙: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>대전: 한 공격 안에서 구멍 위치가 바뀌는 빈도(0부터 100까지).</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>대전: 이 시간이 지날 때마다 블록이 더 빨리 떨어집니다.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>대전: 양쪽의 공격이 도달하는 비율(예: 100,50).</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>연습: 처음부터 홀드에 들어 있는 블록.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>연습: 시작할 때 대기 중인 방해 줄.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>연습: 지형 아래에 방해 줄을 이만큼 유지합니다.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>연습: 1분마다 들어오는 방해 줄.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>연습: 내 공격이 되돌아오는 비율.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>게임 종료(&amp;E)</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>홈(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>최고 기록(&amp;H)</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>리플레이(&amp;L)</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>리플레이 열기(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>장면을 fumen으로 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>수순을 fumen으로 복사(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>필드를 이미지로 복사(&amp;I)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>이전 페이지(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>다음 페이지(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>이전 장면(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>중력(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>대기열과 홀드(&amp;Q)…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>키보드로 칠하기(&amp;K)</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>필드 비우기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>퍼펙트 클리어 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>키 안내 표시(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>음소거(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>환경 설정(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>모양 편집기(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>Stackwell 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt 정보(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>왼쪽 이동</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽 이동</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>소프트 드롭</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>하드 드롭</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>시계 방향 회전</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>반시계 방향 회전</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180도 회전</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>퍼펙트 클리어 찾기</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>모든 통계 표시(&amp;A)</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>실력 진단(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>폴더 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>새 가방(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>훈련(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>조작 낭비 되돌리기(&amp;T)</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>새 가방 또는 다음 문제</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>방 만들기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>방 참가(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>fumen, 리플레이, 초대장 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>공격 대상 바꾸기</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>소리로 플레이(&amp;E)</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>블록 읽기</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>떨어질 위치 읽기</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>높이 읽기</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>빈칸 읽기</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>다음 블록과 홀드 읽기</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>예상하지 못한 인수 %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 옵션이 필요합니다</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>이 명령은 인수를 하나 받습니다. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>봇이 블록마다 생각하는 시간.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>게임을 리플레이로도 저장합니다.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: 경고: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>누를 키(예: &quot;cw +left 500ms -left drop&quot;).</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>입력이 32 MiB보다 큽니다</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>fumen 또는 링크의 페이지를 JSON으로 출력합니다. - 기호를 지정하면 표준 입력에서 읽습니다.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>같은 형식의 JSON을 표준 입력에서 읽어 fumen을 출력합니다.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>decode와 텍스트를 지정하거나 encode를 지정하세요</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>JSON을 출력합니다.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>CSV를 출력합니다.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>--json과 --csv 중 하나만 지정하세요</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>아직 최고 기록이 없습니다.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>키 입력을 실행하고 게임 상태를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>리플레이를 검증하고 마지막 상태를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>fumen을 JSON으로, 또는 그 반대로 변환합니다.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>최고 기록 순위표를 출력합니다.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>대기열의 블록을 놓는 경우의 수를 셉니다.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>퍼펙트 클리어를 찾습니다.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>봇이 플레이하게 하고 게임 상태를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>엔진의 리플레이 분석을 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>표준 입출력으로 봇 프로토콜을 사용하는 봇으로 동작합니다.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>봇을 같은 프로토콜을 쓰는 다른 봇과 대전시킵니다.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>창 없이 동작하는 Stackwell 엔진입니다. 명령마다 --help가 있습니다.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>명령을 지정하세요: %1. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>알 수 없는 명령 %1. %2 중 하나를 쓰세요</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>TETR.IO 또는 Jstris 리플레이를 읽고 각 필드의 합계를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>레슨의 문제를 해답과 함께 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>퍼즐을 만들어 해답과 함께 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>초반 빌드와 쌓을 수 있는 확률을 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>네트워크 플레이용 방을 만들고 초대장을 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>방에서 봇이 경기하게 하거나 경기를 관전하고, 결과를 JSON으로 출력합니다.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 님이 들어왔습니다.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 님을 방에서 내보냈습니다.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 님의 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 님의 연결이 끊겼습니다: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 님이 나갔습니다.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>방장이 방을 닫았습니다.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>방이 가득 찼습니다.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>방장이 방에서 내보냈습니다.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>방장이 입장을 허락하지 않았습니다.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>연결이 끊겼습니다: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>방장의 Stackwell이 더 최신 버전입니다. 함께 하려면 업데이트하세요.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>방장의 Stackwell이 예전 버전입니다. 함께 하려면 방장이 업데이트해야 합니다.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>방장과의 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>목록에 공개되지 않은 방이라 초대장이 있어야 들어갈 수 있습니다. 방장에게 요청하세요.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>더 이상 쓸 수 없는 초대장입니다. 방장에게 새 초대장을 요청하세요.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>%1에 열린 방이 없습니다. 방장에게 방이 아직 열려 있는지 묻고 최신 초대장을 받으세요.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>이름이 %1인 컴퓨터를 찾지 못했습니다. 이름과 내 연결 상태를 확인하세요.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>%1에서 방장의 응답이 없습니다. 이 주소는 방장과 같은 네트워크에서만 쓸 수 있습니다. 같은 네트워크에 있다면 방장의 방화벽이 Stackwell을 허용해야 합니다. 다른 곳에 있다면 방장에게 “인터넷에 열기”를 누르고 새 초대장을 보내 달라고 하세요.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>%1에서 방장의 응답이 없습니다. 내 연결 상태를 확인하세요. 이상이 없다면 방장의 공유기나 방화벽이 TCP 포트 %2번을 막고 있습니다. 방장이 “인터넷에 열기”를 누르거나 그 포트를 포워딩하면 됩니다. 직접 방을 만들어 볼 수도 있습니다.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>공유기에서 TCP 포트 %1번을 포워딩하거나 친구에게 방을 만들어 달라고 하세요.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>공유기에 요청하는 중…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>공유기가 참가자의 접속을 허용했습니다. 이 새 초대장을 보내세요.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>이 Stackwell은 UPnP 없이 빌드되었습니다.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>응답하는 공유기가 없습니다. UPnP가 꺼져 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>공유기가 요청을 거부했습니다.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>통신사가 주소 하나를 여러 고객에게 나눠 쓰게 해서 참가자가 공유기에 접속할 수 없습니다. 친구에게 방을 만들어 달라고 하거나 VPN 또는 서버를 쓰세요.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>메시지가 너무 큽니다</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>메시지를 해석할 수 없습니다</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>메시지를 너무 많이 보냈습니다</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>게임 시간이 너무 빨리 흘렀습니다</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>게임 시간이 뒤처졌습니다</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>게임이 공격을 무시했습니다</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>게임이 방의 진행을 따라가지 못했습니다</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>게임의 동기화가 두 번 어긋났습니다</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>복사할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>fumen으로 복사했습니다</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>아직 놓은 블록이 없습니다</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>이미지로 복사했습니다</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>풀었습니다.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>오늘 안에는 언제든 다시 풀 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>%Ln일 연속으로 풀었습니다. 내일 새 퍼즐이 나옵니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>오늘의 퍼즐</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>성공했습니다.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>성공: %L1 / %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>훈련</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>%Ln분 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>10분 동안 %Ln문제를 풀었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>10분 연습</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>필드를 그린 파일.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>여기서는 지형 높이가 %1줄 이하여야 합니다</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>블록 목록(예: IOLJSZT).</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>놓을 블록 수.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>해당 레벨(1부터 8까지)의 컴퓨터처럼 플레이합니다.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2행: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>페이지</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>등급</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>블록/초</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>1초마다 놓은 블록 수입니다.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>키/블록</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>드롭과 홀드를 포함한 블록당 키 입력 수입니다.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>블록을 홀드한 횟수입니다.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>조작 낭비</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>필요 이상으로 키를 눌러 놓은 블록 수입니다.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>머뭇거림</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>평균 시간의 두 배 넘게 걸린 블록 수입니다.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>싱글</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>한 줄을 지운 횟수입니다.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>두 줄을 한 번에 지운 횟수입니다.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>트리플</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>세 줄을 한 번에 지운 횟수입니다.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>네 줄을 한 번에 지운 횟수입니다.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T스핀</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>T 블록을 좁은 틈에 돌려 넣어 지운 횟수입니다.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>중간에 다른 방법으로 지우지 않고 쿼드나 T스핀을 이어 간 횟수입니다.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>최대 콤보</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>연속으로 줄을 지운 블록의 최대 개수입니다. 첫 블록은 세지 않습니다.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>필드를 완전히 비운 횟수입니다.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>쿼드 비율</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>네 줄씩 한 번에 지운 줄의 비율입니다.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>쿼드 외 줄</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>네 줄씩 한 번에 지우지 않은 줄 수입니다.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>I 기다림</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>마지막 I 블록 이후에 놓은 블록 수입니다.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>최장 I 기다림</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>I 블록 없이 연속으로 나온 블록의 최대 개수입니다.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>줄을 지워 얻은 방해 줄 수입니다. 보낸 줄과 상쇄에 쓴 줄을 모두 셉니다.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>공격/분</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>1분당 공격 줄 수입니다.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>공격/블록</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>블록당 공격 줄 수입니다.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VS 점수</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>100초당 공격과 지운 방해 줄 수의 합입니다.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>보낸 줄</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>상쇄</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>대기 중에 공격으로 막은 방해 줄 수입니다.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>상쇄하고 남은 공격 줄 수입니다. 핸디캡을 적용하기 전의 값입니다.</translation>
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
        <translation>남은 줄</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>남은 줄</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>기록 차이</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>남은 시간</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>지운 줄</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>중간 기록</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>구간 시간</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>남은 블록</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell 리플레이 (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>블록이 필드 밖에서 고정됩니다</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>fumen %1페이지: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>fumen은 최대 %1페이지입니다</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>텍스트가 중간에 끝납니다</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>색이 올바르지 않은 칸이 있습니다</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>블록이 필드 밖에 있습니다</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen의 길이는 최대 1 MiB입니다</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>fumen이 아닙니다. fumen은 v115@ 또는 v110@으로 시작합니다</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1은(는) fumen에 들어갈 수 없습니다</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen에는 너비가 10칸이고 지형 높이가 23줄 이하인 필드만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen에는 테트로미노의 수순만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>주석이 너무 길어 fumen에 담을 수 없습니다</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>한 줄은 %1 중의 문자 10개여야 합니다(입력값: %2)</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>페이지는 field가 최대 %1줄의 목록인 객체여야 합니다</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>JSON이 아닙니다: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>페이지 목록은 JSON 배열이어야 합니다</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>%1페이지: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>이 fumen에는 온전한 블록 %1개 이하로 쌓을 수 있는 페이지가 없습니다</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>윤곽선은 필드 안에 소문자로 그려야 합니다</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>목표에 %1 항목은 없습니다. 사용할 수 있는 항목: %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>목표에는 lines 2나 tsd처럼 달성할 내용이 있어야 합니다</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1은(는) 칸이 아닙니다. 왼쪽 아래 칸은 a1, 오른쪽 아래 칸은 j1입니다</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>구멍 남기지 않기</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>구멍을 %Ln개 이하로 남기기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>높이 %Ln줄 이하로 끝내기</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>빈칸을 한 번도 덮지 않기</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>방해 줄이 올라오지 않게 하기</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>최소한의 키 입력으로 놓기</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>불필요한 키 입력은 블록 %Ln개까지만</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>방해 줄</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T스핀 싱글</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T스핀 더블</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T스핀 트리플</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>스핀</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>콤보</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>백투백</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>블록 %Ln개 놓기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>%Ln줄 지우기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>방해 줄 %Ln줄 지우기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>%Ln줄 공격하기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>쿼드 %Ln회 성공하기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>T스핀 싱글 %Ln회 성공하기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>T스핀 더블 %Ln회 성공하기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>T스핀 트리플 %Ln회 성공하기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>스핀으로 %Ln회 줄 지우기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>퍼펙트 클리어 %Ln회 성공하기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>%Ln회 연속으로 지워 콤보 잇기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>중간에 다른 방법으로 지우지 않고 쿼드나 T스핀 %Ln회 하기</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>그 블록을 놓을 자리가 아닙니다.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>빈칸을 덮었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>키를 %Ln회 눌렀습니다. 더 적게 눌러도 됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>줄을 지우지 못해 방해 줄이 올라왔습니다.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>시간이 다 되었습니다.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>블록이 꼭대기까지 쌓였습니다.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>그 블록으로 줄을 지우지 못해 콤보가 끊겼습니다.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>T스핀이지만 지운 줄은 %Ln줄입니다. 다른 블록으로 T스핀 자리 주변의 줄을 채워야 합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>미니에 그쳤습니다. T의 돌출부 양옆 모서리가 모두 채워져 있어야 합니다.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>T스핀이 아닙니다. 모서리 세 곳이 채워진 자리에 마지막 조작으로 T를 돌려 넣어야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>%Ln줄을 지웠습니다. 쿼드는 네 줄을 한 번에 지워야 합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>끝에서 끝까지 채운 줄이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>필드에 %Ln줄이 남은 채 블록을 다 썼습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>블록을 다 썼습니다. %1: %L2 / %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>구멍이 %Ln개 남은 채 블록을 다 썼습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>T스핀 %Ln회 더 하기</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T스핀</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>T스핀 %Ln회 성공하기</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>저장된 게임</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>모든 모드에서 고르기</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>나만의 규칙과 모양</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>그림으로 보는 규칙과 모드</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>최적 조작 연습</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>최소한의 키 입력으로 블록 놓기</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>내 게임을 보고 더 좋은 수 찾기</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>설정…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>모양 편집기</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>나만의 블록 그리기</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>편집해야 플레이할 수 있습니다</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>이어하기</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>이전 장면…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>버리기…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>최고 %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>저장된 “%1” 게임을 버릴까요?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>실력 진단</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>실력 변화와 꼭 고쳐야 할 습관</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>레슨, 퍼즐, 초반 빌드</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>리플레이라기에는 값이 너무 많습니다</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>중간에 잘렸거나 손상되었습니다(%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>읽기가 취소되었습니다</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>기록된 길이가 %L1시간을 넘습니다</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>더 최신 버전의 Stackwell이 쓴 파일이므로 그대로 둡니다</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1은(는) 대괄호로 묶은 섹션 이름이 아닙니다</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1은(는) key=value 형식이 아닙니다</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>따옴표가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1에는 이미 %2행에서 다른 값이 지정되었습니다</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>초대장이 아닙니다. 초대장은 stackwell:// 로 시작합니다</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>초대장이 잘렸거나 바뀌었습니다. 전체를 다시 복사하세요.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1은(는) 초대장도 주소도 아닙니다.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>Stackwell이 재현할 수 없는 Jstris의 지워지지 않는 방해 줄이 있습니다</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>Stackwell이 재현할 수 없는 Jstris의 아이템이나 특수 방해 줄이 있습니다</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>수순이 %L1수를 넘습니다</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>버전, 시드 또는 수순이 없거나 손상되었습니다</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>버전 %1의 Jstris 리플레이인데, Stackwell은 버전 3부터 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>파일에 들어 있지 않은 Jstris 맵에서 플레이한 게임입니다</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>Stackwell이 재현할 수 없는 Jstris의 특수 규칙(%1)으로 플레이한 게임입니다</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>동작 하나에는 키를 %1개까지 지정할 수 있습니다</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>%1 키가 %2 및 %3에 모두 지정되어 있어 %2에만 남겨 둡니다</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1은(는) 키 이름이 아닙니다. 문장 부호는 Comma처럼 이름으로 씁니다</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>2인 플레이에서는 동작 하나에 LeftShift 같은 키 하나만 지정합니다</translation>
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
        <translation>왼쪽 %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>오른쪽 %1</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>숫자패드 %1</translation>
    </message>
</context>
<context>
    <name>KeyScript</name>
    <message>
        <source>--keys: %1 takes the game past 100 hours</source>
        <translation>--keys: %1 때문에 게임이 100시간을 넘습니다</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: 알 수 없는 단어 %1. %2(앞에 + 또는 - 사용 가능) 또는 500ms 같은 시간을 쓰세요</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>낙하형 블록 퍼즐 게임입니다. 게임 설정 옵션을 지정하면 그 게임을 바로 시작합니다.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>잘못된 파일을 창에서 알립니다(데스크톱에서 실행할 때 사용).</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>재생할 리플레이, 또는 가져올 여러 파일이나 폴더.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>리플레이에는 게임 설정 옵션을 함께 지정할 수 없습니다</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>그 초대장의 방에 참가합니다.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>게임이나 파일 없이 초대장 하나만 지정하세요</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>처음이신가요?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>1분 만에 조작 배우기</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>첫 레슨</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>다음 레슨</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>첫 블록부터 달인의 기술까지</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>내 수준에 맞는 문제로 해법 찾기</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>강력한 시작 방법을 배우고 연습하기</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>오늘 복습할 실수, 초반 빌드, 퍼즐</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>복습 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>팩 열기</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell 팩 (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>나 또는 다른 사람이 만든 문제</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>실력별 퍼즐</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>모든 주제에서 내 레이팅에 맞춰 출제</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>모두가 함께 푸는 같은 문제</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>3분 동안 최대한 많이 풀기</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>최고 %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>분석한 게임에서 출제</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>이 주제의 실력별 퍼즐</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>“%1”을(를) 삭제할까요?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>지정한 팩을 대신 검증하고 출력합니다.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>%1의 해답을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>만들 퍼즐 수.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>주제: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>목표 레이팅.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>이 블록들로 쌓을 수 있는 것만 나열합니다.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>윤곽선을 따라 놓으세요</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>이제 도움 없이 해 보세요</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>이제 좌우를 바꿔 도움 없이 해 보세요</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>좋아요!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>풀었습니다. 힌트 없이 풀면 별을 더 받습니다.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>풀었습니다. 세 번째 별은 첫 시도에 풀어야 받습니다.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>첫 시도에 풀었습니다!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>이것만 알면 충분합니다. 게임에서는 블록이 저절로 떨어지고, 레벨이 오를 때마다 조금씩 빨라집니다. 꼭대기까지 쌓이면 게임이 끝나니 줄을 계속 지우세요.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>여기서 별 %L2개 중 %L1개를 모았습니다. 윤곽선이나 힌트 없이 첫 시도에 풀면 레슨마다 별 세 개를 받습니다.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>첫 레슨</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>압축된 텍스트가 중간에 잘렸거나 손상되었습니다</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>압축을 푼 크기가 리플레이라기에는 너무 큽니다</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>더 좋은 수를 찾으세요</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>실전에서 둔 수의 분석 결과: “%1”.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>정답입니다. 이제 완전히 익혔습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>정답입니다. %Ln일 뒤에 다시 나옵니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>게임을 분석하면 가장 뚜렷한 실수가 여기에 모입니다.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>오늘 복습은 끝났습니다. 각 실수는 익힐 때까지 점점 긴 간격으로 다시 나옵니다.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>실전에서 둔 것과 같은 수입니다.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>그러면 구멍이 생깁니다. 더 좋은 수가 있습니다.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>더 좋은 수가 있습니다. 홀드와 대기열도 살펴보세요.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>나의 실수</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>분석한 게임의 %L1번째 블록입니다.</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>마라톤</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>점점 빨라지는 150줄 도전</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>무한</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>젠</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>서두를 일도, 질 일도 없이</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>스프린트</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>울트라</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>2분 동안 최고 점수 내기</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>땅파기</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>방해 줄을 파고 내려가기</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>레트로</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>아케이드</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>극한의 속도로 등급 도전</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>규칙, 필드, 모양을 마음대로</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>되돌리고, 그리고, 시험하기</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>대전</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>최대한 오래 버티기</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>최대한 빨리 줄 지우기</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>홀드 없는 기본 게임</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>8비트 게임기의 규칙</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>컴퓨터나 친구와 대결</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>수순을 fumen으로 복사</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>시작 블록(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>끝 블록(&amp;T):</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>모던</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>가방 섞기</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>완전 무작위</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>적은 중복</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>레트로 콘솔</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>왼쪽 플레이어</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>오른쪽 플레이어</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>입문</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>초보</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>하수</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>중수</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>고수</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>달인</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>마스터</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>기계</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms/줄</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>홀드 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln줄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln줄</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>싱글</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>트리플</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>5줄 지우기</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>6줄 지우기</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>테트로미노</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>입문용</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>펜토미노</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>모든 모양</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>봇</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>플레이어 %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>컴퓨터(%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>네 칸짜리 기본 블록 일곱 가지</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>처음 하기 좋은 쉬운 블록 세 가지</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>다섯 칸짜리 블록: 훨씬 어려움</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>작은 블록과 큰 블록을 함께</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>블록 %Ln개로 된 나만의 세트</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 블록/초</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>표준</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>연쇄</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>몰아치기</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>표준: 콤보는 공격에 줄을 더하고, 백투백은 한 줄을 더합니다.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>연쇄: 콤보는 공격을 몇 배로 키우고, 백투백은 길게 이어질수록 더 많이 더합니다. TETR.IO의 예전 리그와 비슷합니다.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>몰아치기: 콤보는 공격을 몇 배로 키우고, 모든 모양으로 스핀할 수 있으며, 길게 이어 간 백투백은 끊길 때 한꺼번에 보냅니다. TETR.IO의 현재 리그와 비슷합니다.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>불규칙 방해 줄</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>속도 증가</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>핸디캡</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>미검증: %1의 필드가 파일에 기록된 합계와 맞지 않아 실제 게임과 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>실력 맞춤</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>왼쪽 벽까지</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>오른쪽 벽까지</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>봇 %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>%L1위</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>차례대로</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>반격</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>가장 높은 지형</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>최강자</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>%L1초 후 또는 모두 준비되면 다음 라운드가 시작됩니다.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1초/줄</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Stackwell의 네트워크 플레이 구성 요소가 없습니다: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>네트워크 플레이에 필요한 OpenSSL을 찾지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>초반 빌드는 [tki] 같은 ID로 시작해야 합니다</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>도면은 너비가 10칸이어야 하고, 글자가 온전한 블록을 이루어야 합니다</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>내 초반 빌드: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>이 가방에 맞는 초반 빌드는?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>이 가방에 맞는 초반 빌드: %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>맞는 초반 빌드의 첫 가방을 쌓으세요</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>잘 쌓았습니다!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>초반 빌드</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>초반 빌드를 두 개 연습하기 전까지는 목록에 있는 어느 것을 쌓아도 됩니다.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>이 초반 빌드들 중 어디에도 없는 배치입니다.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>윤곽선을 따라 놓으세요. 성공할수록 흐려집니다</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>기억을 떠올려 쌓으세요</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>잘 쌓았습니다!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>성공: %L1 / %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>초반 빌드</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>이 초반 빌드를 쌓을 수 있는 가방을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>이 초반 빌드에 없는 배치입니다. 같은 가방으로 다시 해 보세요.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>필드는 최대 %1줄까지 가능합니다</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>필드에 처음부터 꽉 찬 줄이 있으면 안 됩니다</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>필드의 소문자는 온전한 블록을 이루어야 하며, 블록은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>문제가 없습니다. 각 문제는 [first]처럼 대괄호로 묶은 이름으로 시작합니다</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>필드는 [first] 같은 문제 이름 뒤에 와야 합니다</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>= 기호가 있는 키도 아니고 필드의 다음 줄도 아닙니다</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>이 팩에는 더 최신 버전의 Stackwell이 필요합니다</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>여기에는 %1 키가 없습니다. 사용할 수 있는 키: %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 항목이 두 번 지정되었습니다</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>팩에는 문제를 최대 %L1개까지 넣을 수 있습니다</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1은(는) 블록 문자도 아니고 *p4, [IJL]p2, [^T]! 같은 선택도 아닙니다</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>%1 블록은 없습니다. %2 중에서 쓰세요</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>여기서는 대기열에 블록을 %1개까지 넣을 수 있습니다</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>패턴은 블록 %2개짜리 대기열을 %1가지까지 나타낼 수 있습니다</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>세미콜론으로 나눈 패턴은 최대 %1개입니다</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>최대한 많이 풀어 보세요. 틀리거나 건너뛰면 10초가 줄어듭니다.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>풀었습니다.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>정답: %L1  ·  최고: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>최고 기록입니다! 퍼즐 %Ln개를 풀었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>퍼즐 %Ln개를 풀었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>퍼즐 러시</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T스핀 더블</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T스핀 트리플</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>콤보</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>땅파기</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>지붕이 있는 자리에 T를 돌려 넣어 두 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>지붕이 있는 자리에 T를 돌려 넣어 세 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>I로 네 줄을 한 번에 지우세요.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>필드가 빌 때까지 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>블록을 놓을 때마다 연속으로 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>회색 줄의 구멍을 파내어 채우세요.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>T가 들어갈 곳을 찾은 다음, 그 두 줄을 채우고 지붕을 얹으세요.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>T로 완성할 세 줄을 찾으세요. 월킥을 하려면 지붕이 필요합니다.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>한 열만 남기고 네 줄을 채우고, I는 마지막까지 아껴 두세요.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>가장 까다로운 틈부터 채우세요. 도중에 줄이 지워지면 남은 모양이 바뀔 수 있습니다.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>블록마다 줄을 지우면서, 다음 블록으로도 지울 수 있는 자리를 남겨야 합니다.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>위의 구멍을 채울 때 다음 구멍을 막지 마세요.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>약 %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>확인(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>취소(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>기본값 복원</translation>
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
        <translation>풀었습니다.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>내 레이팅: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>Stackwell 게임이 아니거나 앞부분이 손상되었습니다</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>더 최신 버전의 Stackwell에서 만든 게임입니다</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>게임 설정이 올바르지 않습니다: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>%1라운드의 %2번 필드가 파일에 기록된 합계와 맞지 않아 실제 게임과 다를 수 있습니다</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>파일 안의 라운드 번호(1부터).</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>라운드 안의 필드 번호(1부터).</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>저장된 게임 또는 Stackwell, TETR.IO, Jstris 리플레이.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>각 라운드를 그곳에 Stackwell 리플레이로도 저장합니다.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>TETR.IO 또는 Jstris 리플레이.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out에는 폴더가 필요합니다</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>키 입력이 기록된 결과와 맞지 않으므로 변조된 파일입니다</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>키 입력 없이 떨어지는 블록이 %L1개를 넘어 재생하기에 너무 많습니다</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>리플레이를 열 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>가져오는 중…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>리플레이를 가져온 목록에 보관할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>리플레이 여는 중…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>가져온 게임: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>가져오기가 취소되었습니다.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>이미 있음: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>파일에 기록된 합계와 달라 미검증으로 표시됨: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>그곳에서 리플레이를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>가져오지 못한 파일: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>정석</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>최선의 수</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>좋은 수</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>아쉬운 수</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>큰 실수</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>다음 블록을 놓을 공간이 없어짐</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>퍼펙트 클리어가 가능했음</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>블록 %Ln개로 퍼펙트 클리어가 가능했음</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>T스핀 더블이 가능했음</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>블록 %Ln개로 T스핀 더블이 가능했음</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>T스핀 트리플이 가능했음</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>블록 %Ln개로 T스핀 트리플이 가능했음</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>쿼드가 가능했음</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>블록 %Ln개로 쿼드가 가능했음</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>구멍이 생김</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>구멍을 더 깊이 묻음</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>방해 줄의 구멍을 덮음</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>방해 줄의 구멍을 덮음: 파내는 데 블록 %Ln개가 더 필요함</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>우물을 막음</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>지형이 높은데 %Ln줄을 지울 기회를 넘김</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>%Ln줄을 지워 구멍을 열 기회를 넘김</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>줄을 지웠다면 막았을 방해 줄 %Ln줄을 받음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>쿼드에 쓸 수 있던 %Ln줄을 소모함</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>너무 높이 쌓음</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>I로만 채울 수 있는 우물이 하나 더 생김</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>곧 나올 %1 블록을 놓을 자리가 없어짐</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>%L1초 동안 머뭇거림</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T스핀 싱글</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T스핀 더블</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T스핀 트리플</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>싱글</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>트리플</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>구멍 만들기</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>구멍 묻기</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>우물 낭비</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>T스핀 놓치기</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>너무 늦게 지우기</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>놓기 힘든 지형</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>머뭇거림</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>불필요한 키 입력</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>블록을 떨어뜨리기 전에 아래에 빈칸이 생기지 않는지 확인하세요.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>구멍 위가 아니라 옆에 쌓고, 구멍 위의 줄부터 지우세요.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>한 열을 비워 두고, 그 자리에 쓸 I를 아껴 두세요.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>T스핀 자리가 준비되면 막지 말고, 그 자리에 쓸 T를 아껴 두세요.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>지형이 높거나 방해 줄이 대기 중이면 지울 수 있는 줄은 바로 지우세요.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>다음 블록 두 개를 보고 각각 놓을 자리를 남겨 두세요.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>지금 블록이 떨어지는 동안 다음 블록의 자리를 정하세요. 서두르다 멈추기보다 꾸준한 속도가 낫습니다.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>벽까지 밀기와 양방향 회전을 쓰세요. 최적 조작 연습에서 익힐 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>모든 주소 대신 이 주소에서만 접속을 받습니다.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP 포트. 0이면 빈 포트를 고릅니다.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>참가자가 이 컴퓨터에 접속할 때 쓰는 이름 또는 주소.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>공유기에 포트 포워딩을 요청합니다.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>초대장을 이 파일에 보관하고, 다시 시작한 뒤에도 사용합니다.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>이 인원이 모이면 경기를 시작합니다.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>경기에서 이기는 데 필요한 라운드 수.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>첫 경기의 결과를 출력하고 종료합니다.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>경기가 끝나기 전에 중단되었습니다</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>게임의 동기화가 어긋나 %1라운드는 무효입니다</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address에는 포트 없이 이름이나 주소를 지정해야 합니다</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind에는 127.0.0.1이나 ::1 같은 이 컴퓨터의 주소를 지정해야 합니다</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>%1번 포트를 열 수 없습니다: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>다른 사람에게 보이는 이름.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>봇</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>플레이할 봇의 레벨(1부터 8까지).</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>플레이하지 않고 관전합니다.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>각 라운드를 그곳에 리플레이로 저장합니다.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>방의 초대장.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>--bot과 --watch 중 하나만 지정하세요</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>폴더를 만들 수 없습니다</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>실행 중인 다른 Stackwell이 사용하고 있습니다</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>폴더가 읽기 전용입니다</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>파일이 읽기 전용입니다</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>쓰기에 실패했습니다. 디스크가 가득 찼을 수 있습니다</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>파일 이름이 비어 있습니다</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>2인 대전</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1선승</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>점수 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>저장된 장면 %Ln개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1은(는) 여기에 쓸 수 있는 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>기록은 “id=이름, 점수, 줄, 레벨, 시간, 날짜” 형식으로 씁니다</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1은(는) 2026-01-31T18:30:00Z 같은 형식의 날짜가 아닙니다</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 옵션은 --mode custom 전용이므로 %2에서는 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 옵션은 %2 모드에서 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 옵션은 %2 규칙에서 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size 값은 %1x%2부터 %3x%4까지의 너비와 높이여야 합니다(입력값: %5)</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>%1 규칙에서는 --size 10x20만 쓸 수 있습니다(입력값: %2)</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>%1 규칙에서는 --shapes tetrominoes만 쓸 수 있습니다(입력값: %2)</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro에는 --shapes tetrominoes만 쓸 수 있습니다(입력값: %1)</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>%1 모양은 길이가 %2칸이어서 --size %3x%4 필드의 너비에 맞지 않습니다</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed 값은 0부터 %1까지의 정수여야 합니다(입력값: %2)</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: %1 블록은 없습니다. 이 세트의 블록: %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: %1 블록은 없으며 그 안의 %2 블록도 없습니다. 이 세트의 블록: %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue에는 블록을 %1개까지 지정할 수 있습니다</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 값은 %2부터 %3까지의 정수 또는 instant여야 합니다(입력값: %4)</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap에는 100,50처럼 필드별 백분율을 지정해야 합니다</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held에는 홀드가 있는 게임에서 세트의 블록 하나를 지정해야 합니다. %1은(는) 쓸 수 없습니다</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>모양이 하나도 없습니다. 각 모양은 [T]처럼 대괄호로 묶은 이름으로 시작합니다</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 항목이 두 번 지정되었습니다</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>세트에는 name과 version만 있고 %1 항목은 없습니다</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>더 최신 버전의 Stackwell에서 만든 세트입니다</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>모양에는 color와 frequency만 있고 %1 항목은 없습니다</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>색은 #2cc9e8처럼 써야 합니다(입력값: %1)</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>이름 %1에 닫는 대괄호가 없습니다</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>세트에는 모양을 %1개까지 담을 수 있습니다</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 앞에 [T]처럼 대괄호로 묶은 모양 이름이 없습니다</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>이 줄은 윗줄과 길이가 다릅니다. 빈칸은 모두 점으로 표시하세요</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>회전축은 모양마다 하나인데 이것은 두 번째 O입니다</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1은(는) 칸 문자가 아닙니다. 채운 칸은 #, 회전축은 O, 빈칸은 점으로 그리세요</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>모양 이름은 문자와 숫자로 된 %1자 이하의 한 단어여야 합니다(입력값: %2)</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>이름이 %1인 모양이 두 개 있습니다</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>%1 모양에 채운 칸이 없습니다</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>%1 모양이 %2칸을 넘습니다</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>%1 모양이 %2 x %2칸 안에 들어가지 않습니다</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>그런 파일이 없으며 %1 세트 중 하나도 아닙니다</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>소프트 드롭 배율</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>즉시</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>이 탐색에는 메모리가 너무 많이 필요합니다. 줄 수를 줄여 보세요</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>블록 목록 또는 I,*p4 같은 패턴.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>필드를 그린 파일 또는 fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>이 줄 수보다 높이 블록을 놓지 않습니다.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>홀드를 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>180도 회전을 사용합니다.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>여기서는 지형 높이가 %1줄 이하여야 합니다</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>높이</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>이동, 회전, 드롭, 홀드를 익히고 첫 줄을 지워 보세요.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>이동과 드롭</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>꽉 찬 줄은 사라집니다. 블록을 틈 위로 옮긴 다음 하드 드롭하세요. 블록 아래의 색 윤곽선은 고스트라고 하며, 떨어질 위치를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>이 블록은 그대로는 들어가지 않습니다. 시계 방향으로 돌리고, 틈 위로 옮겨 하드 드롭하세요.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>다음에 나올 블록</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>“다음”에는 앞으로 나올 블록이 보입니다. 각 블록을 모양이 맞는 틈에 넣으세요. 두 번째 블록은 돌려야 합니다.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>홀드를 쓰면 지금 블록을 보관하고 다음 블록을 받습니다. 홀드로 긴 블록을 받아 네 줄을 한 번에 지우세요. 이것이 쿼드입니다.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>양쪽으로 회전</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>블록은 시계 방향으로도, 반시계 방향으로도 돌릴 수 있습니다. 이 두 틈에는 서로 다른 방향의 회전이 필요합니다.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J와 L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>블록의 이름은 닮은 글자에서 따왔습니다. 여기서는 J가 먼저, L이 다음에 나옵니다. 둘은 좌우가 뒤집힌 모양이라 아무리 돌려도 같아지지 않습니다. 각각 맞는 틈에 넣으세요.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>J는 시계 방향으로, L은 반시계 방향으로 돌리세요.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>다시 꺼내기</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>긴 블록인 I가 너무 일찍 나왔습니다. I를 홀드하고 네모난 블록인 O를 놓으세요. 그런 다음 홀드를 다시 써서 I를 꺼내세요.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>소프트 드롭과 밀어 넣기</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>소프트 드롭 뒤에도 블록을 움직일 수 있습니다. L이 바닥에 닿을 때까지 키를 누르고, 왼쪽으로 옮겨 튀어나온 부분(지붕) 아래에 넣은 다음 하드 드롭하세요. 이것이 밀어 넣기입니다. 줄은 O로 완성합니다.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L이 바닥에 닿은 뒤에 지붕 아래로 옮겨야 합니다.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>필드 비우기</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>필드의 블록을 모두 지우는 것을 퍼펙트 클리어라고 합니다. 처음 세 블록이 틈에 딱 맞지만, 그중 하나가 너무 일찍 나옵니다. 자리가 준비될 때까지 홀드해 두세요.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>L과 J를 먼저 넣고, 그 사이에 O를 넣습니다.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>쌓기</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>구멍 없이 평평하게 쌓고 쿼드를 해 보세요.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>구멍 남기지 않기</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>쌓인 블록 전체를 지형이라고 합니다. 구멍은 위가 막힌 빈칸이며, 파내기 전에는 그 줄을 지울 수 없습니다. 블록은 아랫면이 맞는 곳에 놓으세요. T는 두 번 돌립니다.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O에는 높이가 같은 두 열이 필요합니다.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>계단 활용하기</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>두 가지 지그재그 블록은 평평한 곳에 놓으면 반드시 구멍이 생깁니다. 한 칸 높이의 계단이 필요합니다. 계단에 맞춰 눕히거나 그 위에 세울 수 있습니다.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>높이가 딱 한 칸 차이 나는 곳을 찾으세요.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>평평하게 쌓기</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>평평한 지형에는 거의 모든 블록을 놓을 수 있지만, 높은 탑이나 깊은 틈에는 놓기 어렵습니다. 낮은 곳부터 채우세요.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>낮은 곳 세 군데에 블록이 하나씩 맞습니다.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>앞을 내다보기</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>떨어뜨리기 전에 “다음”에 있는 블록을 보세요. 두 번째 블록은 아직 놓을 만한 자리가 없습니다. 첫 블록으로 자리를 만드세요.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>첫 블록을 눕혀서, 지그재그 블록을 거기에 맞춰 눕힐 수 있게 하세요.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>우물 남기기</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>가장자리의 한 열을 비워 두세요. 이것을 우물이라고 합니다. 나머지 아홉 열을 네 줄 높이로 채우면 I로 쿼드를 할 수 있습니다.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>우물은 하나면 충분</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>깊은 틈이 하나 더 생기면 I도 하나 더 필요해서 오래 기다려야 할 수 있습니다. 좁은 틈은 깊이가 두 칸일 때 채우세요. J나 L이 들어갑니다.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>첫 블록을 좁은 틈에 걸치고, 우물은 열어 두세요.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>지붕 아래 메우기</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>잘못 놓인 블록이 지붕이 되었습니다. 그 위에 쌓지 마세요. 옆이 열려 있을 때 아래로 블록을 밀어 넣고 나서 계속 쌓으세요.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>T의 평평한 면이 아래로 가게 소프트 드롭한 다음, 지붕 아래로 옮기세요.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>윗줄 깎기</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>지형은 높아지는데 I가 보이지 않습니다. 다른 블록으로 위쪽 줄을 지우되, 우물 위에는 아무것도 남기지 마세요. 이것을 깎기라고 합니다.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>우물에 넣은 부분은 줄과 함께 모두 사라져야 합니다.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>가방 하나 쌓기</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>블록은 일곱 가지 모양이 섞인 가방 단위로 나옵니다. 여기서는 I가 먼저 나옵니다. I를 홀드해 둔 채 나머지 여섯 개를 쌓고 쿼드를 하세요.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>여섯 번째 블록을 놓은 뒤 홀드로 I를 꺼내세요.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>혼자서 쌓기</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>이제 블록 순서가 매번 바뀝니다. 지형을 평평하게 유지하고, 지그재그 블록을 위한 계단을 남기고, 맞지 않는 블록은 홀드하세요. 구멍이 생기면 그 위의 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>혼자서 쿼드 하기</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>아홉 열에 쌓고 가장자리에 우물을 남기세요. I가 일찍 나오면 홀드해 두세요. 구멍이 생기면 그 위의 줄을 지우고 계속하세요.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>최적 조작</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>최소한의 키 입력으로 블록을 놓으세요.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>벽까지 밀기</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>최적 조작은 키를 가장 적게 누르는 것이고, 그보다 많이 누르면 조작 낭비입니다. 이동 키를 길게 누르면 블록이 벽까지 밀려갑니다. 이것은 한 번으로 칩니다.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>밀고 한 칸 돌아오기</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>벽에서 한 열 떨어진 곳에 놓으려면 벽까지 민 다음 반대쪽 키를 한 번 누르세요. 한 칸씩 가면 세 번 눌러야 하지만, 이렇게 하면 두 번이면 됩니다.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>가까운 쪽으로 회전</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>반시계 방향 회전 한 번은 시계 방향 회전 세 번과 같습니다. 두 회전 키를 모두 쓰고, 세 번 돌리지는 마세요.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>J는 반시계 방향으로, L은 시계 방향으로 돌리세요.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>돌리고 밀기</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>블록을 벽에 붙여 세우려면 먼저 돌린 다음 미세요. 먼저 밀면 돌릴 때 한 열이 빌 수 있습니다.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>밀고 돌리기</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>블록을 벽에서 한 열 떨어뜨려 세우려면 먼저 민 다음 돌리세요. 왼쪽 벽에서는 시계 방향, 오른쪽 벽에서는 반시계 방향입니다. 한 칸 돌아올 필요가 없습니다.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S와 Z를 세우는 두 방법</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>S와 Z는 어느 쪽으로 돌려도 서지만 위치가 다릅니다. 반시계 방향이면 더 왼쪽에, 시계 방향이면 더 오른쪽에 섭니다. 방향을 잘 고르면 입력이 한 번 줄어듭니다.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: 반시계 방향 회전 후 왼쪽 한 번. Z: 시계 방향 회전 후 오른쪽 한 번.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>I 세우기</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I도 돌리는 방향에 따라 서는 열이 다릅니다. 왼쪽 벽에서는 반시계 방향이면 둘째 열, 시계 방향이면 셋째 열에 섭니다. 오른쪽 벽에서는 방향이 반대입니다.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>먼저 I를 가까운 벽까지 미세요. 그다음에는 한 번만 돌리면 됩니다.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>낭비 없이 한 가방</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>어느 자리든 이동 두 번과 회전 두 번 안에 갈 수 있습니다. 블록마다 누를 키를 먼저 정하고 나서 누르세요.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>혼자서 최적 조작</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>이제 자리를 직접 고르세요. 천천히 하면서 누를 키부터 생각하세요. 생각하지 않아도 될 만큼 익숙해지면 속도는 따라옵니다.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>시간과의 싸움</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>일정한 속도를 유지하고, 블록을 놓는 동안 다음 블록을 보세요. 어떻게 지워도 되니 지형을 낮고 단순하게 유지하세요.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>땅파기</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>방해 줄을 지우고 위기에서 벗어나세요.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>방해 줄</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>방해 줄은 구멍이 하나씩 있는 회색 줄입니다. 구멍을 채우면 다른 줄처럼 지워집니다. 이 블록을 세워 두 줄을 한 번에 지우세요.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>구멍 파내기</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>내 블록이 방해 줄의 구멍을 덮고 있습니다. 그 블록이 있는 줄을 지우면 구멍이 다시 열립니다.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>색이 있는 줄부터 완성하세요.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>다음 구멍 열어 두기</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>방해 줄이 지워져도 블록의 일부는 남습니다. 다음 줄의 구멍을 먼저 찾고, 남는 부분이 그 위에 오지 않게 하세요.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>돌출부가 두 번째 구멍의 반대쪽을 향하도록 T를 세우세요.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>팔 수 없는 블록</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O는 방해 줄의 어느 구멍에도 들어가지 않습니다. 이런 블록은 아래에 구멍이 없는 열에 놓아야 걸리적거리지 않습니다.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>O를 놓기 전에 모든 줄의 구멍을 살펴보세요.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>방해 줄로 쿼드 하기</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>구멍이 한 열에 모여 있으면 방해 줄이 그대로 우물이 됩니다. I를 아껴 두었다가, 구멍을 덮은 줄을 지운 뒤에 쓰세요.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>내가 만든 구멍 파내기</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>내 지형의 구멍도 방해 줄의 구멍과 같습니다. 그 위의 줄을 지우고, 그 열에는 더 쌓지 마세요.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>두 줄이 구멍을 덮고 있습니다. 둘 다 지워야 합니다.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>순서 고르기</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>블록마다 닿을 수 있는 구멍이 다릅니다. 홀드로 순서를 바꿔 모든 블록으로 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>두 블록 중 어느 것이 다음 구멍을 막지 않는지 생각해 보세요.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>꼭대기에서 살아나기</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>꼭대기가 가까우면 쿼드를 기다리지 마세요. 지울 수 있는 줄은 모두 지우고, 새 블록이 나오는 가운데는 낮게 유지하세요.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>방해 줄의 구멍을 덮지 않으면서 색이 있는 줄부터 지우세요.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>혼자서 파기</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>방해 줄을 모두 파내세요. 중요한 것은 시간이 아니라 블록 수입니다. 떨어뜨리기 전에 어느 구멍을 덮게 되는지 매번 확인하세요.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>스핀</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>그냥 떨어뜨려서는 들어가지 않는 곳에 블록을 돌려 넣으세요.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T스핀 더블</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>이 자리에는 T를 떨어뜨려 넣을 수 없지만 돌려 넣을 수는 있습니다. T를 세워 소프트 드롭하고, 지붕 아래로 돌려 넣으세요. 이것이 T스핀이고, 두 줄을 지우면 T스핀 더블입니다.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>돌출부가 지붕 반대쪽을 향하게 T를 내린 다음, 아래를 향하도록 돌리세요.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>지붕 얹기</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>T 모양 틈은 위쪽 모서리 하나를 덮으면 T스핀 자리가 됩니다. 한 칸이 틈 위로 튀어나오도록 첫 블록을 놓으세요.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>모서리는 하나만 덮으세요. 둘 다 덮으면 T가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>T스핀 자리 만들기</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>T스핀 자리는 한 칸 너비의 틈, 그 위의 세 칸 너비의 틈, 그리고 지붕으로 이루어집니다. T가 나오기 전에 주변의 두 줄을 채우세요.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>T 모양을 비워 두고, 들어가는 길도 열어 두세요.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T스핀 싱글</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>한 줄을 지우는 T스핀이 T스핀 싱글입니다. 여기서는 틈이 넓은 줄은 덜 채워졌지만 좁은 줄은 준비되었습니다. 먼저 T를 돌려 넣고, 나머지 줄을 완성하세요.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>S스핀과 Z스핀</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S는 두 번 다 시계 방향으로, Z는 두 번 다 반시계 방향으로 돌리세요.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>J스핀과 L스핀</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L과 J는 한 칸 너비의 입구를 지나 납작한 틈에 들어갈 수 있습니다. 갈고리가 덮인 부분 위에 오도록 세워서 내리고, 반대로 돌리세요. 월킥으로 내려가 눕습니다.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>L을 반시계 방향으로 돌려 소프트 드롭한 다음, 시계 방향으로 돌리세요. J는 반대로 하세요.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>I스핀</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>I는 월킥으로 가장 멀리 움직입니다. I를 세워 이 터널 끝의 입구로 내리고, 돌려서 안에 눕히세요.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>I가 입구 밖으로 튀어나오면 다시 내려서 반대 방향으로 돌리세요.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T스핀 트리플</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>T의 평평한 면이 아래로 가게 소프트 드롭하고, 지붕 아래 끝까지 옮기세요. 거기서 돌리면 월킥으로 두 줄 아래의 자리에 들어갑니다.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>T의 돌출부가 가운데 줄의 홈을 향하도록 돌리세요.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>트리플 만들기</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>트리플에는 T스핀 자리 위의 지붕과, 그 아래로 T가 들어갈 빈 줄 하나가 필요합니다. 세 줄을 채운 다음 지붕을 만드세요.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>지붕은 깊은 열의 바로 위까지만 와야 합니다.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>혼자서 스핀 하기</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>T스핀 자리를 만드는 동안 T는 홀드해 두세요. 양옆을 평평하게 쌓고, 지붕은 마지막에 얹으세요.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>초반 빌드</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>T스핀이나 퍼펙트 클리어로 시작하는 잘 알려진 방법입니다.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>초반 빌드는 처음 몇 가방을 쌓는 잘 알려진 방법입니다. TKI는 첫 가방에서 바로 T스핀 더블을 만듭니다. I가 일찍 나와야 하며, I는 가운데에 눕힙니다.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>I를 먼저 눕히세요. 지그재그 블록 하나는 그 위에 눕히고, 다른 하나는 옆에 세웁니다.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>블록 열 개로 필드를 비우는 것이 목표인 초반 빌드입니다. I를 홀드하고 나머지 여섯 개로 네 줄 높이의 덩어리 두 개를 만드세요. 그 사이는 두 번째 가방으로 채웁니다.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>세 개로 마무리</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>이 Perfect Clear Opener에는 I가 이미 세워져 있습니다. 나머지는 블록 세 개로 채웁니다. 마지막 블록을 놓기 전에 줄이 지워져 빈 곳의 모양이 바뀔 수 있습니다.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>첫 블록으로 맨 윗줄을 바로 지울 수 있습니다.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>네 개로 마무리</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>I를 남겨 두면 마무리할 방법이 많아집니다. 보이는 블록은 다섯 개이고 필요한 것은 네 개입니다. 놓기 전에 쓰지 않을 하나를 고르세요.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I를 눕히면 중간의 줄을 지울 수 있습니다.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: 첫 가방</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon은 가방 두 개로 T스핀 더블과 그 아래의 트리플을 만듭니다. 첫 가방으로는 토대를 쌓습니다. O 옆의 열은 비워 두세요.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: 스핀</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>두 번째 가방으로 지붕을 만듭니다. 첫 T는 트리플처럼 월킥으로 넣은 다음, 더 내리고 한 번 더 돌려 더블을 합니다. 그러면 다음 T로 트리플을 할 자리가 열립니다.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>각 T를 맨 위 지붕 옆에 세워서 내리고, 같은 방향으로 계속 돌리세요.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: 첫 가방</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2(MS2)는 이 방향이나 좌우를 바꾼 모양으로 어떤 첫 가방에서도 쌓을 수 있습니다. 블록 여섯 개로 토대를 만들고, 남은 하나는 두 번째 가방까지 홀드해 둡니다.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>첫 블록을 홀드하세요.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: 트리플</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>홀드한 블록과 두 번째 가방으로 T스핀 트리플을 만듭니다. 세 번째 가방으로 채워 퍼펙트 클리어를 해야 하니 윗부분은 단순하게 유지하세요.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: 퍼펙트 클리어</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>트리플 뒤에는 다섯 줄이 남습니다. 세 번째 가방의 블록 여섯 개로 채웁니다. 맨 아래 틈과 지붕 아래 공간을 어떻게 채울지부터 계획하세요.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>혼자서 초반 빌드 쌓기</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>대전</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>상대에게 방해 줄을 보내고, 상대의 방해 줄은 막으세요.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>공격은 내가 보내는 방해 줄입니다. 싱글은 보내지 않고, 더블은 한 줄, 트리플은 두 줄, 쿼드는 네 줄을 보냅니다. T스핀 더블은 두 줄만 지우고도 네 줄을 보냅니다.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>여기서는 I로 쿼드를 할 수 없습니다. I를 홀드하고 T를 위한 지붕을 만드세요.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>상쇄</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O로는 줄을 지울 수 없으니 먼저 놓지 마세요.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>지워서 시간 벌기</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>싱글이라도 줄을 지우면 그 차례에는 대기 중인 방해 줄이 올라오지 않습니다. 큰 공격이 준비될 때까지 조금씩 지우세요.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>블록마다 줄을 지우고, 방해 줄의 구멍 위에는 아무것도 남기지 않아야 합니다.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>쿼드나 T스핀으로 줄을 지울 때 직전에도 둘 중 하나로 지웠다면 백투백이 되어 한 줄을 더 보냅니다. 여기서는 T스핀 자리가 우물 위에 있어서, T스핀 뒤에 쿼드를 할 우물이 열립니다.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>백투백 이어 가기</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>줄을 지우지 않는 블록은 백투백을 끊지 않지만, 평범하게 줄을 지우면 끊깁니다. 쿼드 뒤에 T스핀 자리를 준비하세요. 남는 블록은 줄을 지우지 않고 T도 막지 않는 곳에 놓으세요.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>2열 콤보</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>콤보는 블록을 놓을 때마다 연달아 줄을 지우는 것입니다. 길게 이어질수록 한 번에 보내는 양이 늘어납니다. 두 열 너비의 우물에서 하기가 가장 쉽습니다.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>각 블록이 우물에 무엇을 남기는지, 다음 블록으로도 줄을 지울 수 있는지 살펴보세요.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>4열 콤보</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>네 열 너비의 우물에서는 블록마다 한 줄씩만 지우므로 콤보가 더 오래 이어집니다. 우물에는 항상 세 칸이 남습니다. 다음 블록에 맞는 모양으로 남기세요.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>어떤 블록도 맞지 않는 모양이 남을 것 같으면 홀드를 쓰세요.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>집중 공격</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>집중 공격은 상쇄하거나 파낼 틈도 없이 짧은 시간에 퍼붓는 큰 공격입니다. 줄 지우기를 이어 가세요. 콤보, T스핀, 백투백 쿼드의 공격이 모두 더해집니다.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>작은 것부터 지워서, 큰 공격이 콤보 후반에 오게 하세요.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>혼자서 공격하기</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>쿼드와 T스핀을 쓰고 백투백을 이어 가세요. 조금씩 지우면 쌓은 블록만 줄고 공격은 거의 되지 않습니다.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>파내고 반격하기</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>상대의 방해 줄을 내 공격으로 바꿀 수 있습니다. 구멍이 한 열에 모여 있으면 쿼드에 쓸 I를 아껴 두고, 다음 구멍이 있는 열은 덮지 마세요.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>달인</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>도네이션, 연속 T스핀, 6-3 쌓기.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3 쌓기</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>6-3 쌓기에서는 우물의 한쪽에 여섯 열, 반대쪽에 세 열을 쌓습니다. 양쪽에 T스핀을 만들 여지가 생깁니다. 좁은 쪽에 맞는 블록은 적으니 그쪽부터 계획하세요.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>세 열을 채울 블록을 정하세요. 나머지는 넓은 쪽에 놓습니다.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>T스핀 자리 내다보기</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>거의 찬 줄 아래에 T스핀 자리가 숨어 있을 수 있습니다. 그 줄이 없는 지형을 상상해 보세요. 그런 다음 입구를 막지 않는 블록으로 그 줄을 지우세요.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>첫 블록의 남는 부분이 T스핀 자리를 덮으면 안 됩니다.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>도네이션</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>도네이션은 일부러 우물을 덮어 T스핀을 만드는 것입니다. 덮은 블록은 스핀으로 지워지는 두 줄에 있으므로 우물이 다시 열립니다.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O가 우물 위에 걸쳐 T스핀 자리의 옆면이 됩니다.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>세워서 하는 도네이션</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>지그재그 블록을 세워 우물에 걸치면 T스핀 자리의 옆면이 됩니다. 스핀 뒤에는 맨 위 한 칸만 우물 옆에 남습니다. 지붕은 다른 블록으로 얹습니다.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>슈퍼 T스핀 더블(STSD)은 트리플처럼 넣지만 홈의 높이가 두 줄입니다. 첫 T가 두 줄을 지우고 두 번째 T의 자리를 남깁니다.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>첫 T를 세워서 내리세요. 한 번 돌리면 지붕 아래로 들어가고, 한 번 더 돌리면 내려갑니다.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>STSD 만들기</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>T가 들어가는 줄에는 빈칸이 정확히 세 개 있어야 합니다.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>프랙탈</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>프랙탈은 T스핀 더블 자리 두 개가 위아래로 겹친 모양입니다. 아래쪽은 덮여 있지만 첫 스핀으로 열립니다. 그러면 같은 지붕을 다시 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>아래쪽 자리의 모서리를 일부러 덮어 위쪽 자리를 완성하세요.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>임페리얼 크로스</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>이 십자 모양 틈에 트리플처럼 T를 넣고, 두 번 더 돌려 반대쪽을 향하게 하세요. 십자의 윗줄과 아랫줄이 지워지고 두 번째 자리가 남습니다.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>첫 T가 위나 아래를 향하면 두 번째 자리가 없어집니다.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>트리플 다음 더블</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>트리플 자리 아랫줄의 틈이 홈 바로 아래에 있으면 지붕을 두 번 쓸 수 있습니다. 트리플 뒤에 그 지붕이 T스핀 더블의 지붕이 됩니다. 이것을 TD 어택이라고 합니다.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>입구가 더블의 넓은 줄 역할도 하도록 쌓으세요.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>길게 이어 가기</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>쿼드와 T스핀으로만 줄을 지우세요. 우물은 가운데 근처에 두고, T스핀 자리가 나오지 않으면 도네이션을 쓰세요.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>블록 하나도 알뜰하게</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>블록 두 개마다 한 줄을 보내세요. 쿼드만으로는 어려우니 T가 나올 때마다 T스핀을 계획하세요.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>첫 가방에서 바로 T스핀 더블을 하고, 평평한 지형에서 여러 방법으로 이어 갈 수 있습니다. I가 일찍 나와야 합니다.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>가방 두 개로 T스핀 더블과 그 바로 아래의 트리플을 만듭니다. 시작은 느리지만 한 방이 강력합니다.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>상자 모양을 만들고 두 번째 가방으로 채워 블록 열 개로 필드를 비웁니다. 성공 확률은 절반이 넘습니다.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>두 가지 계획을 열어 두는 첫 가방입니다. 두 번째 가방이 맞으면 퍼펙트 클리어를, 아니면 T스핀 더블을 합니다.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>첫 가방에서 T스핀 더블을 하고, 그 아래 틈을 두 번째 가방으로 또 다른 스핀으로 만듭니다. O가 일찍 나올 때 좋습니다.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>첫 가방의 T스핀으로 백투백을 시작해, 두 번째 가방의 트리플이 더 강해집니다.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>두 번째 가방에서 T스핀 트리플, 세 번째 가방에서 퍼펙트 클리어를 합니다. 어떤 첫 가방에서도 쌓을 수 있습니다.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>I를 바닥에 눕히는 Mountainous Stacking의 예전 형태입니다. 트리플에 이어 퍼펙트 클리어를 합니다.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>어떤 첫 가방에서도 T스핀 트리플에 이어 퍼펙트 클리어를 노립니다. I는 O 옆에 세웁니다.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>T스핀 트리플에 이어 매우 높은 확률로 퍼펙트 클리어를 합니다. I가 일찍 나와야 합니다.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>T스핀 싱글, 더블, 그리고 퍼펙트 클리어로 처음 세 가방에서 매번 공격합니다.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>T스핀 싱글에 이어 더블을 하고, 백투백을 더 이어 갈 우물을 남깁니다. 시작은 Single Double PC와 같습니다.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>첫 가방의 T를 벽의 일부로 쌓고, T스핀 트리플에 이어 퍼펙트 클리어를 합니다.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>첫 가방과 두 번째 가방에서 T스핀 더블을 한 번씩 합니다. TKI에 맞지 않는 가방에 씁니다.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>블록 여섯 개로 덩어리를 만들고, 그 옆 네 열에 다음 네 개를 넣어 퍼펙트 클리어를 합니다.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>T스핀이 되려면 T의 중심을 둘러싼 네 모서리 중 세 곳이 채워져 있어야 합니다. 돌출부 양옆 모서리가 모두 채워져 있지 않으면 미니입니다.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>회전이 막히면 블록은 조금 비켜서 돌 자리를 찾습니다. 이것이 월킥입니다. 각 블록을 틈까지 내리면서 같은 방향으로 모두 두 번 돌리세요. 월킥으로 지붕 아래에 들어갑니다.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>지그재그 블록 하나로 T스핀 자리의 홈을 덮고, J나 L로 지붕을 만듭니다.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>이제 가방이 매번 바뀝니다. 놓기 전에 다음 블록부터 살펴보세요. I가 일찍 나오면 TKI를, 아니면 MS2나 직접 생각한 T스핀 자리를 시도해 보세요.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>빨간 게이지는 대기 중인 방해 줄을 보여 줍니다. 줄을 지우지 않고 블록을 놓으면 방해 줄이 올라옵니다. 그 전에 공격하면 상쇄됩니다.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>세 열 너비의 틈은 STSD로 만들 수 있습니다. J와 L 중 하나로 옆면을 채우고 가운데 열을 덮습니다. 다른 하나로는 트리플처럼 지붕을 만듭니다.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>한 라운드의 플레이어는 1명부터 %L1명까지여야 합니다</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>플레이어마다 필드 크기가 달라 Stackwell이 표시할 수 없습니다</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>TETR.IO나 Jstris 게임이 들어 있지 않습니다</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>라운드가 %L1개를 넘습니다</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>%1 옵션은 %L2부터 %L3까지의 숫자여야 합니다</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>Stackwell이 재현할 수 없는 TETR.IO 옵션(%1, 값: %2)으로 플레이한 게임입니다</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>어떤 옵션과 시드로 플레이했는지 기록되어 있지 않습니다</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>Stackwell이 재현할 수 없는 Quick Play (zenith) 게임입니다</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>시간 정보가 없는 이벤트가 있습니다</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>끝이 없는 게임이 있어 중간에 잘린 파일입니다</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>파일이 %1보다 큽니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>여기서 %1 값은 %2만 가능합니다(입력값: %3)</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 값은 %2부터 %3까지의 정수여야 합니다(입력값: %4)</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 값은 %2 중 하나여야 합니다(입력값: %3)</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>파일 이름이 비어 있습니다</translation>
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
        <translation>%1 오른쪽 회전, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 거꾸로, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 왼쪽 회전, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>가로 %L1, 세로 %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>맨 아래는 %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>그 위는 %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>윤곽선에 맞음.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>놓으면 %Ln줄 지워짐.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>놓으면 구멍 %Ln개.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>잘 맞음.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>떨어질 위치:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>윤곽선 위치:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>필드가 비어 있습니다.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>%2 높이 %L1.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>빈칸:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>홀드: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>홀드 없음.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>다음: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln줄 지움.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>스핀.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>퍼펙트 클리어.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1에서 %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>%1열</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>%L1번 줄, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>먼저 홀드하세요</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>저장하지 않고 나가기</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>%1 폴더가 없습니다</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>실행할 수 있는 %1 프로그램이 없습니다</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation>%L1 콤보</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>상쇄 %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>백투백 ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>%1스핀 미니</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1스핀</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>공격 %L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>채팅</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>메시지 입력</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>키보드</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>게임패드</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>왼손잡이용</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>한 손용</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>프리셋(&amp;P):</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>스틱 데드존(&amp;D):</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, 게임패드 버튼 %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, 키 %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>“%1”에 지정할 게임패드 버튼을 누르세요.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>“%1”에 지정할 키를 누르세요.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>키 해제</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>키 옮기기</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ 키가 없는 동작: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>키 설정을 프리셋으로 바꿨습니다.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>연습에서만 쓰입니다. 다시 시작, 전체 화면, 게임 방법과 같은 키를 써도 됩니다.</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1은(는) 메뉴에서 쓰입니다. 키를 하나만 누르세요.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 키는 이미 “%2”에 지정되어 있습니다. “%3” 동작으로 옮길까요?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>칸을 클릭한 다음 키를 누르세요. 키는 위치로 구분하므로 자판 배열을 바꿔도 자리가 그대로입니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>홀드 허용(&amp;H)</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>사용자 지정 게임</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms/줄</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>레벨에 따라 증가</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>게임마다 새로 생성</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>이름을 붙이면 홈에 남습니다</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>규칙(&amp;R):</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>모양(&amp;A):</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>필드 너비(&amp;W):</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>필드 높이(&amp;E):</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>시작 레벨(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>낙하 속도(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>목표 줄 수(&amp;G):</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>블록 순서(&amp;O):</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>시드(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>“%1” 사용자 지정 게임을 삭제할까요? 최고 기록은 남습니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>시드를 지정한 게임은 순위표에 오르지 않습니다.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ 시드는 19자리 이하의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ 이 모양들을 쓰기에는 필드가 너무 좁습니다.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ 이 블록 순서는 테트로미노 전용입니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>리플레이 열기</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Stackwell, TETR.IO, Jstris 리플레이 (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>리플레이 폴더 가져오기</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>모양 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>모양 복사(&amp;Y)</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>모양 삭제(&amp;M)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>세트 이름(&amp;O):</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>색(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>등장 빈도(&amp;F):</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ 이 세트는 아직 플레이할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>클릭이나 드래그, 또는 방향키와 Space로 그리세요. 오른쪽 클릭이나 Enter로 회전축(클래식 규칙에서 회전의 중심이 되는 점)을 정합니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>매번 같은 블록 사용(&amp;P)</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>키를 너무 많이 누른 블록 되돌리기(&amp;R)</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>내 훈련</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>훈련</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>지금 그대로</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>콤보용 4열</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>필드(&amp;B):</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>지형 아래에 방해 줄이 이만큼 유지되며, 구멍 위치는 줄마다 다릅니다.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>내 공격 중 이만큼이 나에게 되돌아옵니다.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>파낼 방해 줄 수(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>분당 방해 줄 수(&amp;T):</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>공격 반사(%)(&amp;F):</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>목표(&amp;G):</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>목표 수(&amp;M):</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>블록 수 제한(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>레슨에 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>텍스트로 복사(&amp;X)</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>복사했습니다. 이 텍스트를 Stackwell에 붙여넣으면 누구나 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>시도할 때마다 필드가 처음으로 돌아가고, 성공 횟수가 기록됩니다.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>목표가 없으면 실행 취소와 힌트를 쓸 수 있는 연습 모드가 됩니다.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>저장했습니다. 배우기의 레슨에 있습니다.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ 저장할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>표준 필드의 훈련만 저장할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>여기서 목표를 이룰 방법을 찾지 못했습니다. 처음부터 다시 하는 것이 좋습니다.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>블록이 윤곽선과 다른 곳에 놓였습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>다음: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>다른 레슨</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>해 보기</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>게임하기</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>해답</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>다시</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>새 가방</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>%1 키를 눌러 이 블록을 홀드와 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 길게</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>키: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>시범을 보고, 아무 키나 눌러 직접 해 보세요.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>처음부터 다시 시작합니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>내 차례</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>시범</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>제시간에 응답하지 않았습니다</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>비정상 종료되었습니다</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>종료되었습니다(종료 코드 %1)</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>실행할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>요청한 것보다 훨씬 많은 데이터를 보냈습니다</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>JSON 객체가 아닌 행을 보냈습니다: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>플레이를 거부했습니다: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>규칙에 어긋나는 수만 제안했습니다</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>초반 빌드 추가</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>내 초반 빌드</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>fumen이나 그 링크를 붙여넣으세요. 각 페이지는 쌓는 방법 하나이며, 회색 칸이 앞 페이지에서 남는 모양과 같은 페이지는 후속 빌드가 됩니다.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ 초반 빌드를 추가할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>fumen(&amp;F):</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>그 모양 세트는 더 이상 없습니다</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>대신 기본값을 사용합니다.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>이곳의 설정 항목</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>“%1” 게임은 편집해야 플레이할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>게임 그래프</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>지형 높이</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>줄 지우기</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>블록/초, 최대 %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>플레이어 이름(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>언어(&amp;L):</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>표시:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>고스트: 블록이 떨어질 위치(&amp;H)</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>격자(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>필드 옆 키 안내(&amp;K)</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>다음 블록 수(&amp;X):</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>카운트다운(&amp;D):</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>시간을 재는 게임 전에</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>모든 게임 전에</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>일시 정지 후에(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>월킥(&amp;W):</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>회전하는 블록이 장애물을 비켜 가는 방식입니다. SRS+에서는 I 블록이 좌우 대칭으로 움직입니다. 변경 사항은 다음 게임부터 적용됩니다.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정 따름</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>플레이 중 모든 통계(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>조작 낭비(&amp;F):</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>스프린트와 연습에서만</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>표시 안 함</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>이 게임을 저장할 수 없습니다. 지금 나가면 마지막 저장 이후의 진행이 사라집니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>프리셋(&amp;P):</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>반복 지연 (DAS)(&amp;D):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>왼쪽이나 오른쪽 키를 얼마나 누르고 있어야 블록이 밀리기 시작하는지 정합니다.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>반복 간격 (ARR)(&amp;I):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>블록이 밀릴 때 한 칸 가는 시간입니다. 0이면 곧바로 벽까지 갑니다.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>소프트 드롭:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>블록이 중력보다 몇 배 빨리 내려갈지 정합니다.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>밀기 대기 (DCD)(&amp;A):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>드롭 실수 방지(&amp;G):</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>블록이 저절로 고정된 뒤 이 시간 동안 하드 드롭을 무시합니다.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>느긋하게</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>경기용</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>새 블록이 나올 때 밀기를 잠시 멈추는 시간입니다.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>카운트다운이 끝날 때 키를 누르고 있으면 즉시 회전 (IRS)(&amp;T)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>카운트다운이 끝날 때 키를 누르고 있으면 즉시 홀드 (IHS)(&amp;O)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>이 설정은 레트로와 아케이드에는 적용되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>화면을 보지 않고 플레이하려면 %1 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>키 없음</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>윤곽선은 블록이 떨어질 위치를 보여 줍니다. 하드 드롭은 블록을 그곳에 즉시 놓고, 소프트 드롭은 더 빨리 내리기만 합니다.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>홀드는 블록을 나중에 쓰도록 보관합니다. 블록마다 한 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>바닥에 닿은 블록도 0.5초 동안은 움직이고 돌릴 수 있으며, 틈에 끼워 넣을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>게임은 항상 저장됩니다. 언제든 나갔다가 홈에서 이어 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>네 줄을 한 번에 지우면 한 줄씩 네 번 지울 때의 두 배 점수를 얻습니다. I 블록을 위해 한 열을 비워 두세요.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>모든 게임은 기록됩니다. 리플레이의 어느 지점에서든 이어받아, 실행 취소가 되는 연습 모드에서 다시 해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>최적 조작은 키를 가장 적게 눌러 블록을 놓는 것입니다. 더 눌러도 점수는 깎이지 않고 시간만 손해입니다. 최적 조작 연습에서 알맞은 키를 알려 줍니다.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>줄 채우기</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>떨어지는 블록을 움직이고 돌려 가로줄을 채우세요. 가득 찬 줄은 사라지고 점수가 됩니다.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>낮게 유지하기</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>블록이 꼭대기까지 쌓이면 집니다. 빈칸을 덮지 않도록 하세요. 다시 파내기 전에는 그 줄을 채울 수 없습니다.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>드롭</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>키는 환경 설정의 조작에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T스핀</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>그냥 떨어뜨려서는 들어가지 않는 틈에 T 블록을 돌려 넣으세요. 이렇게 두 줄을 지우면 쿼드보다 점수가 높습니다.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>백투백: 중간에 다른 방법으로 지우지 않고 쿼드나 T스핀을 이어 가면 점수가 1.5배가 됩니다.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>콤보: 연속으로 줄을 지우면 블록마다 보너스를 받습니다.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>퍼펙트 클리어: 필드를 완전히 비우면 큰 보너스를 받습니다.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>줄을 지우면 방해 줄을 보냅니다. 방해 줄은 상대의 지형을 아래에서 밀어 올리는 회색 줄입니다. 먼저 꼭대기에 닿는 쪽이 라운드에서 집니다.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>방어</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>방해 줄은 먼저 필드 옆의 빨간 게이지에서 대기합니다. 그동안 공격하면 같은 줄 수만큼 상쇄됩니다. 나머지는 줄을 지우지 않고 블록을 놓을 때 올라옵니다.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>한 번에 많이 지울수록 많이 보내며, 백투백, 콤보, 퍼펙트 클리어로 더 늘어납니다:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>150줄을 지우세요. 열 줄마다 블록이 더 빨리 떨어지고, 우물 밖을 향해 더 높이 올라갑니다.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>마라톤과 같지만 블록이 꼭대기에 닿을 때까지 계속됩니다.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>속도가 변하지 않고, 필드가 가득 차면 그냥 비워집니다. 원할 때 게임을 끝내세요.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>20줄, 40줄 또는 100줄을 지우세요. 시간만 기록됩니다.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>2분 동안 최대한 많은 점수를 내세요. 쿼드와 T스핀의 점수가 가장 높습니다.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>틈이 하나씩 있는 방해 줄이 쌓인 채로 시작합니다. 최대한 빨리 모두 지우세요.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>단순한 규칙: 블록을 홀드할 수 없고, 바닥에 닿은 뒤에는 움직일 수 없습니다.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>8비트 게임기의 규칙: 블록이 무작위로 나오며 홀드와 하드 드롭이 없습니다.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>아케이드 게임기의 규칙입니다. 블록 하나, 줄 하나마다 레벨이 999까지 오르며, 100 단위는 줄을 지워야만 넘을 수 있습니다. 점수에 따라 등급을 받습니다.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>규칙, 필드 크기, 모양을 고르고 이름을 붙여 게임을 저장하세요.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>원할 때까지 아무것도 떨어지지 않습니다. 수를 되돌리고, 필드를 칠하고, 힌트를 받아 보세요.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>두 필드가 나란히 놓입니다. 줄을 지우면 상대에게 방해 줄을 보냅니다.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>경기를 설정할 때 다른 공격 규칙도 고를 수 있습니다:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>실력 진단</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>손해가 가장 큰 습관과 열어 볼 수 있는 예시</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>전체</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>블록/초</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>블록 100개당 %L1회</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>블록 %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>리플레이 읽는 중…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>블록을 20개 이상 놓은 게임을 마치거나 가져오면 여기에서 분석됩니다.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>게임 분석 중: %L1 / %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>게임 %Ln개 기준입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>가져온 경기를 추가하려면 하나를 열고 자기 쪽에서 “나로 지정”을 누르세요.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>초대장</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>초대장 복사</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>로컬 네트워크에 공개</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>인터넷에 열기</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>친구에게 초대장을 보내세요. 다른 집에 있는 친구라면 먼저 “인터넷에 열기”를 누르세요. 공유기에 접속을 허용해 달라고 요청합니다.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 님이 참가를 요청합니다. 상대 화면의 코드가 %2 맞나요?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>방 참가</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>초대장</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>초대장을 붙여넣거나 주소를 입력하세요</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>내 네트워크의 방</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>참가</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>찾는 중… 같은 네트워크의 친구가 대전의 “방 만들기”로 방을 열 수 있습니다.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>이 방들은 초대장 없이 방장이 수락하면 들어갈 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>%L1열 %L2행: 비어 있음</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>%L1열 %L2행: 채워짐</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>누르세요…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>키를 누르세요…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>취소, 재실행</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>힌트, 풀이</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>칠하기, 지우기</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>선 긋기</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>새 가방</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>테마(&amp;T):</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정 따름</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>고대비(&amp;H)</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>칸 스타일(&amp;S):</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>블록 색상(&amp;O):</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>제1색각 이상용(적색)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>제2색각 이상용(녹색)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>제3색각 이상용(청색)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>블록마다 무늬 표시(&amp;P)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>움직임 줄이기(&amp;M)</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>타일</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>단색</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>보석</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>사탕</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>네온</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>필드 뒤 풍경(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>블록의 칸 이어 붙이기(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>효과(&amp;E):</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>움직이거나 깜박이는 효과를 모두 끕니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>게임패드: A 선택, B 뒤로, LB와 RB로 항목 이동</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>텍스트를 열 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>리플레이 링크입니다. Stackwell은 아무것도 다운로드하지 않습니다. 사이트에서 리플레이를 저장한 뒤 그 파일을 여기서 여세요.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>소리로 플레이가 꺼졌습니다.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>소리로 플레이가 켜졌습니다. 첫 레슨이나 젠, 연습으로 시작하세요.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>이 라운드들의 합계</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승수</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>2인 플레이</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>필요 승수</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>블록/초</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>봇 선택</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>봇 프로토콜 TBP를 지원하는 프로그램이면 됩니다. 사용자의 권한으로 실행되므로 신뢰하는 프로그램만 선택하세요.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>실행 폴더</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Stackwell이 실행되는 곳</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>블록당 밀리초</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>각 플레이어의 키와 조작감은 환경 설정에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>봇 프로그램</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>내가 라운드에서 이기면 강해지고, 지면 약해집니다. 내가 위기일 때는 공세를 늦춥니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>레벨에 맞춤</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 블록/초</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>공격/분</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, 현재 %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>상대 선택</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>규칙: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>집에서 또는 인터넷으로 친구와 함께:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>방 만들기</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>참가</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>기본 속도의 봇 하나와 겨룬 경기만 기록됩니다.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>봇 수</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>공격 대상: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>방에 있는 사람</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>핑</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>봇 추가</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>공격량</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>핸디캡: 선택한 플레이어의 공격이 도달하는 비율입니다.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>방장</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>공격량 %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>자리 비움</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>플레이 중</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>관전 중</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>다음 경기</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 준비 완료</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>준비 안 됨</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>%1 님을 방에서 내보낼까요?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>최고의 순간: %1, 공격 %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>최고의 순간: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>실전</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>시도</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>필드에 표시할 수순 (Space)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>수순 뒤로 (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>수순 앞으로 (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← 표시는 한 번 누르기, ⇤ 표시는 벽까지 이동, ↻ 표시는 회전입니다.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>놓은 블록이 없어 분석할 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>내 차례</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>평소 쓰는 키로 블록을 놓으면 엔진이 평가합니다.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>내 시도: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>블록 %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>블록 %L1: 엔진의 수순</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>실전의 수: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>놓친 기회</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>블록 %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>누른 키: %1     필요한 키: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>실수 %L1 / %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2개 중 %L1개를 찾았습니다.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ 최선의 수입니다.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ 좋은 수입니다.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>윤곽선은 엔진의 수입니다.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. 다시 해 보세요.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ 더 좋은 수가 있습니다. 다시 해 보세요.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>윤곽선은 실전에서 둔 수입니다. 더 좋은 수를 찾아 놓아 보세요.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>다른 곳에 놓았다면 더 오래 버틸 수 있었음</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>무난한 수지만 엔진은 다른 수를 선호함</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>엔진의 수만큼 좋음</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>먼저 홀드</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>블록이 꼭대기에 닿아 빈 필드에서 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>착지.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>최근 기록을 저장할 수 없습니다. 지금 종료하면 사라질 수 있습니다.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>리플레이 여는 중…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell이 데이터를 저장할 수 없습니다. 계속 플레이할 수 있지만 새 데이터는 종료하면 사라집니다.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(그 외 문제 %n개)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>읽을 수 있는 내용은 모두 보존했습니다. 원래 파일은 같은 위치에 %1 파일로 남겨 두었습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>초반 빌드</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>가방으로 찾기(예: IZSLOJT)</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>첫 가방(좌우 반전 가능)</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>후속 빌드</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>fumen으로 나만의 초반 빌드 만들기</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>퀴즈</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>내 초반 빌드 중 이 가방에 맞는 것은?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>가능 비율</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>초반 빌드</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>홀드를 쓰면 첫 가방의 %L1%에서 쌓을 수 있습니다.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>이 가방에 맞는 초반 빌드 없음</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>“%1”을(를) 삭제할까요?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>이 가방으로 쌓는 법</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>시작 레벨</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>저장 후 나가기</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>대기열과 홀드</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>맨 앞은 지금 조작 중인 블록입니다. 마지막 블록 다음부터는 다시 무작위 순서입니다.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ 이 게임의 블록: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>대기열(&amp;Q):</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>홀드(&amp;H):</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>블록 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>연습 장면</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>이어하기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>버리기(&amp;D)…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>최근 것이 먼저 나옵니다. 장면은 버릴 때까지 여기에 남습니다.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>이전 장면이 없습니다. 연습에서 나간 장면이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>이 장면을 버릴까요?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>이 fumen에는 페이지가 없습니다</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>붓</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>필드를 드래그해 칠하거나 지웁니다. 여기를 클릭하면 다음 색으로 바뀝니다.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>대기열…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>이전 페이지</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>다음 페이지</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>중력: 켬</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>중력: 끔</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>%L1/%L2 페이지</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>클립보드에서 필드를 엽니다. 플레이어들이 필드를 공유할 때 쓰는 코드인 fumen이어야 합니다.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>훈련…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>먼저 홀드하세요</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>찾는 중…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>블록 %Ln개로 퍼펙트 클리어가 가능합니다. 누를 때마다 다음 수를 보여 줍니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>6줄 이내의 퍼펙트 클리어를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>모던 규칙, 테트로미노, 기본 필드가 필요합니다</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>키를 너무 많이 눌렀습니다(%L1번째). 이렇게 해 보세요: %2</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>조작감</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>2인 플레이</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>“%1” 페이지의 모든 설정을 초기화할까요?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>기록 추이</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— 당시 최고 기록</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>지형 평가</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, 승리</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, 패배</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>한 수씩 보고, 분석하고, 이어받을 쪽 (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>이전 및 다음 라운드 (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ 나로 지정</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>나로 지정</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>이후 가져온 경기는 이 플레이어 쪽으로 열립니다.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>파일의 합계와 일치</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>미검증</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln라운드</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>관전</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln명</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>리플레이 읽는 중…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>아직 리플레이가 없습니다. 마친 게임은 모두 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>최근 게임 %L1개, 순위표에 오른 게임, 별표를 붙인 게임이 보관됩니다.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>별표 해제</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>별표 추가</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>리플레이 내보내기</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>이 “%1” 리플레이를 삭제할까요? 최고 기록은 순위표에 남습니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>폴더 가져오기…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>여기서 플레이</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>가져옴</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>TETR.IO와 Jstris 리플레이를 열거나 끌어다 놓거나 붙여넣어 살펴보세요. 삭제할 때까지 여기에 보관됩니다.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>가져온 목록에서 “%1” 항목을 삭제할까요? 원본 파일은 남습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>이전 블록 (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>다음 블록 (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>속도 (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>선 위에는 줄 지우기가, 아래에는 조작 낭비가 표시됩니다.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>이어받기</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>이 장면부터 연습 모드로 플레이 (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>일시 정지 (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>재생 (Space)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
블록 %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>미검증</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>시간 종료!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>성공!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>%L1위. 내 최고 기록은 %2입니다.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ 개인 신기록! 이전 기록: %1</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>%L1위 밖입니다. 내 최고 기록: %2</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>연습은 순위표에 오르지 않습니다.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>놓은 블록이 없어 이 게임은 기록되지 않습니다.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>완주한 게임만 최고 기록에 오릅니다.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>시드, 대기열 또는 필드를 지정한 게임은 순위표에 오르지 않습니다.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>첫 기록입니다. 넘어설 수 있을까요?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>신기록!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>다른 공격 규칙을 쓴 게임은 순위표에 오르지 않습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>정확도 %L1%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>최적 조작 %L1%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>분석 중… %L1%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>수순</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>모든 수</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>중요했던 수</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>간단히 보기</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>모두 보기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>이어받기</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>이 장면부터 연습 모드로 플레이</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>놓아 보기</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>여기서 한 수를 놓고 평가받기 (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>실수에서 배우기</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>실수마다 더 좋은 수 찾기 (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2개 중 %L1개를 찾았습니다.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>개선할 점: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>실수 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>실수 %Ln회</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>놓친 기회 %Ln회</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>마치기</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>나가면 방이 닫혀 모두 나가게 됩니다.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>방에서 나가면 경기에서 탈락합니다.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>방에서 나갈까요?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>방을 열 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>방 닫기</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>방 나가기</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>봇 %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 님이 참가를 요청합니다. 방에서 답할 수 있습니다.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>나감</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>다시 연결 중…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>자리 비움</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>라운드로 돌아가기</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>방과 채팅</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>라운드 포기</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>라운드는 계속됩니다</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>방에서 하는 게임은 일시 정지할 수 없습니다.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>방</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>승리했습니다!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 승리!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>경기가 중단되었습니다</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>이번 라운드 승리</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>이번 라운드는 %1 승리</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>이번 라운드는 무효</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>이번 라운드는 무승부</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>게임의 동기화가 어긋났습니다. 같은 키 입력인데 두 컴퓨터의 필드가 달라졌습니다.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>라운드는 한 시간이 지나면 끝납니다.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>누구의 패배도 아니며, 리플레이는 보관됩니다.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>아직 준비 안 됨: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>경기에는 두 명 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 준비 완료</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>다음 라운드</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>재대결</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>다음 경기 참가</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>공격량 %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>방장이 나갔다면 아무도 지지 않은 것입니다. 내 연결이 끊겼다면 다른 사람들끼리 경기를 이어 갔습니다. 리플레이는 보관됩니다.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>방장이 규칙을 바꿨습니다. 방에서 확인하세요.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>필드 보기</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>방의 초대장이 바뀌었습니다. 이전 초대장은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>초대장을 복사했습니다. 메신저에 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>연결 중…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>방장의 수락을 기다리고 있습니다. 방장의 화면에도 보이는 이 코드를 알려 주세요.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>방</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1선승</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>필요 승수</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>관전만 하기</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>자리에 앉기</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>경기로 가기</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 준비 완료</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>준비</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>연결이 끊겼습니다. 다시 연결 중…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>경기가 진행 중입니다.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>빈자리가 없습니다. 자리가 날 때까지 관전합니다.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>경기에는 두 명 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>모든 플레이어가 준비되면 경기가 시작됩니다.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>다음 경기: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>규칙이 바뀌었습니다: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>플레이어와 채팅</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>방장만 규칙을 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>이미 시작된 경기입니다. 관전하다가 다음 경기부터 참가할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>추이 항목</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>모두 삭제…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>모든 모드 합계:  게임 %1  ·  줄 %2  ·  블록 %3  ·  시간 %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>이 게임의 리플레이는 더 이상 없습니다.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>%2의 %1 기록을 삭제할까요?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>“%1”의 기록을 모두 삭제할까요?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>모두 삭제</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>최고 기록 내보내기</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 파일 (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>이 게임의 최고 기록이 아직 없습니다.
한 번 끝까지 플레이하거나 위에서 다른 게임을 고르세요.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>아직 최고 기록이 없습니다.
게임을 마치면 첫 기록이 됩니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>게임패드로 플레이 중</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>그리기 격자</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>모양 편집기</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>해 보기(&amp;T)</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>모양 세트</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>아직 저장 안 됨</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새로 만들기</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>내 모양</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (사본)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>이 세트에 저장하지 않은 변경 사항이 있습니다.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>“%1” 세트를 삭제할까요? 이 세트를 쓰는 저장된 게임과 최고 기록은 남습니다.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>모양 가져오기</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>모양 세트 (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>모양 내보내기</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>해 보기</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>게임 중 음악 재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>모든 소리 음소거(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>효과음 음량(&amp;E):</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>음악 음량(&amp;V):</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>소리로 플레이(&amp;B)</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>스크린 리더가 모든 움직임을 읽어 주고, 블록이 있는 열에서 소리가 납니다. 젠에서는 블록이 기다려 줍니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>별 %Ln개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>최적 조작 연습</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>한 번 누르기</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>정답: %L1/%L2  ·  연속: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>윤곽선에 맞춰 놓으세요</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ 정확합니다</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ 윤곽선과 다릅니다</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ 입력: %L1회, 최소: %L2회</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>이렇게 다시 해 보세요:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>키를 최대한 적게 누르세요. 블록이 벽에 닿을 때까지 길게 누르는 것은 한 번으로 칩니다.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>벽에 닿을 때까지 길게 누르기</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>바닥에 닿을 때까지 길게 누르기</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>점 하나가 게임 하나입니다. 선과 수치는 최근 게임 %L1개의 평균입니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>시험 게임</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>여기를 클릭해 해 보세요</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>네 가지 회전 방향</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>반복 지연 (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>반복 간격 (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>소프트 드롭 배율</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>두 사람이 대전할 때만 적용됩니다. Delete를 누르면 키가 해제됩니다.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 키는 이미 “%2”에 지정되어 있습니다. “%3” 동작으로 옮길까요?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>키 옮기기</translation>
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
        <translation>공격</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>불규칙도</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>한 공격 안에서 줄마다 구멍 위치가 바뀌는 빈도입니다.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>%L1초마다</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>속도 증가</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>블록이 점점 빨리 떨어져 모든 라운드가 결국 끝납니다.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>왼쪽 공격량</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>왼쪽 필드의 공격이 도달하는 비율입니다. 봇과 대전할 때는 내 쪽입니다.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>오른쪽 공격량</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>오른쪽 필드도 같습니다. 낮추면 상대가 약해집니다.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 승리!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1선승</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>다음 라운드</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 몰수패</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>이전 경기가 저장되었습니다. 홈에서 이어서 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>저장 후 나가기</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>이번 라운드는 무승부</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>봇이 플레이할 수 없습니다</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>이번 라운드는 %1 승리</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>승리했습니다!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>이번 라운드 승리</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>패배했습니다</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>이번 라운드 패배</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>봇이 탈락했습니다. 이유: %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>대전의 봇 프로그램에서 명령을 확인하세요.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Enter를 눌러 나머지 건너뛰기</translation>
    </message>
</context>
</TS>
