<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Tentang Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Permainan balok jatuh.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Perangkat lunak bebas berlisensi MIT. Terjemahannya dibuat oleh model bahasa.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Ini rekaman, bukan permainan yang bisa dilanjutkan.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>berkasnya terpotong</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>berkasnya rusak atau telah diubah</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 bukan petak; pakai . atau _ untuk petak kosong, dan huruf atau # untuk yang terisi</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>baris ini berisi %n petak, padahal lebar papan %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>terlalu banyak baris: papan ini hanya memuat %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>ini bukan objek JSON berukuran maksimal 1 MiB</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>keluaran standar tidak bisa ditulisi</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Program bot lawan, beserta argumennya.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Jumlah permainan yang dimainkan.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Seed permainan pertama; tiap permainan sesudahnya memakai angka berikutnya.</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Folder tempat bot lawan berjalan.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Lama bot lawan berpikir, jika berbeda dari bot bawaan.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>bot lawan tidak bisa bermain: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>permainan %1: bot lawan gugur: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>papan harus terdiri atas 40 baris berisi 10 petak</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>tidak ada balok %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>langkah itu tidak bisa dimainkan di sini</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>lapisan tidak punya pengaturan %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>gaya ini untuk Stackwell versi lebih baru</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>bagian-bagian gaya adalah lapisannya, dari [1] sampai [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Mode: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Bentuk: %1, atau sebuah berkas.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Papan yang terlihat, dari 4x8 sampai 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Level awal: 1 sampai 20; Retro 0 sampai 19; Arkade 0 sampai 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Menetapkan urutan balok.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Jumlah baris untuk Sprint dan Kustom; baris sampah untuk Gali.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Kustom: aturan: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Kustom: pengacak: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Kustom: bermain tanpa simpanan.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Kustom: waktu jatuh yang tetap untuk tiap baris.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Pantulan dalam aturan Modern: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Balok-balok pertama, misalnya TIO atau I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Berkas yang menggambarkan papan awal.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Aturan serangan: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Duel: seberapa sering lubang berpindah dalam satu serangan, dari 0 sampai 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Duel: balok jatuh lebih cepat tiap kali waktu ini berlalu.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Duel: seberapa banyak serangan tiap pihak yang sampai, misalnya 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Latihan: balok yang sejak awal ada di simpanan.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Latihan: sampah yang menunggu di awal.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Latihan: menjaga sampah sebanyak ini di bawah tumpukan.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Latihan: sampah yang datang tiap menit.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Latihan: seberapa banyak seranganmu yang berbalik.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Jeda sebelum kiri dan kanan berulang.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Selang antarulangan; 0 langsung ke dinding.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Lama ulangan menunggu pada tiap balok baru.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Kecepatan menurunkan sebagai kelipatan gravitasi, atau instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Menampilkan bantuan ini.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Menampilkan versi.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Coba --help.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>Permainan &amp;Baru</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Mulai &amp;Ulang</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Jeda</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Akhiri Permainan</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Bua&amp;t Ruang</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>&amp;Gabung ke Ruang…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>B&amp;eranda</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Skor Tertinggi</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>&amp;Rekaman</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>&amp;Wawasan</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>Buka Reka&amp;man…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>&amp;Impor Folder…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;langi</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Salin Posisi sebagai Fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Salin Langkah sebagai &amp;Fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Salin Papan sebagai Ga&amp;mbar</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;Tempel Fumen, Rekaman, atau Undangan</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>&amp;Halaman Sebelumnya</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>Halaman &amp;Berikutnya</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>P&amp;osisi Terdahulu…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;Gravitasi</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>&amp;Antrean dan Simpanan…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>Luk&amp;is dengan Tombol</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>&amp;Kosongkan Papan</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Petunjuk</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>&amp;Cari Sapu Bersih</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>Ka&amp;ntong Baru</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>&amp;Dril…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Ta&amp;rik Kembali Kesalahan Finesse</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Layar Penuh</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Tampilkan &amp;Tombol</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Tampilkan &amp;Semua Statistik</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Bisukan</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferensi…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Editor Bentuk…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cara Bermain</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Tentang Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Tentang &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Permainan</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Pe&amp;ngaturan</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Bantuan</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Geser kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Geser kanan</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Turunkan</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Jatuhkan</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Putar ke kanan</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Putar ke kiri</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Putar 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Ganti sasaran</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Mulai ulang</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Layar penuh</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Cari sapu bersih</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Kantong baru, atau soal berikutnya</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Main dengan &amp;Suara</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Sebutkan balok</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Sebutkan tempat mendarat</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Sebutkan ketinggian</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Sebutkan celah</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Sebutkan antrean dan simpanan</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>argumen tak terduga %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 diperlukan</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>perintah ini menerima satu argumen. Coba --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Lama bot berpikir untuk tiap balok.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Juga menulis permainan sebagai rekaman.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: peringatan: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Yang ditekan, misalnya &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>masukan lebih besar dari 32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Mencetak halaman fumen atau tautan sebagai JSON; - membacanya dari masukan standar.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Membaca JSON semacam itu dari masukan standar, lalu mencetak fumennya.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>berikan decode dan sebuah teks, atau encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Mencetak JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Mencetak CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>berikan --json atau --csv, jangan keduanya</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Belum ada skor tertinggi.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Memainkan sejumlah tombol dan mencetak keadaan permainan sebagai JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Memeriksa rekaman dan mencetak keadaan akhirnya sebagai JSON.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Membaca rekaman TETR.IO atau Jstris, lalu mencetak total tiap sumur sebagai JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Mengubah fumen menjadi JSON, atau sebaliknya.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Mencetak tabel skor tertinggi.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Menghitung cara menempatkan sebuah antrean.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Mencari sapu bersih.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Membiarkan bot bermain, lalu mencetak keadaan permainan sebagai JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Mencetak ulasan mesin atas sebuah rekaman sebagai JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Mencetak soal-soal pelajaran, beserta solusinya, sebagai JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Membuat teka-teki, lalu mencetaknya beserta solusinya sebagai JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Mencetak pembukaan dan peluang membangunnya sebagai JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Menjadi bot yang memakai protokol bot lewat masukan dan keluaran standar.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Mengadu bot dengan bot lain yang memakai protokol itu.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Membuat ruang untuk bermain lewat jaringan, lalu mencetak undangannya sebagai JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Membiarkan bot bertanding di sebuah ruang, atau menontonnya, lalu mencetak hasilnya sebagai JSON.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Mesin Stackwell tanpa jendela. Tiap perintah punya --help sendiri.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>berikan perintah: %1. Coba --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>perintah %1 tidak dikenal; pakai salah satu dari %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 bergabung.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 dikeluarkan dari ruang.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 kehilangan koneksi.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>Koneksi %1 diputus: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 keluar.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Tuan rumah telah menutup ruang.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Ruang sudah penuh.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Tuan rumah mengeluarkanmu dari ruang.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Tuan rumah tidak mengizinkanmu masuk.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Koneksimu diputus: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>Tuan rumah memakai Stackwell versi lebih baru. Perbarui milikmu agar bisa main bersama.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>Tuan rumah memakai Stackwell versi lebih lama dan harus memperbaruinya agar bisa main denganmu.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Koneksi ke tuan rumah terputus.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Ruang ini tidak ditampilkan, jadi kamu hanya bisa masuk dengan undangannya. Mintalah kepada tuan rumah.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Undangan ini sudah tidak berlaku. Minta yang baru kepada tuan rumah.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>Tidak ada ruang yang terbuka di %1. Tanyakan kepada tuan rumah apakah ruangnya masih terbuka, dan minta undangan terbaru.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Komputer bernama %1 tidak ditemukan. Periksa namanya dan koneksimu.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Tuan rumah tidak menjawab di %1, alamat yang hanya berlaku di jaringannya sendiri. Jika kamu ada di jaringan itu, firewall tuan rumah harus mengizinkan Stackwell. Jika kamu di tempat lain, minta tuan rumah memilih Buka ke Internet dan mengirim undangan yang baru.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Tuan rumah tidak menjawab di %1. Periksa koneksimu. Jika lancar, router atau firewall tuan rumah memblokir port TCP %2: tuan rumah bisa memilih Buka ke Internet atau meneruskan port itu. Kamu juga bisa mencoba membuat ruang sendiri.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Teruskan port TCP %1 di router, atau biarkan teman menjadi tuan rumah.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Meminta ke router…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Router mengizinkan tamu lewat. Kirimi mereka undangan baru ini.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Stackwell ini dibuat tanpa UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Tidak ada router yang menjawab. Mungkin UPnP-nya mati.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Router menolak.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Penyedia internetmu memakai satu alamat untuk banyak pelanggan, jadi tamu tidak bisa mencapai routermu. Biarkan teman menjadi tuan rumah, atau pakai VPN atau server.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>ada pesan yang terlalu besar</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>ada pesan yang tidak bisa dipahami</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>terlalu banyak pesan dikirim</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>jam permainan berjalan terlalu cepat</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>jam permainan tertinggal</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>permainan mengabaikan serangan</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>permainan tertinggal dari ruang</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>permainan dua kali tidak sinkron</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Ini tidak bisa disalin: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Disalin sebagai fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Belum ada balok yang ditempatkan</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Disalin sebagai gambar</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Berhasil.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Kamu bisa mencobanya lagi sepanjang hari.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Berhasil %Ln hari berturut-turut. Besok ada yang baru.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Teka-teki Harian</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Berhasil.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Berhasil: %L1 dari %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Dril</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Sisa %Ln menit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Sepuluh menit sudah lewat, dan kamu menyelesaikan %Ln soal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Sepuluh Menit</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Berkas yang menggambarkan papan.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>tinggi tumpukan di sini maksimal %1 baris</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Balok-baloknya, misalnya IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Jumlah balok yang dimainkan.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Bermain seperti komputer di level itu, dari 1 sampai 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>baris %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, baris %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>halaman</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Pangkat</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Balok</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Balok/dtk</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Balok yang ditempatkan tiap detik.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tombol/balok</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Tekanan tombol per balok, termasuk menjatuhkan, menurunkan, dan menyimpan.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Disimpan</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Berapa kali balok disimpan.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Salah finesse</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Balok yang ditempatkan dengan menekan tombol lebih sering dari yang perlu.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Tersendat</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Balok yang memakan lebih dari dua kali waktu rata-ratamu.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Tunggal</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Hapusan satu baris.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Ganda</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Hapusan dua baris sekaligus.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tripel</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Hapusan tiga baris sekaligus.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Kuartet</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Hapusan empat baris sekaligus.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Hapusan dengan memutar T ke dalam celah sempit.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Kuartet dan T-spin yang beruntun, tanpa diselingi hapusan yang lebih mudah.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Kombo terbaik</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Rangkaian terpanjang balok yang masing-masing menghapus baris, tanpa menghitung yang pertama.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Hapusan yang mengosongkan sumur.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Rasio kuartet</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Porsi baris yang dihapus empat sekaligus.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Terbuang</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Baris yang tidak dihapus empat sekaligus.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Paceklik</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Balok yang ditempatkan sejak balok panjang terakhir.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Paceklik terlama</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Balok terbanyak berturut-turut tanpa balok panjang.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Baris sampah hasil hapusan, baik yang dikirim maupun dipakai menangkis.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Srgn/mnt</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Baris serangan tiap menit.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Serangan/balok</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Baris serangan per balok.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Skor VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Serangan ditambah baris sampah yang dihapus, per 100 detik.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Terkirim</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Baris serangan yang tersisa setelah menangkis, sebelum handicap.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Ditangkis</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Baris sampah yang menunggu dan dihentikan dengan menyerang.</translation>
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
        <translation>Sisa waktu</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Sisa balok</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Sisa baris</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Sisa baris</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Waktu antara</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Selisih</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Babak</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Terhapus</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Rekaman Stackwell (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>ada balok yang terkunci di luar papan</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>halaman %1 fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>fumen berisi maksimal %1 halaman</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>teksnya terputus di tengah</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>ada petak yang warnanya tidak valid</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>ada balok di luar papan</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>komentarnya terlalu panjang untuk fumen</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>panjang fumen maksimal 1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>ini bukan fumen: fumen diawali v115@ atau v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 tidak boleh ada dalam fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen hanya memuat papan selebar 10, dengan tumpukan setinggi maksimal 23</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen hanya memuat langkah tetromino</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>satu baris berisi sepuluh huruf dari %1, bukan %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>halaman adalah objek dengan field berupa daftar maksimal %1 baris</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>ini bukan JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>halaman-halamannya harus berupa array JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>halaman %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>tidak ada halaman fumen ini yang bisa dibangun dari maksimal %1 balok utuh</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>pola harus digambar di dalam papan, dengan huruf kecil</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>target tidak punya istilah %1; pakai %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>target harus meminta sesuatu, misalnya lines 2 atau tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 bukan petak; a1 ada di kiri bawah, dan j1 di kanan bawah</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Buat %Ln T-spin lagi</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>Jangan sisakan lubang</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Sisakan maksimal %Ln lubang</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Akhiri dengan tinggi maksimal %Ln baris</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Jangan pernah menutupi petak kosong</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Jangan biarkan sampah naik</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Tekan tombol sesedikit mungkin</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Boros tombol pada maksimal %Ln balok</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Sampah</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Balok</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Kuartet</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-spin tunggal</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-spin ganda</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-spin tripel</translation>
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
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Tempatkan %Ln balok</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Hapus %Ln baris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Hapus %Ln baris sampah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Serang dengan %Ln baris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Buat %Ln kuartet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Buat %Ln T-spin tunggal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Buat %Ln T-spin ganda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Buat %Ln T-spin tripel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Buat %Ln T-spin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Hapus baris dengan %Ln spin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Buat %Ln sapu bersih</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Buat kombo %Ln hapusan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Buat %Ln kuartet atau T-spin tanpa diselingi hapusan lain</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Balok itu bukan di situ tempatnya.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Itu menutupi petak kosong.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Kamu menekan %Ln kali, padahal bisa lebih sedikit.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Tidak ada yang terhapus, jadi sampah naik.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Waktu habis.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Tumpukan mencapai puncak.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Balok itu tidak menghapus apa pun, jadi kombonya putus.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Itu T-spin, tetapi menghapus %Ln baris. Balok lain harus mengisi baris di sekitar ceruk.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Itu baru mini. Kedua sudut di samping ujung T harus terisi.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Bukan T-spin. Gerakan terakhir T harus berupa putaran ke ceruk yang tiga sudutnya terisi.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Itu menghapus %Ln baris, sedangkan kuartet perlu empat sekaligus.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Tidak ada baris yang terisi dari dinding ke dinding.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Balok habis, dan masih ada %Ln baris di papan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Balok habis. %1: %L2 dari %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Balok habis, dan masih ada %Ln lubang.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Buat</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Permainan Tersimpan</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Pilih dari semua mode</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Pelajaran, teka-teki, dan pembukaan</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Aturan dan bentuk buatanmu</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Pelatih Finesse</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Tempatkan tiap balok dengan tombol sesedikit mungkin</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Berlatih</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Rekaman</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Tonton permainanmu dan lihat langkah yang lebih baik</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Wawasan</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Kemajuanmu, dan kebiasaan yang paling merugikanmu</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cara Bermain</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Aturan dan mode, dengan gambar</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Atur…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Editor Bentuk</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Gambar balokmu sendiri</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edit…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Tidak bisa dimainkan sebelum diedit</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Posisi Terdahulu…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Buang…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Terbaik %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Buang permainan tersimpan “%1”?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>isinya jauh lebih banyak daripada rekaman mana pun</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>isinya terpotong atau rusak (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>pembacaannya dibatalkan</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>durasinya tercatat lebih dari %L1 jam</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>berkas ini ditulis oleh Stackwell versi lebih baru, jadi dibiarkan apa adanya</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 bukan nama bagian dalam kurung siku</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 tidak berbentuk kunci=nilai</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>ada tanda petik yang tidak ditutup</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 sudah punya nilai lain di baris %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Itu bukan undangan. Undangan diawali stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Undangan ini terpotong atau berubah. Salin lagi seluruhnya.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 bukan undangan maupun alamat.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>ada sampah padat Jstris, yang tidak bisa diikuti Stackwell</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>ada item atau sampah khusus Jstris, yang tidak bisa diikuti Stackwell</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>isinya lebih dari %L1 langkah</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>versi, seed, atau langkahnya hilang atau rusak</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>ini rekaman Jstris versi %1, sedangkan Stackwell membaca mulai versi 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>permainannya memakai peta Jstris yang tidak ada dalam berkas</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>permainannya memakai aturan khusus Jstris (%1), yang tidak bisa diikuti Stackwell</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>satu aksi menerima maksimal %1 tombol</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>tombol %1 diberikan ke %2 dan juga %3; tombol itu tetap untuk %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 bukan nama tombol; tanda baca ditulis dengan namanya, seperti Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>dengan dua pemain, satu aksi menerima satu tombol, misalnya LeftShift</translation>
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
        <translation>%1 Ki.</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 Ka.</translation>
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
        <translation>--keys: %1 membuat permainan melewati 100 jam</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: kata %1 tidak dikenal; pakai %2, boleh diawali + atau -, atau waktu seperti 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Permainan balok jatuh. Dengan opsi permainan, permainan itu langsung dimulai.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Melaporkan berkas bermasalah di jendela, saat dijalankan dari desktop.</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Bergabung ke ruang dari undangan itu.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Rekaman untuk ditonton, atau beberapa berkas atau folder untuk diimpor.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>jangan berikan opsi permainan bersama rekaman</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>berikan satu undangan saja, tanpa permainan atau berkas</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Baru di sini?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Pelajari gerakannya dalam satu menit</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Pelajaran 1</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Pelajaran Berikutnya</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Dari balok pertama sampai jadi ahli</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Temukan rencananya, sesuai kemampuanmu</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Cara ampuh untuk memulai, beserta pelatihnya</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Kesalahan, pembukaan, dan teka-teki hari ini</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln menunggu</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Buka Paket</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Paket Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Soal buatanmu atau orang lain</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Teka-teki dengan Rating</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Semua tema, dipilih sesuai ratingmu</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Sama untuk semua orang</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Sebanyak mungkin dalam tiga menit</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Terbaik %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Dari permainan yang sudah kamu ulas</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Teka-teki dengan rating untuk tema ini</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Hapus “%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Memeriksa dan mencetak paket itu sebagai gantinya.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>tidak ditemukan solusi untuk %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Jumlah teka-teki yang dibuat.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Tema: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Rating yang dituju.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Hanya menampilkan yang bisa dibangun dengan balok-balok ini.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Ikuti polanya</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Sekarang tanpa bantuan</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Sekarang dicerminkan, tanpa bantuan</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Bagus!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Berhasil. Tanpa petunjuk, bintangnya lebih banyak.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Berhasil. Bintang ketiga untuk percobaan pertama.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Berhasil dalam sekali coba!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 dari %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Itu saja yang kamu perlukan. Dalam permainan, balok jatuh sendiri, sedikit lebih cepat di tiap level. Teruslah menghapus baris, karena permainan berakhir saat tumpukan mencapai puncak.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Kamu punya %L1 dari %L2 bintang di sini. Tiap pelajaran memberi tiga bintang jika kamu berhasil dalam sekali coba, tanpa pola atau petunjuk.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Pelajaran 1</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>teks terkompresinya terpotong atau rusak</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>hasil ekstraknya jauh lebih besar daripada rekaman mana pun</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Temukan langkah yang lebih baik</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Ini balok ke-%L1 dari permainan yang kamu ulas.</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>Kata ulasan tentang langkahmu: “%1”.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Benar, dan kini sudah kamu kuasai.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Benar. Soal ini muncul lagi dalam %Ln hari.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 dari %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Ulas sebuah permainan, dan kesalahan yang paling jelas akan menunggumu di sini.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Hari ini sudah selesai. Tiap kesalahan muncul lagi dengan selang yang makin lama, sampai kamu menguasainya.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Itu langkah yang kamu mainkan waktu itu.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Itu menyisakan lubang. Ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Ada langkah yang lebih baik. Lihat juga simpanan dan balok berikutnya.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Kesalahanmu</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>Hapus 150 baris dengan tempo yang terus naik</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Tanpa Akhir</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Bertahanlah selama mungkin</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Santai saja, tidak bisa kalah</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Hapus baris secepat mungkin</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Raih skor setinggi mungkin dalam dua menit</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Gali</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Gali menembus puing</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Permainan sederhana, tanpa simpanan</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Aturan konsol 8-bit</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arkade</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Raih pangkat dalam kecepatan brutal</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Kustom</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Pilih aturan, papan, dan bentuk</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Urungkan, lukis, dan coba-coba</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Lawan komputer atau teman</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Salin Langkah sebagai Fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Dari balok:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;Sampai balok:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Kantong diacak</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Acak murni</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Jarang berulang</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Konsol retro</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Kiri sampai dinding</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Kanan sampai dinding</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Pemain kiri</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Pemain kanan</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Komputer (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 balok/dtk</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Pemain %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Ke-%L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Bergiliran</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Balas dendam</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Tumpukan tertinggi</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Terkuat</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standar</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Rantai</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Gelombang</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standar: kombo menambah baris pada serangan, dan back-to-back menambah satu.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Rantai: kombo melipatgandakan serangan, dan makin panjang back-to-back, makin besar tambahannya. Mirip liga lama TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Gelombang: kombo melipatgandakan serangan, semua bentuk bisa spin, dan back-to-back yang panjang dikirim sekaligus saat berakhir. Mirip liga TETR.IO saat ini.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Sampah berantakan</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Makin cepat</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Tak terverifikasi: sumur %1 tidak cocok dengan total dalam berkasnya, jadi mungkin berbeda dari permainan aslinya.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Anak Baru</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Pemula</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Santai</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Menengah</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Mahir</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ahli</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Mesin</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptif</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms per baris</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Tanpa simpanan</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Tujuh balok biasa, masing-masing empat kotak</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Tiga balok mudah untuk memulai</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Balok lima kotak: jauh lebih sulit</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Balok kecil dan besar sekaligus</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Set buatanmu berisi %Ln balok</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln baris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln baris</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Tunggal</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Ganda</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripel</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Kuartet</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Kuintet</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Sekstet</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetromino</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Dasar</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentomino</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Semua bentuk</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Ronde berikutnya dimulai dalam %L1 dtk, atau saat semua siap.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 dtk per baris</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Bagian Stackwell untuk bermain lewat jaringan tidak ada: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Bermain lewat jaringan memerlukan OpenSSL, yang tidak ditemukan.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>pembukaan harus diawali id-nya, misalnya [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>diagram harus selebar sepuluh petak, dan hurufnya harus membentuk balok utuh</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Pembukaanmu: %1.</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Sebelum kamu melatih dua pembukaan, pembukaan mana pun dari pustaka boleh dipakai.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Pembukaan mana yang cocok untuk kantong ini?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Kantong ini cocok untuk %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Bangun kantong pertama dari salah satu yang cocok</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Tak satu pun pembukaan ini menaruh balok di situ.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Susunan yang bagus!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Pembukaan</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Ikuti polanya, yang memudar tiap kamu berhasil</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Bangun dari ingatan</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Susunan yang bagus!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Pembukaan ini tidak menaruh balok di situ. Coba lagi dengan kantong yang sama.</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Dibangun: %L1 dari %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Tidak ditemukan kantong yang bisa membangun pembukaan ini.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>papan boleh berisi maksimal %1 baris</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>papan tidak boleh dimulai dengan baris penuh</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>huruf kecil di papan harus membentuk balok utuh, maksimal %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>tidak ada soal; tiap soal diawali nama dalam kurung siku, misalnya [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>papan harus ditulis setelah nama soalnya, misalnya [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>ini bukan kunci dengan = maupun baris papan berikutnya</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>paket ini memerlukan Stackwell versi lebih baru</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>tidak ada kunci %1 di sini; pakai %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 diberikan dua kali</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>paket boleh berisi maksimal %L1 soal</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 bukan huruf balok atau pilihan balok, seperti *p4, [IJL]p2, atau [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>tidak ada balok %1; pakai %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>antrean di sini berisi maksimal %1 balok</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>satu pola mewakili maksimal %1 antrean berisi %2 balok</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>satu pola berisi maksimal %1 bagian di antara titik koma</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Selesaikan sebanyak mungkin. Salah atau melewati soal memotong sepuluh detik.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Berhasil.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Berhasil: %L1  ·  Terbaik: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Rekor baru: kamu menyelesaikan %Ln teka-teki.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Kamu menyelesaikan %Ln teka-teki.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Teka-teki Kilat</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-spin ganda</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin tripel</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Kuartet</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Menggali</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Putar T ke dalam ceruk beratap agar menghapus dua baris.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Putar T ke dalam ceruk beratap agar menghapus tiga baris.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Hapus empat baris sekaligus dengan I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Hapus baris sampai papan kosong.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Hapus baris dengan setiap balok, berturut-turut.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Buka celah di baris abu-abu, lalu isi.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Cari tempat untuk T, lalu isi kedua barisnya dan beri atap.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Cari tiga baris yang akan dilengkapi T. Ia perlu atap untuk memantul.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Isi empat baris kecuali satu kolom, dan sisakan I untuk terakhir.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Isi dulu celah yang paling sulit. Hapusan di tengah jalan bisa mengubah bentuk sisanya.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Tiap balok harus menghapus baris dan menyisakan tempat agar balok berikutnya juga bisa.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Biarkan celah berikutnya terbuka selagi kamu mengisi celah di atasnya.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>sekitar %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Oke</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Batal</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Tutup</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Pulihkan Bawaan</translation>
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
        <translation>Spasi</translation>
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
        <translation>Berhasil.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ratingmu: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>pengaturannya tidak valid: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>ini bukan permainan Stackwell, atau bagian awalnya rusak</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>permainan ini dari Stackwell versi lebih baru</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>ronde %1, sumur %2 tidak cocok dengan total dalam berkasnya, jadi mungkin berbeda dari permainan aslinya</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Ronde keberapa dalam berkas, mulai dari 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Sumur keberapa dalam ronde, mulai dari 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Permainan tersimpan, atau rekaman Stackwell, TETR.IO, atau Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Juga menulis tiap ronde di sana sebagai rekaman Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Rekaman TETR.IO atau Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out memerlukan folder</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>lebih dari %L1 baloknya jatuh tanpa tombol ditekan, terlalu banyak untuk diputar</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>tombol-tombolnya tidak memberi hasil yang tercatat, berarti isinya telah diubah</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Rekaman tidak bisa dibuka: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Mengimpor…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Rekaman tidak bisa disimpan di daftar impormu: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Membuka rekaman…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Permainan yang diimpor: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Impor dibatalkan.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Sudah ada: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Ditandai tak terverifikasi karena berbeda dari total dalam berkasnya: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Tidak ada rekaman di sana.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Berkas yang gagal diimpor: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Teori</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Terbaik</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Bagus</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Kurang tepat</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Kesalahan</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Blunder</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Tidak menyisakan tempat untuk balok berikutnya</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Ada peluang sapu bersih</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Ada peluang sapu bersih dalam %Ln balok</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Ada peluang T-spin ganda</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Ada peluang T-spin ganda dalam %Ln balok</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Ada peluang T-spin tripel</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Ada peluang T-spin tripel dalam %Ln balok</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Ada peluang kuartet</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Ada peluang kuartet dalam %Ln balok</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Menyisakan lubang</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Mengubur lubang lebih dalam</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Menutupi lubang sampah</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Menutupi lubang sampah: perlu %Ln balok lagi untuk menggalinya</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Menyumbat lorong</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Melewatkan hapusan %Ln baris padahal tumpukan tinggi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Melewatkan hapusan %Ln baris yang membuka lubang</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Membiarkan masuk %Ln baris sampah yang bisa ditahan dengan hapusan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Membuang %Ln baris yang bisa dipakai untuk kuartet</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Menumpuk terlalu tinggi</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Membuat lorong lain yang hanya bisa diisi I</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Tidak menyisakan tempat untuk %1 yang akan datang</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Tersendat %L1 dtk</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin tunggal</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin ganda</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin tripel</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Kuartet</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Tunggal</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Ganda</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripel</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Menyisakan lubang</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Mengubur lubang</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Menyia-nyiakan lorong</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Melewatkan T-spin</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Terlambat menghapus</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Permukaan yang menyulitkan</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Tersendat</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Boros tombol</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Sebelum menjatuhkan balok, pastikan tidak ada petak kosong di bawahnya.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Menumpuklah di samping lubang, bukan di atasnya, dan hapus dulu baris yang menutupinya.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Biarkan satu kolom terbuka, dan simpan I untuk kolom itu.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Jika ceruk sudah siap, biarkan terbuka dan simpan T untuknya.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Saat tumpukan tinggi atau sampah menunggu, ambil hapusan apa pun yang ada.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Lihat dua balok berikutnya, dan sisakan tempat untuk keduanya.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Pilih tempat balok berikutnya selagi balok ini jatuh. Tempo yang stabil lebih baik daripada sesekali ngebut.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Luncurkan ke dinding, dan putar ke dua arah. Latih ini di Pelatih Finesse.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Mendengarkan hanya di alamat ini, bukan di semua alamat.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>Port TCP; 0 memilih yang kosong.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Nama atau alamat yang dipakai tamu untuk mencapai komputer ini.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Meminta router meneruskan port.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Menyimpan undangan di berkas ini, dan memakainya lagi setelah dimulai ulang.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Memulai pertandingan saat pemain sebanyak itu sudah bergabung.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Jumlah ronde untuk memenangi pertandingan.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Mencetak hasil pertandingan pertama, lalu keluar.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>berhenti sebelum pertandingan selesai</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>ronde %1 batal karena permainan tidak sinkron</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address menerima nama atau alamat, tanpa port</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind menerima alamat komputer ini, misalnya 127.0.0.1 atau ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>tidak bisa mendengarkan di port %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Yang dilihat pemain lain.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Level bot yang bermain, dari 1 sampai 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Menonton, bukan bermain.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Menulis tiap ronde di sana sebagai rekaman.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Undangan ruang.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>berikan --bot atau --watch, jangan keduanya</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>folder tidak bisa dibuat</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>nama berkas kosong</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>tidak bisa ditulis: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>sedang dipakai Stackwell lain yang berjalan</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>foldernya tidak bisa dibuat</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>foldernya hanya-baca</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>berkasnya hanya-baca</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>gagal menulis; mungkin disk penuh</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Dua pemain</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Sampai %L1 kemenangan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln posisi tersimpan</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Skor %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 bukan angka yang valid di sini</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>entri ditulis sebagai id=nama, skor, baris, level, waktu, tanggal</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 bukan tanggal seperti 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 untuk --mode custom, bukan %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 tidak berlaku dalam mode %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 tidak berlaku dalam aturan %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size harus berupa lebar dan tinggi dari %1x%2 sampai %3x%4, bukan %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>aturan %1 hanya menerima --size 10x20, bukan %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>aturan %1 hanya menerima --shapes tetrominoes, bukan %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro hanya membagikan --shapes tetrominoes, bukan %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>bentuk %1 panjangnya %2 petak, terlalu lebar untuk papan --size %3x%4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap menerima persentase untuk tiap sumur, misalnya 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed harus bilangan bulat dari 0 sampai %1, bukan %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held menerima satu balok dari set, dalam permainan dengan simpanan; bukan %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: tidak ada balok %1; set ini berisi %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: tidak ada balok %1, begitu pula %2 di dalamnya; set ini berisi %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue menerima maksimal %1 balok</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 harus bilangan bulat dari %2 sampai %3, atau kata instant; bukan %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>tidak ada bentuk di dalamnya; tiap bentuk diawali namanya dalam kurung siku, misalnya [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 diberikan dua kali</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>set punya name dan version, tetapi tidak punya %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>set ini dari Stackwell versi lebih baru</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>bentuk punya color dan frequency, tetapi tidak punya %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color ditulis seperti #2cc9e8, bukan %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>nama %1 tidak punya kurung tutup</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>set memuat maksimal %1 bentuk</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 muncul sebelum ada nama bentuk dalam kurung siku, misalnya [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>panjang baris ini berbeda dari baris di atasnya; tandai tiap petak kosong dengan titik</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>bentuk hanya punya satu poros, dan ini O yang kedua</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 bukan petak; gambar dengan # untuk kotak, O untuk poros, dan titik untuk celah</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>nama bentuk adalah satu kata berisi maksimal %1 huruf dan angka, bukan %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>ada dua bentuk bernama %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>bentuk %1 tidak punya kotak</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>bentuk %1 punya lebih dari %2 kotak</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>bentuk %1 tidak muat dalam %2 x %2 petak</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>berkas itu tidak ada, dan bukan salah satu dari set %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Faktor turun</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Seketika</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>pencarian itu butuh terlalu banyak memori; coba kurangi barisnya</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Balok-baloknya, atau pola seperti I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Berkas yang menggambarkan papan, atau fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Balok tidak boleh melampaui baris sebanyak ini.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Tanpa simpanan.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Dengan setengah putaran.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>tinggi tumpukan di sini maksimal %1 baris</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>tinggi</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Geser, putar, jatuhkan, simpan, dan hapus baris pertamamu.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Geser dan jatuhkan</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Baris yang penuh akan hilang. Geser balok ke atas celah, lalu jatuhkan. Pola berwarna di bawahnya, yaitu bayangannya, menunjukkan tempat ia mendarat.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Balok ini belum pas. Putar ke kanan (searah jarum jam), geser ke atas celah, lalu jatuhkan.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Yang akan datang</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Balok di bawah Berikutnya menunjukkan apa yang akan datang. Beri tiap balok celah yang pas. Balok kedua perlu diputar.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Simpan menyisihkan balok dan memberimu balok berikutnya. Pakai untuk mendapat balok panjang, lalu hapus empat baris sekaligus: kuartet.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Putar ke dua arah</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Balok bisa diputar ke kanan (searah jarum jam) atau ke kiri. Tiap celah ini perlu putaran yang berbeda.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J dan L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Balok dinamai menurut huruf yang mirip dengannya. Di sini J datang dulu, lalu L. Keduanya saling mencerminkan, dan diputar bagaimanapun tidak akan sama. Beri masing-masing celahnya sendiri.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Putar J ke kanan dan L ke kiri.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Ambil kembali</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Balok panjang, yaitu I, datang terlalu awal. Simpan, lalu tempatkan balok persegi, yaitu O. Setelah itu tekan simpan lagi untuk mengambil I kembali.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Turunkan dan selipkan</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Setelah diturunkan, balok masih bisa bergerak. Tahan tombol itu sampai L mendarat, geser ke kiri ke bawah kotak yang menjorok seperti atap, lalu jatuhkan. Ini namanya menyelipkan. O melengkapi barisnya.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L harus menyentuh dasar sebelum kamu menggesernya ke bawah atap.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Kosongkan papan</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Menghapus semua kotak di papan disebut sapu bersih. Tiga balok pertama pas sekali dengan celahnya, tetapi salah satunya datang terlalu awal. Simpan sampai tempatnya siap.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>L dan J masuk dulu, lalu O di antara keduanya.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Menumpuk</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Bangun tumpukan rata tanpa lubang, dan buat kuartet.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Jangan sisakan lubang</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Balok yang sudah mendarat adalah tumpukanmu. Lubang adalah petak kosong yang tertutup kotak di atasnya, dan barisnya tidak bisa dihapus sebelum kamu membukanya. Taruh tiap balok di tempat yang pas dengan sisi bawahnya: putar T dua kali.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O perlu dua kolom yang sama tinggi.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Manfaatkan undakan</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Kedua balok zigzag selalu menyisakan lubang di permukaan rata. Keduanya perlu undakan setinggi satu kotak, untuk berbaring di sampingnya atau berdiri di atasnya.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Cari tempat yang tingginya berselisih tepat satu kotak.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Jaga tetap rata</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Tumpukan rata bisa menampung hampir semua balok, tidak seperti menara dan celah dalam. Isi dulu tempat yang rendah.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Ketiga tempat yang rendah masing-masing pas dengan salah satu balokmu.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Lihat ke depan</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Sebelum menjatuhkan, lihat balok di bawah Berikutnya. Balok kedua belum punya tempat yang bagus. Buatkan dengan balok pertama.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Baringkan balok pertama agar balok zigzag bisa bersandar padanya.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Sisakan lorong</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Biarkan satu kolom di tepi tetap kosong: ini disebut lorong. Isi sembilan kolom lainnya setinggi empat baris, dan I akan membuat kuartet.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Satu lorong cukup</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Celah dalam yang kedua memerlukan I kedua, dan kamu bisa lama menunggunya. Isi celah sempit selagi dalamnya baru dua kotak. J atau L muat di situ.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Gantungkan balok pertama di celah sempit, dan biarkan lorong terbuka.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Benahi atap</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Balok yang salah tempat telah membentuk atap. Jangan menumpuk di atasnya. Selipkan balok ke bawahnya selagi sisinya masih terbuka, lalu lanjutkan menumpuk.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Turunkan T dengan sisi rata di bawah, lalu geser ke bawah atap.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Pangkas bagian atas</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Tumpukan makin tinggi dan I belum tampak. Hapus baris teratas dengan balok lain, tanpa menyisakan apa pun di atas lorong. Ini disebut memangkas.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Apa pun yang kamu taruh di lorong harus hilang bersama baris yang terhapus.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Satu kantong penuh</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Balok datang per kantong: ketujuh bentuk, dalam urutan acak. Di sini I datang pertama. Simpan selagi kamu menumpuk enam lainnya, lalu buat kuartet.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Setelah balok keenam, ambil I dari simpanan.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Menumpuk sendiri</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Sekarang urutan baloknya selalu baru. Jaga tumpukan tetap rata, sisakan undakan untuk balok zigzag, dan simpan balok yang tidak pas. Jika timbul lubang, hapus baris di atasnya.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Membuat kuartet sendiri</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Tumpuk sembilan kolom dan sisakan lorong di tepi. Jika I datang lebih awal, simpan. Jika timbul lubang, hapus baris di atasnya dan lanjutkan.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Tempatkan tiap balok dengan tombol sesedikit mungkin.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Meluncur ke dinding</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Finesse berarti menekan tombol sesedikit mungkin; lebih dari itu adalah kesalahan finesse. Tahan tombol geser dan balok meluncur ke dinding. Itu dihitung satu tekanan.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Luncurkan dan ketuk balik</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Untuk mendarat satu kolom dari dinding, luncurkan ke dinding lalu ketuk balik sekali. Itu dua tekanan, sedangkan mengetuk terus perlu tiga.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Putaran yang lebih singkat</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Sekali putar ke kiri sama dengan tiga kali putar ke kanan. Pakai kedua tombol putar, dan jangan pernah memutar tiga kali.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Putar J ke kiri dan L ke kanan.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Putar, lalu luncurkan</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Untuk menegakkan balok menempel dinding, putar dulu baru luncurkan. Jika diluncurkan dulu, putarannya bisa menyisakan celah satu kolom.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Luncurkan, lalu putar</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Untuk menegakkan balok satu kolom dari dinding, luncurkan dulu baru putar. Putar ke kanan di dinding kiri, dan ke kiri di dinding kanan. Tidak perlu mengetuk balik.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>Dua cara S dan Z berdiri</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Kedua arah putaran menegakkan S atau Z, tetapi tempatnya berbeda. Putaran ke kiri menaruhnya lebih ke kiri, dan putaran ke kanan lebih ke kanan. Putaran yang tepat menghemat satu ketukan.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: putar ke kiri dan ketuk kiri sekali. Z: putar ke kanan dan ketuk kanan sekali.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>I yang tegak</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I juga berdiri di kolom berbeda menurut arah putarannya. Dari dinding kiri, putaran ke kiri menaruhnya di kolom kedua dan ke kanan di kolom ketiga. Di dinding kanan, kebalikannya.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Luncurkan dulu tiap I ke dinding terdekat. Setelah itu cukup satu putaran.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Sekantong tanpa salah</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Semua tempat bisa dicapai dengan maksimal dua geseran dan dua putaran. Tentukan tombol untuk tiap balok sebelum menekan apa pun.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Berlatih finesse sendiri</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Sekarang pilih sendiri tempatnya. Mainlah pelan-pelan dan pikirkan dulu tombolnya. Kecepatan datang saat kamu tak perlu lagi memikirkannya.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Berpacu dengan waktu</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Jaga tempo tetap stabil dan lihat balok berikutnya selagi menempatkan balok. Semua hapusan dihitung, jadi jaga tumpukan tetap rendah dan sederhana.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Menggali</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Hapus sampah, dan lolos dari bahaya.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Sampah</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Sampah adalah baris abu-abu yang masing-masing punya celah. Isi celahnya dan baris itu terhapus seperti biasa. Tegakkan balok ini untuk mencapai dua baris sekaligus.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Buka celahnya</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Kotakmu sendiri menutupi celah sampah. Hapus baris tempat kotak itu berada, dan celahnya terbuka lagi.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Lengkapi dulu baris yang berwarna.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Jaga celah berikutnya</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Sebagian balok tertinggal saat baris sampah terhapus. Cari dulu celah di baris berikutnya, dan jauhkan bagian itu darinya.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Tegakkan T dengan ujung membelakangi celah kedua.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Tak bisa menggali</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O tidak muat di celah sampah mana pun. Taruh balok seperti ini di kolom yang tidak punya celah di bawahnya, agar tidak menghalangi.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Lihat celah di semua baris sebelum menempatkan O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Kuartet dari sampah</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Jika celahnya segaris dalam satu kolom, sampah menjadi lorong siap pakai. Simpan I, hapus baris yang menutupi celah, lalu pakai I itu.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Gali lubangmu sendiri</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Lubang di tumpukanmu sama seperti celah sampah. Hapus baris di atasnya, dan jangan taruh apa pun lagi di kolomnya.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Dua baris menutupi lubang. Keduanya harus hilang.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Pilih urutannya</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Tiap balok hanya bisa mencapai celah tertentu. Pakai simpanan untuk mengubah urutan, agar setiap balok menghapus baris.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Mana dari kedua balokmu yang membiarkan celah berikutnya terbuka?</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Turun dari puncak</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Di dekat puncak, jangan menunggu kuartet. Ambil semua hapusan yang ada, dan jaga bagian tengah tetap rendah, karena balok baru muncul di sana.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Hapus dulu baris berwarna, tanpa menutupi celah sampah.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Menggali sendiri</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Gali semua sampah. Hitung balok, bukan detik: sebelum menjatuhkan, periksa celah mana yang akan tertutup.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Putar balok ke tempat yang tak bisa dimasuki hanya dengan jatuh.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T-spin ganda</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T tidak bisa jatuh ke ceruk ini, tetapi bisa diputar masuk. Tegakkan, turunkan, lalu putar ke bawah atap. Itulah T-spin, dan dengan dua baris menjadi T-spin ganda.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Turunkan T dengan ujung membelakangi atap, lalu putar agar ujungnya ke bawah.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Tambahkan atap</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Celah berbentuk T menjadi ceruk jika salah satu sudut atasnya tertutup. Tempatkan balok pertama agar satu kotaknya menjorok di atas celah.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Tutup satu sudut saja, supaya T bisa masuk.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Bangun ceruknya</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Ceruk adalah celah selebar satu kotak, dengan celah selebar tiga kotak di atasnya, dan sebuah atap. Lengkapi kedua baris di sekitarnya sebelum T datang.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Kosongkan bentuk T, dan biarkan jalan masuknya terbuka.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T-spin tunggal</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>T-spin yang menghapus satu baris adalah T-spin tunggal. Di sini baris yang lebar belum lengkap, tetapi yang sempit sudah. Putar T masuk sekarang, lalu lengkapi baris satunya.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Untuk T-spin, tiga dari empat sudut di sekitar pusat T harus terisi. Jika salah satu sudut di samping ujungnya kosong, itu hanya mini.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Spin S dan Z</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Saat putaran terhalang, balok mencoba bergeser sedikit untuk mencari tempat. Inilah pantulan. Turunkan tiap balok ke celahnya dan putar dua kali ke arah yang sama: pantulan membawanya ke bawah atap.</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Putar S dua kali ke kanan, dan Z dua kali ke kiri.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Spin J dan L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L atau J bisa masuk ke celah mendatar lewat bukaan selebar satu kotak. Turunkan dalam posisi tegak, dengan kaitnya di atas bagian yang tertutup, lalu putar balik. Ia memantul ke bawah dan berbaring.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Putar L ke kiri, turunkan, lalu putar ke kanan. Lakukan kebalikannya untuk J.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>Spin I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>Pantulan I paling jauh. Turunkan dalam posisi tegak ke bukaan di ujung terowongan ini, lalu putar agar berbaring di dalamnya.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Jika I melompat keluar dari bukaan, turunkan lagi dan putar ke arah sebaliknya.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T-spin tripel</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Turunkan T dengan sisi rata di bawah, dan geser ke bawah atap sejauh mungkin. Lalu putar, dan ia memantul dua baris ke bawah, masuk ke ceruk.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Putar T agar ujungnya menghadap lekukan di baris tengah.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Bangun tripelnya</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Tripel perlu atap di atas ceruk, dengan satu baris kosong di bawahnya sebagai jalan masuk T. Lengkapi ketiga baris, lalu bangun atapnya.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Atap harus menjorok tepat sampai di atas kolom yang dalam.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Membuat spin sendiri</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Simpan T selagi kamu membangun ceruk. Tumpuk rata di kedua sisinya, dan tambahkan atap paling akhir.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Cara-cara terkenal untuk memulai dengan T-spin atau sapu bersih.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Pembukaan adalah cara yang sudah dikenal untuk menyusun kantong-kantong pertama. TKI membuat T-spin ganda langsung dari kantong pertama. I harus datang awal, dan berbaring di tengah.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Baringkan I dulu. Satu balok zigzag berbaring di atasnya, dan satunya berdiri di sampingnya.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Pembukaan ini bertujuan mengosongkan papan dengan sepuluh balok. Simpan I dan bangun dua bongkah setinggi empat baris dari enam balok lainnya. Kantong kedua akan mengisi sela di antaranya.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Tuntaskan dengan tiga</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Di sini I sudah berdiri dalam Perfect Clear Opener. Tiga balok mengisi sisanya. Baris bisa terhapus sebelum balok terakhir, sehingga bentuk selanya berubah.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Balok pertama bisa langsung menghapus baris teratas.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Tuntaskan dengan empat</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Jika I belum dimainkan, ada lebih banyak cara menuntaskannya. Kamu melihat lima balok dan perlu empat. Pilih yang tidak dipakai sebelum menempatkan apa pun.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I bisa berbaring dan menghapus satu baris di tengah.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: awal</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon memakai dua kantong untuk membangun T-spin ganda dengan tripel di bawahnya. Kantong pertama menjadi dasarnya. Kosongkan kolom di samping O.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: spin-nya</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Kantong kedua membangun atap-atapnya. T pertama memantul ke bawah seperti untuk tripel, lalu turun dan berputar sekali lagi untuk ganda. Hapusan itu membuka tripel bagi T berikutnya.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Turunkan tiap T dalam posisi tegak di samping atap teratas, dan terus putar ke arah yang sama.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: kantong pertama</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, atau MS2, bisa dibangun dari kantong pertama mana pun, seperti ini atau dicerminkan. Enam balok menjadi dasarnya. Balok ketujuh menunggu kantong kedua di simpanan.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Simpan balok pertama.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: tripelnya</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Balok dari simpanan dan kantong kedua membangun T-spin tripel. Jaga bagian atas tetap sederhana, karena kantong ketiga harus mengisinya untuk sapu bersih.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Satu balok zigzag menutupi lekukan ceruk, dan J atau L menjadi atapnya.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: sapu bersihnya</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Setelah tripel, tersisa lima baris. Enam balok dari kantong ketiga mengisinya. Rencanakan dulu cara mengisi celah terbawah dan sela di bawah atap.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Membuka sendiri</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Sekarang kantongnya selalu baru. Lihat balok-balok berikutnya sebelum menempatkan apa pun. Jika I datang awal, coba TKI; jika tidak, coba MS2 atau ceruk buatanmu sendiri.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Kirim sampah ke lawan, dan hentikan kirimannya.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Serangan adalah sampah yang kamu kirim. Tunggal tidak mengirim apa pun, ganda satu baris, tripel dua, dan kuartet empat. T-spin ganda juga mengirim empat, hanya dari dua baris.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>I tidak bisa membuat kuartet di sini. Simpan, lalu buat atap untuk T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Menangkis</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Meteran merah menunjukkan sampah yang menunggu. Sampah itu naik saat kamu menempatkan balok tanpa menghapus baris. Seranglah lebih dulu, dan seranganmu akan menangkisnya.</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O tidak menghapus apa pun, jadi jangan mainkan lebih dulu.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Mengulur waktu</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Sampah yang menunggu tidak naik setelah balok yang menghapus baris, meski hanya satu. Buat hapusan kecil sampai serangan besarmu siap.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Tiap balok harus menghapus baris dan tidak menyisakan apa pun di atas celah sampah.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Hapusan kuartet atau T-spin disebut back-to-back jika hapusan sebelumnya juga salah satu dari keduanya. Kirimannya bertambah satu baris. Di sini ceruk ada di atas lorong, jadi T-spin membukanya untuk kuartet.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Pertahankan back-to-back</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Balok yang tidak menghapus apa pun tidak memutus back-to-back, tetapi hapusan biasa memutusnya. Setelah kuartet, siapkan ceruk. Taruh balok sisa di tempat yang tidak menghapus baris dan tidak menghalangi T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Kombo dua kolom</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Kombo adalah rangkaian balok yang masing-masing menghapus baris. Makin panjang, makin banyak kiriman tiap hapusan. Paling mudah membuatnya di lorong selebar dua kolom.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Lihat sisa tiap balok di lorong, dan apakah balok berikutnya masih bisa menghapus baris.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Kombo empat kolom</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>Di lorong selebar empat kolom, tiap balok hanya menghapus satu baris, jadi kombonya lebih panjang. Selalu ada tiga kotak tersisa di lorong. Sisakan dalam bentuk yang cocok untuk balok berikutnya.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Pakai simpanan jika sebuah balok akan menyisakan bentuk yang tidak cocok dengan apa pun.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Gempuran</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Gempuran adalah serangan besar dalam waktu singkat, terlalu cepat untuk ditangkis atau digali. Sambung hapusanmu: kombo, T-spin, dan kuartet back-to-back semuanya dijumlahkan.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Mulai dari hapusan kecil, agar yang besar jatuh di akhir kombo.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Menyerang sendiri</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Pakai kuartet dan T-spin, dan pertahankan back-to-back. Hapusan kecil menghabiskan tumpukanmu dan hanya mengirim sedikit.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Gali dan balas</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Sampah dari lawan bisa menjadi seranganmu. Jika celahnya segaris dalam satu kolom, simpan I untuk kuartet, dan jangan tutupi kolom celah berikutnya.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ahli</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Donasi, rantai T-spin, dan tumpukan 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Tumpukan 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>Dalam tumpukan 6-3, lorong diapit enam kolom di satu sisi dan tiga di sisi lain. Jadi ada tempat untuk T-spin di kedua sisi. Hanya sedikit balok yang cocok di sisi sempit, jadi rencanakan sisi itu dulu.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Tentukan balok mana yang mengisi ketiga kolom. Sisanya ke sisi lebar.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Lihat ceruk lebih awal</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Ceruk bisa tersembunyi di bawah baris yang hampir penuh. Bayangkan tumpukan tanpa baris itu. Lalu hapus dengan balok yang membiarkan jalan masuknya terbuka.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Sisa balok pertama tidak boleh menutupi ceruk.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Donasi</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Donasi sengaja menutup lorong untuk membuat T-spin. Kotak penutupnya ada di dua baris yang dihapus spin itu, jadi lorong terbuka lagi.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O menggantung di atas lorong dan membentuk sisi ceruk.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Donasi tegak</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Balok zigzag yang tegak bisa menggantung ke dalam lorong dan membentuk sisi ceruk. Setelah spin, hanya kotak teratasnya yang tersisa, di samping lorong. Balok lain menjadi atapnya.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Super T-spin Double, atau STSD, dimasuki seperti tripel, tetapi lekukannya setinggi dua baris. T pertama menghapus dua baris dan menyisakan ceruk untuk T kedua.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Turunkan T pertama dalam posisi tegak. Satu putaran membawanya ke bawah atap, dan putaran berikutnya membawanya turun.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Bangun STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Celah selebar tiga kolom bisa menjadi STSD. Salah satu dari J dan L mengisi sisinya dan menutupi kolom tengah. Yang satunya menjadi atap, seperti untuk tripel.</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>Baris tempat T masuk perlu tepat tiga petak kosong.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fraktal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Fraktal adalah satu ceruk T-spin ganda tepat di atas ceruk lain. Ceruk bawah tertutup, tetapi spin pertama membukanya. Lalu atap yang sama dipakai lagi.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Tutup sudut ceruk bawah dengan sengaja untuk melengkapi ceruk atas.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Masuki celah berbentuk palang ini seperti untuk tripel, lalu putar dua kali lagi agar T menghadap arah sebaliknya. Ia menghapus baris atas dan bawah palang, dan menyisakan ceruk kedua.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Jika T pertama menghadap atas atau bawah, ceruk kedua hilang.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Tripel, lalu ganda</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Jika celah pada baris di bawah ceruk tripel ada di bawah lekukan, atapnya bisa dipakai dua kali. Setelah tripel, atap itu menaungi T-spin ganda. Ini disebut serangan TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Bangun jalan masuknya agar sekaligus menjadi baris lebar untuk ganda.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Rantai panjang</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Hapus baris hanya dengan kuartet dan T-spin. Jaga lorong di dekat tengah, dan pakai donasi jika tidak ada ceruk.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Manfaatkan tiap balok</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Kirim satu baris untuk tiap dua balok. Kuartet saja sulit mencukupi, jadi rencanakan T-spin untuk setiap T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>T-spin ganda langsung dari kantong pertama, di atas tumpukan rata yang bisa dilanjutkan dengan banyak cara. I harus datang awal.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Dua kantong membangun T-spin ganda dengan tripel tepat di bawahnya: awal yang lambat, lalu pukulan telak.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Wadah yang diisi kantong kedua, sehingga papan biasanya kosong setelah sepuluh balok.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Kantong pertama yang membuka dua rencana: sapu bersih jika kantong kedua memungkinkan, atau T-spin ganda jika tidak.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>T-spin ganda di kantong pertama, di atas celah yang dijadikan spin lain oleh kantong kedua. Cocok jika O datang awal.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>T-spin di kantong pertama memulai back-to-back, sehingga tripel di kantong kedua memukul lebih keras.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>T-spin tripel di kantong kedua dan sapu bersih di kantong ketiga. Bisa dibangun dari kantong pertama mana pun.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Bentuk lama Mountainous Stacking, dengan I berbaring di dasar: tripel, lalu sapu bersih.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>T-spin tripel lalu sapu bersih, dari kantong pertama mana pun. I berdiri di samping O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>T-spin tripel lalu sapu bersih yang peluangnya sangat besar. I harus datang awal.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>T-spin tunggal, ganda, lalu sapu bersih: satu serangan dari masing-masing tiga kantong pertama.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>T-spin tunggal lalu ganda yang menyisakan lorong untuk back-to-back berikutnya. Awalnya seperti Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>T-spin tripel lalu sapu bersih, dengan T dari kantong pertama menjadi bagian dinding.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>T-spin ganda di kantong pertama dan satu lagi di kantong kedua, untuk kantong yang tidak cocok dengan TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Enam balok membentuk satu bongkah, dan empat kolom di sampingnya menampung empat balok berikutnya untuk sapu bersih.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>satu ronde harus berisi 1 sampai %L1 pemain</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>ukuran papan para pemainnya berbeda, dan itu tidak bisa ditampilkan Stackwell</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>tidak ada permainan TETR.IO atau Jstris di dalamnya</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>isinya lebih dari %L1 ronde</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>opsi %1 harus berupa angka dari %L2 sampai %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>permainannya memakai opsi TETR.IO %1 bernilai %2, yang tidak bisa diikuti Stackwell</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>tidak tercantum opsi dan seed yang dipakai</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>ini permainan Quick Play (zenith), yang tidak bisa diikuti Stackwell</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>salah satu kejadiannya tidak punya waktu</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>salah satu permainannya tidak punya akhir, berarti isinya terpotong</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>nama berkas kosong</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ini folder, bukan berkas</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>tidak bisa dibaca: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>berkasnya lebih besar dari %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 di sini hanya boleh %2, bukan %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 harus bilangan bulat dari %2 sampai %3, bukan %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 harus salah satu dari %2; bukan %3</translation>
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
        <translation>%1 hadap kanan, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 terbalik, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 hadap kiri, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Lebar %L1, tinggi %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Bagian bawah, %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Di atasnya, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>Tepat di pola.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Menghapus %Ln baris.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Menyisakan %Ln lubang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Pas.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Akan mendarat di sini:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Polanya di sini:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Sumur kosong.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Tinggi %L1 di %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Petak yang kosong:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>Simpanan: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Simpanan kosong.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Berikutnya: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln baris terhapus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Sapu bersih.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 sampai %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>kolom %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>kolom %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Baris %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Simpan dulu</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Keluar Tanpa Menyimpan</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Sumur</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Sapu bersih</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>tidak ada folder %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>tidak ada program %1 yang boleh dijalankan</translation>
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
        <translation>Kombo %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Serangan %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Ditangkis %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-back ×%L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Obrolan</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Tulis sesuatu</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Papan ketik</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Hanya dalam Latihan. Tombolnya boleh sama dengan Mulai ulang, Layar penuh, atau Cara bermain.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Panah</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Kidal</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Satu tangan</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Buatanmu</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Prasetel:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Zona mati stik:</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Prasetel telah menggantikan tombol-tombolmu.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, tombol gamepad %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, tombol %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 dipakai oleh menu. Tekan satu tombol saja.</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Tekan tombol gamepad untuk “%1”.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Tekan tombol untuk “%1”.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Hapus Tombol</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 sudah menjadi tombol “%2”. Pindahkan ke “%3”?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Pindahkan Tombol</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Klik sebuah kotak, lalu tekan tombolnya. Tombol dikenali dari posisinya, jadi tidak berpindah saat kamu berganti tata letak.</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Tanpa tombol: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>&amp;Izinkan simpanan</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Permainan Kustom</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms per baris</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Naik seiring level</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Baru di tiap permainan</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Beri nama agar tersimpan di Beranda</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Aturan:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Bentuk:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;Lebar papan:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>&amp;Tinggi papan:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Le&amp;vel awal:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>&amp;Kecepatan jatuh:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>Tar&amp;get baris:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>&amp;Urutan balok:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>See&amp;d:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nama:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Main</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Hapus permainan kustom “%1”? Skor tertingginya tetap ada.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Permainan dengan seed pilihan tidak masuk tabel skor tertinggi.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Seed harus bilangan bulat maksimal 19 digit.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Papan terlalu sempit untuk bentuk-bentuk ini.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Urutan balok ini hanya untuk tetromino.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Rekaman Stackwell, TETR.IO, dan Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Buka Rekaman</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Impor Folder Rekaman</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Tambah Bentuk</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>Sa&amp;lin Bentuk</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Hapus Bentuk</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Pilih…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Na&amp;ma set:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Bentuk</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nama:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Warna:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>&amp;Frekuensi:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Set ini belum bisa dimainkan: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Klik atau seret untuk menggambar, atau pakai panah dan Spasi. Klik kanan atau Enter menetapkan poros: titik pusat putaran bentuk dalam aturan Klasik.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>&amp;Balok yang sama setiap kali</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Ta&amp;rik kembali balok yang boros tombol</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Drilku</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Dril</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Seperti sekarang</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Empat kolom, untuk kombo</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Papan:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Mati</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Sampah sebanyak ini tetap ada di bawah tumpukanmu, dengan celah yang berbeda di tiap baris.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Sebanyak inilah seranganmu yang berbalik kepadamu.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>Sampah &amp;acak, dalam baris:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Sampah ber&amp;kala, baris per menit:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>B&amp;umerang, dalam persen:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Target:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Jumlah:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>Batas bal&amp;ok:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nama:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Simpan ke Pelajaran</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Sa&amp;lin sebagai Teks</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Disalin. Siapa pun yang menempelkan teks ini ke Stackwell bisa memainkannya.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Papan diatur ulang setelah tiap percobaan, dan keberhasilanmu dihitung.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Tanpa target, ini menjadi Latihan, dengan urungkan dan petunjuk.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Hanya dril di papan standar yang bisa disimpan.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Tersimpan. Ada di Belajar, Pelajaran.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Tidak bisa disimpan: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Tidak ditemukan jalan menuju target dari sini. Sebaiknya mulai lagi.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Ada balok yang tidak mendarat di polanya.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Berikutnya: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Pelajaran Lain</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Coba</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Mulai Bermain</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solusi</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Lagi</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Kantong Baru</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Tekan %1 untuk menukar balok ini dengan Simpanan.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 sampai mentok</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tombol: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Perhatikan, lalu tekan tombol apa saja untuk mencobanya sendiri.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Latihan dimulai lagi.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Giliranmu</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Contoh</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>ia tidak menjawab tepat waktu</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>ia berhenti mendadak</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>ia berakhir dengan status keluar %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>ia tidak bisa dijalankan: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>ia mengirim jauh lebih banyak daripada yang diminta</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>ia mengirim baris yang bukan objek JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>ia menolak bermain: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>ia hanya menyarankan langkah yang tidak sah</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Tambah Pembukaan</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Pembukaanku</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Tempel fumen atau tautannya. Tiap halaman adalah satu cara membangun, dan halaman yang petak abu-abunya merupakan sisa halaman sebelumnya adalah lanjutan.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Pembukaan tidak bisa ditambahkan: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nama:</translation>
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
        <translation>set bentuk itu sudah tidak ada</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Nilai bawaan dipakai sebagai gantinya.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>pengaturan di sini</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>“%1” tidak bisa dimainkan sebelum diedit.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Grafik permainan</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Tinggi tumpukan</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Hapusan</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Balok/dtk, hingga %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nama pemain:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Bahasa:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Tampilkan:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>Ba&amp;yangan, tempat balok mendarat</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Kisi</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Tombol di samping sumur</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;Semua statistik saat bermain</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Kesalahan &amp;finesse:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>Dalam Sprint dan Latihan</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Selalu</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Tidak pernah</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>Balok be&amp;rikutnya:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>&amp;Hitung mundur:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Tidak sebelum permainan</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Sebelum permainan berwaktu</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Sebelum setiap permainan</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Setelah &amp;jeda</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;Pantulan dinding:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Cara balok yang berputar lolos dari penghalang. SRS+ memperlakukan balok panjang sama di kedua sisi. Perubahan berlaku mulai permainan berikutnya.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Ikuti sistem</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Permainan ini tidak bisa disimpan. Jika keluar sekarang, kemajuanmu sejak terakhir disimpan akan hilang.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Prasetel:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Tunda ulangan (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Berapa lama kamu menahan kiri atau kanan sebelum balok mulai meluncur.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Selang ulangan (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Waktu untuk tiap langkah luncuran itu. Pada 0, balok langsung ke dinding.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Turunkan:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Berapa kali lebih cepat daripada gravitasi balok itu turun.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>&amp;Jeda luncuran (DCD):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Lama luncuran menunggu saat balok baru muncul.</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Pen&amp;gaman jatuh:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Tombol Jatuhkan diabaikan selama ini setelah balok terkunci sendiri.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>Langsung puta&amp;r jika tombol ditahan saat hitung mundur usai (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Langsung si&amp;mpan jika tombol ditahan saat hitung mundur usai (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Pengaturan ini tidak berlaku untuk Retro dan Arkade.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Santai</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standar</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Cepat</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Kompetitif</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Buatanmu</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Skor Tertinggi</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Rekaman</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferensi</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Untuk bermain tanpa melihat, tekan %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cara Bermain</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Intinya</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tombol</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Isi barisnya</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Geser dan putar balok yang jatuh agar mengisi baris sampai penuh. Baris yang penuh hilang dan menambah skor.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Tetap rendah</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Kamu kalah saat tumpukan mencapai puncak. Usahakan tidak menutupi petak kosong: barisnya tidak bisa diisi sebelum kamu menggalinya.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Jatuhkan</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Bayangan menunjukkan tempat balok mendarat. Jatuhkan langsung menaruhnya di sana; Turunkan hanya mempercepatnya.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Simpan menyisihkan balok untuk nanti, sekali untuk tiap balok.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Balok yang sudah mendarat masih bisa digeser dan diputar selama setengah detik, bahkan ke dalam celah.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Permainanmu selalu tersimpan: keluarlah kapan saja, dan lanjutkan dari Beranda.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>tanpa tombol</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Kamu bisa mengubah tombol di Preferensi, Kontrol.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Empat baris sekaligus bernilai dua kali lipat empat baris satu per satu, jadi kosongkan satu kolom untuk balok panjang.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Putar T ke dalam celah yang tak bisa dimasuki hanya dengan jatuh. Dengan dua baris terhapus, skornya melebihi kuartet.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: kuartet atau T-spin yang beruntun, tanpa diselingi hapusan yang lebih mudah, bernilai satu setengah kali.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Kombo: tiap balok berikutnya yang berturut-turut menghapus baris mendapat bonus.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Sapu bersih: kosongkan sumur sepenuhnya untuk bonus besar.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Finesse berarti menempatkan balok dengan tombol sesedikit mungkin. Kesalahan tidak mengurangi skor, hanya membuang waktu; Pelatih Finesse menunjukkan tombol terbaik.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Setiap permainan direkam. Dalam rekamannya, kamu bisa mengambil alih kapan saja dan mencoba lagi di Latihan, dengan urungkan.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Menghapus baris mengirim sampah: baris abu-abu yang mendorong tumpukan lawan dari bawah. Yang lebih dulu mencapai puncak kalah di ronde itu.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Pertahanan</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Sampah menunggu dulu di meteran merah di samping sumurmu. Seranglah selagi menunggu, dan sampah itu ditangkis baris demi baris. Sisanya naik saat kamu menempatkan balok yang tidak menghapus apa pun.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Hapusan yang lebih besar mengirim lebih banyak, ditambah lagi oleh back-to-back, kombo, dan sapu bersih:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Saat mengatur pertandingan, kamu juga bisa memilih aturan serangan lain:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Hapus 150 baris. Tiap sepuluh baris, balok jatuh lebih cepat, dan kamu memanjat makin tinggi keluar dari sumur.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Seperti Maraton, tetapi terus berlanjut sampai tumpukan mencapai puncak.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Kecepatan tidak pernah berubah, dan sumur yang penuh dikosongkan begitu saja. Akhiri permainan kapan pun kamu mau.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Hapus 20, 40, atau 100 baris. Hanya waktumu yang dihitung.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Raih skor setinggi mungkin dalam dua menit. Kuartet dan T-spin paling menguntungkan.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Sumur dimulai dengan baris-baris puing, masing-masing dengan satu celah. Hapus semuanya secepat mungkin.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Aturan sederhana: balok tidak bisa disimpan, atau digeser setelah mendarat.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Aturan konsol 8-bit: balok datang acak, tidak bisa disimpan, dan tidak bisa langsung dijatuhkan.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Aturan mesin arkade. Tiap balok dan tiap baris menambah satu level, hingga 999, dan hanya hapusan yang membawamu melewati tiap kelipatan seratus. Skormu menentukan pangkat.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Pilih aturan, ukuran sumur, dan bentuk, lalu simpan permainannya dengan sebuah nama.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Tidak ada yang jatuh sebelum kamu mau. Urungkan langkah, lukis papan, dan minta petunjuk.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Dua sumur berdampingan. Hapusanmu mengirim sampah ke lawan.</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Wawasan</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Kebiasaan yang paling merugikanmu, dengan contoh yang bisa dibuka</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Akurasi</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Balok/dtk</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 kali per 100 balok</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Balok %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Membaca rekaman…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Selesaikan atau impor permainan berisi minimal 20 balok, dan ulasannya akan muncul di sini.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Mengulas permainanmu: %L1 dari %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>Dari %Ln permainan.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Untuk menyertakan pertandingan yang diimpor, buka salah satunya dan tekan Ini Aku di pihakmu.</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Undangan</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Salin Undangan</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Tampilkan di Jaringan Lokal</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Buka ke Internet</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Kirim undangan ke teman-temanmu. Untuk teman di rumah lain, pilih dulu Buka ke Internet, yang meminta routermu mengizinkan mereka lewat.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Izinkan</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Tolak</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 ingin bergabung. Apakah layarnya menampilkan %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Gabung ke Ruang</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Namamu</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Undangan</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Tempel undangan, atau ketik alamat</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Ruang di jaringanmu</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Alamat</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Mencari… Teman di jaringanmu bisa membuka ruang lewat Duel, Buat Ruang.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Ruang ini tidak perlu undangan: tuan rumah yang mengizinkanmu masuk.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Kolom %L1, baris %L2: kosong</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Kolom %L1, baris %L2: terisi</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Tekan…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Tekan tombol…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Lukis, hapus</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Tarik garis</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Warna</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Urung, ulang</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Petunjuk, solusi</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Kantong baru</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Pratinjau</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Ikuti sistem</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Terang</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>&amp;Pemandangan di balik sumur</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Kontras tinggi</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Gaya kotak:</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;Satukan kotak-kotak balok</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>&amp;Warna balok:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standar</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Untuk protanopia (merah)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Untuk deuteranopia (hijau)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Untuk tritanopia (biru)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>&amp;Motif untuk tiap balok</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Efek:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Ku&amp;rangi gerakan</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Mematikan semua efek yang bergerak atau berkedip.</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Ubin</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Datar</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Permata</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Permen</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Piksel</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Gamepad: A memilih, B kembali, LB dan RB berpindah antarkontrol</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Itu tautan ke rekaman, dan Stackwell tidak mengunduh apa pun. Simpan rekaman dari situsnya, lalu buka berkasnya di sini.</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Teks tidak bisa dibuka: %1.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Main dengan suara nonaktif.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Main dengan suara aktif. Mulailah dari pelajaran pertama, Zen, atau Latihan.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Gabungan ronde ini</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Program Bot</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dua Pemain</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Ronde untuk menang</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Bersama teman, di rumah atau lewat internet:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Buat Ruang</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Makin kuat saat kamu menang ronde, dan makin lemah saat kamu kalah. Ia mengendur saat kamu terdesak.</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Hanya pertandingan melawan satu bot dengan kecepatan aslinya yang dihitung.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Sesuai level</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 balok/dtk</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Balok/dtk</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Serangan/mnt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, kini di %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Pilih Bot</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Program apa pun yang memakai protokol bot TBP. Program itu berjalan dengan hak aksesmu, jadi pilih hanya yang kamu percayai.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Perintah</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Berjalan di folder</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Tempat Stackwell berjalan</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Telusuri…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Milidetik per balok</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Tombol dan kepekaan tiap pemain bisa diubah di Preferensi.</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Pilih Lawan</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Aturan: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Kustom</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Sasaran: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>Di dalam ruang</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Tambah Bot</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Kiriman</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Handicap: seberapa banyak serangan pemain terpilih yang sampai.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Keluarkan</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Tuan rumah</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Kiriman %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Tak aktif</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Bermain</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Menonton</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Ikut berikutnya</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Siap</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Belum siap</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Keluarkan %1 dari ruang?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Momen terbaik: %1, dengan serangan %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Momen terbaik: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Dimainkan</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Mesin</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Dicoba</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Rangkaian langkah yang ditampilkan sumur (Spasi)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Mundur selangkah (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Maju selangkah (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← berarti ketukan, ⇤ luncuran ke dinding, dan ↻ putaran.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Tidak ada balok yang ditempatkan, jadi tidak ada yang bisa diulas.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Langkahmu</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Tempatkan balok dengan tombolmu yang biasa, dan mesin akan menilainya.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Percobaanmu: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Balok %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Balok %L1: rangkaian langkah mesin</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Langkah yang dimainkan: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Peluang terlewat</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Balok %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Ditekan: %1     Cukup: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Kesalahan %L1 dari %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Kamu menemukan %L1 dari %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Itu langkah terbaik.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Itu langkah yang bagus.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Pola menunjukkan langkah mesin.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Coba lagi.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Ada langkah yang lebih baik. Coba lagi.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Pola menunjukkan langkah yang kamu mainkan. Cari yang lebih baik, lalu mainkan.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Tempat lain akan bertahan lebih lama</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Langkah yang aman, meski mesin memilih yang lain</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Sebagus langkah mesin</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 dari %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Simpan dulu</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Tumpukan mencapai puncak. Sumur kosong lagi.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Mendarat.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>Membuka rekaman…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Hasil terbarumu tidak bisa disimpan. Jika keluar sekarang, hasil itu bisa hilang.</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell tidak bisa menyimpan. Kamu bisa terus bermain, tetapi semua yang baru akan hilang saat kamu keluar.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(dan %n masalah lain)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Semua yang terbaca tetap disimpan. Berkas aslinya kini ada di sebelahnya, sebagai %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Mana yang cocok? Ketik kantong: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Lanjutan</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Tambah…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Buat pembukaanmu sendiri dari fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Kuis</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Pembukaanmu yang mana yang cocok untuk kantong ini?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Berlatih</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Kantong</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Jadi</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Dengan kantong ini</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Kantong pertama, juga dicerminkan</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Dengan simpanan, %L1% kantong pertama bisa membangunnya.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Tidak ada yang cocok untuk kantong ini</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Hapus “%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Level awal</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Target</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Bentuk</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Mulai Ulang</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Akhiri Permainan</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Simpan dan Keluar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Berikut</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Antrean dan Simpanan</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Balok yang sedang dimainkan ditulis pertama. Setelah yang terakhir, urutannya acak lagi.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Balok dalam permainan ini: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Antrean:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Simpanan:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln balok</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Posisi Latihan</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Lanjutkan</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Buang…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>Yang terbaru paling atas. Posisi tetap di sini sampai kamu membuangnya.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Belum ada posisi terdahulu. Tiap posisi yang kamu tinggalkan di Latihan akan ada di sini.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Buang posisi ini?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>fumen ini tidak punya halaman</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>Dril…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Kuas</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Seret di sumur untuk melukis atau menghapus. Klik di sini untuk warna berikutnya.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Kosongkan</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Antrean…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Buka papan dari papan klip. Isinya harus fumen, kode yang dipakai pemain untuk berbagi papan.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Halaman sebelumnya</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Halaman berikutnya</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Gravitasi: aktif</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Gravitasi: mati</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Halaman %L1 dari %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Terlalu banyak tekanan (sudah %L1). Coba: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Simpan dulu</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Sapu bersih dalam %Ln balok. Tekan lagi untuk tiap langkah.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Tidak ditemukan sapu bersih dalam enam baris</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Ini memerlukan aturan Modern, tetromino, dan papan biasa</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferensi</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Kepekaan</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Tampilan</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suara</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dua Pemain</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Atur ulang semua di halaman “%1”?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Atur Ulang</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Hasil dari waktu ke waktu</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Terbaik sejauh ini</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Kualitas tumpukan</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, menang</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, kalah</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Pihak yang ditelusuri, diulas, dan diambil alih (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Ronde sebelumnya dan berikutnya (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Ini Aku</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Ini Aku</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Pertandingan yang diimpor akan dibuka di pihak pemain ini.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Cocok dengan total dalam berkas</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>Tak terverifikasi</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronde</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durasi</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tanggal</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Tidak selesai</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Ditonton</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kalah</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln pemain</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Rekaman</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Buka Berkas…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Impor Folder…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Ekspor…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Dimainkan di Sini</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Diimpor</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Membaca rekaman…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Buka, seret, atau tempel rekaman TETR.IO dan Jstris untuk mempelajarinya. Rekaman tetap di sini sampai kamu menghapusnya.</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Belum ada rekaman. Tiap permainan yang kamu selesaikan akan ada di sini.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Disimpan di sini: %L1 permainan terakhirmu, yang masuk tabel skor tertinggi, dan yang berbintang.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Hapus Bintang</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Beri Bintang</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Ekspor Rekaman</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Hapus “%1” dari daftar impormu? Berkas asalnya tetap ada.</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Hapus rekaman “%1” ini? Skor tertingginya tetap ada di tabel.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Rekaman</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Balok sebelumnya (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Balok berikutnya (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Kecepatan (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linimasa</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Hapusan ditandai di atas garis, dan kesalahan finesse di bawahnya.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Ambil Alih</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Lanjutkan dari posisi ini di Latihan (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Tak terverifikasi</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Jeda (Spasi)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Putar (Spasi)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Balok %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Skor Tertinggi</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Waktu habis!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Kamu berhasil!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Rekor baru!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Permainan usai</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Permainan diakhiri</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Peringkat %L1. Rekormu %2.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Hasil pertamamu. Bisakah kamu melampauinya?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Rekor pribadi baru! Sebelumnya %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Tidak masuk %L1 besar. Rekormu %2.</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Hanya permainan yang tuntas yang masuk skor tertinggi.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Latihan tidak masuk tabel skor tertinggi.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Tidak ada balok yang ditempatkan, jadi permainan ini tidak dihitung.</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Permainan dengan aturan serangan lain tidak masuk tabel skor tertinggi.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Permainan dengan seed, antrean, atau papan pilihan tidak masuk tabel skor tertinggi.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Mengulas… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Semua langkah</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Langkah penting</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Ringkas</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Lihat Semua</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Ambil Alih</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Lanjutkan dari posisi ini di Latihan</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Coba Langkah</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Mainkan satu langkah di sini untuk dinilai (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Pelajari Kesalahan</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Cari langkah yang lebih baik untuk tiap kesalahan (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Lihat Jawaban</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Kamu menemukan %L1 dari %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Perlu dibenahi: %1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Akurasi %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Tanpa kesalahan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln kesalahan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln peluang terlewat</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Finesse %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Berikutnya</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Jika kamu keluar, ruang ditutup untuk semua orang.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Jika keluar dari ruang, kamu gugur dari pertandingan.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Keluar dari ruang?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Ruang tidak bisa dibuka: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Tutup Ruang</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Keluar dari Ruang</translation>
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
        <translation>%1 ingin bergabung. Kamu bisa menjawabnya di ruang.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung ulang…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Tak aktif</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Kembali ke Ronde</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Ruang dan Obrolan</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Menyerah di Ronde Ini</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Ronde tetap berjalan</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Permainan di dalam ruang tidak bisa dijeda.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Ruang</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 menang!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Pertandingan dihentikan</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Kamu memenangi ronde ini</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 memenangi ronde ini</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Ronde ini tidak dihitung</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Ronde ini seri</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Permainan tidak sinkron: tombol yang sama menghasilkan sumur yang berbeda di dua komputer.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Ronde berakhir setelah satu jam.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Tidak ada yang dianggap kalah, dan rekamannya tetap disimpan.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Belum siap: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Pertandingan perlu dua pemain atau lebih.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Siap</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Ronde Berikutnya</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Tanding Ulang</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Ikut Pertandingan Berikutnya</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Kiriman %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Jika tuan rumah pergi, tidak ada yang kalah. Jika koneksimu yang putus, pemain lain sudah lanjut tanpamu. Rekaman tetap tersimpan.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Tuan rumah mengubah aturan. Lihat aturannya di ruang.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Lihat Sumur</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Ruang ini punya undangan baru. Yang lama tidak berlaku lagi.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Undangan disalin. Tempelkan ke obrolan.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Menyambung…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Menunggu tuan rumah mengizinkanmu masuk. Sebutkan kode ini, yang juga tampil di layarnya.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Ruang</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Coba Lagi</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Sampai %L1 kemenangan</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Ronde untuk menang</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Tonton Saja</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Ikut Main</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Ke Pertandingan</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Siap</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Koneksi terputus. Menyambung ulang…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Pertandingan sedang berlangsung.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Semua tempat terisi. Kamu menonton sampai ada yang kosong.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Pertandingan perlu dua pemain atau lebih.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Pertandingan dimulai saat semua pemain siap.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Pertandingan berikutnya: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Aturan berubah: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Pemain dan Obrolan</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Hanya tuan rumah yang bisa mengubah aturan.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Pertandingan ini sudah dimulai tanpamu. Kamu bisa menonton, lalu ikut yang berikutnya.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tanggal</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Skor Tertinggi</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Kemajuan dalam</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Hapus Semua…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Ekspor…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Belum ada skor tertinggi.
Selesaikan satu permainan untuk mencatat yang pertama.</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Belum ada skor tertinggi untuk permainan ini.
Selesaikan sekali, atau pilih yang lain di atas.</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>Di semua mode:  permainan %1  ·  baris %2  ·  balok %3  ·  waktu %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Rekaman permainan ini sudah tidak ada.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Hapus hasil %1 milik %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Hapus semua hasil “%1”?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Hapus Semua</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Ekspor Skor Tertinggi</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Berkas CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Bermain dengan gamepad</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Kisi gambar</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Editor Bentuk</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Coba</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Set bentuk</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Belum disimpan</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Baru</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Bentukku</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Gandakan</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Impor</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (salinan)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Ada perubahan pada set ini yang belum disimpan.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Hapus set “%1”? Permainan tersimpan dan skor tertinggi yang memakainya tetap ada.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Impor Bentuk</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Set bentuk (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Ekspor Bentuk</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Coba</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Kamu</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Putar musik saat bermain</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Bisukan semua suara</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Volume &amp;efek:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Volume &amp;musik:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Main dengan &amp;suara</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Pembaca layar menyebutkan tiap langkah, bunyi datang dari kolom balok, dan di Zen balok menunggumu.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln bintang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Pelatih Finesse</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Ketuk</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Tahan sampai mencapai dinding</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Tahan sampai mendarat</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Benar: %L1 dari %L2  ·  Beruntun: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Isi polanya</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Tepat sekali</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Tidak sesuai pola</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Ditekan: %L1, cukup: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Coba lagi, begini caranya:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Tekan tombol sesedikit mungkin. Menahan tombol sampai balok mencapai dinding dihitung satu.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Tiap titik adalah satu permainan. Garis dan angkanya adalah rata-rata dari %L1 yang terakhir.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Permainan uji coba</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Klik di sini untuk mencoba</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Keempat putaran</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Tunda ulangan (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Selang ulangan (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Faktor turun</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Ini hanya berlaku saat dua orang bermain Duel. Delete menghapus tombol.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 sudah menjadi tombol “%2”. Pindahkan ke “%3”?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Pindahkan Tombol</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Keacakan</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Seberapa sering lubang berpindah dari satu baris serangan ke baris berikutnya.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Tidak pernah</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Tiap %L1 dtk</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Percepat</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Balok jatuh makin lama makin cepat, agar setiap ronde pasti berakhir.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Kiriman kiri</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Seberapa banyak serangan sumur kiri yang sampai. Saat melawan bot, itu sumurmu.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Kiriman kanan</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Sama, untuk sumur kanan. Kurangi untuk melemahkan lawanmu.</translation>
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
        <translation>Pertandingan terakhirmu tersimpan. Kamu bisa melanjutkannya dari Beranda.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Sampai %L1 kemenangan</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Mulai Ulang</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Simpan dan Keluar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Ronde Berikutnya</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Ronde ini seri</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 menang!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 memenangi ronde ini</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Kamu memenangi ronde ini</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Kamu kalah</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Kamu kalah di ronde ini</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Bot gugur karena %1.</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 gugur</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Bot tidak bisa bermain</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Periksa perintahnya di Duel, Program Bot.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Tekan Enter untuk melewati</translation>
    </message>
</context>
</TS>
