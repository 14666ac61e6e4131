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
        <translation>やり直す(&amp;R)</translation>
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
        <translation>やり直す</translation>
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
        <translation>インサイト(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>フォルダーをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen or Replay</source>
        <translation>テト譜またはリプレイを貼り付け(&amp;P)</translation>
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
        <translation>より簡単な消去をはさまずに続けたクアッドとTスピンの回数。</translation>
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
        <translation>棒待ち</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>最後の棒ミノの後に置いたミノの数。</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>最長棒待ち</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>棒ミノが来ないまま続いたミノの最大数。</translation>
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
        <translation>すべてのモードから選ぼう</translation>
    </message>
    <message>
        <source>Practise, and get better</source>
        <translation>練習して上達しよう</translation>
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
        <translation>プレイを見返して、より良い手を知ろう</translation>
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
        <translation>インサイト</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>上達の記録と、損の大きい癖</translation>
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
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>加速に耐えて150ライン消去</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禅</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>急がず、負けもなし</translation>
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
        <translation>2分間でスコアを稼ごう</translation>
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
        <translation>全種一巡</translation>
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
        <translation>クインタプル</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>セクスタプル</translation>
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
        <translation>適応型</translation>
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
        <translation>定跡</translation>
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
        <translation>緩手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>次のミノを置く余地がなくなる</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>パーフェクトクリアが取れた</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 手でパーフェクトクリアが取れた</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Tスピンダブルが打てた</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 手でTスピンダブルが打てた</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Tスピントリプルが打てた</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 手でTスピントリプルが打てた</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>クアッドが打てた</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 手でクアッドが打てた</numerusform>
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
            <numerusform>穴が開く %Ln ラインの消去を見送っている</numerusform>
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
        <translation>%L1 秒の停滞</translation>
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
        <translation>手が止まる</translation>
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
        <translation>Tスピンの形ができたら、ふさがずに T を取っておきましょう。</translation>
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
        <translation>2人対戦</translation>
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
        <translation>ゲーム開始前は行わない</translation>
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
        <translation>新しいミノが出たときに連続移動を待たせる時間。</translation>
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
        <translation>輪郭はミノの落下位置を示します。ハードドロップは一瞬でそこに置き、ソフトドロップは落下を速めるだけです。</translation>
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
        <translation>Back-to-Back: より簡単な消去をはさまずにクアッドやTスピンを続けると、得点が 1.5 倍になります。</translation>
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
        <translation>インサイト</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>損の大きい癖と、開いて確認できる実例</translation>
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
        <translation>インポートした対戦を加えるには、どれかを開いて自分の側で「これは自分」を押してください。</translation>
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
        <translation>戻す、やり直す</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>ヒント、パフェ</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>描く・消す</translation>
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
        <translation>動きや点滅のあるエフェクトをすべてオフにします。</translation>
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
        <source>A match at another speed is not counted.</source>
        <translation>速度を変えた対戦は戦績に入りません。</translation>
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
        <translation>手順を戻る (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>手順を進む (→)</translation>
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
        <translation>悪手 %L1 / %L2</translation>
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
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>最新の記録を保存できません。今終了すると失われるおそれがあります。</translation>
    </message>
    <message>
        <source>Leave Without Saving</source>
        <translation>保存せずにやめる</translation>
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
        <translation>クリップボードからフィールドを開きます。使えるのはテト譜（プレイヤーが盤面の共有に使うコード）だけです。</translation>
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
        <translation>以後、インポートした対戦はこのプレイヤーの側で開きます。</translation>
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
        <translation>ここでプレイ</translation>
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
        <translation>%L1 位圏外。自己ベストは %2。</translation>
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
        <translation>リプレイ</translation>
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
        <translation>悪手から学ぶ</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>悪手ごとにもっと良い手を探す (L)</translation>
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
        <translation>悪手なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>悪手 %Ln 回</numerusform>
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
        <translation>推移の項目</translation>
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
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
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
        <translation>輪郭に合わせて置こう</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ 正解</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ 輪郭と違います</translation>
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
        <translation>リプレイ</translation>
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
</context>
</TS>
