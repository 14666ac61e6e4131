<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Stackwell के बारे में</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>गिरते ब्लॉकों का खेल।</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>MIT लाइसेंस के तहत मुक्त सॉफ़्टवेयर। अनुवाद AI मॉडल ने किए हैं।</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>यह रीप्ले है, ऐसा खेल नहीं जिसे आगे खेला जा सके।</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>फ़ाइल अधूरी है</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>फ़ाइल खराब है या उसमें बदलाव किया गया है</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 कोई खाना नहीं है; खाली खाने के लिए . या _ और भरे के लिए कोई अक्षर या # लिखें</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>इस पंक्ति में %n खाना है, पर बोर्ड की चौड़ाई %1 है</numerusform>
            <numerusform>इस पंक्ति में %n खाने हैं, पर बोर्ड की चौड़ाई %1 है</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>पंक्तियाँ बहुत ज़्यादा हैं: इस बोर्ड में %1 की जगह है</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>यह अधिकतम 1 MiB का JSON ऑब्जेक्ट नहीं है</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>स्टैंडर्ड आउटपुट पर लिखा नहीं जा सकता</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>दूसरे बॉट का प्रोग्राम, उसके आर्ग्युमेंट के साथ।</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>कितने खेल खेलने हैं।</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>पहले खेल का सीड; आगे का हर खेल उससे अगला सीड लेता है।</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>वह फ़ोल्डर जिसमें दूसरा बॉट चलता है।</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>दूसरा बॉट कितनी देर सोचे, अगर समय बिल्ट-इन बॉट से अलग रखना हो।</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>दूसरा बॉट नहीं खेल सकता: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>खेल %1: दूसरे बॉट को हारा माना गया: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>बोर्ड में 10 खानों वाली 40 पंक्तियाँ होनी चाहिए</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>%1 नाम का कोई टुकड़ा नहीं है</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>यह चाल यहाँ नहीं चली जा सकती</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>परत में %1 नाम की कोई सेटिंग नहीं होती</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>यह शैली Stackwell के नए संस्करण के लिए है</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>शैली के खंड उसकी परतें होते हैं, [1] से [9] तक</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>मोड: %1।</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>आकृतियाँ: %1, या कोई फ़ाइल।</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>दिखने वाला बोर्ड, 4x8 से 32x40 तक।</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>शुरुआती लेवल: 1 से 20; रेट्रो 0 से 19; आर्केड 0 से 998।</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>टुकड़ों का क्रम तय करता है।</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>स्प्रिंट और मनचाहा के लिए लाइनें; खुदाई के लिए मलबे की पंक्तियाँ।</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>मनचाहा: नियम: %1।</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>मनचाहा: टुकड़े चुनने का तरीका: %1।</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>मनचाहा: बिना होल्ड के खेलें।</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>मनचाहा: एक पंक्ति गिरने का तय समय।</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>आधुनिक नियमों में किक: %1।</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>शुरुआती टुकड़े, जैसे TIO या I3,L3,T।</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>वह फ़ाइल जिसमें शुरुआती बोर्ड बना है।</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>हमले के नियम: %1।</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>मुकाबला: एक हमले में छेद कितनी बार जगह बदले, 0 से 100 तक।</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>मुकाबला: हर बार इतना समय बीतने पर टुकड़े और तेज़ गिरते हैं।</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>मुकाबला: हर पक्ष का कितना हमला पहुँचे, जैसे 100,50।</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>अभ्यास: शुरू में होल्ड में रहने वाला टुकड़ा।</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>अभ्यास: शुरू में इंतज़ार कर रहा मलबा।</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>अभ्यास: ढेर के नीचे इतना मलबा बनाए रखता है।</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>अभ्यास: हर मिनट आने वाला मलबा।</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>अभ्यास: आपका कितना हमला लौटकर आए।</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>बाएँ और दाएँ का दोहराव शुरू होने से पहले की देरी।</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>दोहरावों के बीच का समय; 0 पर टुकड़ा सीधे दीवार तक जाता है।</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>हर नए टुकड़े पर दोहराव कितनी देर रुके।</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>नीचे उतारने की गति, गुरुत्व के गुणज में, या instant।</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>यह मदद दिखाता है।</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>संस्करण दिखाता है।</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 --help आज़माएँ।</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>नया खेल (&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>फिर शुरू करें (&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>रोकें (&amp;P)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>खेल खत्म करें (&amp;E)</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>रूम बनाएँ (&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>रूम से जुड़ें (&amp;J)…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>होम (&amp;O)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>हाई स्कोर (&amp;H)</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>रीप्ले (&amp;L)</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>विश्लेषण (&amp;G)</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>रीप्ले खोलें (&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>फ़ोल्डर आयात करें (&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>बाहर निकलें (&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>वापस लें (&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>दोहराएँ (&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>स्थिति को Fumen में कॉपी करें (&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>चालों को Fumen में कॉपी करें (&amp;M)…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>बोर्ड की तस्वीर कॉपी करें (&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>Fumen, रीप्ले या न्योता चिपकाएँ (&amp;P)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>पिछला पेज (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>अगला पेज (&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>पिछली स्थितियाँ (&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>गुरुत्व (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>कतार और होल्ड (&amp;Q)…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>कुंजियों से रंग भरें (&amp;K)</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>बोर्ड खाली करें (&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>संकेत (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>पूरी सफ़ाई खोजें (&amp;F)</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>नई थैली (&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>ड्रिल (&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>किफ़ायत में चूक पर चाल वापस लें (&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>पूरी स्क्रीन (&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>कुंजियाँ दिखाएँ (&amp;K)</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>सभी आँकड़े दिखाएँ (&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>आवाज़ बंद (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>प्राथमिकताएँ (&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>आकृति संपादक (&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>कैसे खेलें (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>Stackwell के बारे में (&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt के बारे में (&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>खेल (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>संपादन (&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>दृश्य (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>सेटिंग (&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>मदद (&amp;H)</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>बाएँ खिसकाएँ</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>दाएँ खिसकाएँ</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>नीचे उतारें</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>तुरंत गिराएँ</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>दाएँ घुमाएँ</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>बाएँ घुमाएँ</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>आधा चक्कर</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>होल्ड</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>रोकें</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>निशाना बदलें</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>फिर शुरू करें</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>पूरी स्क्रीन</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>दोहराएँ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>पूरी सफ़ाई खोजें</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>नई थैली, या अगली चुनौती</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>सुनकर खेलें (&amp;E)</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>टुकड़ा बताएँ</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>गिरने की जगह बताएँ</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>ऊँचाइयाँ बताएँ</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>खाली जगहें बताएँ</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>अगला और होल्ड बताएँ</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>अनपेक्षित आर्ग्युमेंट %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 ज़रूरी है</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>यह कमांड एक आर्ग्युमेंट लेती है। --help आज़माएँ।</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>बॉट हर टुकड़े पर कितनी देर सोचे।</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>खेल को रीप्ले के रूप में भी लिखता है।</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: चेतावनी: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>क्या दबाना है, जैसे &quot;cw +left 500ms -left drop&quot;।</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>इनपुट 32 MiB से बड़ा है</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>किसी fumen या लिंक के पेज JSON में प्रिंट करता है; - देने पर उसे स्टैंडर्ड इनपुट से पढ़ता है।</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>ऐसा JSON स्टैंडर्ड इनपुट से पढ़कर fumen प्रिंट करता है।</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>decode और कोई टेक्स्ट दें, या encode दें</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>JSON प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>CSV प्रिंट करता है।</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>--json या --csv दें, दोनों नहीं</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>अभी कोई हाई स्कोर नहीं है।</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>दी गई कुंजियाँ चलाकर खेल की स्थिति JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>रीप्ले जाँचकर उसके अंत की स्थिति JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>TETR.IO या Jstris का रीप्ले पढ़कर हर कुएँ के कुल आँकड़े JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>fumen को JSON में, या JSON को fumen में बदलता है।</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>हाई स्कोर की तालिकाएँ प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>किसी कतार को रखने के तरीके गिनता है।</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>पूरी सफ़ाई के तरीके खोजता है।</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>बॉट से खेल चलवाकर खेल की स्थिति JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>इंजन की ओर से रीप्ले की समीक्षा JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>पाठों की चुनौतियाँ, उनके हल के साथ, JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>पहेलियाँ बनाकर उन्हें हल के साथ JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>ओपनिंग और उनके बन पाने की दर JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>ऐसा बॉट बनकर चलता है जो स्टैंडर्ड इनपुट और आउटपुट पर बॉट प्रोटोकॉल से बात करता है।</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>बॉट को उसी प्रोटोकॉल वाले दूसरे बॉट से भिड़ाता है।</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>नेटवर्क पर खेलने के लिए रूम बनाकर उसका न्योता JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>रूम में बॉट से मैच खेलवाता है या कोई मैच देखता है, और नतीजा JSON में प्रिंट करता है।</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>बिना विंडो के Stackwell का इंजन। हर कमांड का अपना --help है।</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>कोई कमांड दें: %1। --help आज़माएँ।</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>अज्ञात कमांड %1; इनमें से कोई दें: %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 जुड़ गए हैं।</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>%1 को रूम से हटा दिया गया।</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 का कनेक्शन टूट गया।</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>%1 का कनेक्शन काट दिया गया: %2।</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ने रूम छोड़ दिया।</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>मेज़बान ने रूम बंद कर दिया है।</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>रूम भर चुका है।</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>मेज़बान ने आपको रूम से हटा दिया है।</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>मेज़बान ने आपको अंदर नहीं आने दिया।</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>आपका कनेक्शन काट दिया गया: %1।</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>मेज़बान के पास Stackwell का नया संस्करण है। साथ खेलने के लिए अपना संस्करण अपडेट करें।</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>मेज़बान के पास Stackwell का पुराना संस्करण है। आपके साथ खेलने के लिए उन्हें उसे अपडेट करना होगा।</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>मेज़बान से कनेक्शन टूट गया है।</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>यह रूम सूची में नहीं है, इसलिए इसमें न्योते से ही आ सकते हैं। मेज़बान से न्योता माँगें।</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>यह न्योता अब मान्य नहीं है। मेज़बान से नया न्योता माँगें।</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>%1 पर कोई रूम खुला नहीं है। मेज़बान से पूछें कि रूम अब भी खुला है या नहीं, और उसका ताज़ा न्योता माँगें।</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>%1 नाम का कोई कंप्यूटर नहीं मिला। नाम और अपना कनेक्शन जाँचें।</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>%1 पर मेज़बान से जवाब नहीं मिल रहा। यह पता सिर्फ़ मेज़बान के अपने नेटवर्क में चलता है। अगर आप उसी नेटवर्क में हैं, तो मेज़बान के फ़ायरवॉल में Stackwell को अनुमति होनी चाहिए। अगर आप कहीं और हैं, तो मेज़बान से कहें कि “इंटरनेट पर खोलें” चुनकर नया न्योता भेजें।</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>%1 पर मेज़बान से जवाब नहीं मिल रहा। अपना कनेक्शन जाँचें। अगर वह ठीक है, तो मेज़बान का राउटर या फ़ायरवॉल TCP पोर्ट %2 को रोक रहा है: मेज़बान “इंटरनेट पर खोलें” चुन सकते हैं या वह पोर्ट फ़ॉरवर्ड कर सकते हैं। आप खुद रूम बनाकर भी देख सकते हैं।</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>राउटर में TCP पोर्ट %1 फ़ॉरवर्ड करें, या किसी दोस्त को मेज़बान बनने दें।</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>राउटर से पूछा जा रहा है…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>राउटर मेहमानों को आने दे रहा है। उन्हें यह नया न्योता भेजें।</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Stackwell की यह कॉपी UPnP के बिना बनाई गई है।</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>किसी राउटर ने जवाब नहीं दिया। शायद उसका UPnP बंद है।</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>राउटर ने मना कर दिया।</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>आपकी इंटरनेट कंपनी कई ग्राहकों को एक ही पता देती है, इसलिए मेहमान आपके राउटर तक नहीं पहुँच सकते। किसी दोस्त को मेज़बान बनने दें, या VPN या सर्वर इस्तेमाल करें।</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>एक संदेश बहुत बड़ा था</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>एक संदेश समझ में नहीं आया</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>बहुत ज़्यादा संदेश भेजे गए</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>खेल की घड़ी बहुत तेज़ चली</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>खेल की घड़ी पिछड़ गई</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>खेल ने हमलों को अनदेखा किया</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>खेल रूम के साथ नहीं चल पाया</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>खेल का तालमेल दो बार बिगड़ा</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>इसे कॉपी नहीं किया जा सकता: %1।</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>fumen के रूप में कॉपी हुआ</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>अभी कोई टुकड़ा नहीं रखा गया है</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>तस्वीर के रूप में कॉपी हुआ</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>हल हो गई।</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>आप दिन भर में कभी भी इस पर लौट सकते हैं।</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>लगातार %Ln दिन हल की। कल नई पहेली आएगी।</numerusform>
            <numerusform>लगातार %Ln दिन हल की। कल नई पहेली आएगी।</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>आज की पहेली</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>हल हो गई।</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>हल: %L2 में से %L1 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ड्रिल</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>%Ln मिनट बाकी</numerusform>
            <numerusform>%Ln मिनट बाकी</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>दस मिनट पूरे हुए, और आपने %Ln चुनौती हल की।</numerusform>
            <numerusform>दस मिनट पूरे हुए, और आपने %Ln चुनौतियाँ हल कीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>दस मिनट</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>वह फ़ाइल जिसमें बोर्ड बना है।</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>यहाँ ढेर अधिकतम %1 पंक्ति ऊँचा हो सकता है</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>टुकड़े, जैसे IOLJSZT।</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>कितने टुकड़े खेलने हैं।</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>उस लेवल के कंप्यूटर की तरह खेलता है, 1 से 8 तक।</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>लाइन %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, लाइन %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>पेज</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>समय</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>लाइनें</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>लेवल</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>ग्रेड</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>टुकड़े</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>टुकड़े/से.</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>हर सेकंड रखे गए टुकड़े।</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>कुंजी/टुकड़ा</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>हर टुकड़े के लिए कितनी बार कुंजी दबी, गिराने और होल्ड समेत।</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>होल्ड</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>कितनी बार टुकड़ा अलग रखा गया।</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>किफ़ायत में चूक</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>वे टुकड़े जिन्हें रखने में ज़रूरत से ज़्यादा बार कुंजी दबी।</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>अटकाव</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>वे टुकड़े जिनमें आपके औसत के दोगुने से ज़्यादा समय लगा।</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>सिंगल</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>एक पंक्ति की सफ़ाई।</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>डबल</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>एक साथ दो पंक्तियों की सफ़ाई।</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>ट्रिपल</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>एक साथ तीन पंक्तियों की सफ़ाई।</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>चौके</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>एक साथ चार पंक्तियों की सफ़ाई।</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-स्पिन</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>T को तंग जगह में घुमाकर की गई सफ़ाई।</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>बैक-टू-बैक</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>एक के बाद एक लगे चौके और T-स्पिन, जिनके बीच कोई आसान सफ़ाई नहीं हुई।</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>सबसे बड़ा कॉम्बो</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>पंक्ति साफ़ करने वाले टुकड़ों का सबसे लंबा सिलसिला, पहले टुकड़े को छोड़कर।</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>पूरी सफ़ाई</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>ऐसी सफ़ाई जिससे कुआँ खाली हो गया।</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>चौका दर</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>चार-चार करके साफ़ हुई लाइनों का हिस्सा।</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>गँवाई लाइनें</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>वे लाइनें जो चार-चार करके साफ़ नहीं हुईं।</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>सूखा</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>पिछले लंबे टुकड़े के बाद रखे गए टुकड़े।</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>सबसे लंबा सूखा</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>लंबे टुकड़े के बिना लगातार आए सबसे ज़्यादा टुकड़े।</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>हमला</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>सफ़ाई से कमाई मलबे की पंक्तियाँ, चाहे भेजी गई हों या हमला काटने में लगी हों।</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>हमला/मिनट</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>हर मिनट हमले की पंक्तियाँ।</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>हमला/टुकड़ा</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>हर टुकड़े पर हमले की पंक्तियाँ।</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>VS स्कोर</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>हर 100 सेकंड में हमले और साफ़ हुई मलबे की पंक्तियों का जोड़।</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>भेजा</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>काटने के बाद बची हमले की पंक्तियाँ, हैंडीकैप लगने से पहले।</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>काटा</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>आने वाले मलबे की वे पंक्तियाँ जो हमला करके रोकी गईं।</translation>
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
        <translation>बाकी समय</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>बाकी टुकड़े</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>बाकी लाइनें</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>बाकी पंक्तियाँ</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>पिछला पड़ाव</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>अंतर</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>खंड</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>साफ़ हुईं</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Stackwell रीप्ले (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>एक टुकड़ा बोर्ड के बाहर जमता है</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>fumen का पेज %1: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>fumen में अधिकतम %1 पेज होते हैं</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>टेक्स्ट इसके बीच में ही खत्म हो जाता है</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>एक खाने का रंग मान्य नहीं है</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>एक टुकड़ा बोर्ड के बाहर है</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>टिप्पणी fumen के लिए बहुत लंबी है</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen अधिकतम 1 MiB का होता है</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>यह fumen नहीं है: fumen v115@ या v110@ से शुरू होता है</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 किसी fumen का हिस्सा नहीं हो सकता</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen में सिर्फ़ 10 खाने चौड़ा बोर्ड आता है, जिसका ढेर अधिकतम 23 ऊँचा हो</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen में सिर्फ़ टेट्रोमिनो की चालें आती हैं</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>पंक्ति में %1 में से दस अक्षर होते हैं, %2 नहीं</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>पेज ऐसा ऑब्जेक्ट होता है जिसका field अधिकतम %1 पंक्तियों की सूची हो</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>यह JSON नहीं है: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>पेज एक JSON ऐरे में होने चाहिए</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>पेज %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>इस fumen का कोई भी पेज अधिकतम %1 पूरे टुकड़ों से नहीं बन सकता</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>बोर्ड में छोटे अक्षरों से खाका बना होना चाहिए</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>लक्ष्य में %1 नाम की कोई शर्त नहीं होती; इनमें से चुनें: %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>लक्ष्य में कुछ माँगना ज़रूरी है, जैसे lines 2 या tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 कोई खाना नहीं है; a1 सबसे नीचे बायाँ खाना है और j1 सबसे नीचे दायाँ</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>%Ln और T-स्पिन करें</numerusform>
            <numerusform>%Ln और T-स्पिन करें</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>कोई छेद न छोड़ें</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>अधिकतम %Ln छेद छोड़ें</numerusform>
            <numerusform>अधिकतम %Ln छेद छोड़ें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>अंत में ऊँचाई %Ln पंक्ति से ज़्यादा न हो</numerusform>
            <numerusform>अंत में ऊँचाई %Ln पंक्तियों से ज़्यादा न हो</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>कोई खाली खाना न ढकें</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>मलबा ऊपर न आने दें</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>कम से कम बार कुंजी दबाएँ</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>अधिकतम %Ln टुकड़े पर फ़ालतू कुंजी दबे</numerusform>
            <numerusform>अधिकतम %Ln टुकड़ों पर फ़ालतू कुंजी दबे</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>मलबा</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>टुकड़े</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>लाइनें</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>हमला</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>चौके</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>T-स्पिन सिंगल</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>T-स्पिन डबल</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>T-स्पिन ट्रिपल</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-स्पिन</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>स्पिन</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>पूरी सफ़ाई</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>कॉम्बो</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>बैक-टू-बैक</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln टुकड़ा रखें</numerusform>
            <numerusform>%Ln टुकड़े रखें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>%Ln पंक्ति साफ़ करें</numerusform>
            <numerusform>%Ln पंक्तियाँ साफ़ करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>मलबे की %Ln पंक्ति साफ़ करें</numerusform>
            <numerusform>मलबे की %Ln पंक्तियाँ साफ़ करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>%Ln पंक्ति का हमला करें</numerusform>
            <numerusform>%Ln पंक्तियों का हमला करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>%Ln चौका लगाएँ</numerusform>
            <numerusform>%Ln चौके लगाएँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>%Ln T-स्पिन सिंगल करें</numerusform>
            <numerusform>%Ln T-स्पिन सिंगल करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>%Ln T-स्पिन डबल करें</numerusform>
            <numerusform>%Ln T-स्पिन डबल करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>%Ln T-स्पिन ट्रिपल करें</numerusform>
            <numerusform>%Ln T-स्पिन ट्रिपल करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>%Ln T-स्पिन करें</numerusform>
            <numerusform>%Ln T-स्पिन करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>%Ln बार स्पिन से सफ़ाई करें</numerusform>
            <numerusform>%Ln बार स्पिन से सफ़ाई करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>%Ln बार पूरी सफ़ाई करें</numerusform>
            <numerusform>%Ln बार पूरी सफ़ाई करें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>%Ln सफ़ाई का कॉम्बो बनाएँ</numerusform>
            <numerusform>%Ln सफ़ाइयों का कॉम्बो बनाएँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>बीच में कोई और सफ़ाई किए बिना %Ln चौका या T-स्पिन लगाएँ</numerusform>
            <numerusform>बीच में कोई और सफ़ाई किए बिना %Ln चौके या T-स्पिन लगाएँ</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>यह टुकड़ा वहाँ का नहीं है।</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>इससे एक खाली खाना ढक गया।</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>इसमें %Ln बार कुंजी दबी, जबकि कम में काम हो सकता है।</numerusform>
            <numerusform>इसमें %Ln बार कुंजी दबी, जबकि कम में काम हो सकता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>इससे कुछ साफ़ नहीं हुआ, इसलिए मलबा ऊपर आ गया।</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>समय खत्म हो गया।</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>ढेर ऊपर तक पहुँच गया।</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>इस टुकड़े ने कुछ साफ़ नहीं किया, जिससे कॉम्बो टूट जाता है।</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>T-स्पिन तो हुआ, पर %Ln पंक्ति साफ़ हुई। खाँचे के आसपास की पंक्तियाँ बाकी टुकड़ों से भरनी होंगी।</numerusform>
            <numerusform>T-स्पिन तो हुआ, पर %Ln पंक्तियाँ साफ़ हुईं। खाँचे के आसपास की पंक्तियाँ बाकी टुकड़ों से भरनी होंगी।</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>यह सिर्फ़ मिनी था। T की नोक के दोनों ओर के कोने भरे होने चाहिए।</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>T-स्पिन नहीं हुआ। T को आखिरी चाल में घूमकर ऐसे खाँचे में जाना होगा जिसके तीन कोने भरे हों।</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>इससे %Ln पंक्ति साफ़ हुई, जबकि चौके के लिए एक साथ चार चाहिए।</numerusform>
            <numerusform>इससे %Ln पंक्तियाँ साफ़ हुईं, जबकि चौके के लिए एक साथ चार चाहिए।</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>कोई भी पंक्ति दीवार से दीवार तक नहीं भरी।</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>टुकड़े खत्म हो गए और बोर्ड पर %Ln पंक्ति रह गई।</numerusform>
            <numerusform>टुकड़े खत्म हो गए और बोर्ड पर %Ln पंक्तियाँ रह गईं।</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>टुकड़े खत्म हो गए। %1: %L3 में से %L2।</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>टुकड़े खत्म हो गए और %Ln छेद रह गया।</numerusform>
            <numerusform>टुकड़े खत्म हो गए और %Ln छेद रह गए।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>खेलें</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>सीखें</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>बनाएँ</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>सहेजे गए खेल</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>सभी मोड में से चुनें</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>पाठ, पहेलियाँ और ओपनिंग</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>आपके अपने नियम और आकृतियाँ</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>किफ़ायत ट्रेनर</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>हर टुकड़ा कम से कम कुंजियाँ दबाकर रखें</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>अभ्यास करें</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>रीप्ले</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>अपने खेल देखें और बेहतर चालें जानें</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>विश्लेषण</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>आपकी प्रगति, और सबसे महँगी पड़ने वाली आदतें</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>नियम और मोड, तस्वीरों के साथ</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>सेट करें…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>आकृति संपादक</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>अपने खुद के टुकड़े बनाएँ</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>बदलें…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>बदलाव किए बिना नहीं खेला जा सकता</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>पिछली स्थितियाँ…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>हटाएँ…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>रिकॉर्ड %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>सहेजा गया खेल “%1” हटाएँ?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>हटाएँ</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>इसमें किसी भी रीप्ले से कहीं ज़्यादा मान हैं</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>यह अधूरा या खराब है (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>इसे पढ़ना रद्द कर दिया गया</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>इसमें लिखी अवधि %L1 घंटे से ज़्यादा है</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>इसे Stackwell के नए संस्करण ने लिखा है, इसलिए इसे वैसा ही छोड़ा गया है</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 कोष्ठक में लिखा खंड का नाम नहीं है</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 key=value के रूप में नहीं है</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>एक उद्धरण चिह्न बंद नहीं हुआ है</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>लाइन %2 में %1 का पहले से दूसरा मान है</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>यह न्योता नहीं है। न्योता stackwell:// से शुरू होता है</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>यह न्योता अधूरा या बदला हुआ है। इसे फिर से पूरा कॉपी करें।</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 न तो न्योता है, न कोई पता।</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>इसमें Jstris का ठोस मलबा है, जिसे Stackwell नहीं दोहरा सकता</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>इसमें Jstris के आइटम या खास मलबा है, जिसे Stackwell नहीं दोहरा सकता</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>इसमें %L1 से ज़्यादा चालें हैं</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>इसका संस्करण, सीड या चालें गायब या खराब हैं</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>यह संस्करण %1 का Jstris रीप्ले है, और Stackwell संस्करण 3 या उसके बाद वाले पढ़ता है</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>यह Jstris के ऐसे मैप पर खेला गया था जो फ़ाइल में नहीं है</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>यह Jstris के खास नियमों (%1) से खेला गया था, जिन्हें Stackwell नहीं दोहरा सकता</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>एक काम के लिए अधिकतम %1 कुंजियाँ हो सकती हैं</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>कुंजी %1 को %2 और %3 दोनों के लिए रखा गया है; वह %2 के लिए रहेगी</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 किसी कुंजी का नाम नहीं है; विराम चिह्न शब्दों में लिखे जाते हैं, जैसे Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>दो खिलाड़ियों के खेल में एक काम की एक ही कुंजी होती है, जैसे LeftShift</translation>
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
        <translation>बायाँ %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>दायाँ %1</translation>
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
        <translation>--keys: %1 से खेल 100 घंटे के पार चला जाता है</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: अज्ञात शब्द %1; %2 में से चुनें (आगे + या - भी लगा सकते हैं), या 500ms जैसा समय दें</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>गिरते ब्लॉकों का खेल। सेट-अप फ़्लैग देने पर वह खेल तुरंत शुरू हो जाता है।</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>खराब फ़ाइल की सूचना विंडो में देता है; डेस्कटॉप से शुरू करने के लिए।</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>उस न्योते के रूम से जुड़ता है।</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>देखने के लिए एक रीप्ले, या आयात के लिए कई फ़ाइलें या एक फ़ोल्डर।</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>रीप्ले के साथ सेट-अप फ़्लैग न दें</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>एक ही न्योता दें, और उसके साथ कोई खेल या फ़ाइल न दें</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>पहली बार आए हैं?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>एक मिनट में चालें सीखें</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>पहला पाठ</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>अगला पाठ</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>पहले टुकड़े से महारत तक</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>अपने स्तर की पहेली में तरकीब खोजें</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>दमदार शुरुआत के तरीके, और एक ट्रेनर</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>आज के लिए गलतियाँ, ओपनिंग और पहेलियाँ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln बाकी</numerusform>
            <numerusform>%Ln बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू करें</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>पैक खोलें</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Stackwell पैक (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>आपकी या दूसरों की बनाई चुनौतियाँ</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>रेटिंग वाली पहेलियाँ</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>सभी विषय, आपकी रेटिंग के हिसाब से</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>सबके लिए एक ही</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>तीन मिनट में जितनी हो सकें</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>रिकॉर्ड %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>उन खेलों से जिनकी आपने समीक्षा की</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>इस विषय की रेटिंग वाली पहेलियाँ</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>हटाएँ…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>“%1” हटाएँ?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>इसके बजाय उस पैक को जाँचकर प्रिंट करता है।</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>%1 का कोई हल नहीं मिला</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>कितनी पहेलियाँ बनानी हैं।</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>विषय: %1।</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>किस रेटिंग का लक्ष्य रखना है।</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>सिर्फ़ वे दिखाता है जो इन टुकड़ों से बन सकती हैं।</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>खाकों के हिसाब से रखें</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>अब बिना मदद के</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>अब उलटी तरफ़ से, और बिना मदद के</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>बढ़िया!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>हल हो गया। बिना संकेत के ज़्यादा सितारे मिलते हैं।</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>हल हो गया। तीसरा सितारा पहली कोशिश पर मिलता है।</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>पहली ही कोशिश में हल!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2 में से %L1</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>बस इतना ही जानना है। खेल में टुकड़े अपने आप गिरते हैं, और हर लेवल पर थोड़े तेज़ हो जाते हैं। पंक्तियाँ साफ़ करते रहें, क्योंकि ढेर के ऊपर तक पहुँचते ही खेल खत्म हो जाता है।</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>यहाँ आपके पास %L2 में से %L1 सितारे हैं। खाकों या संकेतों के बिना पहली कोशिश में पाठ हल करने पर तीन मिलते हैं।</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>पहला पाठ</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>इसका संकुचित टेक्स्ट अधूरा या खराब है</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>खुलने पर यह किसी भी रीप्ले से कहीं बड़ा हो जाता है</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>बेहतर चाल खोजें</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>यह उस खेल का टुकड़ा %L1 था जिसकी आपने समीक्षा की थी।</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>आपकी चाल की समीक्षा में कहा गया था: “%1”।</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>सही, और अब आपने इसे सीख लिया।</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>सही। यह %Ln दिन बाद फिर आएगी।</numerusform>
            <numerusform>सही। यह %Ln दिन बाद फिर आएगी।</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2 में से %L1</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>किसी खेल की समीक्षा करें, और उसकी सबसे साफ़ दिखने वाली गलतियाँ आपको यहाँ मिलेंगी।</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>आज के लिए और कुछ बाकी नहीं। हर गलती पहले से ज़्यादा समय बाद लौटती है, जब तक आप उससे सीख न लें।</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>खेल में आपने यही चाल चली थी।</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>इससे छेद रह जाता है। इससे बेहतर चाल है।</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>इससे बेहतर चाल है। होल्ड और अगले टुकड़े भी देखें।</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>आपकी गलतियाँ</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>मैराथन</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>बढ़ती रफ़्तार में 150 लाइनें साफ़ करें</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>अंतहीन</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>जब तक टिक सकें, खेलते रहें</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>ज़ेन</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>न कोई जल्दी, न हार का डर</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>स्प्रिंट</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>जितनी जल्दी हो सके लाइनें साफ़ करें</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>अल्ट्रा</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>दो मिनट में जितना हो सके स्कोर बनाएँ</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>खुदाई</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>मलबा खोदकर नीचे तक पहुँचें</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>क्लासिक</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>सादा खेल, बिना होल्ड के</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>रेट्रो</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>8-बिट कंसोल के नियम</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>आर्केड</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>तूफ़ानी रफ़्तार में ग्रेड कमाएँ</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>मनचाहा</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>नियम, बोर्ड और आकृतियाँ चुनें</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>चाल वापस लें, रंग भरें और आज़माएँ</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>मुकाबला</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>कंप्यूटर या दोस्त से खेलें</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>चालों को Fumen में कॉपी करें</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>इस टुकड़े से (&amp;F):</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>इस टुकड़े तक (&amp;T):</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>आधुनिक</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>फेंटी हुई थैली</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>पूरा संयोग</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>कम दोहराव</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>रेट्रो कंसोल</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>बाईं दीवार तक</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>दाईं दीवार तक</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>बायाँ खिलाड़ी</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>दायाँ खिलाड़ी</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>कंप्यूटर (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 टुकड़े/से.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>बॉट</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>खिलाड़ी %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>बॉट %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>स्थान %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>बारी-बारी</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>बदला</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>सबसे ऊँचा ढेर</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>सबसे ताकतवर</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>सिलसिला</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>सैलाब</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>सामान्य: कॉम्बो हमले में पंक्तियाँ जोड़ता है, और बैक-टू-बैक एक पंक्ति जोड़ता है।</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>सिलसिला: कॉम्बो हमले को कई गुना करता है, और बैक-टू-बैक जितना लंबा चले उतना ज़्यादा जोड़ता है। TETR.IO की पुरानी लीग जैसा।</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>सैलाब: कॉम्बो हमले को कई गुना करता है, हर आकृति स्पिन कर सकती है, और लंबा बैक-टू-बैक टूटने पर उसका पूरा हमला एक साथ जाता है। TETR.IO की मौजूदा लीग जैसा।</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>बिखरा मलबा</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>बढ़ती गति</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>हैंडीकैप</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>अपुष्ट: %1 का कुआँ फ़ाइल के अपने कुल आँकड़ों से मेल नहीं खाता, इसलिए हो सकता है यह असल खेल न दिखाए।</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>नया</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>नौसिखिया</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>शौकिया</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>अनुभवी</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>कुशल</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>माहिर</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>उस्ताद</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>मशीन</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>ढलने वाला</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>लेवल %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 ms प्रति पंक्ति</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>होल्ड नहीं</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>चार-चार ब्लॉक वाले सात आम टुकड़े</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>शुरुआत के लिए तीन आसान टुकड़े</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>पाँच ब्लॉक वाले टुकड़े: कहीं ज़्यादा कठिन</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>छोटे और बड़े टुकड़े एक साथ</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln टुकड़े का आपका अपना सेट</numerusform>
            <numerusform>%Ln टुकड़ों का आपका अपना सेट</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln लाइन</numerusform>
            <numerusform>%Ln लाइनें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln पंक्ति</numerusform>
            <numerusform>%Ln पंक्तियाँ</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>सिंगल</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>डबल</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ट्रिपल</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>चौका</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>पंजा</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>छक्का</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>टेट्रोमिनो</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>शुरुआती</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>पेंटोमिनो</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>सभी आकृतियाँ</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>अगला राउंड %L1 सेकंड में, या सबके तैयार होते ही शुरू होगा।</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 सेकंड प्रति पंक्ति</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>नेटवर्क पर खेलने के लिए Stackwell का ज़रूरी हिस्सा मौजूद नहीं है: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>नेटवर्क पर खेलने के लिए OpenSSL चाहिए, जो नहीं मिला।</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>ओपनिंग अपनी id से शुरू होनी चाहिए, जैसे [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>चित्र दस खाने चौड़ा होना चाहिए, और उसके अक्षरों से पूरे टुकड़े बनने चाहिए</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>आपकी ओपनिंग: %1।</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>जब तक आप दो ओपनिंग का अभ्यास नहीं कर लेते, संग्रह की कोई भी ओपनिंग चलेगी।</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>इस थैली के लिए कौन-सी ओपनिंग ठीक है?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>यह थैली %1 के लिए ठीक है।</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>ऐसी किसी ओपनिंग की पहली थैली जमाएँ</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>इनमें से किसी ओपनिंग में वहाँ टुकड़ा नहीं आता।</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>बढ़िया बनाया!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>ओपनिंग</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>खाकों के हिसाब से रखें; हर कामयाबी पर वे हल्के होंगे</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>याद से बनाएँ</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>बढ़िया बनाया!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>इस ओपनिंग में वहाँ टुकड़ा नहीं आता। वही थैलियाँ फिर से लीजिए।</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>बनीं: %L2 में से %L1</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>ओपनिंग</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>ऐसी थैलियाँ नहीं मिलीं जिनसे यह ओपनिंग बने।</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>बोर्ड में अधिकतम %1 पंक्तियाँ हो सकती हैं</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>बोर्ड में शुरू से कोई पूरी भरी पंक्ति नहीं हो सकती</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>बोर्ड के छोटे अक्षरों से पूरे टुकड़े बनने चाहिए, और अधिकतम %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>कोई चुनौती नहीं है; हर चुनौती कोष्ठक में लिखे नाम से शुरू होती है, जैसे [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>बोर्ड अपनी चुनौती के नाम, जैसे [first], के बाद आना चाहिए</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>यह न तो = वाली कुंजी है, न बोर्ड की अगली पंक्ति</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>इस पैक के लिए Stackwell का नया संस्करण चाहिए</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>यहाँ %1 नाम की कोई कुंजी नहीं है; इनमें से चुनें: %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 दो बार दिया गया है</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>पैक में अधिकतम %L1 चुनौतियाँ हो सकती हैं</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 न किसी टुकड़े का अक्षर है, न टुकड़ों का चुनाव, जैसे *p4, [IJL]p2 या [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>%1 नाम का कोई टुकड़ा नहीं है; इनमें से चुनें: %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>यहाँ कतार में अधिकतम %1 टुकड़े हो सकते हैं</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>एक पैटर्न से %2 टुकड़ों की अधिकतम %1 कतारें बन सकती हैं</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>पैटर्न में अर्धविरामों के बीच अधिकतम %1 हिस्से हो सकते हैं</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>जितनी हो सकें हल करें। चूकने या छोड़ने पर दस सेकंड कटते हैं।</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>हल हो गई।</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>हल: %L1  ·  रिकॉर्ड: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>नया रिकॉर्ड: आपने %Ln पहेली हल की।</numerusform>
            <numerusform>नया रिकॉर्ड: आपने %Ln पहेलियाँ हल कीं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>आपने %Ln पहेली हल की।</numerusform>
            <numerusform>आपने %Ln पहेलियाँ हल कीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>पहेली दौड़</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>T-स्पिन डबल</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-स्पिन ट्रिपल</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>चौका</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>पूरी सफ़ाई</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>कॉम्बो</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>खुदाई</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>T को घुमाकर ढके खाँचे में डालें, ताकि दो पंक्तियाँ साफ़ हों।</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>T को घुमाकर ढके खाँचे में डालें, ताकि तीन पंक्तियाँ साफ़ हों।</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>I से एक साथ चार पंक्तियाँ साफ़ करें।</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>बोर्ड खाली होने तक पंक्तियाँ साफ़ करें।</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>एक के बाद एक, हर टुकड़े से पंक्ति साफ़ करें।</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>स्लेटी पंक्तियों की खाली जगहें खोलें और उन्हें भरें।</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>देखें कि T कहाँ बैठेगा, फिर उसकी दोनों पंक्तियाँ भरें और ऊपर छत बनाएँ।</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>वे तीन पंक्तियाँ खोजें जिन्हें T पूरा करेगा। किक के लिए उसे एक छज्जा चाहिए।</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>एक कॉलम छोड़कर चार पंक्तियाँ भरें, और I को आखिर के लिए बचाएँ।</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>सबसे मुश्किल खाली जगह पहले भरें। बीच में हुई सफ़ाई से बचे हिस्से का आकार बदल सकता है।</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>हर टुकड़े को एक पंक्ति साफ़ करनी है, और अगले के लिए भी ऐसी जगह छोड़नी है।</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>ऊपर वाली खाली जगह भरते समय अगली को खुला रखें।</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>लगभग %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>ठीक है (&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>रद्द करें (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>बंद करें (&amp;C)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>डिफ़ॉल्ट पर लौटाएँ</translation>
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
        <translation>हल हो गई।</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>आपकी रेटिंग: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>पहेलियाँ</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>इसका सेट-अप मान्य नहीं है: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>यह Stackwell का खेल नहीं है, या इसकी शुरुआत खराब है</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>यह खेल Stackwell के नए संस्करण का है</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>राउंड %1 का कुआँ %2 फ़ाइल के अपने कुल आँकड़ों से मेल नहीं खाता, इसलिए हो सकता है यह असल खेल न हो</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>फ़ाइल का कौन-सा राउंड, 1 से गिनकर।</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>राउंड का कौन-सा कुआँ, 1 से गिनकर।</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>सहेजा गया खेल, या Stackwell, TETR.IO या Jstris का रीप्ले।</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>हर राउंड को वहाँ Stackwell रीप्ले के रूप में भी लिखता है।</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>TETR.IO या Jstris का रीप्ले।</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>--out के लिए फ़ोल्डर चाहिए</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>इसके %L1 से ज़्यादा टुकड़े बिना कोई कुंजी दबे गिरते हैं, और इतने टुकड़े चलाए नहीं जा सकते</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>इसकी कुंजियों से वह नतीजा नहीं निकलता जो इसमें लिखा है, यानी इसमें बदलाव किया गया है</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>रीप्ले नहीं खुल सकता: %1।</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>आयात हो रहा है…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>रीप्ले को आपके आयातित खेलों में नहीं रखा जा सकता: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>रीप्ले खुल रहा है…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>आयात हुए खेल: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>आयात रद्द कर दिया गया।</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>पहले से मौजूद: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>अपनी फ़ाइलों के कुल आँकड़ों से मेल न खाने के कारण अपुष्ट माने गए: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>वहाँ कोई रीप्ले नहीं मिला।</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>आयात न हो सकीं फ़ाइलें: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>किताबी</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>सबसे अच्छी</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>अच्छी</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>छोटी चूक</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>गलती</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>भारी भूल</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>अगले टुकड़ों के लिए जगह नहीं छोड़ती</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>पूरी सफ़ाई का मौका था</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln टुकड़े में पूरी सफ़ाई का मौका था</numerusform>
            <numerusform>%Ln टुकड़ों में पूरी सफ़ाई का मौका था</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>T-स्पिन डबल का मौका था</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln टुकड़े में T-स्पिन डबल का मौका था</numerusform>
            <numerusform>%Ln टुकड़ों में T-स्पिन डबल का मौका था</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>T-स्पिन ट्रिपल का मौका था</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln टुकड़े में T-स्पिन ट्रिपल का मौका था</numerusform>
            <numerusform>%Ln टुकड़ों में T-स्पिन ट्रिपल का मौका था</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>चौके का मौका था</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>%Ln टुकड़े में चौके का मौका था</numerusform>
            <numerusform>%Ln टुकड़ों में चौके का मौका था</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>छेद छोड़ती है</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>छेद को और गहरा दबाती है</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>मलबे का छेद ढकती है</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>मलबे का छेद ढकती है: खोदने में %Ln टुकड़ा और लगेगा</numerusform>
            <numerusform>मलबे का छेद ढकती है: खोदने में %Ln टुकड़े और लगेंगे</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>कुआँ बंद करती है</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>ढेर ऊँचा होने पर भी %Ln पंक्ति की सफ़ाई छोड़ देती है</numerusform>
            <numerusform>ढेर ऊँचा होने पर भी %Ln पंक्तियों की सफ़ाई छोड़ देती है</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>%Ln पंक्ति की वह सफ़ाई छोड़ देती है जिससे छेद खुलता</numerusform>
            <numerusform>%Ln पंक्तियों की वह सफ़ाई छोड़ देती है जिससे छेद खुलता</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>मलबे की %Ln पंक्ति आने देती है, जो सफ़ाई से रुक जाती</numerusform>
            <numerusform>मलबे की %Ln पंक्तियाँ आने देती है, जो सफ़ाई से रुक जातीं</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>%Ln पंक्ति गँवाती है, जो चौके में काम आ सकती थी</numerusform>
            <numerusform>%Ln पंक्तियाँ गँवाती है, जो चौके में काम आ सकती थीं</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>ढेर बहुत ऊँचा करती है</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>एक और कुआँ बनाती है, जिसे सिर्फ़ I भर सकता है</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>आने वाले %1 के लिए जगह नहीं छोड़ती</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>%L1 से. का अटकाव</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>पूरी सफ़ाई</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-स्पिन सिंगल</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-स्पिन डबल</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-स्पिन ट्रिपल</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>चौका</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>सिंगल</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>डबल</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ट्रिपल</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>छेद छोड़ना</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>छेद दबाना</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>कुआँ बेकार करना</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>T-स्पिन चूकना</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>देर से सफ़ाई करना</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>ऊबड़-खाबड़ सतह</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>अटकना</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>फ़ालतू कुंजियाँ दबाना</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>टुकड़ा गिराने से पहले देखें कि उसके नीचे कोई खाना खाली न रहे।</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>छेद के ऊपर नहीं, बगल में बनाएँ, और पहले उसके ऊपर की पंक्तियाँ साफ़ करें।</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>एक कॉलम खुला रखें, और I को उसी के लिए बचाएँ।</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>खाँचा तैयार हो तो उसे खुला रखें और T को उसी के लिए बचाएँ।</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>ढेर ऊँचा हो या मलबा आने वाला हो, तो जो सफ़ाई मिले कर लें।</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>अगले दो टुकड़े देखें, और दोनों के लिए जगह छोड़ें।</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>इस टुकड़े के गिरते समय ही अगले की जगह चुन लें। रुक-रुककर भागने से एक-सी रफ़्तार बेहतर है।</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>दीवार तक फिसलाएँ, और दोनों ओर घुमाएँ। किफ़ायत ट्रेनर इसी का अभ्यास कराता है।</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>सभी पतों के बजाय सिर्फ़ इस पते पर कनेक्शन लेता है।</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP पोर्ट; 0 देने पर कोई खाली पोर्ट चुना जाता है।</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>वह नाम या पता जिससे मेहमान इस कंप्यूटर तक पहुँचते हैं।</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>राउटर से पोर्ट फ़ॉरवर्ड करने को कहता है।</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>न्योता इस फ़ाइल में रखता है, और दोबारा शुरू होने पर वही इस्तेमाल करता है।</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>इतने लोगों के जुड़ने पर मैच शुरू करता है।</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>मैच जीतने के लिए कितने राउंड जीतने हैं।</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>पहले मैच का नतीजा प्रिंट करके बंद हो जाता है।</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>मैच पूरा होने से पहले रुक गया</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>राउंड %1 रद्द है, क्योंकि खेलों का तालमेल बिगड़ गया</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address में नाम या पता दें, पोर्ट के बिना</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind में इसी कंप्यूटर का पता दें, जैसे 127.0.0.1 या ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>पोर्ट %1 पर कनेक्शन नहीं लिए जा सकते: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>जो दूसरों को दिखेगा।</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>बॉट</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>खेलने वाले बॉट का लेवल, 1 से 8 तक।</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>खेलने के बजाय देखता है।</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>हर राउंड को वहाँ रीप्ले के रूप में लिखता है।</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>रूम का न्योता।</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>--bot या --watch दें, दोनों नहीं</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>फ़ोल्डर नहीं बन सकता</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>फ़ाइल का नाम खाली है</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>लिखा नहीं जा सकता: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>Stackwell की दूसरी चालू कॉपी इसे इस्तेमाल कर रही है</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>इसका फ़ोल्डर नहीं बन सकता</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>इसका फ़ोल्डर सिर्फ़ पढ़ने के लिए है</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>फ़ाइल सिर्फ़ पढ़ने के लिए है</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>लिखना नाकाम रहा; शायद डिस्क भर गई है</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>दो खिलाड़ी</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 जीत तक</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln सहेजी गई स्थिति</numerusform>
            <numerusform>%Ln सहेजी गई स्थितियाँ</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>स्कोर %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 यहाँ मान्य संख्या नहीं है</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>प्रविष्टि ऐसे लिखी जाती है: id=नाम, स्कोर, लाइनें, लेवल, समय, तारीख</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 2026-01-31T18:30:00Z जैसी तारीख नहीं है</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 --mode custom के लिए है, %2 के लिए नहीं</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>मोड %2 में %1 का कोई मतलब नहीं है</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%2 नियमों में %1 का कोई मतलब नहीं है</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size में %1x%2 से %3x%4 तक की चौड़ाई और ऊँचाई होनी चाहिए, %5 नहीं</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>%1 नियमों में सिर्फ़ --size 10x20 चलता है, %2 नहीं</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>%1 नियमों में सिर्फ़ --shapes tetrominoes चलता है, %2 नहीं</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro सिर्फ़ --shapes tetrominoes देता है, %1 नहीं</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>आकृति %1 की लंबाई %2 खाने है, जो --size %3x%4 के बोर्ड के लिए बहुत ज़्यादा है</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap में हर कुएँ के लिए एक प्रतिशत दें, जैसे 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed 0 से %1 तक की पूर्ण संख्या होनी चाहिए, %2 नहीं</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held में होल्ड वाले खेल के लिए सेट का एक टुकड़ा दें; %1 नहीं</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: %1 नाम का कोई टुकड़ा नहीं है; इस सेट में ये हैं: %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: न %1 कोई टुकड़ा है, न उसके अंदर का %2; इस सेट में ये हैं: %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>--queue में अधिकतम %1 टुकड़े आते हैं</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 में %2 से %3 तक की पूर्ण संख्या या instant शब्द होना चाहिए; %4 नहीं</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>इसमें कोई आकृति नहीं है; हर आकृति कोष्ठक में लिखे अपने नाम से शुरू होती है, जैसे [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 दो बार दिया गया है</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>सेट में name और version होते हैं, %1 नहीं</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>यह सेट Stackwell के नए संस्करण का है</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>आकृति में color और frequency होते हैं, %1 नहीं</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>color को #2cc9e8 की तरह लिखा जाता है, %1 की तरह नहीं</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>नाम %1 का कोष्ठक बंद नहीं हुआ है</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>सेट में अधिकतम %1 आकृतियाँ आती हैं</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 कोष्ठक में लिखे किसी आकृति के नाम, जैसे [T], से पहले आ गया है</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>यह पंक्ति ऊपर वाली जितनी लंबी नहीं है; हर खाली खाने के लिए बिंदु लगाएँ</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>आकृति में एक ही धुरी होती है, और यह उसका दूसरा O है</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 कोई खाना नहीं है; ब्लॉक के लिए #, धुरी के लिए O और खाली जगह के लिए बिंदु लिखें</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>आकृति का नाम अधिकतम %1 अक्षरों और अंकों का एक शब्द होता है, %2 नहीं</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>दो आकृतियों का नाम %1 है</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>आकृति %1 में कोई ब्लॉक नहीं है</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>आकृति %1 में %2 से ज़्यादा ब्लॉक हैं</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>आकृति %1, %2 x %2 खानों में नहीं समाती</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>ऐसी कोई फ़ाइल नहीं है, और यह इन सेटों में से भी नहीं है: %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>नीचे उतारने की गति</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>तुरंत</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>इस खोज में बहुत ज़्यादा मेमोरी लगेगी; कम पंक्तियाँ आज़माएँ</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>टुकड़े, या I,*p4 जैसा पैटर्न।</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>वह फ़ाइल जिसमें बोर्ड बना है, या कोई fumen।</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>कोई टुकड़ा इतनी पंक्तियों से ऊपर नहीं जा सकता।</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>बिना होल्ड के।</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>आधे चक्कर के साथ।</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>यहाँ ढेर अधिकतम %1 पंक्ति ऊँचा हो सकता है</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>ऊँचाई</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>कंट्रोल</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>खिसकाएँ, घुमाएँ, गिराएँ, होल्ड करें और अपनी पहली पंक्तियाँ साफ़ करें।</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>खिसकाएँ और गिराएँ</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>पूरी भरी पंक्ति गायब हो जाती है। टुकड़े को खाली जगह के ऊपर लाएँ, फिर तुरंत गिराएँ। उसके नीचे का रंगीन खाका, यानी उसकी परछाईं, बताता है कि वह कहाँ गिरेगा।</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>घुमाएँ</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>यह टुकड़ा ऐसे नहीं बैठेगा। इसे दाएँ (घड़ी की दिशा में) घुमाएँ, खाली जगह के ऊपर लाएँ और तुरंत गिराएँ।</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>आगे क्या आएगा</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>“अगला” के नीचे आने वाले टुकड़े दिखते हैं। हर टुकड़े को वह खाली जगह दें जिसमें वह बैठे। दूसरे टुकड़े को घुमाना होगा।</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>होल्ड</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>होल्ड टुकड़े को अलग रखकर आपको अगला टुकड़ा देता है। इससे लंबा टुकड़ा पाएँ और एक साथ चार पंक्तियाँ साफ़ करें: इसे चौका कहते हैं।</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>दोनों ओर घुमाएँ</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>टुकड़े को दाएँ (घड़ी की दिशा में) या बाएँ (उलटी दिशा में) घुमा सकते हैं। इन खाली जगहों में से हर एक के लिए अलग ओर घुमाना होगा।</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J और L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>टुकड़ों के नाम उन अंग्रेज़ी अक्षरों पर हैं जिनसे वे मिलते हैं। यहाँ पहले J आता है, फिर L। ये एक-दूसरे के दर्पण-रूप हैं, और घुमाने से एक दूसरा नहीं बनता। दोनों को उनकी अपनी जगह दें।</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>J को दाएँ घुमाएँ और L को बाएँ।</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>वापस निकालें</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>लंबा टुकड़ा, I, बहुत जल्दी आ गया है। उसे होल्ड करें और चौकोर टुकड़ा, O, रखें। फिर दोबारा होल्ड दबाकर I वापस पाएँ।</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>उतारें और सरकाएँ</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>नीचे उतारने के बाद भी टुकड़ा खिसक सकता है। L के टिकने तक “नीचे उतारें” की कुंजी दबाए रखें, उसे बाएँ खिसकाकर छज्जे के नीचे लाएँ, फिर तुरंत गिराएँ। इसे अंदर सरकाना कहते हैं। पंक्ति O से पूरी होगी।</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>छज्जे के नीचे खिसकाने से पहले L को फ़र्श छूना होगा।</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>बोर्ड खाली करें</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>बोर्ड का हर ब्लॉक साफ़ कर देना पूरी सफ़ाई कहलाता है। पहले तीन टुकड़े खाली जगह में ठीक बैठते हैं, पर उनमें से एक बहुत जल्दी आता है। उसकी जगह बनने तक उसे होल्ड में रखें।</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>पहले L और J जाएँगे, और O उनके बीच में।</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>ढेर जमाना</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>बिना छेद का सपाट ढेर बनाएँ, और चौके लगाएँ।</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>छेद न छोड़ें</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>जो टुकड़े टिक चुके हैं, वे आपका ढेर हैं। ढेर का जो खाली खाना ऊपर से ढका हो, वह छेद है, और उसे खोले बिना उसकी पंक्ति साफ़ नहीं हो सकती। हर टुकड़ा वहाँ रखें जहाँ उसका निचला हिस्सा मेल खाए: T को दो बार घुमाएँ।</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>O को एक ही ऊँचाई के दो कॉलम चाहिए।</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>सीढ़ियाँ काम में लें</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>दोनों टेढ़े टुकड़े सपाट सतह पर हमेशा छेद छोड़ते हैं। उन्हें एक ब्लॉक ऊँची सीढ़ी चाहिए। वे उससे सटकर लेट सकते हैं या उस पर खड़े हो सकते हैं।</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>वे जगहें खोजें जहाँ ऊँचाई में ठीक एक ब्लॉक का फ़र्क है।</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>सपाट रखें</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>सपाट ढेर में लगभग हर टुकड़े की जगह होती है, मीनारों और गहरे गड्ढों में नहीं। नीची जगहें पहले भरें।</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>तीनों नीची जगहों में आपका एक-एक टुकड़ा बैठता है।</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>आगे देखें</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>गिराने से पहले “अगला” के नीचे आने वाले टुकड़े देखें। दूसरे टुकड़े के लिए अभी कोई अच्छी जगह नहीं है। पहले टुकड़े से उसकी जगह बनाएँ।</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>पहले टुकड़े को लिटा दें, ताकि टेढ़ा टुकड़ा उससे सटकर लेट सके।</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>कुआँ बनाए रखें</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>किनारे का एक कॉलम खाली रखें: इसे कुआँ कहते हैं। बाकी नौ कॉलम चार पंक्ति ऊँचे भरें, फिर I से चौका लगेगा।</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>एक कुआँ काफ़ी है</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>दूसरे गहरे गड्ढे के लिए दूसरा I चाहिए होगा, और उसका लंबा इंतज़ार करना पड़ सकता है। तंग जगह को तभी भर दें जब वह सिर्फ़ दो खाने गहरी हो। उसमें J या L बैठता है।</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>पहले टुकड़े को तंग जगह में लटकाएँ, और कुआँ खुला छोड़ें।</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>छज्जा सुधारें</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>गलत जगह रखे टुकड़े से छज्जा बन गया है। उसके ऊपर न बनाएँ। जब तक बगल खुली है, उसके नीचे एक टुकड़ा सरका दें, फिर ढेर जमाते रहें।</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>T का सपाट हिस्सा नीचे रखकर उसे नीचे उतारें, फिर छज्जे के नीचे खिसकाएँ।</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>ऊपर से छाँटें</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>ढेर बढ़ रहा है और I कहीं नहीं दिख रहा। दूसरे टुकड़ों से ऊपर की पंक्तियाँ साफ़ करें, और कुएँ के ऊपर कुछ न छोड़ें। इसे छँटाई कहते हैं।</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>कुएँ में जो भी डालें, वह साफ़ होने वाली पंक्तियों के साथ गायब हो जाना चाहिए।</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>पूरी थैली</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>टुकड़े थैलियों में आते हैं: सातों आकृतियाँ, फेंटे हुए क्रम में। यहाँ I पहले आता है। बाकी छह जमाने तक उसे होल्ड में रखें, फिर चौका लगाएँ।</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>छठे टुकड़े के बाद होल्ड दबाकर I वापस पाएँ।</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>खुद ढेर जमाएँ</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>अब टुकड़े हर बार नए क्रम में आएँगे। ढेर सपाट रखें, टेढ़े टुकड़ों के लिए सीढ़ी छोड़ें, और जो टुकड़ा न बैठे उसे होल्ड करें। छेद बन जाए तो उसके ऊपर की पंक्तियाँ साफ़ करें।</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>खुद चौके लगाएँ</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>नौ कॉलम में ढेर जमाएँ और किनारे पर कुआँ रखें। I जल्दी आ जाए तो उसे होल्ड में रखें। छेद बन जाए तो उसके ऊपर की पंक्तियाँ साफ़ करके आगे बढ़ें।</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>किफ़ायत</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>हर टुकड़ा कम से कम कुंजियाँ दबाकर रखें।</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>दीवार तक फिसलाएँ</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>किफ़ायत का मतलब है कम से कम बार कुंजी दबाना; ज़्यादा दबाना किफ़ायत में चूक है। खिसकाने की कुंजी दबाए रखने पर टुकड़ा दीवार तक फिसल जाता है। यह एक ही बार दबाना गिना जाता है।</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>फिसलाएँ और वापस टैप करें</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>दीवार से एक कॉलम दूर रखने के लिए दीवार तक फिसलाएँ और एक टैप वापस करें। इसमें दो बार कुंजी दबती है, जबकि सिर्फ़ टैप करके जाने में तीन बार।</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>छोटा घुमाव</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>एक बार बाएँ घुमाना तीन बार दाएँ घुमाने के बराबर है। घुमाने की दोनों कुंजियाँ इस्तेमाल करें, और कभी तीन बार न घुमाएँ।</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>J को बाएँ घुमाएँ और L को दाएँ।</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>पहले घुमाएँ, फिर फिसलाएँ</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>टुकड़े को दीवार से सटाकर खड़ा करना हो, तो पहले घुमाएँ और फिर फिसलाएँ। पहले फिसलाएँगे तो घुमाने पर एक कॉलम खाली छूट सकता है।</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>पहले फिसलाएँ, फिर घुमाएँ</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>टुकड़े को दीवार से एक कॉलम दूर खड़ा करना हो, तो पहले फिसलाएँ और फिर घुमाएँ। बाईं दीवार पर दाएँ घुमाएँ और दाईं दीवार पर बाएँ। वापस टैप नहीं करना पड़ेगा।</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S और Z दो तरह खड़े होते हैं</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>किसी भी ओर घुमाने से S या Z खड़ा हो जाता है, पर एक ही जगह नहीं। बाएँ घुमाने पर वह थोड़ा बाएँ रहता है, और दाएँ घुमाने पर थोड़ा दाएँ। सही ओर घुमाने से एक टैप बचता है।</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: बाएँ घुमाएँ और एक टैप बाएँ। Z: दाएँ घुमाएँ और एक टैप दाएँ।</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>खड़ा I</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I भी अलग ओर घुमाने पर अलग कॉलम में खड़ा होता है। बाईं दीवार पर बाएँ घुमाने से दूसरा कॉलम मिलता है और दाएँ घुमाने से तीसरा। दाईं दीवार पर इसका उलटा करें।</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>हर I को पहले पास वाली दीवार तक फिसलाएँ। फिर एक बार घुमाना काफ़ी है।</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>बिना चूक की थैली</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>हर जगह तक अधिकतम दो बार खिसकाकर और दो बार घुमाकर पहुँच सकते हैं। कुछ भी दबाने से पहले हर टुकड़े की कुंजियाँ तय कर लें।</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>खुद किफ़ायत करें</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>अब जगहें खुद चुनें। धीरे खेलें और पहले कुंजियाँ सोचें। जब सोचना नहीं पड़ेगा, तब रफ़्तार अपने आप आएगी।</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>घड़ी से होड़</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>एक-सी रफ़्तार रखें और हर टुकड़ा रखते समय अगले टुकड़े देखें। हर सफ़ाई गिनी जाती है, इसलिए ढेर नीचा और सादा रखें।</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>खुदाई</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>मलबा साफ़ करें और मुसीबत से निकलें।</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>मलबा</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>मलबा यानी स्लेटी पंक्तियाँ, जिनमें एक-एक जगह खाली होती है। उसे भरें तो पंक्ति बाकी पंक्तियों की तरह साफ़ हो जाती है। एक साथ दो पंक्तियों तक पहुँचने के लिए इस टुकड़े को खड़ा करें।</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>खाली जगह खोलें</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>आपके अपने ब्लॉक मलबे की खाली जगह को ढक रहे हैं। उनकी पंक्ति साफ़ करें, तो वह जगह फिर खुल जाएगी।</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>पहले रंगीन पंक्ति पूरी करें।</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>अगली खाली जगह खुली रखें</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>मलबे की पंक्ति साफ़ होने पर हर टुकड़े का कुछ हिस्सा बचा रह जाता है। पहले अगली पंक्ति की खाली जगह देखें, और उस हिस्से को उससे दूर रखें।</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>T को ऐसे खड़ा करें कि उसकी नोक दूसरी खाली जगह से उलटी ओर हो।</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>जो टुकड़ा खोद नहीं सकता</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O मलबे की किसी खाली जगह में नहीं बैठता। ऐसे टुकड़े को उन कॉलमों पर रखें जिनके नीचे कोई खाली जगह नहीं है, ताकि वह रास्ते में न आए।</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>O रखने से पहले सभी पंक्तियों की खाली जगहें देखें।</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>मलबे से चौका</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>खाली जगहें एक ही कॉलम में हों, तो मलबा बना-बनाया कुआँ है। I को बचाएँ, उन जगहों को ढकने वाली पंक्तियाँ साफ़ करें, फिर I इस्तेमाल करें।</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>अपना छेद खोदकर खोलें</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>आपके ढेर का छेद मलबे की खाली जगह जैसा ही है। उसके ऊपर की पंक्तियाँ साफ़ करें, और उसके कॉलम पर और कुछ न रखें।</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>छेद को दो पंक्तियाँ ढक रही हैं। दोनों हटानी होंगी।</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>क्रम चुनें</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>हर टुकड़ा कुछ ही खाली जगहों तक पहुँच सकता है। होल्ड से क्रम बदलें, ताकि हर टुकड़ा एक पंक्ति साफ़ करे।</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>सोचें कि आपके दो टुकड़ों में से कौन-सा अगली खाली जगह खुली छोड़ता है।</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>ऊपर से वापसी</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>ढेर ऊपर तक पहुँचने लगे तो चौके का इंतज़ार न करें। जो सफ़ाई मिले कर लें, और बीच का हिस्सा नीचा रखें, क्योंकि नए टुकड़े वहीं आते हैं।</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>मलबे की खाली जगह ढके बिना पहले रंगीन पंक्तियाँ साफ़ करें।</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>खुद खुदाई करें</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>पूरा मलबा खोद डालें। सेकंड नहीं, टुकड़े गिनें: हर टुकड़ा गिराने से पहले देखें कि वह कौन-सी खाली जगहें ढकेगा।</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>स्पिन</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>टुकड़ों को घुमाकर वहाँ पहुँचाएँ जहाँ वे गिरकर कभी नहीं पहुँच सकते।</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>T-स्पिन डबल</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T इस खाँचे में गिर नहीं सकता, पर घूमकर जा सकता है। उसे खड़ा करें, नीचे उतारें और घुमाकर छज्जे के नीचे पहुँचाएँ। यह T-स्पिन है, और दो पंक्तियाँ साफ़ हों तो T-स्पिन डबल।</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>T की नोक छज्जे से उलटी ओर रखकर उसे उतारें, फिर ऐसे घुमाएँ कि नोक नीचे हो जाए।</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>छज्जा जोड़ें</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>T के आकार की खाली जगह का एक ऊपरी कोना ढक दें, तो वह खाँचा बन जाती है। पहला टुकड़ा ऐसे रखें कि उसका एक ब्लॉक खाली जगह के ऊपर निकला रहे।</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>सिर्फ़ एक कोना ढकें, वरना T अंदर नहीं जा पाएगा।</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>खाँचा बनाएँ</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>खाँचे में नीचे एक खाने चौड़ी जगह, उसके ऊपर तीन खाने चौड़ी जगह और एक छज्जा होता है। T के आने से पहले उसके आसपास की दोनों पंक्तियाँ भर दें।</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>T के आकार की जगह खाली छोड़ें, और उसमें जाने का रास्ता खुला रखें।</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>T-स्पिन सिंगल</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>एक पंक्ति साफ़ करने वाला T-स्पिन, T-स्पिन सिंगल कहलाता है। यहाँ चौड़ी जगह वाली पंक्ति तैयार नहीं है, पर तंग जगह वाली है। T को अभी स्पिन करें, फिर दूसरी पंक्ति पूरी करें।</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>T-स्पिन के लिए T के बीच के ब्लॉक के चार कोनों में से तीन भरे होने चाहिए। उसकी नोक के दोनों ओर के कोने भरे न हों, तो वह सिर्फ़ मिनी होता है।</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>S और Z स्पिन</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>घूमने में रुकावट आए, तो टुकड़ा जगह बनाने के लिए थोड़ा सरकता है। इसे किक कहते हैं। हर टुकड़े को उसकी खाली जगह तक उतारें और एक ही ओर दो बार घुमाएँ: किक उसे छज्जे के नीचे पहुँचा देगी।</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S को दोनों बार दाएँ घुमाएँ, और Z को दोनों बार बाएँ।</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>J और L स्पिन</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L या J एक खाने चौड़े मुँह से होकर आड़ी खाली जगह में जा सकता है। उसका हुक ढके हिस्से के ऊपर रखकर उसे खड़ा उतारें, फिर वापस घुमाएँ। वह किक से नीचे जाकर लेट जाएगा।</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>L को बाएँ घुमाएँ, नीचे उतारें, फिर दाएँ घुमाएँ। J के साथ इसका उलटा करें।</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>I स्पिन</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>I की किक सबसे लंबी होती हैं। उसे इस सुरंग के सिरे के मुँह में खड़ा उतारें, और घुमाकर अंदर लिटा दें।</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>I उछलकर बाहर आ जाए, तो उसे फिर उतारें और दूसरी ओर घुमाएँ।</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>T-स्पिन ट्रिपल</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>T का सपाट हिस्सा नीचे रखकर उसे नीचे उतारें, और छज्जे के नीचे जहाँ तक जाए खिसकाएँ। फिर घुमाएँ, तो वह किक से दो पंक्ति नीचे खाँचे में चला जाएगा।</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>T को ऐसे घुमाएँ कि उसकी नोक बीच की पंक्ति के आले की ओर हो।</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>ट्रिपल बनाएँ</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>ट्रिपल के लिए खाँचे के ऊपर छज्जा चाहिए, और उसके नीचे T के घुसने के लिए एक खाली पंक्ति। तीनों पंक्तियाँ भरें, फिर छज्जा बनाएँ।</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>छज्जा ठीक गहरे कॉलम के ऊपर तक पहुँचना चाहिए।</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>खुद स्पिन करें</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>खाँचा बनाते समय T को होल्ड में रखें। उसके दोनों ओर सपाट ढेर जमाएँ, और छज्जा आखिर में जोड़ें।</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>ओपनिंग</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>T-स्पिन या पूरी सफ़ाई से शुरुआत करने के जाने-माने तरीके।</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>ओपनिंग पहली थैलियाँ जमाने का जाना-माना तरीका है। TKI पहली ही थैली से T-स्पिन डबल बनाती है। इसमें I जल्दी आना चाहिए, जो बीच में लेटता है।</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>पहले I लिटाएँ। एक टेढ़ा टुकड़ा उस पर लेटता है, और दूसरा उसके बगल में खड़ा होता है।</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>इस ओपनिंग का लक्ष्य दस टुकड़ों में बोर्ड खाली करना है। I को होल्ड करें और बाकी छह से चार पंक्ति ऊँचे दो गुटके बनाएँ। उनके बीच की जगह दूसरी थैली भरेगी।</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>तीन से पूरा करें</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>यहाँ Perfect Clear Opener में I पहले से खड़ा है। बाकी जगह तीन टुकड़ों से भरती है। आखिरी टुकड़े से पहले कोई पंक्ति साफ़ हो सकती है, जिससे जगह का आकार बदल जाता है।</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>पहला टुकड़ा सबसे ऊपर की पंक्ति तुरंत साफ़ कर सकता है।</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>चार से पूरा करें</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>I अभी हाथ में हो, तो पूरा करने के ज़्यादा तरीके होते हैं। आपको पाँच टुकड़े दिखते हैं और चार चाहिए। कुछ भी रखने से पहले तय करें कि किसे छोड़ना है।</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I लेटकर बीच की एक पंक्ति साफ़ कर सकता है।</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: पहली थैली</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon दो थैलियों में T-स्पिन डबल और उसके नीचे ट्रिपल बनाती है। पहली थैली से नींव बनती है। O के बगल का कॉलम खाली छोड़ें।</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: स्पिन</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>दूसरी थैली से छज्जे बनते हैं। पहला T ट्रिपल की तरह किक से नीचे जाता है, फिर उतरकर डबल के लिए एक बार और घूमता है। उस सफ़ाई से अगले T के लिए ट्रिपल खुल जाता है।</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>हर T को सबसे ऊपर के छज्जे के बगल में खड़ा उतारें, और एक ही ओर घुमाते रहें।</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: पहली थैली</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, यानी MS2, हर पहली थैली से बन सकती है, इसी तरह या उलटी तरफ़ से। छह टुकड़ों से नींव बनती है। सातवाँ दूसरी थैली के लिए होल्ड में रहता है।</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>पहला टुकड़ा होल्ड करें।</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: ट्रिपल</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>होल्ड वाले टुकड़े और दूसरी थैली से T-स्पिन ट्रिपल बनता है। ऊपरी सतह सादी रखें, क्योंकि पूरी सफ़ाई के लिए उसे तीसरी थैली से भरना है।</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>एक टेढ़ा टुकड़ा खाँचे का आला ढकता है, और J या L से छज्जा बनता है।</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: पूरी सफ़ाई</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>ट्रिपल के बाद पाँच पंक्तियाँ बचती हैं। उन्हें तीसरी थैली के छह टुकड़े भरते हैं। पहले सोचें कि सबसे नीचे की खाली जगह और छज्जे के नीचे की जगह कैसे भरेंगे।</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>खुद ओपनिंग करें</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>अब थैली हर बार नई होगी। कुछ भी रखने से पहले अगले टुकड़े देखें। I जल्दी आए तो TKI आज़माएँ; वरना MS2, या अपना कोई खाँचा।</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>मुकाबला</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>विरोधी को मलबा भेजें, और उसका मलबा रोकें।</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>हमला</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>आपका भेजा मलबा ही हमला है। सिंगल कुछ नहीं भेजता, डबल एक पंक्ति, ट्रिपल दो और चौका चार। T-स्पिन डबल भी चार भेजता है, वह भी सिर्फ़ दो पंक्तियों से।</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>यहाँ I से चौका नहीं लगेगा। उसे होल्ड करें, और T के लिए छज्जा बनाएँ।</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>हमला काटें</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>लाल मीटर इंतज़ार कर रहा मलबा दिखाता है। पंक्ति साफ़ किए बिना टुकड़ा रखने पर वह मलबा ऊपर आ जाता है। पहले हमला करें, तो आपका हमला उसे काट देगा।</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O कुछ साफ़ नहीं करता, इसलिए उसे पहले न चलें।</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>सफ़ाई से समय पाएँ</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>जो टुकड़ा पंक्ति साफ़ करे, चाहे सिंगल ही हो, उसके बाद रुका हुआ मलबा ऊपर नहीं आता। बड़ा हमला तैयार होने तक छोटी सफ़ाई करते रहें।</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>हर टुकड़े को एक पंक्ति साफ़ करनी है और मलबे की खाली जगहों के ऊपर कुछ नहीं छोड़ना है।</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>बैक-टू-बैक</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>चौका या T-स्पिन तब बैक-टू-बैक होता है जब पिछली सफ़ाई भी इन्हीं में से एक हो। इससे एक पंक्ति ज़्यादा जाती है। यहाँ खाँचा कुएँ के ऊपर है, इसलिए T-स्पिन के बाद कुआँ चौके के लिए खुला रहता है।</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>बैक-टू-बैक बनाए रखें</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>कुछ साफ़ न करने वाले टुकड़ों से बैक-टू-बैक नहीं टूटता, पर साधारण सफ़ाई से टूट जाता है। चौके के बाद खाँचा तैयार करें। फ़ालतू टुकड़ा वहाँ रखें जहाँ वह न कुछ साफ़ करे, न T का रास्ता रोके।</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>दो कॉलम का कॉम्बो</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>कॉम्बो ऐसे टुकड़ों का सिलसिला है जिनमें हर एक पंक्ति साफ़ करे। यह जितना लंबा चले, हर सफ़ाई उतना ज़्यादा भेजती है। दो कॉलम चौड़ा कुआँ इसके लिए सबसे आसान जगह है।</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>देखें कि हर टुकड़ा कुएँ में क्या छोड़ता है, और अगला टुकड़ा तब भी पंक्ति साफ़ कर पाएगा या नहीं।</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>चार कॉलम का कॉम्बो</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>चार कॉलम चौड़े कुएँ में हर टुकड़ा एक ही पंक्ति साफ़ करता है, इसलिए कॉम्बो लंबा चलता है। कुएँ में हमेशा तीन ब्लॉक बचते हैं। उन्हें ऐसे आकार में छोड़ें जो अगले टुकड़े के काम आए।</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>किसी टुकड़े से ऐसा आकार बचे जिसमें कुछ न बैठे, तो होल्ड इस्तेमाल करें।</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>धावा</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>धावा थोड़े समय में किया गया बड़ा हमला है, इतना तेज़ कि उसे काटा या खोदा न जा सके। अपनी सफ़ाइयाँ जोड़ें: कॉम्बो, T-स्पिन और बैक-टू-बैक चौका, सब मिलकर असर करते हैं।</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>छोटी सफ़ाइयों से शुरू करें, ताकि बड़ी सफ़ाइयाँ कॉम्बो के आखिर में आएँ।</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>खुद हमला करें</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>चौके और T-स्पिन लगाएँ, और बैक-टू-बैक चलने दें। छोटी सफ़ाइयों में ढेर खर्च होता है और हमला कम जाता है।</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>खोदें और जवाब दें</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>विरोधी का मलबा आपका हमला बन सकता है। जहाँ खाली जगहें एक कॉलम में हों, वहाँ चौके के लिए I बचाएँ, और खाली जगहों का अगला कॉलम खुला रखें।</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>माहिर</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>डोनेशन, T-स्पिन के सिलसिले और 6-3 ढेर।</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>6-3 ढेर</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>6-3 ढेर में कुएँ के एक ओर छह कॉलम होते हैं और दूसरी ओर तीन। इससे दोनों ओर T-स्पिन की जगह रहती है। तंग हिस्से में कम ही टुकड़े बैठते हैं, इसलिए पहले उसकी योजना बनाएँ।</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>तय करें कि तीन कॉलम किन टुकड़ों से भरेंगे। बाकी चौड़े हिस्से में जाएँगे।</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>खाँचा पहले से पहचानें</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>लगभग भरी पंक्ति के नीचे खाँचा छिपा हो सकता है। सोचें कि उस पंक्ति के बिना ढेर कैसा दिखेगा। फिर उसे ऐसे टुकड़े से साफ़ करें जो अंदर का रास्ता खुला छोड़े।</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>पहले टुकड़े का बचा हिस्सा खाँचे को नहीं ढकना चाहिए।</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>डोनेशन</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>डोनेशन में T-स्पिन बनाने के लिए कुआँ जान-बूझकर ढका जाता है। ढकने वाले ब्लॉक उन्हीं दो पंक्तियों में होते हैं जिन्हें स्पिन साफ़ करता है, इसलिए कुआँ फिर खुल जाता है।</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O कुएँ के ऊपर निकलकर खाँचे की बगल बनाता है।</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>खड़ा डोनेशन</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>खड़ा टेढ़ा टुकड़ा कुएँ में लटककर खाँचे की बगल बना सकता है। स्पिन के बाद उसका सिर्फ़ ऊपरी ब्लॉक कुएँ के बगल में बचता है। छज्जा दूसरे टुकड़े से बनता है।</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>Super T-spin Double, यानी STSD, में ट्रिपल की तरह घुसते हैं, पर इसका आला दो पंक्ति ऊँचा होता है। पहला T दो पंक्तियाँ साफ़ करता है और दूसरे के लिए खाँचा छोड़ता है।</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>पहले T को खड़ा उतारें। एक बार घुमाने पर वह छज्जे के नीचे जाएगा, और अगली बार और नीचे।</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>STSD बनाएँ</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>तीन कॉलम चौड़ी खाली जगह STSD बन सकती है। J और L में से एक उसकी बगल भरता है और बीच का कॉलम ढकता है। दूसरा ट्रिपल की तरह छज्जा बनाता है।</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>जिस पंक्ति में T घुसता है, उसमें ठीक तीन खाने खाली होने चाहिए।</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Fractal में T-स्पिन डबल का एक खाँचा ठीक दूसरे के ऊपर होता है। नीचे वाला ढका रहता है, पर पहला स्पिन उसे खोल देता है। फिर वही छज्जा दोबारा काम आता है।</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>ऊपर वाला खाँचा पूरा करने के लिए नीचे वाले का कोना जान-बूझकर ढकें।</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>क्रॉस के आकार की इस जगह में ट्रिपल की तरह घुसें, फिर दो बार और घुमाएँ, ताकि T की नोक दूसरी ओर हो जाए। इससे क्रॉस की ऊपरी और निचली पंक्तियाँ साफ़ होती हैं, और दूसरा खाँचा बचता है।</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>पहले T की नोक ऊपर या नीचे रही, तो दूसरा खाँचा नहीं बचेगा।</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>पहले ट्रिपल, फिर डबल</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>ट्रिपल के खाँचे के नीचे वाली पंक्ति की खाली जगह आले के नीचे हो, तो छज्जा दो बार काम आ सकता है। ट्रिपल के बाद वह T-स्पिन डबल को ढकता है। इसे TD हमला कहते हैं।</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>घुसने का रास्ता ऐसा बनाएँ कि वही डबल की चौड़ी पंक्ति भी बने।</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>लंबा सिलसिला</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>पंक्तियाँ सिर्फ़ चौकों और T-स्पिन से साफ़ करें। कुआँ बीच के पास रखें, और खाँचा न बने तो डोनेशन इस्तेमाल करें।</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>हर टुकड़ा काम आए</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>हर दो टुकड़ों पर एक पंक्ति भेजें। सिर्फ़ चौकों से यह मुश्किल है, इसलिए हर T के लिए T-स्पिन की योजना बनाएँ।</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>पहली ही थैली से T-स्पिन डबल, ऐसे सपाट ढेर पर जिसे कई तरह आगे बढ़ा सकते हैं। इसमें I जल्दी आना चाहिए।</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>दो थैलियों से T-स्पिन डबल और उसके ठीक नीचे ट्रिपल बनता है: धीमी शुरुआत, फिर ज़ोरदार वार।</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>एक डिब्बा, जिसे दूसरी थैली अक्सर भर देती है और दस टुकड़ों में बोर्ड खाली हो जाता है।</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>ऐसी पहली थैली जिससे दो रास्ते खुले रहते हैं: दूसरी थैली साथ दे तो पूरी सफ़ाई, वरना T-स्पिन डबल।</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>पहली थैली में T-स्पिन डबल, ऐसी खाली जगह के ऊपर जिसे दूसरी थैली एक और स्पिन में बदल देती है। O जल्दी आए तो यह ठीक रहती है।</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>पहली थैली का T-स्पिन बैक-टू-बैक शुरू करता है, जिससे दूसरी थैली का ट्रिपल और भारी पड़ता है।</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>दूसरी थैली में T-स्पिन ट्रिपल और तीसरी में पूरी सफ़ाई। यह हर पहली थैली से बन सकती है।</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Mountainous Stacking का पुराना रूप, जिसमें I फ़र्श पर लेटता है: पहले ट्रिपल, फिर पूरी सफ़ाई।</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>हर पहली थैली से T-स्पिन ट्रिपल और फिर पूरी सफ़ाई। I, O के बगल में खड़ा होता है।</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>T-स्पिन ट्रिपल और फिर पूरी सफ़ाई की भरपूर संभावना। इसमें I जल्दी आना चाहिए।</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>T-स्पिन सिंगल, डबल और फिर पूरी सफ़ाई: पहली तीनों थैलियों से एक-एक हमला।</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>T-स्पिन सिंगल और फिर डबल, जिनके बाद और बैक-टू-बैक के लिए कुआँ बचता है। इसकी शुरुआत Single Double PC जैसी है।</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>T-स्पिन ट्रिपल और फिर पूरी सफ़ाई, जिसमें पहली थैली का T दीवार में चुन दिया जाता है।</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>पहली थैली में T-स्पिन डबल और दूसरी में एक और, उन थैलियों के लिए जिनसे TKI नहीं बनती।</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>छह टुकड़ों से एक गुटका बनता है, और उसके बगल के चार कॉलम में अगले चार टुकड़ों से पूरी सफ़ाई होती है।</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>राउंड में 1 से %L1 खिलाड़ी होने चाहिए</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>इसके खिलाड़ियों के बोर्ड अलग-अलग आकार के हैं, जिन्हें Stackwell नहीं दिखा सकता</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>इसमें TETR.IO या Jstris का कोई खेल नहीं है</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>इसमें %L1 से ज़्यादा राउंड हैं</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>इसका विकल्प %1, %L2 से %L3 तक की संख्या होना चाहिए</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>यह TETR.IO के विकल्प %1 को %2 पर रखकर खेला गया था, जिसे Stackwell नहीं दोहरा सकता</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>इसमें नहीं लिखा कि यह किन विकल्पों और किस सीड से खेला गया था</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>यह Quick Play (zenith) का खेल है, जिसे Stackwell नहीं दोहरा सकता</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>इसकी एक घटना का समय दर्ज नहीं है</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>इसके एक खेल का अंत नहीं है, यानी यह अधूरा है</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>फ़ाइल का नाम खाली है</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>यह फ़ोल्डर है, फ़ाइल नहीं</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>पढ़ा नहीं जा सकता: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>फ़ाइल %1 से बड़ी है</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>यहाँ %1 का मान सिर्फ़ %2 हो सकता है, %3 नहीं</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 का मान %2 से %3 तक की पूर्ण संख्या होना चाहिए, %4 नहीं</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 इनमें से एक होना चाहिए: %2; %3 नहीं</translation>
    </message>
</context>
<context>
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>%1, %2।</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>%1 दाएँ घूमा, %2।</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 उलटा, %2।</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 बाएँ घूमा, %2।</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>चौड़ाई %L1, ऊँचाई %L2।</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>सबसे नीचे, %1।</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>उसके ऊपर, %1।</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>खाके पर।</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>%Ln पंक्ति साफ़ होगी।</numerusform>
            <numerusform>%Ln पंक्तियाँ साफ़ होंगी।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>%Ln छेद बनेगा।</numerusform>
            <numerusform>%Ln छेद बनेंगे।</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>फ़िट है।</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>यहाँ गिरेगा:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>खाका यहाँ है:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>कुआँ खाली है।</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>%2 में ऊँचाई %L1।</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>ये खाने खाली हैं:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>होल्ड में: %1।</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>होल्ड खाली है।</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>अगला: %1।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>%Ln पंक्ति साफ़ हुई।</numerusform>
            <numerusform>%Ln पंक्तियाँ साफ़ हुईं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>स्पिन।</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>पूरी सफ़ाई।</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 से %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>कॉलम %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>कॉलम %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>पंक्ति %L1, %2।</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>पहले होल्ड करें</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>बिना सहेजे निकलें</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>कुआँ</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>पूरी सफ़ाई</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>%1 नाम का कोई फ़ोल्डर नहीं है</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>%1 नाम का कोई चलाने लायक प्रोग्राम नहीं है</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Mini %1-spin</source>
        <translation>मिनी %1-स्पिन</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-स्पिन</translation>
    </message>
    <message>
        <source>Combo %L1</source>
        <translation>कॉम्बो %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>हमला %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>काटा %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>लेवल %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>बैक-टू-बैक ×%L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>चैट</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>कुछ कहें</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>कीबोर्ड</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>गेमपैड</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>सिर्फ़ अभ्यास में। इनकी कुंजी वही हो सकती है जो “फिर शुरू करें”, “पूरी स्क्रीन” या “कैसे खेलें” की है।</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>तीर</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>बाएँ हाथ से</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>एक हाथ से</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>आपका अपना</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>प्रीसेट (&amp;P):</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>स्टिक का डेड ज़ोन (&amp;D):</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>प्रीसेट ने आपकी कुंजियाँ बदल दी हैं।</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, गेमपैड बटन %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, कुंजी %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 मेन्यू के लिए है। कोई एक अकेली कुंजी दबाएँ।</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>“%1” के लिए गेमपैड का बटन दबाएँ।</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>“%1” के लिए कुंजी दबाएँ।</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>कुंजी हटाएँ</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 पहले से “%2” की कुंजी है। इसे “%3” पर लगाएँ?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>कुंजी यहाँ लगाएँ</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>किसी खाने पर क्लिक करें, फिर कुंजी दबाएँ। कुंजियाँ अपनी जगह से पहचानी जाती हैं, इसलिए लेआउट बदलने पर भी वहीं रहती हैं।</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ बिना कुंजी के: %1।</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>होल्ड की अनुमति दें (&amp;H)</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>मनचाहा खेल</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> ms प्रति पंक्ति</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>लेवल के साथ बढ़ती है</translation>
    </message>
    <message>
        <source>None</source>
        <translation>कोई नहीं</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>हर खेल में नया</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>होम पर रखने के लिए नाम दें</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>नियम (&amp;R):</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>आकृतियाँ (&amp;A):</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>बोर्ड की चौड़ाई (&amp;W):</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>बोर्ड की ऊँचाई (&amp;E):</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>शुरुआती लेवल (&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>गिरने की गति (&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>लाइनों का लक्ष्य (&amp;G):</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>टुकड़ों का क्रम (&amp;O):</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>सीड (&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>नाम (&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>खेलें (&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>सहेजें (&amp;S)</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>मिटाएँ…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>मनचाहा खेल “%1” मिटाएँ? उसके हाई स्कोर बने रहेंगे।</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>चुने हुए सीड वाला खेल हाई स्कोर की तालिका में नहीं आता।</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ सीड अधिकतम 19 अंकों की पूर्ण संख्या होना चाहिए।</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ इन आकृतियों के लिए बोर्ड बहुत तंग है।</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ टुकड़ों का यह क्रम सिर्फ़ टेट्रोमिनो के लिए है।</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Stackwell, TETR.IO और Jstris के रीप्ले (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>रीप्ले खोलें</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>रीप्ले का फ़ोल्डर आयात करें</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>आकृति जोड़ें (&amp;A)</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>आकृति कॉपी करें (&amp;Y)</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>आकृति हटाएँ (&amp;M)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>चुनें…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>सेट का नाम (&amp;O):</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>आकृतियाँ</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>नाम (&amp;N):</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>रंग (&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>आवृत्ति (&amp;F):</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ यह सेट अभी नहीं खेला जा सकता: %1।</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>बनाने के लिए क्लिक करें या खींचें, या तीर और Space इस्तेमाल करें। राइट-क्लिक या Enter से धुरी तय होती है: वह बिंदु जिस पर क्लासिक नियमों में आकृति घूमती है।</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>हर बार वही टुकड़े (&amp;P)</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>ज़्यादा कुंजियाँ दबने पर टुकड़ा वापस लें (&amp;R)</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>मेरी ड्रिल</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ड्रिल</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>जैसा अभी है</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>खाली</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>चार कॉलम चौड़ा, कॉम्बो के लिए</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>बोर्ड (&amp;B):</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>बंद</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>आपके ढेर के नीचे मलबे की इतनी पंक्तियाँ बनी रहती हैं, और हर एक की खाली जगह अलग होती है।</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>आपके हमले का इतना हिस्सा आप पर लौटता है।</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>छितरा मलबा, पंक्तियाँ (&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>हर मिनट मलबे की पंक्तियाँ (&amp;T):</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>लौटता हमला, प्रतिशत (&amp;F):</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>कोई नहीं</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>लक्ष्य (&amp;G):</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>कितने (&amp;M):</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>टुकड़ों की सीमा (&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>नाम (&amp;N):</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू करें</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>पाठों में सहेजें (&amp;S)</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>टेक्स्ट कॉपी करें (&amp;X)</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>कॉपी हो गया। यह टेक्स्ट Stackwell में चिपकाकर कोई भी इसे खेल सकता है।</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>हर कोशिश के बाद बोर्ड पहले जैसा हो जाता है, और आपकी कामयाबियाँ गिनी जाती हैं।</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>लक्ष्य के बिना यह अभ्यास है, जिसमें चाल वापस ले सकते हैं और संकेत मिलते हैं।</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>सिर्फ़ सामान्य बोर्ड की ड्रिल सहेजी जा सकती है।</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>सहेज लिया गया। यह “सीखें” में “पाठ” के अंदर मिलेगी।</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ इसे सहेजा नहीं जा सकता: %1।</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>यहाँ से लक्ष्य तक कोई रास्ता नहीं मिला। फिर से शुरू करना बेहतर है।</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>एक टुकड़ा अपने खाके में नहीं गिरा।</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>रेटिंग %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>आगे: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>और पाठ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>आज़माएँ</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>एक खेल खेलें</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>हल</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>फिर से</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>हार मानें</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>छोड़ें</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>नई थैली</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>इस टुकड़े को होल्ड से बदलने के लिए %1 दबाएँ।</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 आखिर तक</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>कुंजियाँ: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>देखें, और खुद आज़माने के लिए कोई भी कुंजी दबाएँ।</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>अभ्यास फिर से शुरू हो रहा है।</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>आपकी बारी</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>उदाहरण</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>उसने समय पर जवाब नहीं दिया</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>वह क्रैश हो गया</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>वह एग्ज़िट स्टेटस %1 के साथ बंद हुआ</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>वह शुरू नहीं हो सकता: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>उसने माँगे गए से कहीं ज़्यादा भेजा</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>उसने ऐसी लाइन भेजी जो JSON ऑब्जेक्ट नहीं है: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>वह खेलने से मना कर रहा है: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>उसने सिर्फ़ अमान्य चालें सुझाईं</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>ओपनिंग जोड़ें</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>मेरी ओपनिंग</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>fumen या उसका लिंक चिपकाएँ। हर पेज बनाने का एक तरीका है, और जिस पेज के स्लेटी खाने किसी पिछले पेज का बचा हिस्सा हों, वह उसका अगला चरण है।</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ ओपनिंग नहीं जोड़ी जा सकती: %1।</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>नाम (&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>Fumen (&amp;F):</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>आकृतियों का वह सेट अब मौजूद नहीं है</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>इसके बजाय सामान्य मान लिया गया है।</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>यहाँ सेटिंग का नाम</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>“%1” को बदलाव किए बिना नहीं खेला जा सकता।</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>खेल का ग्राफ़</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>ढेर की ऊँचाई</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>सफ़ाई</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>टुकड़े/से., %1 तक</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>खिलाड़ी का नाम (&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>भाषा (&amp;L):</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>दिखाएँ:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>परछाईं, जहाँ टुकड़ा गिरेगा (&amp;H)</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>ग्रिड (&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>कुएँ के बगल में कुंजियाँ (&amp;K)</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>खेलते समय सभी आँकड़े (&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>किफ़ायत में चूक (&amp;F):</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>स्प्रिंट और अभ्यास में</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>हमेशा</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>कभी नहीं</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>अगले टुकड़े (&amp;X):</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>उलटी गिनती (&amp;D):</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>किसी खेल से पहले नहीं</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>समय वाले खेलों से पहले</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>हर खेल से पहले</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>खेल रोकने के बाद (&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>दीवार से किक (&amp;W):</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>घूमता टुकड़ा रुकावट से बचकर कैसे निकले। SRS+ में लंबा टुकड़ा दोनों ओर एक जैसा चलता है। बदलाव अगले खेल से लागू होगा।</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>सिस्टम के अनुसार</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>यह खेल सहेजा नहीं जा सकता। अभी निकलने पर पिछली बार सहेजने के बाद का खेल खो जाएगा।</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>प्रीसेट (&amp;P):</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>दोहराव में देरी (DAS) (&amp;D):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>बाएँ या दाएँ को कितनी देर दबाए रखने पर टुकड़ा फिसलने लगे।</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>दोहराव का अंतराल (ARR) (&amp;I):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>फिसलने के हर कदम का समय। 0 पर टुकड़ा सीधे दीवार तक जाता है।</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>नीचे उतारना:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>टुकड़ा गुरुत्व से कितने गुना तेज़ उतरे।</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>फिसलने में विराम (DCD) (&amp;A):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>नया टुकड़ा आने पर फिसलना कितनी देर रुके।</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>गलती से गिराने पर रोक (&amp;G):</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>टुकड़े के अपने आप जमने के बाद इतनी देर “तुरंत गिराएँ” काम नहीं करता।</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>उलटी गिनती के अंत में कुंजी दबी हो तो तुरंत घुमाएँ (IRS) (&amp;T)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>उलटी गिनती के अंत में कुंजी दबी हो तो तुरंत होल्ड करें (IHS) (&amp;O)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>ये सेटिंग रेट्रो और आर्केड पर लागू नहीं होतीं।</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>आराम से</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>तेज़</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>प्रतियोगी</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>आपका अपना</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>हाई स्कोर</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>रीप्ले</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>प्राथमिकताएँ</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>बिना देखे खेलने के लिए %1 दबाएँ।</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>खेल का सार</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>कुंजियाँ</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>मोड</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>अंक</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>पंक्तियाँ भरें</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>गिरते टुकड़ों को खिसकाकर और घुमाकर पूरी पंक्तियाँ भरें। भरी पंक्ति गायब हो जाती है और अंक देती है।</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>ढेर नीचा रखें</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>ढेर ऊपर तक पहुँचा तो आप हार जाएँगे। खाली खाने ढकने से बचें: उन्हें खोदकर खोले बिना उनकी पंक्तियाँ नहीं भर सकतीं।</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>गिराएँ</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>खाका बताता है कि टुकड़ा कहाँ गिरेगा। “तुरंत गिराएँ” उसे फ़ौरन वहाँ रख देता है; “नीचे उतारें” सिर्फ़ उसकी गति बढ़ाता है।</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>होल्ड टुकड़े को बाद के लिए अलग रखता है, हर टुकड़े पर एक बार।</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>टिक चुका टुकड़ा भी आधे सेकंड तक खिसक और घूम सकता है, खाली जगहों के अंदर भी।</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>आपका खेल लगातार सहेजा जाता है: जब चाहें निकलें, और होम से जारी रखें।</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>कुंजी नहीं</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>कुंजियाँ “प्राथमिकताएँ” के “कंट्रोल” में बदल सकते हैं।</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>एक साथ चार पंक्तियों के अंक चार अलग-अलग पंक्तियों से दोगुने होते हैं, इसलिए लंबे टुकड़े के लिए एक कॉलम खाली रखें।</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-स्पिन</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>T को घुमाकर ऐसी जगह डालें जहाँ वह गिरकर नहीं पहुँच सकता था। दो पंक्तियाँ साफ़ हों तो चौके से ज़्यादा अंक मिलते हैं।</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>बैक-टू-बैक: एक चौके या T-स्पिन के बाद दूसरा लगे और बीच में कोई आसान सफ़ाई न हो, तो डेढ़ गुना अंक मिलते हैं।</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>कॉम्बो: लगातार कुछ साफ़ करने वाले हर अगले टुकड़े पर बोनस मिलता है।</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>पूरी सफ़ाई: कुआँ बिल्कुल खाली कर दें और बड़ा बोनस पाएँ।</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>किफ़ायत यानी कम से कम कुंजियाँ दबाकर टुकड़ा रखना। चूक से अंक नहीं कटते, सिर्फ़ समय जाता है; किफ़ायत ट्रेनर सबसे अच्छी कुंजियाँ बताता है।</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>हर खेल रिकॉर्ड होता है। उसके रीप्ले में कहीं से भी कमान लेकर अभ्यास में फिर कोशिश कर सकते हैं, जहाँ चाल वापस भी ली जा सकती है।</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>हमला</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>पंक्तियाँ साफ़ करने से मलबा जाता है: स्लेटी पंक्तियाँ, जो विरोधी के ढेर को नीचे से ऊपर धकेलती हैं। जिसका ढेर पहले ऊपर पहुँचे, वह राउंड हार जाता है।</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>बचाव</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>मलबा पहले आपके कुएँ के बगल के लाल मीटर में रुकता है। उस दौरान हमला करें, तो हर पंक्ति उसकी एक पंक्ति काट देती है। बाकी मलबा तब ऊपर आता है जब आपका कोई टुकड़ा कुछ साफ़ नहीं करता।</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>बड़ी सफ़ाई ज़्यादा भेजती है, और बैक-टू-बैक, कॉम्बो और पूरी सफ़ाई उसे और बढ़ाते हैं:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>मैच सेट करते समय हमले के दूसरे नियम भी चुन सकते हैं:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>150 लाइनें साफ़ करें। हर दस लाइनों पर टुकड़े और तेज़ गिरते हैं, और आप कुएँ से और ऊपर चढ़ते जाते हैं।</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>मैराथन जैसा, पर यह ढेर के ऊपर पहुँचने तक चलता रहता है।</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>गति कभी नहीं बदलती, और कुआँ भर जाए तो बस खाली कर दिया जाता है। जब चाहें खेल खत्म करें।</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>20, 40 या 100 लाइनें साफ़ करें। सिर्फ़ आपका समय गिना जाता है।</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>दो मिनट में जितना हो सके स्कोर बनाएँ। चौके और T-स्पिन सबसे ज़्यादा अंक देते हैं।</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>कुएँ में शुरू से मलबे की पंक्तियाँ होती हैं, हर एक में एक खाली जगह। जितनी जल्दी हो सके सब साफ़ करें।</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>सादे नियम: न टुकड़ा होल्ड कर सकते हैं, न टिकने के बाद खिसका सकते हैं।</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>8-बिट कंसोल के नियम: टुकड़े किसी भी क्रम में आते हैं, और न होल्ड है, न तुरंत गिराना।</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>आर्केड मशीन के नियम। हर टुकड़े और हर लाइन पर एक लेवल बढ़ता है, 999 तक, और हर सैकड़ा सिर्फ़ सफ़ाई से ही पार होता है। आपके स्कोर पर ग्रेड मिलता है।</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>नियम, कुएँ का आकार और आकृतियाँ चुनें, और खेल को नाम देकर रख लें।</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>आपके चाहे बिना कुछ नहीं गिरता। चालें वापस लें, बोर्ड में रंग भरें और संकेत माँगें।</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>अगल-बगल दो कुएँ। आपकी सफ़ाई से विरोधी को मलबा जाता है।</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>विश्लेषण</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>मोड</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>सबसे महँगी पड़ने वाली आदतें, उदाहरणों के साथ</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>सभी</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>सटीकता</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>टुकड़े/से.</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>100 टुकड़ों में %L1 बार</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>टुकड़ा %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>राउंड %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>रीप्ले पढ़े जा रहे हैं…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>कम से कम 20 टुकड़ों का खेल पूरा करें या आयात करें, और यहाँ उसकी समीक्षा होगी।</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>आपके खेलों की समीक्षा हो रही है: %L2 में से %L1।</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>%Ln खेल के आधार पर।</numerusform>
            <numerusform>%Ln खेलों के आधार पर।</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>आयात किए मैच जोड़ने के लिए कोई एक खोलें और अपनी तरफ़ “यह मैं हूँ” दबाएँ।</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>न्योता</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>न्योता कॉपी करें</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>लोकल नेटवर्क पर दिखाएँ</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>इंटरनेट पर खोलें</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>दोस्तों को न्योता भेजें। दोस्त किसी दूसरे घर में हो, तो पहले “इंटरनेट पर खोलें” चुनें, जो आपके राउटर से उन्हें आने देने को कहता है।</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>आने दें</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>मना करें</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 ने जुड़ने का अनुरोध किया है। क्या उनकी स्क्रीन पर %2 दिख रहा है?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>रूम से जुड़ें</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>आपका नाम</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>न्योता</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>न्योता चिपकाएँ, या पता लिखें</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>आपके नेटवर्क के रूम</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>पता</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>जुड़ें</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>खोज जारी है… आपके नेटवर्क का कोई दोस्त “मुकाबला” में “रूम बनाएँ” से रूम खोल सकता है।</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>इनके लिए न्योता नहीं चाहिए: मेज़बान आपको अंदर लेते हैं।</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>कॉलम %L1, पंक्ति %L2: खाली</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>कॉलम %L1, पंक्ति %L2: भरा</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>दबाएँ…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>कुंजी दबाएँ…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>खिसकाएँ</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>रंगें, मिटाएँ</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>रेखा खींचें</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>घुमाएँ</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>वापस, दोहराएँ</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>संकेत, हल</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>नई थैली</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>झलक</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>थीम (&amp;T):</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>सिस्टम के अनुसार</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>हल्की</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>गहरी</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>कुएँ के पीछे नज़ारे (&amp;N)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>ज़्यादा कंट्रास्ट (&amp;H)</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>खानों की शैली (&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>टुकड़े के ब्लॉक जोड़कर दिखाएँ (&amp;J)</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>टुकड़ों के रंग (&amp;O):</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>प्रोटानोपिया (लाल) के लिए</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>ड्यूटेरानोपिया (हरा) के लिए</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>ट्राइटानोपिया (नीला) के लिए</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>हर टुकड़े का अलग पैटर्न (&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>इफ़ेक्ट (&amp;E):</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>हलचल कम करें (&amp;M)</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>हिलने या चमकने वाले सभी इफ़ेक्ट बंद करता है।</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>टाइल</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>सपाट</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>रत्न</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>कैंडी</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>नियॉन</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>पिक्सेल</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>गेमपैड: A से चुनें, B से पीछे जाएँ, LB और RB से एक कंट्रोल से दूसरे पर जाएँ</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>यह रीप्ले का लिंक है, और Stackwell कुछ डाउनलोड नहीं करता। रीप्ले को उसकी साइट से सहेजें और फ़ाइल यहाँ खोलें।</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>टेक्स्ट नहीं खुल सकता: %1।</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>“सुनकर खेलें” बंद है।</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>“सुनकर खेलें” चालू है। पहले पाठ, ज़ेन या अभ्यास से शुरू करें।</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>आँकड़े</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>राउंड %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>ये राउंड मिलाकर</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>जीत</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>बॉट प्रोग्राम</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>दो खिलाड़ी</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>जीत के लिए राउंड</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलें</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>दोस्तों के साथ, घर पर या इंटरनेट पर:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>रूम बनाएँ</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>जुड़ें</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>आपके राउंड जीतने पर ताकतवर होता है और हारने पर कमज़ोर। आप मुसीबत में हों तो ढील देता है।</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>सिर्फ़ वही मैच गिना जाता है जो एक बॉट से उसकी अपनी गति पर खेला जाए।</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>बॉट</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>लेवल</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>गति</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>लेवल के अनुसार</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 टुकड़े/से.</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>टुकड़े/से.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>हमला/मिनट</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>जीते</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>हारे</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, अभी %L2 पर</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>बॉट चुनें</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>TBP बॉट प्रोटोकॉल समझने वाला कोई भी प्रोग्राम। वह आपके अधिकारों के साथ चलता है, इसलिए वही चुनें जिस पर भरोसा हो।</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>कमांड</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>चलने का फ़ोल्डर</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>जहाँ Stackwell चलता है</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>ब्राउज़ करें…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>हर टुकड़े के लिए मिलीसेकंड</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>हर खिलाड़ी की कुंजियाँ और हैंडलिंग “प्राथमिकताएँ” में बदल सकते हैं।</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>विरोधी चुनें</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>नियम: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>मनचाहे</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>निशाना: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>रूम में</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>पिंग</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>बॉट जोड़ें</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>हमला</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>हैंडीकैप: चुने गए खिलाड़ी का कितना हमला पहुँचे।</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>मेज़बान</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>हमला %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>गैरहाज़िर</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>खेल रहे हैं</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>देख रहे हैं</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>अगला मैच</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ तैयार</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>तैयार नहीं</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>%1 को रूम से हटाएँ?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>सबसे अच्छा पल: %1, जिससे %L2 का हमला हुआ</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>सबसे अच्छा पल: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>खेली चाल</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>इंजन</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>आज़माई गई</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>कुएँ में चालों का कौन-सा क्रम दिखे (Space)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>क्रम में पीछे (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>क्रम में आगे (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← यानी टैप, ⇤ यानी दीवार तक फिसलाना, और ↻ यानी घुमाना।</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>कोई टुकड़ा नहीं रखा गया, इसलिए समीक्षा के लिए कुछ नहीं है।</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>आपकी चाल</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>अपनी रोज़ की कुंजियों से टुकड़ा रखें, और इंजन उसे परखेगा।</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>आपकी कोशिश: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>टुकड़ा %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>टुकड़ा %L1: इंजन की चालें</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>खेली गई चाल: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>छूटा मौका</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>टुकड़ा %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>दबाईं: %1     ज़रूरी: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>गलती %L1, कुल %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>आपने %L2 में से %L1 खोजीं।</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ यह सबसे अच्छी चाल है।</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ यह अच्छी चाल है।</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>खाका इंजन की चाल दिखाता है।</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1। फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ इससे बेहतर चाल है। फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>खाका आपकी चली हुई चाल दिखाता है। इससे बेहतर चाल खोजकर चलें।</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>दूसरी जगह रखने पर खेल ज़्यादा देर टिकता</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>ठीक चाल, हालाँकि इंजन को दूसरी ज़्यादा पसंद है</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>इंजन की चाल जितनी अच्छी</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2 में से %L1</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>पहले होल्ड करें</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>ढेर ऊपर तक पहुँच गया, अब कुआँ फिर से खाली है।</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>टिक गया।</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>रीप्ले खुल रहा है…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>आपके ताज़ा नतीजे सहेजे नहीं जा सकते। अभी बाहर निकलने पर वे खो सकते हैं।</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell सहेज नहीं पा रहा। आप खेलते रह सकते हैं, पर बाहर निकलने पर जो भी नया है वह खो जाएगा।
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(और %n अन्य समस्या)</numerusform>
            <numerusform>(और %n अन्य समस्याएँ)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>जो कुछ पढ़ा जा सका, वह रख लिया गया है। पुरानी फ़ाइल अब उसके साथ %1 नाम से रखी है।</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>ओपनिंग</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>थैली से क्या बनेगा? लिखें: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>अगले चरण</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>हटाएँ…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>जोड़ें…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>fumen से अपनी ओपनिंग बनाएँ</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>क्विज़</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>इस थैली के लिए आपकी कौन-सी ओपनिंग ठीक है?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>अभ्यास करें</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>थैलियाँ</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>ओपनिंग</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>बनीं</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>इस थैली से</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>पहली थैली, उलटी तरफ़ से भी</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>होल्ड के साथ यह %L1% पहली थैलियों से बन सकती है।</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>इस थैली से कोई नहीं बनती</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>“%1” हटाएँ?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>शुरुआती लेवल</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>लेवल</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>लक्ष्य</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>हमला</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>आकृतियाँ</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>खेल रुका है</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>फिर शुरू करें</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>खेल खत्म करें</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>सहेजकर निकलें</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>होल्ड</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>अगला</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>कतार और होल्ड</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>खाली</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>जो टुकड़ा खेल में है, वह सबसे पहले आता है। आखिरी के बाद टुकड़े फिर किसी भी क्रम में आते हैं।</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ इस खेल के टुकड़े ये हैं: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>कतार (&amp;Q):</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>होल्ड (&amp;H):</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln टुकड़ा</numerusform>
            <numerusform>%Ln टुकड़े</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>अभ्यास की स्थितियाँ</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>जारी रखें (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>हटाएँ (&amp;D)…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>सबसे नई सबसे पहले है। आपके हटाने तक स्थिति यहीं रहती है।</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>कोई पिछली स्थिति नहीं है। अभ्यास में आप जो भी स्थिति छोड़ेंगे, वह यहाँ मिलेगी।</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>यह स्थिति हटाएँ?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>हटाएँ</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>इस fumen में कोई पेज नहीं है</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>ड्रिल…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ब्रश</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>रंग भरने या मिटाने के लिए कुएँ पर खींचें। अगले रंग के लिए यहाँ क्लिक करें।</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>खाली करें</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>कतार…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>चिपकाएँ</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>क्लिपबोर्ड से बोर्ड खोलें। वह fumen होना चाहिए, यानी वह कोड जिसमें खिलाड़ी बोर्ड साझा करते हैं।</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>पिछला पेज</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>अगला पेज</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>गुरुत्व: चालू</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>गुरुत्व: बंद</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>पेज %L1 / %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>बहुत ज़्यादा कुंजियाँ दबीं (अब तक %L1)। यह आज़माएँ: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>पहले होल्ड करें</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>खोज जारी है…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>%Ln टुकड़े में पूरी सफ़ाई। हर कदम के लिए फिर दबाएँ।</numerusform>
            <numerusform>%Ln टुकड़ों में पूरी सफ़ाई। हर कदम के लिए फिर दबाएँ।</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>छह पंक्तियों के भीतर पूरी सफ़ाई नहीं मिली</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>इसके लिए आधुनिक नियम, टेट्रोमिनो और सामान्य बोर्ड चाहिए</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>प्राथमिकताएँ</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>कंट्रोल</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>हैंडलिंग</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>रंग-रूप</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>दो खिलाड़ी</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>पेज “%1” पर सब कुछ रीसेट करें?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>रीसेट करें</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>समय के साथ नतीजे</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— अब तक का रिकॉर्ड</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>ढेर की गुणवत्ता</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, जीते</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, हारे</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>किसकी तरफ़ की चालें देखें, परखें और कमान लें (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>राउंड</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>पिछला और अगला राउंड (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ यह मैं हूँ</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>यह मैं हूँ</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>फिर आयात किए मैच इसी खिलाड़ी की तरफ़ से खुलेंगे।</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>फ़ाइल के कुल आँकड़ों से मेल खाता है</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>अपुष्ट</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>राउंड %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln राउंड</numerusform>
            <numerusform>%Ln राउंड</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>अवधि</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>अधूरा</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>ड्रॉ</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>देखा गया</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>जीते</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>हारे</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln खिलाड़ी</numerusform>
            <numerusform>%Ln खिलाड़ी</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>रीप्ले</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>फ़ाइल खोलें…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>मिटाएँ…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>फ़ोल्डर आयात करें…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>निर्यात करें…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>देखें</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>यहाँ खेले गए</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>आयातित</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>रीप्ले पढ़े जा रहे हैं…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>TETR.IO और Jstris के रीप्ले समझने के लिए उन्हें खोलें, यहाँ खींचकर छोड़ें या चिपकाएँ। आपके मिटाने तक वे यहीं रहते हैं।</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>अभी कोई रीप्ले नहीं है। आपका पूरा किया हर खेल यहाँ मिलेगा।</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>यहाँ रखे जाते हैं: आपके पिछले %L1 खेल, हाई स्कोर की तालिका वाले खेल, और सितारे वाले खेल।</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>सितारा हटाएँ</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>सितारा लगाएँ</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>रीप्ले निर्यात करें</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>आयातित खेलों से “%1” मिटाएँ? उसकी मूल फ़ाइल बनी रहेगी।</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>“%1” का यह रीप्ले मिटाएँ? हाई स्कोर अपनी तालिका में बना रहेगा।</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>रीप्ले</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>पिछला टुकड़ा (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>अगला टुकड़ा (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>गति (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>समयरेखा</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>रेखा के ऊपर सफ़ाई के निशान हैं, और नीचे किफ़ायत में चूक के।</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>कमान लें</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>इस स्थिति से अभ्यास में आगे खेलें (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>अपुष्ट</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>रोकें (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>चलाएँ (Space)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
टुकड़ा %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>फिर खेलें</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>देखें</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>हाई स्कोर</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>समय खत्म!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>आपने कर दिखाया!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>नया रिकॉर्ड!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>खेल खत्म</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>खेल खत्म किया गया</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>रैंक %L1। आपका रिकॉर्ड %2 है।</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>आपका पहला नतीजा। क्या इससे बेहतर कर सकते हैं?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ नया निजी रिकॉर्ड! पिछला %1 था।</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>सबसे अच्छे %L1 में नहीं। आपका रिकॉर्ड %2 है।</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>हाई स्कोर में सिर्फ़ पूरा किया खेल आता है।</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>अभ्यास हाई स्कोर की तालिका में नहीं आता।</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>कोई टुकड़ा नहीं रखा गया, इसलिए यह खेल नहीं गिना जाएगा।</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>हमले के दूसरे नियमों वाला खेल हाई स्कोर की तालिका में नहीं आता।</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>चुने हुए सीड, कतार या बोर्ड वाला खेल हाई स्कोर की तालिका में नहीं आता।</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>समीक्षा जारी… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>चालें</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>सभी चालें</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>अहम चालें</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>कम दिखाएँ</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>सभी दिखाएँ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>कमान लें</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>इस स्थिति से अभ्यास में आगे खेलें</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>चाल आज़माएँ</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>यहाँ एक चाल चलें और उसे परखवाएँ (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>गलतियों से सीखें</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>हर गलती के बदले बेहतर चाल खोजें (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>जवाब दिखाएँ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>छोड़ें</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>आपने %L2 में से %L1 खोजीं।</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>इसे सुधारें: %1। %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>सटीकता %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>राउंड %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>कोई गलती नहीं</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln गलती</numerusform>
            <numerusform>%Ln गलतियाँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln छूटा मौका</numerusform>
            <numerusform>%Ln छूटे मौके</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>किफ़ायत %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>खत्म करें</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>अगली</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>आपके जाने पर रूम सबके लिए बंद हो जाएगा।</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>रूम छोड़ने पर आप मैच से बाहर हो जाएँगे।</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>रूम छोड़ें?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>रूम नहीं खुल सकता: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>रूम बंद करें</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>रूम छोड़ें</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>बॉट %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 ने जुड़ने का अनुरोध किया है। आप रूम में जवाब दे सकते हैं।</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>चले गए</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>फिर से जुड़ रहे हैं…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>गैरहाज़िर</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>राउंड पर लौटें</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>रूम और चैट</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>राउंड में हार मानें</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>राउंड जारी है</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>रूम में चल रहा खेल रोका नहीं जा सकता।</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>देखें</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>रूम</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>आप जीत गए!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 की जीत!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>मैच बीच में रुक गया</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>आपने राउंड जीता</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 ने राउंड जीता</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>यह राउंड नहीं गिना जाएगा</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>राउंड ड्रॉ रहा</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>खेलों का तालमेल बिगड़ गया: एक ही कुंजियों से दो कंप्यूटरों पर अलग-अलग कुएँ बने।</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>राउंड एक घंटे बाद खत्म हो जाता है।</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>इसे किसी की हार नहीं माना जाएगा, और रीप्ले रखे जाएँगे।</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>अभी तैयार नहीं: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>मैच के लिए कम से कम दो खिलाड़ी चाहिए।</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ तैयार</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>अगला राउंड</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>फिर से मैच</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>अगला मैच खेलें</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>हमला %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>अगर मेज़बान चले गए हैं, तो कोई नहीं हारा। अगर आपका कनेक्शन टूटा है, तो बाकी लोग आपके बिना खेल रहे हैं। रीप्ले सहेजे गए हैं।</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>मेज़बान ने नियम बदले हैं। उन्हें रूम में देखें।</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>कुएँ देखें</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>रूम का नया न्योता बना है। पुराना अब नहीं चलेगा।</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>न्योता कॉपी हो गया। इसे किसी चैट में चिपकाएँ।</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>जुड़ रहे हैं…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>मेज़बान की अनुमति का इंतज़ार है। उन्हें यह कोड बताएँ, जो उनकी स्क्रीन पर भी दिख रहा है।</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>रूम</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>फिर कोशिश करें</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>नियम</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 जीत तक</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>जीत के लिए राउंड</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>निकलें</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>सिर्फ़ देखें</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>सीट लें</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>मैच पर जाएँ</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ तैयार</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>तैयार</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>कनेक्शन टूट गया। फिर से जुड़ रहे हैं…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>एक मैच चल रहा है।</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>सभी सीटें भरी हैं। कोई सीट खाली होने तक आप देख सकते हैं।</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>मैच के लिए कम से कम दो खिलाड़ी चाहिए।</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>सभी खिलाड़ियों के तैयार होने पर मैच शुरू होगा।</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>अगला मैच: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>नियम बदल गए हैं: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>खिलाड़ी और चैट</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>सिर्फ़ मेज़बान नियम बदल सकते हैं।</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>यह मैच आपके बिना शुरू हो चुका है। आप इसे देख सकते हैं, और अगले में खेल सकते हैं।</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>रैंक</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>हाई स्कोर</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>प्रगति का पैमाना</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>हटाएँ…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>सभी हटाएँ…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>निर्यात करें…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>देखें</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>अभी कोई हाई स्कोर नहीं है।
एक खेल पूरा करें, और वही पहला होगा।</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>इस खेल का अभी कोई हाई स्कोर नहीं है।
इसे एक बार पूरा करें, या ऊपर से कोई दूसरा चुनें।</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>सभी मोड में:  खेल %1  ·  लाइनें %2  ·  टुकड़े %3  ·  समय %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>इस खेल का रीप्ले अब मौजूद नहीं है।</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>%2 का नतीजा %1 हटाएँ?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>“%1” के सभी नतीजे हटाएँ?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>सभी हटाएँ</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>हाई स्कोर निर्यात करें</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV फ़ाइलें (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>गेमपैड से खेल जारी है</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>आकृति बनाने का ग्रिड</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>आकृति संपादक</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>आज़माएँ (&amp;T)</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>आकृतियों का सेट</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>अभी सहेजा नहीं गया</translation>
    </message>
    <message>
        <source>New</source>
        <translation>नया</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>मेरी आकृतियाँ</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>कॉपी बनाएँ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>आयात</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>निर्यात</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (कॉपी)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>इस सेट के कुछ बदलाव सहेजे नहीं गए हैं।</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>सेट “%1” मिटाएँ? इसे इस्तेमाल करने वाले सहेजे गए खेल और हाई स्कोर बने रहेंगे।</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>आकृतियाँ आयात करें</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>आकृतियों के सेट (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>आकृतियाँ निर्यात करें</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>आज़माएँ</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>आप</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>खेल के दौरान संगीत बजाएँ (&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>सारी आवाज़ बंद करें (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>इफ़ेक्ट की आवाज़ (&amp;E):</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>संगीत की आवाज़ (&amp;V):</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>सुनकर खेलें (&amp;B)</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>स्क्रीन रीडर हर चाल बताता है, आवाज़ टुकड़े के कॉलम की ओर से आती है, और ज़ेन में टुकड़े आपका इंतज़ार करते हैं।</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln सितारा</numerusform>
            <numerusform>%Ln सितारे</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>किफ़ायत ट्रेनर</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>टैप</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>दीवार तक पहुँचने तक दबाए रखें</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>टिकने तक दबाए रखें</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>सही: %L2 में से %L1  ·  लगातार: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>खाका भरें</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ बिल्कुल सही</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ खाके में नहीं</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ दबाईं: %L1, ज़रूरी: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>फिर कोशिश करें, इस तरह:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>कम से कम बार कुंजी दबाएँ। टुकड़े के दीवार तक पहुँचने तक कुंजी दबाए रखना एक ही बार गिना जाता है।</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>हर बिंदु एक खेल है। रेखा और आँकड़ा पिछले %L1 खेलों का औसत हैं।</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>आज़माइशी खेल</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>आज़माने के लिए यहाँ क्लिक करें</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>चारों घुमाव</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>दोहराव में देरी (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>दोहराव का अंतराल (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>नीचे उतारने की गति</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>ये तभी लागू होती हैं जब दो लोग मुकाबला खेलें। Delete से कुंजी हट जाती है।</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 पहले से “%2” की कुंजी है। इसे “%3” पर लगाएँ?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>कुंजी यहाँ लगाएँ</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>हमला</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>बिखराव</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>हमले की एक पंक्ति से अगली में छेद कितनी बार जगह बदले।</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>कभी नहीं</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>हर %L1 से.</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>गति बढ़ाएँ</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>टुकड़े लगातार और तेज़ गिरते हैं, ताकि हर राउंड का अंत हो।</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>बाएँ का हमला</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>बाएँ कुएँ का कितना हमला पहुँचे। बॉट के खिलाफ़ यह कुआँ आपका होता है।</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>दाएँ का हमला</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>दाएँ कुएँ के लिए वही। विरोधी को कमज़ोर करने के लिए इसे घटाएँ।</translation>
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
        <translation>आपका पिछला मैच सहेजा हुआ है। उसे होम से जारी रख सकते हैं।</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>खेल रुका है</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 जीत तक</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>फिर शुरू करें</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>सहेजकर निकलें</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>होम</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>देखें</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>फिर खेलें</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>अगला राउंड</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>राउंड ड्रॉ रहा</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 की जीत!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 ने राउंड जीता</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>आप जीत गए!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>आपने राउंड जीता</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>आप हार गए</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>आप राउंड हार गए</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>बॉट बाहर हो गया, क्योंकि %1।</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 को हारा माना गया</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>बॉट नहीं खेल सकता</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>“मुकाबला” के “बॉट प्रोग्राम” में उसकी कमांड जाँचें।</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>बाकी छोड़ने के लिए Enter दबाएँ</translation>
    </message>
</context>
</TS>
