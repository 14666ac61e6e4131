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
        <translation>Özel: rastgele parça üreteci: %1.</translation>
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
        <translation>Yer çekiminin katı olarak yumuşak düşüş hızı veya instant.</translation>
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
        <translation>Perfect Clear &amp;Bul</translation>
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
        <translation>Sola git</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa git</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Yumuşak düşüş</translation>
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
        <translation>Perfect clear bul</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Tüm İ&amp;statistikleri Göster</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>İç&amp;görüler</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>K&amp;lasörü İçe Aktar…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen or Replay</source>
        <translation>&amp;Fumen veya Tekrar Yapıştır</translation>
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
        <translation>Perfect clear arar.</translation>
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
        <translation>Derece</translation>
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
        <translation>Bir parçanın kaç kez kenara ayrıldığı.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Finesse hatası</translation>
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
        <translation>Single</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Tek satırlık temizlemeler.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Aynı anda iki satırlık temizlemeler.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Aynı anda üç satırlık temizlemeler.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quad</translation>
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
        <translation>Arada daha kolay bir temizleme olmadan birbirini izleyen quad ve T-spinler.</translation>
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
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Alanı boş bırakan temizlemeler.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Quad oranı</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Dörder dörder temizlenen satırların payı.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Yakılan</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Dörder dörder temizlenmeyen satırlar.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Kuraklık</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Son uzun parçadan beri yerleştirilen parçalar.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>En uzun kuraklık</translation>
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
        <source>Practise, and get better</source>
        <translation>Çalışın, kendinizi geliştirin</translation>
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
        <translation>Finesse Eğitmeni</translation>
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
        <translation>İçgörüler</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Gelişiminiz ve size en çok kaybettiren alışkanlıklar</translation>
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
        <translation>Molozu kazıp dibe inin</translation>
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
        <translation>Amansız hızlarda derece kazanın</translation>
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
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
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
        <translation>Uyarlanan</translation>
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
        <translation>Gaf</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Sıradaki parçalara yer bırakmıyor</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Perfect clear fırsatı vardı</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçayla perfect clear fırsatı vardı</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>T-spin double fırsatı vardı</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçayla T-spin double fırsatı vardı</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>T-spin triple fırsatı vardı</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçayla T-spin triple fırsatı vardı</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Quad fırsatı vardı</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln parçayla quad fırsatı vardı</numerusform>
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
            <numerusform>Quad için kullanılabilecek %Ln satırı yakıyor</numerusform>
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
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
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
        <translation>Duvara kadar kaydırın ve iki yöne de döndürün. Finesse Eğitmeni bunu çalıştırır.</translation>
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
        <translation>Yumuşak düşüş çarpanı</translation>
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
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Oyun alanı</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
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
        <translation>Bir yuvaya tıklayın, sonra tuşa basın. Tuşlar konumlarına göre tanınır; klavye düzenini değiştirdiğinizde yerlerinde kalır.</translation>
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
        <translation>&amp;Finesse hataları:</translation>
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
        <translation>Bu oyun kaydedilemiyor. Şimdi çıkılırsa son kayıttan beri oynananlar kaybolur.</translation>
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
        <translation>Yumuşak düşüş:</translation>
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
        <translation>Hayalet, parçanın ineceği yeri gösterir. Sert düşüş parçayı hemen oraya koyar; yumuşak düşüş yalnızca hızlandırır.</translation>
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
        <translation>Finesse, bir parçayı en az basışla yerleştirmektir. Hata puan değil, yalnızca zaman kaybettirir; Finesse Eğitmeni en iyi tuşları gösterir.</translation>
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
        <translation>T parçasını, düşerek giremeyeceği bir boşluğa döndürün. Böyle iki satır temizlemek quaddan çok puan getirir.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: arada daha kolay bir temizleme olmadan bir diğerini izleyen quad veya T-spin, bir buçuk kat puan getirir.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Kombo: art arda satır temizleyen her yeni parça bonus kazandırır.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Perfect clear: büyük bir bonus için alanı tamamen boşaltın.</translation>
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
        <translation>Büyük temizlemeler daha çok gönderir; back-to-back, kombo ve perfect clear da buna eklenir:</translation>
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
        <translation>İki dakikada olabildiğince çok puan toplayın. En çok puanı quad ve T-spinler getirir.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>Alan, her birinde tek boşluk olan moloz satırlarıyla başlar. Hepsini olabildiğince hızlı temizleyin.</translation>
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
        <translation>Arcade makinesinin kuralları. Her parça ve her satır, 999&apos;a kadar bir seviye ekler; her yüzlüğü ancak satır temizleyerek geçersiniz. Puanınız size derece kazandırır.</translation>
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
        <translation>İçgörüler</translation>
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
        <translation>Kaydır</translation>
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
        <translation>Galibiyet için raunt</translation>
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
        <source>A match at another speed is not counted.</source>
        <translation>Başka bir hızda oynanan maç sayılmaz.</translation>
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
        <translation>Alanda gösterilen varyant (Boşluk)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Varyantta geri (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Varyantta ileri (→)</translation>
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
        <translation>Parça %L1: motorun varyantı</translation>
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
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Son sonuçlar kaydedilemiyor. Şimdi çıkılırsa kaybolabilirler.</translation>
    </message>
    <message>
        <source>Leave Without Saving</source>
        <translation>Kaydetmeden Çık</translation>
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
        <translation>Sakla</translation>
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
        <translation>En yenisi baştadır. Bir konum silinene kadar burada kalır.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Önceki bir konum yok. Alıştırma’da bırakılan her konum burada yer alır.</translation>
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
        <translation>Düşme: açık</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Düşme: kapalı</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Sayfa %L1 / %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Panodan bir alan açar. Bu, oyuncuların alan paylaşmak için kullandığı kod olan fumen biçiminde olmalıdır.</translation>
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
            <numerusform>%Ln parçayla perfect clear. Her adım için yeniden basın.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Altı satır içinde perfect clear bulunamadı</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Bunun için Modern kurallar, tetrominolar ve standart alan gerekir</translation>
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
        <translation>Temizlemeler çizginin üstünde, finesse hataları altında işaretlidir.</translation>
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
        <translation>Finesse %%L1</translation>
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
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Finesse Eğitmeni</translation>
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
        <translation>Yumuşak düşüş çarpanı</translation>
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
        <translation>Sol gönderir</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Sol alanın saldırısının ne kadarının ulaştığı. Bota karşı bu alan sizindir.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Sağ gönderir</translation>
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
        <translation>Son maç kaydedildi. Ana Ekran’dan devam edilebilir.</translation>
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
        <translation>Komutu Düello, Bot Programı altından denetlenebilir.</translation>
    </message>
</context>
</TS>
