<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>关于 Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>一款下落式方块游戏。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>采用 MIT 许可证的自由软件。译文由 AI 模型翻译。</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>这是回放，不是可以继续的游戏。</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>文件已损坏或被改动</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 不是有效的格子；空格子请用 . 或 _，已填充的格子请用字母或 #</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>此行有 %n 格，但场地宽度为 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>行数过多：此场地最多容纳 %1 行</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>这不是大小在 1 MiB 以内的 JSON 对象</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>对方机器人的程序及其参数。</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>要进行的局数。</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>第一局的种子；之后每局依次使用下一个。</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>对方机器人无法进行游戏：%1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>第 %1 局：对方机器人被判负：%2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>对方机器人运行时所在的文件夹。</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>对方机器人的思考时间（与内置机器人不同时）。</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>场地必须为 40 行，每行 10 格</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>没有方块 %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>此处无法这样落块</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>图层没有 %1 这项设置</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>此样式适用于更新版本的 Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>样式的各节即其图层，从 [1] 到 [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>模式：%1。</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>形状：%1，或一个文件。</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>可见场地的大小，从 4x8 到 32x40。</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>起始等级：1 到 20；复古为 0 到 19；街机为 0 到 998。</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>固定出块顺序。</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>竞速和自定义模式的行数；挖掘模式的垃圾行数。</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>自定义模式的规则：%1。</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>自定义模式的随机器：%1。</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>自定义模式：不使用暂存。</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>自定义模式：固定每下落一行的时间。</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>现代规则下的踢墙方式：%1。</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>最先出现的方块，例如 TIO 或 I3,L3,T。</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>绘有起始场地的文件。</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>左右移动开始重复前的延迟。</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>重复的间隔；为 0 时直接移到墙边。</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>每个新方块出现时重复暂停的时间。</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>软降速度（重力的倍数），或 instant。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 请参阅 --help。</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>攻击规则：%1。</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>对战：一次攻击中缺口变换位置的频率，从 0 到 100。</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>对战：每经过这么长时间，方块下落就会加快。</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>对战：双方攻击各自送达的比例，例如 100,50。</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>结束游戏(&amp;E)</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>主页(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>排行榜(&amp;H)</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>回放(&amp;L)</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>打开回放(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>将局面复制为 fumen(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>将步骤复制为 fumen(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>将场地复制为图像(&amp;I)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>上一页(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>之前的局面(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>重力(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>序列和暂存(&amp;Q)…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>用键盘绘制(&amp;K)</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>清空场地(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>查找全消(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>显示按键提示(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>形状编辑器(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>关于 Stackwell(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180° 旋转</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>查找全消</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>显示全部数据(&amp;A)</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>洞察(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>导入文件夹(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen or Replay</source>
        <translation>粘贴 fumen 或回放(&amp;P)</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>多余的参数 %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>需要 --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>此命令需要一个参数。请参阅 --help。</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>机器人每块的思考时间。</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>同时将游戏保存为回放。</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli：警告：%1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>要按的键，例如 &quot;cw +left 500ms -left drop&quot;。</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>输入超过 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>以 JSON 输出 fumen 或链接中的各页；指定 - 则从标准输入读取。</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>从标准输入读取这种 JSON，并输出 fumen。</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>请指定 decode 和一段文本，或指定 encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>输出 CSV。</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>--json 和 --csv 只能指定其一</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>排行榜上还没有成绩。</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>执行一串按键，并以 JSON 输出游戏状态。</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>校验回放，并以 JSON 输出其结束时的状态。</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>在 fumen 与 JSON 之间相互转换。</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>输出排行榜。</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>计算一个序列有多少种摆法。</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>查找全消解法。</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>让机器人进行游戏，并以 JSON 输出游戏状态。</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>以 JSON 输出引擎对回放的复盘。</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>作为机器人运行，通过标准输入输出使用机器人协议通信。</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>让机器人与另一个支持该协议的机器人对战。</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>不带窗口的 Stackwell 引擎。每个命令都有各自的 --help。</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>请指定命令：%1。请参阅 --help。</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>未知命令 %1；请使用 %2 之一</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>读取 TETR.IO 或 Jstris 的回放，并以 JSON 输出各场地的合计数据。</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>无法复制：%1。</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>已复制为 fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>尚未放置任何方块</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>已复制为图像</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>绘有场地的文件。</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>此处的堆叠高度最多为 %1 行</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>方块序列，例如 IOLJSZT。</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>要放置的方块数。</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>按该等级电脑的方式游戏，从 1 到 8。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>页码</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>块/秒</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>每秒放置的方块数。</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>按键/块</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>每个方块的按键次数，包括降落和暂存。</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>暂存次数</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>暂存方块的次数。</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>极简失误</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>按键次数多于所需的方块数。</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>用时超过你平均用时两倍的方块数。</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>消一</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>消除一行的次数。</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>消二</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>一次消除两行的次数。</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>消三</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>一次消除三行的次数。</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>一次消除四行的次数。</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>把 T 块旋入狭窄缝隙完成消除的次数。</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>接连完成且中间没有更简单消除的消四和 T-spin 次数。</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最大连击</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>连续每块都消行的最长纪录，不计第一块。</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>消除后场地全空的次数。</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>消四率</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>通过消四消除的行数占比。</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>烧行</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>未通过消四消除的行数。</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>缺条</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>上一个长条之后放置的方块数。</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>最长缺条</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>连续不出长条的最多方块数。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>通过消除获得的垃圾行数，包括已发送的和用于抵消的。</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>攻击/分</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>每分钟的攻击行数。</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>攻击/块</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>每个方块的攻击行数。</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VS 分数</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>每 100 秒的攻击行数与消除的垃圾行数之和。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已抵消</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>通过攻击挡下的等待中的垃圾行数。</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>抵消后剩余的攻击行数，未计让分。</translation>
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
        <translation>剩余行数</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>剩余行数</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>时间差</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已消除</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>上一分段</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>区段</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell 回放 (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>有方块锁定在场地之外</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>fumen 第 %1 页：%2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>fumen 最多有 %1 页</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>文本在中途结束</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>有格子的颜色无效</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>有方块位于场地之外</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen 最长为 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>这不是 fumen：fumen 应以 v115@ 或 v110@ 开头</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>fumen 中不能含有 %1</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen 只能保存宽 10 格、堆叠高度不超过 23 行的场地</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen 只能保存四连块的落块步骤</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>注释太长，fumen 无法容纳</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>每行应由 %1 中的十个字母组成，而不是 %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>每页应是一个对象，其 field 为最多 %1 行的列表</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>这不是 JSON：%1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>页面列表必须是 JSON 数组</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创作</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>从所有模式中选择</translation>
    </message>
    <message>
        <source>Practise, and get better</source>
        <translation>勤加练习，不断进步</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>自己的规则和形状</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>图解规则和模式</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>极简训练</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>用最少的按键放置每个方块</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>观看自己的对局，发现更好的落法</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>形状编辑器</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>绘制自己的方块</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>编辑后才能游玩</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>之前的局面…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>要丢弃存档“%1”吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>洞察</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>你的进步，以及让你损失最大的习惯</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>它包含的数值远多于任何回放</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>它不完整或已损坏（%1）</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>它标明的时长超过 %L1 小时</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>它由更新版本的 Stackwell 写入，因此保持原样</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 不是用方括号括起的节名</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 不符合 key=value 格式</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 在第 %2 行已有另一个值</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>它含有 Jstris 的实心垃圾行，Stackwell 无法重现</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>它含有 Jstris 的道具或特殊垃圾行，Stackwell 无法重现</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>它的步数超过 %L1</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>其版本、种子或步骤缺失或已损坏</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>它是版本 %1 的 Jstris 回放，而 Stackwell 只能读取版本 3 及以上</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>它使用了 Jstris 地图，而文件中没有该地图</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>它使用了 Jstris 的特殊规则（%1），Stackwell 无法重现</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>每个操作最多可指定 %1 个按键</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>按键 %1 同时分配给了 %2 和 %3；将保留给 %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 不是按键名称；标点须写出名称，例如 Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>双人游戏时每个操作只能指定一个按键，例如 LeftShift</translation>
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
        <translation>左 %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>右 %1</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>小键盘 %1</translation>
    </message>
</context>
<context>
    <name>KeyScript</name>
    <message>
        <source>--keys: %1 takes the game past 100 hours</source>
        <translation>--keys：%1 会使游戏超过 100 小时</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys：未知的词 %1；请使用 %2（前面均可加 + 或 -），或 500ms 这样的时间</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>一款下落式方块游戏。带有游戏设置选项时，会立即开始相应的游戏。</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>在窗口中报告文件错误，供从桌面启动时使用。</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>要观看的回放，或要导入的多个文件或一个文件夹。</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>打开回放时请勿指定游戏设置选项</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>其压缩文本不完整或已损坏</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>它解压后远大于任何回放</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>越来越快，消除 150 行</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禅</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>不用着急，也不会输</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>两分钟内尽量多得分</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>向下挖穿垃圾行</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>复古</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>在极速下挑战段位</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>自选规则、场地和形状</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>撤销、绘制，随意尝试</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>尽可能坚持得更久</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>以最快速度完成消行</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>没有暂存的朴素玩法</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>8 位游戏机的规则</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>与电脑或朋友对战</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>将步骤复制为 fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>起始方块(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>结束方块(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>现代</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>包随机</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>纯随机</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>少重复</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>复古主机</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左侧玩家</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右侧玩家</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>等级 %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>每行 %L1 毫秒</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>无暂存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>消一</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>消二</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>消三</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>消五</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>消六</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>四连块</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>五连块</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>所有形状</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>玩家 %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>电脑（%1）</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>常见的七种方块，每种四格</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>三种简单的入门方块</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>五格方块：难度高得多</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>大小方块混合</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>你自己的形状集，含 %Ln 个方块</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 块/秒</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>连锁</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>标准：连击会增加攻击行数，B2B 再加一行。</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>连锁：连击会使攻击按倍数增加，B2B 持续越久加成越多。接近 TETR.IO 的旧版联赛。</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>爆发：连击会使攻击按倍数增加，所有形状都能 spin，较长的 B2B 会在中断时一次性发出。接近 TETR.IO 的现行联赛。</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>杂乱垃圾行</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>逐渐加速</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>让分</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>未验证：%1 的场地与文件自带的合计数据不符，显示的可能不是实际对局。</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>开局定式必须以其 ID 开头，例如 [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>图示必须为十格宽，且其中的字母必须组成完整的方块</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 既不是方块字母，也不是 *p4、[IJL]p2 或 [^T]! 这样的选择</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>没有方块 %1；请使用 %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>此处的序列最多有 %1 个方块</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>一个表达式最多代表 %1 个序列，每个序列 %2 个方块</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>表达式中用分号隔开的部分最多 %1 个</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>这不是 Stackwell 的游戏文件，或其开头已损坏</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>此游戏来自更新版本的 Stackwell</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>其游戏设置无效：%1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>第 %1 回合的场地 %2 与文件自带的合计数据不符，可能不是实际对局</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>文件中的第几回合，从 1 开始。</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>回合中的第几个场地，从 1 开始。</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>存档，或 Stackwell、TETR.IO、Jstris 的回放。</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>同时将每个回合作为 Stackwell 回放写入该处。</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>TETR.IO 或 Jstris 的回放。</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out 需要一个文件夹</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>其按键记录得不出所声称的结果，说明文件已被改动</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>其中超过 %L1 个方块在没有按键的情况下落下，数量太多，无法播放</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>无法打开回放：%1。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>无法将回放保存到导入列表：%1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>正在打开回放…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>已导入的对局：%L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>已存在：%L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>因与文件自带的合计数据不符而标为未验证：%L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>该处没有找到回放。</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>无法导入的文件：%L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>定式</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>良好</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>失准</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>没给后续方块留出空间</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>本可全消</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>本可用 %Ln 个方块全消</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>本可打出 T-spin 消二</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>本可用 %Ln 个方块打出 T-spin 消二</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>本可打出 T-spin 消三</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>本可用 %Ln 个方块打出 T-spin 消三</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>本可消四</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>本可用 %Ln 个方块消四</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>留下了空洞</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>把空洞埋得更深</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>盖住了垃圾行的缺口</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>盖住了垃圾行的缺口：要多用 %Ln 个方块才能挖开</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>堵住了井</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>堆叠很高时放弃了消除 %Ln 行的机会</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>放弃了消除 %Ln 行、打开空洞的机会</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>放进了本可靠消行挡住的 %Ln 行垃圾行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>烧掉了本可用于消四的 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>堆得太高</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>又造出一个只有 I 才能填的井</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>没给即将到来的 %1 留位置</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>停顿了 %L1 秒</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin 消一</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin 消二</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin 消三</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>消一</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>消二</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>消三</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>留下空洞</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>掩埋空洞</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>浪费井位</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>错过 T-spin</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>消行太晚</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>表面不好放块</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>多余按键</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>落下方块前，先确认它下面不会留下空格。</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>在空洞旁边堆叠，不要堆在上面，并先消除它上方的行。</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>空出一列，把 I 留给它。</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>T 槽做好后不要堵住，把 T 留给它。</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>堆叠很高或有垃圾行等待时，能消就消。</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>看好接下来的两个方块，给每个都留出位置。</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>趁当前方块下落时想好下一块的位置。节奏稳定胜过忽快忽慢。</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>善用滑到墙边和双向旋转。极简训练可以专门练习这些。</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>另一个正在运行的 Stackwell 正在使用它</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>无法创建其文件夹</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>其文件夹为只读</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>写入失败；磁盘可能已满</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>文件名为空</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先赢 %L1 回合者胜</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>分数 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln 个已保存的局面</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 在此处不是有效的数字</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>记录的格式为“id=名字, 分数, 行数, 等级, 时间, 日期”</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 不是形如 2026-01-31T18:30:00Z 的日期</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 用于 --mode custom，不适用于 %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 不适用于 %2 模式</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 不适用于 %2 规则</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size 必须是 %1x%2 到 %3x%4 之间的宽和高，而不是 %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>%1 规则只接受 --size 10x20，不接受 %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>%1 规则只接受 --shapes tetrominoes，不接受 %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro 只支持 --shapes tetrominoes，不支持 %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>形状 %1 长 %2 格，对 --size %3x%4 的场地来说太宽</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed 必须是 0 到 %1 之间的整数，而不是 %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue：没有方块 %1；此形状集包含 %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue：没有方块 %1，也没有其中的 %2；此形状集包含 %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue 最多接受 %1 个方块</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 必须是 %2 到 %3 之间的整数或 instant，而不是 %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap 需要为每个场地指定一个百分比，例如 100,50</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>其中没有形状；每个形状都以方括号括起的名称开头，例如 [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 被指定了两次</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>形状集有 name 和 version，但没有 %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>此形状集来自更新版本的 Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>形状有 color 和 frequency，但没有 %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>颜色应写成 #2cc9e8 这样的格式，而不是 %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>名称 %1 缺少右方括号</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>一个形状集最多包含 %1 个形状</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 之前没有用方括号括起的形状名称，例如 [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>此行与上一行长度不同；请用点标出每个空格子</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>每个形状只有一个旋转中心，而这是第二个 O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 不是有效的格子；请用 # 表示小方格，O 表示旋转中心，点表示空位</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>形状名称应是最多由 %1 个字母和数字组成的一个词，而不是 %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>有两个形状都名为 %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>形状 %1 没有小方格</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>形状 %1 的小方格超过 %2 个</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>形状 %1 超出了 %2 x %2 格的范围</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>没有此文件，也不是形状集 %1 之一</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>软降倍率</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>此搜索所需内存过多；请减少行数</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>方块序列，或 I,*p4 这样的表达式。</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>绘有场地的文件，或一个 fumen。</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>任何方块都不得高于此行数。</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>不使用暂存。</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>使用 180° 旋转。</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>此处的堆叠高度最多为 %1 行</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>每回合必须有 1 到 %L1 名玩家</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>其中玩家的场地大小不同，Stackwell 无法显示</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>它不含 TETR.IO 或 Jstris 的对局</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>它的回合数超过 %L1</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>其选项 %1 必须是 %L2 到 %L3 之间的数</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>它的 TETR.IO 选项 %1 设为了 %2，Stackwell 无法重现</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>它没有记录所用的选项和种子</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>它是 Quick Play (zenith) 对局，Stackwell 无法重现</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>其中有一个事件没有时间</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>其中有一局没有结尾，因此文件不完整</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>文件超过 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 在此处只能是 %2，不能是 %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，而不是 %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 必须是 %2 之一，而不是 %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>文件名为空</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>没有可运行的程序 %1</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation>%L1 连击</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>等级 %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>抵消 %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>B2B ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>Mini %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>单手</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>预设(&amp;P)：</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>摇杆死区(&amp;D)：</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1，手柄按钮 %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1，按键 %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>请按下用于“%1”的手柄按钮。</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>请按下用于“%1”的键。</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>移除按键</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>改用此键</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ 未设置按键：%1。</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>预设已替换你的按键。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>仅用于练习模式。这些操作可与“重新开始”“全屏”或“玩法说明”共用按键。</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 已用于菜单。请按单个按键。</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 已是“%2”的按键。要改用于“%3”吗？</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>点击一个栏位，然后按键。按键按位置识别，因此切换键盘布局后位置不变。</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>允许暂存(&amp;H)</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> 毫秒/行</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>随等级加快</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>每局重新生成</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>命名后即可保留在主页</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>形状(&amp;A)：</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>场地宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>场地高度(&amp;E)：</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>起始等级(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>下落速度(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>目标行数(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>出块顺序(&amp;O)：</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>种子(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>要删除自定义游戏“%1”吗？其排行榜成绩会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>指定了种子的游戏不计入排行榜。</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ 种子必须是不超过 19 位的整数。</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ 场地太窄，放不下这些形状。</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ 此出块顺序仅适用于四连块。</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>打开回放</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Stackwell、TETR.IO 和 Jstris 的回放 (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>导入回放文件夹</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>添加形状(&amp;A)</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>复制形状(&amp;Y)</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>删除形状(&amp;M)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>形状集名称(&amp;O)：</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>颜色(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>出现频率(&amp;F)：</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ 此形状集还不能用于游戏：%1。</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>点击或拖动即可绘制，也可使用方向键和空格键。右键点击或按 Enter 可设置旋转中心：经典规则下形状绕此点旋转。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>它未及时响应</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>它崩溃了</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>它已退出，退出状态为 %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>它无法启动：%1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>它发送的数据远超所请求的量</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>它发送的某一行不是 JSON 对象：%1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>它拒绝进行游戏：%1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>它给出的落法全都不合规则</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>该形状集已不存在</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>已改用默认值。</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>此处的设置项</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>“%1”需要编辑后才能游玩。</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>本局图表</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>堆叠高度</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>消除</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>块/秒，最高 %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>玩家名字(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>显示：</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>影子，即方块的落点(&amp;H)</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>网格(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>场地旁的按键提示(&amp;K)</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>预览块数(&amp;X)：</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>倒计时(&amp;D)：</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>开局前从不</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>计时挑战开局前</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>每次开局前</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>暂停结束后(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>踢墙(&amp;W)：</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>方块旋转时避开障碍的方式。SRS+ 中长条的踢墙左右对称。更改从下一局起生效。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>游戏时的全部数据(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>极简失误(&amp;F)：</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>在竞速和练习中</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>无法保存这局游戏。如果现在离开，上次保存之后的进度将会丢失。</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>预设(&amp;P)：</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>重复延迟 (DAS)(&amp;D)：</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>按住左或右多久后，方块开始连续移动。</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>重复间隔 (ARR)(&amp;I)：</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>连续移动时每移一格的时间。为 0 时直接移到墙边。</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>软降：</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>方块下降的速度是重力的多少倍。</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>连续移动暂停 (DCD)(&amp;A)：</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>防误硬降(&amp;G)：</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>方块自行锁定后，在这段时间内忽略硬降。</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>舒缓</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>竞技</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>新方块出现时，连续移动等待的时长。</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>倒计时结束时若按住按键则立即旋转 (IRS)(&amp;T)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>倒计时结束时若按住按键则立即暂存 (IHS)(&amp;O)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>这些设置不适用于复古和街机模式。</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>轮廓显示方块的落点。硬降会立即把方块放到那里；软降只是加快下落。</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>暂存可以把方块留到以后再用，每个方块限用一次。</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>方块落地后的半秒内仍可移动和旋转，甚至能塞进缝隙。</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>游戏会随时保存：你可以随时离开，再从主页继续。</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>一次消四行的得分是分四次各消一行的两倍，所以请为长条留出一列。</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>每局游戏都会被记录。你可以在回放的任意时刻接管，在可撤销的练习模式中重新尝试。</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>极简操作是指用最少的按键次数放置方块。失误不扣分，只会浪费时间；极简训练会教你最佳按法。</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>基本玩法</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>填满整行</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>移动并旋转下落的方块，让它们填满整行。填满的行会消失并得分。</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>保持低位</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>方块堆到顶部，游戏就输了。尽量不要盖住空格：把它们挖开之前，所在的行无法填满。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>降落</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>可以在“首选项”的“键位”中更改按键。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>把 T 块旋入无法直接落入的缝隙。这样消除两行，得分比消四还高。</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>B2B：接连完成消四或 T-spin，且中间没有更简单的消除，可多得一半分数。</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>连击：连续消行时，之后的每个方块都能获得奖励。</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>全消：完全清空场地可获得大量奖励。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>消行会发送垃圾行：这些灰色的行会从下方顶起对手的堆叠。先到顶的一方输掉本回合。</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>垃圾行会先在场地旁的红色计量条中等待。此时发动攻击，即可逐行抵消。剩余的会在你放下方块却没有消行时升起。</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>一次消得越多，发送得越多，B2B、连击和全消还有加成：</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>消除 150 行。每消十行，方块就落得更快，你也会向井外爬得更高。</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>与马拉松相同，但会一直持续到方块堆到顶部。</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>速度始终不变，场地满了只会被清空。随时都可以结束游戏。</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>消除 20、40 或 100 行。只比用时。</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>在两分钟内尽量多得分。消四和 T-spin 得分最高。</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>开局时场地中有若干垃圾行，每行有一个缺口。尽快把它们全部消除。</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>规则简单：不能暂存，方块落地后也不能再移动。</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>8 位游戏机的规则：方块随机出现，没有暂存，也没有硬降。</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>街机的规则。每放一块、每消一行都升一级，最高 999 级；每逢整百，只有消行才能通过。根据分数评定段位。</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>选择规则、场地大小和形状，并为游戏命名保存。</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>方块只在你需要时才下落。可以撤销步骤、绘制场地和获取提示。</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>两个场地并排。消行会向对手发送垃圾行。</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>设置比赛时，还可以选择其他攻击规则：</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>洞察</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>让你损失最大的习惯，附有可打开的示例</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>块/秒</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>每 100 块 %L1 次</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>第 %L1 块</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>正在读取回放…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>完成或导入一局至少 20 个方块的游戏，即可在此复盘。</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>正在复盘你的对局：%L1 / %L2。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>基于 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>要加入导入的比赛，请打开其中一场，并在你那一方按“这是我”。</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>第 %L1 列，第 %L2 行：空</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>第 %L1 列，第 %L2 行：有方块</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>请按…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>请按键…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>提示、求解</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>绘制、擦除</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>画线</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>格子样式(&amp;S)：</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>方块配色(&amp;O)：</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>适合红色盲</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>适合绿色盲</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>适合蓝色盲</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>每种方块使用不同图案(&amp;P)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减弱动态效果(&amp;M)</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>瓷砖</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>扁平</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>场地后的风景(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>连接方块的格子(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>特效(&amp;E)：</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>关闭所有移动或闪烁的特效。</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>手柄：A 选择，B 返回，LB 和 RB 切换控件</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>无法打开文本：%1。</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>这是回放的链接，而 Stackwell 不会下载任何内容。请从其网站保存回放，再在此打开文件。</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>这些回合合计</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>获胜所需回合</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>块/秒</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>选择机器人</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>可以是任何支持机器人协议 TBP 的程序。它将以你的权限运行，因此请只选择你信任的程序。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>运行文件夹</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Stackwell 运行的位置</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>每块毫秒数</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>每位玩家的键位和手感可在首选项中更改。</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>机器人程序</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>你赢下一回合它就变强，输掉则变弱。你陷入困境时它会放缓攻势。</translation>
    </message>
    <message>
        <source>A match at another speed is not counted.</source>
        <translation>使用其他速度的比赛不计入战绩。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>随等级</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 块/秒</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>攻击/分</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1，当前为 %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>选择对手</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>自定义</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>最佳时刻：%1，攻击 %L2 行</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>最佳时刻：%1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>实战</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>场地显示哪一路变化 (空格)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>沿变化后退 (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>沿变化前进 (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← 表示点按，⇤ 表示滑到墙边，↻ 表示旋转。</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>没有放置过方块，因此无可复盘。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>用平时的按键放置一个方块，引擎会给出评价。</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>你的尝试：%1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>第 %L1 块</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>第 %L1 块：引擎的变化</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>实战落法：%1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>错失机会</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>第 %L1 块：%2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>实际按键：%1     所需按键：%2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>错着 %L1 / %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2 个中你找到了 %L1 个。</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ 这是最佳落法。</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ 这是不错的落法。</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>轮廓显示的是引擎的落法。</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1。再试一次。</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ 还有更好的落法。再试一次。</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>轮廓显示的是你的实战落法。请找出更好的落法并放下方块。</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>放在别处能撑得更久</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>稳妥的落法，但引擎更倾向于另一种</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>与引擎的落法一样好</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>先暂存</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>无法保存你的最新成绩。如果现在退出，它们可能会丢失。</translation>
    </message>
    <message>
        <source>Leave Without Saving</source>
        <translation>不保存并离开</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>正在打开回放…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell 无法保存。你可以继续游戏，但新内容会在退出后丢失。
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>（另有 %n 个问题）</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>能读取的内容均已保留。原文件现保存在同一位置，名为 %1。</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>结束游戏</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>保存并离开</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>序列和暂存</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>第一个是当前方块。最后一个用完后，恢复随机出块。</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ 本局可用的方块：%1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>序列(&amp;Q)：</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>暂存(&amp;H)：</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 个方块</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>练习局面</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>丢弃(&amp;D)…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>最新的排在最前。局面会一直保留在这里，直到你丢弃它。</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>没有之前的局面。你在练习中离开的每个局面都会出现在这里。</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>要丢弃这个局面吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>此 fumen 没有页面</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>在场地上拖动即可绘制或擦除。点击此处换下一种颜色。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>序列…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>重力：开</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>重力：关</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>第 %L1/%L2 页</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>从剪贴板打开场地。内容必须是 fumen，即玩家用来分享场地的代码。</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>请先暂存</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>用 %Ln 个方块即可全消。每按一次显示下一步。</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>未找到六行以内的全消</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>此功能需要现代规则、四连块和标准场地</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>键位</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>要重置“%1”页面的所有设置吗？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>成绩走势</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— 当时最佳</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>堆叠质量</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1，胜</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1，负</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>逐步查看、复盘和接管哪一方 (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>上一回合和下一回合 (P、N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ 这是我</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>这是我</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>此后导入的比赛会从这名玩家一方打开。</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>与文件的合计数据相符</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>平局</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未验证</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 回合</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>正在读取回放…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>还没有回放。你完成的每局游戏都会出现在这里。</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>此处保留：最近 %L1 局、进入排行榜的对局，以及带星标的对局。</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>取消星标</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>添加星标</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>导出回放</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>要删除“%1”的这个回放吗？排行榜中的成绩会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>本机对局</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>打开、拖入或粘贴 TETR.IO 和 Jstris 的回放即可研究。它们会保留在此，直到你将其删除。</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>要从导入列表中删除“%1”吗？其来源文件会保留。</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>上一块 (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>下一块 (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>速度 (↑、↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>线上方标记消行，下方标记极简失误。</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>在练习模式中从此局面继续 (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停 (空格)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放 (空格)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
第 %L3 块</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未验证</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>挑战成功！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>本局已终止</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>第 %L1 名。你的最佳成绩是 %2。</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ 刷新个人最佳！此前为 %1。</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>未进入前 %L1 名。你的最佳成绩是 %2。</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>练习不计入排行榜。</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>没有放置任何方块，所以这局不计入成绩。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>只有完成的对局才计入排行榜。</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>指定了种子、序列或场地的游戏不计入排行榜。</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>你的第一个成绩。能超越它吗？</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>使用其他攻击规则的游戏不计入排行榜。</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>准确率 %L1%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>极简率 %L1%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>正在复盘… %L1%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>关键步骤</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>显示较少</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>在练习模式中从此局面继续</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>试一步</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>在此走一步并获得评价 (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>从错误中学习</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>为每个错着找出更好的落法 (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2 个中你找到了 %L1 个。</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>有待改进：%1。%2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>没有错着</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln 个错着</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln 次错失机会</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>进步指标</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>全部删除…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>所有模式合计：局数 %1  ·  行数 %2  ·  块数 %3  ·  时间 %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>这局游戏的回放已不存在。</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>要删除 %2 的成绩 %1 吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>要删除“%1”的所有成绩吗？</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>导出排行榜</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>此游戏还没有高分记录。
完成一局，或在上方选择其他游戏。</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>排行榜上还没有成绩。
完成一局游戏，即可留下第一个成绩。</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>正在使用手柄游戏</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>绘图网格</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>形状编辑器</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>形状集</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>我的形状</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>此形状集有未保存的更改。</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>要删除形状集“%1”吗？使用它的存档和排行榜成绩会保留。</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>导入形状</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>形状集 (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>导出形状</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试玩</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>游戏时播放音乐(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>全部静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>音效音量(&amp;E)：</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>音乐音量(&amp;V)：</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>极简训练</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>点按</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>正确：%L1/%L2  ·  连对：%L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>把方块放进轮廓</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ 完全正确</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ 与轮廓不符</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ 按了 %L1 次，只需 %L2 次</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>照这样再试一次：</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>按键次数越少越好。按住一个键直到方块到达墙边只算一次。</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>按住直到碰墙</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>按住直到落地</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>每个点代表一局。曲线和数值是最近 %L1 局的平均值。</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>点击此处试玩</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>四个朝向</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>重复延迟 (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>重复间隔 (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>软降倍率</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>这些设置仅在双人对战时生效。按 Delete 可移除按键。</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 已是“%2”的按键。要改用于“%3”吗？</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>改用此键</translation>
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
        <translation>攻击</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>杂乱度</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>一次攻击中，缺口在相邻两行间变换位置的频率。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>每 %L1 秒</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>方块下落越来越快，使每个回合终会结束。</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>左方发送</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>左侧场地的攻击送达的比例。与机器人对战时，左侧是你。</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>右方发送</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>右侧场地同理。调低可削弱对手。</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先赢 %L1 回合者胜</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 被判负</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>上一场比赛已保存，可以从主页继续。</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>保存并离开</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>本回合平局</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>机器人无法对战</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 赢得本回合</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>你赢得了本回合</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>你输掉了本回合</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>机器人已出局，因为%1。</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>请在“对战”的“机器人程序”中检查它的命令。</translation>
    </message>
</context>
</TS>
