<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="th">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>เกี่ยวกับ Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>เกมเรียงบล็อกหล่น</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>ซอฟต์แวร์เสรีภายใต้สัญญาอนุญาต MIT คำแปลจัดทำโดยโมเดล AI</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>นี่คือรีเพลย์ ไม่ใช่เกมที่เล่นต่อได้</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>ไฟล์ไม่ครบ</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>ไฟล์เสียหายหรือถูกแก้ไข</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 ไม่ใช่ช่อง ใช้ . หรือ _ แทนช่องว่าง และใช้ตัวอักษรหรือ # แทนช่องที่มีบล็อก</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>แถวนี้มี %n ช่อง แต่กระดานกว้าง %1 ช่อง</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>แถวมากเกินไป: กระดานนี้มีได้ %1 แถว</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>นี่ไม่ใช่ออบเจ็กต์ JSON ขนาดไม่เกิน 1 MiB</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>เขียนลงเอาต์พุตมาตรฐานไม่ได้</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>โปรแกรมของบอตอีกตัว พร้อมอาร์กิวเมนต์</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>จำนวนเกมที่จะเล่น</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>ซีดของเกมแรก เกมต่อไปใช้เลขถัดไป</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>โฟลเดอร์ที่บอตอีกตัวทำงาน</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>เวลาคิดของบอตอีกตัว หากไม่เท่ากับบอตในตัว</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>บอตอีกตัวเล่นไม่ได้: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>เกม %1: บอตอีกตัวถูกปรับแพ้: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>กระดานต้องมี 40 แถว แถวละ 10 ช่อง</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>ไม่มีชิ้น %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>วางแบบนั้นตรงนี้ไม่ได้</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>เลเยอร์ไม่มีค่าตั้ง %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>สไตล์นี้ใช้กับ Stackwell รุ่นใหม่กว่า</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>ส่วนต่าง ๆ ของสไตล์คือเลเยอร์ ตั้งแต่ [1] ถึง [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>โหมด: %1</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>รูปทรง: %1 หรือไฟล์</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>ขนาดกระดานที่มองเห็น ตั้งแต่ 4x8 ถึง 32x40</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>เลเวลเริ่มต้น: 1 ถึง 20, เรโทร 0 ถึง 19, อาร์เคด 0 ถึง 998</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>กำหนดลำดับชิ้นให้ตายตัว</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>จำนวนแถวสำหรับสปรินต์และกำหนดเอง หรือจำนวนแถวขยะสำหรับขุด</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>กำหนดเอง: กติกา: %1</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>กำหนดเอง: วิธีสุ่มชิ้น: %1</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>กำหนดเอง: เล่นโดยไม่มีการพักชิ้น</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>กำหนดเอง: เวลาคงที่ในการหล่นแต่ละแถว</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>การเด้งในกติกาสมัยใหม่: %1</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>ชิ้นแรก ๆ เช่น TIO หรือ I3,L3,T</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>ไฟล์ที่วาดกระดานเริ่มต้น</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>กติกาการโจมตี: %1</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>ประลอง: ความถี่ที่รูย้ายตำแหน่งในการโจมตีครั้งเดียว ตั้งแต่ 0 ถึง 100</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>ประลอง: ชิ้นจะหล่นเร็วขึ้นทุกครั้งที่ครบเวลานี้</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>ประลอง: สัดส่วนการโจมตีของแต่ละฝ่ายที่ไปถึง เช่น 100,50</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>ฝึกซ้อม: ชิ้นที่อยู่ในช่องพักตอนเริ่ม</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>ฝึกซ้อม: ขยะที่รออยู่ตอนเริ่ม</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>ฝึกซ้อม: คงขยะใต้กองไว้เท่านี้</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>ฝึกซ้อม: ขยะที่เข้ามาต่อนาที</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>ฝึกซ้อม: สัดส่วนการโจมตีของคุณที่สะท้อนกลับ</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>เวลาหน่วงก่อนปุ่มซ้ายและขวาจะกดซ้ำ</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>เวลาระหว่างการกดซ้ำ ค่า 0 จะไปชิดผนังทันที</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>เวลาที่การกดซ้ำหยุดรอเมื่อมีชิ้นใหม่</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>ความเร็วเร่งลงเป็นจำนวนเท่าของแรงโน้มถ่วง หรือ instant</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>แสดงวิธีใช้นี้</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>แสดงรุ่น</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 ลองใช้ --help</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>เกมใหม่(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>เริ่มใหม่(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>หยุดชั่วคราว(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>จบเกม(&amp;E)</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>สร้างห้อง(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>เข้าห้อง(&amp;J)…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>หน้าหลัก(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>คะแนนสูงสุด(&amp;H)</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>รีเพลย์(&amp;L)</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>สรุปฝีมือ(&amp;G)</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>เปิดรีเพลย์(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>นำเข้าโฟลเดอร์(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>ออก(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>เลิกทำ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ทำซ้ำ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>คัดลอกรูปกระดานเป็น fumen(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>คัดลอกการวางเป็น fumen(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>คัดลอกกระดานเป็นภาพ(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>วาง fumen รีเพลย์ หรือคำเชิญ(&amp;P)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>หน้าก่อน(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>หน้าถัดไป(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>รูปกระดานก่อนหน้า(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>แรงโน้มถ่วง(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>คิวและช่องพัก(&amp;Q)…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>วาดด้วยแป้นพิมพ์(&amp;K)</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>ล้างกระดาน(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>คำใบ้(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>หาวิธีลบเกลี้ยง(&amp;F)</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>ถุงใหม่(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>ฝึกซ้ำ(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>ย้อนกลับเมื่อกดเกิน(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>เต็มจอ(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>แสดงปุ่ม(&amp;K)</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>แสดงสถิติทั้งหมด(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ปิดเสียง(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>การตั้งค่า(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>ตัวแก้ไขรูปทรง(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>วิธีเล่น(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>เกี่ยวกับ Stackwell(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>เกี่ยวกับ Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>เกม(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>แก้ไข(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>มุมมอง(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>ตั้งค่า(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ช่วยเหลือ(&amp;H)</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>เลื่อนซ้าย</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>เลื่อนขวา</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>เร่งลง</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>ทิ้งทันที</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>หมุนตามเข็ม</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>หมุนทวนเข็ม</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>ครึ่งรอบ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>พัก</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>หยุดชั่วคราว</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>เปลี่ยนเป้าโจมตี</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>เริ่มใหม่</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>เต็มจอ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>วิธีเล่น</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>เลิกทำ</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>ทำซ้ำ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>คำใบ้</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>หาวิธีลบเกลี้ยง</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>ถุงใหม่ หรือข้อถัดไป</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>เล่นด้วยการฟัง(&amp;E)</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>บอกชิ้นปัจจุบัน</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>บอกจุดที่จะลง</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>บอกความสูง</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>บอกช่องว่าง</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>บอกชิ้นถัดไปและชิ้นที่พัก</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>มีอาร์กิวเมนต์เกินมา %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>ต้องระบุ --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>คำสั่งนี้รับอาร์กิวเมนต์เดียว ลองใช้ --help</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>เวลาที่บอตคิดต่อชิ้น</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>บันทึกเกมเป็นรีเพลย์ด้วย</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: คำเตือน: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>ปุ่มที่จะกด เช่น &quot;cw +left 500ms -left drop&quot;</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>ข้อมูลเข้าใหญ่กว่า 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>แสดงหน้าต่าง ๆ ของ fumen หรือลิงก์เป็น JSON ใช้ - เพื่ออ่านจากอินพุตมาตรฐาน</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>อ่าน JSON แบบนั้นจากอินพุตมาตรฐาน แล้วแสดง fumen</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>ระบุ decode พร้อมข้อความ หรือ encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>แสดงผลเป็น JSON</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>แสดงผลเป็น CSV</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>ระบุ --json หรือ --csv อย่างใดอย่างหนึ่ง</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>ยังไม่มีคะแนนสูงสุด</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>เล่นตามปุ่มที่ระบุ แล้วแสดงสถานะเกมเป็น JSON</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>ตรวจรีเพลย์ แล้วแสดงสถานะตอนจบเป็น JSON</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>อ่านรีเพลย์ของ TETR.IO หรือ Jstris แล้วแสดงยอดรวมของแต่ละบ่อเป็น JSON</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>แปลง fumen เป็น JSON หรือแปลงกลับ</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>แสดงตารางคะแนนสูงสุด</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>นับจำนวนวิธีวางชิ้นในคิว</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>ค้นหาวิธีลบเกลี้ยง</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>ให้บอตเล่น แล้วแสดงสถานะเกมเป็น JSON</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>แสดงผลวิเคราะห์รีเพลย์ของเอนจินเป็น JSON</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>แสดงแบบฝึกหัดของบทเรียนพร้อมเฉลยเป็น JSON</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>สร้างปริศนา แล้วแสดงพร้อมเฉลยเป็น JSON</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>แสดงสูตรเปิดและอัตราที่ต่อได้เป็น JSON</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>ทำงานเป็นบอตที่ใช้โพรโทคอลบอตผ่านอินพุตและเอาต์พุตมาตรฐาน</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>ให้บอตแข่งกับบอตอื่นที่ใช้โพรโทคอลนั้น</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>สร้างห้องสำหรับเล่นผ่านเครือข่าย แล้วแสดงคำเชิญเป็น JSON</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>ให้บอตเล่นหรือชมแมตช์ในห้อง แล้วแสดงผลเป็น JSON</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>เอนจินของ Stackwell แบบไม่มีหน้าต่าง แต่ละคำสั่งมี --help ของตัวเอง</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>ระบุคำสั่ง: %1 ลองใช้ --help</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>ไม่รู้จักคำสั่ง %1 ให้เลือกจาก %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 เข้าห้องแล้ว</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 ถูกนำออกจากห้อง</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 ขาดการเชื่อมต่อ</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 ถูกตัดการเชื่อมต่อ: %2</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ออกไปแล้ว</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>เจ้าของห้องปิดห้องแล้ว</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>ห้องเต็มแล้ว</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>เจ้าของห้องนำคุณออกจากห้อง</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>เจ้าของห้องไม่อนุญาตให้คุณเข้า</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>คุณถูกตัดการเชื่อมต่อ: %1</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>เจ้าของห้องใช้ Stackwell รุ่นใหม่กว่า อัปเดตของคุณเพื่อเล่นด้วยกัน</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>เจ้าของห้องใช้ Stackwell รุ่นเก่ากว่า และต้องอัปเดตก่อนจึงจะเล่นกับคุณได้</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>ขาดการเชื่อมต่อกับเจ้าของห้อง</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>ห้องนี้ไม่แสดงในรายการ จึงเข้าได้ด้วยคำเชิญเท่านั้น ขอคำเชิญจากเจ้าของห้อง</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>คำเชิญนี้ใช้ไม่ได้แล้ว ขอคำเชิญใหม่จากเจ้าของห้อง</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>ไม่มีห้องเปิดอยู่ที่ %1 ถามเจ้าของห้องว่าห้องยังเปิดอยู่ไหม และขอคำเชิญล่าสุด</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>ไม่พบคอมพิวเตอร์ชื่อ %1 ตรวจสอบชื่อและการเชื่อมต่อของคุณ</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>เจ้าของห้องไม่ตอบที่ %1 ซึ่งเป็นที่อยู่ที่ใช้ได้เฉพาะในเครือข่ายของเจ้าของห้อง หากคุณอยู่ในเครือข่ายนั้น ไฟร์วอลล์ของเจ้าของห้องต้องอนุญาต Stackwell หากคุณอยู่ที่อื่น ขอให้เจ้าของห้องเลือก “เปิดสู่อินเทอร์เน็ต” แล้วส่งคำเชิญใหม่มา</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>เจ้าของห้องไม่ตอบที่ %1 ตรวจสอบการเชื่อมต่อของคุณ หากใช้ได้ปกติ แสดงว่าเราเตอร์หรือไฟร์วอลล์ของเจ้าของห้องปิดกั้นพอร์ต TCP %2 อยู่ เจ้าของห้องเลือก “เปิดสู่อินเทอร์เน็ต” หรือส่งต่อพอร์ตนั้นได้ หรือคุณจะลองสร้างห้องเองก็ได้</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>ส่งต่อพอร์ต TCP %1 ในเราเตอร์ หรือให้เพื่อนสร้างห้อง</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>กำลังติดต่อเราเตอร์…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>เราเตอร์ให้ผู้เข้าร่วมผ่านได้แล้ว ส่งคำเชิญใหม่นี้ให้พวกเขา</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Stackwell ชุดนี้สร้างมาโดยไม่มี UPnP</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>ไม่มีเราเตอร์ตอบกลับ UPnP อาจปิดอยู่</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>เราเตอร์ปฏิเสธ</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>ผู้ให้บริการของคุณใช้ที่อยู่เดียวร่วมกันหลายราย ผู้เข้าร่วมจึงติดต่อเราเตอร์ของคุณไม่ได้ ให้เพื่อนสร้างห้อง หรือใช้ VPN หรือเซิร์ฟเวอร์</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>ข้อความใหญ่เกินไป</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>ข้อความไม่ถูกต้อง</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>ส่งข้อความมากเกินไป</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>นาฬิกาของเกมเดินเร็วเกินไป</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>นาฬิกาของเกมเดินช้าเกินไป</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>เกมไม่รับการโจมตี</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>เกมตามห้องไม่ทัน</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>เกมไม่ตรงกันสองครั้ง</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>คัดลอกไม่ได้: %1</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>คัดลอกเป็น fumen แล้ว</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>ยังไม่ได้วางชิ้นใด</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>คัดลอกเป็นภาพแล้ว</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>ผ่านแล้ว</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>กลับมาทำได้ตลอดทั้งวัน</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>ผ่านติดต่อกัน %Ln วัน พรุ่งนี้มีข้อใหม่</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>ปริศนาประจำวัน</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>ผ่านแล้ว</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>ผ่าน: %L1 จาก %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ฝึกซ้ำ</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>เหลือ %Ln นาที</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>ครบสิบนาทีแล้ว คุณผ่านแบบฝึกหัด %Ln ข้อ</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>สิบนาที</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>ไฟล์ที่วาดกระดาน</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ที่นี่กองสูงได้ไม่เกิน %1 แถว</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>ชิ้นที่ใช้ เช่น IOLJSZT</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>จำนวนชิ้นที่จะเล่น</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>เล่นแบบคอมพิวเตอร์เลเวลนั้น ตั้งแต่ 1 ถึง 8</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>บรรทัด %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 บรรทัด %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>เลขหน้า</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>คะแนน</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>เวลา</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>แถว</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>เลเวล</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>เกรด</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ชิ้น</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>ชิ้น/วิ</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>จำนวนชิ้นที่วางต่อวินาที</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>ปุ่ม/ชิ้น</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>จำนวนครั้งที่กดปุ่มต่อชิ้น รวมการทิ้งและการพัก</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>พักชิ้น</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>จำนวนครั้งที่พักชิ้นไว้</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>กดเกิน</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>จำนวนชิ้นที่วางโดยกดปุ่มมากเกินจำเป็น</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>ชะงัก</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>จำนวนชิ้นที่ใช้เวลาเกินสองเท่าของค่าเฉลี่ยของคุณ</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>ซิงเกิล</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>การลบหนึ่งแถว</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>ดับเบิล</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>การลบสองแถวพร้อมกัน</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>ทริปเปิล</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>การลบสามแถวพร้อมกัน</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>ควอด</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>การลบสี่แถวพร้อมกัน</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>การลบแถวด้วยการหมุนชิ้น T เข้าช่องแคบ</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>ท่าต่อเนื่อง</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>ควอดและ T-spin ที่ทำต่อกัน โดยไม่มีการลบแถวแบบง่ายกว่าคั่น</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>คอมโบสูงสุด</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>จำนวนชิ้นที่ลบแถวได้ติดต่อกันมากที่สุด ไม่นับชิ้นแรก</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>ลบเกลี้ยง</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>การลบแถวที่ทำให้บ่อว่างเปล่า</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>อัตราควอด</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>สัดส่วนของแถวที่ลบทีละสี่แถว</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>ลบย่อย</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>จำนวนแถวที่ไม่ได้ลบทีละสี่แถว</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>รอชิ้น I</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>จำนวนชิ้นที่วางนับจากชิ้นยาวล่าสุด</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>รอนานสุด</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>จำนวนชิ้นติดต่อกันมากที่สุดที่ไม่มีชิ้นยาว</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>โจมตี</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>แถวขยะที่ได้จากการลบแถว ทั้งที่ส่งไปและที่ใช้หักล้าง</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>โจมตี/นาที</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>จำนวนแถวโจมตีต่อนาที</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>โจมตี/ชิ้น</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>จำนวนแถวโจมตีต่อชิ้น</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>คะแนน VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>แถวโจมตีรวมกับแถวขยะที่ลบได้ ต่อ 100 วินาที</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>ส่งไป</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>แถวโจมตีที่เหลือหลังหักล้าง ก่อนคิดแต้มต่อ</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>หักล้าง</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>แถวขยะที่รออยู่ซึ่งหยุดได้ด้วยการโจมตี</translation>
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
        <translation>เวลาที่เหลือ</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>ชิ้นที่เหลือ</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>แถวที่เหลือ</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>แถวที่เหลือ</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>จุดจับเวลาล่าสุด</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>เทียบสถิติ</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>ช่วง</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>ลบแล้ว</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>ทุกไฟล์ (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>รีเพลย์ Stackwell (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>มีชิ้นล็อกอยู่นอกกระดาน</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>หน้า %1 ของ fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>fumen มีได้ไม่เกิน %1 หน้า</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>ข้อความขาดกลางคัน</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>มีช่องที่สีไม่ถูกต้อง</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>มีชิ้นอยู่นอกกระดาน</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>หมายเหตุยาวเกินไปสำหรับ fumen</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen ยาวได้ไม่เกิน 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>นี่ไม่ใช่ fumen ซึ่งต้องขึ้นต้นด้วย v115@ หรือ v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 อยู่ใน fumen ไม่ได้</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen เก็บได้เฉพาะกระดานกว้าง 10 ช่อง ที่กองสูงไม่เกิน 23 แถว</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen เก็บได้เฉพาะการวางชิ้นสี่ช่อง</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>แถวต้องเป็นอักขระสิบตัวจาก %1 ไม่ใช่ %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>แต่ละหน้าต้องเป็นออบเจ็กต์ที่มี field เป็นรายการไม่เกิน %1 แถว</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>นี่ไม่ใช่ JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>หน้าทั้งหมดต้องเป็นอาร์เรย์ JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>หน้า %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>ไม่มีหน้าใดใน fumen นี้ที่ต่อได้ด้วยชิ้นเต็มไม่เกิน %1 ชิ้น</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>ต้องวาดกรอบในกระดานด้วยตัวพิมพ์เล็ก</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>เป้าหมายไม่มีคำว่า %1 ให้ใช้ %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>เป้าหมายต้องระบุสิ่งที่ต้องทำ เช่น lines 2 หรือ tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 ไม่ใช่ช่อง โดย a1 คือช่องล่างซ้าย และ j1 คือช่องล่างขวา</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>ทำ T-spin อีก %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>อย่าให้เหลือรู</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>เหลือรูได้ไม่เกิน %Ln รู</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>จบโดยกองสูงไม่เกิน %Ln แถว</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>ห้ามปิดทับช่องว่าง</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>อย่าให้ขยะดันขึ้นมา</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>กดปุ่มให้น้อยที่สุด</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>กดเกินได้ไม่เกิน %Ln ชิ้น</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>ขยะ</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ชิ้น</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>แถว</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>โจมตี</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>ควอด</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spin ซิงเกิล</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spin ดับเบิล</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spin ทริปเปิล</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>สปิน</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>ลบเกลี้ยง</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>คอมโบ</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>ท่าต่อเนื่อง</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>วาง %Ln ชิ้น</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>ลบ %Ln แถว</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>ลบขยะ %Ln แถว</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>โจมตี %Ln แถว</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>ทำควอด %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>ทำ T-spin ซิงเกิล %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>ทำ T-spin ดับเบิล %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>ทำ T-spin ทริปเปิล %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>ทำ T-spin %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>ลบแถวด้วยสปิน %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>ลบเกลี้ยง %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>ทำคอมโบลบแถว %Ln ครั้งติด</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>ทำควอดหรือ T-spin %Ln ครั้งโดยไม่มีการลบแถวแบบอื่นคั่น</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>ชิ้นนั้นวางผิดที่</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>วางแบบนั้นปิดทับช่องว่าง</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>กดไป %Ln ครั้ง แต่กดน้อยกว่านี้ได้</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>ลบแถวไม่ได้ ขยะจึงดันขึ้นมา</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>หมดเวลาแล้ว</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>กองสูงถึงขอบบนแล้ว</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>ชิ้นนั้นลบแถวไม่ได้ คอมโบจึงขาด</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>เป็น T-spin แต่ลบได้ %Ln แถว ต้องใช้ชิ้นอื่นเติมแถวรอบซอกให้เต็ม</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>ได้แค่มินิ มุมทั้งสองข้างปลายแหลมของชิ้น T ต้องมีบล็อก</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>ยังไม่ใช่ T-spin ท่าสุดท้ายของชิ้น T ต้องเป็นการหมุนเข้าซอกที่มีบล็อกสามมุม</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>ลบได้ %Ln แถว แต่ควอดต้องลบสี่แถวพร้อมกัน</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>ไม่มีแถวใดเต็มจากผนังถึงผนัง</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>ชิ้นหมดแล้ว แต่ยังเหลือ %Ln แถวบนกระดาน</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>ชิ้นหมดแล้ว %1: %L2 จาก %L3</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>ชิ้นหมดแล้ว แต่ยังเหลือ %Ln รู</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>เล่น</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>เรียนรู้</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>สร้าง</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>เกมที่บันทึกไว้</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>เลือกจากทุกโหมด</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>บทเรียน ปริศนา และสูตรเปิด</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>กติกาและรูปทรงของคุณ</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>ฝึกประหยัดปุ่ม</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>วางแต่ละชิ้นโดยกดปุ่มให้น้อยที่สุด</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>ฝึก</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>รีเพลย์</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>ดูเกมของคุณและวิธีวางที่ดีกว่า</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>เปิด</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>สรุปฝีมือ</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>พัฒนาการของคุณ และนิสัยที่ทำให้เสียเปรียบที่สุด</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>วิธีเล่น</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>กติกาและโหมดต่าง ๆ พร้อมภาพ</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>ตั้งค่า…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>ตัวแก้ไขรูปทรง</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>วาดชิ้นของคุณเอง</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>แก้ไข…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>ต้องแก้ไขก่อนจึงจะเล่นได้</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>เล่นต่อ</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>รูปกระดานก่อนหน้า…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>ละทิ้ง…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ดีที่สุด %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>ละทิ้งเกมที่บันทึกไว้ “%1” ไหม?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>ละทิ้ง</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>ไฟล์มีข้อมูลมากเกินกว่าจะเป็นรีเพลย์</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>ไฟล์ไม่ครบหรือเสียหาย (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>การอ่านถูกยกเลิก</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>ไฟล์ระบุว่ายาวกว่า %L1 ชั่วโมง</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>ไฟล์นี้เขียนโดย Stackwell รุ่นใหม่กว่า จึงคงไว้ตามเดิม</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 ไม่ใช่ชื่อส่วนในวงเล็บเหลี่ยม</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 ไม่อยู่ในรูป key=value</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>ไม่ได้ปิดเครื่องหมายคำพูด</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 มีค่าอื่นอยู่แล้วในบรรทัด %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>นี่ไม่ใช่คำเชิญ คำเชิญต้องขึ้นต้นด้วย stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>คำเชิญนี้ไม่ครบหรือถูกแก้ไข คัดลอกทั้งหมดอีกครั้ง</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 ไม่ใช่ทั้งคำเชิญและที่อยู่</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>มีขยะทึบของ Jstris ซึ่ง Stackwell เล่นตามไม่ได้</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>มีไอเทมหรือขยะพิเศษของ Jstris ซึ่ง Stackwell เล่นตามไม่ได้</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>มีการขยับมากกว่า %L1 ครั้ง</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>ข้อมูลรุ่น ซีด หรือการขยับขาดหายหรือเสียหาย</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>เป็นรีเพลย์ Jstris รุ่น %1 แต่ Stackwell อ่านได้ตั้งแต่รุ่น 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>เล่นบนแผนที่ของ Jstris ซึ่งไม่มีอยู่ในไฟล์</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>เล่นด้วยกติกาพิเศษของ Jstris (%1) ซึ่ง Stackwell เล่นตามไม่ได้</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>แต่ละคำสั่งมีได้ไม่เกิน %1 ปุ่ม</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>ปุ่ม %1 ถูกกำหนดให้ทั้ง %2 และ %3 จึงใช้กับ %2 ต่อไป</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 ไม่ใช่ชื่อปุ่ม เครื่องหมายต้องสะกดเป็นคำ เช่น Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>เมื่อเล่นสองคน แต่ละคำสั่งมีได้ปุ่มเดียว เช่น LeftShift</translation>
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
        <translation>%1 ซ้าย</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 ขวา</translation>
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
        <translation>--keys: %1 ทำให้เกมยาวเกิน 100 ชั่วโมง</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: ไม่รู้จักคำว่า %1 ให้ใช้ %2 ซึ่งเติม + หรือ - ข้างหน้าได้ หรือระบุเวลา เช่น 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>เกมเรียงบล็อกหล่น หากระบุแฟล็กตั้งค่าเกม จะเริ่มเกมนั้นทันที</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>แจ้งไฟล์ที่มีปัญหาในหน้าต่าง สำหรับการเปิดจากเดสก์ท็อป</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>เข้าห้องตามคำเชิญนั้น</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>รีเพลย์ที่จะดู หรือหลายไฟล์หรือโฟลเดอร์ที่จะนำเข้า</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>อย่าระบุแฟล็กตั้งค่าเกมพร้อมกับรีเพลย์</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>ระบุคำเชิญเดียว โดยไม่ระบุเกมหรือไฟล์ด้วย</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>เพิ่งเริ่มเล่น?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>เรียนวิธีบังคับในหนึ่งนาที</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>บทเรียนแรก</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>บทเรียนถัดไป</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>จากชิ้นแรกสู่ระดับเซียน</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>เปิด</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>หาทางแก้ ในระดับที่เหมาะกับคุณ</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>วิธีเปิดเกมให้ได้เปรียบ พร้อมแบบฝึก</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>ข้อผิดพลาด สูตรเปิด และปริศนาของวันนี้</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>รอทบทวน %Ln ข้อ</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>เริ่ม</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>เปิดชุดแบบฝึกหัด</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>ชุดแบบฝึกหัด Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>แบบฝึกหัดที่คุณหรือคนอื่นสร้าง</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>ปริศนาวัดเรตติง</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>ทุกหัวข้อ คัดตามเรตติงของคุณ</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>ทุกคนได้ข้อเดียวกัน</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>ทำให้ได้มากที่สุดในสามนาที</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>ดีที่สุด %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>จากเกมที่คุณวิเคราะห์แล้ว</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>ปริศนาวัดเรตติงในหัวข้อนี้</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>บทเรียน</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>นำออก…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>นำ “%1” ออกไหม?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>นำออก</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>ตรวจและแสดงชุดแบบฝึกหัดนั้นแทน</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>ไม่พบเฉลยของ %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>จำนวนปริศนาที่จะสร้าง</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>หัวข้อ: %1</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>เรตติงที่ต้องการ</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>แสดงเฉพาะสูตรที่ต่อได้ด้วยชิ้นเหล่านี้</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>วางตามกรอบ</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>คราวนี้ไม่มีตัวช่วย</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>คราวนี้กลับซ้ายขวา และไม่มีตัวช่วย</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>ดีมาก!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>ผ่านแล้ว ถ้าไม่ใช้คำใบ้จะได้ดาวมากขึ้น</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>ผ่านแล้ว ดาวดวงที่สามได้จากการผ่านในครั้งแรก</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>ผ่านตั้งแต่ครั้งแรก!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 จาก %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>รู้เท่านี้ก็เล่นได้แล้ว ในเกมจริงชิ้นจะหล่นเอง และเร็วขึ้นเล็กน้อยทุกเลเวล ลบแถวไปเรื่อย ๆ เพราะเกมจะจบเมื่อกองสูงถึงขอบบน</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>บทนี้คุณได้ %L1 จาก %L2 ดาว แต่ละบทเรียนให้สามดาวเมื่อคุณผ่านในครั้งแรกโดยไม่ใช้กรอบหรือคำใบ้</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>บทเรียนแรก</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>ข้อความที่บีบอัดไว้ไม่ครบหรือเสียหาย</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>เมื่อคลายแล้วใหญ่เกินกว่าจะเป็นรีเพลย์</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>หาวิธีวางที่ดีกว่า</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>นี่คือชิ้นที่ %L1 ของเกมที่คุณวิเคราะห์</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>ผลวิเคราะห์การวางของคุณคือ “%1”</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>ถูกต้อง ข้อนี้คุณจำได้แล้ว</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>ถูกต้อง ข้อนี้จะกลับมาในอีก %Ln วัน</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 จาก %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>วิเคราะห์สักเกม แล้วข้อผิดพลาดที่ชัดที่สุดจะมารอคุณที่นี่</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>วันนี้ไม่มีอะไรต้องทบทวนแล้ว ข้อผิดพลาดแต่ละข้อจะกลับมาห่างขึ้นเรื่อย ๆ จนกว่าคุณจะจำได้</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>ในเกมคุณก็วางแบบนั้น</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>วางแบบนั้นจะเกิดรู มีวิธีที่ดีกว่า</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>มีวิธีที่ดีกว่า ลองดูช่องพักและชิ้นถัดไปด้วย</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>ข้อผิดพลาดของคุณ</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>มาราธอน</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>ลบ 150 แถวขณะที่เกมเร็วขึ้น</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>ไม่รู้จบ</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>เล่นให้นานที่สุด</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>เซน</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>ไม่ต้องรีบ ไม่มีวันแพ้</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>สปรินต์</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>ลบแถวให้ครบโดยเร็วที่สุด</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>อัลตรา</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>ทำคะแนนให้มากที่สุดในสองนาที</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>ขุด</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>ขุดทะลุแถวขยะลงไป</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>คลาสสิก</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>เกมแบบเรียบง่าย ไม่มีการพักชิ้น</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>เรโทร</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>กติกาของเครื่องเกม 8 บิต</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>อาร์เคด</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>คว้าเกรดในความเร็วสุดโหด</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>กำหนดเอง</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>เลือกกติกา กระดาน และรูปทรง</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>ฝึกซ้อม</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>เลิกทำ วาด และลองได้ตามใจ</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>ประลอง</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>แข่งกับคอมพิวเตอร์หรือเพื่อน</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>คัดลอกการวางเป็น fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>จากชิ้นที่(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>ถึงชิ้นที่(&amp;T):</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>สมัยใหม่</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>สุ่มจากถุง</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>สุ่มล้วน</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>ซ้ำน้อย</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>เครื่องเกมเรโทร</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>ซ้ายจนชิดผนัง</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>ขวาจนชิดผนัง</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>ผู้เล่นซ้าย</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>ผู้เล่นขวา</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>คอมพิวเตอร์ (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 ชิ้น/วิ</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>บอต</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>ผู้เล่น %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>บอต %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>อันดับ %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>วนทีละคน</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>เอาคืน</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>กองสูงสุด</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>เก่งที่สุด</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>มาตรฐาน</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>ลูกโซ่</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>ถาโถม</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>มาตรฐาน: คอมโบเพิ่มแถวให้การโจมตี และท่าต่อเนื่องเพิ่มอีกหนึ่งแถว</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>ลูกโซ่: คอมโบคูณการโจมตี และท่าต่อเนื่องยิ่งยาวยิ่งเพิ่มมาก ใกล้เคียงลีกแบบเก่าของ TETR.IO</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>ถาโถม: คอมโบคูณการโจมตี ทุกรูปทรงสปินได้ และท่าต่อเนื่องที่สะสมไว้ยาวจะส่งออกไปรวดเดียวเมื่อขาด ใกล้เคียงลีกปัจจุบันของ TETR.IO</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>ขยะกระจาย</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>เร็วขึ้นเรื่อย ๆ</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>แต้มต่อ</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>ยืนยันไม่ได้: บ่อของ %1 ไม่ตรงกับยอดรวมในไฟล์ จึงอาจไม่ตรงกับเกมที่เล่นจริง</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>หน้าใหม่</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>มือใหม่</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>มือสมัครเล่น</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>ขาประจำ</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>ชำนาญ</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>เซียน</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>ปรมาจารย์</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>จักรกล</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>ปรับตามฝีมือ</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>เลเวล %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms ต่อแถว</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>ไม่มีการพัก</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>เจ็ดชิ้นที่คุ้นเคย ชิ้นละสี่ช่อง</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>สามชิ้นง่าย ๆ สำหรับเริ่มต้น</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>ชิ้นละห้าช่อง ยากขึ้นมาก</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>ชิ้นเล็กและใหญ่ปนกัน</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>ชุด %Ln ชิ้นของคุณเอง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln แถว</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln แถว</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>ซิงเกิล</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ดับเบิล</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ทริปเปิล</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>ควอด</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>ห้าแถว</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>หกแถว</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>ชิ้นสี่ช่อง</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>ชุดเริ่มต้น</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>ชิ้นห้าช่อง</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>ทุกรูปทรง</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>ยกถัดไปจะเริ่มใน %L1 วินาที หรือเมื่อทุกคนพร้อม</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 วินาทีต่อแถว</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>ไม่พบส่วนของ Stackwell สำหรับเล่นผ่านเครือข่าย: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>การเล่นผ่านเครือข่ายต้องใช้ OpenSSL แต่หาไม่พบ</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>สูตรเปิดต้องขึ้นต้นด้วย id เช่น [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>แผนภาพต้องกว้างสิบช่อง และตัวอักษรต้องประกอบเป็นชิ้นเต็ม</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>สูตรเปิดของคุณ: %1</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>ระหว่างที่ยังฝึกไม่ครบสองสูตร ใช้สูตรใดในคลังก็ได้</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>สูตรเปิดไหนเข้ากับถุงนี้?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>ถุงนี้เหมาะกับ %1</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>ต่อถุงแรกของสูตรที่เข้ากัน</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>สูตรเปิดเหล่านี้ไม่มีสูตรใดวางชิ้นตรงนั้น</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>ต่อได้สวย!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>สูตรเปิด</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>วางตามกรอบ ซึ่งจะจางลงเมื่อคุณทำได้</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>ต่อจากความจำ</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>ต่อได้สวย!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>สูตรเปิดนี้ไม่มีชิ้นตรงนั้น ลองถุงเดิมอีกครั้ง</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>ต่อได้: %L1 จาก %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>สูตรเปิด</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>ไม่พบถุงที่ต่อสูตรเปิดนี้ได้</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>กระดานมีได้ไม่เกิน %1 แถว</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>กระดานต้องไม่มีแถวเต็มตั้งแต่เริ่ม</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>ตัวพิมพ์เล็กในกระดานต้องประกอบเป็นชิ้นเต็ม และไม่เกิน %1 ชิ้น</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>ไม่มีแบบฝึกหัด แต่ละข้อต้องขึ้นต้นด้วยชื่อในวงเล็บเหลี่ยม เช่น [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>กระดานต้องอยู่หลังชื่อแบบฝึกหัด เช่น [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>นี่ไม่ใช่ทั้งคีย์ที่มี = และแถวถัดไปของกระดาน</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>ชุดแบบฝึกหัดนี้ต้องใช้ Stackwell รุ่นใหม่กว่า</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>ที่นี่ไม่มีคีย์ %1 ให้ใช้ %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>ระบุ %1 ซ้ำสองครั้ง</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>แต่ละชุดมีแบบฝึกหัดได้ไม่เกิน %L1 ข้อ</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 ไม่ใช่ตัวอักษรของชิ้นหรือกลุ่มชิ้นให้เลือก เช่น *p4, [IJL]p2 หรือ [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>ไม่มีชิ้น %1 ให้ใช้ %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>ที่นี่คิวมีได้ไม่เกิน %1 ชิ้น</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>แพตเทิร์นแทนได้ไม่เกิน %1 คิว คิวละ %2 ชิ้น</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>แพตเทิร์นมีส่วนที่คั่นด้วยอัฒภาคได้ไม่เกิน %1 ส่วน</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>ผู้เล่น</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>ทำให้ได้มากที่สุด พลาดหรือข้ามจะเสียสิบวินาที</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>ผ่านแล้ว</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>ผ่าน: %L1  ·  ดีที่สุด: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>สถิติใหม่: คุณแก้ปริศนาได้ %Ln ข้อ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>คุณแก้ปริศนาได้ %Ln ข้อ</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>ปริศนาจับเวลา</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin ดับเบิล</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin ทริปเปิล</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>ควอด</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>ลบเกลี้ยง</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>คอมโบ</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>การขุด</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>หมุนชิ้น T เข้าซอกที่มีหลังคา ให้ลบได้สองแถว</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>หมุนชิ้น T เข้าซอกที่มีหลังคา ให้ลบได้สามแถว</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>ใช้ชิ้น I ลบสี่แถวพร้อมกัน</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>ลบแถวจนกระดานว่างเปล่า</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>ลบแถวให้ได้ทุกชิ้นติดต่อกัน</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>เปิดช่องว่างในแถวสีเทา แล้วเติมให้เต็ม</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>หาที่ที่ชิ้น T จะลง จากนั้นเติมสองแถวนั้นและทำหลังคาให้</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>หาสามแถวที่ชิ้น T จะเติมให้เต็ม ต้องมีหลังคาให้มันเด้งลงไป</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>เติมสี่แถวโดยเว้นไว้หนึ่งคอลัมน์ และเก็บชิ้น I ไว้ท้ายสุด</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>เติมช่องว่างที่ยากที่สุดก่อน การลบแถวระหว่างทางอาจเปลี่ยนรูปร่างของส่วนที่เหลือ</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>ทุกชิ้นต้องลบแถวได้ และเหลือที่ให้ชิ้นถัดไปลบได้ด้วย</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>อย่าปิดช่องว่างถัดไปขณะเติมช่องที่อยู่ข้างบน</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>ประมาณ %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>ตกลง(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>ยกเลิก(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>ปิด(&amp;C)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ตกลง</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>คืนค่าเริ่มต้น</translation>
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
        <translation>ผ่านแล้ว</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>เรตติงของคุณ: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>ปริศนา</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>การตั้งค่าของเกมไม่ถูกต้อง: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>นี่ไม่ใช่เกมของ Stackwell หรือส่วนต้นเสียหาย</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>เกมนี้มาจาก Stackwell รุ่นใหม่กว่า</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>ยก %1 บ่อ %2 ไม่ตรงกับยอดรวมในไฟล์ จึงอาจไม่ใช่เกมที่เล่นจริง</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>ยกที่เท่าใดในไฟล์ เริ่มจาก 1</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>บ่อที่เท่าใดในยก เริ่มจาก 1</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>เกมที่บันทึกไว้ หรือรีเพลย์ของ Stackwell, TETR.IO หรือ Jstris</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>บันทึกแต่ละยกไว้ที่นั่นเป็นรีเพลย์ Stackwell ด้วย</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>รีเพลย์ของ TETR.IO หรือ Jstris</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out ต้องเป็นโฟลเดอร์</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>มีชิ้นที่หล่นโดยไม่กดปุ่มมากกว่า %L1 ชิ้น ซึ่งมากเกินกว่าจะเล่นจนจบ</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>ปุ่มที่บันทึกไว้ไม่ให้ผลตามที่ระบุ แสดงว่าไฟล์ถูกแก้ไข</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>เปิดรีเพลย์ไม่ได้: %1</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>กำลังนำเข้า…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>เก็บรีเพลย์ไว้ในรายการที่นำเข้าไม่ได้: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>กำลังเปิดรีเพลย์…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>เกมที่นำเข้าแล้ว: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>ยกเลิกการนำเข้าแล้ว</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>มีอยู่แล้ว: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>ระบุว่ายืนยันไม่ได้ เพราะไม่ตรงกับยอดรวมในไฟล์: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>ไม่พบรีเพลย์ที่นั่น</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>ไฟล์ที่นำเข้าไม่ได้: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>ตามตำรา</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>ดีที่สุด</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>ดี</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>ไม่แม่น</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>พลาด</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>พลาดหนัก</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>ไม่เหลือที่ให้ชิ้นถัดไป</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>มีโอกาสลบเกลี้ยง</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>มีโอกาสลบเกลี้ยงใน %Ln ชิ้น</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>มีโอกาสทำ T-spin ดับเบิล</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>มีโอกาสทำ T-spin ดับเบิลใน %Ln ชิ้น</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>มีโอกาสทำ T-spin ทริปเปิล</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>มีโอกาสทำ T-spin ทริปเปิลใน %Ln ชิ้น</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>มีโอกาสทำควอด</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>มีโอกาสทำควอดใน %Ln ชิ้น</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>ทำให้เกิดรู</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>กลบรูให้ลึกลง</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>ปิดรูของขยะ</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>ปิดรูของขยะ: ต้องใช้อีก %Ln ชิ้นเพื่อขุด</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>ปิดบ่อ</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>ไม่ลบ %Ln แถวทั้งที่กองสูง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>ไม่ลบ %Ln แถวที่จะช่วยเปิดรู</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>ปล่อยให้ขยะ %Ln แถวเข้ามา ทั้งที่ลบแถวกันไว้ได้</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>ลบย่อย %Ln แถวที่เก็บไว้ทำควอดได้</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>ต่อสูงเกินไป</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>สร้างบ่อเพิ่มที่เติมได้ด้วยชิ้น I เท่านั้น</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>ไม่เหลือที่ให้ชิ้น %1 ที่กำลังมา</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>ชะงัก %L1 วิ</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>ลบเกลี้ยง</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin ซิงเกิล</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin ดับเบิล</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin ทริปเปิล</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>ควอด</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>ซิงเกิล</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ดับเบิล</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ทริปเปิล</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>ทำให้เกิดรู</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>กลบรู</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>ใช้บ่อไม่คุ้ม</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>พลาดโอกาส T-spin</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>ลบแถวช้าไป</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>หน้ากองวางยาก</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>ชะงักบ่อย</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>กดปุ่มเกิน</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>ก่อนทิ้งชิ้น ดูให้แน่ว่าไม่เหลือช่องว่างข้างใต้</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>ต่อข้างรู อย่าต่อทับ และลบแถวที่อยู่เหนือรูก่อน</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>เว้นไว้หนึ่งคอลัมน์ และเก็บชิ้น I ไว้ลงตรงนั้น</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>เมื่อซอกพร้อมแล้ว อย่าปิดมัน และเก็บชิ้น T ไว้ลงตรงนั้น</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>เมื่อกองสูงหรือมีขยะรออยู่ ลบแถวไหนได้ให้ลบเลย</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>ดูสองชิ้นถัดไป และเหลือที่ไว้ให้ทั้งคู่</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>เลือกที่ให้ชิ้นถัดไประหว่างที่ชิ้นนี้หล่น จังหวะสม่ำเสมอดีกว่าเร่งเป็นพัก ๆ</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>ไถลไปชิดผนัง และหมุนทั้งสองทิศ ฝึกเรื่องนี้ได้ใน “ฝึกประหยัดปุ่ม”</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>รอรับการเชื่อมต่อเฉพาะที่อยู่นี้ แทนทุกที่อยู่</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>พอร์ต TCP ค่า 0 จะเลือกพอร์ตที่ว่าง</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>ชื่อหรือที่อยู่ที่ผู้เข้าร่วมใช้ติดต่อเครื่องนี้</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>ขอให้เราเตอร์ส่งต่อพอร์ต</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>เก็บคำเชิญไว้ในไฟล์นี้ และใช้อีกหลังเริ่มโปรแกรมใหม่</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>เริ่มแมตช์เมื่อมีคนเข้าครบจำนวนนี้</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>จำนวนยกที่ต้องชนะเพื่อชนะแมตช์</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>แสดงผลของแมตช์แรก แล้วออก</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>หยุดก่อนแมตช์จบ</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>ยก %1 เป็นโมฆะ เพราะเกมไม่ตรงกัน</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address รับชื่อหรือที่อยู่ โดยไม่มีพอร์ต</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind รับที่อยู่ของเครื่องนี้ เช่น 127.0.0.1 หรือ ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>รอรับการเชื่อมต่อที่พอร์ต %1 ไม่ได้: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>ชื่อที่คนอื่นเห็น</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>บอต</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>เลเวลของบอตที่เล่น ตั้งแต่ 1 ถึง 8</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>ชมแทนการเล่น</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>บันทึกแต่ละยกไว้ที่นั่นเป็นรีเพลย์</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>คำเชิญของห้อง</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>ระบุ --bot หรือ --watch อย่างใดอย่างหนึ่ง</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>สร้างโฟลเดอร์ไม่ได้</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>ชื่อไฟล์ว่างเปล่า</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>เขียนไม่ได้: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>Stackwell อีกตัวที่เปิดอยู่กำลังใช้ไฟล์นี้</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>สร้างโฟลเดอร์ของไฟล์ไม่ได้</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>โฟลเดอร์ของไฟล์เป็นแบบอ่านอย่างเดียว</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>ไฟล์เป็นแบบอ่านอย่างเดียว</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>เขียนไม่สำเร็จ ดิสก์อาจเต็ม</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>สองผู้เล่น</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>ชนะ %L1 ยกก่อน</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>รูปกระดานที่บันทึกไว้ %Ln รายการ</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>คะแนน %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 ไม่ใช่ตัวเลขที่ใช้ได้ที่นี่</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>แต่ละรายการเขียนเป็น id=ชื่อ, คะแนน, แถว, เลเวล, เวลา, วันที่</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 ไม่ใช่วันที่ในรูปแบบ 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 ใช้กับ --mode custom ไม่ใช่ %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 ใช้กับโหมด %2 ไม่ได้</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 ใช้กับกติกา %2 ไม่ได้</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size ต้องเป็นความกว้างและความสูงตั้งแต่ %1x%2 ถึง %3x%4 ไม่ใช่ %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>กติกา %1 รับเฉพาะ --size 10x20 ไม่ใช่ %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>กติกา %1 รับเฉพาะ --shapes tetrominoes ไม่ใช่ %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro แจกได้เฉพาะ --shapes tetrominoes ไม่ใช่ %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>รูปทรง %1 ยาว %2 ช่อง กว้างเกินไปสำหรับกระดาน --size %3x%4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap รับค่าร้อยละของแต่ละบ่อ เช่น 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed ต้องเป็นจำนวนเต็มตั้งแต่ 0 ถึง %1 ไม่ใช่ %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held รับหนึ่งชิ้นจากชุด ในเกมที่พักชิ้นได้ ไม่ใช่ %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: ไม่มีชิ้น %1 ชุดนี้มี %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: ไม่มีชิ้น %1 และไม่มีชิ้น %2 ที่อยู่ในนั้น ชุดนี้มี %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue รับได้ไม่เกิน %1 ชิ้น</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 ต้องเป็นจำนวนเต็มตั้งแต่ %2 ถึง %3 หรือคำว่า instant ไม่ใช่ %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>ไม่มีรูปทรงในไฟล์ แต่ละรูปทรงต้องขึ้นต้นด้วยชื่อในวงเล็บเหลี่ยม เช่น [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>ระบุ %1 ซ้ำสองครั้ง</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>ชุดมี name และ version แต่ไม่มี %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>ชุดนี้มาจาก Stackwell รุ่นใหม่กว่า</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>รูปทรงมี color และ frequency แต่ไม่มี %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color ต้องเขียนแบบ #2cc9e8 ไม่ใช่ %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>ชื่อ %1 ขาดวงเล็บปิด</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>แต่ละชุดมีได้ไม่เกิน %1 รูปทรง</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 มาก่อนชื่อรูปทรงในวงเล็บเหลี่ยม เช่น [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>แถวนี้ยาวไม่เท่าแถวบน ใส่จุดในช่องว่างทุกช่อง</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>รูปทรงมีจุดหมุนได้จุดเดียว แต่นี่เป็น O ตัวที่สอง</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 ไม่ใช่ช่อง ใช้ # แทนบล็อก O แทนจุดหมุน และจุดแทนช่องว่าง</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>ชื่อรูปทรงต้องเป็นคำเดียวที่มีตัวอักษรและตัวเลขไม่เกิน %1 ตัว ไม่ใช่ %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>มีสองรูปทรงชื่อ %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>รูปทรง %1 ไม่มีบล็อกเลย</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>รูปทรง %1 มีมากกว่า %2 บล็อก</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>รูปทรง %1 ใหญ่เกิน %2 x %2 ช่อง</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>ไม่มีไฟล์นี้ และไม่ใช่หนึ่งในชุด %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>ตัวคูณเร่งลง</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>ทันที</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>การค้นหานี้ใช้หน่วยความจำมากเกินไป ลองลดจำนวนแถว</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>ชิ้นที่ใช้ หรือแพตเทิร์น เช่น I,*p4</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>ไฟล์ที่วาดกระดาน หรือ fumen</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>ห้ามชิ้นใดสูงเกินจำนวนแถวนี้</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>ไม่ใช้การพักชิ้น</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>ใช้การหมุนครึ่งรอบด้วย</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>ที่นี่กองสูงได้ไม่เกิน %1 แถว</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>ความสูง</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>การควบคุม</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>เลื่อน หมุน ทิ้ง พัก และลบแถวแรกของคุณ</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>เลื่อนและทิ้ง</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>แถวที่เต็มจะหายไป เลื่อนชิ้นไปเหนือช่องว่าง แล้วกด “ทิ้งทันที” กรอบสีข้างใต้คือเงาของชิ้น ซึ่งบอกว่าชิ้นจะลงตรงไหน</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>หมุน</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>ชิ้นนี้ยังลงช่องไม่ได้ หมุนตามเข็มนาฬิกา เลื่อนไปเหนือช่องว่าง แล้วกด “ทิ้งทันที”</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>ชิ้นถัดไป</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>ชิ้นที่อยู่ใต้คำว่า “ถัดไป” คือชิ้นที่กำลังจะมา วางแต่ละชิ้นลงช่องว่างที่พอดีกัน ชิ้นที่สองต้องหมุนก่อน</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>พักชิ้น</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>ปุ่ม “พัก” จะเก็บชิ้นไว้ก่อนแล้วให้ชิ้นถัดไปมาแทน ใช้ปุ่มนี้เพื่อเอาชิ้นยาวมาลบสี่แถวพร้อมกัน ซึ่งเรียกว่าควอด</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>หมุนทั้งสองทิศ</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>คุณหมุนชิ้นได้ทั้งตามเข็มและทวนเข็มนาฬิกา ช่องว่างแต่ละช่องตรงนี้ต้องหมุนคนละทิศ</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J กับ L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>แต่ละชิ้นเรียกตามตัวอักษรที่หน้าตาคล้ายกัน ครั้งนี้ J มาก่อน ตามด้วย L ทั้งคู่เป็นภาพสะท้อนของกัน หมุนอย่างไรก็ไม่เหมือนกัน วางแต่ละชิ้นลงช่องของมัน</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>หมุน J ตามเข็ม และหมุน L ทวนเข็ม</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>เอาชิ้นกลับมา</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>ชิ้นยาวหรือชิ้น I มาเร็วเกินไป พักไว้ก่อน แล้ววางชิ้นสี่เหลี่ยมหรือชิ้น O จากนั้นกด “พัก” อีกครั้งเพื่อเอาชิ้น I กลับมา</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>เร่งลงแล้วสอด</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>หลังเร่งลง ชิ้นยังขยับได้ กด “เร่งลง” ค้างจนชิ้น L ถึงพื้น เลื่อนซ้ายเข้าใต้บล็อกที่ยื่นเป็นหลังคา แล้วกด “ทิ้งทันที” แบบนี้เรียกว่าการสอด จากนั้นใช้ชิ้น O เติมแถวให้เต็ม</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>ชิ้น L ต้องแตะพื้นก่อน จึงจะเลื่อนเข้าใต้หลังคาได้</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>ทำกระดานให้ว่าง</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>การลบทุกบล็อกบนกระดานเรียกว่าลบเกลี้ยง สามชิ้นแรกลงช่องว่างได้พอดี แต่มีชิ้นหนึ่งมาเร็วเกินไป พักไว้จนกว่าที่ของมันจะพร้อม</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>วาง L กับ J ก่อน แล้ววาง O ตรงกลาง</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>การต่อกอง</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>ต่อกองให้เรียบ ไม่มีรู แล้วทำควอด</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>อย่าให้มีรู</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>ชิ้นที่ลงแล้วรวมกันเป็นกอง รูคือช่องว่างในกองที่มีบล็อกปิดอยู่ข้างบน แถวนั้นจะลบไม่ได้จนกว่าคุณจะเปิดรู วางแต่ละชิ้นตรงที่ด้านล่างของมันเข้ากันพอดี โดยหมุนชิ้น T สองครั้ง</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>ชิ้น O ต้องการสองคอลัมน์ที่สูงเท่ากัน</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>ใช้ขั้นบันได</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>ชิ้นซิกแซ็กทั้งสองแบบจะทำให้เกิดรูเสมอบนพื้นเรียบ จึงต้องมีขั้นสูงหนึ่งช่อง ให้มันนอนพิงหรือตั้งบนนั้น</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>มองหาจุดที่ความสูงต่างกันหนึ่งช่องพอดี</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>ต่อให้เรียบ</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>กองที่เรียบรับได้แทบทุกชิ้น ต่างจากกองที่มียอดสูงหรือร่องลึก เติมที่ต่ำก่อน</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>ที่ต่ำทั้งสามจุดพอดีกับชิ้นของคุณจุดละชิ้น</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>มองล่วงหน้า</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>ก่อนทิ้ง ให้ดูชิ้นที่อยู่ใต้คำว่า “ถัดไป” ชิ้นที่สองยังไม่มีที่ดี ๆ ให้ลง ใช้ชิ้นแรกสร้างที่ให้มัน</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>วางชิ้นแรกแนวนอน เพื่อให้ชิ้นซิกแซ็กนอนพิงได้</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>เว้นบ่อไว้</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>เว้นคอลัมน์ริมให้ว่างหนึ่งคอลัมน์ เรียกว่าบ่อ เติมอีกเก้าคอลัมน์ให้สูงสี่แถว แล้วชิ้น I จะทำควอดได้</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>บ่อเดียวก็พอ</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>ถ้ามีร่องลึกอีกร่องก็ต้องใช้ชิ้น I อีกชิ้น ซึ่งอาจต้องรอนาน เติมร่องแคบตอนที่ยังลึกแค่สองช่อง ชิ้น J หรือ L ลงได้พอดี</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>เกี่ยวชิ้นแรกลงในร่องแคบ และอย่าปิดบ่อ</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>แก้หลังคา</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>ชิ้นที่วางผิดที่ทำให้เกิดหลังคา อย่าต่อทับ ให้สอดชิ้นเข้าข้างใต้ตอนที่ด้านข้างยังเปิดอยู่ แล้วค่อยต่อกองต่อไป</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>เร่งชิ้น T ลงโดยให้ด้านเรียบอยู่ล่าง แล้วเลื่อนเข้าใต้หลังคา</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>ปาดยอด</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>กองสูงขึ้นเรื่อย ๆ แต่ยังไม่เห็นชิ้น I ใช้ชิ้นอื่นลบแถวบน โดยไม่ให้เหลืออะไรปิดบ่อ แบบนี้เรียกว่าการปาดยอด</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>ส่วนที่คุณใส่ลงในบ่อต้องหายไปพร้อมแถวที่ลบ</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>ครบหนึ่งถุง</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>ชิ้นจะมาเป็นถุง มีครบเจ็ดรูปทรงในลำดับสุ่ม ครั้งนี้ชิ้น I มาก่อน พักไว้ระหว่างต่ออีกหกชิ้น แล้วทำควอด</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>หลังชิ้นที่หก กด “พัก” เพื่อเอาชิ้น I กลับมา</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>ต่อกองด้วยตัวเอง</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>คราวนี้ชิ้นจะมาในลำดับใหม่ทุกครั้ง ต่อกองให้เรียบ เหลือขั้นไว้ให้ชิ้นซิกแซ็ก และพักชิ้นที่ไม่มีที่ลง ถ้าเกิดรู ให้ลบแถวที่อยู่ข้างบน</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>ทำควอดด้วยตัวเอง</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>ต่อเก้าคอลัมน์และเว้นบ่อไว้ริมผนัง ถ้าชิ้น I มาเร็วให้พักไว้ ถ้าเกิดรู ให้ลบแถวที่อยู่ข้างบนแล้วเล่นต่อ</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>การประหยัดปุ่ม</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>วางแต่ละชิ้นโดยกดปุ่มให้น้อยที่สุด</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>ไถลไปชิดผนัง</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>การประหยัดปุ่มคือการกดให้น้อยครั้งที่สุด ถ้ามากกว่านั้นถือว่ากดเกิน กดปุ่มเลื่อนค้างไว้ ชิ้นจะไถลไปชิดผนัง ซึ่งนับเป็นการกดครั้งเดียว</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>ไถลแล้วแตะกลับ</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>ถ้าจะวางห่างผนังหนึ่งคอลัมน์ ให้ไถลไปชิดผนังแล้วแตะกลับหนึ่งครั้ง แบบนี้กดสองครั้ง ส่วนการแตะไปทีละช่องต้องกดสามครั้ง</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>หมุนทางที่สั้นกว่า</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>หมุนทวนเข็มครั้งเดียวได้ผลเท่ากับหมุนตามเข็มสามครั้ง ใช้ปุ่มหมุนทั้งสองปุ่ม และอย่าหมุนสามครั้ง</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>หมุน J ทวนเข็ม และหมุน L ตามเข็ม</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>หมุนแล้วไถล</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>ถ้าจะตั้งชิ้นชิดผนัง ให้หมุนก่อนแล้วค่อยไถล ถ้าไถลก่อน การหมุนอาจทำให้เหลือช่องว่างหนึ่งคอลัมน์</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>ไถลแล้วหมุน</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>ถ้าจะตั้งชิ้นห่างผนังหนึ่งคอลัมน์ ให้ไถลก่อนแล้วค่อยหมุน ที่ผนังซ้ายหมุนตามเข็ม ที่ผนังขวาหมุนทวนเข็ม ไม่ต้องแตะกลับ</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S กับ Z ตั้งได้สองแบบ</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>หมุนทิศไหนก็ตั้งชิ้น S หรือ Z ได้ แต่ตำแหน่งต่างกัน ทวนเข็มจะค่อนไปทางซ้าย ตามเข็มจะค่อนไปทางขวา เลือกทิศให้ถูกจะประหยัดการแตะได้หนึ่งครั้ง</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: ทวนเข็มแล้วแตะซ้ายหนึ่งครั้ง Z: ตามเข็มแล้วแตะขวาหนึ่งครั้ง</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>ชิ้น I แนวตั้ง</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>ชิ้น I ก็ตั้งคนละคอลัมน์ตามทิศที่หมุนเช่นกัน จากผนังซ้าย ทวนเข็มจะได้คอลัมน์ที่สอง ตามเข็มจะได้คอลัมน์ที่สาม ที่ผนังขวาให้สลับทิศกัน</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>ไถลชิ้น I แต่ละชิ้นไปผนังที่ใกล้กว่าก่อน แล้วหมุนครั้งเดียวก็พอ</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>ทั้งถุงไม่กดเกิน</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>ทุกตำแหน่งไปถึงได้ด้วยการเลื่อนไม่เกินสองครั้งและหมุนไม่เกินสองครั้ง คิดปุ่มของแต่ละชิ้นให้ครบก่อนเริ่มกด</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>ประหยัดปุ่มด้วยตัวเอง</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>คราวนี้เลือกที่วางเอง เล่นช้า ๆ และคิดเรื่องปุ่มก่อน ความเร็วจะตามมาเมื่อคุณไม่ต้องคิดแล้ว</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>แข่งกับเวลา</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>รักษาจังหวะให้สม่ำเสมอ และดูชิ้นถัดไประหว่างวางแต่ละชิ้น ลบแถวแบบไหนก็นับ จึงควรต่อกองให้ต่ำและเรียบง่าย</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>การขุด</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>ลบขยะ และเอาตัวรอดจากวิกฤต</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>ขยะ</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>ขยะคือแถวสีเทาที่มีช่องว่างแถวละช่อง เติมช่องว่างแล้วแถวจะหายไปเหมือนแถวอื่น ตั้งชิ้นนี้ขึ้นเพื่อเติมสองแถวพร้อมกัน</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>เปิดช่องว่าง</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>บล็อกของคุณปิดช่องว่างของขยะอยู่ ลบแถวที่มีบล็อกเหล่านั้น แล้วช่องว่างจะเปิดอีกครั้ง</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>เติมแถวที่มีสีให้เต็มก่อน</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>อย่าปิดช่องว่างถัดไป</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>เมื่อแถวขยะหายไป ชิ้นที่วางจะเหลือบางส่วนอยู่ หาช่องว่างของแถวถัดไปก่อน แล้วอย่าให้ส่วนที่เหลือไปปิดมัน</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>ตั้งชิ้น T ให้ปลายหันออกจากช่องว่างที่สอง</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>ชิ้นที่ขุดไม่ได้</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>ชิ้น O ลงช่องว่างของขยะไม่ได้เลย วางชิ้นแบบนี้บนคอลัมน์ที่ข้างใต้ไม่มีช่องว่าง จะได้ไม่เกะกะ</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>ดูช่องว่างของทุกแถวก่อนวางชิ้น O</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>ควอดจากขยะ</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>เมื่อช่องว่างเรียงในคอลัมน์เดียว ขยะก็คือบ่อสำเร็จรูป เก็บชิ้น I ไว้ ลบแถวที่ปิดช่องว่าง แล้วค่อยใช้</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>ขุดรูของตัวเอง</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>รูในกองของคุณก็เหมือนช่องว่างของขยะ ลบแถวที่อยู่ข้างบน และอย่าวางอะไรเพิ่มบนคอลัมน์นั้น</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>มีสองแถวปิดรูอยู่ ต้องลบทั้งคู่</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>เลือกลำดับ</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>แต่ละชิ้นลงได้แค่บางช่อง ใช้การพักเพื่อสลับลำดับ ให้ทุกชิ้นลบแถวได้</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>ลองคิดว่าในสองชิ้นนี้ ชิ้นไหนไม่ปิดช่องว่างถัดไป</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>รอดจากขอบบน</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>เมื่อใกล้ขอบบน อย่ารอทำควอด ลบแถวไหนได้ให้ลบเลย และให้ตรงกลางต่ำไว้ เพราะชิ้นใหม่จะออกมาตรงนั้น</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>ลบแถวที่มีสีก่อน โดยไม่ปิดช่องว่างของขยะ</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>ขุดด้วยตัวเอง</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>ขุดขยะให้หมด สิ่งที่นับคือจำนวนชิ้น ไม่ใช่เวลา ก่อนทิ้งทุกครั้ง ดูว่าชิ้นจะปิดช่องว่างไหนบ้าง</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>สปิน</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>หมุนชิ้นเข้าที่ที่หล่นลงไปตรง ๆ ไม่ได้</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T-spin ดับเบิล</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>ชิ้น T หล่นลงซอกนี้ไม่ได้ แต่หมุนเข้าไปได้ ตั้งชิ้นขึ้น เร่งลง แล้วหมุนเข้าใต้หลังคา นี่คือ T-spin และถ้าลบสองแถวก็คือ T-spin ดับเบิล</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>หย่อนชิ้น T โดยให้ปลายหันออกจากหลังคา แล้วหมุนให้ปลายชี้ลง</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>เติมหลังคา</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>ช่องว่างรูปตัว T จะกลายเป็นซอกเมื่อมุมบนข้างหนึ่งถูกปิด วางชิ้นแรกให้มีหนึ่งบล็อกยื่นเหนือช่องว่าง</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>ปิดแค่มุมเดียว ไม่อย่างนั้นชิ้น T จะเข้าไม่ได้</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>สร้างซอก</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>ซอกประกอบด้วยช่องว่างกว้างหนึ่งช่อง เหนือขึ้นไปกว้างสามช่อง และมีหลังคา เติมทั้งสองแถวรอบซอกให้เต็มก่อนชิ้น T จะมา</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>เว้นที่ว่างเป็นรูปตัว T และอย่าปิดทางเข้า</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T-spin ซิงเกิล</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>T-spin ที่ลบแถวเดียวคือ T-spin ซิงเกิล ตรงนี้แถวกว้างของซอกยังไม่ครบ แต่แถวแคบครบแล้ว สปินชิ้น T เลย แล้วค่อยเติมอีกแถว</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>T-spin ต้องมีบล็อกสามในสี่มุมรอบกลางชิ้น T ถ้าสองมุมข้างปลายแหลมมีบล็อกไม่ครบ จะเป็นแค่มินิ</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>สปิน S และ Z</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>เมื่อหมุนแล้วติด ชิ้นจะลองขยับเล็กน้อยเพื่อหาที่ เรียกว่าการเด้ง หย่อนแต่ละชิ้นลงถึงช่องว่างของมัน แล้วหมุนทิศเดียวกันสองครั้ง การเด้งจะพาชิ้นเข้าใต้หลังคา</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>หมุน S ตามเข็มทั้งสองครั้ง และหมุน Z ทวนเข็มทั้งสองครั้ง</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>สปิน J และ L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>ชิ้น L หรือ J เข้าช่องว่างแนวนอนผ่านปากกว้างช่องเดียวได้ หย่อนลงแนวตั้งโดยให้ส่วนงออยู่เหนือด้านที่ถูกปิด แล้วหมุนกลับ ชิ้นจะเด้งลงไปนอนราบ</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>หมุน L ทวนเข็ม เร่งลง แล้วหมุนตามเข็ม ส่วน J ให้ทำกลับกัน</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>สปิน I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>ชิ้น I เด้งได้ไกลที่สุด หย่อนลงแนวตั้งตรงปากที่ปลายอุโมงค์นี้ แล้วหมุนให้นอนอยู่ข้างใน</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>ถ้าชิ้น I เด้งออกจากปากอุโมงค์ ให้หย่อนลงใหม่แล้วหมุนอีกทิศ</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T-spin ทริปเปิล</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>เร่งชิ้น T ลงโดยให้ด้านเรียบอยู่ล่าง เลื่อนเข้าใต้หลังคาจนสุด แล้วหมุน ชิ้นจะเด้งลงสองแถวเข้าซอก</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>หมุนชิ้น T ให้ปลายชี้เข้ารอยเว้าในแถวกลาง</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>สร้างทริปเปิล</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>ทริปเปิลต้องมีหลังคาเหนือซอก และมีแถวว่างใต้หลังคาหนึ่งแถวให้ชิ้น T เข้า เติมสามแถวให้ครบ แล้วสร้างหลังคา</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>หลังคาต้องยื่นมาเหนือคอลัมน์ที่ลึกพอดี</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>สปินด้วยตัวเอง</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>พักชิ้น T ไว้ระหว่างสร้างซอก ต่อสองข้างซอกให้เรียบ แล้วเติมหลังคาเป็นอย่างสุดท้าย</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>สูตรเปิด</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>วิธียอดนิยมในการเปิดเกมด้วย T-spin หรือลบเกลี้ยง</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>สูตรเปิดคือวิธีต่อถุงแรก ๆ ที่มีแบบแผน TKI ทำ T-spin ดับเบิลได้ตั้งแต่ถุงแรก ต้องได้ชิ้น I เร็ว และวางแนวนอนตรงกลาง</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>วางชิ้น I ก่อน ชิ้นซิกแซ็กชิ้นหนึ่งนอนทับบนนั้น อีกชิ้นตั้งอยู่ข้าง ๆ</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>สูตรเปิดนี้มุ่งทำกระดานให้ว่างด้วยสิบชิ้น พักชิ้น I แล้วใช้อีกหกชิ้นต่อเป็นสองก้อนสูงสี่แถว ถุงที่สองจะเติมที่ว่างตรงกลาง</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>จบด้วยสามชิ้น</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>ตรงนี้ชิ้น I ตั้งอยู่ใน Perfect Clear Opener แล้ว อีกสามชิ้นจะเติมส่วนที่เหลือ อาจมีแถวหายไปก่อนชิ้นสุดท้าย ทำให้ที่ว่างเปลี่ยนรูป</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>ชิ้นแรกลบแถวบนสุดได้ทันที</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>จบด้วยสี่ชิ้น</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>เมื่อยังมีชิ้น I อยู่ ก็มีวิธีจบมากขึ้น คุณเห็นห้าชิ้นแต่ต้องใช้สี่ เลือกชิ้นที่จะไม่ใช้ก่อนเริ่มวาง</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>ชิ้น I วางแนวนอนเพื่อลบแถวตรงกลางได้</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: ถุงแรก</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon ใช้สองถุงสร้าง T-spin ดับเบิลที่มีทริปเปิลอยู่ข้างใต้ ถุงแรกใช้ทำฐาน เว้นคอลัมน์ข้างชิ้น O ให้ว่าง</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: การสปิน</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>ถุงที่สองใช้สร้างหลังคา ชิ้น T แรกเด้งลงแบบทริปเปิล จากนั้นหย่อนลงและหมุนอีกครั้งเพื่อทำดับเบิล การลบแถวนั้นจะเปิดซอกทริปเปิลให้ชิ้น T ถัดไป</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>หย่อนชิ้น T แต่ละชิ้นแนวตั้งข้างหลังคาบนสุด แล้วหมุนทิศเดิมไปเรื่อย ๆ</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: ถุงแรก</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2 หรือ MS2 ต่อได้จากถุงแรกทุกแบบ ทั้งด้านนี้และกลับซ้ายขวา หกชิ้นใช้ทำฐาน ชิ้นที่เจ็ดพักไว้รอถุงที่สอง</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>พักชิ้นแรกไว้</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: ทริปเปิล</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>ชิ้นที่พักไว้กับถุงที่สองใช้สร้าง T-spin ทริปเปิล ต่อด้านบนให้เรียบง่าย เพราะถุงที่สามต้องเติมให้เต็มเพื่อลบเกลี้ยง</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>ชิ้นซิกแซ็กชิ้นหนึ่งปิดเหนือรอยเว้าของซอก และใช้ J หรือ L ทำหลังคา</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: ลบเกลี้ยง</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>หลังทริปเปิลจะเหลือห้าแถว ใช้หกชิ้นจากถุงที่สามเติมให้เต็ม วางแผนก่อนว่าจะเติมช่องว่างล่างสุดและที่ใต้หลังคาอย่างไร</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>เปิดเกมด้วยตัวเอง</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>คราวนี้ได้ถุงใหม่ทุกครั้ง ดูชิ้นถัดไปก่อนเริ่มวาง ถ้าได้ชิ้น I เร็วให้ลอง TKI ไม่เช่นนั้นลอง MS2 หรือสร้างซอกเอง</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>ประลอง</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>ส่งขยะให้คู่แข่ง และหยุดขยะของอีกฝ่าย</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>โจมตี</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>การโจมตีคือขยะที่คุณส่งไป ซิงเกิลไม่ส่งอะไร ดับเบิลส่งหนึ่งแถว ทริปเปิลสองแถว และควอดสี่แถว T-spin ดับเบิลก็ส่งสี่แถว ทั้งที่ลบแค่สองแถว</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>ตรงนี้ชิ้น I ทำควอดไม่ได้ พักไว้ แล้วทำหลังคาให้ชิ้น T</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>หักล้าง</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>แถบสีแดงแสดงขยะที่รออยู่ ขยะจะดันขึ้นเมื่อคุณวางชิ้นโดยไม่ลบแถว โจมตีก่อน แล้วการโจมตีของคุณจะหักล้างมัน</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>ชิ้น O ลบแถวไม่ได้ จึงอย่าวางก่อน</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>ลบแถวเพื่อซื้อเวลา</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>ขยะที่รออยู่จะไม่ดันขึ้นหลังชิ้นที่ลบแถวได้ แม้แค่แถวเดียว ลบทีละน้อยไปจนกว่าการโจมตีชุดใหญ่จะพร้อม</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>ทุกชิ้นต้องลบแถวได้ และไม่เหลืออะไรปิดช่องว่างของขยะ</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>ท่าต่อเนื่อง</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>การลบแถวด้วยควอดหรือ T-spin จะเป็นท่าต่อเนื่อง ถ้าการลบครั้งก่อนเป็นหนึ่งในสองแบบนี้ด้วย และจะส่งเพิ่มหนึ่งแถว ตรงนี้ซอกอยู่เหนือบ่อ หลัง T-spin บ่อจึงเปิดให้ทำควอด</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>รักษาท่าต่อเนื่อง</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>ชิ้นที่ไม่ลบแถวจะไม่ทำให้ท่าต่อเนื่องขาด แต่การลบแถวธรรมดาจะทำให้ขาด หลังควอดให้เตรียมซอก วางชิ้นที่เกินมาตรงที่ไม่ลบแถวและไม่ขวางชิ้น T</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>คอมโบบ่อกว้างสอง</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>คอมโบคือการลบแถวได้ทุกชิ้นติดต่อกัน ยิ่งยาว การลบแต่ละครั้งยิ่งส่งมาก บ่อกว้างสองคอลัมน์เป็นที่ที่ทำคอมโบง่ายที่สุด</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>ดูว่าแต่ละชิ้นเหลืออะไรไว้ในบ่อ และชิ้นถัดไปยังลบแถวได้ไหม</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>คอมโบบ่อกว้างสี่</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>ในบ่อกว้างสี่คอลัมน์ แต่ละชิ้นลบแค่แถวเดียว คอมโบจึงยาวกว่า จะมีสามบล็อกเหลือในบ่อเสมอ จัดให้เป็นรูปที่เหมาะกับชิ้นถัดไป</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>ใช้การพักเมื่อชิ้นนั้นจะเหลือรูปที่ไม่มีชิ้นใดลงได้</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>โจมตีรวดเดียว</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>การโจมตีรวดเดียวคือการโจมตีหนักในเวลาสั้น ๆ จนหักล้างหรือขุดไม่ทัน ลบแถวให้ต่อกัน ทั้งคอมโบ T-spin และควอดที่เป็นท่าต่อเนื่องจะรวมพลังกัน</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>เริ่มจากการลบเล็ก ๆ ให้การลบครั้งใหญ่ไปอยู่ท้ายคอมโบ</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>โจมตีด้วยตัวเอง</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>ใช้ควอดและ T-spin และรักษาท่าต่อเนื่องไว้ การลบเล็ก ๆ เปลืองกองและส่งได้น้อย</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>ขุดแล้วสวนกลับ</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>ขยะของคู่แข่งกลายเป็นการโจมตีของคุณได้ เมื่อช่องว่างเรียงในคอลัมน์เดียว ให้เก็บชิ้น I ไว้ทำควอด และอย่าปิดคอลัมน์ช่องว่างถัดไป</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>เซียน</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>การปิดบ่อชั่วคราว T-spin ต่อกัน และการต่อกองแบบ 6-3</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>การต่อกองแบบ 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>ในการต่อกองแบบ 6-3 ข้างหนึ่งของบ่อมีหกคอลัมน์ อีกข้างมีสาม จึงมีที่ทำ T-spin ทั้งสองข้าง ข้างแคบรับได้ไม่กี่ชิ้น ให้วางแผนข้างนั้นก่อน</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>เลือกว่าชิ้นไหนจะเติมสามคอลัมน์ ที่เหลือวางข้างกว้าง</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>มองเห็นซอกแต่เนิ่น ๆ</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>ซอกอาจซ่อนอยู่ใต้แถวที่เกือบเต็ม ลองนึกภาพกองที่ไม่มีแถวนั้น แล้วลบแถวด้วยชิ้นที่ไม่ปิดทางเข้า</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>ส่วนที่เหลือของชิ้นแรกต้องไม่ปิดซอก</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>การปิดบ่อชั่วคราว</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>การปิดบ่อชั่วคราวคือการตั้งใจปิดบ่อเพื่อทำ T-spin บล็อกที่ปิดอยู่ในสองแถวที่สปินจะลบ บ่อจึงเปิดอีกครั้ง</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>ชิ้น O ยื่นเหนือบ่อและเป็นด้านข้างของซอก</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>ปิดบ่อชั่วคราวแนวตั้ง</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>ชิ้นซิกแซ็กแนวตั้งเกี่ยวลงในบ่อเพื่อเป็นด้านข้างของซอกได้ หลังสปินจะเหลือแค่บล็อกบนสุดอยู่ข้างบ่อ ใช้อีกชิ้นทำหลังคา</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Super T-spin Double หรือ STSD เข้าแบบเดียวกับทริปเปิล แต่รอยเว้าสูงสองแถว ชิ้น T แรกลบสองแถวและเหลือซอกไว้ให้ชิ้นที่สอง</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>หย่อนชิ้น T แรกลงแนวตั้ง หมุนครั้งแรกจะเข้าใต้หลังคา หมุนอีกครั้งจะลงไปข้างล่าง</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>สร้าง STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>ช่องว่างกว้างสามคอลัมน์ทำเป็น STSD ได้ ใช้ J หรือ L เติมด้านข้างและปิดคอลัมน์กลาง แล้วใช้อีกชิ้นทำหลังคาแบบทริปเปิล</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>แถวที่ชิ้น T เข้าต้องว่างสามช่องพอดี</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Fractal คือซอก T-spin ดับเบิลสองซอกซ้อนกัน ซอกล่างถูกปิดอยู่ แต่สปินแรกจะเปิดมัน แล้วใช้หลังคาเดิมได้อีกครั้ง</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>ตั้งใจปิดมุมของซอกล่าง เพื่อทำซอกบนให้สมบูรณ์</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>เข้าช่องว่างรูปกากบาทนี้แบบทริปเปิล แล้วหมุนอีกสองครั้งให้ปลายชิ้น T หันไปอีกด้าน จะลบแถวบนและแถวล่างของกากบาท และเหลือซอกที่สองไว้</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>ถ้าชิ้น T แรกชี้ขึ้นหรือลง จะเสียซอกที่สองไป</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>ทริปเปิลแล้วดับเบิล</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>ถ้าแถวใต้ซอกทริปเปิลมีช่องว่างตรงกับรอยเว้า จะใช้หลังคาได้สองครั้ง หลังทริปเปิล หลังคานั้นจะคลุมซอก T-spin ดับเบิล เรียกว่าการโจมตีแบบ TD</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>สร้างทางเข้าให้เป็นแถวกว้างของซอกดับเบิลไปด้วย</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>ต่อกันยาว ๆ</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>ลบแถวด้วยควอดและ T-spin เท่านั้น ให้บ่ออยู่ใกล้ตรงกลาง และปิดบ่อชั่วคราวเมื่อไม่มีซอก</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>ใช้ทุกชิ้นให้คุ้ม</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>ส่งหนึ่งแถวต่อทุกสองชิ้น ใช้ควอดอย่างเดียวแทบไม่พอ จึงควรวางแผน T-spin ให้ชิ้น T ทุกชิ้น</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>T-spin ดับเบิลตั้งแต่ถุงแรก บนกองเรียบที่ไปต่อได้หลายทาง ต้องได้ชิ้น I เร็ว</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>ใช้สองถุงสร้าง T-spin ดับเบิลที่มีทริปเปิลอยู่ข้างใต้ เริ่มช้าแต่หมัดหนัก</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>กล่องที่ถุงที่สองมาเติมจนกระดานว่างในสิบชิ้น ซึ่งสำเร็จเกินครึ่ง</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>ถุงแรกที่เปิดไว้สองแผน คือลบเกลี้ยงถ้าถุงที่สองเอื้อ ไม่เช่นนั้นก็ทำ T-spin ดับเบิล</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>T-spin ดับเบิลในถุงแรก เหนือช่องว่างที่ถุงที่สองจะทำเป็นสปินอีกครั้ง เหมาะเมื่อได้ชิ้น O เร็ว</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>T-spin ในถุงแรกเริ่มท่าต่อเนื่อง ทำให้ทริปเปิลในถุงที่สองแรงขึ้น</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>T-spin ทริปเปิลในถุงที่สอง และลบเกลี้ยงในถุงที่สาม ต่อได้จากถุงแรกทุกแบบ</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Mountainous Stacking แบบเก่า ที่วางชิ้น I นอนบนพื้น ทำทริปเปิลแล้วลบเกลี้ยง</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>T-spin ทริปเปิลแล้วลบเกลี้ยง จากถุงแรกทุกแบบ ชิ้น I ตั้งอยู่ข้างชิ้น O</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>T-spin ทริปเปิลแล้วมีโอกาสลบเกลี้ยงสูงมาก ต้องได้ชิ้น I เร็ว</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>T-spin ซิงเกิล ดับเบิล แล้วลบเกลี้ยง ได้โจมตีครบทั้งสามถุงแรก</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>T-spin ซิงเกิลแล้วดับเบิล โดยเหลือบ่อไว้ทำท่าต่อเนื่องอีก เริ่มเหมือน Single Double PC</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>T-spin ทริปเปิลแล้วลบเกลี้ยง โดยต่อชิ้น T ของถุงแรกไว้ในกำแพง</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>T-spin ดับเบิลในถุงแรก และอีกครั้งในถุงที่สอง สำหรับถุงที่ไม่เหมาะกับ TKI</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>หกชิ้นต่อเป็นก้อน แล้วใส่สี่ชิ้นถัดไปในสี่คอลัมน์ข้าง ๆ เพื่อลบเกลี้ยง</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>แต่ละยกต้องมีผู้เล่น 1 ถึง %L1 คน</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>ผู้เล่นมีกระดานขนาดต่างกัน ซึ่ง Stackwell แสดงไม่ได้</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>ไม่มีเกมของ TETR.IO หรือ Jstris ในไฟล์</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>มีมากกว่า %L1 ยก</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>ตัวเลือก %1 ต้องเป็นตัวเลขตั้งแต่ %L2 ถึง %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>เล่นโดยตั้งตัวเลือก %1 ของ TETR.IO เป็น %2 ซึ่ง Stackwell เล่นตามไม่ได้</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>ไม่ได้ระบุว่าเล่นด้วยตัวเลือกและซีดใด</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>เป็นเกม Quick Play (zenith) ซึ่ง Stackwell เล่นตามไม่ได้</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>มีเหตุการณ์ที่ไม่ระบุเวลา</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>มีเกมที่ไม่มีตอนจบ แสดงว่าไฟล์ไม่ครบ</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>ชื่อไฟล์ว่างเปล่า</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>นี่คือโฟลเดอร์ ไม่ใช่ไฟล์</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>อ่านไม่ได้: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>ไฟล์ใหญ่กว่า %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>ที่นี่ %1 เป็นได้เฉพาะ %2 ไม่ใช่ %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 ต้องเป็นจำนวนเต็มตั้งแต่ %2 ถึง %3 ไม่ใช่ %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 ต้องเป็นหนึ่งใน %2 ไม่ใช่ %3</translation>
    </message>
</context>
<context>
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>%1 หมุนขวา %2</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 กลับหัว %2</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 หมุนซ้าย %2</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>กว้าง %L1 สูง %L2</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>ส่วนล่างสุด %1</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>ถัดขึ้นมา %1</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>ตรงกรอบ</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>จะลบ %Ln แถว</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>จะเกิด %Ln รู</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>ลงพอดี</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>จะลงตรงนี้:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>กรอบอยู่ตรงนี้:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>บ่อว่าง</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>สูง %L1 ที่%2</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>ช่องที่ว่าง:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>ชิ้นที่พัก: %1</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>ไม่มีชิ้นที่พัก</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>ถัดไป: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>ลบแล้ว %Ln แถว</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>สปิน</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>ลบเกลี้ยง</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 ถึง %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>คอลัมน์ %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>คอลัมน์ %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>แถว %L1 %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>พักชิ้นก่อน</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>ออกโดยไม่บันทึก</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>บ่อ</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>ลบเกลี้ยง</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>ไม่มีโฟลเดอร์ %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>ไม่มีโปรแกรม %1 ที่เรียกใช้ได้</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Mini %1-spin</source>
        <translation>มินิ %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Combo %L1</source>
        <translation>คอมโบ %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>โจมตี %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>หักล้าง %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>เลเวล %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>ท่าต่อเนื่อง ×%L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>แชต</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>พิมพ์ข้อความ</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>แป้นพิมพ์</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>จอยเกม</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>ใช้เฉพาะในฝึกซ้อม ใช้ปุ่มร่วมกับ “เริ่มใหม่” “เต็มจอ” หรือ “วิธีเล่น” ได้</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>ลูกศร</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>ถนัดซ้าย</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>มือเดียว</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>ตั้งเอง</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>ค่าสำเร็จรูป(&amp;P):</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>เดดโซนของก้านโยก(&amp;D):</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>ค่าสำเร็จรูปแทนที่ปุ่มของคุณแล้ว</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>เลิกทำ</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1 ปุ่มจอยเกม %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1 ปุ่ม %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 ใช้กับเมนู ให้กดปุ่มเดี่ยว</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>กดปุ่มจอยเกมสำหรับ “%1”</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>กดปุ่มสำหรับ “%1”</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>นำปุ่มออก</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 เป็นปุ่มของ “%2” อยู่แล้ว ย้ายไป “%3” ไหม?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>ย้ายปุ่ม</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>คลิกช่อง แล้วกดปุ่ม ปุ่มอิงตามตำแหน่ง จึงอยู่ที่เดิมแม้คุณสลับภาษาแป้นพิมพ์</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ ยังไม่มีปุ่ม: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>ให้พักชิ้นได้(&amp;H)</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>เกมกำหนดเอง</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms ต่อแถว</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>เพิ่มตามเลเวล</translation>
    </message>
    <message>
        <source>None</source>
        <translation>ไม่มี</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>สุ่มใหม่ทุกเกม</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>ตั้งชื่อเพื่อเก็บไว้ที่หน้าหลัก</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>กติกา(&amp;R):</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>รูปทรง(&amp;A):</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>ความกว้างกระดาน(&amp;W):</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>ความสูงกระดาน(&amp;E):</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>เลเวลเริ่มต้น(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>ความเร็วหล่น(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>จำนวนแถวเป้าหมาย(&amp;G):</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>ลำดับชิ้น(&amp;O):</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>ซีด(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>ชื่อ(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>เล่น(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>บันทึก(&amp;S)</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>ลบ…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>ลบเกมกำหนดเอง “%1” ไหม? คะแนนสูงสุดจะยังอยู่</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ลบ</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>เกมที่เลือกซีดเองจะไม่เข้าตารางคะแนนสูงสุด</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ ซีดต้องเป็นจำนวนเต็มไม่เกิน 19 หลัก</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ กระดานแคบเกินไปสำหรับรูปทรงเหล่านี้</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ ลำดับชิ้นแบบนี้ใช้ได้กับชิ้นสี่ช่องเท่านั้น</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>รีเพลย์ของ Stackwell, TETR.IO และ Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>เปิดรีเพลย์</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>นำเข้าโฟลเดอร์รีเพลย์</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>เพิ่มรูปทรง(&amp;A)</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>คัดลอกรูปทรง(&amp;Y)</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>ลบรูปทรง(&amp;M)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>เลือก…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>ชื่อชุด(&amp;O):</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>รูปทรง</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>ชื่อ(&amp;N):</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>สี(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>ความถี่(&amp;F):</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ ชุดนี้ยังเล่นไม่ได้: %1</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>คลิกหรือลากเพื่อวาด หรือใช้ลูกศรและ Space คลิกขวาหรือกด Enter เพื่อตั้งจุดหมุน ซึ่งกติกาคลาสสิกใช้เป็นแกนหมุนรูปทรง</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>ใช้ชิ้นเดิมทุกครั้ง(&amp;P)</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>ย้อนชิ้นที่กดเกิน(&amp;R)</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>ฝึกซ้ำของฉัน</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ฝึกซ้ำ</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>ตามที่เป็นอยู่</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>ว่าง</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>บ่อกว้างสี่ สำหรับคอมโบ</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>กระดาน(&amp;B):</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>จะมีขยะอยู่ใต้กองเท่านี้เสมอ แต่ละแถวมีช่องว่างคนละที่</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>การโจมตีของคุณจะสะท้อนกลับมาหาคุณเท่านี้</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>แถวขยะรูสลับ(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>ขยะตามเวลา แถวต่อนาที(&amp;T):</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>สะท้อนกลับ ร้อยละ(&amp;F):</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>ไม่มี</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>เป้าหมาย(&amp;G):</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>จำนวน(&amp;M):</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>จำกัดชิ้น(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>ชื่อ(&amp;N):</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>เริ่ม</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>บันทึกลงบทเรียน(&amp;S)</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>คัดลอกเป็นข้อความ(&amp;X)</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>คัดลอกแล้ว ใครวางข้อความนี้ใน Stackwell ก็เล่นได้</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>กระดานจะเริ่มใหม่หลังลองแต่ละครั้ง และนับครั้งที่คุณทำสำเร็จ</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>ถ้าไม่มีเป้าหมาย ก็คือโหมดฝึกซ้อม ที่เลิกทำและขอคำใบ้ได้</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>บันทึกได้เฉพาะการฝึกซ้ำบนกระดานมาตรฐาน</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>บันทึกแล้ว อยู่ที่ เรียนรู้ &gt; บทเรียน</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ บันทึกไม่ได้: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>ไม่พบทางไปถึงเป้าหมายจากตรงนี้ เริ่มใหม่ดีกว่า</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>มีชิ้นที่ลงไม่ตรงกรอบ</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>เรตติง %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>ถัดไป: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>บทเรียนอื่น</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ถัดไป</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>ลองทำ</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>เล่นเกม</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>เฉลย</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>คำใบ้</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>อีกครั้ง</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>ยอมแพ้</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>ข้าม</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>ถุงใหม่</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>กด %1 เพื่อสลับชิ้นนี้กับช่องพัก</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 ค้างจนสุด</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>ปุ่ม: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>ดูก่อน แล้วกดปุ่มใดก็ได้เพื่อลองเอง</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>เริ่มแบบฝึกหัดใหม่อีกครั้ง</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>ตาคุณแล้ว</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>ตัวอย่าง</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>ตอบไม่ทันเวลา</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>โปรแกรมล่ม</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>โปรแกรมจบด้วยรหัส %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>เริ่มโปรแกรมไม่ได้: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>ส่งข้อมูลมากเกินกว่าที่ขอไปมาก</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>ส่งบรรทัดที่ไม่ใช่ออบเจ็กต์ JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>ไม่ยอมเล่น: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>เสนอแต่การวางที่ผิดกติกา</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>เพิ่มสูตรเปิด</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>สูตรเปิดของฉัน</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>วาง fumen หรือลิงก์ของมัน แต่ละหน้าคือวิธีต่อหนึ่งแบบ หน้าที่ช่องสีเทาตรงกับส่วนที่เหลือจากหน้าก่อนหน้าคือขั้นต่อไป</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ เพิ่มสูตรเปิดไม่ได้: %1</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>ชื่อ(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>Fumen(&amp;F):</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>ไม่มีชุดรูปทรงนั้นแล้ว</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>จะใช้ค่าปกติแทน</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>ค่าตั้งในส่วนนี้</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>ต้องแก้ไข “%1” ก่อนจึงจะเล่นได้</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>กราฟของเกม</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>ความสูงกอง</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>การลบแถว</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>ชิ้น/วิ สูงสุด %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>ชื่อผู้เล่น(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>ภาษา(&amp;L):</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>แสดง:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>เงาบอกจุดที่ชิ้นจะลง(&amp;H)</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>เส้นตาราง(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>ปุ่มข้างบ่อ(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>สถิติทั้งหมดขณะเล่น(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>กดเกิน(&amp;F):</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>ในสปรินต์และฝึกซ้อม</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>เสมอ</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>ไม่แสดง</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>ชิ้นถัดไป(&amp;X):</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>นับถอยหลัง(&amp;D):</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>ไม่นับก่อนเกม</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>ก่อนเกมที่จับเวลา</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>ก่อนทุกเกม</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>หลังหยุดชั่วคราว(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>การเด้งผนัง(&amp;W):</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>วิธีที่ชิ้นหลบสิ่งกีดขวางขณะหมุน SRS+ ทำให้ชิ้นยาวเด้งเหมือนกันทั้งสองข้าง การเปลี่ยนมีผลในเกมถัดไป</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>ตามระบบ</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>บันทึกเกมนี้ไม่ได้ ถ้าออกตอนนี้ ส่วนที่เล่นหลังการบันทึกครั้งล่าสุดจะหายไป</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>ค่าสำเร็จรูป(&amp;P):</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>หน่วงก่อนกดซ้ำ (DAS)(&amp;D):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>เวลาที่ต้องกดซ้ายหรือขวาค้างก่อนชิ้นจะเริ่มไถล</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>จังหวะกดซ้ำ (ARR)(&amp;I):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>เวลาของการไถลแต่ละช่อง ถ้าเป็น 0 จะไปชิดผนังทันที</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>เร่งลง:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>ชิ้นลงเร็วกว่าแรงโน้มถ่วงกี่เท่า</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>หยุดไถล (DCD)(&amp;A):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>เวลาที่การไถลหยุดรอเมื่อชิ้นใหม่ออกมา</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>กันทิ้งพลาด(&amp;G):</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>ปุ่มทิ้งทันทีจะไม่ทำงานนานเท่านี้ หลังจากชิ้นล็อกเอง</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>หมุนทันทีถ้ากดค้างไว้ตอนนับถอยหลังจบ (IRS)(&amp;T)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>พักทันทีถ้ากดค้างไว้ตอนนับถอยหลังจบ (IHS)(&amp;O)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>ค่าเหล่านี้ไม่มีผลกับเรโทรและอาร์เคด</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>สบาย ๆ</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>มาตรฐาน</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>เร็ว</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>แข่งขัน</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>ตั้งเอง</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>คะแนนสูงสุด</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>รีเพลย์</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>การตั้งค่า</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>กด %1 เพื่อเล่นด้วยการฟัง</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>วิธีเล่น</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>พื้นฐาน</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>ปุ่ม</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>โหมด</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>การคิดคะแนน</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>เติมแถวให้เต็ม</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>เลื่อนและหมุนชิ้นที่หล่นลงมาให้เต็มแถว แถวที่เต็มจะหายไปและได้คะแนน</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>อย่าให้กองสูง</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>คุณจะแพ้เมื่อกองสูงถึงขอบบน พยายามอย่าปิดทับช่องว่าง เพราะแถวนั้นจะเติมไม่ได้จนกว่าจะขุดออก</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>ทิ้ง</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>กรอบบอกว่าชิ้นจะลงตรงไหน “ทิ้งทันที” จะวางชิ้นลงตรงนั้นเลย ส่วน “เร่งลง” แค่ทำให้หล่นเร็วขึ้น</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>“พัก” ใช้เก็บชิ้นไว้ใช้ทีหลัง ทำได้ชิ้นละครั้ง</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>ชิ้นที่ลงถึงพื้นแล้วยังเลื่อนและหมุนได้อีกครึ่งวินาที แม้แต่เข้าช่องว่างก็ได้</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>เกมบันทึกให้ตลอดเวลา ออกเมื่อไรก็ได้ แล้วเล่นต่อจากหน้าหลัก</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>ไม่มีปุ่ม</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>เปลี่ยนปุ่มได้ที่ การตั้งค่า &gt; การควบคุม</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>ลบสี่แถวพร้อมกันได้คะแนนเป็นสองเท่าของการลบทีละแถวสี่ครั้ง จึงควรเว้นหนึ่งคอลัมน์ไว้ให้ชิ้นยาว</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>หมุนชิ้น T เข้าช่องว่างที่หล่นลงไปตรง ๆ ไม่ได้ ถ้าลบได้สองแถว จะได้คะแนนมากกว่าควอด</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>ท่าต่อเนื่อง: ควอดหรือ T-spin ที่ทำต่อกันโดยไม่มีการลบแถวแบบง่ายกว่าคั่น ได้คะแนนเพิ่มอีกครึ่งหนึ่ง</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>คอมโบ: ทุกชิ้นที่ลบแถวได้ติดต่อกันจะได้โบนัส</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>ลบเกลี้ยง: ทำให้บ่อว่างเปล่าเพื่อรับโบนัสก้อนใหญ่</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>การประหยัดปุ่มคือการวางชิ้นโดยกดน้อยที่สุด กดเกินไม่เสียคะแนน เสียแค่เวลา “ฝึกประหยัดปุ่ม” จะบอกวิธีกดที่ดีที่สุด</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>ทุกเกมมีรีเพลย์ คุณเข้าไปเล่นแทนจากจุดไหนก็ได้ แล้วลองใหม่ในโหมดฝึกซ้อมซึ่งเลิกทำได้</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>โจมตี</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>การลบแถวจะส่งขยะ คือแถวสีเทาที่ดันกองของคู่แข่งขึ้นจากข้างล่าง ใครถึงขอบบนก่อนจะแพ้ยกนั้น</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>ป้องกัน</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>ขยะจะรออยู่ในแถบสีแดงข้างบ่อของคุณก่อน โจมตีระหว่างนั้นเพื่อหักล้างแบบแถวต่อแถว ที่เหลือจะดันขึ้นเมื่อคุณวางชิ้นโดยไม่ลบแถว</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>ยิ่งลบมากยิ่งส่งมาก และท่าต่อเนื่อง คอมโบ กับการลบเกลี้ยงจะเพิ่มเข้าไปอีก:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>ตอนตั้งค่าแมตช์ คุณเลือกกติกาการโจมตีแบบอื่นได้ด้วย:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>ลบ 150 แถว ทุกสิบแถวชิ้นจะหล่นเร็วขึ้น และคุณจะปีนสูงขึ้นจากบ่อ</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>เหมือนมาราธอน แต่เล่นไปจนกองสูงถึงขอบบน</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>ความเร็วไม่เปลี่ยน และเมื่อบ่อเต็มก็แค่ล้างให้ว่าง จบเกมเมื่อไรก็ได้</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>ลบ 20, 40 หรือ 100 แถว นับเฉพาะเวลา</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>ทำคะแนนให้มากที่สุดในสองนาที ควอดและ T-spin ได้คะแนนดีที่สุด</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>บ่อเริ่มด้วยแถวขยะที่มีช่องว่างแถวละช่อง ลบให้หมดโดยเร็วที่สุด</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>กติกาเรียบง่าย พักชิ้นไม่ได้ และเลื่อนชิ้นที่ลงถึงพื้นแล้วไม่ได้</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>กติกาของเครื่องเกม 8 บิต ชิ้นมาแบบสุ่ม ไม่มีการพักและการทิ้งทันที</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>กติกาของตู้เกมอาร์เคด ทุกชิ้นและทุกแถวเพิ่มหนึ่งเลเวลจนถึง 999 และต้องลบแถวจึงจะผ่านแต่ละหลักร้อย คะแนนเป็นตัวกำหนดเกรด</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>เลือกกติกา ขนาดบ่อ และรูปทรง แล้วตั้งชื่อเก็บเกมไว้</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>ชิ้นจะไม่หล่นจนกว่าคุณต้องการ เลิกทำ วาดกระดาน และขอคำใบ้ได้</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>สองบ่อเคียงกัน การลบแถวของคุณจะส่งขยะให้คู่แข่ง</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>สรุปฝีมือ</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>โหมด</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>นิสัยที่ทำให้เสียเปรียบที่สุด พร้อมตัวอย่างให้เปิดดู</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>บทเรียน</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>ทั้งหมด</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>ความแม่นยำ</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>ชิ้น/วิ</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 ครั้งใน 100 ชิ้น</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>ชิ้นที่ %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ยก %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>กำลังอ่านรีเพลย์…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>เล่นให้จบหรือนำเข้าเกมที่มีอย่างน้อย 20 ชิ้น แล้วผลวิเคราะห์จะแสดงที่นี่</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>กำลังวิเคราะห์เกมของคุณ: %L1 จาก %L2</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>จาก %Ln เกม</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>หากต้องการรวมแมตช์ที่นำเข้า ให้เปิดสักแมตช์แล้วกด “นี่คือฉัน” ที่ฝั่งของคุณ</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>คำเชิญ</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>คัดลอกคำเชิญ</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>แสดงในเครือข่ายภายใน</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>เปิดสู่อินเทอร์เน็ต</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>ส่งคำเชิญให้เพื่อน ถ้าเพื่อนอยู่คนละบ้าน ให้เลือก “เปิดสู่อินเทอร์เน็ต” ก่อน เพื่อขอให้เราเตอร์ยอมให้เพื่อนเข้ามา</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>ให้เข้า</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>ปฏิเสธ</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 ขอเข้าห้อง หน้าจอของเขาแสดง %2 ใช่ไหม?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>เข้าห้อง</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>ชื่อของคุณ</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>คำเชิญ</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>วางคำเชิญ หรือพิมพ์ที่อยู่</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>ห้องในเครือข่ายของคุณ</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>ที่อยู่</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>เข้าห้อง</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>กำลังค้นหา… เพื่อนในเครือข่ายเดียวกันเปิดห้องได้ที่ ประลอง &gt; สร้างห้อง</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>ห้องเหล่านี้ไม่ต้องใช้คำเชิญ เจ้าของห้องจะเป็นคนให้คุณเข้า</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>คอลัมน์ %L1 แถว %L2: ว่าง</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>คอลัมน์ %L1 แถว %L2: มีบล็อก</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>กด…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>กดปุ่ม…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>เลื่อน</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>วาด, ลบ</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>วาดเส้น</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>สี</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>เสร็จ</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>หมุน</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>เลิกทำ, ทำซ้ำ</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>เมนู</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>คำใบ้, เฉลย</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>ถุงใหม่</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>ตัวอย่าง</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>ธีม(&amp;T):</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>ตามระบบ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>สว่าง</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>มืด</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>ฉากหลังบ่อ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>คอนทราสต์สูง(&amp;H)</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>สไตล์บล็อก(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>เชื่อมบล็อกในชิ้นเดียวกัน(&amp;J)</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>สีของชิ้น(&amp;O):</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>มาตรฐาน</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>สำหรับตาบอดสีแดง</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>สำหรับตาบอดสีเขียว</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>สำหรับตาบอดสีน้ำเงิน</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>ลวดลายประจำแต่ละชิ้น(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>เอฟเฟกต์(&amp;E):</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>ลดการเคลื่อนไหว(&amp;M)</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>ปิดเอฟเฟกต์ทั้งหมดที่เคลื่อนไหวหรือกะพริบ</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>กระเบื้อง</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>เรียบ</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>อัญมณี</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>ลูกกวาด</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>นีออน</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>พิกเซล</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>จอยเกม: A เลือก, B กลับ, LB และ RB สลับรายการ</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>นี่คือลิงก์ไปยังรีเพลย์ แต่ Stackwell ไม่ดาวน์โหลดสิ่งใด บันทึกรีเพลย์จากเว็บไซต์ แล้วเปิดไฟล์ที่นี่</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>เปิดข้อความไม่ได้: %1</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>ปิดการเล่นด้วยการฟังแล้ว</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>เปิดการเล่นด้วยการฟังแล้ว เริ่มจากบทเรียนแรก เซน หรือฝึกซ้อม</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>สถิติ</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ยก %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>รวมทุกยกนี้</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>ชนะ</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>คอมพิวเตอร์</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>โปรแกรมบอต</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>สองผู้เล่น</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>ยกที่ต้องชนะ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>เล่น</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>เล่นกับเพื่อน ที่บ้านหรือผ่านอินเทอร์เน็ต:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>สร้างห้อง</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>เข้าห้อง</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>เก่งขึ้นเมื่อคุณชนะยก และอ่อนลงเมื่อคุณแพ้ จะออมมือเมื่อคุณกำลังแย่</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>นับเฉพาะแมตช์ที่แข่งกับบอตตัวเดียวที่ความเร็วปกติของมัน</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>จำนวนบอต</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>เลเวล</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>ความเร็ว</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>ตามเลเวล</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 ชิ้น/วิ</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>ชิ้น/วิ</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>โจมตี/นาที</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>ชนะ</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>แพ้</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1 ตอนนี้อยู่ที่ %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>เลือกบอต</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>โปรแกรมใดก็ได้ที่ใช้โพรโทคอลบอต TBP โปรแกรมจะทำงานด้วยสิทธิ์ของคุณ จึงควรเลือกเฉพาะที่ไว้ใจ</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>คำสั่ง</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>โฟลเดอร์ที่ทำงาน</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>ที่เดียวกับ Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>เรียกดู…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>มิลลิวินาทีต่อชิ้น</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>เปลี่ยนปุ่มและการตอบสนองของผู้เล่นแต่ละคนได้ในการตั้งค่า</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>เลือกคู่แข่ง</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>กติกา: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>กำหนดเอง</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>เป้าโจมตี: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>ในห้อง</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>ปิง</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>เพิ่มบอต</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>ส่ง</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>แต้มต่อ: สัดส่วนการโจมตีของผู้เล่นที่เลือกซึ่งไปถึงคู่แข่ง</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>นำออก</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>เจ้าของห้อง</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>ส่ง %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>ไม่อยู่</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>กำลังเล่น</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>กำลังชม</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>แมตช์ถัดไป</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ พร้อม</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>ยังไม่พร้อม</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>นำ %1 ออกจากห้องไหม?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>จังหวะเด็ด: %1 โจมตี %L2 แถว</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>จังหวะเด็ด: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>ที่เล่น</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>เอนจิน</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>ที่ลอง</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>เลือกลำดับการวางที่แสดงในบ่อ (Space)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>ย้อนหนึ่งชิ้น (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>เดินหน้าหนึ่งชิ้น (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← คือแตะ ⇤ คือไถลไปชิดผนัง และ ↻ คือหมุน</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>ไม่ได้วางชิ้นใดเลย จึงไม่มีอะไรให้วิเคราะห์</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>ตาคุณแล้ว</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>วางชิ้นด้วยปุ่มที่ใช้ประจำ แล้วเอนจินจะประเมินให้</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>ที่คุณลอง: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>ชิ้นที่ %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>ชิ้นที่ %L1: แนวทางของเอนจิน</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>ที่วางในเกม: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>พลาดโอกาส</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>ชิ้นที่ %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>ที่กด: %1     ที่จำเป็น: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>ข้อผิดพลาดที่ %L1 จาก %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>คุณหาได้ %L1 จาก %L2</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ นี่คือการวางที่ดีที่สุด</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ วางได้ดี</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>กรอบแสดงการวางของเอนจิน</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1 ลองอีกครั้ง</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ มีวิธีที่ดีกว่า ลองอีกครั้ง</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>กรอบแสดงที่คุณวางในเกม หาวิธีที่ดีกว่าแล้วลองวางดู</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>วางที่อื่นจะอยู่รอดได้นานกว่า</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>วางใช้ได้ แม้เอนจินจะชอบแบบอื่นมากกว่า</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>ดีเท่ากับการวางของเอนจิน</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 จาก %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>พักชิ้นก่อน</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>กองสูงถึงด้านบนแล้ว เริ่มใหม่ด้วยบ่อว่าง</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>ลงแล้ว</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>กำลังเปิดรีเพลย์…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>บันทึกผลล่าสุดของคุณไม่ได้ ถ้าออกตอนนี้ ผลอาจหายไป</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell บันทึกไม่ได้ คุณเล่นต่อได้ แต่ข้อมูลใหม่จะหายไปเมื่อออก
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(และอีก %n ปัญหา)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>เก็บทุกส่วนที่อ่านได้ไว้แล้ว ไฟล์เดิมอยู่ในโฟลเดอร์เดียวกันในชื่อ %1</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>สูตรเปิด</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>ค้นตามถุง พิมพ์เช่น IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>ขั้นต่อไป</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>นำออก…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>เพิ่ม…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>สร้างสูตรเปิดของคุณเองจาก fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>ทดสอบ</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>สูตรเปิดไหนของคุณเข้ากับถุงนี้?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>ฝึก</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>ถุง</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>สูตรเปิด</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>ต่อได้</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>ด้วยถุงนี้</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>ถุงแรก รวมแบบกลับซ้ายขวา</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>เมื่อใช้การพัก ถุงแรก %L1% ต่อสูตรนี้ได้</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>ไม่มีสูตรที่เข้ากับถุงนี้</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>นำ “%1” ออกไหม?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>นำออก</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>เลเวลเริ่มต้น</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>เลเวล</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>เป้าหมาย</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>โจมตี</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>รูปทรง</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>กลับ</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>หยุดชั่วคราว</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>เล่นต่อ</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>เริ่มใหม่</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>จบเกม</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>บันทึกแล้วออก</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>หน้าหลัก</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>พัก</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ถัดไป</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>คิวและช่องพัก</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>ว่าง</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>ชิ้นที่กำลังเล่นอยู่ลำดับแรก หลังชิ้นสุดท้ายจะกลับไปสุ่มตามเดิม</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ ชิ้นของเกมนี้คือ: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>คิว(&amp;Q):</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>ช่องพัก(&amp;H):</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln ชิ้น</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>รูปกระดานฝึกซ้อม</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>เล่นต่อ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>ละทิ้ง(&amp;D)…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>รายการล่าสุดอยู่บนสุด รูปกระดานจะอยู่ที่นี่จนกว่าคุณจะละทิ้ง</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>ยังไม่มีรูปกระดานก่อนหน้า ทุกรูปกระดานที่ค้างไว้ในฝึกซ้อมจะอยู่ที่นี่</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>ละทิ้งรูปกระดานนี้ไหม?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>ละทิ้ง</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>fumen นี้ไม่มีหน้าใดเลย</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>ฝึกซ้ำ…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>พู่กัน</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>ลากบนบ่อเพื่อวาดหรือลบ คลิกที่นี่เพื่อเปลี่ยนสี</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ล้าง</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>คิว…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>วางที่คัดลอก</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>เปิดกระดานจากคลิปบอร์ด ต้องเป็น fumen ซึ่งเป็นรหัสที่ผู้เล่นใช้แชร์กระดาน</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>หน้าก่อน</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>หน้าถัดไป</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>แรงโน้มถ่วง: เปิด</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>แรงโน้มถ่วง: ปิด</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>หน้า %L1 จาก %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>กดเกิน (%L1 ครั้งแล้ว) ลอง: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>พักชิ้นก่อน</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>กำลังค้นหา…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>ลบเกลี้ยงได้ใน %Ln ชิ้น กดอีกครั้งเพื่อดูทีละขั้น</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>ไม่พบวิธีลบเกลี้ยงภายในหกแถว</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>ต้องใช้กติกาสมัยใหม่ ชิ้นสี่ช่อง และกระดานปกติ</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>การตั้งค่า</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>การควบคุม</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>การตอบสนอง</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>เกม</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>รูปลักษณ์</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>เสียง</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>สองผู้เล่น</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>คืนค่าทั้งหมดในหน้า “%1” ไหม?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>คืนค่า</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>ผลงานตามช่วงเวลา</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— ดีที่สุดถึงตอนนี้</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>คุณภาพของกอง</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1 ชนะ</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1 แพ้</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ผู้เล่น</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>เลือกฝั่งที่จะดูทีละชิ้น วิเคราะห์ และเล่นแทน (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ยก</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>ยกก่อนและยกถัดไป (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ นี่คือฉัน</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>นี่คือฉัน</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>จากนั้นแมตช์ที่นำเข้าจะเปิดที่ฝั่งของผู้เล่นนี้</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>ตรงกับยอดรวมในไฟล์</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>ยืนยันไม่ได้</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ยก %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ยก</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>เกม</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>ผล</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>ความยาว</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>วันที่</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>ยังไม่จบ</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>เสมอ</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>ได้ชม</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>ชนะ</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>แพ้</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>ผู้เล่น %Ln คน</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>รีเพลย์</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>เปิดไฟล์…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>ลบ…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>นำเข้าโฟลเดอร์…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ส่งออก…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>ดู</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>เล่นที่นี่</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>ที่นำเข้า</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>กำลังอ่านรีเพลย์…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>เปิด ลาก หรือวางรีเพลย์ของ TETR.IO และ Jstris เพื่อศึกษา รีเพลย์จะอยู่ที่นี่จนกว่าคุณจะลบ</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>ยังไม่มีรีเพลย์ ทุกเกมที่คุณเล่นจบจะอยู่ที่นี่</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>ที่นี่เก็บ %L1 เกมล่าสุด เกมในตารางคะแนนสูงสุด และเกมที่ติดดาว</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>เลิกติดดาว</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>ติดดาว</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>ส่งออกรีเพลย์</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>ลบ “%1” จากรายการที่นำเข้าไหม? ไฟล์ต้นฉบับจะยังอยู่</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>ลบรีเพลย์ “%1” นี้ไหม? คะแนนสูงสุดจะยังอยู่ในตาราง</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ลบ</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>รีเพลย์</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>วิเคราะห์</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>ชิ้นก่อนหน้า (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>ชิ้นถัดไป (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>ความเร็ว (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>เส้นเวลา</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>เครื่องหมายเหนือเส้นคือการลบแถว ใต้เส้นคือการกดเกิน</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>เล่นแทน</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>เล่นต่อจากรูปกระดานนี้ในฝึกซ้อม (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>ยืนยันไม่ได้</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>หยุดชั่วคราว (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>เล่น (Space)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
ชิ้นที่ %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>ชื่อ</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>เล่นอีกครั้ง</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>วิเคราะห์</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>ดู</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>คะแนนสูงสุด</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>หน้าหลัก</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>หมดเวลา!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>สำเร็จแล้ว!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>สถิติใหม่!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>เกมโอเวอร์</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>จบเกมแล้ว</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>อันดับ %L1 สถิติของคุณคือ %2</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>ผลงานแรกของคุณ ทำได้ดีกว่านี้ไหม?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ สถิติส่วนตัวใหม่! จากเดิม %1</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>ไม่ติด %L1 อันดับแรก สถิติของคุณคือ %2</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>ต้องเล่นจนครบจึงจะเข้าตารางคะแนนสูงสุด</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>การฝึกซ้อมไม่เข้าตารางคะแนนสูงสุด</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>ไม่ได้วางชิ้นใดเลย เกมนี้จึงไม่นับ</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>เกมที่ใช้กติกาการโจมตีแบบอื่นจะไม่เข้าตารางคะแนนสูงสุด</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>เกมที่เลือกซีด คิว หรือกระดานเองจะไม่เข้าตารางคะแนนสูงสุด</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>กำลังวิเคราะห์… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>วิเคราะห์</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>การวาง</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ผู้เล่น</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>การวางทั้งหมด</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>การวางที่สำคัญ</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>แสดงน้อยลง</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>แสดงทั้งหมด</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>เล่นแทน</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>เล่นต่อจากรูปกระดานนี้ในฝึกซ้อม</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>ลองวาง</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>ลองวางตรงนี้ แล้วให้เอนจินประเมิน (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>เรียนจากข้อผิดพลาด</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>หาวิธีวางที่ดีกว่าให้แต่ละข้อผิดพลาด (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>ดูเฉลย</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>ข้าม</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>คุณหาได้ %L1 จาก %L2</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>ควรปรับปรุง: %1 — %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>บทเรียน</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>ความแม่นยำ %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ยก %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>ไม่มีข้อผิดพลาด</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>พลาด %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>พลาดโอกาส %Ln ครั้ง</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>ประหยัดปุ่ม %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>เสร็จ</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>ถัดไป</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>ถ้าคุณออก ห้องจะปิดสำหรับทุกคน</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>ถ้าออกจากห้อง คุณจะออกจากแมตช์ด้วย</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>ออกจากห้องไหม?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>เปิดห้องไม่ได้: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>ปิดห้อง</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>ออกจากห้อง</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>บอต %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>เมนู</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 ขอเข้าห้อง คุณตอบได้ในห้อง</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>ออกแล้ว</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>กำลังเชื่อมต่อใหม่…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>ไม่อยู่</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>กลับไปยกนี้</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>ห้องและแชต</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>ยอมแพ้ยกนี้</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>ยกนี้ยังดำเนินต่อ</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>เกมในห้องหยุดชั่วคราวไม่ได้</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>ดู</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>วิเคราะห์</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ห้อง</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>คุณชนะ!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 ชนะ!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>แมตช์ยุติกลางคัน</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>คุณชนะยกนี้</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 ชนะยกนี้</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>ยกนี้ไม่นับ</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>ยกนี้เสมอ</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>เกมไม่ตรงกัน: ปุ่มชุดเดียวกันทำให้บ่อในสองเครื่องออกมาต่างกัน</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>แต่ละยกจะจบเมื่อครบหนึ่งชั่วโมง</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>ไม่นับว่าใครแพ้ และเก็บรีเพลย์ไว้แล้ว</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>ยังไม่พร้อม: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>แมตช์ต้องมีผู้เล่นอย่างน้อยสองคน</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>หน้าหลัก</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ พร้อม</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>ยกถัดไป</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>แข่งอีกครั้ง</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>เล่นแมตช์ถัดไป</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>ส่ง %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>ถ้าเจ้าของห้องออกไป จะไม่มีใครแพ้ ถ้าการเชื่อมต่อของคุณหลุดเอง คนอื่นจะเล่นต่อโดยไม่มีคุณ รีเพลย์ยังเก็บไว้อยู่</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>เจ้าของห้องเปลี่ยนกติกาแล้ว ดูได้ในห้อง</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>ดูบ่อของทุกคน</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>ห้องมีคำเชิญใหม่แล้ว คำเชิญเดิมใช้ไม่ได้อีก</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>คัดลอกคำเชิญแล้ว นำไปวางในแชตได้เลย</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>กำลังเชื่อมต่อ…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>กำลังรอเจ้าของห้องให้เข้า บอกรหัสนี้กับเขา ซึ่งแสดงบนหน้าจอของเขาด้วย</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ห้อง</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>หน้าหลัก</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>ลองอีกครั้ง</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>กติกา</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>ชนะ %L1 ยกก่อน</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>ยกที่ต้องชนะ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>ออก</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>ชมอย่างเดียว</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>ร่วมเล่น</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>ไปที่แมตช์</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ พร้อม</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>พร้อม</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>การเชื่อมต่อหลุด กำลังเชื่อมต่อใหม่…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>กำลังแข่งกันอยู่</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>ที่นั่งเต็มแล้ว คุณจะได้ชมจนกว่าจะมีที่ว่าง</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>แมตช์ต้องมีผู้เล่นอย่างน้อยสองคน</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>แมตช์จะเริ่มเมื่อผู้เล่นทุกคนพร้อม</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>แมตช์ถัดไป: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>กติกาเปลี่ยนแล้ว: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>ผู้เล่นและแชต</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>เฉพาะเจ้าของห้องที่เปลี่ยนกติกาได้</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>แมตช์นี้เริ่มไปก่อนแล้ว คุณชมได้ และร่วมเล่นได้ในแมตช์ถัดไป</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>อันดับ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>ชื่อ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>วันที่</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>คะแนนสูงสุด</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>เกม</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>พัฒนาการด้าน</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>ลบ…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>ลบทั้งหมด…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ส่งออก…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>ดู</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>ยังไม่มีคะแนนสูงสุด
เล่นให้จบสักเกม แล้วจะได้คะแนนแรก</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>เกมนี้ยังไม่มีคะแนนสูงสุด
เล่นให้จบสักครั้ง หรือเลือกเกมอื่นด้านบน</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>รวมทุกโหมด:  %1 เกม  ·  %2 แถว  ·  %3 ชิ้น  ·  เวลา %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>ไม่มีรีเพลย์ของเกมนี้แล้ว</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>ลบผล %1 ของ %2 ไหม?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>ลบ</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>ลบผลทั้งหมดของ “%1” ไหม?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>ลบทั้งหมด</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>ส่งออกคะแนนสูงสุด</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ไฟล์ CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>กำลังเล่นด้วยจอยเกม</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>ตารางวาด</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>ตัวแก้ไขรูปทรง</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>ลองเล่น(&amp;T)</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>ชุดรูปทรง</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>ยังไม่ได้บันทึก</translation>
    </message>
    <message>
        <source>New</source>
        <translation>ใหม่</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>รูปทรงของฉัน</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>ทำสำเนา</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ลบ</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>นำเข้า</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ส่งออก</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (สำเนา)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>ชุดนี้มีการแก้ไขที่ยังไม่ได้บันทึก</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>ลบชุด “%1” ไหม? เกมที่บันทึกไว้และคะแนนสูงสุดที่ใช้ชุดนี้จะยังอยู่</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>นำเข้ารูปทรง</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>ชุดรูปทรง (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>ส่งออกรูปทรง</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>ลองเล่น</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>คุณ</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>เปิดเพลงระหว่างเล่น(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>ปิดเสียงทั้งหมด(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>ระดับเสียงเอฟเฟกต์(&amp;E):</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>ระดับเสียงเพลง(&amp;V):</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>เล่นด้วยการฟัง(&amp;B)</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>โปรแกรมอ่านหน้าจอจะบอกทุกการขยับ เสียงจะดังมาจากคอลัมน์ของชิ้น และในโหมดเซน ชิ้นจะรอคุณ</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>ปิด</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln ดาว</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>ฝึกประหยัดปุ่ม</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>หน้าหลัก</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>แตะ</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>กดค้างจนชิดผนัง</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>กดค้างจนถึงพื้น</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>ถูก: %L1 จาก %L2  ·  ติดต่อกัน: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>วางให้ตรงกรอบ</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ ถูกต้อง</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ ไม่ตรงกรอบ</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ กดไป: %L1 ที่จำเป็น: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>ลองอีกครั้งแบบนี้:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>กดให้น้อยที่สุด การกดค้างจนชิ้นชิดผนังนับเป็นครั้งเดียว</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>แต่ละจุดคือหนึ่งเกม เส้นและตัวเลขคือค่าเฉลี่ยของ %L1 เกมล่าสุด</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>เกมทดลอง</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>คลิกที่นี่เพื่อลองเล่น</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>การหมุนทั้งสี่ทิศ</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>หน่วงก่อนกดซ้ำ (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>จังหวะกดซ้ำ (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>ตัวคูณเร่งลง</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>มีผลเฉพาะเมื่อเล่นประลองสองคน กด Delete เพื่อนำปุ่มออก</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 เป็นปุ่มของ “%2” อยู่แล้ว ย้ายไป “%3” ไหม?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>ย้ายปุ่ม</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>โจมตี</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>การกระจาย</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>ความถี่ที่รูย้ายตำแหน่งระหว่างแถวในการโจมตีครั้งเดียว</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>ไม่เร่ง</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>ทุก %L1 วิ</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>เร่งความเร็ว</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>ชิ้นจะหล่นเร็วขึ้นเรื่อย ๆ เพื่อให้ทุกยกจบได้</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>ฝั่งซ้ายส่ง</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>สัดส่วนการโจมตีของบ่อซ้ายที่ไปถึง เมื่อแข่งกับบอต บ่อซ้ายคือของคุณ</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>ฝั่งขวาส่ง</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>เช่นเดียวกันสำหรับบ่อขวา ลดค่าเพื่อให้คู่แข่งอ่อนลง</translation>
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
        <translation>บันทึกแมตช์ล่าสุดแล้ว เล่นต่อได้จากหน้าหลัก</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>หยุดชั่วคราว</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>ชนะ %L1 ยกก่อน</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>เล่นต่อ</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>เริ่มใหม่</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>บันทึกแล้วออก</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>หน้าหลัก</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>ดู</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>วิเคราะห์</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>เล่นอีกครั้ง</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>ยกถัดไป</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>ยกนี้เสมอ</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 ชนะ!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 ชนะยกนี้</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>คุณชนะ!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>คุณชนะยกนี้</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>คุณแพ้</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>คุณแพ้ยกนี้</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>บอตออกจากการแข่ง เพราะ%1</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 ถูกปรับแพ้</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>บอตเล่นไม่ได้</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>ตรวจคำสั่งของบอตได้ที่ ประลอง &gt; โปรแกรมบอต</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>กด Enter เพื่อข้ามส่วนที่เหลือ</translation>
    </message>
</context>
</TS>
