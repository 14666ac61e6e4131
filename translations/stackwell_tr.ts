<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Stackwell Hakkında</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Bir düşen blok oyunu.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>MIT lisanslı özgür yazılım. Çeviriler bir yapay zekâ modeli tarafından yapılmıştır.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Bu bir tekrar; sürdürülebilecek bir oyun değil.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>dosya yarıda kesilmiş</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>dosya bozuk veya değiştirilmiş</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 bir hücre değil; boş hücre için . veya _, dolu hücre için bir harf veya # kullanın</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>bu satırda %n hücre var, ancak alanın genişliği %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>çok fazla satır: bu alana en fazla %1 satır sığar</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>bu, en fazla 1 MiB boyutunda bir JSON nesnesi değil</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Diğer botun programı ve argümanları.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Oynanacak oyun sayısı.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>İlk oyunun tohumu; sonraki her oyun bir sonrakini kullanır.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>diğer bot oynayamıyor: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>oyun %1: diğer bot hükmen yenildi: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>standart çıktıya yazılamıyor</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Diğer botun çalıştığı klasör.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Yerleşik bottan farklı olacaksa diğer botun düşünme süresi.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>alan, 10 hücrelik 40 satırdan oluşmalı</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>%1 diye bir parça yok</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>bu hamle burada oynanamaz</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>katmanlarda %1 diye bir ayar yok</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>bu stil, Stackwell&apos;in daha yeni bir sürümü için</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>bir stilin bölümleri, [1] ile [9] arasındaki katmanlarıdır</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Mod: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Şekiller: %1 veya bir dosya.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Görünen alan; 4x8 ile 32x40 arası.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Başlangıç seviyesi: 1–20; Retro 0–19; Arcade 0–998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Parçaların sırasını sabitler.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Sprint ve Özel için satır sayısı; Kazı için çöp satırı sayısı.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Özel: kurallar: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Özel: parça sırası: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Özel: saklama olmadan oynanır.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Özel: her satırlık düşüş için sabit süre.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Modern kurallardaki duvar sekmeleri: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>İlk parçalar; örneğin TIO veya I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Başlangıç alanının çizimini içeren dosya.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Sol ve sağ tuşları yinelenmeden önceki gecikme.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Yinelemeler arasındaki süre; 0 doğrudan duvara götürür.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Yinelemenin her yeni parçada beklediği süre.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Yer çekiminin katı olarak indirme hızı veya instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Bu yardımı gösterir.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Sürümü gösterir.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Yardım için --help kullanın.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Saldırı kuralları: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Düello: deliğin bir saldırı içinde yer değiştirme sıklığı, 0 ile 100 arası.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Düello: bu süre her dolduğunda parçalar daha hızlı düşer.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Düello: her tarafın saldırısının ne kadarının ulaştığı, örneğin 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Alıştırma: başlangıçta saklanan parça.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Alıştırma: başlangıçta bekleyen çöp.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Alıştırma: yığının altında bu kadar çöp tutar.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Alıştırma: her dakika gelen çöp.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Alıştırma: saldırınızın ne kadarının geri döneceği.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Yeni Oyun</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Yeniden &amp;Başlat</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Duraklat</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Oyunu Bitir</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Ana Ekran</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Rekorlar</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>&amp;Tekrarlar</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>T&amp;ekrar Dosyası Aç…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;k</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri Al</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Yinele</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>Konumu Fumen Olarak &amp;Kopyala</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>&amp;Hamleleri Fumen Olarak Kopyala…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Alanı &amp;Resim Olarak Kopyala</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Ö&amp;nceki Sayfa</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Sonraki Sayfa</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Önceki K&amp;onumlar…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>Y&amp;er Çekimi</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>K&amp;uyruk ve Saklanan…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>K&amp;lavyeyle Boya</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>Alanı &amp;Temizle</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>İ&amp;pucu</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>Tam Temizlik &amp;Bul</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tam Ekran</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Tuşları &amp;Göster</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Sesi Kapat</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Tercihler…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>Şekil &amp;Düzenleyici…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl Oynanır</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Stackwell Hakkında</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>&amp;Qt Hakkında</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Düzen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ayarlar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Sola taşı</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa taşı</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>İndir</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Sert düşüş</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Saat yönünde döndür</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Saatin tersine döndür</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Yarım tur</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sakla</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Yeniden başlat</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Tam temizlik bul</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Tüm İ&amp;statistikleri Göster</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>&amp;Gelişim</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>K&amp;lasörü İçe Aktar…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>Yeni Torb&amp;a</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>Antren&amp;man…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Tekn&amp;ik Hataları Geri Al</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Yeni torba veya sonraki egzersiz</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Oda K&amp;ur</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>Odaya Kat&amp;ıl…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;Fumen, Tekrar veya Davet Yapıştır</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Hedef seçimini değiştir</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Dinleyerek &amp;Oyna</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Parçayı söyle</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>İneceği yeri söyle</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Yükseklikleri söyle</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Boşlukları söyle</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Sıradakini ve saklananı söyle</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>beklenmeyen argüman: %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 gerekli</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>bu komut tek argüman alır. Yardım için --help kullanın.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Botun her parça için düşünme süresi.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Oyunu ayrıca tekrar olarak kaydeder.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: uyarı: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Basılacak tuşlar; örneğin &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>girdi 32 MiB sınırını aşıyor</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Bir fumenin veya bağlantının sayfalarını JSON olarak yazdırır; - verilirse standart girdiden okur.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Bu biçimdeki JSON verisini standart girdiden okur ve fumeni yazdırır.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>decode ile bir metin ya da encode verin</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>JSON yazdırır.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>CSV yazdırır.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>--json veya --csv verin, ikisini birden değil</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Henüz rekor yok.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Verilen tuşları oynatır ve oyunun durumunu JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Bir tekrarı denetler ve sonundaki durumu JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Fumeni JSON biçimine çevirir veya tersini yapar.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Rekor tablolarını yazdırır.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Bir kuyruğun kaç farklı biçimde yerleştirilebileceğini sayar.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Tam temizlik arar.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Botu oynatır ve oyunun durumunu JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Motorun bir tekrar için yaptığı analizi JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Standart girdi ve çıktıda bot protokolünü kullanan bir bot olarak çalışır.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Botu, aynı protokolü kullanan başka bir bota karşı oynatır.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Stackwell&apos;in penceresiz motoru. Her komutun kendi --help seçeneği vardır.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>bir komut verin: %1. Yardım için --help kullanın.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>bilinmeyen komut %1; şunlardan birini kullanın: %2</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Bir TETR.IO veya Jstris tekrarını okur ve her alanın toplamlarını JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Derslerin egzersizlerini çözümleriyle birlikte JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Bulmacalar üretir ve bunları çözümleriyle birlikte JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Açılışları ve kurulabilme oranlarını JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Ağ oyunu için bir oda kurar ve davetini JSON olarak yazdırır.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Botu bir odada maçta oynatır veya bir maçı izler ve sonucu JSON olarak yazdırır.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 katıldı.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 odadan çıkarıldı.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 bağlantısını kaybetti.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 adlı oyuncunun bağlantısı kesildi: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ayrıldı.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Oda sahibi odayı kapattı.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Oda dolu.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Oda sahibi sizi odadan çıkardı.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Oda sahibi sizi içeri almadı.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Bağlantınız kesildi: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>Oda sahibinin Stackwell sürümü daha yeni. Birlikte oynamak için sizinkini güncelleyin.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>Oda sahibinin Stackwell sürümü daha eski; sizinle oynamak için güncellemesi gerekiyor.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Oda sahibiyle bağlantı koptu.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Bu oda listede yok; yalnızca davetle girebilirsiniz. Daveti oda sahibinden isteyin.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Bu davet artık geçerli değil. Oda sahibinden yenisini isteyin.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>%1 adresinde açık oda yok. Oda sahibine odanın hâlâ açık olup olmadığını sorun ve son daveti isteyin.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>%1 adında bir bilgisayar bulunamadı. Adı ve kendi bağlantınızı denetleyin.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Oda sahibi %1 adresinde yanıt vermiyor; bu adres yalnızca onun ağında çalışır. O ağdaysanız oda sahibinin güvenlik duvarı Stackwell&apos;e izin vermeli. Başka yerdeyseniz ondan “İnternete Aç” düğmesine basıp yeni daveti göndermesini isteyin.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Oda sahibi %1 adresinde yanıt vermiyor. Kendi bağlantınızı denetleyin. Sorun yoksa oda sahibinin modemi veya güvenlik duvarı %2 numaralı TCP portunu engelliyor: oda sahibi “İnternete Aç” düğmesine basabilir veya bu portu yönlendirebilir. Odayı kendiniz kurmayı da deneyebilirsiniz.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Modemde %1 numaralı TCP portunu yönlendirin veya odayı bir arkadaşınız kursun.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Modeme soruluyor…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Modem konuklara izin veriyor. Onlara bu yeni daveti gönderin.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Stackwell&apos;in bu kopyası UPnP olmadan derlenmiş.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Hiçbir modem yanıt vermedi. UPnP kapalı olabilir.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Modem reddetti.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Sağlayıcınız tek adresi birçok müşteriye paylaştırdığı için konuklar modeminize ulaşamıyor. Odayı bir arkadaşınız kursun ya da VPN veya sunucu kullanın.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>bir ileti çok büyüktü</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>bir ileti anlaşılamadı</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>çok fazla ileti gönderildi</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>oyunun saati çok hızlı işledi</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>oyunun saati geri kaldı</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>oyun saldırıları yok saydı</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>oyun odaya yetişemedi</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>oyunun eşitlemesi iki kez bozuldu</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Bu kopyalanamıyor: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Fumen olarak kopyalandı</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Henüz parça yerleştirilmedi</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Resim olarak kopyalandı</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Çözüldü.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>Gün boyunca bu bulmacaya dönebilirsiniz.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>%Ln gündür aralıksız çözüyorsunuz. Yarın yenisi var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Günün Bulmacası</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Çözüldü.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Çözülen: %L1 / %L2 (%%L3)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Antrenman</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>%Ln dakika kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>On dakika doldu; %Ln egzersiz çözdünüz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>On Dakika</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Alanın çizimini içeren dosya.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>burada yığın en fazla %1 satır yüksekliğinde olabilir</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Parçalar; örneğin IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Oynanacak parça sayısı.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>O seviyedeki bilgisayar gibi oynar, 1 ile 8 arası.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>satır %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, satır %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>sayfa</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Rütbe</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Parça</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Parça/sn</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Saniyede yerleştirilen parça sayısı.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tuş/parça</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Düşüşler ve saklamalar dahil, parça başına tuş basışı.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Saklama</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Kaç kez parça saklandığı.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Teknik hata</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Gerekenden fazla tuşa basılarak yerleştirilen parçalar.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Duraksama</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Ortalama sürenizin iki katından uzun süren parçalar.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Tekli</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Tek satırlık temizlemeler.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>İkili</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Aynı anda iki satırlık temizlemeler.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Üçlü</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Aynı anda üç satırlık temizlemeler.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Aynı anda dört satırlık temizlemeler.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>T parçasını dar bir boşluğa döndürerek yapılan temizlemeler.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Arada daha kolay bir temizleme olmadan birbirini izleyen dörtlü ve T-spinler.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>En iyi kombo</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Her biri satır temizleyen parçaların en uzun serisi; ilki sayılmaz.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Alanı boş bırakan temizlemeler.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Dörtlü oranı</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Dörder dörder temizlenen satırların payı.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Dörtlü dışı</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Dörder dörder temizlenmeyen satırlar.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>I bekleyişi</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Son uzun parçadan beri yerleştirilen parçalar.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>En uzun bekleyiş</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Uzun parça gelmeden art arda gelen en fazla parça sayısı.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Temizlemelerle kazanılan, gönderilmiş veya iptalde kullanılmış çöp satırları.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Saldırı/dk</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Dakika başına saldırı satırı.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Saldırı/parça</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Parça başına saldırı satırı.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VS puanı</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Her 100 saniye için saldırı ile temizlenen çöp satırlarının toplamı.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gönderilen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>İptal edilen</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Beklerken saldırıyla durdurulan çöp satırları.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>İptalden sonra kalan saldırı satırları, handikap uygulanmadan önce.</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Lines left</source>
        <translation>Kalan satır</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Kalan satır</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Fark</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Kalan süre</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Temizlenen</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Son ara süre</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Bölüm</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Kalan parça</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell tekrarları (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>bir parça alanın dışında kilitleniyor</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>fumenin %1. sayfası: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>bir fumende en fazla %1 sayfa olabilir</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>metin yarıda kesiliyor</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>bir hücrenin geçerli bir rengi yok</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>bir parça alanın dışında kalıyor</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>bir fumen en fazla 1 MiB olabilir</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>bu bir fumen değil: fumen v115@ veya v110@ ile başlar</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 bir fumende yer alamaz</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen yalnızca genişliği 10, yığın yüksekliği en fazla 23 olan bir alanı tutabilir</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen yalnızca tetromino hamlelerini tutabilir</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>yorum bir fumen için çok uzun</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>bir satır, %1 harflerinden on tanesiyle yazılır; %2 olamaz</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>sayfa, field değeri en fazla %1 satırlık bir liste olan bir nesnedir</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>bu JSON değil: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>sayfalar bir JSON dizisi olmalı</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>sayfa %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>bu fumenin hiçbir sayfası en çok %1 tam parçayla kurulamıyor</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>alana küçük harflerle bir çerçeve çizilmeli</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>hedeflerde %1 diye bir terim yok; şunları kullanın: %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>bir hedef, lines 2 veya tsd gibi bir şey istemeli</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 bir hücre değil; a1 sol alttaki, j1 ise sağ alttaki hücredir</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>Delik bırakmayın</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>En çok %Ln delik bırakın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>En çok %Ln satır yükseklikte bitirin</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Hiçbir boş hücreyi örtmeyin</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Çöpün yükselmesine izin vermeyin</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>En az sayıda tuşa basın</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>En çok %Ln parçada fazladan tuşa basın</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Çöp</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Parça</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>Tekli T-spin</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>İkili T-spin</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>Üçlü T-spin</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Tam temizlik</translation>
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
            <numerusform>%Ln parça yerleştirin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>%Ln satır temizleyin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>%Ln çöp satırı temizleyin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>%Ln satırlık saldırı yapın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>%Ln dörtlü yapın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>%Ln tekli T-spin yapın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>%Ln ikili T-spin yapın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>%Ln üçlü T-spin yapın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>%Ln kez spinle satır temizleyin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>%Ln tam temizlik yapın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>%Ln temizlemelik bir kombo yapın</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Araya başka temizleme girmeden %Ln dörtlü veya T-spin yapın</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>O parçanın yeri orası değil.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Bu hamle boş bir hücreyi örttü.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>%Ln kez tuşa bastınız; daha azı yeterli.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Bu hamle hiçbir şey temizlemediği için çöp yükseldi.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Süre doldu.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Yığın tepeye ulaştı.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>O parça hiçbir şey temizlemedi; bu da komboyu bitirir.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>T-spin oldu ama %Ln satır temizlendi. Diğer parçalar yuvanın çevresindeki satırları doldurmalı.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Bu yalnızca bir miniydi. T&apos;nin ucunun yanındaki iki köşe de dolu olmalı.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>T-spin olmadı. T, son hareketinde üç köşesi dolu bir yuvaya dönerek girmeli.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Bu hamle %Ln satır temizledi; dörtlü için aynı anda dört satır gerekir.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Hiçbir satır duvardan duvara dolmadı.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Parçalar bitti ama alanda hâlâ %Ln satır var.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Parçalar bitti. %1: %L2 / %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Parçalar bitti ama %Ln delik kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>%Ln T-spin daha yapın</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>%Ln T-spin yapın</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Oluştur</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Kayıtlı Oyunlar</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Tüm modlar arasından seçin</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Kendi kurallarınız ve şekilleriniz</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Resimlerle kurallar ve modlar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Teknik Eğitmeni</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Her parçayı en az tuşla yerleştirin</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Tekrarlar</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Oyunlarınızı izleyin, daha iyi hamleleri görün</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Ayarla…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Şekil Düzenleyici</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Kendi parçalarınızı çizin</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Düzenle…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Düzenlenene kadar oynanamaz</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam Et</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Önceki Konumlar…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekor %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Kayıtlı “%1” oyunu silinsin mi?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Gelişiminiz ve size en çok kaybettiren alışkanlıklar</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Dersler, bulmacalar ve açılışlar</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>bir tekrarda olabilecekten çok daha fazla değer içeriyor</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>yarıda kesilmiş veya bozuk (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>okunması iptal edildi</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>%L1 saatten uzun sürdüğünü belirtiyor</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>Stackwell&apos;in daha yeni bir sürümüyle yazıldığı için olduğu gibi bırakıldı</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1, köşeli ayraç içinde bir bölüm adı değil</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1, anahtar=değer biçiminde değil</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>bir tırnak işareti kapatılmamış</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 için %2. satırda zaten başka bir değer var</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Bu bir davet değil. Davetler stackwell:// ile başlar</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Bu davet eksik veya değiştirilmiş. Tamamını yeniden kopyalayın.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 ne bir davet ne de bir adres.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>Jstris&apos;in katı çöpünü içeriyor; Stackwell bunu desteklemiyor</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>Jstris&apos;in eşyalarını veya özel çöpünü içeriyor; Stackwell bunları desteklemiyor</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>%L1 hamleden fazlasını içeriyor</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>sürümü, tohumu veya hamleleri eksik ya da bozuk</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>bu, sürümü %1 olan bir Jstris tekrarı; Stackwell ise sürüm 3 ve sonrasını okur</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>dosyada bulunmayan bir Jstris haritasında oynanmış</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>Jstris&apos;in özel kurallarıyla (%1) oynanmış; Stackwell bunları desteklemiyor</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>bir eyleme en fazla %1 tuş atanabilir</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>%1 tuşu hem %2 hem %3 eylemine atanmış; %2 eyleminde kalıyor</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 bir tuş adı değil; noktalama işaretleri Comma gibi adlarıyla yazılır</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>iki oyuncu varken bir eyleme LeftShift gibi tek bir tuş atanır</translation>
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
        <translation>Sol %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>Sağ %1</translation>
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
        <translation>--keys: %1 ile oyun 100 saati aşıyor</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: bilinmeyen sözcük %1; şunları (önlerine + veya - de gelebilir) ya da 500ms gibi bir süre kullanın: %2</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Bir düşen blok oyunu. Bir oyun ayarı seçeneği verilirse o oyunu hemen başlatır.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Masaüstünden başlatıldığında hatalı dosyayı pencerede bildirir.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>İzlenecek bir tekrar ya da içe aktarılacak birkaç dosya veya bir klasör.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>tekrarla birlikte oyun ayarı seçeneği vermeyin</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>O davetin odasına katılır.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>tek bir davet verin; yanında oyun veya dosya vermeyin</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Yeni misiniz?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Hareketleri bir dakikada öğrenin</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>İlk Ders</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Sonraki Ders</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>İlk parçadan ustalığa</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Kendi düzeyinizde, doğru planı bulun</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Güçlü başlangıçları öğrenin ve çalışın</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Bugünün hataları, açılışları ve bulmacaları</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln tane bekliyor</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Paket Aç</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell paketleri (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Sizin veya başkalarının hazırladığı egzersizler</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Dereceli Bulmacalar</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Derecenize göre, tüm temalardan</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Herkes için aynı</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Üç dakikada çözebildiğiniz kadar</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekor %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Analiz ettiğiniz oyunlardan</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Bu temadaki dereceli bulmacalar</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Kaldır…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>“%1” kaldırılsın mı?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Bunun yerine o paketi denetler ve yazdırır.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>%1 için çözüm bulunamadı</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Üretilecek bulmaca sayısı.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Tema: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Hedeflenen derece.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Yalnızca bu parçalarla kurulabilenleri listeler.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Çerçeveleri izleyin</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Şimdi yardımsız</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Şimdi ayna görüntüsüyle ve yardımsız</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Güzel!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Çözüldü. İpucu almadan çözmek daha çok yıldız kazandırır.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Çözüldü. Üçüncü yıldız ilk denemede çözene verilir.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>İlk denemede çözüldü!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Bilmeniz gerekenler bu kadar. Oyunda parçalar kendiliğinden düşer ve her seviyede biraz hızlanır. Satır temizlemeyi sürdürün, çünkü yığın tepeye ulaşınca oyun biter.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Buradaki %L2 yıldızdan %L1 tanesini aldınız. Bir dersi ilk denemede, çerçevesiz ve ipucusuz çözerseniz üç yıldız alırsınız.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>İlk Ders</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>sıkıştırılmış metni yarıda kesilmiş veya bozuk</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>açılmış hâli bir tekrarın olabileceğinden çok daha büyük</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Daha iyi bir hamle bulun</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>Hamlenizin analizi şöyleydi: “%1”.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Doğru; artık bunu öğrendiniz.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Doğru. %Ln gün sonra yine sorulacak.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Bir oyunu analiz edin; en belirgin hataları sizi burada bekler.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>Bugünlük başka bir şey kalmadı. Her hata, siz öğrenene kadar giderek uzayan aralarla yeniden gelir.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Oyunda da bunu oynamıştınız.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Bu hamle delik bırakıyor. Daha iyi bir hamle var.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Daha iyi bir hamle var. Saklanan parçaya ve sıradakilere de bakın.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Hatalarınız</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Bu, analiz ettiğiniz bir oyunun %L1. parçasıydı.</translation>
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
        <translation>Artan hızda 150 satır temizleyin</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sonsuz</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Acele yok, kaybetmek yok</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>İki dakikada en çok puanı toplayın</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kazı</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Çöpü kazıp dibe inin</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Amansız hızlarda rütbe kazanın</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Kural, alan ve şekilleri seçin</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Geri alın, boyayın, deneyin</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Dayanabildiğiniz kadar oynayın</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Satırları en kısa sürede temizleyin</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Saklamasız, sade oyun</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>8 bitlik konsolun kuralları</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Bilgisayara veya arkadaşa karşı</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Hamleleri Fumen Olarak Kopyala</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>İl&amp;k parça:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;Son parça:</translation>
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
        <translation>Karıştırılmış torba</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Tamamen rastgele</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Az yinelenen</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Retro konsol</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Sol oyuncu</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Sağ oyuncu</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Çaylak</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Acemi</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatör</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Deneyimli</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Becerikli</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Usta</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Makine</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Seviye %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>Satır başına %L1 ms</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Saklama yok</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln satır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln satır</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Tekli</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>İkili</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Üçlü</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Beşli</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Altılı</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Tetrominolar</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Pentominolar</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Tüm şekiller</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Oyuncu %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Bilgisayar (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Dörder kareli, bilinen yedi parça</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Başlangıç için üç kolay parça</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Beş kareli parçalar: çok daha zor</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Küçük ve büyük parçalar bir arada</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçalık kendi setiniz</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 parça/sn</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Standart</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Zincir</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Dalga</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Standart: kombo saldırıya satırlar ekler, back-to-back ise bir satır ekler.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Zincir: kombo saldırıyı katlar, back-to-back ise uzadıkça daha çok ekler. TETR.IO&apos;nun eski ligine yakındır.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Dalga: kombo saldırıyı katlar, her şekil spin yapabilir ve uzun bir back-to-back bittiğinde tek seferde gönderilir. TETR.IO&apos;nun güncel ligine yakındır.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Dağınık çöp</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Artan hız</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handikap</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Doğrulanmadı: %1 adlı oyuncunun alanı dosyadaki toplamlarla uyuşmuyor, bu yüzden oynanan oyunu göstermiyor olabilir.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Size uyan</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Duvara kadar sola</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Duvara kadar sağa</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Bot %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>%L1. sıra</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>Sırayla</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Misilleme</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>En yüksek yığın</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>En güçlü</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Sonraki raunt %L1 sn sonra veya herkes hazır olunca başlar.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>Satır başına %L1 sn</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Stackwell&apos;in ağ oyunu bileşeni eksik: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Ağ oyunu için gereken OpenSSL bulunamadı.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>bir açılış, [tki] gibi kendi kimliğiyle başlamalı</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>bir diyagram on hücre genişliğinde olmalı ve harfleri tam parçalar oluşturmalı</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Açılışlarınız: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Bu torbaya hangi açılış uyar?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>Bu torbaya uyanlar: %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Uyan bir açılışın ilk torbasını kurun</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Güzel kurdunuz!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Açılışlar</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>İki açılış çalışana kadar kitaplıktakilerden herhangi biri olur.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Bu hamle bu açılışların hiçbirinde yok.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Siz başardıkça silikleşen çerçeveleri izleyin</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Ezberden kurun</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Güzel kurdunuz!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Kurulan: %L1 / %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Açılışlar</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Bu açılışı kurabilecek torba bulunamadı.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Bu hamle bu açılışta yok. Aynı torbalar yeniden geliyor.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>bir alanda en çok %1 satır olabilir</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>bir alan dolu bir satırla başlayamaz</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>alandaki küçük harfler tam parçalar oluşturmalı ve en çok %1 parça olmalı</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>hiç egzersiz yok; her biri [first] gibi köşeli ayraç içinde bir adla başlar</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>alan, egzersizinin [first] gibi adından sonra gelmeli</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>bu ne = içeren bir anahtar ne de alanın sonraki satırı</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>bu paket için Stackwell&apos;in daha yeni bir sürümü gerekiyor</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>burada %1 diye bir anahtar yok; şunları kullanın: %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 iki kez verilmiş</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>bir pakette en çok %L1 egzersiz olabilir</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 bir parça harfi ya da *p4, [IJL]p2 veya [^T]! gibi bir parça seçimi değil</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>%1 diye bir parça yok; şunları kullanın: %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>burada bir kuyrukta en fazla %1 parça olabilir</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>bir kalıp, %2 parçalık en fazla %1 kuyruğu temsil edebilir</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>bir kalıpta noktalı virgüller arasında en çok %1 bölüm olur</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Çözebildiğiniz kadar çözün. Her yanlış veya atlama on saniyeye mal olur.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Çözüldü.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Çözülen: %L1  ·  Rekor: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Yeni rekor: %Ln bulmaca çözdünüz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>%Ln bulmaca çözdünüz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Bulmaca Yarışı</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>İkili T-spin</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Üçlü T-spin</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kazı</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>T&apos;yi üstü örtülü bir yuvaya döndürerek sokun ve iki satır temizleyin.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>T&apos;yi üstü örtülü bir yuvaya döndürerek sokun ve üç satır temizleyin.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>I ile aynı anda dört satır temizleyin.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Alan boşalana kadar satır temizleyin.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Art arda her parçayla bir satır temizleyin.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Gri satırlardaki boşlukları açın ve doldurun.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>T&apos;nin nereye oturacağını bulun, sonra o iki satırı doldurup üstüne bir çıkıntı yapın.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>T&apos;nin tamamlayacağı üç satırı bulun. Sekebilmesi için bir çıkıntı gerekir.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Dört satırı bir sütun dışında doldurun ve I&apos;yı sona bırakın.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Önce en zor boşluğu doldurun. Arada temizlenen bir satır, kalan yerin şeklini değiştirebilir.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Her parça bir satır temizlemeli ve sonrakine de temizleyebileceği bir yer bırakmalı.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Üstteki boşluğu doldururken sonraki boşluğu açık tutun.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>yaklaşık %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Tamam</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>İ&amp;ptal</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Kapat</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Varsayılanlara Dön</translation>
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
        <translation>Boşluk</translation>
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
        <translation>Çözüldü.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Dereceniz: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>bu bir Stackwell oyunu değil ya da başı bozuk</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>bu oyun Stackwell&apos;in daha yeni bir sürümüne ait</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>oyun ayarları geçersiz: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>raunt %1, alan %2 dosyadaki toplamlarla uyuşmuyor, bu yüzden oynanan oyun bu olmayabilir</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Dosyanın kaçıncı raundu, 1&apos;den başlayarak.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Raundun kaçıncı alanı, 1&apos;den başlayarak.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Kayıtlı bir oyun ya da bir Stackwell, TETR.IO veya Jstris tekrarı.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Ayrıca her raundu oraya Stackwell tekrarı olarak yazar.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Bir TETR.IO veya Jstris tekrarı.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out için bir klasör gerekir</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>içindeki tuşlar belirtilen sonucu vermiyor; demek ki dosya değiştirilmiş</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>hiç tuşa basılmadan düşen parça sayısı %L1 sınırını aşıyor; bu, oynatmak için çok fazla</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Tekrar açılamıyor: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>İçe aktarılıyor…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Tekrar, içe aktardıklarınız arasına kaydedilemiyor: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Tekrar açılıyor…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>İçe aktarılan oyun: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>İçe aktarma iptal edildi.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Zaten var: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Dosyalarındaki toplamlarla uyuşmadığı için doğrulanmadı olarak işaretlenen: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Orada tekrar bulunamadı.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>İçe aktarılamayan dosya: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Kitap</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>En iyi</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>İyi</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Kusurlu hamle</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Büyük hata</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Sıradaki parçalara yer bırakmıyor</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Tam temizlik fırsatı vardı</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçayla tam temizlik fırsatı vardı</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>İkili T-spin fırsatı vardı</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçayla ikili T-spin fırsatı vardı</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Üçlü T-spin fırsatı vardı</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçayla üçlü T-spin fırsatı vardı</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Dörtlü fırsatı vardı</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçayla dörtlü fırsatı vardı</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Delik bırakıyor</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Bir deliği daha derine gömüyor</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Çöpteki deliği örtüyor</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Çöpteki deliği örtüyor: kazmak için %Ln parça daha gerekiyor</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Kuyuyu kapatıyor</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Yığın yüksekken %Ln satırlık temizlemeyi kaçırıyor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Bir deliği açacak %Ln satırlık temizlemeyi kaçırıyor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Bir temizlemenin durduracağı %Ln çöp satırını içeri alıyor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Dörtlü için kullanılabilecek %Ln satırı harcıyor</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Yığını fazla yükseltiyor</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Yalnızca I ile dolabilecek bir kuyu daha açıyor</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Gelecek %1 parçasına yer bırakmıyor</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>%L1 sn duraksama</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>Tekli T-spin</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>İkili T-spin</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Üçlü T-spin</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Tekli</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>İkili</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Üçlü</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Delik bırakmak</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Delikleri gömmek</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Kuyuyu harcamak</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>T-spin kaçırmak</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Geç temizlemek</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Elverişsiz yüzey</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Duraksamak</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Fazladan tuşa basmak</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Bir parçayı bırakmadan önce altında boş hücre kalmayacağından emin olun.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Deliğin üstüne değil yanına dizin ve önce üstündeki satırları temizleyin.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Bir sütunu açık tutun ve I parçasını oraya saklayın.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Bir yuva hazır olunca onu açık tutun ve T parçasını oraya saklayın.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Yığın yüksekken veya çöp beklerken yapabildiğiniz her temizlemeyi yapın.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Sıradaki iki parçaya bakın ve her birine yer bırakın.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Bu parça düşerken sıradakinin yerini seçin. Düzenli tempo ani hızlanmalardan iyidir.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Duvara kadar kaydırın ve iki yöne de döndürün. Teknik Eğitmeni bunu çalıştırır.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Tüm adresler yerine yalnızca bu adresi dinler.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP portu; 0 boş bir port seçer.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Konukların bu bilgisayara ulaşacağı ad veya adres.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Modemden portu yönlendirmesini ister.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Daveti bu dosyada tutar ve yeniden başlatılınca yine kullanır.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Bu kadar kişi katılınca maçı başlatır.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Maçı kazanmak için gereken raunt sayısı.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>İlk maçın sonucunu yazdırır ve çıkar.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>maç bitmeden durduruldu</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>oyunların eşitlemesi bozulduğu için %1. raunt geçersiz</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address, port olmadan bir ad veya adres alır</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind, bu bilgisayarın 127.0.0.1 veya ::1 gibi bir adresini alır</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>%1 numaralı port dinlenemiyor: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Diğerlerinin göreceği ad.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Oynayan botun seviyesi, 1 ile 8 arası.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Oynamak yerine izler.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Her raundu oraya tekrar olarak yazar.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Odanın daveti.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>--bot veya --watch verin, ikisini birden değil</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>klasör oluşturulamıyor</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>yazılamıyor: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>çalışan başka bir Stackwell kopyası tarafından kullanılıyor</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>klasörü oluşturulamıyor</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>klasörü salt okunur</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>dosya salt okunur</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>yazma başarısız oldu; disk dolu olabilir</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>dosya adı boş</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>İki oyuncu</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 raunt alan kazanır</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puan %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln kayıtlı konum</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 burada geçerli bir sayı değil</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>bir kayıt şöyle yazılır: id=ad, puan, satır, seviye, süre, tarih</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1, 2026-01-31T18:30:00Z gibi bir tarih değil</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1, --mode custom içindir; %2 için değil</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1, %2 modunda anlamsız</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1, %2 kurallarında anlamsız</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size, %1x%2 ile %3x%4 arasında bir genişlik ve yükseklik olmalı; %5 olamaz</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>%1 kuralları yalnızca --size 10x20 kabul eder; %2 olamaz</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>%1 kuralları yalnızca --shapes tetrominoes kabul eder; %2 olamaz</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro yalnızca --shapes tetrominoes dağıtır; %1 olamaz</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>%1 şekli %2 hücre uzunluğunda; --size %3x%4 boyutundaki alan için fazla geniş</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed, 0 ile %1 arasında bir tam sayı olmalı; %2 olamaz</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: %1 diye bir parça yok; bu settekiler: %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: ne %1 ne de içindeki %2 bir parça adı; bu settekiler: %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue en fazla %1 parça alır</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1, %2 ile %3 arasında bir tam sayı veya instant sözcüğü olmalı; %4 olamaz</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap her alan için bir yüzde alır, örneğin 100,50</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held, saklamalı bir oyunda setten tek bir parça alır; %1 olamaz</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>içinde hiç şekil yok; her şekil, [T] gibi köşeli ayraç içindeki adıyla başlar</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 iki kez verilmiş</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>bir sette name ve version bulunur, %1 bulunmaz</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>bu set Stackwell&apos;in daha yeni bir sürümüne ait</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>bir şekilde color ve frequency bulunur, %1 bulunmaz</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color değeri #2cc9e8 gibi yazılır; %1 olamaz</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>%1 adının kapanış ayracı eksik</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>bir sette en fazla %1 şekil olabilir</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 öncesinde, [T] gibi köşeli ayraç içinde bir şekil adı yok</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>bu satır üsttekiyle aynı uzunlukta değil; her boş hücreyi noktayla işaretleyin</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>bir şeklin tek dönme merkezi olur; bu ise ikinci O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 bir hücre değil; kare için #, dönme merkezi için O, boşluk için nokta kullanın</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>şekil adı en fazla %1 harf ve rakamdan oluşan tek bir sözcüktür; %2 olamaz</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>%1 adında iki şekil var</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>%1 şeklinde hiç kare yok</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>%1 şeklindeki kare sayısı %2 sınırını aşıyor</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>%1 şekli %2 x %2 hücreye sığmıyor</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>böyle bir dosya yok; şu setlerden biri de değil: %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>İndirme çarpanı</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Anında</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>bu arama çok fazla bellek gerektiriyor; daha az satırla deneyin</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Parçalar veya I,*p4 gibi bir kalıp.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Alanın çizimini içeren dosya veya bir fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Hiçbir parça bu satır sayısının üstüne çıkamaz.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Saklama olmadan.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>Yarım turlarla.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>burada yığın en fazla %1 satır yüksekliğinde olabilir</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>yükseklik</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Taşıyın, döndürün, düşürün, saklayın ve ilk satırlarınızı temizleyin.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Taşıma ve düşürme</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Dolan satır kaybolur. Parçayı boşluğun üstüne taşıyın, sonra sert düşüşle bırakın. Altındaki renkli çerçeve, yani hayaleti, parçanın ineceği yeri gösterir.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Döndürme</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Bu parça bu hâliyle sığmıyor. Onu saat yönünde döndürün, boşluğun üstüne taşıyın ve sert düşüşle bırakın.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Sırada ne var</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>“Sıradaki” başlığının altında gelecek parçalar görünür. Her parçayı ona uyan boşluğa koyun. İkincisini döndürmek gerekiyor.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Saklama</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Saklama, bir parçayı kenara koyar ve size sıradakini verir. Böylece uzun parçayı alın ve aynı anda dört satır temizleyin: buna dörtlü denir.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>İki yöne döndürme</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Bir parçayı saat yönünde veya saatin tersine döndürebilirsiniz. Bu boşlukların her biri farklı bir dönüş istiyor.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J ve L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Parçalar adlarını benzedikleri harflerden alır. Burada önce J, sonra L geliyor. Birbirinin ayna görüntüsüdürler ve hiçbir dönüş birini ötekine çevirmez. Her birini kendi boşluğuna koyun.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>J&apos;yi saat yönünde, L&apos;yi saatin tersine döndürün.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Saklananı geri alın</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Uzun parça, yani I, çok erken geldi. Onu saklayın ve kare parçayı, yani O&apos;yu yerleştirin. Sonra I&apos;yı geri almak için saklamayı yeniden kullanın.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>İndirip alta sokma</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>İndirilen parça hâlâ hareket edebilir. L yere inene kadar “İndir” tuşunu basılı tutun, parçayı sola, çıkıntı yapan karelerin altına taşıyın ve sert düşüşle bırakın. Buna alta sokma denir. Satırı O parçası tamamlar.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L, çıkıntının altına taşınmadan önce yere değmeli.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Alanı boşaltın</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Alandaki tüm kareleri temizlemeye tam temizlik denir. İlk üç parça boşluğa tam uyuyor ama biri çok erken geliyor. Yeri hazır olana kadar onu saklayın.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Önce L ile J girer, O parçası da aralarına gelir.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Yığma</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Düz ve deliksiz bir yığın kurun, dörtlü yapın.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Delik bırakmayın</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Yere inen parçalar yığınınızı oluşturur. Delik, yığında üstünde kare bulunan boş bir hücredir; üstünü açmadıkça o satır temizlenemez. Her parçayı alt yüzünün uyduğu yere koyun: T&apos;yi iki kez döndürün.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O parçası için aynı yükseklikte iki sütun gerekir.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Basamakları kullanın</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>İki zikzak parça düz zeminde hep delik bırakır. Onlara bir kare yüksekliğinde bir basamak gerekir. Basamağa yaslanarak yatabilir veya üstünde dik durabilirler.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Yüksekliğin tam bir kare değiştiği yerleri arayın.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Düz tutun</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>Düz bir yığında hemen her parçaya yer vardır; kulelerde ve derin boşluklarda ise yoktur. Önce alçak yerleri doldurun.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>Üç alçak yerin her birine parçalarınızdan biri uyuyor.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>İleriye bakın</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Parçayı bırakmadan önce “Sıradaki” başlığının altındaki parçalara bakın. İkinci parça için henüz iyi bir yer yok. İlk parçayla ona yer hazırlayın.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>İlk parçayı yatay koyun ki zikzak parça ona yaslanabilsin.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Bir kuyu bırakın</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Kenardaki bir sütunu boş tutun: buna kuyu denir. Diğer dokuz sütunu dört satır yüksekliğinde doldurun; I bir dörtlü yapacaktır.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Bir kuyu yeter</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>İkinci bir derin boşluk ikinci bir I ister; onu da uzun süre bekleyebilirsiniz. Dar bir boşluğu henüz iki kare derinliğindeyken doldurun. Oraya bir J veya L sığar.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>İlk parçayı dar boşluğa sarkıtın ve kuyuyu açık bırakın.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Çıkıntıyı onarın</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Yanlış yere konan bir parça çıkıntı oluşturmuş. Üstüne yığmayın. Yanı hâlâ açıkken altına bir parça sokun, sonra yığmayı sürdürün.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>T&apos;yi düz yüzü altta olacak şekilde indirin, sonra çıkıntının altına taşıyın.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Üstten tıraşlayın</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Yığın büyüyor ve görünürde I yok. Üstteki satırları başka parçalarla temizleyin ve kuyunun üstünde hiçbir şey bırakmayın. Buna tıraşlama denir.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Kuyuya koyduğunuz her şey temizlenen satırlarla birlikte kaybolmalı.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Bütün bir torba</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Parçalar torbalar hâlinde gelir: yedi şeklin hepsi, karışık sırayla. Burada önce I geliyor. Diğer altısını yığarken onu saklayın, sonra bir dörtlü yapın.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Altıncı parçadan sonra I&apos;yı geri almak için saklamayı kullanın.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Kendi başınıza yığma</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Artık parçalar her seferinde yeni bir sırayla geliyor. Yığını düz tutun, zikzak parçalar için bir basamak bırakın ve uymayan parçayı saklayın. Delik bırakırsanız üstündeki satırları temizleyin.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Kendi başınıza dörtlü</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Dokuz sütuna yığın ve kenarda bir kuyu bırakın. I erken gelirse onu saklayın. Delik bırakırsanız üstündeki satırları temizleyip devam edin.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Teknik</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Her parçayı en az tuşla yerleştirin.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Duvara kaydırın</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>İyi teknik, en az sayıda tuşa basmak demektir; fazlası teknik hatadır. Bir hareket tuşunu basılı tutarsanız parça duvara kadar kayar. Bu tek basış sayılır.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Kaydırıp geri gelin</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Duvardan bir sütun uzağa inmek için duvara kadar kaydırın ve tek basışla geri gelin. Bu iki basış eder; tek tek basarak gitmek ise üç.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Kısa dönüş</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Saatin tersine bir dönüş, saat yönünde üç dönüşle aynı işi görür. İki döndürme tuşunu da kullanın ve asla üç kez döndürmeyin.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>J&apos;yi saatin tersine, L&apos;yi saat yönünde döndürün.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Döndürün, sonra kaydırın</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Bir parçayı duvarın dibine dik koymak için önce döndürün, sonra kaydırın. Önce kaydırırsanız dönüş bir sütunluk boşluk bırakabilir.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Kaydırın, sonra döndürün</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Bir parçayı duvardan bir sütun uzağa dik koymak için önce kaydırın, sonra döndürün. Sol duvarda saat yönünde, sağ duvarda saatin tersine döndürün. Geri gelmeniz gerekmez.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S ve Z iki türlü dik durur</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>İki dönüş de S&apos;yi veya Z&apos;yi dik konuma getirir ama aynı yerde değil. Saatin tersine dönüş onu daha sola, saat yönünde dönüş daha sağa koyar. Doğru dönüş bir basış kazandırır.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: saatin tersine dönüş ve sola bir basış. Z: saat yönünde dönüş ve sağa bir basış.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>Dik I</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I da dönüş yönüne göre farklı sütunlarda durur. Sol duvardayken saatin tersine dönüş onu ikinci, saat yönünde dönüş üçüncü sütuna koyar. Sağ duvarda yönler tam tersidir.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Her I&apos;yı önce yakın olan duvara kaydırın. Sonra tek dönüş yeter.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Hatasız bir torba</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>Her yere en çok iki hareket ve iki dönüşle ulaşılabilir. Her parçada, hiçbir tuşa basmadan önce hangilerine basacağınıza karar verin.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Kendi başınıza teknik</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Şimdi yerleri kendiniz seçin. Yavaş oynayın ve önce tuşları düşünün. Tuşları düşünmenize gerek kalmadığında hız kendiliğinden gelir.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Zamana karşı</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Temponuzu koruyun ve her parçayı yerleştirirken sıradakilere bakın. Her temizleme sayılır; bu yüzden yığını alçak ve sade tutun.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kazı</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Çöpü temizleyin ve zor durumdan kurtulun.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Çöp</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Çöp, her birinde bir boşluk olan gri satırlardır. Boşluğu doldurunca satır diğerleri gibi temizlenir. Aynı anda iki satıra ulaşmak için bu parçayı dik koyun.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Boşluğun üstünü açın</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Çöpteki boşluğu kendi kareleriniz örtüyor. Bulundukları satırı temizlerseniz boşluk yeniden açılır.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Önce renkli satırı tamamlayın.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Sonraki boşluğu açık tutun</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Bir çöp satırı temizlenince parçanın bir kısmı geride kalır. Önce sonraki satırdaki boşluğu bulun ve kalan kısmı ondan uzak tutun.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>T&apos;yi, ucu ikinci boşluğun ters yönüne bakacak şekilde dik koyun.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Kazamayan bir parça</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O parçası çöpteki hiçbir boşluğa sığmaz. Böyle bir parçayı, altında boşluk olmayan sütunlara koyun; orada size engel olmaz.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>O parçasını yerleştirmeden önce tüm satırlardaki boşluklara bakın.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Çöpten dörtlü</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Boşluklar aynı sütundaysa çöp hazır bir kuyudur. I&apos;yı saklayın, boşlukları örten satırları temizleyin, sonra onu kullanın.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Bıraktığınız deliği açın</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Kendi yığınınızdaki bir delik, çöpteki bir boşluk gibidir. Üstündeki satırları temizleyin ve o sütuna başka bir şey koymayın.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Deliği iki satır örtüyor. İkisi de gitmeli.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Sırayı seçin</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Her parça yalnızca bazı boşluklara ulaşabilir. Saklamayı kullanarak sırayı değiştirin ki her parça bir satır temizlesin.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>İki parçanızdan hangisinin sonraki boşluğu açık bıraktığını düşünün.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Tepeden dönüş</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Tepeye yakınken dörtlü beklemeyin. Her temizleme fırsatını kullanın ve ortayı alçak tutun, çünkü yeni parçalar orada belirir.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Önce renkli satırları temizleyin; bunu yaparken çöpteki boşluğu örtmeyin.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Kendi başınıza kazın</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Çöpün tamamını kazın. Saniyeleri değil parçaları sayın: her parçayı bırakmadan önce hangi boşlukları örteceğine bakın.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spinler</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Parçaları, düşerek giremeyecekleri yerlere döndürerek sokun.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>İkili T-spin</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T bu yuvaya düşerek giremez ama dönerek girebilir. Onu dik konuma getirin, indirin ve çıkıntının altına döndürün. Buna T-spin, iki satır temizlerse ikili T-spin denir.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>T&apos;yi, ucu çıkıntının ters yönüne bakarken indirin, sonra ucu aşağı bakacak şekilde döndürün.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Çıkıntıyı ekleyin</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>T biçimli bir boşluk, üst köşelerinden biri örtülünce yuvaya dönüşür. İlk parçayı, bir karesi boşluğun üstüne taşacak şekilde yerleştirin.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Yalnızca bir köşeyi örtün, yoksa T içeri giremez.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Yuvayı kurun</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Yuva; bir kare genişliğinde bir boşluk, onun üstünde üç kare genişliğinde bir boşluk ve bir çıkıntıdan oluşur. T gelmeden önce çevresindeki iki satırı da tamamlayın.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>T şeklindeki yeri boş bırakın ve girişini açık tutun.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>Tekli T-spin</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>Tek satır temizleyen T-spin&apos;e tekli T-spin denir. Burada geniş satır tamam değil ama dar satır tamam. T-spin&apos;i şimdi yapın, sonra diğer satırı tamamlayın.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>S ve Z spinleri</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S&apos;yi iki seferde de saat yönünde, Z&apos;yi iki seferde de saatin tersine döndürün.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>J ve L spinleri</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L veya J, yatay bir boşluğa bir kare genişliğindeki bir ağızdan girebilir. Parçayı, kancası örtülü kısmın üstüne gelecek şekilde dik indirin ve geri döndürün. Aşağı seker ve yatay oturur.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>L&apos;yi saatin tersine döndürün, indirin, sonra saat yönünde döndürün. J ile tersini yapın.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>I spini</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>En uzun sekmeler I&apos;dadır. Onu bu tünelin ucundaki ağza dik indirin ve içeride yatacak şekilde döndürün.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>I ağızdan dışarı sıçrarsa yeniden indirin ve öbür yöne döndürün.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>Üçlü T-spin</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>T&apos;yi düz yüzü altta olacak şekilde indirin ve gidebildiği kadar çıkıntının altına taşıyın. Sonra döndürün; iki satır aşağı sekerek yuvaya girer.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>T&apos;yi, ucu orta satırdaki girintiye bakacak şekilde döndürün.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Üçlü kurun</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Üçlü için yuvanın üstünde bir çıkıntı, onun altında da T&apos;nin gireceği boş bir satır gerekir. Üç satırı tamamlayın, sonra çıkıntıyı kurun.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Çıkıntı tam olarak derin sütunun üstüne kadar uzanmalı.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Kendi başınıza spin</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Yuvayı kurarken T&apos;yi saklayın. Yuvanın iki yanını düz yığın ve çıkıntıyı en son ekleyin.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Açılışlar</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>T-spin veya tam temizlik ile başlamanın bilinen yolları.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Açılış, ilk torbaları dizmenin bilinen bir yoludur. TKI daha ilk torbada bir ikili T-spin yapar. Bunun için I erken gelmeli ve ortaya yatay konmalıdır.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Önce I&apos;yı yatırın. Zikzak parçalardan biri onun üstüne yatar, diğeri yanında dik durur.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Bu açılışın amacı alanı on parçayla boşaltmaktır. I&apos;yı saklayın ve diğer altı parçayla dört satır yüksekliğinde iki blok kurun. Aralarındaki yeri ikinci torba dolduracak.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Üç parçayla bitirin</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Burada I, Perfect Clear Opener içinde zaten dik duruyor. Kalan yeri üç parça doldurur. Son parçadan önce bir satır temizlenebilir; bu da boş yerin şeklini değiştirir.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>İlk parça en üst satırı hemen temizleyebilir.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Dört parçayla bitirin</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>I henüz oynanmamışsa bitirmenin daha çok yolu vardır. Beş parça görüyorsunuz, dördü gerekiyor. Hiçbirini yerleştirmeden önce hangisini dışarıda bırakacağınızı seçin.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I yatay konup ortadaki bir satırı temizleyebilir.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: ilk torba</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon, iki torbayla altında bir üçlü olan bir ikili T-spin kurar. İlk torba tabanı oluşturur. O parçasının yanındaki sütunu boş bırakın.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: spinler</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>İkinci torba çıkıntıları kurar. İlk T, üçlüdeki gibi aşağı seker, sonra düşer ve ikili için bir kez daha döner. Bu temizleme, sonraki T için üçlüyü açar.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Her T&apos;yi üstteki çıkıntının yanından dik indirin ve hep aynı yöne döndürün.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: ilk torba</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, kısaca MS2, bu hâliyle veya aynalanmış olarak her ilk torbayla kurulabilir. Altı parça tabanı oluşturur. Yedincisi saklanır ve ikinci torbayı bekler.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>İlk parçayı saklayın.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: üçlü</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Saklanan parça ve ikinci torba bir üçlü T-spin kurar. Üst kısmı sade tutun, çünkü tam temizlik için orayı üçüncü torbanın doldurması gerekir.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: tam temizlik</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Üçlüden sonra beş satır kalır. Bunları üçüncü torbanın altı parçası doldurur. Önce en alttaki boşluğu ve çıkıntının altını nasıl dolduracağınızı planlayın.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Kendi başınıza açılış</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Rakibinize çöp gönderin, onunkini durdurun.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Saldırı, gönderdiğiniz çöptür. Tekli hiçbir şey göndermez; ikili bir, üçlü iki, dörtlü dört satır gönderir. İkili T-spin de yalnızca iki satır temizleyerek dört satır gönderir.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Burada I ile dörtlü yapılamaz. Onu saklayın ve T için bir çıkıntı yapın.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal etme</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O parçası hiçbir şey temizlemez; bu yüzden önce onu oynamayın.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Temizleyip zaman kazanın</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Bekleyen çöp, tek bir satır bile olsa satır temizleyen bir parçadan sonra yükselmez. Büyük saldırınız hazır olana kadar küçük temizlemeler yapın.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Her parça bir satır temizlemeli ve çöpteki boşlukların üstünde hiçbir şey bırakmamalı.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Dörtlü veya T-spin ile yapılan bir temizleme, önceki temizleme de bunlardan biriyse back-to-back olur ve bir satır fazla gönderir. Burada yuva kuyunun üstünde; bu yüzden T-spin, kuyuyu dörtlü için açık bırakır.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Back-to-back&apos;i sürdürün</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Hiçbir şey temizlemeyen parçalar back-to-back&apos;i bitirmez ama sıradan bir temizleme bitirir. Dörtlüden sonra yuvayı hazırlayın. Artan parçayı, hiçbir şey temizlemeyeceği ve T&apos;yi engellemeyeceği bir yere koyun.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>İki sütunlu kombo</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Kombo, her biri satır temizleyen art arda parçalardır. Kombo uzadıkça her temizleme daha çok çöp gönderir. En kolay, iki sütun genişliğinde bir kuyuda yapılır.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Her parçanın kuyuda ne bıraktığına ve sonrakinin yine de satır temizleyip temizleyemeyeceğine bakın.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Dört sütunlu kombo</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>Dört sütun genişliğindeki bir kuyuda her parça yalnızca bir satır temizler; böylece kombo daha uzun sürer. Kuyuda hep üç kare kalır. Onları sonraki parçaya uyan bir şekilde bırakın.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Bir parça hiçbir şeyin uymadığı bir şekil bırakacaksa saklamayı kullanın.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Yaylım ateşi</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Yaylım ateşi, kısa sürede yapılan, iptal edilemeyecek veya kazılamayacak kadar hızlı, büyük bir saldırıdır. Temizlemelerinizi birbirine bağlayın: kombo, T-spin ve back-to-back dörtlü üst üste eklenir.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Küçük temizlemelerle başlayın ki büyükler kombonun sonuna gelsin.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Kendi başınıza saldırın</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Dörtlü ve T-spin yapın, back-to-back&apos;i sürdürün. Küçük temizlemeler yığınınızı tüketir ve az çöp gönderir.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Kazın ve karşılık verin</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Rakibinizin çöpü sizin saldırınıza dönüşebilir. Boşlukların aynı sütunda olduğu yerlerde dörtlü için bir I saklayın ve sonraki boşluk sütununun üstünü açık tutun.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Köprüler, T-spin zincirleri ve 6-3 yığma.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3 yığma</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>6-3 yığmada kuyunun bir yanında altı, diğer yanında üç sütun bulunur. Böylece iki yanda da T-spin için yer kalır. Dar yana az parça uyar; bu yüzden önce orayı planlayın.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Üç sütunu hangi parçaların dolduracağına karar verin. Kalanlar geniş yana gider.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Yuvayı erken görün</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Neredeyse dolu bir satırın altında bir yuva gizli olabilir. Yığını o satır olmadan hayal edin. Sonra o satırı, girişi açık bırakan bir parçayla temizleyin.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>İlk parçadan geriye kalanlar yuvayı örtmemeli.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Köprü</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Köprü, T-spin yapmak için kuyuyu bilerek örtmektir. Örten kareler spinin temizlediği iki satırda bulunur; böylece kuyu yeniden açılır.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O parçası kuyunun üstüne taşar ve yuvanın yanını oluşturur.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Dik köprü</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Dik duran bir zikzak parça kuyuya sarkıp bir yuvanın yanını oluşturabilir. Spinden sonra yalnızca en üst karesi kalır, o da kuyunun yanında. Çıkıntıyı başka bir parça ekler.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Super T-spin Double, kısaca STSD yuvasına üçlüdeki gibi girilir ama girintisi iki satır yüksekliğindedir. İlk T iki satır temizler ve ikincisi için bir yuva bırakır.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>İlk T&apos;yi dik indirin. Bir dönüş onu çıkıntının altına sokar, sonraki de aşağı indirir.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>STSD kurun</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>T&apos;nin girdiği satırda tam üç boş hücre olmalı.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fraktal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Fraktal, tam üst üste duran iki ikili T-spin yuvasıdır. Alttakinin üstü örtülüdür ama ilk spin onu açar. Sonra aynı çıkıntı yeniden işe yarar.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Üstteki yuvayı tamamlamak için alttakinin köşesini bilerek örtün.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Artı biçimli bu boşluğa üçlüdeki gibi girin, sonra T&apos;nin ucu öbür yöne baksın diye iki kez daha döndürün. T, artının üst ve alt satırlarını temizler ve ikinci bir yuva bırakır.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>İlk T&apos;nin ucu yukarı veya aşağı bakarsa ikinci yuva kaybolur.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Önce üçlü, sonra ikili</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Bir üçlü yuvasının altındaki satırın boşluğu girintinin altındaysa çıkıntı iki kez kullanılabilir. Üçlüden sonra bir ikili T-spin yuvasını örter. Buna TD saldırısı denir.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Girişi, aynı zamanda bir ikilinin geniş satırı olacak şekilde kurun.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Uzun bir zincir</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Satırları yalnızca dörtlü ve T-spin ile temizleyin. Kuyuyu ortaya yakın tutun; yuva çıkmazsa köprü kurun.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Her parçayı değerlendirin</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Her iki parça için bir satır gönderin. Yalnızca dörtlülerle bu pek olmaz; bu yüzden her T için bir T-spin planlayın.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Daha ilk torbada bir ikili T-spin; geriye birçok şekilde sürdürülebilen düz bir yığın kalır. I&apos;nın erken gelmesi gerekir.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>İki torba, hemen altında bir üçlü olan bir ikili T-spin kurar: yavaş bir başlangıç, ardından ağır bir darbe.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>İkinci torbanın çoğu zaman doldurup on parçada alanı boşalttığı bir kutu.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>İki planı açık tutan bir ilk torba: ikinci torba izin verirse tam temizlik, vermezse ikili T-spin.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>İlk torbada bir ikili T-spin; altındaki boşluğu ikinci torba başka bir spine dönüştürür. O parçası erken geldiğinde uygundur.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>İlk torbadaki bir T-spin, back-to-back&apos;i başlatır; böylece ikincideki üçlü daha sert vurur.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>İkinci torbada bir üçlü T-spin, üçüncüde bir tam temizlik. Her ilk torbayla kurulabilir.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Mountainous Stacking&apos;in, I&apos;nın zeminde yatay durduğu eski biçimi: bir üçlü, ardından bir tam temizlik.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Her ilk torbayla bir üçlü T-spin, ardından bir tam temizlik. I, O parçasının yanında dik durur.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Bir üçlü T-spin, ardından büyük olasılıkla bir tam temizlik. I&apos;nın erken gelmesi gerekir.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Bir tekli T-spin, bir ikili, ardından bir tam temizlik: ilk üç torbanın her biriyle bir saldırı.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Yeni back-to-back&apos;ler için kuyu bırakan bir tekli T-spin ve ardından bir ikili. Single Double PC gibi başlar.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Bir üçlü T-spin, ardından bir tam temizlik; ilk torbanın T&apos;si duvarın bir parçası olur.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>TKI&apos;ye uymayan torbalar için: ilk torbada bir ikili T-spin, ikincide bir tane daha.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Altı parça bir blok oluşturur; sonraki dört parça yanındaki dört sütuna girerek tam temizlik yapar.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>T-spin için T&apos;nin ortasının çevresindeki dört köşeden üçü dolu olmalı. Ucunun yanındaki iki köşe de dolu değilse yalnızca mini olur.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Dönüşü engellenen parça, yer bulmak için küçük bir adım atmayı dener. Buna sekme denir. Her parçayı boşluğuna indirin ve aynı yöne iki kez döndürün: sekme onu çıkıntının altına sokar.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Zikzak parçalardan biri yuvanın girintisini örter, bir J veya L de çıkıntıyı oluşturur.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Artık torba her seferinde yeni. Bir şey yerleştirmeden önce sıradaki parçalara bakın. I erken geliyorsa TKI&apos;yi, gelmiyorsa MS2&apos;yi veya kendi kuracağınız bir yuvayı deneyin.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Kırmızı gösterge bekleyen çöpü gösterir. Satır temizlemeden bir parça yerleştirdiğinizde bu çöp yükselir. Önce siz saldırırsanız saldırınız onu iptal eder.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Üç sütun genişliğindeki bir boşluk STSD&apos;ye dönüşebilir. J ile L&apos;den biri boşluğun yanını doldurur ve orta sütunu örter. Diğeri, üçlüdeki gibi çıkıntıyı oluşturur.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>bir rauntta 1 ile %L1 arasında oyuncu olmalı</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>oyuncularının alanları farklı boyutlarda; Stackwell bunu gösteremiyor</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>TETR.IO veya Jstris oyunu içermiyor</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>%L1 raunttan fazlasını içeriyor</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>%1 seçeneği %L2 ile %L3 arasında bir sayı olmalı</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>TETR.IO&apos;nun %1 seçeneği %2 olarak ayarlıyken oynanmış; Stackwell bunu desteklemiyor</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>hangi seçenekler ve tohumla oynandığını belirtmiyor</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>bu bir Quick Play (zenith) oyunu; Stackwell bunu desteklemiyor</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>olaylarından birinin zamanı yok</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>oyunlarından birinin sonu yok, yani yarıda kesilmiş</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>bu bir dosya değil, klasör</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>okunamıyor: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>dosya %1 sınırını aşıyor</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 burada yalnızca %2 olabilir; %3 olamaz</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1, %2 ile %3 arasında bir tam sayı olmalı; %4 olamaz</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 şunlardan biri olmalı: %2; %3 olamaz</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>dosya adı boş</translation>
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
        <translation>%1 sağa dönük, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 ters, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 sola dönük, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Genişlik %L1, yükseklik %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>En altta, %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Üstünde, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>Çerçevede.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>%Ln satır temizler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>%Ln delik bırakır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Oturuyor.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>İneceği yer:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Çerçevenin yeri:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Alan boş.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Yükseklik %L1, %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Boş hücreler:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>Saklanan: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Saklanan parça yok.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Sıradaki: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln satır temizlendi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Spin.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Tam temizlik.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 ila %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>sütun %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>sütun %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Satır %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Önce saklayın</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Kaydetmeden Çık</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Oyun alanı</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>%1 diye bir klasör yok</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>%1 diye çalıştırılabilir bir program yok</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation>Kombo %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Seviye %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>%L1 iptal edildi</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-back ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>Mini %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Saldırı %L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Sohbet</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Bir şey yazın</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klavye</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Oyun kolu</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Ok tuşları</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Solak</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Tek elle</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Hazır ayar:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>Çubuk ölü &amp;bölgesi:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, oyun kolu düğmesi %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, tuş %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>“%1” için oyun kolunda bir düğmeye basın.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>“%1” için bir tuşa basın.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Tuşu Kaldır</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Tuşu Taşı</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Tuşu olmayanlar: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Hazır ayar, önceki tuşların yerini aldı.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Yalnızca Alıştırma modunda. Bunlar Yeniden başlat, Tam ekran veya Nasıl oynanır ile aynı tuşu kullanabilir.</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 menülere ayrılmış. Tek bir tuşa basın.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 zaten “%2” eyleminin tuşu. “%3” eylemine taşınsın mı?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Bir kutuya tıklayın, sonra tuşa basın. Tuşlar konumlarına göre tanınır; klavye düzenini değiştirdiğinizde yerlerinde kalır.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Sakla&amp;maya izin ver</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Özel Oyun</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms/satır</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Seviyeyle artar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Her oyunda yenisi</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Ana Ekran&apos;da kalması için ad verin</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>Ku&amp;rallar:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>Ş&amp;ekiller:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>Alan &amp;genişliği:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>Alan &amp;yüksekliği:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>&amp;Başlangıç seviyesi:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>&amp;Düşme hızı:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Hedef satır sayısı:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>&amp;Parça sırası:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>&amp;Tohum:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Ad:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Oyna</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Kaydet</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>“%1” özel oyunu silinsin mi? Rekorları korunur.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Tohumu seçilmiş bir oyun rekor tablosuna girmez.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Tohum en fazla 19 basamaklı bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Alan bu şekiller için çok dar.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Bu parça sırası yalnızca tetrominolar içindir.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>Tekrar Dosyası Aç</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Stackwell, TETR.IO ve Jstris tekrarları (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Tekrar Klasörünü İçe Aktar</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>Şekil &amp;Ekle</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>Şekli &amp;Kopyala</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>Şekli Ka&amp;ldır</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Seç…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Se&amp;tin adı:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Şekiller</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Ad:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Renk:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>&amp;Sıklık:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Bu set henüz oynanamaz: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Çizmek için tıklayın, sürükleyin ya da ok tuşlarıyla Boşluk tuşunu kullanın. Sağ tık veya Enter dönme merkezini belirler: Klasik kurallarda şekil bu noktanın çevresinde döner.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Her seferinde aynı &amp;parçalar</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Fazla tuşa basılan parçayı &amp;geri al</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Antrenmanım</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Antrenman</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Şu anki gibi</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Kombolar için dört sütun</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>A&amp;lan:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Yığınınızın altında hep bu kadar çöp satırı kalır; her birinin boşluğu başka bir yerdedir.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Kendi saldırınızın bu kadarı size geri döner.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>&amp;Sabit çöp (satır):</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>&amp;Zamanlı çöp (satır/dk):</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>Geri &amp;tepme (%):</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Yok</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Hedef:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>Ad&amp;et:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>Pa&amp;rça sınırı:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Ad:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Derslere Kaydet</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>&amp;Metin Olarak Kopyala</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Kopyalandı. Metni Stackwell&apos;e yapıştıran herkes oynayabilir.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Alan her denemeden sonra sıfırlanır ve başarılarınız sayılır.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Hedef yoksa bu, geri alma ve ipuçlarıyla birlikte Alıştırma modudur.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Kaydedildi. Öğren bölümünde, Dersler altında.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Kaydedilemiyor: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Yalnızca standart alandaki bir antrenman kaydedilebilir.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Buradan hedefe giden bir yol bulunamadı. En iyisi baştan başlamak.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Bir parça çerçevesine oturmadı.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Derece %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Sonraki: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Diğer Dersler</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Oyun Oyna</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Yine Dene</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Pes Et</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Yeni Torba</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Bu parçayı saklananla değiştirmek için %1 tuşuna basın.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>sonuna kadar %1</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tuşlar: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>İzleyin; kendiniz denemek için herhangi bir tuşa basın.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Alıştırma yeniden başlıyor.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Sıra sizde</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Örnek</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>zamanında yanıt vermedi</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>çöktü</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>%1 çıkış koduyla sonlandı</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>başlatılamıyor: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>istenenden çok daha fazla veri gönderdi</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>JSON nesnesi olmayan bir satır gönderdi: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>oynamayı reddediyor: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>yalnızca kural dışı hamleler önerdi</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Açılış Ekle</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Açılışım</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Bir fumen veya bağlantısını yapıştırın. Her sayfa bir kurma yoludur; gri hücreleri önceki bir sayfadan kalanlarla aynı olan sayfa ise bir devam yoludur.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Açılış eklenemiyor: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Ad:</translation>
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
        <translation>bu şekil seti artık yok</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Bunun yerine olağan değer kullanılıyor.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>buradaki bir ayar</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>“%1” siz düzenleyene kadar oynanamaz.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Oyunun grafiği</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Yığın yüksekliği</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Temizlemeler</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Parça/sn, en çok %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>Oyuncu &amp;adı:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Dil:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Göster:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;Hayalet: parçanın ineceği yer</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>I&amp;zgara</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>Alanın yanında &amp;tuşlar</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>&amp;Sıradaki parçalar:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>&amp;Geri sayım:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Hiçbir zaman</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Zamana karşı oyunlardan önce</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Her oyundan önce</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Du&amp;raklatmadan sonra</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>Du&amp;var sekmeleri:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Dönen bir parçanın önündeki engelden nasıl sıyrılacağı. SRS+, uzun parçaya iki yanda da aynı davranır. Değişiklik sonraki oyundan itibaren geçerli olur.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Sistemle aynı</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;Oynarken tüm istatistikler</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Te&amp;knik hatalar:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>Sprint ve Alıştırma modlarında</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Her zaman</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Hiçbir zaman</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Bu oyun kaydedilemiyor. Şimdi çıkarsanız son kayıttan beri oynadıklarınız kaybolur.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Hazır ayar:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>Yineleme &amp;gecikmesi (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Parça kaymaya başlamadan önce sol veya sağ tuşunu basılı tuttuğunuz süre.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>Yineleme &amp;aralığı (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Bu kaymanın her adımının süresi. 0 olursa parça doğrudan duvara gider.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>İndirme:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Parçanın yer çekimine göre kaç kat hızlı indiği.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Kayma &amp;beklemesi (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Düşüş &amp;koruması:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Bir parça kendiliğinden kilitlendikten sonra sert düşüş bu süre boyunca yok sayılır.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Rahat</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Rekabetçi</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Yeni bir parça belirdiğinde kaymanın ne kadar bekleyeceği.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>Geri sayım biterken tuş basılıysa hemen &amp;döndür (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Geri sayım biterken tuş basılıysa hemen &amp;sakla (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Bu ayarlar Retro ve Arcade için geçerli değildir.</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Tercihler</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Tekrarlar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Görmeden oynamak için %1 tuşlarına basın.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>tuş yok</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Hayalet, parçanın ineceği yeri gösterir. Sert düşüş parçayı hemen oraya koyar; indirme yalnızca hızlandırır.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Saklama, bir parçayı sonrası için kenara ayırır; her parçada bir kez kullanılabilir.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Yere inen bir parça yarım saniye daha kayabilir ve dönebilir; boşluklara bile girebilir.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Oyununuz sürekli kaydedilir: istediğiniz zaman çıkın, Ana Ekran&apos;dan devam edin.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Tek seferde dört satır, tek tek temizlenen dört satırın iki katı değerindedir; bu yüzden bir sütunu uzun parça için boş bırakın.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Her oyun kaydedilir. Tekrarını izlerken istediğiniz anda oyunu devralıp Alıştırma&apos;da, geri alma olanağıyla yeniden deneyebilirsiniz.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>İyi teknik, bir parçayı en az basışla yerleştirmektir. Hata puan değil, yalnızca zaman kaybettirir; Teknik Eğitmeni en iyi tuşları gösterir.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Oyunun Amacı</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modlar</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puanlama</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Satırları doldurun</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Düşen parçaları, satırları tam dolduracak biçimde kaydırın ve döndürün. Dolan satır kaybolur ve puan kazandırır.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Alçakta kalın</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Yığın tepeye ulaşınca oyun kaybedilir. Boş hücrelerin üstünü kapatmamaya çalışın: onları kazıp açana kadar satırları doldurulamaz.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Düşüş</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Tuşları Tercihler, Kontroller altından değiştirebilirsiniz.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>T parçasını, düşerek giremeyeceği bir boşluğa döndürün. Böyle iki satır temizlemek dörtlüden çok puan getirir.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: arada daha kolay bir temizleme olmadan bir diğerini izleyen dörtlü veya T-spin, bir buçuk kat puan getirir.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Kombo: art arda satır temizleyen her yeni parça bonus kazandırır.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Tam temizlik: büyük bir bonus için alanı tamamen boşaltın.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Satır temizlemek çöp gönderir: rakibinizin yığınını alttan yukarı iten gri satırlar. Tepeye ilk ulaşan raundu kaybeder.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Savunma</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Çöp önce alanınızın yanındaki kırmızı göstergede bekler. O beklerken saldırırsanız satıra satır iptal edilir. Kalanı, hiçbir şey temizlemeyen bir parça yerleştirdiğinizde yükselir.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Büyük temizlemeler daha çok gönderir; back-to-back, kombo ve tam temizlik de buna eklenir:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>150 satır temizleyin. Her on satırda parçalar daha hızlı düşer, siz de kuyudan biraz daha yukarı tırmanırsınız.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Maraton gibidir, ancak yığın tepeye ulaşana kadar sürer.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Hız hiç değişmez, dolan alan da yalnızca boşaltılır. Oyunu istediğiniz zaman bitirin.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>20, 40 veya 100 satır temizleyin. Yalnızca süreniz önemlidir.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>İki dakikada olabildiğince çok puan toplayın. En çok puanı dörtlü ve T-spinler getirir.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Alan, her birinde tek boşluk olan çöp satırlarıyla başlar. Hepsini olabildiğince hızlı temizleyin.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Basit kurallar: parçayı saklayamaz, yere indikten sonra kaydıramazsınız.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>8 bitlik konsolun kuralları: parçalar rastgele gelir; saklama ve sert düşüş yoktur.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Arcade makinesinin kuralları. Her parça ve her satır, 999&apos;a kadar bir seviye ekler; her yüzlüğü ancak satır temizleyerek geçersiniz. Puanınız size rütbe kazandırır.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Kuralları, alanın boyutunu ve şekilleri seçin, oyunu bir adla kaydedin.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Siz istemedikçe hiçbir şey düşmez. Hamleleri geri alın, alanı boyayın, ipucu isteyin.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Yan yana iki alan. Temizlediğiniz satırlar rakibinize çöp gönderir.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Bir maç kurarken başka saldırı kuralları da seçebilirsiniz:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Size en çok kaybettiren alışkanlıklar ve açabileceğiniz örnekler</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Tümü</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Doğruluk</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%%L1</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Parça/sn</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>100 parçada %L1 kez</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Parça %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Raunt %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Tekrarlar okunuyor…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>En az 20 parçalık bir oyunu bitirin veya içe aktarın; burada analiz edilir.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Oyunlarınız analiz ediliyor: %L1 / %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>%Ln oyuna göre.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>İçe aktardığınız maçları eklemek için birini açın ve kendi tarafınızda Bu Benim düğmesine basın.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Davet</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Daveti Kopyala</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Yerel Ağda Listele</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>İnternete Aç</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Daveti arkadaşlarınıza gönderin. Başka evdeki bir arkadaşınız için önce “İnternete Aç” düğmesine basın; böylece modeminizden ona izin vermesi istenir.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>İçeri Al</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Reddet</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 katılmak istiyor. Ekranında %2 yazıyor mu?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Odaya Katıl</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adınız</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Davet</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Bir davet yapıştırın veya adres yazın</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Ağınızdaki odalar</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Aranıyor… Ağınızdaki bir arkadaşınız Düello ekranında “Oda Kur” ile oda açabilir.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Bunlar için davet gerekmez: sizi oda sahibi içeri alır.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Sütun %L1, satır %L2: boş</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Sütun %L1, satır %L2: dolu</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Basın…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Bir tuşa basın…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Taşı</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Döndür</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Geri al, yinele</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>İpucu, çöz</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Boya, sil</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Çizgi çek</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Yeni torba</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Önizleme</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Sistemle aynı</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Yüksek karşıtlık</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>Hücre &amp;stili:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>Parça &amp;renkleri:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Protanopi için (kırmızı)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Döteranopi için (yeşil)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Tritanopi için (mavi)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Her parçaya bir &amp;desen</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Hareketi azalt</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Düz</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Mücevher</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Şeker</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Piksel</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>Alanın arkasında &amp;manzaralar</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>Parçanın karelerini &amp;birleştir</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Efektler:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Hareket eden veya yanıp sönen tüm efektleri kapatır.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Oyun kolu: A seçer, B geri döner, LB ve RB öğeler arasında geçiş yapar</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Metin açılamıyor: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Bu bir tekrar bağlantısı, ancak Stackwell hiçbir şey indirmez. Tekrarı sitesinden kaydedin ve dosyayı burada açın.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Dinleyerek oynama kapalı.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Dinleyerek oynama açık. İlk dersle, Zen veya Alıştırma ile başlayın.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Raunt %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Bu rauntların toplamı</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>İki Oyuncu</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Gereken raunt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Parça/sn</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Bot Seç</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>TBP bot protokolünü kullanan herhangi bir program. Sizin yetkilerinizle çalışır; bu yüzden yalnızca güvendiğiniz bir programı seçin.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Komut</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Çalışma klasörü</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Stackwell&apos;in çalıştığı yer</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Göz At…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Parça başına milisaniye</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Her oyuncunun tuşları ve hassasiyeti Tercihler&apos;den değiştirilebilir.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Bot Programı</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Raunt kazandığınızda güçlenir, kaybettiğinizde zayıflar. Siz zor durumdayken baskıyı azaltır.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>Seviyesine göre</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 parça/sn</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Saldırı/dk</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, şu an %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Rakip Seç</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Kurallar: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Özel</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>Arkadaşlarla, evde veya internetten:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Oda Kur</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Yalnızca kendi hızındaki tek bota karşı oynanan maç sayılır.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bot sayısı</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Hedef: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>Odadakiler</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Bot Ekle</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Saldırısı</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Handikap: seçilen oyuncunun saldırısının ne kadarının ulaştığı.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Çıkar</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Oda sahibi</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Saldırısı %%L1</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Uzakta</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Oynuyor</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>İzliyor</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Sonraki maç</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Hazır</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Hazır değil</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>%1 odadan çıkarılsın mı?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>En iyi an: %1, %L2 satırlık saldırı</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>En iyi an: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>Oynanan</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Denenen</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Alanda gösterilen hamle dizisi (Boşluk)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Dizide geri (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Dizide ileri (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← tek basış, ⇤ duvara kaydırma, ↻ ise döndürmedir.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Hiç parça yerleştirilmediği için analiz edilecek bir şey yok.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sıra sizde</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Her zamanki tuşlarınızla bir parça yerleştirin; motor değerlendirecek.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Denemeniz: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Parça %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Parça %L1: motorun hamleleri</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Oynanan hamle: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Kaçan fırsat</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Parça %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Basılan: %1     Gereken: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Hata %L1 / %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2 hamleden %L1 tanesini buldunuz.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Bu en iyi hamle.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Bu iyi bir hamle.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Çerçeve, motorun hamlesini gösteriyor.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Daha iyi bir hamle var. Yeniden deneyin.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Çerçeve, oynadığınız hamleyi gösteriyor. Daha iyisini bulup oynayın.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Başka bir yer daha uzun dayanmanızı sağlardı</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Sağlam bir hamle, ancak motor başkasını tercih ediyor</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Motorun hamlesi kadar iyi</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Önce saklayın</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Yığın tepeye ulaştı, alan boş olarak yeniden başlıyor.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>İndi.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Son sonuçlarınız kaydedilemiyor. Şimdi çıkarsanız kaybolabilirler.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Tekrar açılıyor…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell kaydedemiyor. Oynamaya devam edebilirsiniz, ancak yeni veriler çıktığınızda kaybolacak.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(ve %n sorun daha)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Okunabilen her şey korundu. Dosyanın eski hâli artık %1 adıyla yanında duruyor.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Açılışlar</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Hangileri uyar? Torbayı yazın: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>İlk torba ve ayna görüntüsü</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Devam yolları</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Kaldır…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ekle…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Bir fumenden kendi açılışınızı oluşturun</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Bu torbaya açılışlarınızdan hangisi uyar?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Torba</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Açılış</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Kurulan</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%%L1</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Saklama kullanılırsa ilk torbaların %%L1 kadarı buna uygundur.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Bu torbaya hiçbiri uymuyor</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>“%1” kaldırılsın mı?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>Bu torbayla</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Başlangıç seviyesi</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Şekiller</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Devam Et</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Yeniden Başlat</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Oyunu Bitir</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Kaydet ve Çık</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana Ekran</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Saklanan</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sıradaki</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Kuyruk ve Saklanan</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Oyundaki parça en başa yazılır. Sonuncudan sonra sıra yine rastgele olur.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Bu oyunun parçaları: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Kuyruk:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Saklanan:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parça</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Alıştırma Konumları</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Devam Et</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Sil…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>En yenisi baştadır. Bir konum siz silene kadar burada kalır.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Önceki bir konum yok. Alıştırma&apos;da bıraktığınız her konum burada yer alır.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Bu konum silinsin mi?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>bu fumende hiç sayfa yok</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>Fırça</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Boyamak veya silmek için alanda sürükleyin. Sonraki renk için buraya tıklayın.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Kuyruk…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Önceki sayfa</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Sonraki sayfa</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Çekim: var</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Çekim: yok</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Sayfa %L1 / %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Panodan bir alan açar. Bu, oyuncuların alan paylaşmak için kullandığı kod olan fumen biçiminde olmalıdır.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Antrenman…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Önce saklayın</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Aranıyor…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>%Ln parçayla tam temizlik. Her adım için yeniden basın.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Altı satır içinde tam temizlik bulunamadı</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Bunun için Modern kurallar, tetrominolar ve standart alan gerekir</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Fazla tuşa bastınız (şimdiye dek %L1 kez). Şunu deneyin: %2</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Tercihler</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Hassasiyet</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Görünüm</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>İki Oyuncu</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>“%1” sayfasındaki her şey sıfırlansın mı?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Sıfırla</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Zaman içindeki sonuçlar</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— O ana dek en iyi</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Yığının kalitesi</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, galibiyet</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, yenilgi</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Adım adım izlenecek, analiz edilecek ve devralınacak taraf (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Raunt</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Önceki ve sonraki raunt (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Bu Benim</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Bu Benim</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>İçe aktarılan maçlar artık bu oyuncunun tarafında açılır.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Dosyadaki toplamlarla uyuşuyor</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>Raunt %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Bitmedi</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Doğrulanmadı</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln raunt</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>İzlendi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln oyuncu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Tekrarlar</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Dosya Aç…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa Aktar…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Tekrarlar okunuyor…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Henüz tekrar yok. Bitirdiğiniz her oyun burada görünecek.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Burada tutulanlar: son %L1 oyununuz, rekor tablosundakiler ve yıldızlılar.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Yıldızı Kaldır</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Yıldız Ekle</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Tekrarı Dışa Aktar</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>“%1” oyununun bu tekrarı silinsin mi? Rekor varsa tablosunda kalır.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Klasörü İçe Aktar…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Burada Oynanan</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>İçe Aktarılan</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>İncelemek için TETR.IO ve Jstris tekrarlarını açın, sürükleyip bırakın veya yapıştırın. Siz silene kadar burada kalırlar.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>“%1” içe aktardıklarınızdan silinsin mi? Alındığı dosya korunur.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Önceki parça (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Sonraki parça (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Hız (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zaman çizelgesi</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Temizlemeler çizginin üstünde, teknik hatalar altında işaretlidir.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Devral</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Bu konumdan Alıştırma&apos;da devam et (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Duraklat (Boşluk)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Oynat (Boşluk)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Parça %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Tekrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Doğrulanmadı</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Yine Oyna</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana Ekran</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Süre doldu!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Başardınız!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Oyun bitti</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Oyun bitirildi</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>%L1. sıra. Rekorunuz: %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Yeni kişisel rekor! Önceki: %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>İlk %L1 arasında değil. Rekorunuz: %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Alıştırma rekor tablosuna girmez.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Hiç parça yerleştirilmedi, bu yüzden bu oyun sayılmaz.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>Yalnızca tamamlanan oyunlar rekorlara girer.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Tohumu, kuyruğu veya alanı seçilmiş bir oyun rekor tablosuna girmez.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>İlk sonucunuz. Geçebilir misiniz?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Başka saldırı kurallarıyla oynanan bir oyun rekor tablosuna girmez.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Doğruluk %%L1</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Teknik %%L1</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Analiz ediliyor… %%L1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Tüm hamleler</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Önemli hamleler</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Daha Az Göster</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tümünü Göster</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Devral</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Bu konumdan Alıştırma&apos;da devam et</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Hamle Dene</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Burada bir hamle oyna ve değerlendirmesini gör (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Hatalardan Öğren</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Her hata için daha iyi bir hamle bul (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Yanıtı Göster</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>%L2 hamleden %L1 tanesini buldunuz.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Çalışılacak konu: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Raunt %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Hata yok</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln hata</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln kaçan fırsat</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Ayrılırsanız oda herkes için kapanır.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Odadan ayrılırsanız maçtan elenirsiniz.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Odadan ayrılmak istiyor musunuz?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Oda açılamıyor: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Odayı Kapat</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Odadan Ayrıl</translation>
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
        <translation>Menü</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 katılmak istiyor. Odada yanıt verebilirsiniz.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Ayrıldı</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Yeniden bağlanıyor…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Uzakta</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Raunda Dön</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Oda ve Sohbet</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Raunttan Çekil</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Raunt sürüyor</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Odadaki oyun duraklatılamaz.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Oda</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Kazandınız!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 kazandı!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Maç yarıda kesildi</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Raundu kazandınız</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>Raundu %1 kazandı</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Bu raunt sayılmıyor</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Raunt berabere bitti</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Oyunların eşitlemesi bozuldu: aynı tuşlar iki bilgisayarda farklı alanlar oluşturdu.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Bir raunt bir saat sonra biter.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Kimse yenik sayılmaz ve tekrarlar korunur.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Henüz hazır değil: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Maç için en az iki oyuncu gerekir.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana Ekran</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Hazır</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Sonraki Raunt</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Sonraki Maçta Oyna</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Saldırısı %%L1</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Oda sahibi ayrıldıysa kimse kaybetmedi. Sizin bağlantınız koptuysa diğerleri siz olmadan devam etti. Tekrarlar kayıtlı kalır.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Oda sahibi kuralları değiştirdi. Odada görebilirsiniz.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Alanlara Bak</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Odanın yeni bir daveti var. Eskisi artık çalışmıyor.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Davet kopyalandı. Bir sohbete yapıştırın.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Bağlanıyor…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Oda sahibinin sizi içeri alması bekleniyor. Onun ekranında da görünen bu kodu ona söyleyin.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Oda</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana Ekran</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Yine Dene</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 raunt alan kazanır</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Gereken raunt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Ayrıl</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Yalnızca İzle</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Oyuna Gir</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>Maça Git</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Hazır</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Hazır</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Bağlantı koptu. Yeniden bağlanıyor…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Bir maç oynanıyor.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Tüm yerler dolu. Biri boşalana kadar izleyeceksiniz.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Maç için en az iki oyuncu gerekir.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Tüm oyuncular hazır olunca maç başlar.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Sonraki maç: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Kurallar değişti: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Oyuncular ve Sohbet</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Kuralları yalnızca oda sahibi değiştirebilir.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Bu maç siz olmadan başladı. İzleyebilir, sonrakinde oynayabilirsiniz.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>İlerleme ölçütü</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Kaldır…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Tümünü Kaldır…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa Aktar…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>Tüm modlarda:  oyun %1  ·  satır %2  ·  parça %3  ·  süre %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Bu oyunun tekrarı artık yok.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>%2 adlı oyuncunun %1 sonucu kaldırılsın mı?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Tüm “%1” sonuçları kaldırılsın mı?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Tümünü Kaldır</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Rekorları Dışa Aktar</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV dosyaları (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>Bu oyun için henüz rekor yok.
Bir kez bitirin ya da yukarıdan başka birini seçin.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Henüz rekor yok.
Bir oyun bitirin, ilk rekor o olsun.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Oyun koluyla oynanıyor</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Çizim ızgarası</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Şekil Düzenleyici</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Dene</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Şekil seti</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Henüz kaydedilmedi</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Yeni</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Şekillerim</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Çoğalt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>İçe Aktar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa Aktar</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopya)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>Bu sette kaydedilmemiş değişiklikler var.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>“%1” seti silinsin mi? Onu kullanan kayıtlı oyunlar ve rekorlar korunur.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Şekilleri İçe Aktar</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Şekil setleri (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Şekilleri Dışa Aktar</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Dene</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Siz</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Oyun sırasında müzik çal</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>Tüm &amp;sesleri kapat</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>&amp;Efekt ses düzeyi:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>&amp;Müzik ses düzeyi:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>&amp;Dinleyerek oyna</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Ekran okuyucu her hamleyi söyler, sesler parçanın sütunundan gelir ve Zen&apos;de parçalar sizi bekler.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln yıldız</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Teknik Eğitmeni</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana Ekran</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Bas bırak</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Doğru: %L1 / %L2  ·  Üst üste: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Çerçeveyi doldurun</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Tam isabet</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Çerçeveye oturmadı</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Basış: %L1, gereken: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Bir de şöyle deneyin:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Olabildiğince az tuşa basın. Parça duvara ulaşana kadar bir tuşu basılı tutmak tek basış sayılır.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Duvara ulaşana kadar basılı tutun</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Yere inene kadar basılı tutun</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Her nokta bir oyundur. Çizgi ve sayı, son %L1 oyunun ortalamasıdır.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Deneme oyunu</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Denemek için buraya tıklayın</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Dört dönüş</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Yineleme gecikmesi (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Yineleme aralığı (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>İndirme çarpanı</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Bunlar yalnızca iki kişi Düello oynarken geçerlidir. Delete, atanan tuşu kaldırır.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 zaten “%2” eyleminin tuşu. “%3” eylemine taşınsın mı?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Tuşu Taşı</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>%L1%</source>
        <translation>%%L1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Dağınıklık</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Bir saldırıda deliğin satırdan satıra yer değiştirme sıklığı.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Hiçbir zaman</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>%L1 saniyede bir</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Hızlanma</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Parçalar gitgide hızlı düşer, böylece her raunt sona erer.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Solun saldırısı</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Sol alanın saldırısının ne kadarının ulaştığı. Bota karşı bu alan sizindir.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Sağın saldırısı</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Sağ alan için aynısı. Rakibinizi zayıflatmak için düşürün.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana Ekran</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 kazandı!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Yine Oyna</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 raunt alan kazanır</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Sonraki Raunt</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 hükmen yenildi</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Devam Et</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Yeniden Başlat</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Son maçınız kaydedildi. Ana Ekran&apos;dan devam edebilirsiniz.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Kaydet ve Çık</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Raunt berabere bitti</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Bot oynayamıyor</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>Raundu %1 kazandı</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Kazandınız!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Raundu kazandınız</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Kaybettiniz</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Raundu kaybettiniz</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Bot elendi, çünkü %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Komutunu Düello, Bot Programı altından denetleyin.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Kalanını atlamak için Enter&apos;a basın</translation>
    </message>
</context>
</TS>
