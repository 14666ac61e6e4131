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
        <translation>%1 미노는 없습니다</translation>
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
        <translation>이 스타일은 더 새로운 버전의 Stackwell용입니다</translation>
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
        <translation>미노 순서를 고정합니다.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>스프린트와 커스텀에서는 줄 수, 땅파기에서는 방해 줄 수.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>커스텀 규칙: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>커스텀 미노 순서 방식: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>커스텀: 홀드 없이 플레이합니다.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>커스텀: 한 줄 떨어지는 시간을 고정합니다.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>모던 규칙의 월킥: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>처음에 나올 미노(예: TIO 또는 I3,L3,T).</translation>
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
        <translation>새 미노가 나올 때마다 반복을 멈추는 시간.</translation>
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
        <translation>대전: 이 시간이 지날 때마다 미노가 더 빨리 떨어집니다.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>대전: 양쪽의 공격이 도달하는 비율(예: 100,50).</translation>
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
        <translation>국면을 fumen으로 복사(&amp;C)</translation>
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
        <translation>이전 국면(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>중력(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>넥스트와 홀드(&amp;Q)…</translation>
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
        <translation>인사이트(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>폴더 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen or Replay</source>
        <translation>fumen 또는 리플레이 붙여넣기(&amp;P)</translation>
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
        <translation>봇이 미노마다 생각하는 시간.</translation>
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
        <translation>넥스트를 놓는 경우의 수를 셉니다.</translation>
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
        <translation>아직 놓은 미노가 없습니다</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>이미지로 복사했습니다</translation>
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
        <translation>미노 목록(예: IOLJSZT).</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>놓을 미노 수.</translation>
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
        <translation>미노</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>미노/초</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>1초마다 놓은 미노 수입니다.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>키/미노</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>드롭과 홀드를 포함한 미노당 키 입력 수입니다.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>미노를 홀드한 횟수입니다.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>피네스 실수</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>필요 이상으로 키를 눌러 놓은 미노 수입니다.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>지체</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>평균 시간의 두 배 넘게 걸린 미노 수입니다.</translation>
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
        <translation>T 미노를 좁은 틈에 돌려 넣어 지운 횟수입니다.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>더 쉬운 줄 지우기 없이 연달아 한 쿼드와 T스핀 횟수입니다.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>최대 콤보</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>연속으로 줄을 지운 미노의 최대 개수입니다. 첫 미노는 세지 않습니다.</translation>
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
        <translation>소모한 줄</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>네 줄씩 한 번에 지우지 않은 줄 수입니다.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>가뭄</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>마지막 긴 막대 이후에 놓은 미노 수입니다.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>최장 가뭄</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>긴 막대 없이 연속으로 나온 미노의 최대 개수입니다.</translation>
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
        <translation>공격/미노</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>미노당 공격 줄 수입니다.</translation>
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
        <translation>페이스</translation>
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
        <translation>최근 구간</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>섹션</translation>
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
        <translation>미노가 필드 밖에서 고정됩니다</translation>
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
        <translation>미노가 필드 밖에 있습니다</translation>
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
        <source>Practise, and get better</source>
        <translation>연습하고 실력 키우기</translation>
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
        <translation>피네스 트레이너</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>최소한의 키 입력으로 미노 놓기</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>훈련</translation>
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
        <translation>나만의 미노 그리기</translation>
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
        <translation>이전 국면…</translation>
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
        <translation>인사이트</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>실력 변화와 손해가 가장 큰 습관</translation>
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
        <translation>더 새로운 버전의 Stackwell이 쓴 파일이므로 그대로 둡니다</translation>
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
        <translation>커스텀</translation>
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
        <translation>시작 미노(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>끝 미노(&amp;T):</translation>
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
        <translation>캐주얼</translation>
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
        <translation>머신</translation>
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
        <translation>퀸터플</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>섹스터플</translation>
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
        <translation>네 칸짜리 기본 미노 일곱 가지</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>처음 하기 좋은 쉬운 미노 세 가지</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>다섯 칸짜리 미노: 훨씬 어려움</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>작은 미노와 큰 미노를 함께</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>미노 %Ln개로 된 나만의 세트</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 미노/초</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>표준</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>체인</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>서지</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>표준: 콤보는 공격에 줄을 더하고, 백투백은 한 줄을 더합니다.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>체인: 콤보는 공격에 배율을 적용하고, 백투백은 길게 이어질수록 더 많이 더합니다. TETR.IO의 예전 리그와 비슷합니다.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>서지: 콤보는 공격에 배율을 적용하고, 모든 모양으로 스핀할 수 있으며, 길게 이어진 백투백은 끊길 때 한꺼번에 전송됩니다. TETR.IO의 현재 리그와 비슷합니다.</translation>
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
        <translation>적응형</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>오프너는 [tki] 같은 ID로 시작해야 합니다</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>도면은 너비가 10칸이어야 하고, 글자가 온전한 미노를 이루어야 합니다</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1은(는) 미노 문자도 아니고 *p4, [IJL]p2, [^T]! 같은 선택도 아닙니다</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>%1 미노는 없습니다. %2 중에서 쓰세요</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>여기서는 넥스트에 미노를 %1개까지 넣을 수 있습니다</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>패턴은 미노 %2개짜리 넥스트를 %1가지까지 나타낼 수 있습니다</translation>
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
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>Stackwell 게임이 아니거나 앞부분이 손상되었습니다</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>더 새로운 버전의 Stackwell에서 만든 게임입니다</translation>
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
        <translation>키 입력 없이 떨어지는 미노가 %L1개를 넘어 재생하기에 너무 많습니다</translation>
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
        <translation>부정확한 수</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>블런더</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>다음 미노를 놓을 공간이 없어짐</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>퍼펙트 클리어가 가능했음</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>미노 %Ln개로 퍼펙트 클리어가 가능했음</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>T스핀 더블이 가능했음</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>미노 %Ln개로 T스핀 더블이 가능했음</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>T스핀 트리플이 가능했음</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>미노 %Ln개로 T스핀 트리플이 가능했음</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>쿼드가 가능했음</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>미노 %Ln개로 쿼드가 가능했음</numerusform>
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
            <numerusform>방해 줄의 구멍을 덮음: 파내는 데 미노 %Ln개가 더 필요함</numerusform>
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
        <translation>곧 나올 %1 미노를 놓을 자리가 없어짐</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>%L1초 동안 멈춤</translation>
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
        <translation>미노를 떨어뜨리기 전에 아래에 빈칸이 생기지 않는지 확인하세요.</translation>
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
        <translation>다음 미노 두 개를 보고 각각 놓을 자리를 남겨 두세요.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>지금 미노가 떨어지는 동안 다음 미노의 자리를 정하세요. 몰아치기보다 꾸준한 속도가 낫습니다.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>벽까지 연속 이동하고 양방향 회전을 쓰세요. 피네스 트레이너에서 연습할 수 있습니다.</translation>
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
            <numerusform>저장된 국면 %Ln개</numerusform>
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
        <translation>--queue: %1 미노는 없습니다. 이 세트의 미노: %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: %1 미노는 없으며 그 안의 %2 미노도 없습니다. 이 세트의 미노: %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue에는 미노를 %1개까지 지정할 수 있습니다</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 값은 %2부터 %3까지의 정수 또는 instant여야 합니다(입력값: %4)</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap에는 100,50처럼 필드별 백분율을 지정해야 합니다</translation>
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
        <translation>더 새로운 버전의 Stackwell에서 만든 세트입니다</translation>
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
        <translation>%1은(는) 칸 문자가 아닙니다. 블록은 #, 회전축은 O, 빈칸은 점으로 그리세요</translation>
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
        <translation>%1 모양에 블록이 없습니다</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>%1 모양의 블록이 %2개를 넘습니다</translation>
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
        <translation>미노 목록 또는 I,*p4 같은 패턴.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>필드를 그린 파일 또는 fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>이 줄 수보다 높이 미노를 놓지 않습니다.</translation>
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
        <translation>커스텀 게임</translation>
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
        <translation>미노 순서(&amp;O):</translation>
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
        <translation>“%1” 커스텀 게임을 삭제할까요? 최고 기록은 남습니다.</translation>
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
        <translation>⚠ 이 미노 순서는 테트로미노 전용입니다.</translation>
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
        <translation>미노/초, 최대 %1</translation>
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
        <translation>고스트: 미노가 떨어질 위치(&amp;H)</translation>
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
        <translation>넥스트 개수(&amp;X):</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>카운트다운(&amp;D):</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>게임 전에는 안 함</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>타임 어택 게임 전에</translation>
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
        <translation>회전하는 미노가 장애물을 비켜 가는 방식입니다. SRS+에서는 I 미노가 좌우 대칭으로 움직입니다. 변경 사항은 다음 게임부터 적용됩니다.</translation>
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
        <translation>피네스 실수(&amp;F):</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>스프린트와 연습에서</translation>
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
        <translation>왼쪽이나 오른쪽을 누르고 있을 때 미노가 연속 이동을 시작하기까지의 시간입니다.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>반복 간격 (ARR)(&amp;I):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>연속 이동에서 한 칸 움직이는 시간입니다. 0이면 곧바로 벽까지 이동합니다.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>소프트 드롭:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>미노가 중력보다 몇 배 빨리 내려갈지 정합니다.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>연속 이동 대기 (DCD)(&amp;A):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>드롭 실수 방지(&amp;G):</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>미노가 저절로 고정된 뒤 이 시간 동안 하드 드롭을 무시합니다.</translation>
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
        <translation>새 미노가 나올 때 연속 이동이 기다리는 시간입니다.</translation>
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
        <translation>윤곽선은 미노가 떨어질 위치를 보여 줍니다. 하드 드롭은 미노를 그곳에 즉시 놓고, 소프트 드롭은 더 빨리 내리기만 합니다.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>홀드는 미노를 나중에 쓰도록 보관합니다. 미노마다 한 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>바닥에 닿은 미노도 0.5초 동안은 움직이고 돌릴 수 있으며, 틈에 끼워 넣을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>게임은 항상 저장됩니다. 언제든 나갔다가 홈에서 이어 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>네 줄을 한 번에 지우면 한 줄씩 네 번 지울 때의 두 배 점수를 얻습니다. I 미노를 위해 한 열을 비워 두세요.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>모든 게임은 기록됩니다. 리플레이의 어느 지점에서든 이어받아, 실행 취소가 되는 연습 모드에서 다시 해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>피네스는 최소한의 키 입력으로 미노를 놓는 것입니다. 실수해도 점수는 깎이지 않고 시간만 손해입니다. 피네스 트레이너가 최적의 키를 알려 줍니다.</translation>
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
        <translation>떨어지는 미노를 움직이고 돌려 가로줄을 채우세요. 가득 찬 줄은 사라지고 점수가 됩니다.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>낮게 유지하기</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>미노가 꼭대기까지 쌓이면 집니다. 빈칸을 덮지 않도록 하세요. 다시 파내기 전에는 그 줄을 채울 수 없습니다.</translation>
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
        <translation>그냥 떨어뜨려서는 들어가지 않는 틈에 T 미노를 돌려 넣으세요. 이렇게 두 줄을 지우면 쿼드보다 점수가 높습니다.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>백투백: 더 쉬운 줄 지우기 없이 쿼드나 T스핀을 연달아 하면 점수가 1.5배가 됩니다.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>콤보: 연속으로 줄을 지우면 미노마다 보너스를 받습니다.</translation>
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
        <translation>방해 줄은 먼저 필드 옆의 빨간 게이지에서 대기합니다. 그동안 공격하면 같은 줄 수만큼 상쇄됩니다. 나머지는 줄을 지우지 않고 미노를 놓을 때 올라옵니다.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>한 번에 많이 지울수록 많이 보내며, 백투백, 콤보, 퍼펙트 클리어로 더 늘어납니다:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>150줄을 지우세요. 열 줄마다 미노가 더 빨리 떨어지고, 우물 밖을 향해 더 높이 올라갑니다.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>마라톤과 같지만 미노가 꼭대기에 닿을 때까지 계속됩니다.</translation>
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
        <translation>단순한 규칙: 미노를 홀드할 수 없고, 바닥에 닿은 뒤에는 움직일 수 없습니다.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>8비트 게임기의 규칙: 미노가 무작위로 나오며 홀드와 하드 드롭이 없습니다.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>아케이드 게임기의 규칙입니다. 미노 하나, 줄 하나마다 레벨이 999까지 오르며, 100 단위는 줄을 지워야만 넘을 수 있습니다. 점수에 따라 등급을 받습니다.</translation>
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
        <translation>대전을 설정할 때 다른 공격 규칙도 고를 수 있습니다:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>인사이트</translation>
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
        <translation>미노/초</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>미노 100개당 %L1회</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>미노 %L1</translation>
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
        <translation>미노를 20개 이상 놓은 게임을 마치거나 가져오면 여기에서 분석됩니다.</translation>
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
        <translation>가져온 대전을 추가하려면 하나를 열고 자기 쪽에서 “나로 지정”을 누르세요.</translation>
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
        <translation>힌트, 퍼클</translation>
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
        <translation>미노 색상(&amp;O):</translation>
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
        <translation>미노마다 무늬 표시(&amp;P)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>동작 줄이기(&amp;M)</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>타일</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>플랫</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>보석</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>캔디</translation>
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
        <translation>미노의 칸 이어 붙이기(&amp;J)</translation>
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
        <translation>승리 라운드 수</translation>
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
        <translation>미노/초</translation>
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
        <translation>미노당 밀리초</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>각 플레이어의 키와 핸들링은 환경 설정에서 바꿀 수 있습니다.</translation>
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
        <source>A match at another speed is not counted.</source>
        <translation>다른 속도로 한 대전은 전적에 들어가지 않습니다.</translation>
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
        <translation>%1 미노/초</translation>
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
        <translation>커스텀</translation>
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
        <translation>놓은 미노가 없어 분석할 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>내 차례</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>평소 쓰는 키로 미노를 놓으면 엔진이 평가합니다.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>내 시도: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>미노 %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>미노 %L1: 엔진의 수순</translation>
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
        <translation>미노 %L1: %2</translation>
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
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>최근 기록을 저장할 수 없습니다. 지금 종료하면 사라질 수 있습니다.</translation>
    </message>
    <message>
        <source>Leave Without Saving</source>
        <translation>저장하지 않고 나가기</translation>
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
        <translation>넥스트</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>넥스트와 홀드</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>맨 앞은 지금 조작 중인 미노입니다. 마지막 미노 다음부터는 다시 무작위 순서입니다.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ 이 게임의 미노: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>넥스트(&amp;Q):</translation>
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
            <numerusform>미노 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>연습 국면</translation>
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
        <translation>최근 것이 먼저 나옵니다. 국면은 버릴 때까지 여기에 남습니다.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>이전 국면이 없습니다. 연습에서 나간 국면이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>이 국면을 버릴까요?</translation>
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
        <translation>브러시</translation>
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
        <translation>넥스트…</translation>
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
            <numerusform>미노 %Ln개로 퍼펙트 클리어가 가능합니다. 누를 때마다 다음 수를 보여 줍니다.</numerusform>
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
        <translation>핸들링</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>모양새</translation>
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
        <translation>이후 가져온 대전은 이 플레이어 쪽으로 열립니다.</translation>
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
        <translation>보기</translation>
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
        <translation>이전 미노 (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>다음 미노 (→)</translation>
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
        <translation>선 위에는 줄 지우기가, 아래에는 피네스 실수가 표시됩니다.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>이어받기</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>이 국면부터 연습 모드로 플레이 (Enter)</translation>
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
미노 %L3</translation>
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
        <translation>놓은 미노가 없어 이 게임은 기록되지 않습니다.</translation>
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
        <translation>시드, 넥스트 또는 필드를 지정한 게임은 순위표에 오르지 않습니다.</translation>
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
        <translation>피네스 %L1%</translation>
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
        <translation>이 국면부터 연습 모드로 플레이</translation>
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
        <translation>보기</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>모든 모드 합계:  게임 %1  ·  줄 %2  ·  미노 %3  ·  시간 %4</translation>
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
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>피네스 트레이너</translation>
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
        <translation>키를 최대한 적게 누르세요. 미노가 벽에 닿을 때까지 길게 누르는 것은 한 번으로 칩니다.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>벽에 닿을 때까지 누르기</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>바닥에 닿을 때까지 누르기</translation>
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
        <translation>미노가 점점 빨리 떨어져 모든 라운드가 결국 끝납니다.</translation>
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
        <translation>%1 라운드 승리</translation>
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
</context>
</TS>
