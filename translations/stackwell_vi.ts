<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Giới thiệu Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Trò chơi xếp khối rơi.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Phần mềm tự do theo giấy phép MIT. Các bản dịch do mô hình AI thực hiện.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Đây là bản ghi, không phải ván có thể chơi tiếp.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>tệp bị thiếu phần cuối</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>tệp bị hỏng hoặc đã bị sửa</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 không phải là một ô; dùng . hoặc _ cho ô trống, và chữ cái hoặc # cho ô kín</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>hàng này có %n ô, nhưng bảng rộng %1 ô</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>quá nhiều hàng: bảng này chỉ chứa được %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>đây không phải đối tượng JSON có kích thước tối đa 1 MiB</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>không ghi được ra đầu ra chuẩn</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Chương trình của bot kia, kèm các đối số.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Số ván sẽ chơi.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Mã ván của ván đầu; mỗi ván sau dùng số kế tiếp.</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Thư mục chạy bot kia.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Thời gian suy nghĩ của bot kia, nếu khác với bot có sẵn.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>bot kia không chơi được: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>ván %1: bot kia bị xử thua: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>bảng phải có 40 hàng, mỗi hàng 10 ô</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>không có khối %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>không thể đi nước đó ở đây</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>lớp không có thiết lập %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>kiểu ô này dành cho phiên bản Stackwell mới hơn</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>các mục của một kiểu ô là các lớp của nó, từ [1] đến [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Chế độ: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Bộ hình: %1, hoặc một tệp.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Phần bảng nhìn thấy, từ 4x8 đến 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Cấp bắt đầu: 1 đến 20; Hoài cổ 0 đến 19; Máy thùng 0 đến 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Cố định thứ tự các khối.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Số hàng cho Nước rút và Tùy chỉnh; số hàng rác cho Đào.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Tùy chỉnh: luật chơi: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Tùy chỉnh: cách chia khối: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Tùy chỉnh: chơi không cất khối.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Tùy chỉnh: thời gian cố định để rơi mỗi hàng.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Cách nảy theo luật Hiện đại: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Các khối đầu tiên, ví dụ TIO hoặc I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Tệp vẽ bảng lúc bắt đầu.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Luật tấn công: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Đối kháng: mức độ lỗ đổi chỗ trong một đòn, từ 0 đến 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Đối kháng: cứ sau khoảng thời gian này, khối lại rơi nhanh hơn.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Đối kháng: phần đòn của mỗi bên tới được đối thủ, ví dụ 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Luyện tập: khối có sẵn trong ô cất.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Luyện tập: rác chờ sẵn lúc bắt đầu.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Luyện tập: luôn giữ chừng này rác dưới chồng khối.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Luyện tập: lượng rác đến mỗi phút.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Luyện tập: phần đòn của bạn bị dội lại.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Độ trễ trước khi phím trái và phải lặp lại.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Thời gian giữa các lần lặp; 0 là sang thẳng tới tường.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Thời gian ngừng lặp mỗi khi có khối mới.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Tốc độ thả nhẹ theo bội số của trọng lực, hoặc instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Hiện trợ giúp này.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Hiện phiên bản.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Hãy thử --help.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>Ván &amp;mới</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Chơi &amp;lại</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Tạm &amp;dừng</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Kết thúc ván</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>&amp;Tạo phòng</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>&amp;Vào phòng…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>Trang &amp;chủ</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Đ&amp;iểm cao</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>&amp;Bản ghi</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Tổn&amp;g kết</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>Mở bả&amp;n ghi…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>Nhậ&amp;p thư mục…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>T&amp;hoát</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Chép thế khối thành fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Chép các &amp;nước đi thành fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Ché&amp;p bảng thành ảnh</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;Dán fumen, bản ghi hoặc lời mời</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Trang &amp;trước</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Trang &amp;sau</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Thế &amp;khối cũ…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>T&amp;rọng lực</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>Dã&amp;y khối và ô cất…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>&amp;Vẽ bằng phím</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>&amp;Xóa bảng</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Gợi ý</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>Tìm cách xó&amp;a sạch</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>Túi &amp;mới</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>&amp;Bài luyện…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Đặt lạ&amp;i khi thừa phím</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Toàn màn hình</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Hiện &amp;phím</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Hiện &amp;mọi chỉ số</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Tắt tiến&amp;g</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Tùy chọn…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>Trình &amp;vẽ hình…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cách chơi</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Giới thiệu Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Giới thiệu &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Trò chơi</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Cài đặt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Sang trái</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sang phải</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Thả nhẹ</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Thả ngay</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Xoay thuận chiều</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Xoay ngược chiều</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Xoay nửa vòng</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Cất</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Đổi mục tiêu</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Toàn màn hình</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cách chơi</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Tìm cách xóa sạch</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Túi mới hoặc bài tập kế</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Chơi &amp;bằng tai</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Đọc khối hiện tại</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Đọc nơi khối đáp</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Đọc độ cao</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Đọc chỗ trống</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Đọc khối tiếp theo và ô cất</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>đối số thừa %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>cần có --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>lệnh này nhận một đối số. Hãy thử --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Thời gian bot suy nghĩ cho mỗi khối.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Đồng thời lưu ván thành bản ghi.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: cảnh báo: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Các phím cần bấm, ví dụ &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>dữ liệu vào lớn hơn 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>In các trang của một fumen hoặc liên kết dưới dạng JSON; dùng - để đọc từ đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Đọc JSON dạng đó từ đầu vào chuẩn và in ra fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>hãy nhập decode kèm văn bản, hoặc encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>In ra JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>In ra CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>chỉ dùng --json hoặc --csv, không dùng cả hai</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Chưa có điểm cao.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Chơi một chuỗi phím và in trạng thái ván dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Kiểm tra một bản ghi và in trạng thái cuối dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Đọc bản ghi của TETR.IO hoặc Jstris và in số liệu tổng của từng giếng dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Chuyển fumen thành JSON, hoặc ngược lại.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>In các bảng điểm cao.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Đếm số cách đặt một dãy khối.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Tìm các cách xóa sạch.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Cho bot chơi và in trạng thái ván dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>In kết quả máy phân tích một bản ghi dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>In bài tập của các bài học, kèm lời giải, dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Tạo câu đố và in ra kèm lời giải dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>In các khai cuộc và tỉ lệ xếp được dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Chạy như một bot dùng giao thức bot qua đầu vào và đầu ra chuẩn.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Cho bot đấu với một bot khác dùng giao thức đó.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Tạo phòng chơi qua mạng và in lời mời dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Cho bot chơi hoặc xem một trận trong phòng, rồi in kết quả dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Bộ máy của Stackwell, không có cửa sổ. Mỗi lệnh có --help riêng.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>hãy nhập một lệnh: %1. Hãy thử --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>không có lệnh %1; hãy dùng một trong %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 đã vào phòng.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 đã bị mời ra khỏi phòng.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 đã mất kết nối.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 bị ngắt kết nối: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 đã rời phòng.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Chủ phòng đã đóng phòng.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Phòng đã đầy.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Chủ phòng đã mời bạn ra khỏi phòng.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Chủ phòng không cho bạn vào.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Bạn bị ngắt kết nối: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>Chủ phòng dùng phiên bản Stackwell mới hơn. Hãy cập nhật để chơi cùng nhau.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>Chủ phòng dùng phiên bản Stackwell cũ hơn và cần cập nhật để chơi với bạn.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Đã mất kết nối với chủ phòng.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Phòng này không hiện trong danh sách nên phải có lời mời mới vào được. Hãy xin chủ phòng.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Lời mời này không còn hiệu lực. Hãy xin chủ phòng lời mời mới.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Không có phòng nào đang mở tại %1. Hãy hỏi chủ phòng xem phòng còn mở không và xin lời mời mới nhất.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Không tìm thấy máy tính nào tên %1. Hãy kiểm tra tên và kết nối của bạn.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Chủ phòng không phản hồi tại %1, một địa chỉ chỉ dùng được trong mạng nội bộ của họ. Nếu bạn ở cùng mạng đó, tường lửa của chủ phòng phải cho phép Stackwell. Nếu bạn ở nơi khác, hãy nhờ chủ phòng chọn Mở ra Internet rồi gửi lời mời mới.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Chủ phòng không phản hồi tại %1. Hãy kiểm tra kết nối của bạn. Nếu kết nối vẫn tốt thì bộ định tuyến hoặc tường lửa của chủ phòng đang chặn cổng TCP %2: chủ phòng có thể chọn Mở ra Internet hoặc chuyển tiếp cổng đó. Bạn cũng có thể thử tự tạo phòng.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Hãy chuyển tiếp cổng TCP %1 trên bộ định tuyến, hoặc nhờ bạn bè tạo phòng.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Đang hỏi bộ định tuyến…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Bộ định tuyến đã cho khách vào. Hãy gửi họ lời mời mới này.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Bản Stackwell này không được tích hợp UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Không có bộ định tuyến nào phản hồi. Có thể UPnP đang tắt.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Bộ định tuyến đã từ chối.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Nhà mạng của bạn dùng chung một địa chỉ cho nhiều thuê bao, nên khách không tới được bộ định tuyến của bạn. Hãy nhờ bạn bè tạo phòng, hoặc dùng VPN hay máy chủ.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>có thông điệp quá lớn</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>có thông điệp không hợp lệ</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>đã gửi quá nhiều thông điệp</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>đồng hồ của ván chạy quá nhanh</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>đồng hồ của ván chạy chậm</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>ván chơi đã bỏ qua các đòn tấn công</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>ván chơi không theo kịp phòng</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>ván chơi mất đồng bộ hai lần</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Không chép được: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Đã chép thành fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Chưa đặt khối nào</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Đã chép thành ảnh</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Đã giải xong.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Bạn có thể quay lại bất cứ lúc nào trong ngày.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Đã giải %Ln ngày liên tiếp. Mai sẽ có câu mới.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Câu đố mỗi ngày</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Đã giải xong.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Đã giải: %L1/%L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Bài luyện</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Còn %Ln phút</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Đã hết mười phút, và bạn giải được %Ln bài tập.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Mười phút</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Tệp vẽ bảng.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ở đây chồng khối chỉ được cao tối đa %1 hàng</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Các khối, ví dụ IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Số khối sẽ chơi.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Chơi như máy tính ở cấp đó, từ 1 đến 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>dòng %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, dòng %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>số trang</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Hàng</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Cấp</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Bậc</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Khối</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Khối/giây</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Số khối đặt mỗi giây.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Phím/khối</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Số lần bấm phím cho mỗi khối, tính cả thả và cất.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Lần cất</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Số lần cất khối sang một bên.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Lỗi thừa phím</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Số khối bị bấm thừa phím.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Lần khựng</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Số khối tốn hơn gấp đôi thời gian trung bình của bạn.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Xóa đơn</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Số lần xóa một hàng.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Xóa đôi</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Số lần xóa hai hàng cùng lúc.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Xóa ba</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Số lần xóa ba hàng cùng lúc.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Xóa bốn</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Số lần xóa bốn hàng cùng lúc.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Số lần xóa nhờ xoay khối T vào chỗ hẹp.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Nối đòn</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Số cú xóa bốn và T-spin nối tiếp nhau, không xen cú xóa nào dễ hơn.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Combo dài nhất</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Chuỗi dài nhất mà khối nào cũng xóa được hàng, không tính khối đầu.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Xóa sạch</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Số lần xóa khiến giếng trống hoàn toàn.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Tỉ lệ xóa bốn</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Tỉ lệ số hàng được xóa bốn hàng một lần.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Xóa lẻ</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Số hàng không được xóa bốn hàng một lần.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Chờ I</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Số khối đã đặt kể từ khối dài gần nhất.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Chờ I lâu nhất</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Số khối liên tiếp nhiều nhất mà không có khối dài.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Tấn công</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Số hàng rác có được nhờ xóa hàng, dù gửi đi hay dùng để hóa giải.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Đòn/phút</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Số hàng tấn công mỗi phút.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Đòn/khối</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Số hàng tấn công trên mỗi khối.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Điểm VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Số hàng tấn công cộng số hàng rác đã xóa, tính trên mỗi 100 giây.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Đã gửi</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Số hàng tấn công còn lại sau khi hóa giải, chưa tính mức chấp.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Hóa giải</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Số hàng rác đang chờ bị chặn lại nhờ tấn công.</translation>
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
        <translation>Còn lại</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Khối còn lại</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Hàng còn lại</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Hàng còn lại</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Mốc vừa qua</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>So kỷ lục</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Chặng</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Đã xóa</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Bản ghi Stackwell (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>có khối cố định bên ngoài bảng</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>trang %1 của fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>fumen có tối đa %1 trang</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>văn bản bị ngắt giữa chừng</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>có ô mang màu không hợp lệ</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>có khối nằm ngoài bảng</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>chú thích quá dài cho fumen</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen dài tối đa 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>đây không phải fumen: fumen bắt đầu bằng v115@ hoặc v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 không thể có trong fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen chỉ chứa được bảng rộng 10 ô, với chồng khối cao tối đa 23 hàng</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen chỉ chứa được nước đi của khối bốn ô</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>mỗi hàng gồm mười ký tự trong số %1, không phải %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>mỗi trang là một đối tượng có field là danh sách tối đa %1 hàng</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>đây không phải JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>các trang phải là một mảng JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>trang %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>không trang nào của fumen này xếp được bằng tối đa %1 khối nguyên vẹn</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>đường viền phải được vẽ trong bảng bằng chữ thường</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>mục tiêu không có từ %1; hãy dùng %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>mục tiêu phải có yêu cầu, ví dụ lines 2 hoặc tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 không phải là một ô; a1 là ô dưới cùng bên trái, j1 là ô dưới cùng bên phải</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Làm thêm %Ln cú T-spin</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>Không để lại lỗ</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Để lại tối đa %Ln lỗ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Kết thúc không cao quá %Ln hàng</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Không lần nào che ô trống</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Không để rác dâng lên</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Bấm ít phím nhất</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Bấm thừa phím ở tối đa %Ln khối</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Rác</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Khối</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Hàng</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Tấn công</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Xóa bốn</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spin đơn</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spin đôi</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spin ba</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Xóa sạch</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Nối đòn</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Đặt %Ln khối</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Xóa %Ln hàng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Xóa %Ln hàng rác</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Tấn công %Ln hàng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Xóa bốn %Ln lần</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Làm %Ln cú T-spin đơn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Làm %Ln cú T-spin đôi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Làm %Ln cú T-spin ba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Làm %Ln cú T-spin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Xóa hàng bằng %Ln cú spin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Xóa sạch %Ln lần</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Làm combo %Ln lần xóa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Làm %Ln cú xóa bốn hoặc T-spin, không xen cú xóa khác</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Khối đó không đặt ở đấy.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Nước đó đã che một ô trống.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Bạn đã bấm %Ln lần, nhưng có thể bấm ít hơn.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Nước đó không xóa được hàng nên rác đã dâng lên.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Đã hết giờ.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Chồng khối đã chạm đỉnh.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Khối đó không xóa được hàng nên combo bị đứt.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Đúng là T-spin, nhưng lại xóa %Ln hàng. Các khối khác phải lấp kín những hàng quanh hốc.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Đó mới chỉ là T-spin mini. Cả hai góc cạnh mũi khối T phải kín.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Chưa phải T-spin. Ở động tác cuối, khối T phải xoay vào một hốc có ba góc kín.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Nước đó xóa %Ln hàng, mà xóa bốn thì cần bốn hàng cùng lúc.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Chưa có hàng nào kín từ tường này sang tường kia.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Đã hết khối mà trên bảng vẫn còn %Ln hàng.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Đã hết khối. %1: %L2/%L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Đã hết khối mà vẫn còn %Ln lỗ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Học</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Sáng tạo</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Ván đã lưu</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Chọn trong tất cả các chế độ</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Bài học, câu đố và khai cuộc</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Luật và hình của riêng bạn</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Luyện bấm gọn</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Đặt mỗi khối với ít lần bấm nhất</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Luyện</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Xem lại các ván và tìm nước hay hơn</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Tổng kết</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Tiến bộ của bạn và những thói quen gây hại nhất</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cách chơi</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Luật và các chế độ, có hình minh họa</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Thiết lập…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Trình vẽ hình</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Tự vẽ khối của riêng bạn</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Sửa…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Cần sửa lại mới chơi được</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Thế khối cũ…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Bỏ…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Kỷ lục %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Bỏ ván đã lưu “%1”?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Bỏ</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>tệp chứa nhiều giá trị hơn hẳn mọi bản ghi</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>tệp bị thiếu hoặc hỏng (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>việc đọc đã bị hủy</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>tệp ghi thời lượng hơn %L1 giờ</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>tệp do phiên bản Stackwell mới hơn tạo ra nên được để nguyên</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 không phải tên mục đặt trong ngoặc vuông</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 không có dạng key=value</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>có dấu ngoặc kép chưa đóng</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 đã có giá trị khác ở dòng %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Đó không phải lời mời. Lời mời bắt đầu bằng stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Lời mời này bị thiếu hoặc đã bị sửa. Hãy chép lại toàn bộ.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 không phải lời mời, cũng không phải địa chỉ.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>bản ghi có rác đặc của Jstris mà Stackwell không tái hiện được</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>bản ghi có vật phẩm hoặc rác đặc biệt của Jstris mà Stackwell không tái hiện được</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>bản ghi có hơn %L1 nước đi</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>phiên bản, mã ván hoặc các nước đi bị thiếu hay hỏng</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>đây là bản ghi Jstris phiên bản %1, mà Stackwell chỉ đọc từ phiên bản 3 trở đi</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>ván này chơi trên một bản đồ Jstris không có trong tệp</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>ván này chơi theo luật đặc biệt của Jstris (%1) mà Stackwell không tái hiện được</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>mỗi thao tác có tối đa %1 phím</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>phím %1 được gán cho cả %2 và %3; phím vẫn thuộc về %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 không phải tên phím; dấu câu phải viết thành chữ, ví dụ Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>khi chơi hai người, mỗi thao tác chỉ có một phím, ví dụ LeftShift</translation>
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
        <translation>%1 trái</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 phải</translation>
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
        <translation>--keys: %1 làm ván dài quá 100 giờ</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: không hiểu từ %1; hãy dùng %2, có thể thêm + hoặc - phía trước, hoặc một khoảng thời gian như 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Trò chơi xếp khối rơi. Nếu có cờ thiết lập, ván đó sẽ bắt đầu ngay.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Báo tệp lỗi trong cửa sổ, dùng khi mở từ màn hình nền.</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Vào phòng của lời mời đó.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Một bản ghi để xem, hoặc nhiều tệp hay một thư mục để nhập.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>không dùng cờ thiết lập cùng với bản ghi</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>chỉ nhập một lời mời, không kèm ván hay tệp</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Bạn mới chơi?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Học cách điều khiển trong một phút</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Bài học đầu tiên</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Bài học tiếp theo</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Từ khối đầu tiên đến cao thủ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Tìm cách giải, vừa sức bạn</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Những cách mở đầu mạnh, kèm phần luyện</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Sai lầm, khai cuộc và câu đố hôm nay</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln bài cần ôn</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Mở gói bài</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Gói bài Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Bài tập do bạn hoặc người khác tạo</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Câu đố xếp hạng</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Mọi chủ đề, chọn theo hệ số của bạn</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Mọi người cùng giải một câu</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Giải thật nhiều trong ba phút</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Kỷ lục %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Từ những ván bạn đã phân tích</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Câu đố xếp hạng theo chủ đề này</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Xóa “%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Chuyển sang kiểm tra và in gói bài đó.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>không tìm thấy lời giải cho %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Số câu đố cần tạo.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Chủ đề: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Hệ số cần hướng tới.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Chỉ liệt kê những khai cuộc xếp được bằng các khối này.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Xếp theo đường viền</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Giờ hãy tự làm</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Giờ tự làm với thế đối xứng</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Tốt lắm!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Đã giải xong. Không dùng gợi ý sẽ được nhiều sao hơn.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Đã giải xong. Giải ngay lần đầu sẽ được ngôi sao thứ ba.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Giải được ngay lần đầu!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Bạn chỉ cần biết chừng đó. Khi chơi thật, khối sẽ tự rơi, mỗi cấp lại nhanh hơn một chút. Hãy xóa hàng liên tục, vì ván kết thúc khi chồng khối chạm đỉnh.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Bạn có %L1 trong %L2 sao ở đây. Mỗi bài học cho ba sao khi bạn giải được ngay lần đầu, không cần đường viền hay gợi ý.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Bài học đầu tiên</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>phần văn bản nén bị thiếu hoặc hỏng</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>dữ liệu giải nén lớn hơn hẳn mọi bản ghi</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Tìm nước hay hơn</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Đây là khối thứ %L1 trong một ván bạn đã phân tích.</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>Nhận xét về nước đi của bạn: “%1”.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Đúng rồi, bạn đã thuộc bài này.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Đúng rồi. Bài này sẽ trở lại sau %Ln ngày.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Hãy phân tích một ván, những sai lầm rõ nhất sẽ chờ bạn ở đây.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Hôm nay không còn gì cần ôn. Mỗi sai lầm sẽ trở lại thưa dần, cho tới khi bạn thuộc.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Đó là nước bạn đã đi trong ván.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Nước đó để lại lỗ. Có nước hay hơn.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Có nước hay hơn. Hãy xem cả ô cất và các khối tiếp theo.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Sai lầm của bạn</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>Xóa 150 hàng, nhanh dần</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Vô tận</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Trụ lại càng lâu càng tốt</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Thư giãn</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Không vội, không lo thua</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Nước rút</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Xóa đủ hàng nhanh nhất có thể</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Ghi thật nhiều điểm trong hai phút</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Đào</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Đào xuyên qua đống đổ nát</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Cổ điển</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Lối chơi đơn giản, không cất khối</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Hoài cổ</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Luật của máy chơi game 8-bit</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Máy thùng</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Giành bậc ở tốc độ chóng mặt</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Tùy chỉnh</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Chọn luật, bảng và bộ hình</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Luyện tập</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Hoàn tác, vẽ và thử thoải mái</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Đối kháng</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Đấu với máy tính hoặc bạn bè</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Chép các nước đi thành fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Từ khối:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>Đến &amp;khối:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Hiện đại</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Túi xáo trộn</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Ngẫu nhiên hoàn toàn</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Ít lặp lại</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Máy game hoài cổ</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Sang trái tới tường</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Sang phải tới tường</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Người bên trái</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Người bên phải</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Máy tính (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 khối/giây</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Người chơi %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Hạng %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Lần lượt</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Trả đũa</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Chồng cao nhất</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Mạnh nhất</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Tiêu chuẩn</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Chuỗi</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Bùng nổ</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Tiêu chuẩn: combo cộng thêm hàng vào đòn, còn nối đòn cộng thêm một hàng.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Chuỗi: combo nhân đòn lên, còn nối đòn càng dài càng cộng nhiều. Gần giống giải đấu cũ của TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Bùng nổ: combo nhân đòn lên, hình nào cũng spin được, và chuỗi nối đòn dài sẽ được gửi hết một lượt khi kết thúc. Gần giống giải đấu hiện nay của TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Rác lộn xộn</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Tốc độ tăng dần</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Chấp</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Chưa xác minh: giếng của %1 không khớp với số liệu tổng trong tệp, nên có thể không đúng với ván đã chơi.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Lính mới</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Tập sự</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Nghiệp dư</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Quen tay</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Thành thạo</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Cao thủ</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Bậc thầy</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Cỗ máy</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Thích ứng</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Cấp %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms mỗi hàng</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Không cất</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Bảy khối quen thuộc, mỗi khối bốn ô</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Ba khối dễ để làm quen</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Khối gồm năm ô: khó hơn nhiều</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Có cả khối nhỏ lẫn khối lớn</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Bộ %Ln khối của riêng bạn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln hàng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln hàng</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Xóa đơn</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Xóa đôi</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Xóa ba</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Xóa bốn</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Xóa năm</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Xóa sáu</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Khối bốn ô</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Nhập môn</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Khối năm ô</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Mọi hình</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Hiệp sau bắt đầu sau %L1 giây, hoặc khi mọi người sẵn sàng.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 giây mỗi hàng</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Thiếu thành phần chơi qua mạng của Stackwell: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Chơi qua mạng cần OpenSSL, nhưng không tìm thấy.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>khai cuộc phải bắt đầu bằng id của nó, ví dụ [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>sơ đồ phải rộng mười ô, và các chữ cái phải tạo thành những khối nguyên vẹn</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Khai cuộc của bạn: %1.</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Khi chưa luyện đủ hai khai cuộc, bạn có thể dùng bất kỳ khai cuộc nào trong thư viện.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Khai cuộc nào hợp với túi này?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Túi này hợp với %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Xếp túi đầu của một khai cuộc phù hợp</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Không khai cuộc nào trong số này có khối ở đó.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Xếp đẹp lắm!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Khai cuộc</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Xếp theo đường viền; bạn càng làm tốt, viền càng mờ</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Xếp theo trí nhớ</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Xếp đẹp lắm!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Khai cuộc này không có khối ở đó. Hãy thử lại với các túi vừa rồi.</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Đã xếp: %L1/%L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Không tìm thấy túi nào xếp được khai cuộc này.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>bảng có tối đa %1 hàng</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>bảng không được có sẵn hàng đầy</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>các chữ thường trong bảng phải tạo thành những khối nguyên vẹn, tối đa %1 khối</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>không có bài tập nào; mỗi bài bắt đầu bằng tên trong ngoặc vuông, ví dụ [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>bảng phải nằm sau tên bài tập của nó, ví dụ [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>đây không phải khóa có dấu =, cũng không phải hàng kế tiếp của bảng</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>gói bài này cần phiên bản Stackwell mới hơn</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>ở đây không có khóa %1; hãy dùng %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 xuất hiện hai lần</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>mỗi gói có tối đa %L1 bài tập</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 không phải chữ cái của khối hay một nhóm khối để chọn, như *p4, [IJL]p2 hoặc [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>không có khối %1; hãy dùng %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>ở đây dãy khối có tối đa %1 khối</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>mỗi mẫu biểu thị tối đa %1 dãy gồm %2 khối</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>mỗi mẫu có tối đa %1 phần ngăn bởi dấu chấm phẩy</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Giải càng nhiều càng tốt. Mỗi lần sai hoặc bỏ qua mất mười giây.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Đã giải xong.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Đã giải: %L1  ·  Kỷ lục: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Kỷ lục mới: bạn đã giải %Ln câu đố.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Bạn đã giải %Ln câu đố.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Giải đố thần tốc</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin đôi</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin ba</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Xóa bốn</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Xóa sạch</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Đào rác</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Xoay khối T vào hốc có mái để xóa hai hàng.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Xoay khối T vào hốc có mái để xóa ba hàng.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Dùng khối I xóa bốn hàng cùng lúc.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Xóa hàng cho tới khi bảng trống.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Khối nào cũng phải xóa được hàng, liên tiếp nhau.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Mở các chỗ trống trong hàng xám rồi lấp chúng lại.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Tìm chỗ khối T sẽ nằm, rồi lấp hai hàng đó và lợp mái cho nó.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Tìm ba hàng mà khối T sẽ lấp nốt. Nó cần một cái mái để nảy xuống.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Lấp bốn hàng, chừa một cột, và để dành khối I đến cuối.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Lấp chỗ trống khó nhất trước. Xóa hàng giữa chừng có thể làm phần còn lại đổi dạng.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Mỗi khối phải xóa một hàng và chừa chỗ để khối sau cũng xóa được.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Đừng che chỗ trống kế tiếp khi lấp chỗ trống bên trên.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>khoảng %1</translation>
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
        <translation>&amp;Hủy</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Đó&amp;ng</translation>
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
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Khôi phục mặc định</translation>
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
        <translation>Đã giải xong.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Hệ số của bạn: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Câu đố</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>thiết lập của ván không hợp lệ: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>đây không phải ván Stackwell, hoặc phần đầu đã hỏng</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>ván này thuộc phiên bản Stackwell mới hơn</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>hiệp %1, giếng %2 không khớp với số liệu tổng trong tệp, nên có thể không đúng với ván đã chơi</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Hiệp thứ mấy trong tệp, tính từ 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Giếng thứ mấy trong hiệp, tính từ 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Một ván đã lưu, hoặc bản ghi của Stackwell, TETR.IO hay Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Đồng thời lưu từng hiệp vào đó thành bản ghi Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Bản ghi của TETR.IO hoặc Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out cần một thư mục</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>có hơn %L1 khối rơi mà không bấm phím nào, quá nhiều để phát lại</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>các phím bấm không dẫn tới kết quả ghi trong tệp, nghĩa là tệp đã bị sửa</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Không mở được bản ghi: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Đang nhập…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Không lưu được bản ghi vào mục Đã nhập: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Đang mở bản ghi…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Số ván đã nhập: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Đã hủy việc nhập.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Đã có sẵn: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Bị đánh dấu chưa xác minh vì khác số liệu tổng trong tệp: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Không tìm thấy bản ghi nào ở đó.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Số tệp không nhập được: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Đúng sách</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Hay nhất</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Tốt</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Chưa chuẩn</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Sai lầm</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Sai nặng</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Không chừa chỗ cho các khối sau</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Đã có thể xóa sạch</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Đã có thể xóa sạch sau %Ln khối</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Đã có thể T-spin đôi</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Đã có thể T-spin đôi sau %Ln khối</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Đã có thể T-spin ba</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Đã có thể T-spin ba sau %Ln khối</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Đã có thể xóa bốn</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Đã có thể xóa bốn sau %Ln khối</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Để lại lỗ</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Vùi lỗ sâu hơn</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Che lỗ của hàng rác</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Che lỗ của hàng rác: tốn thêm %Ln khối để đào</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Bịt giếng</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Bỏ lỡ cú xóa %Ln hàng khi chồng khối đang cao</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Bỏ lỡ cú xóa %Ln hàng giúp mở lỗ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Để lọt %Ln hàng rác mà một cú xóa đã có thể chặn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Xóa lẻ %Ln hàng lẽ ra dành được cho cú xóa bốn</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Xếp quá cao</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Tạo thêm một giếng chỉ khối I mới lấp được</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Không chừa chỗ cho khối %1 sắp tới</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Khựng %L1 giây</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Xóa sạch</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin đơn</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin đôi</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin ba</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Xóa bốn</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Xóa đơn</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Xóa đôi</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Xóa ba</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Để lại lỗ</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Vùi lỗ</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Bỏ phí giếng</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Bỏ lỡ T-spin</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Xóa quá muộn</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Bề mặt khó xếp</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Hay khựng</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Bấm thừa phím</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Trước khi thả khối, hãy xem bên dưới có sót ô trống nào không.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Xếp bên cạnh lỗ chứ đừng xếp đè lên, và xóa các hàng phía trên nó trước.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Chừa trống một cột và để dành khối I cho nó.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Khi hốc đã sẵn sàng, đừng che nó và hãy để dành khối T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Khi chồng khối cao hoặc có rác đang chờ, xóa được gì hãy xóa ngay.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Nhìn hai khối tiếp theo và chừa chỗ cho từng khối.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Chọn chỗ cho khối sau ngay khi khối này đang rơi. Nhịp đều tốt hơn lúc nhanh lúc chậm.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Trượt tới tường và xoay cả hai chiều. Phần Luyện bấm gọn giúp bạn rèn việc này.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Chỉ lắng nghe tại địa chỉ này, thay vì mọi địa chỉ.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>Cổng TCP; 0 là tự chọn một cổng trống.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Tên hoặc địa chỉ để khách kết nối tới máy này.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Yêu cầu bộ định tuyến chuyển tiếp cổng.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Lưu lời mời vào tệp này và dùng lại sau khi khởi động lại.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Bắt đầu trận khi có đủ chừng đó người vào.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Số hiệp cần thắng để thắng trận.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>In kết quả trận đầu tiên rồi thoát.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>đã dừng trước khi trận kết thúc</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>hiệp %1 bị hủy vì các ván mất đồng bộ</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address nhận tên hoặc địa chỉ, không kèm cổng</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind nhận một địa chỉ của máy này, ví dụ 127.0.0.1 hoặc ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>không thể lắng nghe tại cổng %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Tên mà người khác nhìn thấy.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Cấp của bot sẽ chơi, từ 1 đến 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Xem thay vì chơi.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Lưu từng hiệp vào đó thành bản ghi.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Lời mời của phòng.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>chỉ dùng --bot hoặc --watch, không dùng cả hai</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>không tạo được thư mục</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>tên tệp đang để trống</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>không ghi được: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>một bản Stackwell khác đang chạy và dùng tệp này</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>không tạo được thư mục chứa tệp</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>thư mục chứa tệp chỉ cho phép đọc</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>tệp chỉ cho phép đọc</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>ghi thất bại; có thể ổ đĩa đã đầy</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Hai người chơi</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Thắng trước %L1 hiệp</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln thế khối đã lưu</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Điểm %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 không phải số hợp lệ ở đây</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>mỗi mục được viết dạng id=tên, điểm, số hàng, cấp, thời gian, ngày</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 không phải ngày có dạng 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 dành cho --mode custom, không phải %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 không dùng được trong chế độ %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 không dùng được với luật %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size phải là chiều rộng và chiều cao từ %1x%2 đến %3x%4, không phải %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>luật %1 chỉ nhận --size 10x20, không phải %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>luật %1 chỉ nhận --shapes tetrominoes, không phải %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro chỉ chia --shapes tetrominoes, không phải %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>hình %1 dài %2 ô, quá rộng so với bảng --size %3x%4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap nhận một số phần trăm cho mỗi giếng, ví dụ 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed phải là số nguyên từ 0 đến %1, không phải %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held nhận một khối trong bộ, ở ván cho phép cất; không phải %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: không có khối %1; bộ này có %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: không có khối %1, cũng không có khối %2 trong đó; bộ này có %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue nhận tối đa %1 khối</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 phải là số nguyên từ %2 đến %3, hoặc từ instant; không phải %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>không có hình nào; mỗi hình bắt đầu bằng tên trong ngoặc vuông, ví dụ [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 xuất hiện hai lần</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>bộ hình có name và version, nhưng không có %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>bộ hình này thuộc phiên bản Stackwell mới hơn</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>mỗi hình có color và frequency, nhưng không có %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color được viết dạng #2cc9e8, không phải %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>tên %1 thiếu dấu đóng ngoặc</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>mỗi bộ có tối đa %1 hình</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 xuất hiện khi chưa có tên hình trong ngoặc vuông, ví dụ [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>hàng này không dài bằng hàng trên; hãy đánh dấu mọi ô trống bằng dấu chấm</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>mỗi hình chỉ có một tâm xoay, mà đây là chữ O thứ hai</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 không phải là một ô; hãy vẽ bằng # cho ô vuông, O cho tâm xoay và dấu chấm cho chỗ trống</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>tên hình là một từ gồm tối đa %1 chữ cái và chữ số, không phải %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>có hai hình cùng tên %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>hình %1 không có ô nào</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>hình %1 có hơn %2 ô</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>hình %1 không nằm vừa trong %2 x %2 ô</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>không có tệp này, và đây cũng không phải một trong các bộ %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Hệ số thả nhẹ</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Tức thì</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>việc tìm kiếm này cần quá nhiều bộ nhớ; hãy thử ít hàng hơn</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Các khối, hoặc một mẫu như I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Tệp vẽ bảng, hoặc một fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Không khối nào được cao quá số hàng này.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Không cất khối.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Cho phép xoay nửa vòng.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ở đây chồng khối chỉ được cao tối đa %1 hàng</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>chiều cao</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Điều khiển</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Di chuyển, xoay, thả, cất và xóa những hàng đầu tiên.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Di chuyển và thả</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Hàng đầy sẽ biến mất. Đưa khối tới phía trên chỗ trống rồi bấm Thả ngay. Đường viền màu bên dưới là bóng của khối, cho biết nơi nó sẽ đáp.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Xoay</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Để nguyên thì khối này không vừa. Hãy xoay nó thuận chiều kim đồng hồ, đưa tới phía trên chỗ trống rồi bấm Thả ngay.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Khối nào sắp tới</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Mục Tiếp theo cho biết các khối sắp tới. Đặt mỗi khối vào chỗ trống vừa với nó. Khối thứ hai cần xoay.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Cất khối</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Phím Cất để khối hiện tại sang một bên và cho bạn khối tiếp theo. Hãy dùng nó để lấy khối dài và xóa bốn hàng cùng lúc: đó là cú xóa bốn.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Xoay cả hai chiều</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Bạn có thể xoay khối thuận hoặc ngược chiều kim đồng hồ. Mỗi chỗ trống ở đây cần một chiều xoay khác nhau.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J và L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Các khối được gọi theo chữ cái có hình giống chúng. Ở đây khối J đến trước, rồi tới L. Chúng đối xứng như soi gương, xoay thế nào cũng không biến thành nhau. Hãy đặt mỗi khối vào đúng chỗ của nó.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Xoay J thuận chiều và L ngược chiều.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Lấy lại khối</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Khối dài, tức khối I, đến quá sớm. Hãy cất nó và đặt khối vuông, tức khối O. Sau đó bấm Cất lần nữa để lấy lại khối I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Thả nhẹ và luồn</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Sau khi thả nhẹ, khối vẫn di chuyển được. Giữ phím Thả nhẹ tới khi khối L đáp xuống, đưa nó sang trái vào dưới các ô nhô ra như mái nhà, rồi bấm Thả ngay. Đó gọi là luồn. Khối O sẽ lấp nốt hàng.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>Khối L phải chạm đáy rồi mới luồn được vào dưới mái.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Dọn trống bảng</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Xóa hết mọi ô trên bảng gọi là xóa sạch. Ba khối đầu vừa khít chỗ trống, nhưng có một khối đến quá sớm. Hãy cất nó cho tới khi có chỗ.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Đặt L và J trước, rồi đặt O vào giữa.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Xếp khối</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Xếp phẳng, không để lỗ, rồi xóa bốn.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Đừng để lại lỗ</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Các khối đã đáp tạo thành chồng khối. Lỗ là ô trống bị che phía trên; chưa mở lỗ ra thì chưa xóa được hàng đó. Hãy đặt mỗi khối vào nơi khớp với mặt dưới của nó: xoay khối T hai lần.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>Khối O cần hai cột cao bằng nhau.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Tận dụng bậc thang</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Hai khối zíc zắc luôn để lại lỗ trên mặt phẳng. Chúng cần một bậc cao một ô, để nằm tựa vào hoặc đứng lên trên.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Tìm những chỗ chênh nhau đúng một ô.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Giữ cho phẳng</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Chồng khối phẳng có chỗ cho hầu hết các khối, còn tháp cao và khe sâu thì không. Hãy lấp chỗ thấp trước.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Ba chỗ thấp, mỗi chỗ vừa với một khối của bạn.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Nhìn trước</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Trước khi thả, hãy nhìn các khối ở mục Tiếp theo. Khối thứ hai chưa có chỗ nào tốt. Hãy dùng khối đầu để tạo chỗ cho nó.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Đặt khối đầu nằm ngang để khối zíc zắc có thể tựa vào.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Chừa một giếng</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Để trống một cột sát mép: cột đó gọi là giếng. Xếp chín cột còn lại cao bốn hàng, rồi khối I sẽ cho bạn cú xóa bốn.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Một giếng là đủ</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Thêm một khe sâu là cần thêm một khối I, mà có khi phải chờ rất lâu. Hãy lấp khe hẹp khi nó mới sâu hai ô. Khối J hoặc L sẽ vừa.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Móc khối đầu vào khe hẹp và đừng che giếng.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Sửa chỗ có mái</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Một khối đặt sai đã tạo thành mái. Đừng xếp đè lên. Hãy luồn một khối vào dưới khi bên cạnh còn hở, rồi xếp tiếp.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Thả nhẹ khối T với mặt phẳng quay xuống, rồi đưa nó vào dưới mái.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Hớt ngọn</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Chồng khối đang cao dần mà chưa thấy khối I đâu. Hãy dùng khối khác xóa các hàng trên cùng, không để sót gì che giếng. Cách này gọi là hớt ngọn.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Phần bạn đặt vào giếng phải biến mất cùng các hàng bị xóa.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Trọn một túi</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Khối đến theo từng túi: đủ bảy hình, thứ tự xáo trộn. Ở đây khối I đến trước. Hãy cất nó trong lúc xếp sáu khối kia, rồi xóa bốn.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Sau khối thứ sáu, bấm Cất để lấy lại khối I.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Tự xếp khối</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Giờ mỗi lần các khối sẽ đến theo thứ tự mới. Hãy xếp phẳng, chừa một bậc cho khối zíc zắc, và cất khối nào không vừa. Nếu lỡ tạo lỗ, hãy xóa các hàng phía trên nó.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Tự xóa bốn</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Xếp chín cột và chừa một giếng sát mép. Nếu khối I đến sớm, hãy cất nó. Nếu lỡ tạo lỗ, hãy xóa các hàng phía trên rồi chơi tiếp.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Bấm gọn</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Đặt mỗi khối với ít lần bấm nhất.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Trượt tới tường</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Bấm gọn là dùng ít lần bấm nhất; bấm nhiều hơn là lỗi thừa phím. Giữ phím di chuyển thì khối sẽ trượt tới tường. Như vậy chỉ tính một lần bấm.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Trượt rồi nhích lại</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Để đặt khối cách tường một cột, hãy trượt tới tường rồi nhích lại một lần. Chỉ mất hai lần bấm, còn nhích từng bước thì mất ba.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Xoay chiều gần hơn</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Một lần xoay ngược chiều bằng ba lần xoay thuận chiều. Hãy dùng cả hai phím xoay, và đừng bao giờ xoay ba lần.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Xoay J ngược chiều và L thuận chiều.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Xoay rồi trượt</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Để dựng khối sát tường, hãy xoay trước rồi mới trượt. Nếu trượt trước, khi xoay có thể bị hở một cột.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Trượt rồi xoay</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Để dựng khối cách tường một cột, hãy trượt trước rồi mới xoay. Xoay thuận chiều ở tường trái và ngược chiều ở tường phải. Không cần nhích lại.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S và Z có hai thế đứng</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Xoay chiều nào cũng dựng được S hoặc Z, nhưng vị trí khác nhau. Ngược chiều thì lệch sang trái, thuận chiều thì lệch sang phải. Chọn đúng chiều sẽ bớt được một lần nhích.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: xoay ngược chiều, nhích trái một lần. Z: xoay thuận chiều, nhích phải một lần.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>Khối I dựng đứng</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>Khối I cũng đứng ở các cột khác nhau tùy chiều xoay. Từ tường trái, ngược chiều cho cột thứ hai, thuận chiều cho cột thứ ba. Ở tường phải thì đảo lại.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Trượt mỗi khối I tới tường gần hơn trước. Sau đó chỉ cần xoay một lần.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Một túi không lỗi</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Vị trí nào cũng tới được với tối đa hai lần di chuyển và hai lần xoay. Với mỗi khối, hãy nghĩ sẵn các phím rồi mới bấm.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Tự bấm gọn</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Giờ bạn tự chọn chỗ đặt. Cứ chơi chậm và nghĩ về phím trước. Tốc độ sẽ đến khi bạn không cần nghĩ nữa.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Chạy đua với đồng hồ</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Giữ nhịp đều và nhìn các khối tiếp theo trong lúc đặt từng khối. Xóa kiểu nào cũng được tính, nên hãy xếp thấp và đơn giản.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Đào rác</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Xóa rác và thoát hiểm.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Rác</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Rác là những hàng xám, mỗi hàng có một chỗ trống. Lấp chỗ trống thì hàng bị xóa như mọi hàng khác. Hãy dựng đứng khối này để lấp hai hàng cùng lúc.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Mở chỗ trống</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Các ô của bạn đang che chỗ trống của hàng rác. Xóa hàng chứa chúng, chỗ trống sẽ lại lộ ra.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Hãy lấp đầy hàng có màu trước.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Đừng che chỗ trống kế tiếp</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Khi hàng rác bị xóa, một phần của khối sẽ còn lại. Hãy tìm chỗ trống ở hàng kế tiếp trước, và đừng để phần đó che lên.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Dựng đứng khối T, mũi quay ra xa chỗ trống thứ hai.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Khối không đào được</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>Khối O không vừa chỗ trống nào của rác. Hãy đặt những khối như vậy lên các cột không có chỗ trống bên dưới, để khỏi vướng.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Xem chỗ trống ở tất cả các hàng trước khi đặt khối O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Xóa bốn nhờ rác</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Khi các chỗ trống thẳng một cột, rác chính là cái giếng có sẵn. Để dành khối I, xóa các hàng đang che giếng, rồi dùng nó.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Đào lỗ của chính mình</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Lỗ trong chồng khối của bạn cũng như chỗ trống của rác. Hãy xóa các hàng phía trên, và đừng đặt thêm gì lên cột đó.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Có hai hàng che lỗ. Phải xóa cả hai.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Chọn thứ tự</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Mỗi khối chỉ lấp được một số chỗ trống. Hãy cất khối để đổi thứ tự, sao cho khối nào cũng xóa được hàng.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Thử nghĩ xem trong hai khối, khối nào không che chỗ trống kế tiếp.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Thoát khỏi đỉnh</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Khi đã gần đỉnh, đừng chờ xóa bốn. Xóa được gì hãy xóa ngay, và giữ phần giữa thật thấp vì khối mới xuất hiện ở đó.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Xóa các hàng có màu trước, đừng che chỗ trống của rác.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Tự đào rác</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Hãy đào hết rác. Số khối mới quan trọng, không phải số giây: trước mỗi lần thả, xem khối sẽ che những chỗ trống nào.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Xoay khối vào những chỗ mà rơi thẳng không vào được.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T-spin đôi</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>Khối T không thể rơi vào hốc này, nhưng có thể xoay vào. Dựng đứng nó, thả nhẹ, rồi xoay vào dưới mái. Đó là T-spin, và xóa hai hàng thì là T-spin đôi.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Hạ khối T với mũi quay ra xa mái, rồi xoay cho mũi chúc xuống.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Thêm mái</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Chỗ trống hình chữ T sẽ thành hốc khi một góc trên của nó được che. Đặt khối đầu sao cho một ô nhô ra trên chỗ trống.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Chỉ che một góc thôi, không thì khối T không vào được.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Xây hốc</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Hốc gồm một chỗ trống rộng một ô, bên trên là chỗ trống rộng ba ô, và một cái mái. Hãy lấp kín hai hàng quanh hốc trước khi khối T đến.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Chừa trống đúng hình khối T, và đừng bịt lối vào.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T-spin đơn</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>T-spin xóa một hàng gọi là T-spin đơn. Ở đây hàng rộng của hốc chưa kín, nhưng hàng hẹp thì kín rồi. Hãy spin khối T ngay, rồi lấp nốt hàng kia.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>T-spin cần ba trong bốn góc quanh tâm khối T phải kín. Nếu hai góc cạnh mũi không cùng kín thì chỉ là T-spin mini.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spin với S và Z</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Khi xoay bị vướng, khối sẽ thử dịch một chút để có chỗ. Đó gọi là nảy. Hạ từng khối tới chỗ trống của nó và xoay hai lần cùng chiều: cú nảy sẽ đưa nó vào dưới mái.</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Xoay S thuận chiều cả hai lần, và Z ngược chiều cả hai lần.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spin với J và L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>Khối L hoặc J có thể chui vào chỗ trống nằm ngang qua một miệng rộng một ô. Hạ nó xuống ở thế đứng, móc nằm trên phần bị che, rồi xoay trở lại. Nó sẽ nảy xuống và nằm ngang.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Xoay L ngược chiều, thả nhẹ, rồi xoay thuận chiều. Với J thì làm ngược lại.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>Spin với I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>Khối I nảy xa nhất. Hạ nó ở thế đứng vào miệng ở cuối đường hầm này, rồi xoay cho nó nằm vào trong.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Nếu khối I bật ra khỏi miệng hầm, hãy hạ lại và xoay chiều kia.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T-spin ba</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Thả nhẹ khối T với mặt phẳng quay xuống, rồi đưa vào dưới mái sâu hết mức. Sau đó xoay, nó sẽ nảy xuống hai hàng, vào đúng hốc.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Xoay khối T sao cho mũi hướng vào chỗ khuyết ở hàng giữa.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Xây T-spin ba</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>T-spin ba cần một cái mái phía trên hốc, dưới mái có một hàng trống cho khối T chui vào. Lấp kín ba hàng, rồi xây mái.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Mái phải vươn ra vừa đúng trên cột sâu.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Tự spin</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Cất khối T trong lúc xây hốc. Xếp phẳng hai bên hốc, và thêm mái sau cùng.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Những cách mở đầu quen thuộc bằng T-spin hoặc xóa sạch.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Khai cuộc là một cách xếp bài bản cho những túi đầu tiên. TKI tạo T-spin đôi ngay từ túi đầu. Nó cần khối I đến sớm, đặt nằm ngang ở giữa.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Đặt khối I trước. Một khối zíc zắc nằm lên nó, khối kia đứng bên cạnh.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Khai cuộc này nhằm dọn trống bảng bằng mười khối. Cất khối I và dùng sáu khối kia xếp thành hai mảng cao bốn hàng. Túi thứ hai sẽ lấp khoảng giữa.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Kết thúc bằng ba khối</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Ở đây khối I đã đứng sẵn trong Perfect Clear Opener. Ba khối sẽ lấp phần còn lại. Một hàng có thể bị xóa trước khối cuối, làm khoảng trống đổi dạng.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Khối đầu có thể xóa ngay hàng trên cùng.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Kết thúc bằng bốn khối</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Khi vẫn còn khối I, bạn có nhiều cách kết thúc hơn. Bạn thấy năm khối và cần bốn. Hãy chọn khối sẽ bỏ ra trước khi bắt đầu đặt.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>Khối I có thể nằm ngang và xóa một hàng ở giữa.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: túi đầu</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon dùng hai túi để xây một T-spin đôi với một T-spin ba bên dưới. Túi đầu làm nền. Hãy để trống cột cạnh khối O.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: các cú spin</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Túi thứ hai xây các mái. Khối T đầu nảy xuống như khi làm T-spin ba, rồi hạ xuống và xoay thêm lần nữa để thành T-spin đôi. Cú xóa đó mở hốc T-spin ba cho khối T sau.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Hạ từng khối T ở thế đứng cạnh mái trên cùng, rồi cứ xoay tiếp cùng một chiều.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: túi đầu</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, hay MS2, xếp được từ mọi túi đầu, theo hướng này hoặc đối xứng. Sáu khối làm nền. Khối thứ bảy nằm trong ô cất chờ túi thứ hai.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Hãy cất khối đầu tiên.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: T-spin ba</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Khối đã cất cùng túi thứ hai sẽ xây một T-spin ba. Giữ mặt trên đơn giản, vì túi thứ ba phải lấp nó để xóa sạch.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Một khối zíc zắc che chỗ khuyết của hốc, còn J hoặc L làm mái.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: xóa sạch</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Sau T-spin ba, còn lại năm hàng. Sáu khối của túi thứ ba sẽ lấp chúng. Hãy tính trước cách lấp chỗ trống dưới đáy và khoảng dưới mái.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Tự khai cuộc</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Giờ mỗi lần là một túi mới. Hãy xem các khối tiếp theo trước khi đặt. Nếu khối I đến sớm, thử TKI; không thì thử MS2 hoặc tự xây hốc.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Đối kháng</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Gửi rác cho đối thủ và chặn rác của họ.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Tấn công</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Tấn công là gửi rác đi. Xóa đơn không gửi gì, xóa đôi gửi một hàng, xóa ba gửi hai, xóa bốn gửi bốn. T-spin đôi cũng gửi bốn, dù chỉ xóa hai hàng.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Ở đây khối I không xóa bốn được. Hãy cất nó và làm mái cho khối T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hóa giải</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Thanh đỏ cho biết rác đang chờ. Rác đó dâng lên khi bạn đặt khối mà không xóa được hàng. Hãy tấn công trước, đòn của bạn sẽ hóa giải nó.</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>Khối O không xóa được gì, nên đừng đặt nó trước.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Xóa để câu giờ</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Rác đang chờ sẽ không dâng lên sau một khối xóa được hàng, dù chỉ một hàng. Hãy xóa những cú nhỏ cho tới khi đòn lớn sẵn sàng.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Mỗi khối phải xóa một hàng và không để sót gì che các chỗ trống của rác.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Nối đòn</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Một cú xóa bốn hoặc T-spin là nối đòn nếu cú xóa ngay trước cũng thuộc hai loại đó. Nó gửi thêm một hàng. Ở đây hốc nằm trên giếng, nên sau T-spin giếng sẽ mở cho cú xóa bốn.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Duy trì nối đòn</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Khối không xóa hàng thì không làm đứt nối đòn, nhưng một cú xóa thường thì có. Sau cú xóa bốn, hãy chuẩn bị hốc. Đặt khối dư ở nơi không xóa hàng và không chặn khối T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Combo giếng hai cột</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Combo là chuỗi khối mà khối nào cũng xóa được hàng. Chuỗi càng dài, mỗi cú xóa càng gửi nhiều. Giếng rộng hai cột là nơi dễ làm combo nhất.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Xem mỗi khối để lại gì trong giếng, và khối sau có còn xóa được hàng không.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Combo giếng bốn cột</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>Trong giếng rộng bốn cột, mỗi khối chỉ xóa một hàng nên combo dài hơn. Luôn có ba ô còn lại trong giếng. Hãy để chúng thành hình hợp với khối tiếp theo.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Hãy cất khối nếu nó để lại một hình mà không khối nào vừa.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Dồn đòn</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Dồn đòn là tấn công thật nhiều trong thời gian ngắn, nhanh tới mức không kịp hóa giải hay đào. Hãy nối các cú xóa: combo, T-spin và xóa bốn nối đòn đều cộng dồn.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Bắt đầu bằng các cú xóa nhỏ, để các cú lớn rơi vào cuối combo.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Tự tấn công</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Dùng xóa bốn và T-spin, đồng thời duy trì nối đòn. Các cú xóa nhỏ làm hao chồng khối mà gửi chẳng bao nhiêu.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Đào và đáp trả</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Rác của đối thủ có thể thành đòn của bạn. Khi các chỗ trống thẳng một cột, hãy để dành khối I để xóa bốn, và đừng che cột trống kế tiếp.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Cao thủ</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Đắp giếng, chuỗi T-spin và lối xếp 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Lối xếp 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Trong lối xếp 6-3, một bên giếng có sáu cột, bên kia có ba. Nhờ vậy cả hai bên đều có chỗ cho T-spin. Bên hẹp hợp với ít khối, nên hãy tính nó trước.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Chọn những khối sẽ lấp ba cột. Số còn lại đặt sang bên rộng.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Thấy hốc từ sớm</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Hốc có thể ẩn dưới một hàng gần đầy. Hãy hình dung chồng khối khi không có hàng đó. Rồi xóa nó bằng một khối không bịt lối vào.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Phần còn lại của khối đầu không được che hốc.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Đắp giếng</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Đắp giếng là cố ý che giếng để làm T-spin. Các ô che nằm trong hai hàng mà cú spin sẽ xóa, nên giếng lại mở ra.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>Khối O nhô ra trên giếng và tạo thành vách hốc.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Đắp giếng bằng khối đứng</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Khối zíc zắc dựng đứng có thể móc vào giếng và tạo thành vách hốc. Sau cú spin, chỉ còn ô trên cùng của nó nằm cạnh giếng. Một khối khác sẽ làm mái.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Super T-spin Double, hay STSD, có cách vào giống T-spin ba, nhưng chỗ khuyết cao hai hàng. Khối T đầu xóa hai hàng và để lại hốc cho khối T thứ hai.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Hạ khối T đầu ở thế đứng. Lần xoay đầu đưa nó vào dưới mái, lần sau đưa nó xuống.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Xây STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Chỗ trống rộng ba cột có thể thành STSD. Một trong hai khối J và L lấp một bên và che cột giữa. Khối còn lại làm mái, như với T-spin ba.</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>Hàng mà khối T chui vào cần đúng ba ô trống.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Fractal là hai hốc T-spin đôi chồng ngay lên nhau. Hốc dưới bị che, nhưng cú spin đầu sẽ mở nó ra. Rồi cái mái cũ lại được dùng tiếp.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Cố ý che góc của hốc dưới để hoàn thành hốc trên.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Vào chỗ trống hình chữ thập này như khi làm T-spin ba, rồi xoay thêm hai lần để mũi khối T quay sang phía kia. Nó xóa hàng trên và hàng dưới của chữ thập, để lại hốc thứ hai.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Nếu khối T đầu hướng lên hoặc xuống, bạn sẽ mất hốc thứ hai.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>T-spin ba rồi đôi</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Nếu hàng dưới hốc T-spin ba có chỗ trống ngay dưới chỗ khuyết, cái mái dùng được hai lần. Sau T-spin ba, nó che một hốc T-spin đôi. Đây gọi là đòn TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Xây lối vào sao cho nó cũng là hàng rộng của hốc T-spin đôi.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Chuỗi dài</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Chỉ xóa hàng bằng xóa bốn và T-spin. Giữ giếng gần giữa bảng, và đắp giếng khi không có hốc.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Tận dụng từng khối</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Cứ hai khối hãy gửi một hàng. Chỉ xóa bốn thì khó đạt, nên hãy tính một T-spin cho mỗi khối T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>T-spin đôi ngay từ túi đầu, trên chồng khối phẳng có nhiều hướng đi tiếp. Cần khối I đến sớm.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Hai túi xây một T-spin đôi với T-spin ba ngay bên dưới: khởi đầu chậm, rồi giáng đòn nặng.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Một cái hộp để túi thứ hai lấp vào, thường dọn trống được bảng sau mười khối.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Túi đầu để ngỏ hai phương án: xóa sạch nếu túi thứ hai cho phép, không thì T-spin đôi.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>T-spin đôi ở túi đầu, bên trên một chỗ trống mà túi thứ hai biến thành cú spin nữa. Hợp khi khối O đến sớm.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>T-spin ở túi đầu mở chuỗi nối đòn, để T-spin ba ở túi thứ hai đánh mạnh hơn.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>T-spin ba ở túi thứ hai và xóa sạch ở túi thứ ba. Xếp được từ mọi túi đầu.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Dạng cũ của Mountainous Stacking, với khối I nằm ngang dưới đáy: T-spin ba rồi xóa sạch.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>T-spin ba rồi xóa sạch, từ mọi túi đầu. Khối I đứng cạnh khối O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>T-spin ba rồi rất dễ xóa sạch. Cần khối I đến sớm.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>T-spin đơn, T-spin đôi, rồi xóa sạch: ba túi đầu, túi nào cũng có đòn.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>T-spin đơn rồi T-spin đôi, để lại một giếng để nối đòn tiếp. Mở đầu giống Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>T-spin ba rồi xóa sạch, với khối T của túi đầu xếp vào vách.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Một T-spin đôi ở túi đầu và một cú nữa ở túi thứ hai, dành cho các túi không hợp với TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Sáu khối xếp thành một mảng, bốn cột bên cạnh nhận bốn khối tiếp theo để xóa sạch.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>mỗi hiệp phải có từ 1 đến %L1 người chơi</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>những người chơi có bảng khác kích thước, Stackwell không hiển thị được</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>tệp không chứa ván nào của TETR.IO hay Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>tệp có hơn %L1 hiệp</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>tùy chọn %1 phải là số từ %L2 đến %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>ván này chơi với tùy chọn %1 của TETR.IO đặt là %2, Stackwell không tái hiện được</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>tệp không cho biết ván chơi với tùy chọn và mã ván nào</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>đây là ván Quick Play (zenith), Stackwell không tái hiện được</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>có một sự kiện không ghi thời gian</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>có một ván không có phần kết, nghĩa là tệp bị thiếu</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>tên tệp đang để trống</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>đây là thư mục, không phải tệp</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>không đọc được: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>tệp lớn hơn %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>ở đây %1 chỉ có thể là %2, không phải %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 phải là số nguyên từ %2 đến %3, không phải %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 phải là một trong %2; không phải %3</translation>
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
        <translation>%1 xoay phải, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 lộn ngược, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 xoay trái, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Rộng %L1, cao %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Dưới cùng, %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Bên trên, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>Khớp đường viền.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Sẽ xóa %Ln hàng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Sẽ để lại %Ln lỗ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Vừa khít.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Khối sẽ đáp ở:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Đường viền ở:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Giếng trống.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Cao %L1 ở %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Các ô trống:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>Đang cất: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Ô cất trống.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Tiếp theo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>Đã xóa %Ln hàng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Xóa sạch.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 đến %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>cột %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>cột %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Hàng %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Cất trước</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Rời đi, không lưu</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Giếng</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Xóa sạch</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>không có thư mục %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>không có chương trình %1 nào được phép chạy</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Mini %1-spin</source>
        <translation>%1-spin mini</translation>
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
        <translation>Tấn công %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Hóa giải %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Cấp %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Nối đòn ×%L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Trò chuyện</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Nhắn gì đó</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Bàn phím</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Tay cầm</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Chỉ dùng trong Luyện tập. Có thể chung phím với Chơi lại, Toàn màn hình hoặc Cách chơi.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Phím mũi tên</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Thuận tay trái</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Một tay</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Tự đặt</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Mẫu có sẵn:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Vùng chết cần gạt:</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Mẫu có sẵn đã thay các phím của bạn.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, nút tay cầm %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, phím %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 dành cho menu. Hãy bấm một phím đơn.</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Hãy bấm nút tay cầm cho “%1”.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Hãy bấm phím cho “%1”.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Gỡ phím</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 đang là phím của “%2”. Chuyển sang “%3”?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Chuyển phím</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Nhấp vào một ô rồi bấm phím. Phím được nhận theo vị trí, nên không đổi chỗ khi bạn đổi bố cục bàn phím.</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Chưa có phím: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Cho &amp;phép cất khối</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Ván tùy chỉnh</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms mỗi hàng</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Tăng theo cấp</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không có</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Mỗi ván một mã mới</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Đặt tên để giữ lại ở Trang chủ</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Luật:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>Bộ &amp;hình:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>Chiều &amp;rộng bảng:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>Chiều c&amp;ao bảng:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Cấp &amp;bắt đầu:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>Tốc độ rơ&amp;i:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>Số hàng &amp;mục tiêu:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>Thứ tự &amp;khối:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>Mã &amp;ván:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Tên:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Chơi</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Lư&amp;u</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Xóa ván tùy chỉnh “%1”? Điểm cao của nó vẫn được giữ.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Ván có mã tự chọn không được vào bảng điểm cao.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Mã ván phải là số nguyên có tối đa 19 chữ số.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Bảng quá hẹp cho các hình này.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Thứ tự khối này chỉ dành cho khối bốn ô.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Bản ghi của Stackwell, TETR.IO và Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Mở bản ghi</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Nhập thư mục bản ghi</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>Thêm &amp;hình</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>&amp;Chép hình</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Xóa hình</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Tên &amp;bộ hình:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Các hình</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>Tê&amp;n:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Màu:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>Tần &amp;suất:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Bộ này chưa chơi được: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Nhấp hoặc kéo để vẽ, hoặc dùng phím mũi tên và Space. Nhấp phải hoặc Enter để đặt tâm xoay: dấu chấm mà hình xoay quanh theo luật Cổ điển.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Lần nào cũng cùng các &amp;khối</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Đặt lại khối bị bấm thừa &amp;phím</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Bài luyện của tôi</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Bài luyện</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Như hiện tại</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Giếng bốn cột, cho combo</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Bảng:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Luôn có chừng này hàng rác dưới chồng khối, mỗi hàng trống một chỗ khác nhau.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Chừng này phần đòn của bạn sẽ dội lại chính bạn.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Số hàng &amp;rác so le:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Rác định kỳ, &amp;hàng mỗi phút:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Dội đòn, phần trăm:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Không có</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Mục tiêu:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Số lượng:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Giới hạn khối:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Tên:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Lưu vào Bài học</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>&amp;Chép thành văn bản</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Đã chép. Ai dán văn bản này vào Stackwell cũng chơi được.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Bảng được đặt lại sau mỗi lần thử, và số lần thành công sẽ được đếm.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Không có mục tiêu thì đây là Luyện tập, có hoàn tác và gợi ý.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Chỉ lưu được bài luyện trên bảng tiêu chuẩn.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Đã lưu. Bài nằm ở mục Học, Bài học.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Không lưu được: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Không tìm thấy cách đạt mục tiêu từ đây. Bạn nên làm lại từ đầu.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Có khối không đáp đúng đường viền.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Hệ số %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Tiếp: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Bài học khác</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Làm thử</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Chơi một ván</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lời giải</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Bỏ cuộc</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Túi mới</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Bấm %1 để đổi khối này với ô cất.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>giữ %1 hết cỡ</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Phím: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Hãy xem, rồi bấm phím bất kỳ để tự làm.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Bài tập bắt đầu lại.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Lượt bạn</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Làm mẫu</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>nó không trả lời kịp</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>nó gặp sự cố</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>nó đã dừng với mã thoát %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>không khởi động được nó: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>nó gửi nhiều hơn hẳn mức được yêu cầu</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>nó gửi một dòng không phải đối tượng JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>nó từ chối chơi: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>nó chỉ đề xuất những nước không hợp lệ</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Thêm khai cuộc</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Khai cuộc của tôi</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Dán một fumen hoặc liên kết của nó. Mỗi trang là một cách xếp; trang có các ô xám trùng với phần một trang trước để lại là bước tiếp nối.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Không thêm được khai cuộc: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Tên:</translation>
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
        <translation>bộ hình đó không còn nữa</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Giá trị mặc định sẽ được dùng thay.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>thiết lập ở đây</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>“%1” cần sửa lại mới chơi được.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Biểu đồ ván chơi</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Độ cao chồng khối</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Lần xóa</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Khối/giây, tối đa %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Tên người chơi:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Ngôn ngữ:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Hiện:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;Bóng, nơi khối sẽ đáp</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Lưới</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>Gợi ý &amp;phím cạnh giếng</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;Mọi chỉ số trong khi chơi</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Lỗ&amp;i thừa phím:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>Trong Nước rút và Luyện tập</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Luôn luôn</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Không bao giờ</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>Số &amp;khối tiếp theo:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>Đếm ngượ&amp;c:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Không bao giờ</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Trước các ván tính giờ</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Trước mọi ván</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Sau khi tạm &amp;dừng</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>Nả&amp;y tường:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Cách khối đang xoay lách qua vật cản. SRS+ xử lý khối dài như nhau ở cả hai bên. Thay đổi có hiệu lực từ ván sau.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Theo hệ thống</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Không lưu được ván này. Nếu rời đi bây giờ, bạn sẽ mất phần đã chơi từ lần lưu cuối.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Mẫu có sẵn:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>Độ &amp;trễ lặp (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Thời gian giữ phím trái hoặc phải trước khi khối bắt đầu trượt.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Nhịp lặp (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Thời gian cho mỗi bước trượt. Ở mức 0, khối sang thẳng tới tường.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Thả nhẹ:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Khối hạ xuống nhanh gấp mấy lần trọng lực.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>&amp;Dừng trượt (DCD):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Thời gian ngừng trượt khi khối mới xuất hiện.</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>C&amp;hống thả nhầm:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Phím Thả ngay bị bỏ qua trong khoảng này sau khi một khối tự cố định.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>&amp;Xoay ngay nếu đang giữ phím lúc đếm ngược xong (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>&amp;Cất ngay nếu đang giữ phím lúc đếm ngược xong (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Các thiết lập này không áp dụng cho Hoài cổ và Máy thùng.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Thong thả</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Tiêu chuẩn</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Nhanh</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Thi đấu</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Tự đặt</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Điểm cao</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Để chơi bằng tai, hãy nhấn %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cách chơi</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Cơ bản</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Tính điểm</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Lấp đầy hàng</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Di chuyển và xoay các khối đang rơi để lấp kín từng hàng. Hàng đầy sẽ biến mất và cho điểm.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Giữ cho thấp</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Bạn thua khi chồng khối chạm đỉnh. Cố đừng che ô trống: chưa đào chúng ra thì chưa lấp đầy được hàng đó.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Thả</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Đường viền cho biết nơi khối sẽ đáp. Thả ngay đưa khối xuống đó lập tức; thả nhẹ chỉ làm khối rơi nhanh hơn.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Phím Cất để dành một khối dùng sau, mỗi khối được một lần.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Khối đã đáp vẫn có thể trượt và xoay trong nửa giây, kể cả vào các chỗ trống.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Ván của bạn luôn được lưu: cứ rời đi khi muốn, rồi chơi tiếp từ Trang chủ.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>chưa có phím</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Bạn có thể đổi phím trong Tùy chọn, Điều khiển.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Xóa bốn hàng cùng lúc được gấp đôi điểm so với bốn lần xóa đơn, nên hãy chừa một cột cho khối dài.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Xoay khối T vào chỗ trống mà rơi thẳng không vào được. Nếu xóa hai hàng, bạn được nhiều điểm hơn cả xóa bốn.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Nối đòn: cú xóa bốn hoặc T-spin nối tiếp một cú như thế, không xen cú xóa dễ hơn, được điểm gấp rưỡi.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Combo: mỗi khối liên tiếp xóa được hàng sẽ có điểm thưởng.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Xóa sạch: dọn giếng trống hoàn toàn để nhận thưởng lớn.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Bấm gọn là đặt khối với ít lần bấm nhất. Lỗi thừa phím không mất điểm, chỉ mất thời gian; phần Luyện bấm gọn sẽ chỉ cách bấm tốt nhất.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Mọi ván đều được ghi lại. Trong bản ghi, bạn có thể chơi thay ở bất kỳ lúc nào và thử lại trong Luyện tập, có hoàn tác.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Tấn công</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Xóa hàng sẽ gửi rác: những hàng xám đẩy chồng khối của đối thủ từ dưới lên. Ai chạm đỉnh trước thì thua hiệp đó.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Phòng thủ</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Ban đầu rác chờ ở thanh đỏ cạnh giếng. Tấn công trong lúc đó, mỗi hàng của bạn sẽ hóa giải một hàng rác. Phần còn lại dâng lên khi bạn đặt một khối không xóa được gì.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Xóa càng lớn gửi càng nhiều; nối đòn, combo và xóa sạch còn cộng thêm:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Khi thiết lập trận, bạn cũng có thể chọn luật tấn công khác:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Xóa 150 hàng. Cứ mười hàng, khối lại rơi nhanh hơn và bạn leo cao hơn để ra khỏi giếng.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Giống Marathon, nhưng kéo dài tới khi chồng khối chạm đỉnh.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Tốc độ không bao giờ đổi, giếng đầy thì được dọn trống. Muốn kết thúc lúc nào tùy bạn.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Xóa 20, 40 hoặc 100 hàng. Chỉ tính thời gian.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Ghi thật nhiều điểm trong hai phút. Xóa bốn và T-spin cho nhiều điểm nhất.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Giếng có sẵn các hàng đổ nát, mỗi hàng một chỗ trống. Hãy xóa hết nhanh nhất có thể.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Luật đơn giản: không được cất khối hay trượt khối sau khi nó đã đáp.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Luật của máy chơi game 8-bit: khối đến ngẫu nhiên, không có cất và thả ngay.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Luật của máy game thùng. Mỗi khối và mỗi hàng tăng một cấp, tối đa 999, và phải xóa hàng mới qua được mỗi mốc trăm. Điểm số quyết định bậc của bạn.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Chọn luật, kích thước giếng và bộ hình, rồi đặt tên để giữ lại.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Khối chỉ rơi khi bạn muốn. Hoàn tác nước đi, vẽ lên bảng và xin gợi ý.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Hai giếng cạnh nhau. Bạn xóa hàng để gửi rác cho đối thủ.</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Tổng kết</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Những thói quen gây hại nhất, kèm ví dụ để xem</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Khối/giây</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 lần trên 100 khối</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Khối %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Hiệp %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Đang đọc các bản ghi…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Hãy chơi xong hoặc nhập một ván có ít nhất 20 khối, ván đó sẽ được phân tích ở đây.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Đang phân tích các ván của bạn: %L1/%L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Từ %Ln ván.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Để tính cả các trận đã nhập, hãy mở một trận và bấm Đây là tôi ở bên của bạn.</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Lời mời</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Chép lời mời</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Hiện trong mạng nội bộ</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Mở ra Internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Hãy gửi lời mời cho bạn bè. Nếu họ ở nhà khác, trước hết chọn Mở ra Internet để yêu cầu bộ định tuyến cho họ vào.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Cho vào</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 xin vào phòng. Màn hình của họ có hiện %2 không?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Vào phòng</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tên của bạn</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Lời mời</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Dán lời mời hoặc nhập địa chỉ</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Phòng trong mạng của bạn</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vào phòng</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Đang tìm… Bạn bè cùng mạng có thể mở phòng bằng Đối kháng, Tạo phòng.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Các phòng này không cần lời mời: chủ phòng sẽ cho bạn vào.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Cột %L1, hàng %L2: trống</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Cột %L1, hàng %L2: kín</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Bấm…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Bấm một phím…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Dời</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Vẽ, tẩy</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Vẽ đường</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Màu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Xoay</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Lùi, tiến</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Gợi ý, giải</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Túi mới</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Chủ đề:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>Cảnh nền &amp;sau giếng</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Tương phản cao</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Kiểu ô:</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;Nối liền các ô của khối</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>&amp;Màu khối:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Tiêu chuẩn</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Cho người mù màu đỏ</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Cho người mù màu lục</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Cho người mù màu lam</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Hoa &amp;văn riêng cho mỗi khối</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Hiệu ứng:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Giảm chuyển động</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Tắt mọi hiệu ứng chuyển động hoặc nhấp nháy.</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Gạch</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Phẳng</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Đá quý</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Kẹo</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Tay cầm: A để chọn, B để quay lại, LB và RB để chuyển mục</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Đó là liên kết tới một bản ghi, mà Stackwell không tải gì về. Hãy lưu bản ghi từ trang web rồi mở tệp ở đây.</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Không mở được văn bản: %1.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Đã tắt Chơi bằng tai.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Đã bật Chơi bằng tai. Hãy bắt đầu với bài học đầu tiên, Thư giãn hoặc Luyện tập.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Chỉ số</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Hiệp %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Tổng các hiệp này</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Thắng</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Máy tính</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Chương trình bot</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Hai người</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Số hiệp cần thắng</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Với bạn bè, tại nhà hoặc qua Internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Tạo phòng</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vào phòng</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Mạnh lên khi bạn thắng một hiệp, yếu đi khi bạn thua. Nó nhẹ tay khi bạn gặp nguy.</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Chỉ tính trận đấu với một bot ở tốc độ gốc của nó.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Số bot</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Cấp</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Theo cấp</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 khối/giây</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Khối/giây</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Đòn/phút</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Thua</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, hiện ở mức %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Chọn bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Bất kỳ chương trình nào dùng giao thức bot TBP. Nó chạy với quyền của bạn, nên chỉ chọn chương trình bạn tin tưởng.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Thư mục chạy</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Nơi Stackwell chạy</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Duyệt…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Mili giây cho mỗi khối</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Có thể đổi phím và độ nhạy của từng người trong Tùy chọn.</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Chọn đối thủ</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Luật: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Tùy chỉnh</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Mục tiêu: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>Trong phòng</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Thêm bot</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Mức chấp: phần đòn của người được chọn tới được đối thủ.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Mời ra</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Chủ phòng</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Gửi %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Vắng</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Đang chơi</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Đang xem</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Trận sau</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Sẵn sàng</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Chưa sẵn sàng</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Mời %1 ra khỏi phòng?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Pha hay nhất: %1, tấn công %L2 hàng</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Pha hay nhất: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Đã đi</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Máy</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Đã thử</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Chuỗi nước đi hiện trong giếng (Space)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Lùi một nước (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Tiến một nước (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← là nhích, ⇤ là trượt tới tường, ↻ là xoay.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Chưa đặt khối nào nên không có gì để phân tích.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Đến lượt bạn</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Đặt một khối bằng các phím thường dùng, máy phân tích sẽ đánh giá.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Nước bạn thử: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Khối %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Khối %L1: phương án của máy</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Nước đã đi: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Lỡ cơ hội</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Khối %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Đã bấm: %1     Chỉ cần: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Sai lầm %L1/%L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Bạn tìm được %L1/%L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Đó là nước hay nhất.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Đó là nước tốt.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Đường viền cho thấy nước đi của máy.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Hãy thử lại.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Có nước hay hơn. Hãy thử lại.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Đường viền cho thấy nước bạn đã đi. Hãy tìm và đi một nước hay hơn.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Đặt chỗ khác sẽ trụ được lâu hơn</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Nước đi ổn, dù máy thích nước khác hơn</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Hay ngang nước của máy</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Cất trước</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Chồng khối chạm đỉnh, chơi tiếp với giếng trống.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Đã đáp.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>Đang mở bản ghi…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Không lưu được các kết quả mới nhất. Nếu thoát bây giờ, bạn có thể mất chúng.</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell không lưu được. Bạn vẫn chơi tiếp được, nhưng dữ liệu mới sẽ mất khi thoát.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(và %n vấn đề khác)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Mọi phần đọc được đều được giữ lại. Tệp cũ hiện nằm cùng thư mục, với tên %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Tìm theo túi, ví dụ: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Bước tiếp nối</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Thêm…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Tự tạo khai cuộc từ một fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Đố nhanh</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Khai cuộc nào của bạn hợp với túi này?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Luyện</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Tỉ lệ túi</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Đã xếp</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Với túi này</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Túi đầu, kể cả đối xứng</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Khi được cất khối, %L1% số túi đầu xếp được khai cuộc này.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Không có khai cuộc hợp túi này</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Xóa “%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Cấp bắt đầu</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Cấp</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Mục tiêu</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Tấn công</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Bộ hình</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Đang tạm dừng</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Kết thúc ván</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Lưu và rời đi</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Trang chủ</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Cất</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp theo</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Dãy khối và ô cất</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Khối đang chơi đứng đầu. Sau khối cuối, thứ tự lại ngẫu nhiên.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Các khối của ván này là: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Dãy khối:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>Ô &amp;cất:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln khối</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Thế khối luyện tập</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Chơi tiếp</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Bỏ…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>Thế mới nhất ở trên cùng. Mỗi thế khối nằm ở đây cho tới khi bạn bỏ nó.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Chưa có thế khối cũ. Mỗi thế bạn để lại trong Luyện tập sẽ nằm ở đây.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Bỏ thế khối này?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Bỏ</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>fumen này không có trang nào</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>Bài luyện…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Cọ</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Kéo trên giếng để vẽ hoặc tẩy. Nhấp vào đây để đổi màu.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Dọn</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Dãy khối…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Dán</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Mở một bảng từ bộ nhớ tạm. Đó phải là fumen, loại mã mà người chơi dùng để chia sẻ bảng.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Trang trước</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Trang sau</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Trọng lực: bật</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Trọng lực: tắt</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Trang %L1/%L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Bấm thừa phím (đã %L1 lần). Hãy thử: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Cất trước</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Xóa sạch sau %Ln khối. Bấm tiếp để xem từng bước.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Không tìm thấy cách xóa sạch trong sáu hàng</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Cần luật Hiện đại, khối bốn ô và bảng thông thường</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Điều khiển</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Độ nhạy</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Trò chơi</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Âm thanh</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Hai người</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Đặt lại mọi thứ ở trang “%1”?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Đặt lại</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Kết quả theo thời gian</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Tốt nhất đến nay</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Chất lượng chồng khối</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, thắng</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, thua</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Chọn bên để xem từng bước, phân tích và chơi thay (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Hiệp</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Hiệp trước và hiệp sau (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Đây là tôi</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Đây là tôi</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Từ đó, các trận đã nhập sẽ mở ở bên của người chơi này.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Khớp số liệu tổng trong tệp</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>Chưa xác minh</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Hiệp %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln hiệp</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Ván</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Thời lượng</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Chưa xong</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Hòa</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Đã xem</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Thua</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln người chơi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Mở tệp…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Nhập thư mục…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Chơi ở đây</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Đã nhập</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Đang đọc các bản ghi…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Mở, kéo thả hoặc dán bản ghi của TETR.IO và Jstris để nghiên cứu. Chúng nằm ở đây cho tới khi bạn xóa.</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Chưa có bản ghi. Mọi ván bạn chơi xong sẽ nằm ở đây.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Ở đây lưu %L1 ván gần nhất, các ván trong bảng điểm cao và các ván gắn sao.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Bỏ sao</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Gắn sao</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Xuất bản ghi</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Xóa “%1” khỏi mục Đã nhập? Tệp gốc vẫn còn.</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Xóa bản ghi “%1” này? Điểm cao vẫn còn trong bảng.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Khối trước (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Khối sau (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Tốc độ (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Dòng thời gian</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Các lần xóa được đánh dấu phía trên đường, lỗi thừa phím ở phía dưới.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Chơi thay</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Chơi tiếp từ thế khối này trong Luyện tập (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Chưa xác minh</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Tạm dừng (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Phát (Space)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Khối %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Chơi ván nữa</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Điểm cao</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Trang chủ</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Hết giờ!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Bạn làm được rồi!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Kỷ lục mới!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Thua rồi</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Ván đã kết thúc</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Hạng %L1. Kỷ lục của bạn là %2.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Kết quả đầu tiên của bạn. Thử vượt qua nó nhé?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Kỷ lục cá nhân mới! Trước đây là %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Chưa vào tốp %L1. Kỷ lục của bạn là %2.</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Phải hoàn thành mới được vào bảng điểm cao.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Luyện tập không được vào bảng điểm cao.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Chưa đặt khối nào nên ván này không được tính.</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Ván dùng luật tấn công khác không được vào bảng điểm cao.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Ván tự chọn mã ván, dãy khối hoặc bảng không được vào bảng điểm cao.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Đang phân tích… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Nước đi</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Mọi nước đi</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Các nước quan trọng</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Thu gọn</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Hiện hết</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Chơi thay</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Chơi tiếp từ thế khối này trong Luyện tập</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Đi thử</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Đi một nước ở đây để được đánh giá (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Học từ sai lầm</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Tìm nước hay hơn cho từng sai lầm (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Xem đáp án</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Bạn tìm được %L1/%L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Cần khắc phục: %1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Chính xác %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Hiệp %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Không có sai lầm</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln sai lầm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln lần lỡ cơ hội</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Bấm gọn %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Tiếp</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Nếu bạn rời đi, phòng sẽ đóng với tất cả mọi người.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Nếu rời phòng, bạn sẽ bị loại khỏi trận.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Rời phòng?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Không mở được phòng: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Đóng phòng</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Rời phòng</translation>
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
        <translation>%1 xin vào. Bạn có thể trả lời trong phòng.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Đã rời</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Đang kết nối lại…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Vắng</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Về hiệp đấu</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Phòng và trò chuyện</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Chịu thua hiệp này</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Hiệp đấu vẫn tiếp diễn</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Không thể tạm dừng ván trong phòng.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Phòng</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Bạn thắng rồi!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 thắng!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Trận đấu bị dừng</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Bạn thắng hiệp này</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 thắng hiệp này</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Hiệp này không được tính</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Hiệp này hòa</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Các ván bị mất đồng bộ: cùng các phím bấm mà giếng trên hai máy lại khác nhau.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Mỗi hiệp kết thúc sau một giờ.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Không ai bị tính thua, và các bản ghi vẫn được giữ.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Chưa sẵn sàng: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Mỗi trận cần ít nhất hai người chơi.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Trang chủ</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Sẵn sàng</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Hiệp sau</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Tái đấu</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Chơi trận sau</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Gửi %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Nếu chủ phòng đã rời đi thì không ai thua. Nếu bạn bị mất kết nối thì những người khác vẫn chơi tiếp. Các bản ghi vẫn được giữ.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Chủ phòng đã đổi luật. Bạn có thể xem luật trong phòng.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Xem các giếng</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Phòng đã có lời mời mới. Lời mời cũ không dùng được nữa.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Đã chép lời mời. Hãy dán vào một cuộc trò chuyện.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Đang kết nối…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Đang chờ chủ phòng cho bạn vào. Hãy đọc cho họ mã này; màn hình của họ cũng hiện mã đó.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Phòng</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Trang chủ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Thắng trước %L1 hiệp</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Số hiệp cần thắng</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Rời đi</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Chỉ xem</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Vào chơi</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Tới trận đấu</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Sẵn sàng</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Sẵn sàng</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Mất kết nối. Đang kết nối lại…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Đang có trận đấu.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Đã hết chỗ. Bạn sẽ xem cho tới khi có chỗ trống.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Mỗi trận cần ít nhất hai người chơi.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Trận bắt đầu khi mọi người chơi đều sẵn sàng.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Trận sau: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Luật đã đổi: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Người chơi và trò chuyện</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Chỉ chủ phòng mới đổi được luật.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Trận này đã bắt đầu. Bạn có thể xem, rồi chơi ở trận sau.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Hạng</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Điểm cao</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Kiểu chơi</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Tiến bộ về</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Xóa hết…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Chưa có điểm cao.
Hãy chơi xong một ván để có điểm đầu tiên.</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Kiểu chơi này chưa có điểm cao.
Hãy chơi xong một ván, hoặc chọn kiểu khác ở trên.</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>Mọi chế độ:  %1 ván  ·  %2 hàng  ·  %3 khối  ·  thời gian %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Bản ghi của ván này không còn nữa.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Xóa kết quả %1 của %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Xóa mọi kết quả của “%1”?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Xóa hết</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Xuất điểm cao</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Tệp CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Đang chơi bằng tay cầm</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Lưới vẽ</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Trình vẽ hình</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>Chơi &amp;thử</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Bộ hình</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Chưa lưu</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Mới</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Bộ hình của tôi</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Nhân bản</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (bản sao)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Bộ này có thay đổi chưa lưu.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Xóa bộ “%1”? Các ván đã lưu và điểm cao dùng bộ này vẫn được giữ.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Nhập bộ hình</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Bộ hình (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Xuất bộ hình</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Chơi thử</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Bạn</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Phát nhạc trong khi chơi</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Tắt mọi âm thanh</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Âm lượng &amp;hiệu ứng:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Âm lượng &amp;nhạc:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Chơi &amp;bằng tai</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Trình đọc màn hình đọc từng nước đi, âm thanh phát ra từ cột của khối, và trong Thư giãn, khối sẽ chờ bạn.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln sao</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Luyện bấm gọn</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Trang chủ</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Bấm</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Giữ tới khi chạm tường</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Giữ tới khi khối đáp</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Đúng: %L1/%L2  ·  Liên tiếp: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Đặt vào đường viền</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Chuẩn</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Lệch đường viền</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Đã bấm: %L1, chỉ cần: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Hãy thử lại theo cách này:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Bấm càng ít càng tốt. Giữ phím tới khi khối chạm tường chỉ tính một lần.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Mỗi chấm là một ván. Đường kẻ và con số là trung bình của %L1 ván gần nhất.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Ván chơi thử</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Nhấp vào đây để thử</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Bốn hướng xoay</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Độ trễ lặp (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Nhịp lặp (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Hệ số thả nhẹ</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Chỉ áp dụng khi hai người chơi Đối kháng. Bấm Delete để gỡ phím.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 đang là phím của “%2”. Chuyển sang “%3”?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Chuyển phím</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>Tấn công</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Độ lộn xộn</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Mức độ lỗ đổi chỗ giữa các hàng trong cùng một đòn.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Không bao giờ</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Mỗi %L1 giây</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Tăng tốc</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Khối rơi ngày càng nhanh để hiệp nào cũng có hồi kết.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Bên trái gửi</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Phần đòn của giếng bên trái tới được đối thủ. Khi đấu với bot, đó là giếng của bạn.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Bên phải gửi</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Tương tự cho giếng bên phải. Giảm xuống để đối thủ yếu đi.</translation>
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
        <translation>Trận vừa rồi đã được lưu. Bạn có thể chơi tiếp từ Trang chủ.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Đang tạm dừng</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Thắng trước %L1 hiệp</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Lưu và rời đi</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Trang chủ</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Trận nữa</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Hiệp sau</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Hiệp này hòa</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 thắng!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 thắng hiệp này</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Bạn thắng rồi!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Bạn thắng hiệp này</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Bạn thua rồi</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Bạn thua hiệp này</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Bot bị loại vì %1.</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 bị xử thua</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Bot không chơi được</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Hãy kiểm tra lệnh của nó trong Đối kháng, Chương trình bot.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Bấm Enter để bỏ qua</translation>
    </message>
</context>
</TS>
