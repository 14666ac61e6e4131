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
        <translation>自定义模式的出块顺序：%1。</translation>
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
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>练习：开始时暂存中的方块。</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>练习：开始时等待升起的垃圾行。</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>练习：在堆叠下方始终保持这么多垃圾行。</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>练习：每分钟到来的垃圾行。</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>练习：你的攻击反弹回来的比例。</translation>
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
        <translation>水平分析(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>导入文件夹(&amp;I)…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>换一包(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>专项训练(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>撤回按键过多的方块(&amp;T)</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>换一包或下一题</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>创建房间(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>加入房间(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>粘贴 fumen、回放或邀请链接(&amp;P)</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>切换攻击目标</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>听音游玩(&amp;E)</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>朗读当前方块</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>朗读落点</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>朗读各列高度</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>朗读缺口</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>朗读预览和暂存</translation>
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
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>以 JSON 输出课程中的习题及其解法。</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>生成谜题，并以 JSON 输出谜题及其解法。</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>以 JSON 输出开局定式及其搭建率。</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>创建联机房间，并以 JSON 输出其邀请链接。</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>让机器人在房间里打一场比赛，或观战一场，并以 JSON 输出结果。</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 加入了房间。</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 被移出了房间。</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 掉线了。</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 的连接被断开：%2。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 离开了房间。</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>房主关闭了房间。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房间已满。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>房主已将你移出房间。</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>房主没有同意你加入。</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>你的连接被断开：%1。</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>房主的 Stackwell 版本较新。请更新后再一起玩。</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>房主的 Stackwell 版本较旧，需要更新后才能和你一起玩。</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>与房主的连接已断开。</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>此房间未公开，只能通过邀请链接加入。请向房主索取。</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>此邀请链接已失效。请向房主索取新的。</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>%1 上没有开放的房间。请问问房主房间是否还开着，并索取最新的邀请链接。</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>找不到名为 %1 的电脑。请检查名称和你的网络连接。</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>房主在 %1 上没有响应，此地址只在房主所在的网络内有效。如果你也在该网络中，房主的防火墙必须允许 Stackwell。如果你在别处，请让房主选择“开放到互联网”并发送新的邀请链接。</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>房主在 %1 上没有响应。请检查你的网络连接。如果连接正常，就是房主的路由器或防火墙拦截了 TCP 端口 %2：房主可以选择“开放到互联网”，或转发该端口。你也可以试试自己创建房间。</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>请在路由器中转发 TCP 端口 %1，或让朋友创建房间。</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>正在请求路由器…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>路由器已允许访客连接。请把这个新的邀请链接发给他们。</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>此 Stackwell 在构建时未包含 UPnP。</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>没有路由器响应。它的 UPnP 可能已关闭。</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>路由器拒绝了请求。</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>你的运营商让许多用户共用一个地址，访客无法连到你的路由器。请让朋友创建房间，或使用 VPN 或服务器。</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>消息过大</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>消息无法识别</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>发送的消息过多</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>游戏时钟走得太快</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>游戏时钟落后了</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>游戏忽略了攻击</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>游戏没能跟上房间的进度</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>游戏两次失去同步</translation>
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
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>解出来了。</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>今天之内随时可以再来。</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>已连续 %Ln 天解出。明天会有新题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日谜题</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>成功了。</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>成功：%L1 / %L2（%L3%）</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>专项训练</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>十分钟到了，你解出了 %Ln 道题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>十分钟练习</translation>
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
        <translation>方出块顺序列，例如 IOLJSZT。</translation>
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
        <translation>多余按键</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>用了多余按键的方块数。</translation>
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
        <translation>背靠背</translation>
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
        <translation>非消四行数</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>未通过消四消除的行数。</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>等长条</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>上一个长条之后放置的方块数。</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>最久等长条</translation>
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
        <translation>分段用时</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>区段用时</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>剩余块数</translation>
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
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>此 fumen 中没有能用至多 %1 个完整方块搭出的页面</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>轮廓必须用小写字母画在场地中</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>目标中没有 %1 这一项；请使用 %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>目标必须提出要求，例如 lines 2 或 tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 不是有效的格子；左下角是 a1，右下角是 j1</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>不留空洞</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>最多留下 %Ln 个空洞</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>结束时高度不超过 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>始终不盖住空格</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>不让垃圾行升起</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>使用最少的按键</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>最多 %Ln 个方块有多余按键</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spin 消一</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spin 消二</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spin 消三</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>旋入</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>背靠背</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>放置 %Ln 个方块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>消除 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>消除 %Ln 行垃圾</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>打出 %Ln 行攻击</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>完成 %Ln 次消四</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>完成 %Ln 次 T-spin 消一</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>完成 %Ln 次 T-spin 消二</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>完成 %Ln 次 T-spin 消三</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>用旋入消行 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>完成 %Ln 次全消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>连续消行 %Ln 次，打出连击</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>完成 %Ln 次消四或 T-spin，中间不能有其他消除</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>这个方块不该放在那里。</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>这一步盖住了空格。</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>这一步按了 %Ln 次键，其实可以更少。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>这一步没有消行，所以垃圾行升起了。</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>时间到了。</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>方块堆到顶了。</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>这个方块没有消行，连击中断了。</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>是 T-spin，但消除的是 %Ln 行。要先用其他方块填满 T 槽所在的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>这只是迷你 T-spin。T 的凸起两侧的角都必须填上。</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>这不是 T-spin。最后一步必须是把 T 旋入三个角已填上的槽中。</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>这一步消除了 %Ln 行，而消四需要一次消除四行。</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>没有一行从左到右全部填满。</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>方块用完了，场地上还剩 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>方块用完了。%1：%L2 / %L3。</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>方块用完了，还剩 %Ln 个空洞。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>再完成 %Ln 次 T-spin</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>完成 %Ln 次 T-spin</numerusform>
        </translation>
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
        <translation>极简操作训练</translation>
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
        <translation>水平分析</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>你的进步和最该改的习惯</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>课程、谜题和开局定式</translation>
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
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>这不是邀请链接。邀请链接以 stackwell:// 开头</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>此邀请链接不完整或被改动。请重新完整复制。</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 既不是邀请链接，也不是地址。</translation>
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
    <message>
        <source>Joins the room of that invite.</source>
        <translation>加入该邀请链接的房间。</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>请只指定一个邀请链接，不要同时指定游戏或文件</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>第一次玩？</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>一分钟学会操作</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>第一课</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>从第一个方块到专家技巧</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>做适合你水平的题</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>强力的开局方法及其训练</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>今天的失误、开局定式和谜题</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln 项待复习</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>打开题包</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell 题包 (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>你或他人制作的习题</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>等级分谜题</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>涵盖所有主题，按你的等级分选题</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>所有人同做一道题</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>三分钟内尽量多解题</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>最佳 %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>来自你复盘过的对局</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>此主题的等级分谜题</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>改为校验并输出指定的题包。</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>未找到 %1 的解法</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>要生成的谜题数。</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>主题：%1。</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>目标等级分。</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>只列出能用这些方块搭出的定式。</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>按轮廓放置</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>现在不靠提示试试</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>现在左右翻转，不靠提示试试</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>很好！</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>解出来了。不用提示可以得到更多星星。</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>解出来了。一次就成功才能得到第三颗星。</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>一次就解出来了！</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>会这些就够了。在游戏中，方块会自动下落，每升一级就快一点。方块堆到顶部游戏就会结束，所以要不断消行。</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>这里共有 %L2 颗星，你已获得 %L1 颗。不用轮廓和提示、一次就解出，一课可得三颗星。</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>第一课</translation>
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
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的落法</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>复盘对你这一步的评价是：“%1”。</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>正确，你已经掌握了。</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>正确。这道题会在 %Ln 天后再次出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>复盘一局游戏后，其中最明显的失误会收集到这里。</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>今天的复习完成了。每个失误都会以越来越长的间隔再次出现，直到你掌握为止。</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>这就是你实战中的落法。</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>这样会留下空洞。还有更好的落法。</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>还有更好的落法。也看看暂存和预览中的方块。</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>我的失误</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>这是你复盘过的某局游戏中的第 %L1 块。</translation>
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
        <translation>能坚持多久就玩多久</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>以最快速度完成消行</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>没有暂存的基础玩法</translation>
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
        <translation>按包洗牌</translation>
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
        <translation>复古游戏机</translation>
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
        <translation>标准：连击会增加攻击行数，背靠背再加一行。</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>连锁：连击会使攻击按倍数增加，背靠背持续越久加成越多。接近 TETR.IO 的旧版联赛。</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>爆发：连击会使攻击按倍数增加，所有形状都能旋入，较长的背靠背会在中断时一次性发出。接近 TETR.IO 的现行联赛。</translation>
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
    <message>
        <source>Left to the wall</source>
        <translation>向左到墙边</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>向右到墙边</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>机器人 %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>第 %L1 名</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>反击</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>堆叠最高者</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>最强者</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>下一回合将在 %L1 秒后或所有人准备好后开始。</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>每行 %L1 秒</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>缺少 Stackwell 的联机组件：%1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>联机需要 OpenSSL，但未找到。</translation>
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
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>你的开局定式：%1。</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>哪个开局定式适合这一包？</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>这一包适合 %1。</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>选一个合适的定式，搭出第一包</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>搭得好！</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>在你训练过两个开局定式之前，用定式库中的任何一个都可以。</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>这一步不属于其中任何一个定式。</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>按轮廓放置，成功越多轮廓越淡</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>凭记忆搭出来</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>搭得好！</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>搭成：%L1 / %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>未找到能搭出这个定式的出块顺序。</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>这一步不属于这个定式。用同样的出块顺序再试一次。</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>场地最多只能有 %1 行</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>场地一开始不能有已填满的行</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>场地中的小写字母必须组成完整的方块，且最多 %1 个</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>没有习题；每道习题以方括号中的名称开头，例如 [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>场地必须写在习题名称（例如 [first]）之后</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>这既不是带 = 的键，也不是场地的下一行</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>此题包需要更新版本的 Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>这里没有 %1 这个键；请使用 %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>一个题包最多只能有 %L1 道习题</translation>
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
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>尽量多解题。做错或跳过会扣十秒。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>解出来了。</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>已解出：%L1  ·  最佳：%L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>新纪录：你解出了 %Ln 道谜题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>你解出了 %Ln 道谜题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>谜题冲刺</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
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
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>把 T 旋入有屋檐的槽中，消除两行。</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>把 T 旋入有屋檐的槽中，消除三行。</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>用 I 一次消除四行。</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>不断消行，直到场地清空。</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>每个方块都要消行，一个接一个。</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>挖开灰色行的缺口，再把它们填上。</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>先找出 T 要放的位置，再填满那两行，并搭上屋檐。</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>找出要由 T 补满的三行。它需要屋檐才能踢墙。</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>填满四行，只留一列，把 I 留到最后。</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>先填最难填的缺口。中途消行可能会改变剩余部分的形状。</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>每个方块都要消行，还要给下一块留出能消行的位置。</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>填上面的缺口时，别堵住下一个缺口。</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>约 %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>确定(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>恢复默认值</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Backspace</source>
        <extracomment>This and the next two are keys, named as on this language&apos;s usual keyboard</extracomment>
        <translation>退格</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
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
        <translation>解出来了。</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>你的等级分：%1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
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
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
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
            <numerusform>本可靠消行挡住，却放进了 %Ln 行垃圾</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>消耗了本可用于消四的 %Ln 行</numerusform>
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
        <translation>善用滑到墙边和双向旋转。极简操作训练可以专门练习这些。</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>只监听此地址，而不是所有地址。</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP 端口；为 0 时自动选择空闲端口。</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>访客连接这台电脑所用的名称或地址。</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>请求路由器转发端口。</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>将邀请链接保存在此文件中，重启后继续使用。</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>加入的人数达到此值时开始比赛。</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>赢得比赛所需的回合数。</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>输出第一场比赛的结果后退出。</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>比赛结束前已停止</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>游戏失去同步，第 %1 回合无效</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address 需要名称或地址，不带端口</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind 需要这台电脑的地址，例如 127.0.0.1 或 ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>无法监听端口 %1：%2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>其他人看到的名字。</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>参赛机器人的等级，从 1 到 8。</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>只观战，不参赛。</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>将每个回合作为回放写入该处。</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>房间的邀请链接。</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>--bot 和 --watch 只能指定其一</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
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
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held 只接受形状集中的一个方块，且游戏须允许暂存；不能是 %1</translation>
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
        <translation>方出块顺序列，或 I,*p4 这样的表达式。</translation>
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
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>基本操作</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>学会移动、旋转、降落和暂存，消除你的第一行。</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>移动和降落</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>填满的行会消失。把方块移到缺口上方，然后硬降。它下方的彩色轮廓叫作影子，显示方块的落点。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>这个方块这样放不进去。把它顺时针旋转，移到缺口上方，然后硬降。</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>接下来是什么</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>“预览”下方显示接下来的方块。把每个方块放进形状合适的缺口。第二块需要旋转。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>暂存会把当前方块存起来，换成下一块。用它换到长条方块，一次消除四行，这就是消四。</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>两个方向旋转</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>方块可以顺时针旋转，也可以逆时针旋转。这两个缺口需要不同的旋转方向。</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J 和 L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>方块以形状相似的字母命名。这里先来的是 J，然后是 L。它们互为镜像，怎么转都不会变成对方。把它们放进各自的缺口。</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>把 J 顺时针旋转，把 L 逆时针旋转。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>取回方块</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>长条方块 I 来得太早了。暂存它，先放正方形的方块 O。然后再用一次暂存，把 I 取回来。</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>软降和平移塞入</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>软降之后，方块仍然可以移动。按住软降键直到 L 落地，向左移到悬空的格子（屋檐）下面，然后硬降。这就是平移塞入。最后用 O 补满这一行。</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L 必须先落到底，才能移到屋檐下面。</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>清空场地</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>消除场地上所有的格子叫作全消。前三个方块正好能填满缺口，但其中一个来得太早。先暂存它，等位置准备好再用。</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>先放 L 和 J，再把 O 放在它们中间。</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>堆叠</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>堆平整、不留空洞，打出消四。</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>不留空洞</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>已经落下的方块就是你的堆叠。空洞是其中上方被盖住的空格，挖开之前，它所在的行无法消除。把每个方块放在与它底面吻合的地方：T 要旋转两次。</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O 需要高度相同的两列。</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>利用台阶</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>两种锯齿形方块放在平地上总会留下空洞。它们需要一格高的台阶，可以靠着台阶平放，也可以竖在台阶上。</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>找找高度正好相差一格的地方。</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>保持平整</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>平整的堆叠几乎能放下任何方块，高塔和深沟却不行。先填低的地方。</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>三个低处各适合你的一个方块。</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>提前看</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>落下之前，先看看“预览”下方的方块。第二块还没有合适的位置，用第一块给它造一个。</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>把第一块平放，让锯齿形方块能靠着它平放。</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>留一口井</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>在边上空出一列，这叫作井。把其余九列填到四行高，就能用 I 消四。</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>一口井就够了</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>再多一条深沟就需要再来一个 I，可能要等很久。趁窄沟只有两格深时把它填上，J 或 L 正好放得进去。</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>把第一块挂进窄沟，别堵住井。</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>补上屋檐下的空位</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>一个放错的方块形成了屋檐。不要在它上面继续堆。趁侧面还没堵住，把一个方块塞到它下面，再接着堆。</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>让 T 平的一面朝下软降，再移到屋檐下面。</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>削低顶部</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>堆叠越来越高，却还看不到 I。用其他方块消除顶部的行，井的上方不要留下任何东西。这叫作削行。</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>放进井里的部分必须随着消行一起消失。</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>完整的一包</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>方块是一包一包来的：每包七种形状各一个，顺序打乱。这里 I 最先来。把它暂存起来，堆好其余六块，然后消四。</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>放完第六块后，用暂存取回 I。</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>自己来堆叠</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>现在方块的顺序每次都不同。保持堆叠平整，给锯齿形方块留个台阶，放不下的方块就暂存。如果留下了空洞，就消除它上面的行。</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>自己来消四</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>堆九列，在边上留一口井。如果 I 来得早，就把它暂存起来。如果留下了空洞，就消除它上面的行，然后继续。</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>用最少的按键放置每个方块。</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>滑到墙边</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>极简操作就是用最少的按键，多按了就算多余按键。按住移动键，方块会滑到墙边，这只算一次按键。</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>滑到墙边再回一格</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>要落在离墙一列的位置，先滑到墙边，再往回按一下。这样只按两次，而一格一格移过去要按三次。</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>更省的旋转</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>逆时针旋转一次等于顺时针旋转三次。两个旋转键都要用，不要连转三次。</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>把 J 逆时针旋转，把 L 顺时针旋转。</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>先转再滑</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>要让方块贴墙竖放，先旋转再滑动。如果先滑动，旋转后可能会空出一列。</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>先滑再转</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>要让方块竖在离墙一列的位置，先滑动再旋转。在左墙顺时针转，在右墙逆时针转，不用再往回按。</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S 和 Z 的两种竖法</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>S 或 Z 往哪边转都能竖起来，但位置不同。逆时针转偏左，顺时针转偏右。选对方向可以少按一次。</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S：逆时针旋转，向左按一下。Z：顺时针旋转，向右按一下。</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>竖放的 I</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>旋转方向不同，I 竖起来所在的列也不同。在左墙边，逆时针转到第二列，顺时针转到第三列。在右墙边，旋转方向相反。</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>先把每个 I 滑到较近的墙边，然后转一次就够了。</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>不多按一次，放完一包</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>任何位置最多只需移动两次、旋转两次就能到达。每个方块都先想好按哪些键，再动手。</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>自己来极简操作</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>现在由你自己选位置。慢慢来，先想好按键。等到不用想就能按对，速度自然就快了。</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>和时间赛跑</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>保持均匀的节奏，放方块的同时看预览。怎么消都算数，所以让堆叠保持低矮、简单。</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>消除垃圾行，摆脱困境。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>垃圾行是灰色的行，每行有一个缺口。填上缺口，它就会像普通的行一样消除。把这个方块竖起来，一次消除两行。</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>挖开缺口</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>你自己的方块盖住了垃圾行的缺口。消除它们所在的行，缺口就会重新露出来。</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>先补满彩色的那一行。</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>别堵住下一个缺口</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>消除一行垃圾行后，方块会有一部分留下来。先找到下一行的缺口，别让留下的部分盖住它。</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>把 T 竖起来，让凸起背对第二个缺口。</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>挖不了的方块</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O 放不进垃圾行的任何缺口。把这样的方块放在下方没有缺口的列上，就不会碍事。</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>放 O 之前，先看看每一行的缺口。</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>用垃圾行消四</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>缺口都在同一列时，垃圾行就是一口现成的井。留着 I，先消除盖住缺口的行，再用它。</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>挖开自己的空洞</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>自己堆叠中的空洞就像垃圾行的缺口。消除它上面的行，不要再往那一列上放东西。</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>有两行盖着空洞，两行都要消除。</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>选择顺序</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>每个方块只能够到部分缺口。用暂存调整顺序，让每个方块都能消行。</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>想想手上的两个方块中，哪个不会堵住下一个缺口。</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>从顶部脱险</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>快到顶时，不要等消四。能消就消，并让中间保持低矮，因为新方块会从那里出现。</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>先消除彩色的行，不要盖住垃圾行的缺口。</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>自己来挖掘</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>挖完所有垃圾行。重要的是块数，不是时间：每次落下之前，先看看会盖住哪些缺口。</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>旋入</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>把方块旋入直接落不进去的位置。</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T-spin 消二</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T 无法直接落进这个槽，但可以旋进去。把它竖起来，软降，再旋转到屋檐下面。这就是 T-spin，消除两行就是 T-spin 消二。</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>让 T 的凸起背对屋檐降下去，再旋转到凸起朝下。</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>搭上屋檐</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>盖住 T 形缺口上方的一个角，它就成了 T 槽。放第一块时，让其中一格悬在缺口上方。</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>只盖住一个角，否则 T 进不去。</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>搭出 T 槽</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>T 槽由一格宽的缺口、它上方三格宽的缺口和一个屋檐组成。在 T 到来之前，填好它所在的两行。</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>空出 T 的形状，并且别堵住入口。</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T-spin 消一</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>消除一行的 T-spin 就是 T-spin 消一。这里缺口宽的那行还没填好，但窄的那行已经好了。先把 T 旋进去，再补满另一行。</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>S-spin 和 Z-spin</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S 两次都顺时针旋转，Z 两次都逆时针旋转。</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>J-spin 和 L-spin</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L 或 J 能通过一格宽的入口进入横向的空隙。把它竖着降下，让钩子位于被盖住的部分上方，再转回来。它会向下踢墙并躺平。</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>把 L 逆时针旋转，软降，再顺时针旋转。J 则相反。</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>I-spin</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>I 的踢墙距离最长。把它竖着降入这条隧道一端的入口，再旋转，让它躺进去。</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>如果 I 跳出了入口，就再降下去，朝另一个方向旋转。</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T-spin 消三</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>让 T 平的一面朝下软降，再移到屋檐下的最深处。然后旋转，它会向下踢两行，进入槽中。</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>旋转 T，让凸起朝向中间那行的凹口。</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>搭出 T-spin 消三</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>T-spin 消三需要槽的上方有屋檐，屋檐下还要空出一行让 T 进入。先填好三行，再搭屋檐。</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>屋檐必须正好伸到最深那一列的上方。</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>自己来旋入</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>搭 T 槽时，先把 T 暂存起来。槽的两侧要堆平，最后再搭屋檐。</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>以 T-spin 或全消开局的常见方法。</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>开局定式是搭建最初几包的常见方法。TKI 在第一包就能打出 T-spin 消二。它需要 I 来得早，并把 I 平放在中间。</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>先平放 I。一个锯齿形方块躺在它上面，另一个竖在它旁边。</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>这个定式的目标是用十个方块清空场地。暂存 I，用其余六块搭出两堆，各四行高。第二包用来填满它们之间的空位。</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>用三块收尾</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>这个 Perfect Clear Opener 中，I 已经竖着放好了。剩下的用三块填满。放最后一块之前可能会先消行，空位的形状也会随之改变。</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>第一块可以立即消除最上面一行。</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>用四块收尾</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>I 还在手上时，收尾的方法更多。你能看到五块，只需要四块。动手之前，先选好不用哪一块。</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I 可以平放，消除中间的一行。</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon：第一包</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon 用两包搭出一个 T-spin 消二，下面再接一个 T-spin 消三。第一包用来打地基。O 旁边的那一列要空着。</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon：旋入</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>第二包用来搭屋檐。第一个 T 像 T-spin 消三那样向下踢墙，再下降并多转一次，完成消二。这次消除会为下一个 T 打开消三的槽。</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>把每个 T 竖着降到最上面的屋檐旁，然后一直朝同一方向旋转。</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2：第一包</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2（简称 MS2）无论第一包是什么顺序都能搭出，可以按这个方向，也可以镜像。六块组成地基，剩下一块暂存起来，留到第二包。</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>暂存第一块。</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2：T-spin 消三</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>用暂存的方块和第二包搭出 T-spin 消三。顶部要保持简单，因为第三包要把它填满来完成全消。</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2：全消</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>消三之后还剩五行，用第三包的六块填满。先想好怎么填最底下的缺口和屋檐下的空位。</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>自己来开局</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>向对手发送垃圾行，并挡住对手的垃圾行。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>攻击就是你发送的垃圾行。消一不发送，消二发送一行，消三两行，消四四行。T-spin 消二只消两行，却也能发送四行。</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>这里无法用 I 消四。暂存它，给 T 搭一个屋檐。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>抵消</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O 消不了行，所以不要先放它。</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>消行争取时间</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>只要方块消了行，哪怕只有一行，等待中的垃圾行就不会升起。先用小消除拖延，直到大攻击准备好。</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>每个方块都要消行，并且不能在垃圾行的缺口上方留下任何东西。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>背靠背</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>用消四或 T-spin 消行时，如果上一次消除也是这两种之一，就是背靠背，会多发送一行。这里 T 槽在井的上方，所以 T-spin 之后井会露出来，可以消四。</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>保持背靠背</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>不消行的方块不会中断背靠背，但普通消除会。消四之后，准备好 T 槽。把多余的方块放在既不消行、也不挡住 T 的地方。</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>两列连击</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>连击就是连续的每个方块都消行。连得越长，每次消除发送的就越多。两列宽的井最容易打出连击。</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>看看每个方块会在井里留下什么，下一块是否还能消行。</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>四列连击</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>在四列宽的井里，每个方块只消一行，所以连击能持续更久。井里总会剩下三格，要让它们的形状适合下一块。</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>如果某个方块会留下什么都接不上的形状，就用暂存。</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>集中攻击</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>集中攻击是短时间内的大量攻击，快得让对手来不及抵消或挖掘。把消除串起来：连击、T-spin 和背靠背消四的攻击都会叠加。</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>先做小消除，把大消除留到连击的后段。</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>自己来攻击</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>使用消四和 T-spin，并保持背靠背。小消除会消耗你的堆叠，却发不出多少攻击。</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>挖掘并反击</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>对手的垃圾行可以变成你的攻击。缺口在同一列时，留一个 I 来消四，并且别盖住下一列缺口。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>搭桥、连续 T-spin 和 6-3 堆叠。</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3 堆叠</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>在 6-3 堆叠中，井的一侧有六列，另一侧有三列，两侧都有做 T-spin 的空间。适合窄侧的方块不多，所以要先规划窄侧。</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>先决定用哪些方块填那三列，其余的放在宽的一侧。</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>预判 T 槽</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>T 槽可能藏在快要填满的一行下面。想象一下去掉那一行后的堆叠，再用不会堵住入口的方块消除它。</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>第一块留下的部分不能盖住 T 槽。</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>搭桥</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>搭桥是故意盖住井来做 T-spin。盖住井的格子都在旋入消除的两行里，所以井会重新打开。</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O 悬在井的上方，构成 T 槽的一侧。</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>竖放搭桥</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>竖放的锯齿形方块可以挂进井里，构成 T 槽的一侧。T-spin 之后，只有它最上面的一格留在井边。屋檐用另一个方块来搭。</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>超级 T-spin 消二（STSD）的进入方式和 T-spin 消三一样，但凹口有两行高。第一个 T 消除两行，并给第二个 T 留下一个槽。</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>把第一个 T 竖着降下。转一次进入屋檐下面，再转一次就下去了。</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>搭出 STSD</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>T 进入的那一行需要正好三个空格。</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>分形</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>分形是上下紧挨着的两个 T-spin 消二槽。下面的槽被盖住了，但第一次旋入会把它打开，同一个屋檐还能再用一次。</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>故意盖住下面那个槽的角，来完成上面的槽。</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>像 T-spin 消三那样进入这个十字形缺口，再多转两次，让 T 朝向另一边。它会消除十字的最上和最下两行，并留下第二个槽。</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>如果第一个 T 朝上或朝下，第二个槽就没有了。</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>先消三，再消二</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>如果消三槽下面一行的缺口正好在凹口下方，屋檐就能用两次。消三之后，它又成了 T-spin 消二的屋檐。这叫作 TD 攻击。</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>搭入口时，让它同时成为消二槽中较宽的那一行。</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>连续不断</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>只用消四和 T-spin 消行。把井留在中间附近，没有 T 槽时就搭桥。</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>每一块都不浪费</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>每两个方块发送一行。只靠消四很难做到，所以要为每个 T 都规划一次 T-spin。</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>第一包就能打出 T-spin 消二，堆叠平整，后续变化多。需要 I 来得早。</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>用两包搭出 T-spin 消二，正下方再接一个消三：起步慢，但随后是一记重击。</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>搭一个盒子，用第二包填满，十块就清空场地，成功率超过一半。</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>第一包保留两种方案：第二包合适就全消，否则打 T-spin 消二。</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>第一包打出 T-spin 消二，第二包再把它下面的缺口做成另一个旋入。适合 O 来得早的情况。</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>用第一包的 T-spin 开启背靠背，让第二包的 T-spin 消三威力更大。</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>第二包打出 T-spin 消三，第三包全消。任何第一包都能搭出。</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Mountainous Stacking 的早期形式，I 平放在底部：先 T-spin 消三，再全消。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>先 T-spin 消三，再全消，任何第一包都能搭出。I 竖在 O 旁边。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>先 T-spin 消三，之后有很大概率全消。需要 I 来得早。</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>先 T-spin 消一，再消二，最后全消：前三包每包都有攻击。</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>先 T-spin 消一，再消二，并留下一口井来继续背靠背。开头与 Single Double PC 相同。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>先 T-spin 消三，再全消，第一包的 T 用来砌墙。</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>第一包和第二包各打一次 T-spin 消二，用于不适合 TKI 的出块顺序。</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>用六块搭成一堆，再把接下来的四块放进旁边的四列，完成全消。</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>T-spin 要求 T 的中心周围四个角中有三个被填上。如果凸起两侧的角没有都填上，就只是迷你 T-spin。</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>旋转受阻时，方块会试着挪一小步来腾出空间，这叫作踢墙。把每个方块降到缺口处，朝同一方向共转两次：踢墙会把它送到屋檐下面。</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>用一个锯齿形方块盖住槽的凹口，再用 J 或 L 搭屋檐。</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>现在每次的出块顺序都不同。放方块之前先看预览。I 来得早就试试 TKI，否则试试 MS2，或者自己搭一个 T 槽。</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>红色计量条显示正在等待的垃圾行。放下方块却没有消行时，垃圾行就会升起。抢先攻击，就能抵消它们。</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>三列宽的缺口可以做成 STSD。用 J 和 L 中的一个填上它的一侧并盖住中间一列，再用另一个像 T-spin 消三那样搭屋檐。</translation>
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
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>%1 朝右，%2。</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 倒置，%2。</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 朝左，%2。</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>宽 %L1，高 %L2。</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>底层在%1。</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>上一层在%1。</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>已对准轮廓。</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>可消除 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>会留下 %Ln 个空洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>贴合。</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>落点：</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>轮廓位置：</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>场地是空的。</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>%2，高 %L1。</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>空着的格子：</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>暂存：%1。</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>暂存为空。</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>预览：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>已消除 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>旋入。</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>全消。</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 到 %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>第 %L1 行，%2。</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>请先暂存</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>不保存并离开</translation>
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
        <translation>背靠背 ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>迷你 %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>攻击 %L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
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
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>每次使用相同的方块(&amp;P)</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>撤回按键过多的方块(&amp;R)</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>我的专项训练</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>专项训练</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>保持现状</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>四列宽，用于连击</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>场地(&amp;B)：</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>堆叠下方始终保持这么多垃圾行，每行的缺口位置都不同。</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>你自己的攻击会按此比例反弹给你。</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>待挖垃圾行数(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>每分钟垃圾行数(&amp;T)：</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>攻击反弹百分比(&amp;F)：</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目标(&amp;G)：</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>数量(&amp;M)：</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>块数上限(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>保存到课程(&amp;S)</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>复制为文本(&amp;X)</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>已复制。任何人把这段文本粘贴到 Stackwell 中就能玩。</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>每次尝试后场地都会重置，并统计你的成功次数。</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>不设目标时就是练习模式，可以撤销和使用提示。</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>已保存，可在“学习”的“课程”中找到。</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ 无法保存：%1。</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>只有标准场地上的专项训练才能保存。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>没有找到从这里达成目标的方法。建议重新开始。</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>有方块没有落在它的轮廓里。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>更多课程</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>换一包</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>按 %1 将这个方块与暂存交换。</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>长按 %1</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>按键：%1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>先看示范，再按任意键自己试试。</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>练习重新开始。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示范</translation>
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
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>添加开局定式</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>我的定式</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>粘贴 fumen 或其链接。每一页是一种搭法；如果某页的灰色格子正是前面某页留下的形状，该页就是后续搭法。</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ 无法添加此定式：%1。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>fumen(&amp;F)：</translation>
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
        <translation>开局前不倒数</translation>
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
        <translation>游戏中的全部数据(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>多余按键(&amp;F)：</translation>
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
        <translation>按住左或右多久后，方块开始滑动。</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>重复间隔 (ARR)(&amp;I)：</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>滑动时每移一格的时间。为 0 时直接滑到墙边。</translation>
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
        <translation>滑动暂停 (DCD)(&amp;A)：</translation>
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
        <translation>新方块出现时，滑动暂停多久。</translation>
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
    <message>
        <source>To play without sight, press %1.</source>
        <translation>要听音游玩，请按 %1。</translation>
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
        <translation>影子显示方块的落点。硬降会立即把方块放到那里；软降只是加快下落。</translation>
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
        <translation>极简操作是指用最少的按键次数放置方块。多按不扣分，只会浪费时间；极简操作训练会教你最佳按法。</translation>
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
        <translation>背靠背：接连完成消四或 T-spin，且中间没有更简单的消除，可多得一半分数。</translation>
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
        <translation>一次消得越多，发送得越多，背靠背、连击和全消还有加成：</translation>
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
        <translation>水平分析</translation>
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
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>邀请链接</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>复制邀请链接</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>在局域网中公开</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>开放到互联网</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>把邀请链接发给朋友。如果朋友不在你家，请先选择“开放到互联网”，让路由器允许他们连接。</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 请求加入。对方屏幕上显示的是 %2 吗？</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>加入房间</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请链接</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>粘贴邀请链接，或输入地址</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>局域网中的房间</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>正在搜索… 同一网络中的朋友可以在“对战”中选择“创建房间”。</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>这些房间无需邀请链接，房主同意即可加入。</translation>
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
    <message>
        <source>New bag</source>
        <translation>换一包</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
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
        <translation>场地背后的风景(&amp;N)</translation>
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
        <translation>关闭移动和闪烁特效。</translation>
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
    <message>
        <source>Play by ear is off.</source>
        <translation>听音游玩已关闭。</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>听音游玩已开启。可以从第一课、“禅”或“练习”开始。</translation>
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
    <message>
        <source>Wins</source>
        <translation>获胜次数</translation>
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
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>和朋友在家玩，或联网对战：</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>只统计与一个默认速度的机器人进行的比赛。</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>机器人数</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>房间成员</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>添加机器人</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>让分：所选玩家的攻击送达的比例。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>房主</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>发送 %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂离</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>观战中</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一场</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 已准备</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未准备</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>要将 %1 移出房间吗？</translation>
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
        <translation>场地显示哪一组落法 (空格)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>上一步 (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>下一步 (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← 表示点按，⇤ 表示滑到墙边，↻ 表示旋转。</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>没有放置过方块，无法复盘。</translation>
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
        <translation>第 %L1 块：引擎的落法</translation>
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
        <translation>失误 %L1 / %L2</translation>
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
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>堆叠到顶，场地已清空，重新开始。</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>已落地。</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>无法保存你的最新成绩。如果现在退出，它们可能会丢失。</translation>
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
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>输入一包方块来筛选：IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>第一包（也可镜像）</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>后续搭法</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>用 fumen 创建自己的开局定式</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>你的哪个定式适合这一包？</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>搭建率</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>已搭成</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>使用暂存时，第一包的搭建率为 %L1%。</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>没有适合这一包的定式</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>这一包的搭法</translation>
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
    <message>
        <source>Drill…</source>
        <translation>专项训练…</translation>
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
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>按键太多了（已出现 %L1 次）。试试：%2</translation>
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
    <message>
        <source>Watched</source>
        <translation>观战</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 名玩家</numerusform>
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
        <translation>看回放</translation>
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
        <translation>线上方标记消行，下方标记多余按键。</translation>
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
        <translation>收起</translation>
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
        <translation>从失误中学习</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>为每个失误找出更好的落法 (L)</translation>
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
        <translation>没有失误</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln 个失误</numerusform>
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
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>如果你离开，房间会关闭，所有人都将退出。</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>离开房间就会退出比赛。</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>要离开房间吗？</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>无法创建房间：%1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>关闭房间</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>离开房间</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>机器人 %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 请求加入。你可以在房间中答复。</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>已离开</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重连…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂离</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>返回本回合</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>房间和聊天</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>放弃本回合</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>回合仍在继续</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>房间中的游戏无法暂停。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>比赛已中止</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>你赢得了本回合</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 赢得本回合</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>本回合无效</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>本回合平局</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>游戏失去了同步：相同的按键在两台电脑上得到了不同的场地。</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>每回合最长一小时。</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>不算任何人输，回放会保留。</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>尚未准备：%1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>比赛至少需要两名玩家。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 已准备</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>参加下一场</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>发送 %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>如果是房主离开了，谁都不算输。如果是你的连接断了，其他人已继续比赛。回放会保留。</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>房主更改了规则，可在房间中查看。</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>查看场地</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>房间的邀请链接已更新，旧链接已失效。</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>已复制邀请链接。请粘贴到聊天软件中。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>正在等待房主同意。请把这个验证码告诉房主，对方屏幕上也会显示它。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先赢 %L1 回合者胜</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>获胜所需回合</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>只观战</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>前往比赛</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 已准备</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>连接已断开。正在重连…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>比赛正在进行。</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>座位已满。你可以先观战，等待空位。</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>比赛至少需要两名玩家。</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>所有玩家准备好后，比赛开始。</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>下一场：%1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>规则已更改：%1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>玩家和聊天</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>只有房主可以更改规则。</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>本场比赛已经开始。你可以先观战，下一场再参加。</translation>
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
        <translation>看回放</translation>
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
        <translation>此游戏还没有上榜成绩。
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
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>你</translation>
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
    <message>
        <source>Play &amp;by ear</source>
        <translation>听音游玩(&amp;B)</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>屏幕阅读器会朗读每一步，声音从方块所在的列传来；在“禅”模式中，方块会等你操作。</translation>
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
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>极简操作训练</translation>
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
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>按 Enter 跳过剩余部分</translation>
    </message>
</context>
</TS>
