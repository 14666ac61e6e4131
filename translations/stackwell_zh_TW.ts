<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>關於 Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>一款落下式方塊遊戲。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>採用 MIT 授權條款的自由軟體。各語言版本由模型翻譯。</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>這是重播，不是可以接著玩的遊戲。</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>檔案不完整</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>檔案已損毀或遭到修改</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 不是格子；空格請用 . 或 _，填滿的格子請用字母或 #</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>這一行有 %n 格，但盤面寬度是 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>行數太多：這個盤面只能容納 %1 行</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>這不是 1 MiB 以內的 JSON 物件</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>無法寫入標準輸出</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>對方機器人的程式及其引數。</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>要玩幾局。</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>第一局的種子；之後每局依序使用下一個。</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>執行對方機器人的資料夾。</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>對方機器人的思考時間（與內建機器人不同時才需指定）。</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>對方機器人無法進行遊戲：%1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>第 %1 局：對方機器人棄權：%2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>盤面必須是 40 行、每行 10 格</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>沒有 %1 這種方塊</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>這一步在這裡行不通</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>圖層沒有 %1 這項設定</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>這個樣式適用於較新版的 Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>樣式的區段就是它的圖層，從 [1] 到 [9]</translation>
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
        <translation>形狀：%1，或是一個檔案。</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>可見的盤面，從 4x8 到 32x40。</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>起始等級：1 到 20；復古 0 到 19；街機 0 到 998。</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>固定方塊的順序。</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>競速與自訂模式的行數；挖掘模式的垃圾行數。</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>自訂：規則：%1。</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>自訂：出塊方式：%1。</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>自訂：不使用保留。</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>自訂：每落下一行的固定時間。</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>現代規則的踢牆方式：%1。</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>最先出現的方塊，例如 TIO 或 I3,L3,T。</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>畫有起始盤面的檔案。</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>攻擊規則：%1。</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>對戰：同一次攻擊中缺口換位的頻率，從 0 到 100。</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>對戰：每經過這段時間，方塊就落得更快。</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>對戰：雙方的攻擊各有多少會送達，例如 100,50。</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>練習：一開始就在保留區的方塊。</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>練習：一開始就在等候的垃圾行。</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>練習：堆疊下方維持這麼多垃圾行。</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>練習：每分鐘送來的垃圾行。</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>練習：你的攻擊有多少會反彈回來。</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>左右鍵開始連發前的延遲。</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>連發的間隔；0 表示直接移到牆邊。</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>每個新方塊出現時，連發暫停多久。</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>緩降速度是重力的幾倍，或是 instant。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>顯示這份說明。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 請參考 --help。</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新開始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>結束遊戲(&amp;E)</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>開房間(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>加入房間(&amp;J)…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>首頁(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>排行榜(&amp;H)</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>重播(&amp;L)</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>表現分析(&amp;G)</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>開啟重播(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>匯入資料夾(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束程式(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>將局面複製為 Fumen(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>將步驟複製為 Fumen(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>將盤面複製為圖片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>貼上 Fumen、重播或邀請連結(&amp;P)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>上一頁(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一頁(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>先前的局面(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>重力(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>序列與保留(&amp;Q)…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>用鍵盤繪製(&amp;K)</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>清空盤面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>尋找全消(&amp;F)</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>換一包(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>特訓(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>操作失誤時退回(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>顯示按鍵(&amp;K)</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>顯示所有數據(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>偏好設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>形狀編輯器(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>關於 Stackwell(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>關於 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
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
        <translation>緩降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>瞬降</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>順時針旋轉</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>逆時針旋轉</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>轉半圈</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>切換攻擊目標</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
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
        <translation>尋找全消</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>換一包，或下一題</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>聽音遊玩(&amp;E)</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>報讀目前方塊</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>報讀落點</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>報讀各欄高度</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>報讀缺口</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>報讀下一個與保留</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>多餘的引數 %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>必須指定 --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>這個指令需要一個引數。請參考 --help。</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>機器人每個方塊的思考時間。</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>同時將這一局存成重播。</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli：警告：%1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>要按的鍵，例如 &quot;cw +left 500ms -left drop&quot;。</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>輸入超過 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>以 JSON 輸出 fumen 或連結的各頁；- 表示從標準輸入讀取。</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>從標準輸入讀取這種 JSON，並輸出 fumen。</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>請指定 decode 加上一段文字，或是 encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>輸出 JSON。</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>輸出 CSV。</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>--json 和 --csv 只能擇一</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>還沒有高分紀錄。</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>執行一串按鍵，並以 JSON 輸出遊戲狀態。</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>檢查重播，並以 JSON 輸出結束時的狀態。</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>讀取 TETR.IO 或 Jstris 的重播，並以 JSON 輸出各場地的總計。</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>將 fumen 轉成 JSON，或是轉回來。</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>輸出排行榜。</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>計算一個序列有幾種放法。</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>尋找全消。</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>讓機器人來玩，並以 JSON 輸出遊戲狀態。</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>以 JSON 輸出引擎對重播的覆盤。</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>以 JSON 輸出課程的題目與解答。</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>產生謎題，並連同解答以 JSON 輸出。</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>以 JSON 輸出開局定式及其成形率。</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>擔任機器人，透過標準輸入輸出以機器人通訊協定溝通。</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>讓機器人與另一個使用該通訊協定的機器人對戰。</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>開一個連線房間，並以 JSON 輸出邀請連結。</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>讓機器人在房間裡比賽或觀戰，並以 JSON 輸出結果。</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>沒有視窗的 Stackwell 引擎。每個指令都有自己的 --help。</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>請指定指令：%1。請參考 --help。</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>不明的指令 %1；請使用 %2 其中之一</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 加入了。</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 被移出房間。</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 斷線了。</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 的連線被中斷：%2。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 離開了。</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>房主已關閉房間。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房間已滿。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>房主已將你移出房間。</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>房主沒有讓你加入。</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>你的連線被中斷：%1。</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>房主的 Stackwell 版本較新。請先更新才能一起玩。</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>房主的 Stackwell 版本較舊，必須更新才能和你一起玩。</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>與房主的連線已中斷。</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>這個房間沒有公開，只能用邀請連結加入。請向房主索取。</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>這個邀請連結已失效。請向房主索取新的。</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>%1 沒有開啟中的房間。請問問房主房間是否還開著，並索取最新的邀請連結。</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>找不到名為 %1 的電腦。請檢查名稱和你的網路連線。</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>位於 %1 的房主沒有回應，這個位址只能在房主自己的網路內使用。如果你在同一個網路，房主的防火牆必須允許 Stackwell。如果你在別處，請房主選擇「開放到網際網路」，再把新的邀請連結傳給你。</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>位於 %1 的房主沒有回應。請檢查你的網路連線。如果連線正常，就是房主的路由器或防火牆擋住了 TCP 連接埠 %2：房主可以選擇「開放到網際網路」，或轉送該連接埠。你也可以試著自己開房間。</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>請在路由器上轉送 TCP 連接埠 %1，或請朋友開房間。</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>正在詢問路由器…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>路由器已允許訪客連入。請把這個新的邀請連結傳給他們。</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>這份 Stackwell 建置時未包含 UPnP。</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>沒有路由器回應。它的 UPnP 可能關閉了。</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>路由器拒絕了。</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>你的網路業者讓多位用戶共用一個位址，所以訪客連不到你的路由器。請朋友開房間，或使用 VPN 或伺服器。</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>有一則訊息太大</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>有一則訊息無法解讀</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>傳送的訊息太多</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>遊戲的時鐘走得太快</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>遊戲的時鐘落後了</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>遊戲忽略了攻擊</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>遊戲跟不上房間的進度</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>遊戲兩度不同步</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>無法複製：%1。</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>已複製為 fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>還沒有放置任何方塊</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>已複製為圖片</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>解開了。</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>今天隨時都可以回來再試。</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>已連續 %Ln 天解開。明天還有新的一題。</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日謎題</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>解開了。</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>成功：%L1/%L2（%L3%）</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>特訓</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>剩下 %Ln 分鐘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>十分鐘到了，你完成了 %Ln 題。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>十分鐘複習</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>畫有盤面的檔案。</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>這裡的堆疊最高只能有 %1 行</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>方塊，例如 IOLJSZT。</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>要放幾個方塊。</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>比照該等級的電腦來玩，從 1 到 8。</translation>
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
        <translation>頁碼</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>方塊數</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>方塊/秒</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>每秒放置的方塊數。</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>按鍵/方塊</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>每個方塊的按鍵次數，包含下降與保留。</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>保留次數</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>把方塊放進保留區的次數。</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>操作失誤</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>用了多餘按鍵的方塊數。</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>停頓</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>耗時超過你平均時間兩倍的方塊數。</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>單消</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>消除一行的次數。</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>雙消</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>一次消除兩行的次數。</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>三消</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>一次消除三行的次數。</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>一次消除四行的次數。</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>把 T 轉進狹窄缺口而消行的次數。</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>連續大招</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>接連做出四消或 T-spin，中間沒有普通消行的次數。</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最高連擊</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>連續每個方塊都消行的最長紀錄，第一個不算。</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>消行後場地完全清空的次數。</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>四消率</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>以四消消除的行數比例。</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>非四消行數</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>不是以四消消除的行數。</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>缺長條</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>上一根長條之後放置的方塊數。</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>最久缺長條</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>連續沒有出現長條的最多方塊數。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>消行換得的垃圾行數，送出或用來抵銷的都算。</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>攻擊/分</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>每分鐘的攻擊行數。</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>攻擊/方塊</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>每個方塊的攻擊行數。</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VS 分數</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>每 100 秒的攻擊行數加上消除的垃圾行數。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>送出</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>抵銷後剩下的攻擊行數，未計入讓分。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>抵銷</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>靠攻擊擋下的等候中垃圾行數。</translation>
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
        <translation>剩餘時間</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>剩餘方塊</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>剩餘行數</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>剩餘行數</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>分段時間</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>時間差</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>區段</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已消除</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell 重播 (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>有方塊固定在盤面之外</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>fumen 第 %1 頁：%2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>fumen 最多只能有 %1 頁</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>文字在中途就結束了</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>有格子的顏色無效</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>有方塊位於盤面之外</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>註解太長，fumen 放不下</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen 最長只能有 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>這不是 fumen：fumen 的開頭是 v115@ 或 v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>fumen 不能包含 %1</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen 只能記錄寬 10 格、堆疊最高 23 行的盤面</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen 只能記錄四格方塊的步驟</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>一行應由 %1 中的十個字母組成，而不是 %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>一頁是一個物件，其 field 是最多 %1 行的清單</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>這不是 JSON：%1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>各頁必須組成一個 JSON 陣列</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>第 %1 頁：%2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>這個 fumen 沒有任何一頁能用 %1 個以內的完整方塊堆成</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>必須用小寫字母在盤面中畫出外框</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>目標沒有 %1 這個項目；請使用 %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>目標必須有所要求，例如 lines 2 或 tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 不是格子；a1 是左下角，j1 是右下角</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>再做出 %Ln 次 T-spin</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>不留空洞</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>最多留下 %Ln 個空洞</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>結束時高度不超過 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>絕不蓋住空格</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>不讓垃圾行升起</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>用最少的按鍵</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>最多只能有 %Ln 個方塊多按了鍵</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>方塊數</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spin 單消</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spin 雙消</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spin 三消</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>轉入</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>連續大招</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>放置 %Ln 個方塊</numerusform>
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
            <numerusform>消除 %Ln 行垃圾行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>攻擊 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>做出 %Ln 次四消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>做出 %Ln 次 T-spin 單消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>做出 %Ln 次 T-spin 雙消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>做出 %Ln 次 T-spin 三消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>做出 %Ln 次 T-spin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>用轉入消行 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>做出 %Ln 次全消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>做出連續消行 %Ln 次的連擊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>做出 %Ln 次四消或 T-spin，中間不能有其他消行</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>那個方塊不該放在那裡。</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>這樣蓋住了空格。</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>你按了 %Ln 次，其實可以更少。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>這一步沒有消行，所以垃圾行升起了。</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>時間用完了。</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>堆疊到頂了。</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>那個方塊沒有消行，連擊就斷了。</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>是 T-spin，但消除的是 %Ln 行。要先用其他方塊填滿槽周圍的那幾行。</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>這只算迷你 T-spin。T 尖端兩旁的角都必須填滿。</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>不是 T-spin。T 的最後一個動作，必須是轉進三個角都填滿的槽裡。</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>這樣消除了 %Ln 行，四消要一次消除四行。</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>沒有任何一行從左到右填滿。</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>方塊用完了，盤面上還剩 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>方塊用完了。%1：%L2/%L3。</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>方塊用完了，還剩 %Ln 個空洞。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>開始玩</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>創作</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>遊戲存檔</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>從所有模式中挑選</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>課程、謎題與開局定式</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>你自己的規則和形狀</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>精簡操作訓練</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>用最少的按鍵放好每個方塊</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>回顧你的遊戲，看看更好的放法</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>表現分析</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>你的進步，以及最吃虧的習慣</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>圖解規則與模式</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>形狀編輯器</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>畫出你自己的方塊</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編輯…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>要先編輯才能玩</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>先前的局面…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>捨棄…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>要捨棄存檔「%1」嗎？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>其中的資料量遠超過任何重播</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>它不完整或已損毀（%1）</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>已取消讀取</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>它標示的長度超過 %L1 小時</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>它是由較新版的 Stackwell 寫入的，因此維持原樣</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 不是加上方括號的區段名稱</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 不符合 key=value 的格式</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>有引號沒有成對</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 在第 %2 行已有另一個值</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>這不是邀請連結。邀請連結的開頭是 stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>這個邀請連結不完整或被改過。請重新完整複製一次。</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 不是邀請連結，也不是位址。</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>其中有 Jstris 的實心垃圾行，Stackwell 無法重現</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>其中有 Jstris 的道具或特殊垃圾行，Stackwell 無法重現</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>它超過 %L1 步</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>它的版本、種子或步驟已遺失或損毀</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>它是第 %1 版的 Jstris 重播，而 Stackwell 只能讀取第 3 版以後的</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>它使用了 Jstris 的地圖，但檔案裡沒有該地圖</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>它使用了 Jstris 的特殊規則（%1），Stackwell 無法重現</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>一個動作最多只能設定 %1 個按鍵</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>按鍵 %1 同時指定給 %2 和 %3；仍歸 %2 使用</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 不是按鍵名稱；標點符號要拼出來，例如 Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>雙人遊戲時，一個動作只能設定一個按鍵，例如 LeftShift</translation>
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
        <translation>數字鍵 %1</translation>
    </message>
</context>
<context>
    <name>KeyScript</name>
    <message>
        <source>--keys: %1 takes the game past 100 hours</source>
        <translation>--keys：%1 會讓遊戲超過 100 小時</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys：不明的字詞 %1；請使用 %2（前面都可以加 + 或 -），或是 500ms 這類時間</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>一款落下式方塊遊戲。加上設定選項，就會直接開始該遊戲。</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>在視窗中回報有問題的檔案，供從桌面啟動時使用。</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>加入該邀請連結的房間。</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>要觀看的重播，或要匯入的多個檔案或資料夾。</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>指定重播時不能加上設定選項</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>只能指定一個邀請連結，且不能同時指定遊戲或檔案</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>第一次玩嗎？</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>一分鐘學會操作</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>第一課</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>從第一個方塊到高手技巧</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>依你的程度，找出解法</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>強力的開局方式，附帶訓練</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>今天的錯題、定式與謎題</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln 題待複習</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>開啟題庫</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell 題庫 (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>你或別人製作的題目</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>積分謎題</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>涵蓋所有主題，依你的積分出題</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>大家都是同一題</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>三分鐘內能解幾題就解幾題</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>最佳 %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>來自你覆盤過的遊戲</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>這個主題的積分謎題</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>要移除「%1」嗎？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>改為檢查並輸出該題庫。</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>找不到 %1 的解法</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>要產生幾道謎題。</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>主題：%1。</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>目標積分。</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>只列出這些方塊能堆成的定式。</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>照著外框放</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>這次不靠輔助</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>這次左右相反，也不靠輔助</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>很好！</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>解開了。不用提示可以拿到更多星星。</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>解開了。一次就成功才有第三顆星。</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>一次就解開了！</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>學會這些就夠了。正式遊戲裡方塊會自己落下，每升一級就快一點。要不斷消行，因為堆疊到頂遊戲就結束了。</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>這裡共有 %L2 顆星，你拿到了 %L1 顆。不靠外框或提示、一次就過關的課程，可以拿到三顆星。</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>第一課</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>它的壓縮文字不完整或已損毀</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>它解壓縮後的大小遠超過任何重播</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的放法</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>這是你覆盤過的某一局的第 %L1 個方塊。</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>覆盤對你這一步的評語是：「%1」。</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>答對了，這題你學會了。</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>答對了。這題 %Ln 天後會再出現。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>覆盤一局遊戲，最明顯的錯誤就會在這裡等你。</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>今天沒有要複習的了。每道錯題再次出現的間隔會越來越長，直到你學會為止。</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>你在遊戲裡就是這樣放的。</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>這樣會留下空洞。還有更好的放法。</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>還有更好的放法。也看看保留區和接下來的方塊。</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>你的錯題</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>馬拉松</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>越來越快，消除 150 行</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無盡</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>能撐多久就玩多久</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禪</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>不用急，也不會輸</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>用最快的速度消完指定行數</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>限時</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>兩分鐘內盡量得分</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>一路挖穿碎石</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>最單純的玩法，沒有保留</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>復古</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>8 位元主機的規則</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街機</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>在極速中爭取段位</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>自選規則、盤面和形狀</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>復原、繪製，盡情嘗試</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>和電腦或朋友較量</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>將步驟複製為 Fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>起始方塊(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>結束方塊(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>現代</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>整包洗牌</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>完全隨機</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>少重複</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>復古主機</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>左移到底</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>右移到底</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左方玩家</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右方玩家</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>電腦（%1）</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 方塊/秒</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>玩家 %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>機器人 %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>第 %L1 名</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>輪流</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>反擊</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>堆最高的</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>最強的</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>爆發</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>標準：連擊會增加攻擊行數，連續大招再加一行。</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>連鎖：連擊會讓攻擊倍增，連續大招維持越久加得越多。接近 TETR.IO 早期的聯賽規則。</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>爆發：連擊會讓攻擊倍增，每種形狀的轉入都算數，累積夠久的連續大招會在中斷時一口氣送出。接近 TETR.IO 現行的聯賽規則。</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>雜亂垃圾行</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>逐漸加速</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>讓分</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>未驗證：%1 的場地與檔案本身的總計不符，顯示的可能不是實際的遊戲過程。</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初學</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休閒</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>熟練</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>機器</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自動調整</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>等級 %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>每行 %L1 毫秒</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>無保留</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>常見的七種方塊，各由四格組成</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>三種簡單的方塊，適合入門</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>由五格組成的方塊，難得多</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>大小方塊混在一起</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>你自己的形狀組，共 %Ln 種方塊</numerusform>
        </translation>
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
        <translation>單消</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>雙消</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三消</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>五消</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>六消</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>四格方塊</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>五格方塊</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>所有形狀</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>下一回合將在 %L1 秒後，或所有人都準備好時開始。</translation>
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
        <translation>缺少 Stackwell 的連線遊戲元件：%1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>連線遊戲需要 OpenSSL，但找不到它。</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>定式必須以它的 id 開頭，例如 [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>圖必須寬十格，其中的字母必須組成完整的方塊</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>你的定式：%1。</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>在你練過兩個定式之前，用定式庫裡的任何一個都可以。</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>哪個定式適合這一包？</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>這一包適合 %1。</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>選一個適合的，堆出它的第一包</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>這些定式在那個位置都沒有方塊。</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>堆得漂亮！</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>照著外框放，越熟練外框就越淡</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>憑記憶堆出來</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>堆得漂亮！</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>這個定式在那個位置沒有方塊。用同樣的順序再試一次。</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>堆成：%L1/%L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>找不到能堆成這個定式的方塊順序。</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>盤面最多只能有 %1 行</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>盤面一開始不能有填滿的行</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>盤面的小寫字母必須組成完整的方塊，最多 %1 個</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>沒有任何題目；每一題都以加上方括號的名稱開頭，例如 [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>盤面必須寫在題目名稱之後，例如 [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>這既不是帶有 = 的設定鍵，也不是盤面的下一行</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>這個題庫需要較新版的 Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>這裡沒有 %1 這個設定鍵；請使用 %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出現了兩次</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>題庫最多只能有 %L1 題</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 不是方塊的字母，也不是 *p4、[IJL]p2 或 [^T]! 這類方塊組合</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>沒有 %1 這種方塊；請使用 %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>這裡的序列最多只能有 %1 個方塊</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>一個樣式最多只能代表 %1 個序列，每個 %2 個方塊</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>一個樣式最多只能用分號分成 %1 段</translation>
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
        <translation>能解幾題就解幾題。答錯或跳過會扣十秒。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>解開了。</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>已解：%L1  ·  最佳：%L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>刷新紀錄：你解開了 %Ln 道謎題。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>你解開了 %Ln 道謎題。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>謎題衝刺</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin 雙消</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin 三消</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>把 T 轉進有屋簷的槽裡，消除兩行。</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>把 T 轉進有屋簷的槽裡，消除三行。</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>用 I 一次消除四行。</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>不斷消行，直到盤面清空。</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>一個接一個，每個方塊都要消行。</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>挖開灰色行的缺口，再把它們填滿。</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>先找出 T 要放的位置，再填好那兩行，並加上屋簷。</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>找出要靠 T 補滿的那三行。它需要屋簷才能踢牆。</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>填好四行，只空下一欄，把 I 留到最後。</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>先填最難處理的缺口。中途消行可能會改變剩餘空間的形狀。</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>每個方塊都要消行，還要留下位置讓下一個也能消。</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>填上面的缺口時，別蓋住下一個缺口。</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>約 %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>確定(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>關閉(&amp;C)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>還原預設值</translation>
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
        <translation>空白鍵</translation>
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
        <translation>解開了。</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>你的積分：%1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>它的設定無效：%1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>這不是 Stackwell 的遊戲，或是開頭已損毀</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>這局遊戲來自較新版的 Stackwell</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>第 %1 回合的場地 %2 與檔案本身的總計不符，可能不是實際的遊戲過程</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>檔案中的第幾回合，從 1 起算。</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>該回合的第幾個場地，從 1 起算。</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>遊戲存檔，或是 Stackwell、TETR.IO、Jstris 的重播。</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>同時將每回合存成 Stackwell 重播，寫入該處。</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>TETR.IO 或 Jstris 的重播。</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out 需要指定資料夾</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>其中有超過 %L1 個方塊沒按任何鍵就落下，數量太多，無法播放完畢</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>其中的按鍵得不出它標示的結果，可見已遭修改</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>無法開啟重播：%1。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在匯入…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>無法將這個重播存入已匯入的項目：%1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>正在開啟重播…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>已匯入的遊戲：%L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>已取消匯入。</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>原本就有：%L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>因與檔案本身的總計不符而標為未驗證：%L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>在那裡找不到重播。</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>無法匯入的檔案：%L1</translation>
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
        <translation>不錯</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>嚴重錯誤</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>讓接下來的方塊沒地方放</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>原本可以全消</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>原本再 %Ln 個方塊就能全消</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>原本可以 T-spin 雙消</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>原本再 %Ln 個方塊就能 T-spin 雙消</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>原本可以 T-spin 三消</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>原本再 %Ln 個方塊就能 T-spin 三消</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>原本可以四消</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>原本再 %Ln 個方塊就能四消</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>留下空洞</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>把空洞埋得更深</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>蓋住垃圾行的缺口</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>蓋住垃圾行的缺口：要多花 %Ln 個方塊才挖得開</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>堵住了井</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>堆疊已經很高，卻放過消除 %Ln 行的機會</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>放過消除 %Ln 行、挖開空洞的機會</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>讓 %Ln 行垃圾行升起，原本消行就能擋住</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>零星消掉 %Ln 行，原本可以留給四消</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>堆得太高</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>又多了一個只有 I 能填的井</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>沒有留位置給接下來的 %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>停頓了 %L1 秒</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全消</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin 單消</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin 雙消</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin 三消</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>單消</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>雙消</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三消</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>留下空洞</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>埋住空洞</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>浪費了井</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>錯過 T-spin</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>太晚消行</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>表面崎嶇</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>停頓</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>多餘的按鍵</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>放下方塊前，先確認底下不會留下空格。</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>堆在空洞旁邊，別堆在它上面，並且先消掉蓋住它的行。</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>空下一欄，把 I 留給它。</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>槽做好之後別堵住，把 T 留給它。</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>堆疊很高或有垃圾行等候時，能消就消。</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>看看接下來的兩個方塊，各留一個位置給它們。</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>這個方塊落下時，就想好下一個的位置。節奏穩定勝過忽快忽慢。</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>善用滑到牆邊和雙向旋轉。「精簡操作訓練」就是在練這個。</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>只在這個位址接聽，而不是所有位址。</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP 連接埠；0 表示自動挑選未使用的。</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>訪客用來連到這台電腦的名稱或位址。</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>要求路由器轉送連接埠。</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>將邀請連結存在這個檔案，重新啟動後繼續沿用。</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>加入的人數達到這個數字時開始比賽。</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>贏得比賽所需的回合數。</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>輸出第一場比賽的結果後結束。</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>比賽還沒結束就停止了</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>第 %1 回合無效，因為遊戲不同步</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address 只接受名稱或位址，不含連接埠</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind 只接受這台電腦的位址，例如 127.0.0.1 或 ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>無法在連接埠 %1 接聽：%2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>其他人看到的名稱。</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>上場機器人的等級，從 1 到 8。</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>只觀戰，不上場。</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>將每回合存成重播，寫入該處。</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>房間的邀請連結。</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>--bot 和 --watch 只能擇一</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>無法建立資料夾</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>檔案名稱是空的</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>無法寫入：%1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>另一個執行中的 Stackwell 正在使用它</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>無法建立它的資料夾</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>它的資料夾是唯讀的</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>檔案是唯讀的</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>寫入失敗；磁碟可能已滿</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>雙人</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>搶 %L1 勝</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln 個已儲存的局面</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>分數 %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 在這裡不是有效的數字</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>每筆紀錄的格式是 id=名稱, 分數, 行數, 等級, 時間, 日期</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 不是 2026-01-31T18:30:00Z 這種格式的日期</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 適用於 --mode custom，不適用於 %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 在 %2 模式下沒有意義</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 在 %2 規則下沒有意義</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size 必須是 %1x%2 到 %3x%4 之間的寬和高，不能是 %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>%1 規則只接受 --size 10x20，不能是 %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>%1 規則只接受 --shapes tetrominoes，不能是 %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro 只能搭配 --shapes tetrominoes，不能是 %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>形狀 %1 長 %2 格，對 --size %3x%4 的盤面來說太寬</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap 需要每個場地各一個百分比，例如 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed 必須是 0 到 %1 的整數，不能是 %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held 只接受形狀組中的一個方塊，且遊戲必須允許保留；不能是 %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue：沒有 %1 這種方塊；這個形狀組有 %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue：沒有 %1 這種方塊，也沒有其中的 %2；這個形狀組有 %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue 最多只接受 %1 個方塊</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 必須是 %2 到 %3 的整數，或是 instant；不能是 %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>裡面沒有任何形狀；每個形狀都以加上方括號的名稱開頭，例如 [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出現了兩次</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>形狀組有 name 和 version，但沒有 %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>這個形狀組來自較新版的 Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>形狀有 color 和 frequency，但沒有 %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color 的寫法像 #2cc9e8，不能是 %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>名稱 %1 少了右方括號</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>形狀組最多只能有 %1 個形狀</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 之前還沒有加上方括號的形狀名稱，例如 [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>這一行和上一行長度不同；每個空格都要用點標示</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>一個形狀只能有一個旋轉中心，而這是第二個 O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 不是格子；請用 # 畫方格、O 畫旋轉中心、點畫空格</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>形狀名稱必須是最多 %1 個字母和數字組成的單字，不能是 %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>有兩個形狀都叫 %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>形狀 %1 沒有任何方格</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>形狀 %1 超過 %2 格</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>形狀 %1 超出 %2 x %2 格的範圍</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>沒有這個檔案，也不是 %1 這些形狀組之一</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>緩降倍率</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬間</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>這次搜尋需要太多記憶體；請減少行數再試</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>方塊，或是 I,*p4 這類樣式。</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>畫有盤面的檔案，或是 fumen。</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>方塊不得高過這個行數。</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>不使用保留。</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>允許轉半圈。</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>這裡的堆疊最高只能有 %1 行</translation>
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
        <translation>移動、旋轉、下降、保留，完成你的第一次消行。</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>移動與下降</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>填滿的行會消失。把方塊移到缺口上方，再瞬降。下方的彩色外框是它的影子，會標出它將落在哪裡。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>這個方塊這樣放不進去。把它順時針旋轉，移到缺口上方，再瞬降。</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>接下來是什麼</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>「下一個」底下會顯示即將出現的方塊。把每個方塊放進適合它的缺口。第二個需要旋轉。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>「保留」會把方塊先放到一旁，換下一個上場。用它拿到長條，一次消除四行，這就叫四消。</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>雙向旋轉</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>方塊可以順時針轉，也可以逆時針轉。這幾個缺口需要的方向各不相同。</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J 和 L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>方塊以外形相似的字母命名。這裡先出現 J，再來是 L。它們左右相反，怎麼轉都不會變成對方。把它們放進各自的缺口。</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>J 順時針轉，L 逆時針轉。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>換回來</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>長條 I 來得太早了。先保留它，放好正方形的 O，再按一次保留把 I 換回來。</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>緩降與側塞</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>緩降之後，方塊還能移動。按住緩降鍵直到 L 著地，把它往左移到突出的屋簷底下，再瞬降。這就叫側塞。最後用 O 補滿這一行。</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L 要先碰到底，才能移到屋簷底下。</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>清空盤面</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>把盤面上的方格全部消掉，就是全消。前三個方塊剛好能填滿缺口，但其中一個來得太早。先保留它，等位置準備好再放。</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>先放 L 和 J，再把 O 放在它們中間。</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>堆疊</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>堆平整、不留空洞，做出四消。</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>不留空洞</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>已經落地的方塊就是你的堆疊。其中被方格蓋住的空格叫做空洞，沒挖開之前，那一行就消不掉。把每個方塊放在和它底部吻合的地方：T 要轉兩次。</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O 需要一樣高的兩欄。</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>善用台階</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>兩種 Z 字形方塊放在平地上一定會留下空洞。它們需要一格高的台階，可以靠著躺，也可以站在上面。</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>找找高度剛好差一格的地方。</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>保持平整</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>平整的堆疊幾乎什麼方塊都放得下，高塔和深溝就不行。先填低的地方。</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>三個低處各適合你的一個方塊。</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>先看下一步</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>放下之前，先看看預覽，也就是「下一個」底下的方塊。第二個方塊還沒有好位置，用第一個幫它做一個。</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>把第一個方塊平放，讓 Z 字形方塊可以靠著它躺下。</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>留一口井</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>把最邊邊的一欄空下來，這就叫做井。其他九欄堆到四行高，I 就能做出四消。</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>一口井就夠了</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>多一道深溝就要多一根 I，你可能得等很久。趁窄縫只有兩格深就填起來，J 或 L 都放得進去。</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>把第一個方塊掛進窄縫，別把井蓋住。</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>修補屋簷</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>有個方塊放錯位置，形成了屋簷。別往它上面堆。趁側邊還開著，塞一個方塊到它底下，再繼續堆。</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>讓 T 平的那面朝下緩降，再移到屋簷底下。</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>削掉頂層</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>堆疊越來越高，I 卻遲遲不來。用其他方塊消掉頂端的行，而且別在井上留下東西。這就叫削頂。</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>放進井裡的部分，必須跟著消除的行一起消失。</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>一整包</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>方塊是一包一包來的：每包七種形狀各一個，順序打亂。這裡 I 最先來。先保留它，堆好其他六個，再做出四消。</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>放完第六個方塊後，按保留把 I 換回來。</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>自己堆堆看</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>現在方塊的順序每次都不同。保持堆疊平整，留個台階給 Z 字形方塊，不好放的就先保留。如果留下空洞，就消掉它上面的行。</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>自己做四消</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>堆滿九欄，在邊邊留一口井。I 來得早就先保留。如果留下空洞，消掉它上面的行再繼續。</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>精簡操作</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>用最少的按鍵放好每個方塊。</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>滑到牆邊</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>精簡操作就是用最少的按鍵，多按了就算操作失誤。按住移動鍵，方塊會滑到牆邊，這只算按一次。</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>滑到底再點回來</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>要落在離牆一欄的位置，就先滑到牆邊，再往回點一下。這樣只按兩次，一路點過去則要三次。</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>轉比較近的方向</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>逆時針轉一次，等於順時針轉三次。兩個旋轉鍵都要用，千萬別轉三次。</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>J 逆時針轉，L 順時針轉。</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>先轉再滑</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>要讓方塊貼牆立著，先旋轉再滑過去。如果先滑，旋轉後可能會和牆差一欄。</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>先滑再轉</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>要讓方塊立在離牆一欄的位置，先滑過去再旋轉。在左牆順時針轉，在右牆逆時針轉，就不必往回點。</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S 和 Z 的兩種站法</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>往哪邊轉都能讓 S 或 Z 立起來，但位置不同。逆時針偏左，順時針偏右。選對方向就能少點一下。</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S：逆時針轉，再往左點一下。Z：順時針轉，再往右點一下。</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>直立的 I</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I 也會因為旋轉方向不同而立在不同的欄。在左牆邊，逆時針會立在第二欄，順時針在第三欄。在右牆邊則方向相反。</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>先把每根 I 滑到較近的牆邊，之後轉一次就夠了。</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>整包零失誤</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>任何位置最多只要移動兩次、旋轉兩次就能到。每個方塊都先想好要按哪些鍵再動手。</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>自己練精簡操作</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>現在由你自己選位置。慢慢玩，先想好按鍵。等到不必再想，速度自然就快了。</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>和時間賽跑</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>保持穩定的節奏，一邊放方塊一邊看預覽。怎麼消都算數，所以堆得低一點、單純一點。</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>消除垃圾行，脫離險境。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>垃圾行是各有一個缺口的灰色行。填滿缺口，它就會像其他行一樣消除。把這個方塊立起來，一次搆到兩行。</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>挖開缺口</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>你自己的方格蓋住了垃圾行的缺口。消掉它們所在的那一行，缺口就會再露出來。</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>先補滿彩色的那一行。</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>別蓋住下一個缺口</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>垃圾行消除後，方塊會有一部分留下來。先找到下一行的缺口，別讓留下的部分擋到它。</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>把 T 立起來，尖端背對第二個缺口。</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>挖不了的方塊</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O 放不進垃圾行的任何缺口。這種方塊要放在底下沒有缺口的欄上，才不會礙事。</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>放 O 之前，先看看每一行的缺口。</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>用垃圾行做四消</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>缺口都在同一欄時，垃圾行就是現成的井。先留著 I，消掉蓋住缺口的行，再把它放進去。</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>挖開自己的空洞</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>自己堆疊裡的空洞，就像垃圾行的缺口。消掉它上面的行，別再往那一欄堆東西。</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>有兩行蓋住空洞，兩行都得消掉。</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>安排順序</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>每個方塊只搆得到某些缺口。用保留調整順序，讓每個方塊都能消行。</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>想想手上的兩個方塊，哪一個不會蓋住下一個缺口。</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>從頂端脫困</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>快到頂時，別再等四消。能消就消，並且讓中間保持低一點，因為新方塊會從那裡出現。</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>先消掉彩色的行，別蓋住垃圾行的缺口。</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>自己挖挖看</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>挖穿所有垃圾行。重點是用了幾個方塊，不是花了幾秒：每次放下前，先看看會蓋住哪些缺口。</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>轉入</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>把方塊轉進直落到不了的位置。</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T-spin 雙消</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T 掉不進這個槽，卻可以轉進去。把它立起來，緩降，再轉到屋簷底下。這就是 T-spin，消除兩行就是 T-spin 雙消。</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>讓 T 的尖端背對屋簷降下，再轉成尖端朝下。</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>加上屋簷</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>T 形缺口上方的一個角被蓋住，就成了槽。放第一個方塊時，讓其中一格懸在缺口上。</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>只能蓋住一個角，不然 T 會進不去。</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>堆出槽</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>槽是由一格寬的缺口、它上方三格寬的缺口，再加上屋簷組成的。在 T 來之前，把周圍的兩行補好。</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>空出 T 的形狀，並且留著入口。</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T-spin 單消</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>消除一行的 T-spin 叫做 T-spin 單消。這裡寬的那一行還沒補好，但窄的那一行好了。現在就把 T 轉進去，再補滿另一行。</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>T 中心周圍的四個角要有三個填滿，才算 T-spin。如果尖端兩旁的角沒有都填滿，就只算迷你 T-spin。</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>S 和 Z 的轉入</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>旋轉被擋住時，方塊會試著挪一小步來騰出空間，這就是踢牆。把每個方塊降到它的缺口，往同一個方向轉兩次，踢牆就會把它帶到屋簷底下。</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S 兩次都順時針轉，Z 兩次都逆時針轉。</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>J 和 L 的轉入</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L 或 J 可以從一格寬的開口進入扁平的缺口。把它立著降下，讓鉤子位在被蓋住的部分上方，再轉回來。它會往下踢牆並躺平。</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>L 先逆時針轉，緩降，再順時針轉。J 則相反。</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>I 的轉入</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>I 的踢牆距離最長。把它立著降進隧道盡頭的開口，再旋轉讓它躺進去。</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>如果 I 跳出開口，就再降下一次，改往另一個方向轉。</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T-spin 三消</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>讓 T 平的那面朝下緩降，往屋簷底下移到底。接著旋轉，它就會往下踢兩行，進到槽裡。</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>旋轉 T，讓尖端朝向中間那一行的凹口。</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>堆出三消</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>三消的槽上方需要屋簷，屋簷下要空一行讓 T 進入。先補好那三行，再堆屋簷。</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>屋簷必須剛好伸到最深的那一欄上方。</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>自己練轉入</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>堆槽的時候先保留 T。槽的兩側要堆平，最後才加屋簷。</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>以 T-spin 或全消開局的既定堆法。</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>開局定式是前幾包方塊的既定堆法。TKI 第一包就能做出 T-spin 雙消。它需要 I 早點來，平放在中間。</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>先放 I。一個 Z 字形方塊躺在它上面，另一個立在旁邊。</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>這個定式的目標是用十個方塊清空盤面。保留 I，用其他六個堆出兩座四行高的區塊。第二包會填滿它們之間的空間。</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>用三個收尾</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>在這個 Perfect Clear Opener 裡，I 已經立好了。剩下的用三個方塊填滿。放最後一個之前可能就會消行，空間的形狀也會跟著改變。</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>第一個方塊可以馬上消掉最上面那一行。</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>用四個收尾</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>I 還沒放的話，收尾的方法更多。你看得到五個方塊，只需要四個。動手之前，先決定不用哪一個。</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I 可以平放，消掉中間的一行。</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon：第一包</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon 用兩包堆出一個 T-spin 雙消，底下再藏一個三消。第一包是底座。O 旁邊那一欄要空著。</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon：轉入</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>第二包用來堆屋簷。第一個 T 像三消那樣往下踢，接著下降再轉一次，做出雙消。消掉之後，三消的槽就會為下一個 T 打開。</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>把每個 T 立著降到最上面的屋簷旁，再一直往同一個方向轉。</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2：第一包</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2 簡稱 MS2，不論第一包是什麼順序，都能照這樣或左右相反堆成。六個方塊當底座，第七個保留到第二包。</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>保留第一個方塊。</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2：三消</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>用保留的方塊和第二包堆出 T-spin 三消。頂端要保持單純，因為第三包得填滿它才能全消。</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>用一個 Z 字形方塊蓋住槽的凹口，再用 J 或 L 做屋簷。</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2：全消</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>三消之後還剩五行，用第三包的六個方塊填滿。先想好怎麼填底部的缺口和屋簷下的空間。</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>自己開局</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>現在每次都是新的一包。動手之前先看預覽。I 來得早就試試 TKI；不然就試 MS2，或自己堆一個槽。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>送出垃圾行，擋下對手的攻擊。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>攻擊就是你送出的垃圾行。單消不會送，雙消送一行，三消兩行，四消四行。T-spin 雙消只消兩行，卻也能送四行。</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>I 在這裡做不出四消。先保留它，幫 T 做個屋簷。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>抵銷</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>紅色量表顯示等候中的垃圾行。放下方塊卻沒消行時，它們就會升起。搶先攻擊，就能抵銷它們。</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O 消不了行，所以別先放它。</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>消行爭取時間</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>只要方塊有消行，就算只是單消，等候中的垃圾行也不會升起。先小量消行，直到大攻擊準備好。</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>每個方塊都要消行，而且不能在垃圾行的缺口上留下東西。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>連續大招</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>做出四消或 T-spin 消行時，如果上一次消行也是其中之一，就是連續大招，會多送一行。這裡的槽在井的上方，所以 T-spin 之後井會空出來做四消。</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>維持連續大招</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>沒消行的方塊不會中斷連續大招，普通消行才會。四消之後，把槽準備好。多出來的方塊要放在不會消行、也不會擋住 T 的地方。</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>兩格寬連擊</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>連續每個方塊都消行，就是連擊。連得越久，每次消行送出的就越多。兩欄寬的井最容易打出連擊。</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>看看每個方塊會在井裡留下什麼，下一個是否還能消行。</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>四格寬連擊</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>在四欄寬的井裡，每個方塊只消一行，所以連擊能更持久。井裡總是會剩下三格，要讓它們的形狀適合下一個方塊。</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>如果某個方塊會留下什麼都放不進的形狀，就用保留。</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>猛攻</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>猛攻是短時間內的大量攻擊，快到來不及抵銷或挖開。把消行串起來：連擊、T-spin 和連續大招的四消，全都會加在一起。</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>從小的消行開始，讓大的落在連擊後段。</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>自己進攻</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>多用四消和 T-spin，並維持連續大招。小量消行會耗掉堆疊，送出的卻很少。</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>邊挖邊反擊</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>對手的垃圾行可以變成你的攻擊。缺口在同一欄時，留一根 I 做四消，並且別蓋住下一欄缺口。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>捐贈、連續 T-spin 和 6-3 堆疊。</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3 堆疊</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>6-3 堆疊的井，一邊有六欄，另一邊有三欄，兩側都有空間做 T-spin。適合窄邊的方塊不多，所以要先規劃窄邊。</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>先決定用哪些方塊填那三欄，其餘的放寬邊。</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>提早看出槽</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>槽可能藏在快要填滿的一行底下。想像堆疊少了那一行的樣子，再用不會擋住入口的方塊消掉它。</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>第一個方塊剩下的部分不能蓋住槽。</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>捐贈</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>捐贈是故意蓋住井來做 T-spin。蓋住井的方格就在 T-spin 會消掉的兩行裡，所以井會再次打開。</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O 懸在井的上方，構成槽的側壁。</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>直立式捐贈</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>直立的 Z 字形方塊可以垂進井裡，構成槽的側壁。轉入之後，只剩它最上面的一格留在井邊。屋簷則用另一個方塊來做。</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Super T-spin Double 簡稱 STSD，進入方式和三消一樣，但凹口有兩行高。第一個 T 消除兩行，並留下槽給第二個。</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>把第一個 T 立著降下。轉一次進到屋簷底下，再轉一次就會往下。</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>堆出 STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>三欄寬的缺口可以做成 STSD。用 J 和 L 其中一個填側邊並蓋住中間那一欄，另一個像三消那樣做屋簷。</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>T 進入的那一行必須剛好有三個空格。</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Fractal 是兩個上下緊貼的 T-spin 雙消槽。下面的槽被蓋住了，但第一次轉入會把它打開，同一個屋簷還能再用一次。</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>故意蓋住下方槽的角，來完成上方的槽。</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>像三消那樣進入這個十字形缺口，再多轉兩次，讓 T 朝向另一邊。它會消掉十字的上下兩行，並留下第二個槽。</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>如果第一個 T 朝上或朝下，第二個槽就沒了。</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>先三消，再雙消</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>如果三消槽下面那一行的缺口正好在凹口下方，屋簷就能用兩次。三消之後，它會變成 T-spin 雙消的屋簷。這叫做 TD 攻擊。</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>堆入口時，讓它同時也是雙消較寬的那一行。</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>長串連發</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>只用四消和 T-spin 消行。把井留在中間附近，找不到槽就用捐贈。</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>每個方塊都不浪費</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>平均每兩個方塊要送出一行。光靠四消很難達成，所以每個 T 都要安排 T-spin。</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>第一包就做出 T-spin 雙消，堆疊平整，後續變化多。需要 I 早點來。</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>用兩包堆出 T-spin 雙消，正下方再接三消：起步慢，接著就是一記重擊。</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>堆出一個由第二包填滿的盒子，多半能用十個方塊清空盤面。</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>第一包同時留下兩條路：第二包順序合適就全消，否則做 T-spin 雙消。</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>第一包做 T-spin 雙消，底下的缺口再由第二包做成另一次轉入。適合 O 早來的時候。</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>用第一包的 T-spin 起頭連續大招，讓第二包的三消更有威力。</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>第二包 T-spin 三消，第三包全消。不論第一包是什麼順序都堆得成。</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Mountainous Stacking 的舊版堆法，I 平放在底部：先三消，再全消。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>先 T-spin 三消再全消，任何第一包都可以。I 立在 O 旁邊。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>先 T-spin 三消，接著很有機會全消。需要 I 早點來。</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>T-spin 單消、雙消，然後全消：前三包每包都有攻擊。</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>先 T-spin 單消再雙消，並留下井來延續連續大招。開頭和 Single Double PC 相同。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>先 T-spin 三消再全消，第一包的 T 會堆進牆裡。</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>第一包和第二包各做一次 T-spin 雙消，用在不適合 TKI 的時候。</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>六個方塊堆成一座區塊，旁邊四欄再放進接下來的四個方塊，做出全消。</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>一回合必須有 1 到 %L1 位玩家</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>玩家的盤面大小不一，Stackwell 無法顯示</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>裡面沒有 TETR.IO 或 Jstris 的遊戲</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>它超過 %L1 回合</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>它的選項 %1 必須是 %L2 到 %L3 的數字</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>它將 TETR.IO 的選項 %1 設為 %2，Stackwell 無法重現</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>它沒有記載使用的選項和種子</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>它是 Quick Play（zenith）的遊戲，Stackwell 無法重現</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>其中有個事件沒有時間</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>其中有一局沒有結尾，可見檔案不完整</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>檔案名稱是空的</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>這是資料夾，不是檔案</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>無法讀取：%1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>檔案超過 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 在這裡只能是 %2，不能是 %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 必須是 %2 到 %3 的整數，不能是 %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 必須是 %2 其中之一；不能是 %3</translation>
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
        <translation>%1 顛倒，%2。</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 朝左，%2。</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>寬 %L1，高 %L2。</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>底層在%1。</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>上一層在%1。</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>已對準外框。</translation>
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
            <numerusform>會留下 %Ln 個空洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>貼合。</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>落點：</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>外框位置：</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>場地是空的。</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>%2，高 %L1。</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>空著的格子：</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>保留：%1。</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>沒有保留方塊。</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>下一個：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>已消除 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>轉入。</translation>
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
        <translation>第 %1 欄</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>第 %1 欄</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>第 %L1 行，%2。</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>先保留</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>不儲存就離開</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>場地</translation>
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
        <translation>沒有 %1 這個資料夾</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>沒有可執行的程式 %1</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Mini %1-spin</source>
        <translation>迷你 %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Combo %L1</source>
        <translation>%L1 連擊</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>攻擊 %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>抵銷 %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>等級 %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>連續大招 ×%L1</translation>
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
        <translation>說點什麼</translation>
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
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手把</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>僅限練習模式。可以和「重新開始」、「全螢幕」或「玩法說明」共用按鍵。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左撇子</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>單手</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>預設組合(&amp;P)：</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>搖桿死區(&amp;D)：</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>預設組合已取代你的按鍵。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1，手把按鈕 %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1，按鍵 %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 是選單專用的。請按單一按鍵。</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>請按下「%1」要用的手把按鈕。</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>請按下「%1」要用的按鍵。</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>移除按鍵</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 已經是「%2」的按鍵。要改給「%3」使用嗎？</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>改用此鍵</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>點一下欄位，再按下按鍵。按鍵是依位置記錄的，切換鍵盤配置也不會跑掉。</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ 尚未設定按鍵：%1。</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>允許保留(&amp;H)</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> 毫秒/行</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>隨等級加快</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>每局都不同</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>取個名稱就能留在首頁</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>規則(&amp;R)：</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>形狀(&amp;A)：</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>盤面寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>盤面高度(&amp;E)：</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>起始等級(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>落下速度(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>目標行數(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>方塊順序(&amp;O)：</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>種子(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>開始玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>要刪除自訂遊戲「%1」嗎？它的高分紀錄會留著。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>指定種子的遊戲不列入排行榜。</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ 種子必須是最多 19 位數的整數。</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ 盤面太窄，放不下這些形狀。</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ 這種方塊順序只適用於四格方塊。</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Stackwell、TETR.IO 和 Jstris 的重播 (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>開啟重播</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>匯入重播資料夾</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>新增形狀(&amp;A)</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>複製形狀(&amp;Y)</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>移除形狀(&amp;M)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>形狀組名稱(&amp;O)：</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>顏色(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>出現頻率(&amp;F)：</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ 這個形狀組還不能玩：%1。</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>點按或拖曳即可繪製，也可以用方向鍵和空白鍵。按右鍵或 Enter 可設定旋轉中心：經典規則下，形狀會繞著這個點旋轉。</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>每次都用相同的方塊(&amp;P)</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>按鍵次數過多時退回方塊(&amp;R)</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>我的特訓</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>特訓</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>維持現狀</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>四格寬，練連擊用</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>盤面(&amp;B)：</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>堆疊下方會維持這麼多垃圾行，每行的缺口位置都不同。</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>你的攻擊會依這個比例反彈回來。</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>起司行數(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>每分鐘定時垃圾行(&amp;T)：</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>反彈百分比(&amp;F)：</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目標(&amp;G)：</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>數量(&amp;M)：</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>方塊上限(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>儲存到課程(&amp;S)</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>複製為文字(&amp;X)</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>已複製。任何人把這段文字貼進 Stackwell 就能玩。</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>每試一次盤面就會重設，並統計你成功的次數。</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>沒有目標時就是練習模式，可以復原和使用提示。</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>只有標準盤面的特訓才能儲存。</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>已儲存，就在「學習」的「課程」裡。</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ 無法儲存：%1。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>從這裡找不到達成目標的方法，建議重來一次。</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>有方塊沒有落在外框裡。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>難度積分 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>接下來：%1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>更多課程</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試試看</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再一次</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>換一包</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>按 %1 把這個方塊和保留區交換。</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>按住 %1 到底</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>按鍵：%1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>先看示範，按任意鍵就能自己試試。</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>練習重新開始。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>換你了</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示範</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>它沒有及時回應</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>它當掉了</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>它以結束代碼 %1 終止</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>它無法啟動：%1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>它傳來的資料遠超過要求</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>它傳來一行不是 JSON 物件的內容：%1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>它拒絕進行遊戲：%1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>它提出的放法都不合規則</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>新增定式</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>我的定式</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>貼上 fumen 或它的連結。每一頁是一種堆法；如果某一頁的灰色格子正是前面某頁留下的形狀，那一頁就是後續堆法。</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ 無法新增定式：%1。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>Fumen(&amp;F)：</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>那個形狀組已經不存在</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>已改用預設值。</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>這裡的設定</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>「%1」要先編輯才能玩。</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>遊戲圖表</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>堆疊高度</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>消行</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>方塊/秒，最高 %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>玩家名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>語言(&amp;L)：</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>顯示：</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>影子，標出方塊的落點(&amp;H)</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>格線(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>場地旁的按鍵說明(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>遊戲中顯示所有數據(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>操作失誤(&amp;F)：</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>競速與練習模式</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>一律顯示</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不顯示</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>預覽方塊數(&amp;X)：</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>倒數(&amp;D)：</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>一律不倒數</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>計時遊戲開始前</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>每局開始前</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>暫停之後(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>踢牆(&amp;W)：</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>方塊旋轉時如何閃過障礙。SRS+ 對長條的處理左右對稱。變更會從下一局開始生效。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>依系統設定</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>無法儲存這局遊戲。如果現在離開，會失去上次儲存之後的進度。</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>預設組合(&amp;P)：</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>連發延遲 DAS(&amp;D)：</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>按住左或右多久之後，方塊開始滑動。</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>連發間隔 ARR(&amp;I)：</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>滑動時每一步的時間。設為 0 會直接移到牆邊。</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>緩降：</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>方塊下降的速度是重力的幾倍。</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>滑動暫停 DCD(&amp;A)：</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>新方塊出現時，滑動暫停多久。</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>防誤降(&amp;G)：</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>方塊自行固定後，這段時間內的瞬降會被忽略。</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>IRS：倒數結束時若按著鍵就立即旋轉(&amp;T)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>IHS：倒數結束時若按著鍵就立即保留(&amp;O)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>這些設定不適用於復古和街機模式。</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>輕鬆</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>競技</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自訂</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>要聽音遊玩，請按 %1。</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>基本概念</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>填滿整行</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>移動並旋轉落下的方塊，填滿一整行。填滿的行會消失並得分。</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>別堆太高</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>堆疊到頂就輸了。盡量別蓋住空格：沒挖開之前，那一行就填不滿。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>外框標出方塊的落點。瞬降會立刻把它放到那裡；緩降只是讓它落得快一點。</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>保留可以把方塊留到之後再用，每個方塊限用一次。</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>方塊著地後還有半秒可以滑動和旋轉，甚至能鑽進缺口。</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>遊戲隨時都在存檔：想離開就離開，之後再從首頁繼續。</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>你可以在「偏好設定」的「操作」中變更按鍵。</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>一次消四行的分數是分四次消的兩倍，所以空一欄給長條吧。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>把 T 轉進直接落下進不去的缺口。這樣消除兩行，分數比四消還高。</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>連續大招：接連做出四消或 T-spin，中間沒有普通消行，分數多加一半。</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>連擊：連續消行時，每多一個方塊都有加分。</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>全消：把場地完全清空，可以大量加分。</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>精簡操作就是用最少的按鍵放好方塊。失誤不會扣分，只是多花時間；「精簡操作訓練」會教你最好的按法。</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>每局遊戲都會錄下來。看重播時可以隨時接手，到練習模式重試，還能復原。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>消行會送出垃圾行：這些灰色的行會從底下把對手的堆疊往上推。先到頂的人就輸掉這回合。</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>垃圾行會先在場地旁的紅色量表裡等候。趁這時攻擊，就能一行抵銷一行。剩下的會在你放下方塊卻沒消行時升起。</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>一次消得越多就送得越多，連續大招、連擊和全消還會再加成：</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>設定比賽時，也可以選擇其他攻擊規則：</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>消除 150 行。每消十行，方塊就落得更快，你也會朝井外越爬越高。</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>和馬拉松一樣，但會一直玩到堆疊到頂為止。</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>速度永遠不變，場地滿了就直接清空。想結束時再結束。</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>消除 20、40 或 100 行。只比時間。</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>兩分鐘內盡量得分。四消和 T-spin 的分數最高。</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>場地一開始就有幾行碎石，每行各有一個缺口。用最快的速度全部消掉。</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>規則簡單：不能保留方塊，著地後也不能再滑動。</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>8 位元主機的規則：方塊隨機出現，沒有保留，也沒有瞬降。</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>大型電玩機台的規則。每放一個方塊、每消一行都升一級，最高 999，每逢整百必須消行才能突破。分數決定你的段位。</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>自選規則、場地大小和形狀，還能取個名稱存起來。</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>你不動手，方塊就不會落下。可以復原、繪製盤面，也能看提示。</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>兩個場地並排。你消行就會送垃圾行給對手。</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>表現分析</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>讓你最吃虧的習慣，附上可開啟的實例</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>方塊/秒</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>每 100 個方塊 %L1 次</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>第 %L1 個方塊</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>正在讀取重播…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>玩完或匯入一局至少 20 個方塊的遊戲，就會在這裡覆盤。</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>正在覆盤你的遊戲：%L1/%L2。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>根據 %Ln 局遊戲。</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>要納入匯入的比賽，請開啟其中一場，在你那一方按下「這是我」。</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>邀請連結</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>複製邀請連結</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>在區域網路上公開</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>開放到網際網路</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>把邀請連結傳給朋友。如果朋友不在你家，請先選擇「開放到網際網路」，請路由器允許他們連入。</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>允許加入</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 想要加入。對方的畫面上顯示的是 %2 嗎？</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>加入房間</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名稱</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀請連結</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>貼上邀請連結，或輸入位址</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>區域網路上的房間</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>搜尋中… 同一個網路的朋友可以從「對戰」選擇「開房間」。</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>這些房間不需要邀請連結，房主同意就能加入。</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>第 %L1 欄，第 %L2 行：空的</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>第 %L1 欄，第 %L2 行：已填滿</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>請按…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>請按下按鍵…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>繪製、擦除</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>畫線</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>復原、重做</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>提示、解答</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>換一包</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>佈景主題(&amp;T)：</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>場地後方的背景(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高對比(&amp;H)</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>格子樣式(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>同一方塊的格子相連(&amp;J)</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>方塊顏色(&amp;O)：</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>紅色盲適用</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>綠色盲適用</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>藍色盲適用</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>每種方塊加上花紋(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>特效(&amp;E)：</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>減少動態效果(&amp;M)</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>關閉所有會移動或閃爍的特效。</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>磁磚</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>寶石</translation>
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
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>手把：A 選擇，B 返回，LB 和 RB 切換項目</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>這是重播的連結，而 Stackwell 不會下載任何東西。請先從該網站儲存重播，再到這裡開啟檔案。</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>無法開啟這段文字：%1。</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>聽音遊玩已關閉。</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>聽音遊玩已開啟。可以從第一課、「禪」或「練習」開始。</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>數據</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>這些回合合計</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝場</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>機器人程式</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>雙人</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>獲勝回合數</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始玩</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>和朋友在家裡或透過網路一起玩：</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>開房間</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>你贏一回合它就變強，輸了就變弱。你陷入危機時，它會手下留情。</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>只有對上單一機器人、且不調整速度的比賽才列入戰績。</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>依等級</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 方塊/秒</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>方塊/秒</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>攻擊/分</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>敗</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1，目前為 %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>選擇機器人</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>任何支援 TBP 機器人通訊協定的程式都可以。它會以你的權限執行，所以請只選擇你信任的程式。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>執行資料夾</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Stackwell 執行的位置</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>每個方塊的毫秒數</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>每位玩家的按鍵和手感都可以在「偏好設定」中變更。</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>選擇對手</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>規則：%1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>自訂</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>目標：%1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>房間成員</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>新增機器人</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>送出</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>讓分：所選玩家的攻擊有多少會送達。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>房主</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>送出 %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暫離</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>遊戲中</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>觀戰中</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一場</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 已準備</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未準備</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>要將 %1 移出房間嗎？</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>最精彩的一刻：%1，攻擊 %L2 行</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>最精彩的一刻：%1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>實戰</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>試放</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>場地要顯示哪一條路線（空白鍵）</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>沿路線後退（←）</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>沿路線前進（→）</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← 是點一下，⇤ 是滑到牆邊，↻ 是旋轉。</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>沒有放置任何方塊，所以沒有東西可以覆盤。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>換你放</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>用平常的按鍵放一個方塊，引擎會給予評價。</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>你的試放：%1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>第 %L1 個方塊</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>第 %L1 個方塊：引擎的路線</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>實戰的放法：%1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>錯失良機</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>第 %L1 個方塊：%2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>實際按鍵：%1     所需按鍵：%2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>錯誤 %L1/%L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2 題中你找到了 %L1 題。</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ 這是最佳放法。</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ 這個放法不錯。</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>外框是引擎的放法。</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1。再試一次。</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ 還有更好的放法。再試一次。</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>外框是你當時的放法。找個更好的，放放看。</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>換個位置可以撐得更久</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>穩健的一步，不過引擎偏好另一種放法</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>和引擎的放法一樣好</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>先保留</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>堆疊到頂，場地已清空，重新開始。</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>已落地。</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>正在開啟重播…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>無法儲存你最近的成績。如果現在結束程式，成績可能會遺失。</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell 無法存檔。你可以繼續玩，但新的內容會在結束程式後消失。
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>（還有 %n 個問題）</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>能讀取的內容都留下了。原本的檔案現在放在同一個位置，名為 %1。</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>這包適合哪些？請輸入：IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>後續堆法</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>新增…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>用 fumen 建立你自己的定式</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>測驗</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>你的哪個定式適合這一包？</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>成形率</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>已堆成</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>用這一包</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>第一包，左右相反也可以</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>搭配保留，第一包有 %L1% 能堆成。</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>沒有適合這一包的定式</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>要移除「%1」嗎？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>起始等級</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形狀</translation>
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
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>結束遊戲</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>儲存並離開</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>序列與保留</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>第一個是目前操作的方塊。最後一個用完後，順序會恢復隨機。</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ 這局遊戲的方塊有：%1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>序列(&amp;Q)：</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>保留(&amp;H)：</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 個方塊</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>練習局面</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>繼續(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>捨棄(&amp;D)…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>最新的排在最前面。局面會一直留著，直到你捨棄為止。</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>沒有先前的局面。你在練習模式離開的每個局面都會出現在這裡。</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>要捨棄這個局面嗎？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>這個 fumen 沒有任何頁面</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>特訓…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>筆刷</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>在場地上拖曳即可繪製或擦除。點這裡換下一個顏色。</translation>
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
        <translation>貼上</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>從剪貼簿開啟盤面。內容必須是 fumen，也就是玩家用來分享盤面的代碼。</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>重力：開</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>重力：關</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>第 %L1/%L2 頁</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>按太多次了（目前 %L1 次）。試試：%2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>先保留</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜尋中…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>再 %Ln 個方塊就能全消。每按一次顯示一步。</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>六行之內找不到全消</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>這需要現代規則、四格方塊和標準盤面</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>雙人</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>要重設「%1」頁面的所有設定嗎？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>歷次成績</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— 目前最佳</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>堆疊品質</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1，勝</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1，敗</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>要逐步查看、覆盤和接手哪一方（S）</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>上一回合與下一回合（P、N）</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ 這是我</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>這是我</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>之後開啟匯入的比賽時，會顯示這位玩家這一方。</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>與檔案的總計相符</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>未驗證</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 回合</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>平手</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>觀戰</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>敗</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 位玩家</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>開啟檔案…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>匯入資料夾…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看重播</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>本機遊戲</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已匯入</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>正在讀取重播…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>開啟、拖放或貼上 TETR.IO 和 Jstris 的重播來研究。它們會一直留著，直到你刪除為止。</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>還沒有重播。你玩完的每一局都會出現在這裡。</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>這裡會保存你最近的 %L1 局、進入排行榜的，以及加上星號的遊戲。</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>移除星號</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>加上星號</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>匯出重播</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>要從已匯入的項目刪除「%1」嗎？原始檔案不受影響。</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>要刪除這個「%1」的重播嗎？高分紀錄仍會留在排行榜上。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>上一個方塊（←）</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>下一個方塊（→）</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>速度（↑、↓）</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>線的上方標示消行，下方標示操作失誤。</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>接手</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>到練習模式從這個局面接著玩（Enter）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未驗證</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空白鍵）</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
第 %L3 個方塊</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看重播</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>時間到！</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>成功了！</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新紀錄！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>本局已結束</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>第 %L1 名。你的最佳成績是 %2。</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>這是你的第一筆成績。能再超越嗎？</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ 刷新個人紀錄！原本是 %1。</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>沒有進入前 %L1 名。你的最佳成績是 %2。</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>完成整局才會列入排行榜。</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>練習不列入排行榜。</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>沒有放置任何方塊，所以這局不算。</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>使用其他攻擊規則的遊戲不列入排行榜。</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>指定種子、序列或盤面的遊戲不列入排行榜。</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>覆盤中… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>所有步驟</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>關鍵步驟</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>顯示較少</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>顯示全部</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>接手</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>到練習模式從這個局面接著玩</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>試放一步</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>在這裡放一步，看看評價（Enter）</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>從錯誤中學習</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>為每個錯誤找出更好的放法（L）</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>顯示答案</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2 題中你找到了 %L1 題。</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>有待加強：%1。%2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>準確率 %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>沒有錯誤</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln 個錯誤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln 次錯失良機</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>精簡操作 %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>下一個</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>如果你離開，房間會關閉，所有人都得離開。</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>如果離開房間，你就會退出比賽。</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>要離開房間嗎？</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>無法開啟房間：%1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>關閉房間</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>離開房間</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>機器人 %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 想要加入。你可以到房間裡回覆。</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>已離開</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新連線…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暫離</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>返回這回合</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>房間與聊天</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>放棄這回合</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>回合仍在進行</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>房間裡的遊戲無法暫停。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看重播</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 獲勝！</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>比賽中止</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>你贏了這回合</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 贏得這回合</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>這回合不算</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>這回合平手</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>遊戲不同步了：相同的按鍵在兩台電腦上得出不同的場地。</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>一回合最長一小時。</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>不算任何人輸，重播也會留著。</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>尚未準備：%1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>比賽至少需要兩位玩家。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 已準備</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一場</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>參加下一場</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>送出 %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>如果是房主離開了，誰都不算輸。如果是你的連線中斷，其他人已繼續比賽。重播都會留著。</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>房主變更了規則，可以在房間查看。</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>查看場地</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>房間有了新的邀請連結，舊的已失效。</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>已複製邀請連結。把它貼到聊天室吧。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>連線中…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>正在等房主讓你加入。請告訴房主這組代碼，對方的畫面上也會顯示。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>搶 %L1 勝</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>獲勝回合數</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>只觀戰</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>前往比賽</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 已準備</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>連線中斷，正在重新連線…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>比賽正在進行。</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>座位已滿。有空位之前，你會先觀戰。</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>比賽至少需要兩位玩家。</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>所有玩家都準備好，比賽就會開始。</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>下一場：%1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>規則已變更：%1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>玩家與聊天</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>只有房主可以變更規則。</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>這場比賽已經開始了。你可以先觀戰，下一場再參加。</translation>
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
        <translation>名稱</translation>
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
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>進步項目</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>全部移除…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看重播</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>還沒有高分紀錄。
玩完一局，就會有第一筆。</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>這個遊戲還沒有高分紀錄。
先玩完一局，或在上方選擇其他遊戲。</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>所有模式合計：局數 %1  ·  行數 %2  ·  方塊數 %3  ·  時間 %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>這局遊戲的重播已經不存在。</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>要移除 %2 的成績 %1 嗎？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>要移除「%1」的所有成績嗎？</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>匯出排行榜</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 檔案 (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>正在使用手把玩遊戲</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>繪圖格</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>形狀編輯器</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>試玩(&amp;T)</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>形狀組</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未儲存</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>我的形狀</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>建立副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>這個形狀組有尚未儲存的變更。</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>要刪除形狀組「%1」嗎？用到它的存檔和高分紀錄會留著。</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>匯入形狀</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>形狀組 (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>匯出形狀</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試玩</translation>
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
        <translation>遊戲中播放音樂(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>全部靜音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>音效音量(&amp;E)：</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>音樂音量(&amp;V)：</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>聽音遊玩(&amp;B)</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>螢幕閱讀器會報讀每一步，聲音從方塊所在的欄傳來；在「禪」模式中，方塊會等你操作。</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 顆星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>精簡操作訓練</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>點一下</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>按住直到碰牆</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>按住直到著地</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>正確：%L1/%L2  ·  連續：%L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>放進外框</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ 剛剛好</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ 沒放進外框</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ 按了 %L1 次，只需 %L2 次</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>照這樣再試一次：</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>按鍵次數越少越好。按住不放直到方塊碰到牆，只算一次。</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>每個點代表一局。線條和數字是最近 %L1 局的平均。</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>點這裡試玩</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>四個旋轉方向</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>連發延遲（DAS）</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>連發間隔（ARR）</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>緩降倍率</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>這些設定只用於雙人對戰。按 Delete 可移除按鍵。</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 已經是「%2」的按鍵。要改給「%3」使用嗎？</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>改用此鍵</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>雜亂度</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>同一次攻擊中，缺口在各行之間換位的頻率。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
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
        <translation>方塊會越落越快，讓每個回合都能分出勝負。</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>左方送出</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>左方場地的攻擊有多少會送達。對上機器人時，左方就是你。</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>右方送出</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>右方場地的相同設定。調低可以削弱對手。</translation>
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
        <translation>你的上一場比賽已儲存，可以從首頁繼續。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>搶 %L1 勝</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>儲存並離開</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看重播</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>這回合平手</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 獲勝！</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 贏得這回合</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>你贏了這回合</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你輸了</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>你輸了這回合</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>機器人出局了，因為%1。</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 棄權</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>機器人無法進行遊戲</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>請到「對戰」的「機器人程式」檢查它的指令。</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>按 Enter 跳過剩餘部分</translation>
    </message>
</context>
</TS>
