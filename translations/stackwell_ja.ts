<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Stackwell について</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>落ち物パズルゲームです。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>MIT ライセンスの自由ソフトウェアです。翻訳は AI モデルによるものです。</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>これはリプレイで、続きをプレイできるゲームではありません。</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>ファイルが破損しているか、改変されています</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 はマスとして使えません。空のマスには . か _ を、埋まったマスには英字か # を使ってください</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>この行は %n マスですが、フィールドの幅は %1 です</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>行が多すぎます。このフィールドに入るのは %1 段までです</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>1 MiB 以下の JSON オブジェクトではありません</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>相手ボットのプログラムとその引数。</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>プレイするゲーム数。</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>最初のゲームのシード。以降はゲームごとに次の値を使います。</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>相手ボットはプレイできません: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>ゲーム %1: 相手ボットは失格です: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>標準出力に書き込めません</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>相手ボットを実行するフォルダー。</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>相手ボットの思考時間（内蔵ボットと変える場合）。</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>フィールドは 10 マス × 40 段である必要があります</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>%1 というミノはありません</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>その手はここでは打てません</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>レイヤーに %1 という設定はありません</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>このスタイルは、より新しいバージョンの Stackwell 用です</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>スタイルのセクションはレイヤーを表し、[1] から [9] までです</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>モード: %1。</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>形状: %1、またはファイル。</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>フィールドの表示部分の大きさ（4x8～32x40）。</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>開始レベル: 1～20。レトロは 0～19、アーケードは 0～998。</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>ツモ順を固定します。</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>スプリントとカスタムではライン数、掘りではおじゃまの段数。</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>カスタムのルール: %1。</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>カスタムのツモ順の方式: %1。</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>カスタム: ホールドなしでプレイします。</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>カスタム: 1 段落下する時間を固定します。</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>モダンルールでの壁蹴り: %1。</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>最初に出るミノ（例: TIO、I3,L3,T）。</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>開始時のフィールドを描いたファイル。</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>左右移動のリピートが始まるまでの時間。</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>リピートの間隔。0 なら一瞬で壁まで移動します。</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>新しいミノが出るたびにリピートを止める時間。</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>ソフトドロップの速さ（自然落下の倍率）、または instant。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 --help を参照してください。</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>火力ルール: %1。</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>対戦: 1 回の攻撃の中で穴の位置が変わる頻度（0 から 100）。</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>対戦: この時間が経つたびに落下が速くなります。</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>対戦: それぞれの攻撃が届く割合（例: 100,50）。</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>練習: 最初からホールドに入っているミノ。</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>練習: 開始時に待機しているおじゃま。</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>練習: 地形の下に常にこの段数のおじゃまを保ちます。</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>練習: 1 分ごとに届くおじゃま。</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>練習: 自分の火力が跳ね返ってくる割合。</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>リスタート(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>ポーズ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>ゲームを終了(&amp;E)</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>ホーム(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>ハイスコア(&amp;H)</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>リプレイ(&amp;L)</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>リプレイを開く(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>局面をテト譜としてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>手順をテト譜としてコピー(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>フィールドを画像としてコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>前のページ(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>次のページ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>以前の局面(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>自然落下(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>ネクストとホールド(&amp;Q)…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>キーボードで描く(&amp;K)</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>フィールドを消去(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>パーフェクトクリアを探す(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>キーガイドを表示(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>環境設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>形状エディター(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>Stackwell について(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移動</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>ソフトドロップ</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>ハードドロップ</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>右回転</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>左回転</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180度回転</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>リスタート</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>パーフェクトクリアを探す</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>すべての統計を表示(&amp;A)</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>成績分析(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>フォルダーをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>新しいツモ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>ドリル(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>最適化ミスを元に戻す(&amp;T)</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>新しいツモ、または次の問題</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>ルームを作成(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>ルームに参加(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>テト譜・リプレイ・招待を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>ターゲット切替</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>音でプレイ(&amp;E)</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>ミノを読み上げ</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>落下位置を読み上げ</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>高さを読み上げ</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>すき間を読み上げ</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>ネクストとホールドを読み上げ</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>予期しない引数 %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 が必要です</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>このコマンドには引数を 1 つ指定します。--help を参照してください。</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>ボットの 1 手あたりの思考時間。</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>ゲームをリプレイとしても書き出します。</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: 警告: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>押すキー（例: &quot;cw +left 500ms -left drop&quot;）。</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>入力が 32 MiB を超えています</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>テト譜またはリンクの各ページを JSON で出力します。- を指定すると標準入力から読み込みます。</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>同じ形式の JSON を標準入力から読み込み、テト譜を出力します。</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>decode とテキスト、または encode を指定してください</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>JSON を出力します。</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>CSV を出力します。</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>--json と --csv はどちらか一方だけを指定してください</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>ハイスコアはまだありません。</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>キー入力を実行し、ゲームの状態を JSON で出力します。</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>リプレイを検証し、終了時の状態を JSON で出力します。</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>テト譜と JSON を相互に変換します。</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>ハイスコア表を出力します。</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>ネクストの置き方が何通りあるかを数えます。</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>パーフェクトクリアを探します。</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>ボットにプレイさせ、ゲームの状態を JSON で出力します。</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>エンジンによるリプレイの解析結果を JSON で出力します。</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>標準入出力でボットプロトコルを使うボットとして動作します。</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>ボットを、同じプロトコルに対応した別のボットと対戦させます。</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>ウィンドウなしで動く Stackwell のエンジンです。コマンドごとに --help があります。</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>コマンドを指定してください: %1。--help を参照してください。</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>%1 は不明なコマンドです。%2 のいずれかを使ってください</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>TETR.IO または Jstris のリプレイを読み込み、各フィールドの集計を JSON で出力します。</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>レッスンの問題を解答付きで JSON で出力します。</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>パズルを作成し、解答付きで JSON で出力します。</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>開幕テンプレと組める確率を JSON で出力します。</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>ネット対戦のルームを作成し、招待を JSON で出力します。</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>ルームでボットに試合をさせるか観戦し、結果を JSON で出力します。</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 が参加しました。</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 はルームから退出させられました。</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 の接続が切れました。</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 は切断されました: %2。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 が退出しました。</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>ホストがルームを閉じました。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>ルームは満員です。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>ホストによってルームから退出させられました。</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>ホストが参加を許可しませんでした。</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>切断されました: %1。</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>ホストの Stackwell のほうが新しいバージョンです。一緒に遊ぶには更新してください。</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>ホストの Stackwell が古いバージョンです。一緒に遊ぶにはホスト側の更新が必要です。</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>ホストとの接続が切れました。</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>このルームは非公開のため、参加には招待が必要です。ホストに送ってもらいましょう。</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>この招待はもう使えません。ホストに新しい招待を送ってもらいましょう。</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>%1 に開いているルームはありません。ルームがまだ開いているかホストに確認し、最新の招待を送ってもらいましょう。</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>%1 というコンピューターが見つかりません。名前と自分の接続を確認してください。</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>%1 のホストから応答がありません。このアドレスはホストと同じネットワーク内でしか使えません。同じネットワークにいる場合は、ホストのファイアウォールで Stackwell を許可する必要があります。別の場所にいる場合は、ホストに「インターネットに公開」を選んで新しい招待を送ってもらいましょう。</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>%1 のホストから応答がありません。自分の接続を確認してください。問題がなければ、ホストのルーターかファイアウォールが TCP ポート %2 を遮断しています。ホストに「インターネットに公開」を選ぶか、そのポートを開放してもらいましょう。自分でルームを作成する方法もあります。</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>ルーターで TCP ポート %1 を開放するか、友達にホストを頼んでください。</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>ルーターに問い合わせ中…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>ゲストが接続できるようになりました。この新しい招待を送ってください。</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>この Stackwell は UPnP なしでビルドされています。</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>ルーターから応答がありません。UPnP がオフになっている可能性があります。</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>ルーターに拒否されました。</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>プロバイダーが 1 つのアドレスを複数の利用者で共有しているため、ゲストはルーターに接続できません。友達にホストを頼むか、VPN やサーバーを使ってください。</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>メッセージが大きすぎました</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>メッセージを解釈できませんでした</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>メッセージが多すぎました</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>ゲームの時計が進みすぎました</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>ゲームの時計が遅れました</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>ゲームが攻撃を無視しました</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>ゲームがルームの進行に追いつけませんでした</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>ゲームの同期が 2 回ずれました</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>コピーできません: %1。</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>テト譜としてコピーしました</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>まだミノを置いていません</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>画像としてコピーしました</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>正解です。</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>今日中なら何度でも挑戦できます。</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>%Ln 日連続で正解です。明日は新しい問題が出ます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>今日のパズル</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>成功です。</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>成功: %L1 / %L2（%L3%）</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>残り %Ln 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>10 分で %Ln 問解けました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>10 分練習</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>フィールドを描いたファイル。</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ここで使える地形の高さは %1 段までです</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>ミノの並び（例: IOLJSZT）。</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>置くミノの数。</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>そのレベル（1 から 8）のコンピューターと同じようにプレイします。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ミノ数</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>ミノ/秒</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>1 秒あたりに置いたミノの数。</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>キー/ミノ</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>ミノ 1 個あたりのキー入力数。ドロップとホールドを含みます。</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>ホールド数</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>ミノをホールドした回数。</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>最適化ミス</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>必要以上のキー入力で置いたミノの数。</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>長考</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>平均の 2 倍を超える時間がかかったミノの数。</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>1 ラインを消した回数。</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>2 ラインを同時に消した回数。</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>トリプル</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>3 ラインを同時に消した回数。</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>クアッド</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>4 ラインを同時に消した回数。</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>Tスピン</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>T ミノを狭いすき間に回し入れて消した回数。</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>より簡単な消去を挟まずに続けたクアッドとTスピンの回数。</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最大REN</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>ラインを消したミノの最長連続数。最初の 1 個は数えません。</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>パフェ</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>フィールドを空にした回数。</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>クアッド率</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>4 ライン同時に消したラインの割合。</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>削り</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>4 ライン同時消し以外で消したライン数。</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>I ミノ待ち</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>最後の I ミノの後に置いたミノの数。</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>最長 I ミノ待ち</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>I ミノが来ないまま続いたミノの最大数。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>消去で得たおじゃまの段数。送った分と相殺に使った分の合計です。</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>火力/分</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>1 分あたりの攻撃段数。</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>火力/ミノ</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>ミノ 1 個あたりの攻撃段数。</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VSスコア</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>100 秒あたりの、火力と消したおじゃまの段数の合計。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>送った段数</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>相殺</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>待機中のおじゃまを攻撃で止めた段数。</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>相殺後に残った攻撃の段数（ハンデ適用前）。</translation>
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
        <translation>残りライン</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>残り段数</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>消去数</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>直前ラップ</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>残りミノ</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell リプレイ (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>ミノがフィールドの外で固定されます</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>テト譜の %1 ページ目: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>テト譜は最大 %1 ページです</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>テキストが途中で終わっています</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>色が無効なマスがあります</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>ミノがフィールドの外にあります</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>テト譜の長さは最大 1 MiB です</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>テト譜ではありません。テト譜は v115@ または v110@ で始まります</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 はテト譜には使えません</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>テト譜にできるのは、幅が 10 で地形の高さが 23 段以下のフィールドだけです</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>テト譜にできるのはテトロミノの手順だけです</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>コメントが長すぎてテト譜に入りません</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>各行は %1 のうちの 10 文字で書きます。%2 は無効です</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>ページは、field に最大 %1 行のリストを持つオブジェクトである必要があります</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>JSON ではありません: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>ページの一覧は JSON 配列である必要があります</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>%1 ページ目: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>このテト譜には、欠けのないミノ %1 個以内で組めるページがありません</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>枠線はフィールド内に小文字で描いてください</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>目標に %1 という項目はありません。%2 を使ってください</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>目標には lines 2 や tsd など、達成する内容が必要です</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 はマスではありません。左下が a1、右下が j1 です</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>穴を残さない</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>残す穴は %Ln 個まで</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>高さ %Ln 段以下で終える</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>空きマスを一度もふさがない</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>おじゃまをせり上がらせない</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>最少のキー入力で置く</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>余分なキー入力はミノ %Ln 個まで</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>おじゃま</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ミノ数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>クアッド</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>Tスピンシングル</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>Tスピンダブル</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>Tスピントリプル</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>スピン</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>パフェ</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>REN</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>ミノを %Ln 個置く</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>%Ln ライン消す</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>おじゃまを %Ln 段消す</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>%Ln 段分の火力を出す</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>クアッドを %Ln 回決める</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Tスピンシングルを %Ln 回決める</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Tスピンダブルを %Ln 回決める</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Tスピントリプルを %Ln 回決める</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>スピンで %Ln 回ラインを消す</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>パーフェクトクリアを %Ln 回決める</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>%Ln 回続けて消して REN をつなぐ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>ほかの消し方を挟まずにクアッドかTスピンを %Ln 回決める</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>そのミノを置く場所はそこではありません。</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>空きマスをふさいでしまいました。</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>キー入力は %Ln 回でした。もっと少なくできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>ラインを消さなかったので、おじゃまがせり上がりました。</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>時間切れです。</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>一番上まで積み上がってしまいました。</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>そのミノでラインを消さなかったので、REN が途切れました。</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Tスピンですが、消えたのは %Ln ラインでした。スロットの周りの段をほかのミノで埋めておきましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>今のはミニでした。T の出っ張りの両隣の角が埋まっている必要があります。</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Tスピンになりませんでした。角が 3 つ埋まったスロットに、最後の操作で T を回し入れてください。</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>消えたのは %Ln ラインでした。クアッドには 4 ライン同時の消去が必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>端から端まで埋まった段がありませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>フィールドに %Ln 段残ったまま、ミノがなくなりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>ミノがなくなりました。%1: %L2 / %L3。</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>穴が %Ln 個残ったまま、ミノがなくなりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Tスピンをあと %Ln 回決める</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>Tスピン</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Tスピンを %Ln 回決める</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作る</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>保存したゲーム</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>全モードから選ぶ</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>自分だけのルールと形状</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>ルールとモードを図で解説</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>最適化トレーナー</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>最少のキー入力でミノを置こう</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>特訓</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>見返して、良い手を知ろう</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>形状エディター</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>自分だけのミノを描こう</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>編集するまでプレイできません</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>以前の局面…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>破棄…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>保存したゲーム「%1」を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>成績分析</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>上達の記録と、直したいくせ</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>レッスン、パズル、開幕テンプレ</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>リプレイとしては値の数が多すぎます</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>途中で切れているか、破損しています（%1）</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>読み込みがキャンセルされました</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>記録上の長さが %L1 時間を超えています</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>より新しいバージョンの Stackwell で書き込まれているため、変更せずに残します</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 は角かっこで囲んだセクション名ではありません</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 は key=value の形式ではありません</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>引用符が閉じられていません</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 には %2 行目ですでに別の値が設定されています</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>これは招待ではありません。招待は stackwell:// で始まります</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>この招待は途中で切れているか、変更されています。もう一度全体をコピーしてください。</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 は招待でもアドレスでもありません。</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>Stackwell では再現できない、Jstris の消せないおじゃまが含まれています</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>Stackwell では再現できない、Jstris のアイテムや特殊なおじゃまが含まれています</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>手数が %L1 を超えています</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>バージョン、シード、手順のいずれかがないか、破損しています</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>バージョン %1 の Jstris リプレイですが、Stackwell が読めるのはバージョン 3 以降です</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>ファイルに含まれていない Jstris のマップでプレイされています</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>Stackwell では再現できない、Jstris の特殊ルール（%1）でプレイされています</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>1 つの操作に割り当てられるキーは %1 個までです</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>キー %1 が %2 と %3 の両方に割り当てられています。%2 のままにします</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 はキーの名前ではありません。記号は Comma のように名前で書きます</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>2 人プレイでは、1 つの操作に LeftShift のようなキーを 1 つだけ割り当てます</translation>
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
        <translation>左%1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>右%1</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>テンキー%1</translation>
    </message>
</context>
<context>
    <name>KeyScript</name>
    <message>
        <source>--keys: %1 takes the game past 100 hours</source>
        <translation>--keys: %1 でゲームが 100 時間を超えます</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: %1 は不明な語です。%2（先頭に + か - も付けられます）、または 500ms のような時間を使ってください</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>落ち物パズルゲームです。ゲーム設定のオプションを付けると、そのゲームをすぐに開始します。</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>ファイルの問題をウィンドウで知らせます（デスクトップからの起動用）。</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>再生するリプレイ、またはインポートする複数のファイルかフォルダー。</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>リプレイと一緒にゲーム設定のオプションは指定できません</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>その招待のルームに参加します。</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>招待は 1 つだけ指定し、ゲームやファイルは一緒に指定しないでください</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>初めての方へ</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>1 分で操作を覚えよう</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>最初のレッスン</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>最初の 1 手から達人の技まで</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>自分に合う難しさで解こう</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>強力な序盤の組み方とその練習</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>今日の復習、テンプレ、パズル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>復習 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>パックを開く</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell パック (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>自分やほかの人が作った問題</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>レート別パズル</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>全テーマからレートに合わせて出題</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>みんなで同じ問題に挑戦</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>3 分間でできるだけ多く解こう</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>ベスト %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>解析したゲームから出題</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>このテーマのレート別パズル</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>代わりに指定のパックを検証して出力します。</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>%1 の解答が見つかりませんでした</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>作成するパズルの数。</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>テーマ: %1。</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>目標とするレート。</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>指定のミノで組めるものだけを表示します。</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>枠線に合わせて置こう</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>次はガイドなしで</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>次は左右反転、ガイドなしで</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>いいですね！</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>正解です。ヒントなしなら星が増えます。</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>正解です。3 つ目の星は一発で解くともらえます。</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>一発で正解！</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>基本はこれだけです。ゲームではミノが自然に落ちてきて、レベルが上がるごとに少しずつ速くなります。一番上まで積み上がるとゲーム終了なので、ラインを消し続けましょう。</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>ここでは星を %L2 個中 %L1 個獲得しています。枠線もヒントも使わずに一発で解くと、そのレッスンで星を 3 つもらえます。</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>最初のレッスン</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>圧縮されたテキストが途中で切れているか、破損しています</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>展開後のサイズがリプレイとしては大きすぎます</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>もっと良い手を探そう</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>あなたの手の解析結果は「%1」でした。</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>正解です。これで身につきました。</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>正解です。%Ln 日後にもう一度出題されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>ゲームを解析すると、特にはっきりしたミスがここに集まります。</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>今日の復習は終わりです。ミスは身につくまで、間隔を空けながら繰り返し出題されます。</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>それは実戦と同じ手です。</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>それでは穴ができます。もっと良い手があります。</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>もっと良い手があります。ホールドとネクストも見てみましょう。</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>ミスの復習</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>解析したゲームの %L1 手目です。</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>加速に耐えて 150 ライン消そう</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>リラックス</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>時間制限もゲームオーバーもなし</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>スプリント</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>ウルトラ</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>2 分間でスコアを稼ごう</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>掘り</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>おじゃまを掘り進もう</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>レトロ</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>猛スピードで段位に挑戦</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>ルールも広さも形状も自由</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>戻して、描いて、試そう</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>できるだけ長く続けよう</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>最速でラインを消そう</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>ホールドなしのシンプルなゲーム</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>8 ビットゲーム機のルール</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>コンピューターや友達と対戦</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>手順をテト譜としてコピー</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>最初のミノ(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>最後のミノ(&amp;T):</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>モダン</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>1 巡ごとにシャッフル</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>完全ランダム</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>連続しにくい</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>レトロゲーム機</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左プレイヤー</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右プレイヤー</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>カジュアル</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>マスター</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>レベル %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms/段</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>ホールドなし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln ライン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 段</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>トリプル</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>クアッド</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>5 ライン消し</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>6 ライン消し</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>テトロミノ</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>入門用</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>ペントミノ</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>すべての形状</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>プレイヤー %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>コンピューター（%1）</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>4 マスでできた、おなじみの 7 種類</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>入門向けの簡単な 3 種類</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>5 マスのミノ。ぐっと難しくなります</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>小さいミノと大きいミノの混合</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>ミノ %Ln 種類の自作セット</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 ミノ/秒</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>スタンダード</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>チェイン</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>サージ</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>スタンダード: REN で火力が加算され、Back-to-Back で 1 段増えます。</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>チェイン: REN で火力に倍率がかかり、Back-to-Back は続くほど加算が増えます。TETR.IO の以前のリーグに近いルールです。</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>サージ: REN で火力に倍率がかかり、どのミノでもスピンができ、長く続いた Back-to-Back は途切れたときにまとめて送られます。TETR.IO の現在のリーグに近いルールです。</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>穴バラ</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>速度上昇</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>未検証: %1 のフィールドがファイル内の集計と一致しないため、実際のゲームとは異なる可能性があります。</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>左の壁まで</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>右の壁まで</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>ボット %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>%L1 位</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>順番</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>反撃</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>ピンチの相手</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>最強の相手</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>%L1 秒後、または全員の準備ができると次のラウンドが始まります。</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 秒/段</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>ネット対戦に必要な Stackwell の一部が見つかりません: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>ネット対戦に必要な OpenSSL が見つかりません。</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>開幕テンプレは [tki] のような ID で始めてください</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>図は幅 10 マスで、文字が完全なミノの形になっている必要があります</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>あなたの開幕テンプレ: %1。</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>このツモに合う開幕テンプレは？</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>このツモには %1 が合います。</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>合うテンプレの 1 巡目を組もう</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>うまく組めました！</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開幕テンプレ</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>開幕テンプレを 2 つ練習するまでは、一覧のどれを組んでもかまいません。</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>その置き方は、どの開幕テンプレにも当てはまりません。</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>枠線に合わせて置こう（成功するたびに薄くなります）</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>思い出しながら組もう</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>うまく組めました！</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>成功: %L1 / %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開幕テンプレ</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>この開幕テンプレを組めるツモが見つかりませんでした。</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>その置き方は、この開幕テンプレと違います。同じツモでもう一度どうぞ。</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>フィールドは最大 %1 段までです</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>最初からそろっている段はフィールドに置けません</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>フィールドの小文字は完全なミノの形にし、%1 個以内にしてください</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>問題がありません。各問題は [first] のような角かっこ付きの名前で始めてください</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>フィールドは [first] のような問題名の後に書いてください</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>= 付きのキーでも、フィールドの次の行でもありません</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>このパックには新しいバージョンの Stackwell が必要です</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>ここに %1 というキーはありません。%2 を使ってください</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 が 2 回指定されています</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>パックに入れられる問題は最大 %L1 問です</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 はミノの文字でも、*p4、[IJL]p2、[^T]! のような指定でもありません</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>%1 というミノはありません。%2 を使ってください</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>ここで指定できるネクストは %1 個までです</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>パターンで表せるのは、ミノ %2 個のネクスト %1 通りまでです</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>セミコロンで区切るパターンは最大 %1 個です</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>できるだけ多く解きましょう。失敗やスキップをすると 10 秒減ります。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>正解です。</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>正解: %L1  ·  ベスト: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>ベスト更新！%Ln 問解けました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>%Ln 問解けました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>パズルラッシュ</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>Tスピンダブル</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Tスピントリプル</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>クアッド</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>REN</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>掘り</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>屋根のあるスロットに T を回し入れて、2 ライン消しましょう。</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>屋根のあるスロットに T を回し入れて、3 ライン消しましょう。</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>I で 4 ラインを一度に消しましょう。</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>フィールドが空になるまでラインを消しましょう。</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>どのミノでも途切れずにラインを消しましょう。</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>灰色の段の穴を掘り出して、埋めましょう。</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>T が入る場所を見つけ、その 2 段を埋めて屋根を付けましょう。</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>T でそろう 3 段を見つけましょう。壁蹴りのための屋根が必要です。</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>1 列だけ残して 4 段を埋め、I は最後まで取っておきましょう。</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>一番埋めにくいすき間から埋めましょう。途中でラインが消えると、残りの形が変わることがあります。</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>どのミノでもラインを消しつつ、次のミノでも消せる場所を残しましょう。</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>上の穴を埋めるとき、次の穴をふさがないようにしましょう。</translation>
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
        <translation>OK(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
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
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>デフォルトに戻す</translation>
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
        <translation>正解です。</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>あなたのレート: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>Stackwell のゲームではないか、先頭が破損しています</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>このゲームは、より新しいバージョンの Stackwell のものです</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>ゲーム設定が無効です: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>ラウンド %1 のフィールド %2 がファイル内の集計と一致しないため、実際のゲームとは異なる可能性があります</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>ファイル内のラウンド番号（1 から）。</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>ラウンド内のフィールド番号（1 から）。</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>保存済みのゲーム、または Stackwell、TETR.IO、Jstris のリプレイ。</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>各ラウンドを Stackwell のリプレイとしてそこにも書き出します。</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>TETR.IO または Jstris のリプレイ。</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out にはフォルダーを指定してください</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>キー入力と記録された結果が一致しないため、改変されています</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>キー入力なしで落ちるミノが %L1 個を超えており、多すぎて再生できません</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>リプレイを開けません: %1。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポートしています…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>リプレイをインポート済みの一覧に保存できません: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>リプレイを開いています…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>インポートしたゲーム: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>インポートはキャンセルされました。</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>インポート済み: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>ファイル内の集計と一致せず、未検証としたもの: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>リプレイは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>インポートできなかったファイル: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>定石</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>好手</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大きなミス</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>次のミノを置く余地がなくなる</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>パーフェクトクリアを逃した</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 手でできるパーフェクトクリアを逃した</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Tスピンダブルを逃した</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 手でできるTスピンダブルを逃した</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Tスピントリプルを逃した</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 手でできるTスピントリプルを逃した</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>クアッドを逃した</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 手でできるクアッドを逃した</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>穴ができる</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>穴をさらに深く埋めている</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>おじゃまの穴をふさいでいる</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>おじゃまの穴をふさいでいる: 掘るのに %Ln 手余計にかかる</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>縦穴をふさいでいる</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>地形が高いのに %Ln ラインの消去を見送っている</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>穴を掘り出せる %Ln ライン消しを見送っている</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>消去で防げたおじゃまを %Ln 段受けている</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>クアッドに使えた %Ln ラインを削っている</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>高く積みすぎている</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>I でしか埋まらない縦穴が増える</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>この後の %1 の置き場がなくなる</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>%L1 秒の長考</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>Tスピンシングル</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>Tスピンダブル</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Tスピントリプル</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>クアッド</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>トリプル</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>穴を作る</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>穴の上に積む</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>縦穴を無駄にする</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Tスピンを逃す</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>消すのが遅い</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>置きにくい地形</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>長考が多い</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>余分なキー入力</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>ミノを落とす前に、下に空きマスができないか確かめましょう。</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>穴の上ではなく横に積み、穴の上のラインから消しましょう。</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>1 列を空けておき、そのために I を取っておきましょう。</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>スロットができたら、ふさがずに T を取っておきましょう。</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>地形が高いときやおじゃまが待機しているときは、消せるラインを消しましょう。</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>ネクストを 2 つ先まで見て、それぞれの置き場を残しましょう。</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>今のミノを落とす間に次の置き場を決めましょう。一時的な速さより一定のペースが大切です。</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>壁までの連続移動と左右両方の回転を使いましょう。最適化トレーナーで練習できます。</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>すべてのアドレスではなく、このアドレスだけで待ち受けます。</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP ポート。0 なら空いているものを選びます。</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>ゲストがこのコンピューターへの接続に使う名前またはアドレス。</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>ルーターにポートの開放を要求します。</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>招待をこのファイルに保存し、再起動後も使います。</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>この人数が参加したら試合を始めます。</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>試合の勝利に必要なラウンド数。</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>最初の試合の結果を出力して終了します。</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>試合が終わる前に停止しました</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>同期がずれたため、ラウンド %1 は無効です</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address には、ポートを付けずに名前かアドレスを指定してください</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind には、127.0.0.1 や ::1 などこのコンピューターのアドレスを指定してください</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>ポート %1 で待ち受けできません: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>ほかの人に表示される名前。</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>プレイするボットのレベル（1～8）。</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>プレイせずに観戦します。</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>各ラウンドをリプレイとしてそこに書き出します。</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>ルームの招待。</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>--bot と --watch はどちらか一方だけを指定してください</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>フォルダーを作成できません</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>実行中の別の Stackwell が使用しています</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>フォルダーを作成できません</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>フォルダーが読み取り専用です</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>ファイルが読み取り専用です</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>書き込みに失敗しました。ディスクがいっぱいの可能性があります</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>ファイル名が空です</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>2 人プレイ</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 ラウンド先取</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>保存した局面 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 はここでは有効な数値ではありません</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>記録は「id=名前, スコア, ライン, レベル, タイム, 日付」の形式で書きます</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 は 2026-01-31T18:30:00Z のような形式の日付ではありません</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 は --mode custom 用です。%2 では使えません</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 はモード %2 では使えません</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 は %2 ルールでは使えません</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size には %1x%2 から %3x%4 までの幅と高さを指定してください。%5 は無効です</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>%1 ルールで使えるのは --size 10x20 だけです。%2 は使えません</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>%1 ルールで使えるのは --shapes tetrominoes だけです。%2 は使えません</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro で使えるのは --shapes tetrominoes だけです。%1 は使えません</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>形状 %1 は長さが %2 マスあり、--size %3x%4 のフィールドの幅に収まりません</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed には 0 から %1 までの整数を指定してください。%2 は無効です</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: %1 というミノはありません。このセットにあるのは %2 です</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: %1 というミノはなく、その中の %2 もありません。このセットにあるのは %3 です</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue に指定できるミノは %1 個までです</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 には %2 から %3 までの整数か instant を指定してください。%4 は無効です</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap には 100,50 のようにフィールドごとの割合を指定してください</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held には、ホールドのあるゲームでセット内のミノを 1 つ指定します。%1 は指定できません</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>形状が 1 つもありません。各形状は [T] のように角かっこで囲んだ名前で始めます</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 が 2 回指定されています</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>セットに指定できるのは name と version で、%1 はありません</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>このセットは、より新しいバージョンの Stackwell のものです</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>形状に指定できるのは color と frequency で、%1 はありません</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>色は #2cc9e8 のように書きます。%1 は無効です</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>名前 %1 に閉じ角かっこがありません</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>1 つのセットに入る形状は %1 個までです</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 の前に、[T] のように角かっこで囲んだ形状名がありません</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>この行は上の行と長さが違います。空のマスにはすべてドットを書いてください</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>回転軸は形状ごとに 1 つですが、これは 2 つ目の O です</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 はマスとして使えません。ブロックは #、回転軸は O、空きはドットで描いてください</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>形状名は %1 文字以内の文字と数字からなる 1 語にしてください。%2 は無効です</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>%1 という名前の形状が 2 つあります</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>形状 %1 にブロックがありません</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>形状 %1 のブロックが %2 個を超えています</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>形状 %1 は %2 x %2 マスに収まりません</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>そのようなファイルはなく、セット %1 のいずれでもありません</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>ソフトドロップ倍率</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬時</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>この探索はメモリを使いすぎます。段数を減らしてください</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>ミノの並び、または I,*p4 のようなパターン。</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>フィールドを描いたファイル、またはテト譜。</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>この段数より上にはミノを置きません。</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>ホールドを使いません。</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>180度回転を使います。</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ここで使える地形の高さは %1 段までです</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>高さ</translation>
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
        <translation>移動、回転、ドロップ、ホールドでラインを消しましょう。</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>移動とドロップ</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>横一列がそろうと消えます。落ちてくるブロック（ミノ）をすき間の上まで動かし、ハードドロップで一気に落としましょう。下に見える色付きの枠線は「ゴースト」で、落ちる位置を示します。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>このミノはそのままでは入りません。右回転させ、すき間の上まで動かしてハードドロップしましょう。</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>次に来るミノ</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>「ネクスト」には、これから来るミノが表示されます。それぞれを形の合うすき間に入れましょう。2 個目は回転が必要です。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>ホールドすると、今のミノを取っておいて次のミノを使えます。ホールドで長いミノを出し、4 ラインを一度に消しましょう。これが「クアッド」です。</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>左右に回転</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>ミノは右にも左にも回転できます。この 2 つのすき間には、それぞれ違う向きの回転が必要です。</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J と L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>ミノは形の似た文字の名前で呼ばれます。ここでは J、L の順に来ます。2 つは左右が逆の形で、回転しても同じにはなりません。それぞれに合うすき間に入れましょう。</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>J は右回転、L は左回転させましょう。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>ホールドから戻す</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>長いミノの I が早く来すぎました。ホールドして、四角いミノの O を置きましょう。その後、もう一度ホールドを使って I を取り出します。</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>ソフトドロップと差し込み</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>ソフトドロップの後も、ミノは動かせます。L が着地するまでキーを押し続け、左に動かして張り出したブロック（屋根）の下に入れてから、ハードドロップしましょう。これが「差し込み」です。最後に O でラインをそろえます。</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L を床に着けてから、屋根の下へ動かしましょう。</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>全部消す</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>フィールドのブロックをすべて消すことを「パーフェクトクリア」といいます。最初の 3 個ですき間がぴったり埋まりますが、1 個は来るのが早すぎます。置き場所ができるまでホールドしましょう。</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>先に L と J を入れ、その間に O を入れます。</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>積み方</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>穴のない平らな地形を作り、クアッドを決めましょう。</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>穴を作らない</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>積んだミノ全体を「地形」といいます。「穴」とは上をブロックでふさがれた空きマスのことで、掘り出すまでその段は消せません。ミノは底の形が合う場所に置きましょう。T は 2 回回転させます。</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O には同じ高さの 2 列が必要です。</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>段差を使う</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>2 種類のジグザグのミノは、平らな場所に置くと必ず穴ができます。必要なのは 1 マスの段差です。段差に沿って寝かせることも、段差の上に立てることもできます。</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>高さがちょうど 1 マス変わる場所を探しましょう。</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>平らに積む</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>平らな地形にはほぼどのミノも置けますが、高い塔や深い溝があると置きにくくなります。低い場所から埋めましょう。</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>3 か所のくぼみに、ミノが 1 個ずつぴったり入ります。</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>先を読む</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>落とす前に、「ネクスト」に並ぶミノを見ましょう。2 個目のミノには、まだ良い置き場所がありません。1 個目で場所を作りましょう。</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>1 個目を横向きに置き、ジグザグのミノをそれに沿って寝かせられるようにしましょう。</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>縦穴を空けておく</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>端の 1 列を空けておきましょう。これを「縦穴」といいます。残りの 9 列を 4 段まで埋めれば、I でクアッドを決められます。</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>縦穴は 1 本で十分</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>深い溝がもう 1 本できると I がもう 1 個必要になり、長く待つことになりかねません。細い溝は深さ 2 マスのうちに埋めましょう。J か L が入ります。</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>1 個目を細い溝に引っかけて、縦穴は空けておきましょう。</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>屋根の下を埋める</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>置き間違えたミノが屋根になっています。その上には積まず、横が空いているうちに下へミノを差し込んでから、続きを積みましょう。</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>T の平らな面を下にしてソフトドロップし、屋根の下へ動かしましょう。</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>上を削る</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>地形が高くなってきたのに、I が来そうにありません。ほかのミノで上のラインを消し、縦穴の上には何も残さないようにしましょう。これを「削り」といいます。</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>縦穴に入れた部分は、ラインと一緒にすべて消えるようにしましょう。</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>1 巡を積む</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>ミノは 7 種類が 1 組になり、ばらばらの順番で来ます。この 1 組を「1 巡」、来る順番を「ツモ」といいます。ここでは I が最初です。ホールドしたまま残りの 6 個を積み、クアッドを決めましょう。</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>6 個目を置いたら、ホールドで I を取り出しましょう。</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>自力で積む</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>ここからはミノの順番が毎回変わります。地形を平らに保ち、ジグザグのミノ用に段差を残し、合わないミノはホールドしましょう。穴ができたら、その上のラインを消します。</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>自力でクアッド</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>9 列に積み、端に縦穴を空けておきましょう。I が早く来たらホールドしておきます。穴ができたら、その上のラインを消して続けましょう。</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>最少のキー入力でミノを置きましょう。</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>壁まで滑らせる</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>「最適化」とは最少のキー入力で置くことで、余分に押すと最適化ミスになります。移動キーを長押しすると、ミノは壁まで滑ります。これは入力 1 回と数えます。</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>壁から 1 つ戻す</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>壁から 1 列離して置くには、壁まで滑らせてから逆向きに 1 回押します。1 マスずつ動かすと 3 回かかりますが、これなら 2 回です。</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>近いほうへ回す</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>左回転 1 回は右回転 3 回と同じです。両方の回転キーを使い、3 回は回さないようにしましょう。</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>J は左回転、L は右回転させましょう。</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>回してから滑らせる</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>壁際にミノを立てるには、先に回転させてから滑らせます。先に滑らせると、回転したときに 1 列空いてしまうことがあります。</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>滑らせてから回す</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>壁から 1 列離してミノを立てるには、先に滑らせてから回転させます。左の壁では右回転、右の壁では左回転です。1 マス戻す必要はありません。</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S と Z の立て方は 2 通り</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>S と Z はどちらに回しても立ちますが、位置が違います。左回転なら左寄り、右回転なら右寄りになります。うまく選べば入力を 1 回減らせます。</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S は左回転して左に 1 回。Z は右回転して右に 1 回。</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>I を立てる</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I も回す向きによって立つ列が変わります。左の壁際では、左回転で 2 列目、右回転で 3 列目に立ちます。右の壁際では回転が逆になります。</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>まず I を近いほうの壁まで滑らせましょう。あとは回転 1 回で足ります。</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>ミスなしで 1 巡</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>どの場所にも、移動 2 回と回転 2 回以内で置けます。ミノごとに、押すキーを決めてから操作しましょう。</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>自力で最適化</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>今度は置き場所も自分で選びます。ゆっくりでよいので、先に押すキーを考えましょう。考えなくても押せるようになれば、自然に速くなります。</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>時間との勝負</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>一定のペースを保ち、ミノを置きながらネクストを見ましょう。どんな消し方でもよいので、地形は低く単純に保ちます。</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>掘り</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>おじゃまを消して、ピンチを抜け出しましょう。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>おじゃま</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>おじゃまは、穴が 1 つずつ空いた灰色の段です。穴を埋めれば、普通のラインと同じように消えます。このミノを立てて、2 段を一度に消しましょう。</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>穴を掘り出す</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>自分のブロックがおじゃまの穴をふさいでいます。そのブロックがある段を消せば、穴がまた開きます。</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>まず色付きの段をそろえましょう。</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>次の穴をふさがない</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>おじゃまを 1 段消しても、ミノの一部は残ります。先に次の段の穴を確かめ、残る部分がその上に来ないようにしましょう。</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>T を立てて、出っ張りを 2 つ目の穴と反対側に向けましょう。</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>掘れないミノ</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O はおじゃまの穴に入りません。こういうミノは、下に穴のない列に置けば邪魔になりません。</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>O を置く前に、すべての段の穴を確かめましょう。</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>おじゃまでクアッド</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>穴が 1 列に並んでいれば、おじゃまをそのまま縦穴として使えます。I を取っておき、穴をふさいでいる段を消してから入れましょう。</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>自分の穴を掘る</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>自分の地形の穴も、おじゃまの穴と同じです。上の段を消し、その列の上にはそれ以上積まないようにしましょう。</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>穴の上には 2 段あります。両方とも消しましょう。</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>順番を選ぶ</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>ミノによって、届く穴は限られます。ホールドで順番を変えて、どのミノでもラインを消しましょう。</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>使える 2 個のうち、次の穴をふさがないのはどちらか考えましょう。</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>ピンチから立て直す</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>一番上が近いときは、クアッドを待ってはいけません。消せるラインはすべて消し、新しいミノが出てくる中央は低く保ちましょう。</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>おじゃまの穴をふさがないように、まず色付きの段を消しましょう。</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>自力で掘る</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>おじゃまをすべて掘りましょう。大事なのは時間ではなくミノの数です。落とす前に、どの穴をふさぐことになるか毎回確かめましょう。</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>スピン</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>落とすだけでは入らない場所に、ミノを回し入れましょう。</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>Tスピンダブル</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>このくぼみ（スロット）に T は落としても入りませんが、回せば入ります。T を立ててソフトドロップし、屋根の下へ回し入れましょう。これがTスピンで、2 ライン消せばTスピンダブルです。</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>出っ張りを屋根と反対側に向けて T を下ろし、下を向くように回しましょう。</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>屋根を付ける</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>T 字形のすき間は、上の角の片方を覆うとスロットになります。1 マスがすき間の上に張り出すように、1 個目のミノを置きましょう。</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>覆う角は片方だけです。両方覆うと T が入れません。</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>スロットを作る</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>スロットは、幅 1 マスのすき間、その上の幅 3 マスのすき間、そして屋根でできています。T が来る前に、周りの 2 段を埋めましょう。</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>T の形を空けておき、入り口もふさがないようにしましょう。</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>Tスピンシングル</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>1 ライン消すTスピンがTスピンシングルです。ここでは、すき間が広いほうの段はまだそろいませんが、狭いほうの段はそろいます。先に T を回し入れ、その後でもう一方の段をそろえましょう。</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>SスピンとZスピン</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S は 2 回とも右回転、Z は 2 回とも左回転です。</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>JスピンとLスピン</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L と J は、幅 1 マスの入り口から横長のすき間に入れられます。かぎの部分が屋根の上に来るように立てて下ろし、逆向きに回しましょう。壁蹴りで下に入り、横向きに収まります。</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>L は左回転してソフトドロップし、右回転します。J はその逆です。</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>Iスピン</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>I は壁蹴りで最も大きく動きます。このトンネルの端の入り口に立てて下ろし、回して中に寝かせましょう。</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>I が入り口から飛び出したら、もう一度下ろして逆向きに回しましょう。</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>Tスピントリプル</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>T の平らな面を下にしてソフトドロップし、屋根の下の奥まで動かしましょう。そこで回すと、壁蹴りで 2 段下のスロットに入ります。</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>T の出っ張りが真ん中の段のくぼみを向くように回しましょう。</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>トリプルを組む</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>トリプルにはスロットの上の屋根と、その下に T が通る 1 段分の空きが必要です。3 段を埋めてから屋根を作りましょう。</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>屋根は、深い列のちょうど真上まで伸ばします。</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>自力でスピン</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>スロットを作る間、T はホールドしておきましょう。両側を平らに積み、最後に屋根を付けます。</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開幕テンプレ</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>序盤からTスピンやパーフェクトクリアを狙う定番の組み方です。</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>開幕テンプレとは、最初の数巡の定番の組み方です。TKI は 1 巡目からTスピンダブルを打てます。I が早めに来る必要があり、その I を中央に寝かせます。</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>まず I を寝かせます。ジグザグのミノは、片方をその上に寝かせ、もう片方を横に立てます。</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>開幕パフェ</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>ミノ 10 個でフィールドを空にすることを狙う開幕テンプレです。I をホールドし、残りの 6 個で高さ 4 段のかたまりを 2 つ作りましょう。その間を 2 巡目で埋めます。</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>3 個で仕上げる</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>この開幕パフェでは、I をすでに立てて置いてあります。残りは 3 個で埋まります。最後のミノより前にラインが消えて、すき間の形が変わることもあります。</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>1 個目のミノで、一番上の段をすぐに消せます。</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>4 個で仕上げる</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>I を残しておくと、仕上げ方が増えます。見えているミノは 5 個で、使うのは 4 個です。置き始める前に、使わない 1 個を決めましょう。</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I を寝かせると、中ほどの段を消せます。</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT砲: 1 巡目</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT砲（DT Cannon）は、Tスピンダブルとその下のトリプルを 2 巡で組みます。1 巡目は土台作りです。O の隣の列は空けておきましょう。</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT砲: スピン</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>2 巡目で屋根を作ります。1 個目の T はトリプルと同じように壁蹴りで入れ、さらに下ろしてもう一度回すとダブルになります。これで、次の T でトリプルを打てる形が開きます。</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>どちらの T も一番上の屋根の横に立てて下ろし、同じ向きに回し続けましょう。</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: 1 巡目</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>山岳積み 2 号（Mountainous Stacking 2、MS2）は、この向きか左右反転で、どんな 1 巡目からでも組めます。6 個で土台を作り、残りの 1 個は 2 巡目までホールドしておきます。</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>最初のミノをホールドしましょう。</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: トリプル</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>ホールドのミノと 2 巡目でTスピントリプルを組みます。3 巡目で埋めてパーフェクトクリアを取るので、上は単純な形にしておきましょう。</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: パーフェクトクリア</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>トリプルの後には 5 段が残ります。これを 3 巡目の 6 個で埋めます。一番下のすき間と屋根の下をどう埋めるか、先に考えましょう。</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>自力で開幕テンプレ</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>相手におじゃまを送り、相手のおじゃまを防ぎましょう。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>火力とは、相手に送るおじゃまの量です。シングルは 0 段、ダブルは 1 段、トリプルは 2 段、クアッドは 4 段送ります。Tスピンダブルなら、2 ライン消すだけで同じ 4 段を送れます。</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>ここでは I でクアッドを打てません。I はホールドして、T のための屋根を作りましょう。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>相殺</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O ではラインを消せないので、最初に置かないようにしましょう。</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>消して時間を稼ぐ</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>シングルでもラインを消せば、その手では待機中のおじゃまはせり上がりません。大きな攻撃の準備ができるまで、少しずつ消してつなぎましょう。</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>どのミノでもラインを消し、おじゃまの穴の上には何も残さないようにしましょう。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>クアッドかTスピンで消したとき、その前の消去もそのどちらかなら Back-to-Back になり、1 段多く送れます。ここではスロットが縦穴の上にあるので、Tスピンの後にクアッドを打てます。</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Back-to-Back を続ける</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>ラインを消さずに置いても Back-to-Back は続きますが、普通の消し方をすると途切れます。クアッドの後でスロットを用意しましょう。余るミノは、ラインが消えず T の邪魔にもならない場所に置きます。</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>2 列 REN</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>REN（コンボ）とは、ミノを置くたびに続けてラインを消すことです。長く続くほど、1 回に送る量が増えます。幅 2 列の縦穴が一番つなげやすい形です。</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>それぞれのミノが縦穴に何を残すか、次のミノでも消せるかを確かめましょう。</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>4 列 REN</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>幅 4 列の縦穴では、ミノ 1 個で 1 ラインずつ消えるので、REN が長く続きます。縦穴には常に 3 マスが残ります。次のミノに合う形で残しましょう。</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>どのミノも合わない形が残りそうなら、ホールドを使いましょう。</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>スパイク</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>スパイクとは、相殺も掘りも間に合わないほど短時間で大きな火力を送ることです。消去をつなげましょう。REN、Tスピン、Back-to-Back のクアッドの火力がすべて合わさります。</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>小さな消去から始めて、大きな消去が REN の後半に来るようにしましょう。</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>自力で攻撃</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>クアッドとTスピンを使い、Back-to-Back を続けましょう。小さな消去では、積んだミノが減るばかりで火力があまり出ません。</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>掘って反撃</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>相手のおじゃまは自分の火力に変えられます。穴が 1 列に並んでいたら、クアッド用に I を取っておき、次の穴の列もふさがないようにしましょう。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>ドネイト、Tスピンの連続、6-3 積み。</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3 積み</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>6-3 積みでは、縦穴の片側に 6 列、反対側に 3 列を積みます。両側にTスピンを作る余地ができます。狭い側に合うミノは少ないので、そちらから考えましょう。</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>3 列の側を埋めるミノを決めましょう。残りは広い側に置きます。</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>スロットを先読みする</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>そろいかけの段の下に、スロットが隠れていることがあります。その段が消えた後の地形を思い浮かべ、入り口をふさがないミノでその段を消しましょう。</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>1 個目のミノの残りがスロットをふさがないようにしましょう。</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>ドネイト</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>ドネイトとは、わざと縦穴をふさいでTスピンを作ることです。ふさいだブロックはスピンで消える 2 段の中にあるので、縦穴はまた開きます。</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O を縦穴の上に張り出させて、スロットの側面にします。</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>縦置きのドネイト</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>ジグザグのミノを立てて縦穴に引っかけると、スロットの側面になります。スピンの後は、一番上の 1 マスだけが縦穴の横に残ります。屋根は別のミノで付けます。</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>スーパーTスピンダブル（STSD）は、入れ方はトリプルと同じですが、くぼみの高さが 2 段あります。1 個目の T で 2 ライン消すと、2 個目のスロットが残ります。</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>1 個目の T を立てて下ろします。1 回回すと屋根の下に入り、もう 1 回で下に入ります。</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>STSD を組む</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>T が入っていく段には、空きマスがちょうど 3 つ必要です。</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>フラクタル</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>フラクタルは、Tスピンダブルのスロットを上下に 2 つ重ねた形です。下のスロットはふさがっていますが、1 回目のスピンで開きます。屋根は同じものをもう一度使えます。</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>下のスロットの角をわざと覆って、上のスロットを完成させましょう。</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>インペリアルクロス</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>この十字形のすき間にトリプルと同じように T を入れ、さらに 2 回回して反対側を向かせましょう。十字の上下の段が消え、2 つ目のスロットが残ります。</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>1 個目の T が上や下を向いていると、2 つ目のスロットはできません。</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>トリプルからダブル</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>トリプルのスロットの 1 つ下の段で、すき間がくぼみの真下にあれば、屋根を 2 回使えます。トリプルの後、その屋根がTスピンダブルの屋根になります。これを「TD アタック」といいます。</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>入り口が、ダブルの幅の広い段も兼ねるように組みましょう。</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>長くつなげる</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>クアッドとTスピンだけでラインを消しましょう。縦穴は中央付近に空け、スロットができないときはドネイトを使います。</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>1 個も無駄にしない</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>ミノ 2 個につき 1 段送りましょう。クアッドだけではまず届かないので、T が来るたびにTスピンを狙います。</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>1 巡目からTスピンダブルを打て、平らな地形からさまざまな形に発展できます。I が早めに来る必要があります。</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>2 巡でTスピンダブルと、その真下のトリプルを組みます。出だしは遅いものの、強烈な一撃になります。</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>箱形を組んで 2 巡目で埋め、ミノ 10 個でフィールドを空にします。成功率は 5 割を超えます。</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>2 通りの狙いを残せる 1 巡目です。2 巡目のツモが合えばパーフェクトクリア、合わなければTスピンダブルを打ちます。</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>1 巡目でTスピンダブルを打ち、その下のすき間を 2 巡目で次のスピンにします。O が早いツモに向いています。</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>1 巡目のTスピンで Back-to-Back を始め、2 巡目のトリプルの火力を高めます。</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>2 巡目でTスピントリプル、3 巡目でパーフェクトクリアを狙います。どんな 1 巡目からでも組めます。</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>I を床に寝かせる、山岳積みの古い形です。トリプルの後、パーフェクトクリアを狙います。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>どんな 1 巡目からでも、Tスピントリプルとそれに続くパーフェクトクリアを狙えます。I は O の横に立てます。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Tスピントリプルの後、高い確率でパーフェクトクリアを取れます。I が早めに来る必要があります。</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Tスピンシングル、ダブル、パーフェクトクリアと、最初の 3 巡で毎巡攻撃します。</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Tスピンシングル、ダブルと打ち、Back-to-Back を続けられる縦穴を残します。出だしは Single Double PC と同じです。</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>1 巡目の T を壁に組み込み、Tスピントリプルからパーフェクトクリアを狙います。</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>1 巡目と 2 巡目でTスピンダブルを 1 回ずつ打ちます。TKI に向かないツモで使えます。</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>6 個でかたまりを作り、横の 4 列に次の 4 個を入れてパーフェクトクリアを取ります。</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Tスピンには、T の中心を囲む 4 つの角のうち 3 つが埋まっている必要があります。出っ張りの両隣の角が埋まっていなければミニになります。</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>回転がつかえると、ミノは少しずれて回れる場所を探します。これが「壁蹴り」です。ミノをすき間まで下ろし、同じ向きに合計 2 回回しましょう。壁蹴りで屋根の下に入ります。</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>ジグザグのミノでスロットのくぼみを覆い、J か L で屋根を作ります。</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>ここからはツモが毎回変わります。置き始める前にネクストを確かめましょう。I が早ければ TKI を、そうでなければ MS2 や自分で考えたスロットを試しましょう。</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>赤いゲージは待機中のおじゃまを示します。ラインを消さずにミノを置くと、おじゃまがせり上がります。その前に攻撃すれば相殺できます。</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>幅 3 列のすき間は STSD にできます。J と L の片方で側面を埋め、中央の列を覆います。もう片方で、トリプルと同じように屋根を作ります。</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>ラウンドのプレイヤー数は 1 人から %L1 人までです</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>プレイヤーごとにフィールドの大きさが違うため、Stackwell では表示できません</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>TETR.IO や Jstris のゲームが含まれていません</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>ラウンド数が %L1 を超えています</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>オプション %1 は %L2 から %L3 までの数値である必要があります</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>TETR.IO のオプション %1 を %2 にしてプレイされているため、Stackwell では再現できません</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>プレイ時のオプションとシードが記録されていません</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>Stackwell では再現できない Quick Play (zenith) のゲームです</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>時刻のないイベントがあります</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>終わりのないゲームがあり、途中で切れています</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>ファイルが %1 を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>ここで %1 に指定できるのは %2 だけです。%3 は無効です</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 には %2 から %3 までの整数を指定してください。%4 は無効です</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 には %2 のいずれかを指定してください。%3 は無効です</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>ファイル名が空です</translation>
    </message>
</context>
<context>
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>%1、%2。</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>%1、右向き、%2。</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1、逆さま、%2。</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1、左向き、%2。</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>幅%L1、高さ%L2。</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>一番下は%1。</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>その上は%1。</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>枠線どおり。</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>%Lnライン消せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>穴が%Ln個できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>ぴったり。</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>落下位置:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>枠線の位置:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>フィールドはからっぽです。</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>%2は高さ%L1。</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>空いているマス:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>ホールドは%1。</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>ホールドなし。</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>ネクストは%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Lnライン消去。</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>スピン。</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>パーフェクトクリア。</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1から%L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>%L1段目、%2。</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>まずホールド</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>保存せずにやめる</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>フォルダー %1 がありません</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>実行できるプログラム %1 がありません</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation>%L1 REN</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>レベル %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>相殺 %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-Back ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>%1スピンミニ</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1スピン</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>火力 %L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>メッセージを入力</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>ゲームパッド</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左利き用</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>片手用</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>ユーザー設定</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>プリセット(&amp;P):</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>スティックのデッドゾーン(&amp;D):</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1、ゲームパッドのボタン %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1、キー %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>「%1」に割り当てるゲームパッドのボタンを押してください。</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>「%1」に割り当てるキーを押してください。</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>キーを解除</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>割り当てを変更</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ キーが未設定: %1。</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>キー設定をプリセットに置き換えました。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>練習でのみ使えます。「リスタート」「全画面表示」「遊び方」と同じキーでもかまいません。</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 はメニュー用です。キーを 1 つだけ押してください。</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 はすでに「%2」に割り当てられています。「%3」に変更しますか？</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>枠をクリックしてからキーを押してください。キーは位置で識別されるため、配列を切り替えても場所は変わりません。</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>ホールドを使う(&amp;H)</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>カスタムゲーム</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms/段</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>レベルに応じて上昇</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>ゲームごとに変更</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>名前を付けるとホームに残せます</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>ルール(&amp;R):</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>形状(&amp;A):</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>フィールドの幅(&amp;W):</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>フィールドの高さ(&amp;E):</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>開始レベル(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>落下速度(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>目標ライン数(&amp;G):</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>ツモ順(&amp;O):</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>シード(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>カスタムゲーム「%1」を削除しますか？ハイスコアは残ります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>シードを指定したゲームはハイスコア表に載りません。</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ シードは 19 桁以内の整数にしてください。</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ これらの形状にはフィールドの幅が足りません。</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ このツモ順はテトロミノ専用です。</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>リプレイを開く</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Stackwell、TETR.IO、Jstris のリプレイ (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>リプレイのフォルダーをインポート</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>形状を追加(&amp;A)</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>形状をコピー(&amp;Y)</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>形状を削除(&amp;M)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>セット名(&amp;O):</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>色(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>出現頻度(&amp;F):</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ このセットはまだプレイできません: %1。</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>クリックやドラッグ、または矢印キーと Space で描きます。右クリックか Enter で回転軸（クラシックルールで回転の中心になる点）を設定します。</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>毎回同じツモ順にする(&amp;P)</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>キー入力が多すぎたミノを元に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>マイドリル</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>現在のまま</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>REN 用の 4 列空け</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>フィールド(&amp;B):</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>地形の下に常にこの段数のおじゃまが残ります。穴の位置は段ごとに異なります。</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>自分の火力のうち、この割合が自分に跳ね返ります。</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>穴バラの段数(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>1 分あたりのおじゃま段数(&amp;T):</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>跳ね返り（%）(&amp;F):</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目標(&amp;G):</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>目標の数(&amp;M):</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>ミノ数の上限(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>レッスンに保存(&amp;S)</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>テキストとしてコピー(&amp;X)</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>コピーしました。このテキストを Stackwell に貼り付ければ、誰でもプレイできます。</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>挑戦するたびにフィールドが元に戻り、成功した回数が記録されます。</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>目標がない場合は通常の「練習」になり、元に戻す操作やヒントを使えます。</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>保存しました。「学ぶ」の「レッスン」にあります。</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ 保存できません: %1。</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>保存できるのは標準のフィールドのドリルだけです。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>ここから目標を達成する手順は見つかりませんでした。最初からやり直しましょう。</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>枠線と違う場所にミノを置きました。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>レート %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>次へ: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>ほかのレッスン</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>ゲームをプレイ</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>新しいツモ</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>%1 を押して、このミノをホールドと入れ替えましょう。</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 長押し</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>キー: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>お手本を見たら、何かキーを押して自分でやってみましょう。</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>最初からやり直します。</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>お手本</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>時間内に応答しませんでした</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>クラッシュしました</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>終了ステータス %1 で終了しました</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>起動できません: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>要求を大幅に超える量のデータを送ってきました</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>JSON オブジェクトではない行を送ってきました: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>プレイを拒否しました: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>無効な手しか提案しませんでした</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>開幕テンプレの追加</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>マイテンプレ</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>テト譜またはそのリンクを貼り付けてください。各ページが 1 つの組み方になります。灰色のマスが前のページの残りの形と一致するページは、その派生になります。</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ 開幕テンプレを追加できません: %1。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>テト譜(&amp;F):</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>その形状セットはもうありません</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>代わりに通常の値を使います。</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>ここでの設定項目</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>「%1」は編集するまでプレイできません。</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>ゲームのグラフ</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>地形の高さ</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>ミノ/秒（最大 %1）</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>プレイヤー名(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>表示:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>ゴースト（ミノの落下位置）(&amp;H)</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>グリッド(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>フィールド横のキーガイド(&amp;K)</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>ネクストの数(&amp;X):</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>カウントダウン(&amp;D):</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>開始前はなし</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>タイムアタックの開始前</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>すべてのゲームの開始前</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>ポーズ解除後(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>壁蹴り(&amp;W):</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>回転するミノが障害物をよける方式です。SRS+ では I ミノの動きが左右対称になります。変更は次のゲームから適用されます。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>プレイ中のすべての統計(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>最適化ミス(&amp;F):</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>スプリントと練習のみ</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に表示</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>表示しない</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>このゲームを保存できません。今やめると、最後に保存してからのプレイは失われます。</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>プリセット(&amp;P):</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>リピート開始 (DAS)(&amp;D):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>左右を押し続けてから、ミノが連続移動を始めるまでの時間です。</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>リピート間隔 (ARR)(&amp;I):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>連続移動で 1 マス動く時間です。0 なら一瞬で壁まで移動します。</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>ソフトドロップ:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>自然落下の何倍の速さでミノを下ろすかを決めます。</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>連続移動の待機 (DCD)(&amp;A):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>誤ドロップ防止(&amp;G):</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>ミノが自然に固定された後、この時間はハードドロップを無視します。</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>ゆったり</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>速め</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>競技向け</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>ユーザー設定</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>新しいミノが出たときに連続移動を止める時間です。</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>カウントダウン終了時にキーを押していたらすぐ回転 (IRS)(&amp;T)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>カウントダウン終了時にキーを押していたらすぐホールド (IHS)(&amp;O)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>これらの設定はレトロとアーケードには適用されません。</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>画面を見ずにプレイするには、%1 を押してください。</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>枠線はミノの落下位置を示します。ハードドロップは一瞬でそこに置き、ソフトドロップは落下を速めるだけです。</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>ホールドを使うと、ミノを後のために取っておけます。使えるのはミノ 1 個につき 1 回です。</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>着地したミノも 0.5 秒間は移動や回転ができ、すき間にも入れられます。</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>ゲームは常に保存されています。いつやめても、ホームから続きを遊べます。</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>4 ラインを同時に消すと、1 ラインずつ 4 回消すときの 2 倍の得点になります。I ミノ用に縦 1 列を空けておきましょう。</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>ゲームはすべて記録されます。リプレイの好きな場面から操作を引き継ぎ、手を戻せる練習モードで再挑戦できます。</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>最適化とは、最少のキー入力でミノを置くことです。ミスしても減点はなく、時間をロスするだけです。最適化トレーナーで最適な操作を確認できます。</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>ラインをそろえる</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>落ちてくるミノを移動・回転させて、横一列を埋めましょう。そろったラインは消えて得点になります。</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>低く保つ</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>ミノが一番上まで積み上がると負けです。空きマスをふさがないようにしましょう。掘り出すまで、その段は埋められません。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>キーは「環境設定」の「キー設定」で変更できます。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>Tスピン</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>落とすだけでは入らないすき間に T ミノを回し入れます。これで 2 ライン消すと、クアッドより高得点です。</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-Back: より簡単な消去を挟まずにクアッドやTスピンを続けると、得点が 1.5 倍になります。</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>REN: 続けてラインを消すと、ミノごとにボーナスが入ります。</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>パーフェクトクリア: フィールドを完全に空にすると、大きなボーナスが入ります。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>ラインを消すとおじゃまを送れます。おじゃまは相手の地形を下から押し上げる灰色の段です。先に一番上に達したほうがラウンドの負けです。</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>おじゃまはまず、フィールド横の赤いゲージで待機します。その間に攻撃すると、同じ段数だけ相殺できます。残りは、ラインを消さずにミノを置いたときにせり上がります。</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>一度に多く消すほど多く送れ、Back-to-Back、REN、パーフェクトクリアでさらに増えます:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>150 ラインを消します。10 ラインごとに落下が速くなり、井戸の底から上へと登っていきます。</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>マラソンと同じですが、一番上に積み上がるまで続きます。</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>速度は変わらず、フィールドが埋まっても空に戻るだけです。好きなときに終了できます。</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>20、40、100 ラインのいずれかを消します。競うのはタイムだけです。</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>2 分間でできるだけスコアを稼ぎます。クアッドとTスピンが高得点です。</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>穴が 1 つずつ空いたおじゃまの段がある状態で始まります。できるだけ速くすべて消しましょう。</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>シンプルなルールです。ホールドも、着地後の移動もできません。</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>8 ビットゲーム機のルールです。ミノはランダムに出て、ホールドもハードドロップもありません。</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>アーケード機のルールです。ミノ 1 個、1 ラインごとにレベルが上がり（最大 999）、100 ごとの区切りはラインを消さないと越えられません。スコアに応じて段位が決まります。</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>ルール、フィールドの大きさ、形状を選び、名前を付けて保存できます。</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>自分で落とすまでミノは落ちません。手を戻したり、フィールドを描いたり、ヒントを見たりできます。</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>2 つのフィールドが並びます。ラインを消すと相手におじゃまを送れます。</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>対戦の設定では、ほかの火力ルールも選べます:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>成績分析</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>特に直したいくせと、その実例</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>ミノ/秒</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>100 ミノあたり %L1 回</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>%L1 手目</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>リプレイを読み込んでいます…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>20 ミノ以上のゲームを終えるかインポートすると、ここで解析されます。</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>ゲームを解析中: %L1 / %L2。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>%Ln ゲームの集計です。</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>インポートした試合を加えるには、どれかを開いて自分の側で「これは自分」を押してください。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>招待をコピー</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>LAN 内に表示</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>インターネットに公開</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>招待を友達に送りましょう。離れた場所の友達と遊ぶには、先に「インターネットに公開」を選び、ルーターに接続を通してもらいます。</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 が参加を希望しています。相手の画面に %2 と表示されていますか？</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>ルームに参加</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>招待を貼り付けるか、アドレスを入力</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>同じネットワークのルーム</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>検索中… 同じネットワークの友達は「対戦」の「ルーム作成」でルームを開けます。</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>招待は不要です。ホストが許可すると参加できます。</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>%L1列目、%L2段目: 空き</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>%L1列目、%L2段目: ブロックあり</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>押す…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>キーを押す…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>戻す、進む</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>ヒント、解答</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>描く、消す</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>線を引く</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>新しいツモ</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>テーマ(&amp;T):</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>マスのスタイル(&amp;S):</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>ミノの配色(&amp;O):</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>1 型色覚向け（赤）</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>2 型色覚向け（緑）</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>3 型色覚向け（青）</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>ミノごとに模様を付ける(&amp;P)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>動きを減らす(&amp;M)</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>ジュエル</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>キャンディ</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>フィールドの背景に風景を表示(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>ミノのマスをつなげる(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>エフェクト(&amp;E):</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>動きや点滅をすべてオフにします。</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>ゲームパッド: A で決定、B で戻る、LB と RB で項目を移動</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>テキストを開けません: %1。</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>これはリプレイへのリンクですが、Stackwell はダウンロードを行いません。サイトからリプレイを保存し、そのファイルをここで開いてください。</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>「音でプレイ」はオフです。</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>「音でプレイ」はオンです。最初のレッスン、リラックス、練習のどれかから始めましょう。</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>これらのラウンドの合計</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利数</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>2 人プレイ</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>先取ラウンド数</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>ミノ/秒</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>ボットの選択</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>ボットプロトコル TBP に対応したプログラムを使えます。あなたの権限で実行されるため、信頼できるものだけを選んでください。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>実行フォルダー</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Stackwell と同じ場所</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>1 手あたりのミリ秒</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>各プレイヤーのキーと操作感は環境設定で変更できます。</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>ボットプログラム</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>あなたがラウンドに勝つと強くなり、負けると弱くなります。ピンチの間は手加減します。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>レベルどおり</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 ミノ/秒</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>火力/分</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1（現在 %L2）</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>対戦相手の選択</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>ルール: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>家やインターネットで友達と対戦:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>ルーム作成</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>標準速度のボット 1 体との試合のみ記録します。</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>ボット数</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>ターゲット: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>参加者</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>ボットを追加</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>ハンデ: 選んだプレイヤーの攻撃が届く割合です。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>退出させる</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>火力 %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>観戦中</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の試合から</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 準備完了</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>%1 をルームから退出させますか？</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>ハイライト: %1、火力 %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>ハイライト: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>実戦</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>試した手</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>フィールドに表示する手順 (Space)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>1 手戻る (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>1 手進む (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← は 1 回押し、⇤ は壁まで移動、↻ は回転です。</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>ミノを置いていないため、解析する手がありません。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>いつものキーでミノを置くと、エンジンが評価します。</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>試した手: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>%L1 手目</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>%L1 手目: エンジンの手順</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>実戦の手: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>チャンスの見逃し</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>%L1 手目: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>入力: %1     最適: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>ミス %L1 / %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2 問中 %L1 問正解です。</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ 最善手です。</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ 良い手です。</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>枠線はエンジンの手です。</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1。もう一度どうぞ。</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ もっと良い手があります。もう一度どうぞ。</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>枠線は実戦の手です。もっと良い手を探して置いてみましょう。</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>別の場所ならもっと長く耐えられた</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>堅実な手だが、エンジンは別の手を推奨</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>エンジンの手と同等</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>まずホールド</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>上まで積み上がったので、何もないフィールドで再開します。</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>着地。</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>最新の記録を保存できません。今終了すると失われるおそれがあります。</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>リプレイを開いています…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell はデータを保存できません。プレイは続けられますが、新しいデータは終了時に失われます。
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>（ほか %n 件の問題）</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>読み込めた内容はすべて残してあります。元のファイルは同じ場所に %1 として保存しました。</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>開幕テンプレ</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>ツモで絞り込み（例: IZSLOJT）</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>1 巡目（左右反転も可）</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>派生</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>テト譜から自分の開幕テンプレを作成します</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>クイズ</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>このツモに合う開幕テンプレはどれ？</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>特訓</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>組める率</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>開幕テンプレ</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>ホールドを使えば、1 巡目のツモの %L1% で組めます。</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>このツモに合うものはありません</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>このツモでの組み方</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>火力</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>ポーズ中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>リスタート</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>ゲームを終了</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>保存して中断</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ネクスト</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>ネクストとホールド</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>先頭は操作中のミノです。最後のミノの後はランダムなツモ順に戻ります。</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ このゲームで使えるミノ: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>ネクスト(&amp;Q):</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>ホールド(&amp;H):</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln ミノ</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>練習の局面</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>続きから(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>破棄(&amp;D)…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>新しい順に並んでいます。局面は破棄するまでここに残ります。</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>以前の局面はありません。練習で中断した局面がここに並びます。</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>この局面を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>このテト譜にはページがありません</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>フィールドをドラッグして描いたり消したりできます。ここをクリックすると次の色に変わります。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>ネクスト…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>落下: オン</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>落下: オフ</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>%L1/%L2 ページ</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>クリップボードからフィールドを開きます。使えるのはテト譜（プレイヤーがフィールドの共有に使うコード）だけです。</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>ドリル…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>まずホールド</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>%Ln 手でパーフェクトクリアできます。押すたびに次の手を表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>6 段以内のパーフェクトクリアは見つかりませんでした</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>モダンルール、テトロミノ、標準のフィールドが必要です</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>キー入力が多すぎます（%L1 回目）。最適な操作: %2</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>キー設定</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>操作感</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>2 人プレイ</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>「%1」ページの設定をすべてリセットしますか？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>成績の推移</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— その時点のベスト</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>地形の評価</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1（勝ち）</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1（負け）</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>コマ送り、解析、引き継ぎをする側 (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>前と次のラウンド (P、N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ これは自分</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>これは自分</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>以後、インポートした試合はこのプレイヤーの側で開きます。</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>ファイル内の集計と一致</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未検証</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>観戦</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>リプレイを読み込んでいます…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>リプレイはまだありません。終了したゲームはすべてここに表示されます。</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>保存されるのは、直近の %L1 ゲーム、ハイスコア表にあるゲーム、スター付きのゲームです。</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>スターを外す</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>スターを付ける</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>リプレイのエクスポート</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>「%1」のこのリプレイを削除しますか？ハイスコアは表に残ります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>フォルダーをインポート…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>自分のプレイ</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート済み</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>TETR.IO や Jstris のリプレイを開くか、ドロップまたは貼り付けて研究できます。削除するまでここに残ります。</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>インポートした「%1」を削除しますか？元のファイルは残ります。</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>前のミノ (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>次のミノ (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>速度 (↑、↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>線の上の印はライン消去、下の印は最適化ミスです。</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>引き継ぐ</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>この局面から練習モードでプレイ (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>ポーズ (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>再生 (Space)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
%L3 手目</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未検証</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>タイムアップ！</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>%L1 位。自己ベストは %2。</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ 自己ベスト更新！前の記録は %1。</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>上位 %L1 位に届かず。自己ベストは %2。</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>練習はハイスコア表に載りません。</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>ミノを置いていないため、このゲームは記録されません。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>ハイスコアに載るのは完走したゲームだけです。</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>シード、ネクスト、フィールドのいずれかを指定したゲームはハイスコア表に載りません。</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>初めての記録です。更新を目指しましょう。</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新記録！</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>火力ルールを変えたゲームはハイスコア表に載りません。</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>精度 %L1%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>最適化 %L1%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>解析中… %L1%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>すべての手</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>重要な手</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>絞り込む</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>引き継ぐ</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>この局面から練習モードでプレイ</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>手を試す</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>ここでミノを置いて評価を見る (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>ミスから学ぶ</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>ミスごとにもっと良い手を探す (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2 問中 %L1 問正解です。</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>課題: %1。%2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>ミスなし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>ミス %Ln 回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>チャンスの見逃し %Ln 回</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>退出すると、ルームが閉じて全員が退出します。</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>ルームから退出すると、試合から脱落します。</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>ルームから退出しますか？</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>ルームを開けません: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>ルームを閉じる</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>ルームから退出</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>ボット %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 が参加を希望しています。ルーム画面で応答できます。</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>退出済み</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>ラウンドに戻る</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>ルームとチャット</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>このラウンドを降参</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>ラウンドは進行中です</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>ルームでのゲームはポーズできません。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>あなたの勝利！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 の勝利！</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>試合は中止されました</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>このラウンドはあなたの勝ち</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>このラウンドは %1 の勝ち</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>このラウンドは無効</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>このラウンドは引き分け</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>同期がずれました。同じキー入力なのに、2 台のコンピューターでフィールドが食い違っています。</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>ラウンドは 1 時間で終了します。</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>誰の負けにもならず、リプレイは残ります。</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>準備中: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>試合には 2 人以上のプレイヤーが必要です。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 準備完了</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>次の試合に参加</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>火力 %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>ホストがいなくなった場合は、誰の負けにもなりません。あなたの接続が切れた場合は、ほかの人だけで試合が続いています。リプレイは残ります。</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>ホストがルールを変更しました。ルームで確認できます。</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>フィールドを見る</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>ルームの招待が新しくなりました。前の招待はもう使えません。</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>招待をコピーしました。チャットに貼り付けてください。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>ホストの許可を待っています。このコードをホストに伝えてください。ホストの画面にも表示されています。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 ラウンド先取</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>先取ラウンド数</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>観戦する</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>プレイする</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>試合へ</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ 準備完了</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>接続が切れました。再接続中…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>試合中です。</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>満席です。空きが出るまで観戦になります。</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>試合には 2 人以上のプレイヤーが必要です。</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>全員の準備ができると試合が始まります。</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>次の試合: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>ルールが変わりました: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>参加者とチャット</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>ルールを変更できるのはホストだけです。</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>この試合はすでに始まっています。観戦して、次の試合から参加できます。</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>すべて削除…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>全モード合計:  ゲーム %1  ·  ライン %2  ·  ミノ %3  ·  時間 %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>このゲームのリプレイはもうありません。</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>%2 の記録 %1 を削除しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>「%1」の記録をすべて削除しますか？</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>ハイスコアのエクスポート</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>このゲームのハイスコアはまだありません。
一度最後までプレイするか、上で別のゲームを選んでください。</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>ハイスコアはまだありません。
ゲームを終えると、最初の記録になります。</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>ゲームパッドでプレイ中</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>描画グリッド</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>形状エディター</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>試す(&amp;T)</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>形状セット</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>マイ形状</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>このセットには保存されていない変更があります。</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>セット「%1」を削除しますか？これを使っている保存済みのゲームとハイスコアは残ります。</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>形状のインポート</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>形状セット (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>形状のエクスポート</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試す</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>ゲーム中に BGM を流す(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>すべての音をミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>効果音の音量(&amp;E):</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>BGM の音量(&amp;V):</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>音でプレイ(&amp;B)</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>スクリーンリーダーが操作を読み上げ、ミノのある列から音が聞こえます。リラックスではミノが勝手に落ちません。</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>星 %Ln 個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>最適化トレーナー</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>1 回押す</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>正解: %L1/%L2  ·  連続: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>枠線に合わせて置こう</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ 正解</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ 枠線と違います</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ 入力: %L1 回、最少: %L2 回</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>この手順でもう一度:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>できるだけ少ないキー入力で置きましょう。ミノが壁に着くまでの長押しは 1 回と数えます。</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>壁に着くまで長押し</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>着地するまで長押し</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>点 1 つが 1 ゲームです。線と数値は直近 %L1 ゲームの平均です。</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>お試しプレイ</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>ここをクリックして試す</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>4 つの向き</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>リピート開始 (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>リピート間隔 (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>ソフトドロップ倍率</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>この設定は 2 人で対戦するときだけ使われます。Delete でキーを解除できます。</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 はすでに「%2」に割り当てられています。「%3」に変更しますか？</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>割り当てを変更</translation>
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
        <translation>火力</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>穴バラ率</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>1 回の攻撃の中で、段ごとに穴の位置が変わる頻度です。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>%L1 秒ごと</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>速度上昇</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>落下がだんだん速くなり、どのラウンドも必ず決着します。</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>左の火力</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>左のフィールドの攻撃が届く割合です。ボット戦ではあなたの側です。</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>右の火力</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>右のフィールドも同様です。下げると相手が弱くなります。</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 の勝利！</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 ラウンド先取</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 は失格</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ポーズ中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>リスタート</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>前の試合は保存されました。ホームから続きを遊べます。</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>保存して中断</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>このラウンドは引き分け</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>ボットがプレイできません</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>このラウンドは %1 の勝ち</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>あなたの勝利！</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>このラウンドはあなたの勝ち</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>あなたの負け</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>このラウンドはあなたの負け</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>ボットは失格です。理由: %1。</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>「対戦」の「ボットプログラム」でコマンドを確認してください。</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Enter で残りをスキップ</translation>
    </message>
</context>
</TS>
