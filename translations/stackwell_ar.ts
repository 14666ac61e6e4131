<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>حول Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>لعبة مكعبات متساقطة.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>برنامج حر برخصة MIT. الترجمات من إنتاج نموذج ذكاء اصطناعي.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>هذا تسجيل، وليس لعبة يمكن متابعتها.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>الملف مبتور</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>الملف تالف أو جرى تعديله</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>‏%1 ليس خلية؛ استخدم . أو _ للخلية الفارغة، وحرفًا أو # للممتلئة</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>لا خلايا في هذا الصف، لكن عرض الساحة %1</numerusform>
            <numerusform>في هذا الصف خلية واحدة، لكن عرض الساحة %1</numerusform>
            <numerusform>في هذا الصف خليتان، لكن عرض الساحة %1</numerusform>
            <numerusform>في هذا الصف %n خلايا، لكن عرض الساحة %1</numerusform>
            <numerusform>في هذا الصف %n خلية، لكن عرض الساحة %1</numerusform>
            <numerusform>في هذا الصف %n خلية، لكن عرض الساحة %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>الصفوف أكثر من اللازم: الحد الأقصى في هذه الساحة %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>هذا ليس كائن JSON بحجم لا يتجاوز ‎1 MiB</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>برنامج البوت الآخر مع معاملاته.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>عدد الألعاب المطلوب لعبها.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>بذرة اللعبة الأولى؛ وتأخذ كل لعبة لاحقة البذرة التالية.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>لا يستطيع البوت الآخر اللعب: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>اللعبة %1: خسر البوت الآخر بالانسحاب: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>تتعذر الكتابة إلى الخرج القياسي</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>المجلد الذي يعمل فيه البوت الآخر.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>مدة تفكير البوت الآخر، إن اختلفت عن مدة البوت المدمج.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>يجب أن تتكون الساحة من 40 صفًا في كل منها 10 خلايا</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>لا توجد قطعة باسم %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>لا يمكن لعب هذه النقلة هنا</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>ليس للطبقة إعداد باسم %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>هذا الطراز لإصدار أحدث من Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>أقسام الطراز هي طبقاته، من [1] إلى [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>النمط: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>الأشكال: %1، أو ملف.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>الساحة المرئية، من ‎4x8 إلى ‎32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>مستوى البداية: من 1 إلى 20؛ ريترو من 0 إلى 19؛ أركيد من 0 إلى 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>يثبّت ترتيب القطع.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>عدد الصفوف في «سباق» و«مخصص»؛ وعدد صفوف الركام في «حفر».</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>مخصص: القواعد: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>مخصص: مولّد الترتيب العشوائي: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>مخصص: اللعب بلا حجز.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>مخصص: زمن ثابت للسقوط صفًا واحدًا.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>ارتدادات الجدار في القواعد الحديثة: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>القطع الأولى، مثل TIO أو I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>ملف يرسم ساحة البداية.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>المهلة قبل تكرار اليسار واليمين.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>الزمن بين التكرارات؛ القيمة 0 تنقل القطعة إلى الجدار مباشرة.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>مدة انتظار التكرار عند كل قطعة جديدة.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>سرعة الإنزال كمضاعف للجاذبية، أو instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>يعرض هذه المساعدة.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>يعرض الإصدار.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>‏%1 جرّب ‎--help.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>قواعد الهجوم: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>مواجهة: معدل تغيّر مكان الثغرة في الهجوم الواحد، من 0 إلى 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>مواجهة: تسقط القطع أسرع كلما انقضت هذه المدة.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>مواجهة: مقدار ما يصل من هجوم كل طرف، مثل 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>تمرين: القطعة الموجودة في الحجز عند البداية.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>تمرين: الركام المنتظر عند البداية.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>تمرين: يُبقي هذا القدر من الركام تحت الكومة.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>تمرين: الركام الذي يصل كل دقيقة.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>تمرين: مقدار ما يرتد إليك من هجومك.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>لعبة &amp;جديدة</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;بدء من جديد</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>إيقاف &amp;مؤقت</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>إ&amp;نهاء اللعبة</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>ال&amp;رئيسية</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>الأرقام ال&amp;قياسية</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>ال&amp;تسجيلات</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;فتح تسجيل…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;نسخ الوضعية بصيغة fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>نسخ الن&amp;قلات بصيغة fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>نسخ الساحة ك&amp;صورة</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>الصفحة ال&amp;سابقة</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>الصفحة التال&amp;ية</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>ال&amp;وضعيات السابقة…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>ال&amp;جاذبية</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>ال&amp;طابور والحجز…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>الرسم بالمفاتي&amp;ح</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>إ&amp;فراغ الساحة</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>تل&amp;ميح</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>ال&amp;بحث عن مسح كامل</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>إ&amp;ظهار المفاتيح</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;كتم الصوت</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>ال&amp;تفضيلات…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;محرر الأشكال…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;حول Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>ح&amp;ول Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>إع&amp;دادات</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;مساعدة</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>تحريك لليسار</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحريك لليمين</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>إنزال تدريجي</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>إسقاط فوري</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>تدوير مع عقارب الساعة</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>تدوير عكس عقارب الساعة</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>نصف دورة</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>حجز</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>بدء من جديد</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>البحث عن مسح كامل</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>إظهار &amp;كل الإحصاءات</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>مؤشرات الأ&amp;داء</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>ا&amp;ستيراد مجلد…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>&amp;كيس جديد</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>ت&amp;دريب…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>التراجع عن أ&amp;خطاء الإتقان</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>كيس جديد، أو المهمة التالية</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>إن&amp;شاء غرفة</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>الانضمام إلى &amp;غرفة…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;لصق fumen أو تسجيل أو دعوة</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>تغيير الاستهداف</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>اللعب بال&amp;سمع</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>نطق القطعة</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>نطق موضع الهبوط</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>نطق الارتفاعات</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>نطق الثغرات</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>نطق التالي والحجز</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>معامل غير متوقع %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>الخيار ‎--%1 مطلوب</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>يأخذ هذا الأمر معاملًا واحدًا. جرّب ‎--help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>مدة تفكير البوت في كل قطعة.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>يحفظ اللعبة أيضًا في ملف تسجيل.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>‏stackwell-cli: تحذير: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>المفاتيح المطلوب ضغطها، مثل &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>حجم الدخل أكبر من ‎32 MiB</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>يطبع صفحات fumen أو رابط بصيغة JSON؛ ومع - يقرأ من الدخل القياسي.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>يقرأ JSON بهذه البنية من الدخل القياسي ويطبع نص fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>حدّد decode مع نص، أو encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>يطبع بصيغة JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>يطبع بصيغة CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>حدّد ‎--json أو ‎--csv، لا كليهما</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>لا أرقام قياسية بعد.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>ينفّذ ضغطات مفاتيح ويطبع حالة اللعبة بصيغة JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>يتحقق من تسجيل ويطبع الحالة عند نهايته بصيغة JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>يحوّل fumen إلى JSON أو العكس.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>يطبع جداول الأرقام القياسية.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>يحصي طرق وضع طابور من القطع.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>يبحث عن حلول المسح الكامل.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>يدع البوت يلعب ويطبع حالة اللعبة بصيغة JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>يطبع تحليل المحرك لتسجيل بصيغة JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>يعمل بوتًا يتخاطب ببروتوكول البوتات عبر الدخل والخرج القياسيين.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>يجعل البوت يلعب ضد بوت آخر يدعم ذلك البروتوكول.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>محرك Stackwell بلا نافذة. لكل أمر خيار ‎--help خاص به.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>حدّد أمرًا: %1. جرّب ‎--help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>أمر غير معروف %1؛ استخدم أحد هذه الأوامر: %2</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>يقرأ تسجيلًا من TETR.IO أو Jstris، ويطبع مجاميع كل ساحة بصيغة JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>يطبع مهام الدروس مع حلولها بصيغة JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>ينشئ ألغازًا ويطبعها مع حلولها بصيغة JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>يطبع الافتتاحيات ونسب إمكان بنائها بصيغة JSON.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>ينشئ غرفة للعب عبر الشبكة، ويطبع دعوتها بصيغة JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>يجعل البوت يلعب مباراة في غرفة، أو يشاهد مباراة، ويطبع النتيجة بصيغة JSON.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>انضم %1.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>أُخرج %1 من الغرفة.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>انقطع اتصال %1.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>قُطع اتصال %1‏: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>غادر %1.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>أغلق المضيف الغرفة.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>الغرفة ممتلئة.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>أخرجك المضيف من الغرفة.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>لم يسمح لك المضيف بالدخول.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>قُطع اتصالك: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>لدى المضيف إصدار أحدث من Stackwell. حدّث إصدارك لتلعبا معًا.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>لدى المضيف إصدار أقدم من Stackwell، وعليه تحديثه ليلعب معك.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>انقطع الاتصال بالمضيف.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>هذه الغرفة غير ظاهرة، فلا تُدخَل إلا بدعوة. اطلبها من المضيف.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>لم تعد هذه الدعوة صالحة. اطلب من المضيف دعوة جديدة.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>لا غرفة مفتوحة على ‎%1‎. اسأل المضيف إن كانت الغرفة لا تزال مفتوحة، واطلب أحدث دعوة.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>لم يُعثر على حاسوب باسم %1. تحقق من الاسم ومن اتصالك.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>لا يرد المضيف على ‎%1‎، وهو عنوان يعمل داخل شبكته فقط. إن كنت في تلك الشبكة، فيجب أن يسمح جدار الحماية لديه لبرنامج Stackwell. وإن كنت خارجها، فاطلب منه اختيار «فتح للإنترنت» وإرسال الدعوة الجديدة.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>لا يرد المضيف على ‎%1‎. تحقق من اتصالك. إن كان سليمًا، فالراوتر أو جدار الحماية لدى المضيف يحجب منفذ TCP رقم %2: يمكنه اختيار «فتح للإنترنت» أو توجيه ذلك المنفذ. ويمكنك أيضًا إنشاء الغرفة بنفسك.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>وجّه منفذ TCP رقم %1 في الراوتر، أو دع صديقًا ينشئ الغرفة.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>جارٍ الطلب من الراوتر…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>يسمح الراوتر بدخول الضيوف. أرسل إليهم هذه الدعوة الجديدة.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>هذه النسخة من Stackwell لا تدعم UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>لم يرد أي راوتر. ربما كان UPnP معطّلًا فيه.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>رفض الراوتر الطلب.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>يوزّع مزوّد خدمتك عنوانًا واحدًا على مشتركين كثيرين، فلا يصل الضيوف إلى الراوتر لديك. دع صديقًا ينشئ الغرفة، أو استخدم VPN أو خادمًا.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>كانت إحدى الرسائل أكبر من اللازم</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>وصلت رسالة غير مفهومة</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>أُرسلت رسائل أكثر من اللازم</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>تقدّمت ساعة اللعبة أكثر من اللازم</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>تأخرت ساعة اللعبة</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>تجاهلت اللعبة الهجمات</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>لم تواكب اللعبة الغرفة</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>فقدت اللعبة التزامن مرتين</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>يتعذر نسخ هذا: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>تم النسخ بصيغة fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>لم توضع أي قطعة بعد</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>تم النسخ كصورة</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>تم الحل.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>يمكنك العودة إليه طوال اليوم.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>حللت اللغز %Ln يوم. غدًا لغز جديد.</numerusform>
            <numerusform>حللت اللغز يومًا واحدًا. غدًا لغز جديد.</numerusform>
            <numerusform>حللت اللغز يومين على التوالي. غدًا لغز جديد.</numerusform>
            <numerusform>حللت اللغز %Ln أيام على التوالي. غدًا لغز جديد.</numerusform>
            <numerusform>حللت اللغز %Ln يومًا على التوالي. غدًا لغز جديد.</numerusform>
            <numerusform>حللت اللغز %Ln يوم على التوالي. غدًا لغز جديد.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>تم الحل.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>المحلول: %L1 من %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>تدريب</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>بقيت %Ln دقيقة</numerusform>
            <numerusform>بقيت دقيقة واحدة</numerusform>
            <numerusform>بقيت دقيقتان</numerusform>
            <numerusform>بقيت %Ln دقائق</numerusform>
            <numerusform>بقيت %Ln دقيقة</numerusform>
            <numerusform>بقيت %Ln دقيقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>انتهت الدقائق العشر، ولم تحل أي مهمة.</numerusform>
            <numerusform>انتهت الدقائق العشر، وحللت مهمة واحدة.</numerusform>
            <numerusform>انتهت الدقائق العشر، وحللت مهمتين.</numerusform>
            <numerusform>انتهت الدقائق العشر، وحللت %Ln مهام.</numerusform>
            <numerusform>انتهت الدقائق العشر، وحللت %Ln مهمة.</numerusform>
            <numerusform>انتهت الدقائق العشر، وحللت %Ln مهمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>عشر دقائق</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>ملف يرسم الساحة.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>أقصى ارتفاع للكومة هنا بالصفوف هو %1</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>القطع، مثل IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>عدد القطع المطلوب لعبها.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>يلعب كما يلعب الحاسوب في ذلك المستوى، من 1 إلى 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>السطر %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>‏%1، السطر %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>الصفحة</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>الرتبة</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>قطعة/ث</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>القطع الموضوعة في كل ثانية.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>ضغطة/قطعة</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>ضغطات المفاتيح لكل قطعة، بما فيها الإسقاط والحجز.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>مرات الحجز</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>عدد مرات وضع قطعة جانبًا.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>أخطاء الإتقان</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>القطع التي وُضعت بضغطات أكثر من اللازم.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>مرات التردد</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>القطع التي استغرقت أكثر من ضعف متوسط وقتك.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>أحادي</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>مرات مسح صف واحد.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>ثنائي</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>مرات مسح صفين معًا.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>ثلاثي</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>مرات مسح ثلاثة صفوف معًا.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>رباعي</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>مرات مسح أربعة صفوف معًا.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>مرات المسح بتدوير قطعة T داخل ثغرة ضيقة.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>التتابع</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>مرات المسح الرباعي وT-spin المتتالية دون مسح أسهل بينها.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>أفضل كومبو</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>أطول سلسلة قطع مسحت كل منها صفًا، دون احتساب الأولى.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>مرات المسح التي تركت الساحة فارغة.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>نسبة الرباعي</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>نسبة الصفوف التي مُسحت أربعةً معًا.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>صفوف محروقة</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>الصفوف التي لم تُمسح أربعةً معًا.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>انتظار الطويلة</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>القطع الموضوعة منذ آخر قطعة طويلة.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>أطول انتظار</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>أكبر عدد من القطع المتتالية دون قطعة طويلة.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>الهجوم</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>صفوف الركام المكتسبة بالمسح، سواء أُرسلت أم استُخدمت للصد.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>هجوم/د</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>صفوف الهجوم في كل دقيقة.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>هجوم/قطعة</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>صفوف الهجوم لكل قطعة.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>نقاط VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>الهجوم مع صفوف الركام الممسوحة، لكل 100 ثانية.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>المرسَل</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>المصدود</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>صفوف الركام المنتظرة التي أوقفها الهجوم.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>صفوف الهجوم الباقية بعد الصد، قبل أي موازنة.</translation>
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
        <translation>صفوف باقية</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>صفوف باقية</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>الفارق</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>الوقت الباقي</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>الممسوح</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>آخر زمن مرحلي</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>المقطع</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>قطع باقية</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>تسجيلات Stackwell (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>تثبت إحدى القطع خارج الساحة</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>الصفحة %1 من fumen‏: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>الحد الأقصى لصفحات fumen هو %1</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>ينقطع النص قبل اكتماله</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>ليس لإحدى الخلايا لون صالح</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>تقع إحدى القطع خارج الساحة</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>لا يتجاوز حجم fumen الحد ‎1 MiB</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>هذا ليس fumen‏: يجب أن يبدأ بـ v115@‎ أو v110@‎</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>لا يمكن أن يكون %1 جزءًا من fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>لا يقبل fumen إلا ساحة عرضها 10 لا يتجاوز ارتفاع كومتها 23</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>لا يقبل fumen إلا نقلات قطع التترومينو</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>التعليق أطول مما يتسع له fumen</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>يتكون الصف من عشرة من الحروف %1، وليس %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>الصفحة كائن قيمة field فيه قائمة صفوف لا يزيد عددها على %1</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>هذا ليس JSON‏: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>يجب أن تكون الصفحات مصفوفة JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>الصفحة %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>لا صفحة في نص fumen هذا يمكن بناؤها من قطع كاملة لا يزيد عددها على %1</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>يجب رسم الإطار في الساحة بحروف لاتينية صغيرة</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>ليس للهدف شرط باسم %1؛ استخدم %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>يجب أن يطلب الهدف شيئًا، مثل lines 2 أو tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>‏%1 ليس خلية؛ a1 هي الخلية السفلى اليسرى، وj1 السفلى اليمنى</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>لا تترك أي فجوة</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>لا تترك أي فجوة</numerusform>
            <numerusform>لا تترك أكثر من فجوة واحدة</numerusform>
            <numerusform>لا تترك أكثر من فجوتين</numerusform>
            <numerusform>لا تترك أكثر من %Ln فجوات</numerusform>
            <numerusform>لا تترك أكثر من %Ln فجوة</numerusform>
            <numerusform>لا تترك أكثر من %Ln فجوة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>أنهِ بارتفاع لا يتجاوز %Ln صف</numerusform>
            <numerusform>أنهِ بارتفاع لا يتجاوز صفًا واحدًا</numerusform>
            <numerusform>أنهِ بارتفاع لا يتجاوز صفين</numerusform>
            <numerusform>أنهِ بارتفاع لا يتجاوز %Ln صفوف</numerusform>
            <numerusform>أنهِ بارتفاع لا يتجاوز %Ln صفًا</numerusform>
            <numerusform>أنهِ بارتفاع لا يتجاوز %Ln صف</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>لا تغطِّ أي خلية فارغة</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>لا تدع الركام يصعد</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>استخدم أقل عدد من الضغطات</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>لا تهدر ضغطات في أي قطعة</numerusform>
            <numerusform>لا تهدر ضغطات في أكثر من قطعة واحدة</numerusform>
            <numerusform>لا تهدر ضغطات في أكثر من قطعتين</numerusform>
            <numerusform>لا تهدر ضغطات في أكثر من %Ln قطع</numerusform>
            <numerusform>لا تهدر ضغطات في أكثر من %Ln قطعة</numerusform>
            <numerusform>لا تهدر ضغطات في أكثر من %Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>الركام</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>الهجوم</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>رباعي</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>‏T-spin أحادي</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>‏T-spin ثنائي</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>‏T-spin ثلاثي</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>اللفّات</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>كومبو</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>التتابع</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>ضع %Ln قطعة</numerusform>
            <numerusform>ضع قطعة واحدة</numerusform>
            <numerusform>ضع قطعتين</numerusform>
            <numerusform>ضع %Ln قطع</numerusform>
            <numerusform>ضع %Ln قطعة</numerusform>
            <numerusform>ضع %Ln قطعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>امسح %Ln صف</numerusform>
            <numerusform>امسح صفًا واحدًا</numerusform>
            <numerusform>امسح صفين</numerusform>
            <numerusform>امسح %Ln صفوف</numerusform>
            <numerusform>امسح %Ln صفًا</numerusform>
            <numerusform>امسح %Ln صف</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>امسح %Ln صف من الركام</numerusform>
            <numerusform>امسح صفًا واحدًا من الركام</numerusform>
            <numerusform>امسح صفين من الركام</numerusform>
            <numerusform>امسح %Ln صفوف من الركام</numerusform>
            <numerusform>امسح %Ln صفًا من الركام</numerusform>
            <numerusform>امسح %Ln صف من الركام</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>هاجم بـ%Ln صف</numerusform>
            <numerusform>هاجم بصف واحد</numerusform>
            <numerusform>هاجم بصفين</numerusform>
            <numerusform>هاجم بـ%Ln صفوف</numerusform>
            <numerusform>هاجم بـ%Ln صفًا</numerusform>
            <numerusform>هاجم بـ%Ln صف</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>نفّذ %Ln رباعي</numerusform>
            <numerusform>نفّذ رباعيًا واحدًا</numerusform>
            <numerusform>نفّذ رباعيين</numerusform>
            <numerusform>نفّذ %Ln رباعيات</numerusform>
            <numerusform>نفّذ %Ln رباعيًا</numerusform>
            <numerusform>نفّذ %Ln رباعي</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>نفّذ T-spin أحادي %Ln مرة</numerusform>
            <numerusform>نفّذ T-spin أحادي مرة واحدة</numerusform>
            <numerusform>نفّذ T-spin أحادي مرتين</numerusform>
            <numerusform>نفّذ T-spin أحادي %Ln مرات</numerusform>
            <numerusform>نفّذ T-spin أحادي %Ln مرة</numerusform>
            <numerusform>نفّذ T-spin أحادي %Ln مرة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>نفّذ T-spin ثنائي %Ln مرة</numerusform>
            <numerusform>نفّذ T-spin ثنائي مرة واحدة</numerusform>
            <numerusform>نفّذ T-spin ثنائي مرتين</numerusform>
            <numerusform>نفّذ T-spin ثنائي %Ln مرات</numerusform>
            <numerusform>نفّذ T-spin ثنائي %Ln مرة</numerusform>
            <numerusform>نفّذ T-spin ثنائي %Ln مرة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>نفّذ T-spin ثلاثي %Ln مرة</numerusform>
            <numerusform>نفّذ T-spin ثلاثي مرة واحدة</numerusform>
            <numerusform>نفّذ T-spin ثلاثي مرتين</numerusform>
            <numerusform>نفّذ T-spin ثلاثي %Ln مرات</numerusform>
            <numerusform>نفّذ T-spin ثلاثي %Ln مرة</numerusform>
            <numerusform>نفّذ T-spin ثلاثي %Ln مرة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>امسح بلفّة %Ln مرة</numerusform>
            <numerusform>امسح بلفّة مرة واحدة</numerusform>
            <numerusform>امسح بلفّة مرتين</numerusform>
            <numerusform>امسح بلفّة %Ln مرات</numerusform>
            <numerusform>امسح بلفّة %Ln مرة</numerusform>
            <numerusform>امسح بلفّة %Ln مرة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>نفّذ مسحًا كاملًا %Ln مرة</numerusform>
            <numerusform>نفّذ مسحًا كاملًا مرة واحدة</numerusform>
            <numerusform>نفّذ مسحًا كاملًا مرتين</numerusform>
            <numerusform>نفّذ مسحًا كاملًا %Ln مرات</numerusform>
            <numerusform>نفّذ مسحًا كاملًا %Ln مرة</numerusform>
            <numerusform>نفّذ مسحًا كاملًا %Ln مرة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>نفّذ كومبو من %Ln مسحة</numerusform>
            <numerusform>نفّذ كومبو من مسحة واحدة</numerusform>
            <numerusform>نفّذ كومبو من مسحتين</numerusform>
            <numerusform>نفّذ كومبو من %Ln مسحات</numerusform>
            <numerusform>نفّذ كومبو من %Ln مسحة</numerusform>
            <numerusform>نفّذ كومبو من %Ln مسحة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>نفّذ رباعيًا أو T-spin‏ %Ln مرة</numerusform>
            <numerusform>نفّذ رباعيًا أو T-spin مرة واحدة</numerusform>
            <numerusform>نفّذ رباعيًا أو T-spin مرتين دون مسح آخر بينهما</numerusform>
            <numerusform>نفّذ رباعيًا أو T-spin‏ %Ln مرات دون مسح آخر بينها</numerusform>
            <numerusform>نفّذ رباعيًا أو T-spin‏ %Ln مرة دون مسح آخر بينها</numerusform>
            <numerusform>نفّذ رباعيًا أو T-spin‏ %Ln مرة دون مسح آخر بينها</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>ليس هذا مكان تلك القطعة.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>غطّت القطعة خلية فارغة.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>استخدمت %Ln ضغطة، ويكفي أقل من ذلك.</numerusform>
            <numerusform>استخدمت ضغطة واحدة، ويكفي أقل من ذلك.</numerusform>
            <numerusform>استخدمت ضغطتين، ويكفي أقل من ذلك.</numerusform>
            <numerusform>استخدمت %Ln ضغطات، ويكفي أقل من ذلك.</numerusform>
            <numerusform>استخدمت %Ln ضغطة، ويكفي أقل من ذلك.</numerusform>
            <numerusform>استخدمت %Ln ضغطة، ويكفي أقل من ذلك.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>لم تمسح القطعة شيئًا، فصعد الركام.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>انتهى الوقت.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>بلغت الكومة القمة.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>لم تمسح القطعة شيئًا، وهذا ينهي الكومبو.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>هذا T-spin، لكنه لم يمسح أي صف. يجب أن تملأ القطع الأخرى الصفوف حول التجويف.</numerusform>
            <numerusform>هذا T-spin، لكنه مسح صفًا واحدًا. يجب أن تملأ القطع الأخرى الصفوف حول التجويف.</numerusform>
            <numerusform>هذا T-spin، لكنه مسح صفين. يجب أن تملأ القطع الأخرى الصفوف حول التجويف.</numerusform>
            <numerusform>هذا T-spin، لكنه مسح %Ln صفوف. يجب أن تملأ القطع الأخرى الصفوف حول التجويف.</numerusform>
            <numerusform>هذا T-spin، لكنه مسح %Ln صفًا. يجب أن تملأ القطع الأخرى الصفوف حول التجويف.</numerusform>
            <numerusform>هذا T-spin، لكنه مسح %Ln صف. يجب أن تملأ القطع الأخرى الصفوف حول التجويف.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>كانت هذه لفّة مصغّرة فقط. يجب أن تمتلئ الزاويتان المجاورتان لرأس القطعة T.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>ليس هذا T-spin. يجب أن تكون آخر حركة للقطعة T دورانًا إلى تجويف ثلاثٌ من زواياه ممتلئة.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>لم تمسح أي صف، والرباعي يحتاج إلى أربعة دفعة واحدة.</numerusform>
            <numerusform>مسحت صفًا واحدًا، والرباعي يحتاج إلى أربعة دفعة واحدة.</numerusform>
            <numerusform>مسحت صفين، والرباعي يحتاج إلى أربعة دفعة واحدة.</numerusform>
            <numerusform>مسحت %Ln صفوف، والرباعي يحتاج إلى أربعة دفعة واحدة.</numerusform>
            <numerusform>مسحت %Ln صفًا، والرباعي يحتاج إلى أربعة دفعة واحدة.</numerusform>
            <numerusform>مسحت %Ln صف، والرباعي يحتاج إلى أربعة دفعة واحدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>لم يمتلئ أي صف من الجدار إلى الجدار.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>نفدت القطع ولم يبقَ أي صف في الساحة.</numerusform>
            <numerusform>نفدت القطع وبقي صف واحد في الساحة.</numerusform>
            <numerusform>نفدت القطع وبقي صفان في الساحة.</numerusform>
            <numerusform>نفدت القطع وبقيت %Ln صفوف في الساحة.</numerusform>
            <numerusform>نفدت القطع وبقي %Ln صفًا في الساحة.</numerusform>
            <numerusform>نفدت القطع وبقي %Ln صف في الساحة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>نفدت القطع. %1: ‏%L2 من %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>نفدت القطع ولم تبقَ أي فجوة.</numerusform>
            <numerusform>نفدت القطع وبقيت فجوة واحدة.</numerusform>
            <numerusform>نفدت القطع وبقيت فجوتان.</numerusform>
            <numerusform>نفدت القطع وبقيت %Ln فجوات.</numerusform>
            <numerusform>نفدت القطع وبقيت %Ln فجوة.</numerusform>
            <numerusform>نفدت القطع وبقيت %Ln فجوة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>نفّذ T-spin‏ %Ln مرة أخرى</numerusform>
            <numerusform>نفّذ T-spin مرة أخرى</numerusform>
            <numerusform>نفّذ T-spin مرتين أخريين</numerusform>
            <numerusform>نفّذ T-spin‏ %Ln مرات أخرى</numerusform>
            <numerusform>نفّذ T-spin‏ %Ln مرة أخرى</numerusform>
            <numerusform>نفّذ T-spin‏ %Ln مرة أخرى</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>‏T-spin</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>نفّذ T-spin‏ %Ln مرة</numerusform>
            <numerusform>نفّذ T-spin مرة واحدة</numerusform>
            <numerusform>نفّذ T-spin مرتين</numerusform>
            <numerusform>نفّذ T-spin‏ %Ln مرات</numerusform>
            <numerusform>نفّذ T-spin‏ %Ln مرة</numerusform>
            <numerusform>نفّذ T-spin‏ %Ln مرة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>ابتكر</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>الألعاب المحفوظة</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>اختر من بين كل الأنماط</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>قواعدك وأشكالك الخاصة</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>القواعد والأنماط بالصور</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>مدرب الإتقان</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>ضع كل قطعة بأقل عدد من الضغطات</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>التسجيلات</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>شاهد ألعابك واكتشف نقلات أفضل</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>إعداد…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>محرر الأشكال</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>ارسم قطعك الخاصة</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>تحرير…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>لا يمكن لعبها حتى تحرّرها</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>الوضعيات السابقة…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>الأفضل %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>هل تريد حذف اللعبة المحفوظة «%1»؟</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>مؤشرات الأداء</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>تقدّمك، وأكثر العادات إضرارًا بلعبك</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>دروس وألغاز وافتتاحيات</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>فيه قيم أكثر بكثير مما في أي تسجيل</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>الملف مبتور أو تالف (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>أُلغيت قراءته</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>مدته المذكورة بالساعات تتجاوز %L1</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>كتبه إصدار أحدث من Stackwell، لذا تُرك كما هو</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>‏%1 ليس اسم قسم بين قوسين مربعين</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>‏%1 ليس بصيغة key=value</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>علامة اقتباس غير مغلقة</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>سبق تعيين قيمة أخرى لـ %1 في السطر %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>هذه ليست دعوة. تبدأ الدعوة بـ stackwell://‎</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>هذه الدعوة ناقصة أو معدّلة. انسخها كاملة من جديد.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>‏%1 ليس دعوة ولا عنوانًا.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>فيه ركام Jstris الصلب، وهو ما لا يدعمه Stackwell</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>فيه أدوات Jstris أو ركامها الخاص، وهو ما لا يدعمه Stackwell</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>عدد نقلاته يتجاوز %L1</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>إصداره أو بذرته أو نقلاته مفقودة أو تالفة</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>هو تسجيل Jstris بالإصدار %1، ويقرأ Stackwell الإصدار 3 فما بعده</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>لُعب على خريطة Jstris غير موجودة في الملف</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>لُعب بقواعد Jstris الخاصة (%1)، وهو ما لا يدعمه Stackwell</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>الحد الأقصى لمفاتيح الإجراء الواحد هو %1</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>المفتاح %1 معيّن لكل من %2 و%3؛ وسيبقى لـ %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>‏%1 ليس اسم مفتاح؛ تُكتب علامات الترقيم بأسمائها، مثل Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>مع لاعبَين يأخذ الإجراء مفتاحًا واحدًا، مثل LeftShift</translation>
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
        <translation>‏%1 الأيسر</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>‏%1 الأيمن</translation>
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
        <translation>‏‎--keys‏: تتجاوز اللعبة 100 ساعة بسبب %1</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>‏‎--keys‏: كلمة غير معروفة %1؛ استخدم %2، ويجوز أن يسبق كلًا منها + أو -، أو استخدم مدة مثل ‎500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>لعبة مكعبات متساقطة. عند تحديد خيار إعداد، تبدأ اللعبة المحددة فورًا.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>يبلّغ عن الملف غير الصالح في النافذة، عند التشغيل من سطح المكتب.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>تسجيل لمشاهدته، أو عدة ملفات أو مجلد للاستيراد.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>لا تحدد خيارات إعداد مع تسجيل</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>ينضم إلى غرفة تلك الدعوة.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>حدّد دعوة واحدة، دون لعبة أو ملف معها</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>أول مرة هنا؟</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>تعلّم الحركات في دقيقة</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>الدرس الأول</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>الدرس التالي</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>من أول قطعة إلى لعب الخبراء</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>اكتشف الحل في ألغاز تناسب مستواك</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>بدايات قوية وتدريب عليها</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>أخطاء اليوم وافتتاحياته وألغازه</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>للمراجعة: %Ln</numerusform>
            <numerusform>للمراجعة: %Ln</numerusform>
            <numerusform>للمراجعة: %Ln</numerusform>
            <numerusform>للمراجعة: %Ln</numerusform>
            <numerusform>للمراجعة: %Ln</numerusform>
            <numerusform>للمراجعة: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>فتح حزمة</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>حزم Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>مهام من إعدادك أو إعداد غيرك</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>ألغاز مصنّفة</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>كل المواضيع، بحسب تصنيفك</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>لغز واحد للجميع</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>أكبر عدد ممكن في ثلاث دقائق</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>الأفضل %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>من الألعاب التي حلّلتها</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>ألغاز مصنّفة في هذا الموضوع</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>هل تريد إزالة «%1»؟</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>يفحص تلك الحزمة ويطبعها بدلًا من الدروس.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>لم يُعثر على حل لـ%1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>عدد الألغاز المطلوب إنشاؤها.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>الموضوع: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>التصنيف المستهدف.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>يسرد فقط ما يمكن بناؤه بهذه القطع.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>اتبع الإطارات</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>الآن دون مساعدة</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>الآن بصورة معكوسة ودون مساعدة</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>تم الحل. دون تلميح تنال نجومًا أكثر.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>تم الحل. النجمة الثالثة للحل من أول محاولة.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>تم الحل من أول محاولة!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 من %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>هذا كل ما تحتاج إليه. في اللعبة تسقط القطع وحدها، وتزداد سرعتها قليلًا مع كل مستوى. واصل مسح الصفوف، فاللعبة تنتهي عندما تبلغ الكومة القمة.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>نجومك هنا: %L1 من %L2. يمنحك الدرس ثلاث نجوم إذا حللته من أول محاولة، دون إطارات أو تلميحات.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>الدرس الأول</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>نصه المضغوط مبتور أو تالف</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>حجمه بعد فك الضغط أكبر بكثير من أي تسجيل</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>ابحث عن نقلة أفضل</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>جاء في تحليل نقلتك: «%1».</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>صحيح، وقد تعلّمتها الآن.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>صحيح. ستعود اليوم.</numerusform>
            <numerusform>صحيح. ستعود بعد يوم واحد.</numerusform>
            <numerusform>صحيح. ستعود بعد يومين.</numerusform>
            <numerusform>صحيح. ستعود بعد %Ln أيام.</numerusform>
            <numerusform>صحيح. ستعود بعد %Ln يومًا.</numerusform>
            <numerusform>صحيح. ستعود بعد %Ln يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 من %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>حلّل لعبة، وستجد أوضح أخطائها في انتظارك هنا.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>لا مزيد لليوم. يعود كل خطأ بعد مدة أطول في كل مرة، حتى تتعلّم منه.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>هذا ما لعبته في اللعبة.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>هذه النقلة تترك فجوة. هناك نقلة أفضل.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>هناك نقلة أفضل. انظر أيضًا إلى الحجز والقطع التالية.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>أخطاؤك</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>كانت هذه القطعة رقم %L1 في لعبة حلّلتها.</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>ماراثون</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>امسح 150 صفًا والسرعة تزداد</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>استرخاء</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>لا عجلة ولا خسارة</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>سباق</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>ألترا</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>اجمع أكبر عدد من النقاط في دقيقتين</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>حفر</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>احفر طريقك عبر الركام</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>ريترو</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>أركيد</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>احصد رتبة بسرعات جنونية</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>مخصص</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>اختر القواعد والساحة والأشكال</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تمرين</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>تراجع وارسم وجرّب</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>واصل اللعب أطول ما تستطيع</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>امسح الصفوف بأسرع ما يمكنك</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>اللعبة البسيطة، بلا حجز</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>قواعد جهاز ألعاب 8 بت</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>العب ضد الحاسوب أو صديق</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>نسخ النقلات بصيغة fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;من القطعة:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>إ&amp;لى القطعة:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>حديثة</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>كيس مخلوط</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>عشوائي تمامًا</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>تكرار قليل</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>جهاز ريترو</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>اللاعب الأيسر</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>اللاعب الأيمن</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>مستجد</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>هاوٍ</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>متمرس</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>ماهر</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>أستاذ</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>آلة</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المستوى %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>‏%L1 م.ث لكل صف</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>بلا حجز</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>‏%Ln صف</numerusform>
            <numerusform>صف واحد</numerusform>
            <numerusform>صفان</numerusform>
            <numerusform>‏%Ln صفوف</numerusform>
            <numerusform>‏%Ln صفًا</numerusform>
            <numerusform>‏%Ln صف</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>‏%Ln صف</numerusform>
            <numerusform>صف واحد</numerusform>
            <numerusform>صفان</numerusform>
            <numerusform>‏%Ln صفوف</numerusform>
            <numerusform>‏%Ln صفًا</numerusform>
            <numerusform>‏%Ln صف</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>أحادي</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ثنائي</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ثلاثي</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>رباعي</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>خماسي</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>سداسي</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>تترومينو</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>تمهيدية</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>بنتومينو</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>كل الأشكال</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>بوت</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>اللاعب %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>الحاسوب (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>القطع السبع المعتادة، كل منها من أربعة مربعات</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>ثلاث قطع سهلة للبداية</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>قطع من خمسة مربعات: أصعب بكثير</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>قطع صغيرة وكبيرة معًا</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>مجموعتك الخاصة بلا قطع</numerusform>
            <numerusform>مجموعتك الخاصة من قطعة واحدة</numerusform>
            <numerusform>مجموعتك الخاصة من قطعتين</numerusform>
            <numerusform>مجموعتك الخاصة من %Ln قطع</numerusform>
            <numerusform>مجموعتك الخاصة من %Ln قطعة</numerusform>
            <numerusform>مجموعتك الخاصة من %Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>‏%1 قطعة/ث</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>قياسي</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>سلسلة</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>موجة</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>قياسي: يضيف الكومبو صفوفًا إلى الهجوم، ويضيف التتابع صفًا واحدًا.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>سلسلة: يضاعف الكومبو الهجوم، ويضيف التتابع أكثر كلما طال. قريب من دوري TETR.IO القديم.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>موجة: يضاعف الكومبو الهجوم، ويمكن تنفيذ لفّة بأي قطعة، ويُرسَل التتابع الطويل دفعة واحدة عند انتهائه. قريب من دوري TETR.IO الحالي.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>ركام مبعثر</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>سرعة متزايدة</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>موازنة</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>غير مؤكد: ساحة %1 لا تطابق المجاميع الواردة في الملف، فقد لا تعرض اللعبة كما لُعبت.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>متكيّف</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>يسارًا حتى الجدار</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>يمينًا حتى الجدار</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>بوت %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>المركز %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>الرد بالمثل</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>أعلى كومة</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>الأقوى</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>تبدأ الجولة التالية بعد %L1 ث، أو عندما يجهز الجميع.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>‏%L1 ث لكل صف</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>الجزء الخاص باللعب عبر الشبكة مفقود من Stackwell‏: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>يحتاج اللعب عبر الشبكة إلى OpenSSL، ولم يُعثر عليه.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>يجب أن تبدأ الافتتاحية بمعرّفها، مثل ‎[tki]‎</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>يجب أن يكون عرض المخطط عشر خلايا، وأن تشكّل حروفه قطعًا كاملة</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>افتتاحياتك: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>أي افتتاحية تناسب هذا الكيس؟</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>يناسب هذا الكيس: %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>ابنِ الكيس الأول من افتتاحية تناسبه</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>أحسنت البناء!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>الافتتاحيات</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>إلى أن تتدرب على افتتاحيتين، تصلح أي واحدة من المكتبة.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>ليست هذه النقلة من أي من هذه الافتتاحيات.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>اتبع الإطارات، وهي تبهت كلما نجحت</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>ابنِها من الذاكرة</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>أحسنت البناء!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>مرات البناء: %L1 من %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>الافتتاحيات</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>لم يُعثر على أكياس تبني هذه الافتتاحية.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>ليست هذه النقلة من هذه الافتتاحية. إليك الأكياس نفسها مجددًا.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>يجب ألا يزيد عدد صفوف الساحة على %1</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>لا يمكن أن تبدأ الساحة بصف ممتلئ</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>يجب أن تشكّل الحروف الصغيرة في الساحة قطعًا كاملة لا يزيد عددها على %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>لا توجد أي مهمة؛ تبدأ كل مهمة باسم بين قوسين مربعين، مثل ‎[first]‎</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>يجب أن تأتي الساحة بعد اسم مهمتها، مثل ‎[first]‎</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>ليس هذا مفتاحًا مع = ولا الصف التالي من الساحة</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>تحتاج هذه الحزمة إلى إصدار أحدث من Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>لا يوجد هنا مفتاح باسم %1؛ استخدم %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>‏%1 مذكور مرتين</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>يجب ألا يزيد عدد مهام الحزمة على %L1</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>‏%1 ليس حرف قطعة ولا اختيارًا من القطع مثل ‎*p4 أو ‎[IJL]p2 أو ‎[^T]!‎</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>لا توجد قطعة باسم %1؛ استخدم %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>الحد الأقصى لقطع الطابور هنا هو %1</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>الحد الأقصى للطوابير التي يمثلها القالب هو %1، بطول %2 لكل منها</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>الحد الأقصى لأجزاء القالب بين الفواصل المنقوطة هو %1</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>حُلّ أكبر عدد ممكن. يكلّفك الخطأ أو التخطي عشر ثوانٍ.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>تم الحل.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>المحلول: %L1  ·  الأفضل: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>رقم قياسي جديد: حللت %Ln لغز.</numerusform>
            <numerusform>رقم قياسي جديد: حللت لغزًا واحدًا.</numerusform>
            <numerusform>رقم قياسي جديد: حللت لغزين.</numerusform>
            <numerusform>رقم قياسي جديد: حللت %Ln ألغاز.</numerusform>
            <numerusform>رقم قياسي جديد: حللت %Ln لغزًا.</numerusform>
            <numerusform>رقم قياسي جديد: حللت %Ln لغز.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>لم تحل أي لغز.</numerusform>
            <numerusform>حللت لغزًا واحدًا.</numerusform>
            <numerusform>حللت لغزين.</numerusform>
            <numerusform>حللت %Ln ألغاز.</numerusform>
            <numerusform>حللت %Ln لغزًا.</numerusform>
            <numerusform>حللت %Ln لغز.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>سباق الألغاز</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>‏T-spin ثنائي</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>‏T-spin ثلاثي</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>رباعي</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>كومبو</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>الحفر</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>أدخل القطعة T بالتدوير في تجويف مسقوف لتمسح صفين.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>أدخل القطعة T بالتدوير في تجويف مسقوف لتمسح ثلاثة صفوف.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>امسح أربعة صفوف دفعة واحدة بالقطعة I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>امسح الصفوف حتى تفرغ الساحة.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>امسح صفًا بكل قطعة، واحدة تلو الأخرى.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>اكشف الثغرات في الصفوف الرمادية واملأها.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>حدد أين ستستقر T، ثم املأ صفيها واصنع لها سقفًا.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>جد الصفوف الثلاثة التي ستكملها T. إنها تحتاج إلى سقف ترتد عنه.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>املأ أربعة صفوف إلا عمودًا واحدًا، واترك I للنهاية.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>املأ أصعب ثغرة أولًا. قد يغيّر مسحٌ في الطريق شكل ما تبقّى.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>يجب أن تمسح كل قطعة صفًا، وأن تترك للتالية مكانًا تمسح فيه.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>أبقِ الثغرة التالية مكشوفة وأنت تملأ التي فوقها.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>نحو %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;موافق</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>إ&amp;لغاء</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>إ&amp;غلاق</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>استعادة الافتراضيات</translation>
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
        <translation>مسافة</translation>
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
        <translation>تم الحل.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>تصنيفك: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>هذه ليست لعبة Stackwell، أو أن بدايتها تالفة</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>هذه اللعبة من إصدار أحدث من Stackwell</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>إعداد اللعبة غير صالح: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>الجولة %1، الساحة %2 لا تطابق المجاميع الواردة في الملف، فقد لا تكون هي اللعبة التي لُعبت</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>رقم الجولة في الملف، بدءًا من 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>رقم الساحة في الجولة، بدءًا من 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>لعبة محفوظة، أو تسجيل من Stackwell أو TETR.IO أو Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>يكتب أيضًا كل جولة هناك كتسجيل Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>تسجيل من TETR.IO أو Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>يحتاج ‎--out إلى مجلد</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>ضغطات المفاتيح فيه لا تؤدي إلى النتيجة المذكورة، أي أنه عُدّل</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>يسقط أكثر من %L1 من قطعه دون ضغط أي مفتاح، وهذا أكثر مما يمكن تشغيله</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>يتعذر فتح التسجيل: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>جارٍ الاستيراد…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>يتعذر حفظ التسجيل ضمن ما استوردته: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>جارٍ فتح التسجيل…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>الألعاب المستوردة: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>أُلغي الاستيراد.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>موجودة من قبل: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>وُسمت بأنها غير مؤكدة لاختلافها عن المجاميع الواردة في ملفاتها: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>لم يُعثر على تسجيلات هناك.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>الملفات التي تعذر استيرادها: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>نقلة نظرية</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>جيدة</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>غير دقيقة</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>خطأ فادح</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>لا تترك متسعًا للقطع التالية</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>كان المسح الكامل ممكنًا</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>كان المسح الكامل ممكنًا فورًا</numerusform>
            <numerusform>كان المسح الكامل ممكنًا بقطعة واحدة</numerusform>
            <numerusform>كان المسح الكامل ممكنًا بقطعتين</numerusform>
            <numerusform>كان المسح الكامل ممكنًا بـ%Ln قطع</numerusform>
            <numerusform>كان المسح الكامل ممكنًا بـ%Ln قطعة</numerusform>
            <numerusform>كان المسح الكامل ممكنًا بـ%Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>فاتك T-spin ثنائي</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>فاتك T-spin ثنائي فوري</numerusform>
            <numerusform>فاتك T-spin ثنائي بقطعة واحدة</numerusform>
            <numerusform>فاتك T-spin ثنائي بقطعتين</numerusform>
            <numerusform>فاتك T-spin ثنائي بـ%Ln قطع</numerusform>
            <numerusform>فاتك T-spin ثنائي بـ%Ln قطعة</numerusform>
            <numerusform>فاتك T-spin ثنائي بـ%Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>فاتك T-spin ثلاثي</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>فاتك T-spin ثلاثي فوري</numerusform>
            <numerusform>فاتك T-spin ثلاثي بقطعة واحدة</numerusform>
            <numerusform>فاتك T-spin ثلاثي بقطعتين</numerusform>
            <numerusform>فاتك T-spin ثلاثي بـ%Ln قطع</numerusform>
            <numerusform>فاتك T-spin ثلاثي بـ%Ln قطعة</numerusform>
            <numerusform>فاتك T-spin ثلاثي بـ%Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>كان الرباعي ممكنًا</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>كان الرباعي ممكنًا فورًا</numerusform>
            <numerusform>كان الرباعي ممكنًا بقطعة واحدة</numerusform>
            <numerusform>كان الرباعي ممكنًا بقطعتين</numerusform>
            <numerusform>كان الرباعي ممكنًا بـ%Ln قطع</numerusform>
            <numerusform>كان الرباعي ممكنًا بـ%Ln قطعة</numerusform>
            <numerusform>كان الرباعي ممكنًا بـ%Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>تترك فجوة</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>تدفن فجوة أعمق</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>تغطي ثغرة الركام</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>تغطي ثغرة الركام: يطول الحفر %Ln قطعة</numerusform>
            <numerusform>تغطي ثغرة الركام: يطول الحفر قطعة واحدة</numerusform>
            <numerusform>تغطي ثغرة الركام: يطول الحفر قطعتين</numerusform>
            <numerusform>تغطي ثغرة الركام: يطول الحفر %Ln قطع</numerusform>
            <numerusform>تغطي ثغرة الركام: يطول الحفر %Ln قطعة</numerusform>
            <numerusform>تغطي ثغرة الركام: يطول الحفر %Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>تسد البئر</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>تفوّت مسح %Ln صف والكومة مرتفعة</numerusform>
            <numerusform>تفوّت مسح صف واحد والكومة مرتفعة</numerusform>
            <numerusform>تفوّت مسح صفين والكومة مرتفعة</numerusform>
            <numerusform>تفوّت مسح %Ln صفوف والكومة مرتفعة</numerusform>
            <numerusform>تفوّت مسح %Ln صفًا والكومة مرتفعة</numerusform>
            <numerusform>تفوّت مسح %Ln صف والكومة مرتفعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>تفوّت كشف فجوة بمسح %Ln صف</numerusform>
            <numerusform>تفوّت كشف فجوة بمسح صف واحد</numerusform>
            <numerusform>تفوّت كشف فجوة بمسح صفين</numerusform>
            <numerusform>تفوّت كشف فجوة بمسح %Ln صفوف</numerusform>
            <numerusform>تفوّت كشف فجوة بمسح %Ln صفًا</numerusform>
            <numerusform>تفوّت كشف فجوة بمسح %Ln صف</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>تُدخل %Ln صف من ركام كان المسح سيصده</numerusform>
            <numerusform>تُدخل صفًا واحدًا من ركام كان المسح سيصده</numerusform>
            <numerusform>تُدخل صفين من ركام كان المسح سيصده</numerusform>
            <numerusform>تُدخل %Ln صفوف من ركام كان المسح سيصده</numerusform>
            <numerusform>تُدخل %Ln صفًا من ركام كان المسح سيصده</numerusform>
            <numerusform>تُدخل %Ln صف من ركام كان المسح سيصده</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>تحرق %Ln صف على حساب رباعي</numerusform>
            <numerusform>تحرق صفًا واحدًا على حساب رباعي</numerusform>
            <numerusform>تحرق صفين على حساب رباعي</numerusform>
            <numerusform>تحرق %Ln صفوف على حساب رباعي</numerusform>
            <numerusform>تحرق %Ln صفًا على حساب رباعي</numerusform>
            <numerusform>تحرق %Ln صف على حساب رباعي</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>ترفع الكومة أكثر من اللازم</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>تصنع بئرًا أخرى لا تملؤها إلا القطعة I</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>لا تترك مكانًا للقطعة %1 القادمة</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>تردد لمدة %L1 ث</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>‏T-spin أحادي</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>‏T-spin ثنائي</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>‏T-spin ثلاثي</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>رباعي</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>أحادي</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ثنائي</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ثلاثي</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>ترك الفجوات</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>دفن الفجوات</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>إهدار البئر</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>تفويت فرص T-spin</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>التأخر في المسح</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>سطح غير ملائم</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>التردد</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>ضغطات زائدة</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>قبل أن تُسقط قطعة، تأكد أنها لا تترك خلية فارغة تحتها.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>ابنِ بجانب الفجوة لا فوقها، وامسح الصفوف التي تعلوها أولًا.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>أبقِ عمودًا واحدًا مفتوحًا، واحتفظ له بالقطعة I.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>عندما يجهز تجويف، أبقِه مفتوحًا واحتفظ له بالقطعة T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>عندما ترتفع الكومة أو ينتظر الركام، اغتنم أي مسح ممكن.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>انظر إلى القطعتين التاليتين، واترك مكانًا لكل منهما.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>اختر مكان القطعة التالية أثناء سقوط الحالية. الوتيرة الثابتة أفضل من الاندفاع المتقطع.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>انزلق إلى الجدار، ودوّر في الاتجاهين. يدرّبك «مدرب الإتقان» على ذلك.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>يستقبل الاتصالات على هذا العنوان فقط بدلًا من كل العناوين.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>منفذ TCP؛ القيمة 0 تختار منفذًا متاحًا.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>الاسم أو العنوان الذي يصل به الضيوف إلى هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>يطلب من الراوتر توجيه المنفذ.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>يحفظ الدعوة في هذا الملف، ويستخدمها مجددًا بعد إعادة التشغيل.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>يبدأ مباراة عند انضمام هذا العدد.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>عدد الجولات اللازمة للفوز بالمباراة.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>يطبع نتيجة المباراة الأولى ثم يخرج.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>توقف قبل انتهاء المباراة</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>الجولة %1 ملغاة لأن الألعاب فقدت التزامن</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>يأخذ ‎--address اسمًا أو عنوانًا، دون منفذ</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>يأخذ ‎--bind عنوانًا لهذا الحاسوب، مثل ‎127.0.0.1 أو ‎::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>يتعذر فتح المنفذ %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>الاسم الذي يراه الآخرون.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>بوت</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>مستوى البوت الذي يلعب، من 1 إلى 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>يشاهد بدلًا من اللعب.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>يحفظ كل جولة هناك في ملف تسجيل.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>دعوة الغرفة.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>حدّد ‎--bot أو ‎--watch، لا كليهما</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>يتعذر إنشاء المجلد</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>تتعذر الكتابة إليه: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>تستخدمه نسخة أخرى قيد التشغيل من Stackwell</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>يتعذر إنشاء مجلده</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>مجلده للقراءة فقط</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>الملف للقراءة فقط</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>فشلت الكتابة؛ قد يكون القرص ممتلئًا</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>اسم الملف فارغ</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>جولات الفوز: %L1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>النقاط %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>لا وضعيات محفوظة</numerusform>
            <numerusform>وضعية محفوظة واحدة</numerusform>
            <numerusform>وضعيتان محفوظتان</numerusform>
            <numerusform>‏%Ln وضعيات محفوظة</numerusform>
            <numerusform>‏%Ln وضعية محفوظة</numerusform>
            <numerusform>‏%Ln وضعية محفوظة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>‏%1 ليس عددًا صالحًا هنا</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>يُكتب الإدخال بالصيغة id=name, score, lines, level, time, date</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>‏%1 ليس تاريخًا مثل ‎2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>الخيار ‎%1 خاص بـ ‎--mode custom، وليس %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>لا معنى للخيار ‎%1 في النمط %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>لا معنى للخيار ‎%1 في قواعد %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>يجب أن تكون قيمة ‎--size عرضًا وارتفاعًا من ‎%1x%2 إلى ‎%3x%4، وليس %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>لا تقبل قواعد %1 إلا ‎--size 10x20، وليس %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>لا تقبل قواعد %1 إلا ‎--shapes tetrominoes، وليس %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>لا يوزّع ‎--randomizer retro إلا ‎--shapes tetrominoes، وليس %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>طول الشكل %1 بالخلايا %2، فهو أعرض من أن تسعه ساحة بحجم ‎--size %3x%4</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>يجب أن تكون قيمة ‎--seed عددًا صحيحًا من 0 إلى %1، وليس %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>‏‎--queue‏: لا توجد قطعة باسم %1؛ تضم هذه المجموعة %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>‏‎--queue‏: لا توجد قطعة باسم %1، ولا باسم %2 الوارد فيه؛ تضم هذه المجموعة %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>الحد الأقصى للقطع في ‎--queue هو %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>يجب أن تكون قيمة ‎%1 عددًا صحيحًا من %2 إلى %3، أو الكلمة instant؛ وليس %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>يأخذ ‎--handicap نسبة مئوية لكل ساحة، مثل 100,50</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>يأخذ ‎--held قطعة واحدة من المجموعة، في لعبة فيها حجز؛ وليس %1</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>ليس فيه أي شكل؛ يبدأ كل شكل باسمه بين قوسين مربعين، مثل ‎[T]‎</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>ورد %1 مرتين</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>للمجموعة name و version، وليس لها %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>هذه المجموعة من إصدار أحدث من Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>للشكل color و frequency، وليس له %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>تُكتب قيمة color مثل ‎#2cc9e8، وليس %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>ينقص الاسم %1 قوس الإغلاق</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>الحد الأقصى لأشكال المجموعة هو %1</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>ورد %1 قبل أي اسم شكل بين قوسين مربعين، مثل ‎[T]‎</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>طول هذا الصف يختلف عن الذي فوقه؛ ضع نقطة في كل خلية فارغة</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>للشكل محور واحد، وهذا ثاني حرف O فيه</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>‏%1 ليس خلية؛ استخدم # للمربع، وحرف O للمحور، ونقطة للفراغ</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>اسم الشكل كلمة واحدة من حروف وأرقام لا يزيد طولها على %1، وليس %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>يوجد شكلان باسم %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>ليس في الشكل %1 أي مربع</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>يزيد عدد مربعات الشكل %1 على %2</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>لا تتسع شبكة خلايا بحجم ‎%2 x %2 للشكل %1</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>لا يوجد ملف بهذا الاسم، وليس من المجموعات %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>مضاعف سرعة الإنزال</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>فوري</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>يحتاج هذا البحث إلى ذاكرة أكثر من اللازم؛ جرّب صفوفًا أقل</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>القطع، أو قالب مثل I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>ملف يرسم الساحة، أو fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>لا يجوز أن تعلو أي قطعة فوق هذا العدد من الصفوف.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>بلا حجز.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>مع أنصاف الدورات.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>أقصى ارتفاع للكومة هنا بالصفوف هو %1</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>الارتفاع</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>التحكم</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>حرّك ودوّر وأسقط واحجز، وامسح صفوفك الأولى.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>حرّك وأسقط</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>الصف الممتلئ يختفي. حرّك القطعة فوق الثغرة، ثم أسقطها إسقاطًا فوريًا. الإطار الملوّن تحتها هو ظلها، ويبيّن أين ستهبط.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>التدوير</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>هذه القطعة لا تناسب بوضعها الحالي. دوّرها مع عقارب الساعة، وحرّكها فوق الثغرة، ثم أسقطها إسقاطًا فوريًا.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>القطع التالية</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>ترى القطع القادمة تحت كلمة «التالي». ضع كل قطعة في الثغرة التي تناسبها. الثانية تحتاج إلى تدوير.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>الحجز يضع القطعة جانبًا ويعطيك التالية. استخدمه لتحصل على القطعة الطويلة، وامسح أربعة صفوف دفعة واحدة: هذا هو الرباعي.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>دوّر في الاتجاهين</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>يمكنك تدوير القطعة مع عقارب الساعة أو عكسها. كل واحدة من هاتين الثغرتين تحتاج إلى تدوير مختلف.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>القطعتان J وL</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>تُسمّى القطع بالحروف اللاتينية التي تشبهها. هنا تأتي J أولًا ثم L. كل منهما صورة معكوسة للأخرى، ولا يحوّل أي تدوير إحداهما إلى الأخرى. ضع كلًا منهما في ثغرتها.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>دوّر J مع عقارب الساعة، وL عكسها.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>استرجع القطعة</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>جاءت القطعة الطويلة I قبل أوانها. احجزها وضع القطعة المربعة O. ثم استخدم الحجز مجددًا لتسترجع I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>الإنزال والدسّ</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>بعد الإنزال التدريجي يمكن للقطعة أن تتحرك. واصل الضغط على مفتاحه حتى تهبط L، وحرّكها يسارًا تحت المربعات البارزة، ثم أسقطها إسقاطًا فوريًا. هذا هو الدسّ. بعدها تكمل O الصف.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>يجب أن تلمس L الأرض قبل أن تحرّكها تحت السقف.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>أفرغ الساحة</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>مسح كل مربعات الساحة يسمى مسحًا كاملًا. القطع الثلاث الأولى تملأ الثغرة تمامًا، لكن إحداها تأتي قبل أوانها. احجزها حتى يجهز مكانها.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>تدخل L وJ أولًا، ثم تدخل O بينهما.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>التكديس</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>ابنِ كومة مستوية بلا فجوات، وامسح رباعيات.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>لا تترك فجوات</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>القطع التي هبطت هي كومتك. الفجوة خلية فارغة فيها يعلوها مربع، ولا يمكن مسح صفها حتى تكشفها. ضع كل قطعة حيث يطابق أسفلُها ما تحتها: دوّر T مرتين.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>تحتاج O إلى عمودين بالارتفاع نفسه.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>استخدم الدرجات</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>القطعتان المتعرجتان تتركان دائمًا فجوة على الأرض المستوية. إنهما تحتاجان إلى درجة ارتفاعها مربع واحد، فتستلقيان بمحاذاتها أو تقفان عليها.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>ابحث عن الأماكن التي يتغير فيها الارتفاع بمربع واحد بالضبط.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>أبقِها مستوية</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>الكومة المستوية تتسع لأي قطعة تقريبًا، بخلاف الأبراج والثغرات العميقة. املأ الأماكن المنخفضة أولًا.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>كل مكان من الأماكن المنخفضة الثلاثة يناسب إحدى قطعك.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>انظر إلى ما سيأتي</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>قبل أن تُسقط، انظر إلى القطع القادمة تحت كلمة «التالي». ليس للقطعة الثانية مكان جيد بعد. استخدم الأولى لتصنع لها مكانًا.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>ضع القطعة الأولى أفقيًا، لتستلقي القطعة المتعرجة بمحاذاتها.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>اترك بئرًا</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>أبقِ عمودًا واحدًا عند الحافة فارغًا: هذا يسمى البئر. املأ الأعمدة التسعة الأخرى بارتفاع أربعة صفوف، وستمسح I رباعيًا.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>بئر واحدة تكفي</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>ثغرة عميقة ثانية تحتاج إلى I ثانية، وقد يطول انتظارها. املأ الثغرة الضيقة ما دام عمقها مربعين فقط. تناسبها J أو L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>علّق القطعة الأولى في الثغرة الضيقة، واترك البئر مفتوحة.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>أصلح السقف</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>قطعة في غير مكانها صنعت سقفًا فوق فراغ. لا تبنِ فوقه. دُسّ قطعة تحته ما دام الجانب مفتوحًا، ثم واصل التكديس.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>أنزل T وجانبها المسطح إلى الأسفل، ثم حرّكها تحت السقف.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>اكشط القمة</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>الكومة تعلو ولا أثر للقطعة I. امسح الصفوف العليا بقطع أخرى، ولا تترك شيئًا فوق البئر. هذا يسمى الكشط.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>كل ما تضعه في البئر يجب أن يختفي مع الصفوف الممسوحة.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>كيس كامل</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>تأتي القطع في أكياس: الأشكال السبعة كلها بترتيب مخلوط. هنا تأتي I أولًا. أبقِها في الحجز وأنت تكدّس الست الأخرى، ثم امسح رباعيًا.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>بعد القطعة السادسة، استخدم الحجز لتسترجع I.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>كدّس بنفسك</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>الآن تأتي القطع بترتيب جديد كل مرة. أبقِ الكومة مستوية، واترك درجة للقطعتين المتعرجتين، واحجز القطعة التي لا تناسب. إذا صنعت فجوة، فامسح الصفوف التي فوقها.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>رباعيات دون مساعدة</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>كدّس تسعة أعمدة واترك بئرًا عند الحافة. إذا جاءت I مبكرًا، فأبقِها في الحجز. وإذا صنعت فجوة، فامسح الصفوف التي فوقها وتابع.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>الإتقان</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>ضع كل قطعة بأقل عدد من الضغطات.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>انزلق إلى الجدار</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>الإتقان هو استخدام أقل عدد من الضغطات، وما زاد فهو خطأ إتقان. واصل الضغط على مفتاح الحركة فتنزلق القطعة إلى الجدار. يُحسب ذلك ضغطة واحدة.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>انزلق وارجع خطوة</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>لتهبط على بعد عمود من الجدار، انزلق إلى الجدار ثم ارجع بنقرة واحدة. هاتان ضغطتان، أما النقر طوال الطريق فيحتاج إلى ثلاث.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>التدوير الأقصر</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>تدوير واحد عكس عقارب الساعة يعادل ثلاثة معها. استخدم مفتاحي التدوير كليهما، ولا تدوّر ثلاث مرات أبدًا.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>دوّر J عكس عقارب الساعة، وL معها.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>دوّر ثم انزلق</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>لتوقف قطعة بمحاذاة الجدار، دوّرها أولًا ثم ادفعها إلى الجدار. إذا بدأت بالانزلاق، فقد يترك التدوير ثغرة بعرض عمود.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>انزلق ثم دوّر</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>لتوقف قطعة على بعد عمود من الجدار، ادفعها إلى الجدار أولًا ثم دوّرها. دوّر مع عقارب الساعة عند الجدار الأيسر، وعكسها عند الأيمن. لا حاجة إلى نقرة رجوع.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>وقفتان للقطعتين S وZ</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>كلا التدويرين يوقف S أو Z عموديًا، لكن ليس في المكان نفسه. عكس عقارب الساعة يجعلها أقرب إلى اليسار، ومعها أقرب إلى اليمين. التدوير الأنسب يوفر نقرة.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>القطعة S: عكس عقارب الساعة ونقرة إلى اليسار. القطعة Z: مع عقارب الساعة ونقرة إلى اليمين.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>القطعة I عموديًا</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>تقف I أيضًا في أعمدة مختلفة بحسب التدوير. من الجدار الأيسر، يضعها التدوير عكس عقارب الساعة في العمود الثاني، ومعها في الثالث. عند الجدار الأيمن، اعكس التدويرين.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>ادفع كل I إلى الجدار الأقرب أولًا. بعدها يكفي تدوير واحد.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>كيس بلا أخطاء</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>يمكن بلوغ أي مكان بحركتين وتدويرين على الأكثر. حدد مفاتيح كل قطعة قبل أن تضغط أيًا منها.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>الإتقان دون مساعدة</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>الآن اختر الأماكن بنفسك. العب ببطء وفكّر في المفاتيح أولًا. تأتي السرعة حين لا تعود بحاجة إلى التفكير فيها.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>سباق مع الوقت</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>حافظ على وتيرة ثابتة، وانظر إلى القطع القادمة وأنت تضع كل قطعة. كل مسح يُحتسب، فأبقِ الكومة منخفضة وبسيطة.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>الحفر</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>امسح الركام، واخرج من المآزق.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>الركام</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>الركام صفوف رمادية في كل منها ثغرة. املأ الثغرة فيُمسح الصف كغيره. أوقف هذه القطعة عموديًا لتبلغ صفين معًا.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>اكشف الثغرة</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>مربعاتك تغطي ثغرة الركام. امسح الصف الذي هي فيه، فتنكشف الثغرة من جديد.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>أكمل الصف الملوّن أولًا.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>لا تغطِّ الثغرة التالية</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>يبقى جزء من كل قطعة عندما يُمسح صف من الركام. جد ثغرة الصف التالي أولًا، وأبعد ذلك الجزء عنها.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>أوقف T عموديًا ورأسها متجه بعيدًا عن الثغرة الثانية.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>قطعة لا تحفر</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>لا تدخل O في أي ثغرة من الركام. ضع مثل هذه القطعة على أعمدة لا ثغرات تحتها، حيث لن تعيقك.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>انظر إلى الثغرات في كل الصفوف قبل أن تضع O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>رباعي من الركام</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>عندما تكون الثغرات في عمود واحد، يكون الركام بئرًا جاهزة. احتفظ بالقطعة I، وامسح الصفوف التي تغطي الثغرات، ثم استخدمها.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>اكشف فجوتك</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>الفجوة في كومتك مثل الثغرة في الركام. امسح الصفوف التي فوقها، ولا تضع شيئًا آخر فوق عمودها.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>يغطي الفجوة صفان. يجب مسحهما كليهما.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>اختر الترتيب</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>لا تبلغ كل قطعة إلا بعض الثغرات. استخدم الحجز لتغيير الترتيب، حتى تمسح كل قطعة صفًا.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>فكّر: أي قطعتيك تترك الثغرة التالية مكشوفة؟</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>العودة من القمة</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>قرب القمة لا تنتظر رباعيًا. اغتنم كل مسح ممكن، وأبقِ الوسط منخفضًا، فهناك تظهر القطع الجديدة.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>امسح الصفوف الملوّنة أولًا، دون أن تغطي ثغرة الركام.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>احفر بنفسك</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>احفر الركام كله. عُدّ القطع لا الثواني: قبل كل إسقاط، انظر أي الثغرات سيغطي.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>اللفّات</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>أدخل القطع بالتدوير في أماكن لا يمكنها السقوط فيها.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>‏T-spin الثنائي</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>لا يمكن للقطعة T أن تسقط في هذا التجويف، لكنها تدخله بالتدوير. أوقفها عموديًا وأنزلها، ثم دوّرها تحت السقف. هذا هو T-spin، وإذا مسح صفين فهو T-spin ثنائي.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>أنزل T ورأسها متجه بعيدًا عن السقف، ثم دوّرها ليتجه إلى الأسفل.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>أضف السقف</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>الثغرة التي على شكل T تصير تجويفًا عندما تُغطّى إحدى زاويتيها العلويتين. ضع القطعة الأولى بحيث يبرز مربع واحد فوق الثغرة.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>غطِّ زاوية واحدة فقط، وإلا فلن تدخل T.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>ابنِ التجويف</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>التجويف ثغرة بعرض مربع واحد، فوقها ثغرة بعرض ثلاثة، ثم سقف. أكمل الصفين حوله قبل أن تأتي T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>اترك شكل T فارغًا، وأبقِ الطريق إليه مفتوحًا.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>‏T-spin الأحادي</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>إذا مسح T-spin صفًا واحدًا فهو T-spin أحادي. هنا الصف العريض غير مكتمل، لكن الضيق مكتمل. لُفّ T الآن، ثم أكمل الصف الآخر.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>لفّات S وZ</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>دوّر S مع عقارب الساعة في المرتين، وZ عكسها في المرتين.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>لفّات J وL</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>يمكن أن تدخل L أو J ثغرة أفقية من فتحة بعرض مربع واحد. أنزلها عموديًا وخطافها فوق الجزء المغطى، ثم دوّرها بالعكس. سترتد إلى الأسفل وتستلقي أفقيًا.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>دوّر L عكس عقارب الساعة وأنزلها، ثم دوّرها مع عقارب الساعة. افعل العكس مع J.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>لفّة I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>للقطعة I أطول الارتدادات. أنزلها عموديًا في الفتحة عند طرف هذا النفق، ثم دوّرها لتستلقي داخله.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>إذا قفزت I خارج الفتحة، فأنزلها مجددًا ودوّرها في الاتجاه الآخر.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>‏T-spin الثلاثي</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>أنزل T وجانبها المسطح إلى الأسفل، وحرّكها تحت السقف إلى أقصى حد. ثم دوّرها، فترتد صفين إلى الأسفل داخل التجويف.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>دوّر T ليتجه رأسها نحو الجيب في الصف الأوسط.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>ابنِ الثلاثي</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>يحتاج الثلاثي إلى سقف فوق التجويف، تحته صف فارغ واحد تدخل منه T. أكمل الصفوف الثلاثة، ثم ابنِ السقف.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>يجب أن يمتد السقف فوق العمود العميق بالضبط.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>لفّات دون مساعدة</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>أبقِ T في الحجز وأنت تبني تجويفًا. كدّس باستواء على جانبيه، وأضف السقف في النهاية.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>الافتتاحيات</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>طرق معروفة للبدء بـT-spin أو بمسح كامل.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>الافتتاحية طريقة معروفة لبناء الأكياس الأولى. تصنع TKI حركة T-spin ثنائي من أول كيس. وتحتاج إلى I مبكرة توضع أفقيًا في الوسط.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>ضع I أولًا. تستلقي عليها إحدى القطعتين المتعرجتين، وتقف الأخرى بجانبها.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>تهدف هذه الافتتاحية إلى إفراغ الساحة بعشر قطع. احجز I، وابنِ من الست الأخرى كتلتين بارتفاع أربعة صفوف. سيملأ الكيس الثاني الفراغ بينهما.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>أنهِ بثلاث قطع</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>هنا تقف I عموديًا بالفعل في افتتاحية Perfect Clear Opener. تملأ الباقيَ ثلاثُ قطع. قد يُمسح صف قبل القطعة الأخيرة، فيتغير شكل الفراغ.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>يمكن للقطعة الأولى أن تمسح الصف العلوي فورًا.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>أنهِ بأربع قطع</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>ما دامت I لم تُلعب، فطرق الإنهاء أكثر. ترى خمس قطع وتحتاج إلى أربع. اختر التي ستستغني عنها قبل أن تضع أيًا منها.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>يمكن أن تستلقي I أفقيًا وتمسح صفًا في الوسط.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>‏DT Cannon: الكيس الأول</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>تحتاج DT Cannon إلى كيسين لبناء T-spin ثنائي تحته ثلاثي. الكيس الأول يصنع القاعدة. اترك العمود المجاور للقطعة O فارغًا.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>‏DT Cannon: اللفّات</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>الكيس الثاني يبني السقوف. ترتد T الأولى إلى الأسفل كما في الثلاثي، ثم تنزل وتدور مرة أخرى لتصنع الثنائي. هذا المسح يفتح الثلاثي للقطعة T التالية.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>أنزل كل T عموديًا بجانب السقف العلوي، وواصل تدويرها في الاتجاه نفسه.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>‏MS2: الكيس الأول</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>يمكن بناء Mountainous Stacking 2، أو MS2، من أي كيس أول، بهذا الاتجاه أو بصورة معكوسة. ست قطع تصنع القاعدة، والسابعة تنتظر الكيس الثاني في الحجز.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>احجز القطعة الأولى.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>‏MS2: الثلاثي</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>من القطعة المحجوزة والكيس الثاني يُبنى T-spin ثلاثي. أبقِ السطح بسيطًا، إذ يجب أن يملأه الكيس الثالث لتحقيق مسح كامل.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>‏MS2: المسح الكامل</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>بعد الثلاثي تبقى خمسة صفوف، تملؤها ست قطع من الكيس الثالث. خطط أولًا لملء الثغرة السفلى والفراغ تحت السقف.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>افتتاحية دون مساعدة</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>أرسل الركام إلى خصمك، وصُدّ ركامه.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>الهجوم</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>الهجوم هو الركام الذي ترسله. الأحادي لا يرسل شيئًا، والثنائي يرسل صفًا، والثلاثي صفين، والرباعي أربعة. ويرسل T-spin الثنائي أربعة أيضًا، من صفين فقط.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>لا رباعي هنا للقطعة I. احجزها، واصنع سقفًا للقطعة T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>الصد</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>لا تمسح O شيئًا، فلا تلعبها أولًا.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>امسح لتكسب وقتًا</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>لا يصعد الركام المنتظر بعد قطعة تمسح ولو صفًا واحدًا. نفّذ مسحات صغيرة حتى يجهز هجومك الكبير.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>يجب أن تمسح كل قطعة صفًا، وألا تترك شيئًا فوق ثغرات الركام.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>التتابع</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>يُعد المسح برباعي أو بحركة T-spin تتابعًا إذا كان المسح الذي قبله من أحد هذين النوعين أيضًا، فيرسل صفًا إضافيًا. التجويف هنا فوق البئر، لذا يتركها T-spin مفتوحة لرباعي.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>حافظ على التتابع</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>القطع التي لا تمسح شيئًا لا تنهي التتابع، لكن المسح العادي ينهيه. بعد الرباعي، جهّز التجويف. ضع القطعة الزائدة حيث لا تمسح شيئًا ولا تسد طريق T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>كومبو بعرض عمودين</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>الكومبو سلسلة قطع تمسح كل منها صفًا. وكلما طال، زاد ما يرسله كل مسح. أسهل مكان له بئر بعرض عمودين.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>انظر ماذا تترك كل قطعة في البئر، وهل تستطيع التالية أن تمسح صفًا.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>كومبو بعرض أربعة</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>في بئر بعرض أربعة أعمدة، تمسح كل قطعة صفًا واحدًا فقط، فيدوم الكومبو أطول. تبقى في البئر دائمًا ثلاثة مربعات. اتركها بشكل يناسب القطعة التالية.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>استخدم الحجز إذا كانت القطعة ستترك شكلًا لا يناسبه شيء.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>الضربة الخاطفة</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>الضربة الخاطفة هجوم كبير في وقت قصير، أسرع من أن يُصد أو يُحفر. اربط مسحاتك: الكومبو وT-spin والرباعي مع التتابع كلها تتراكم.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>ابدأ بالمسحات الصغيرة، لتأتي الكبيرة في آخر الكومبو.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>هاجم بنفسك</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>استخدم الرباعيات وT-spin، وحافظ على التتابع. المسحات الصغيرة تستهلك كومتك ولا ترسل إلا القليل.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>احفر ورُدّ</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>يمكن أن يصير ركام خصمك هجومًا لك. حيث تكون الثغرات في عمود واحد، احتفظ بقطعة I لرباعي، وأبقِ عمود الثغرات التالي مكشوفًا.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>الجسور وسلاسل T-spin وتكديس ‎6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>تكديس ‎6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>في تكديس ‎6-3، تكون على أحد جانبي البئر ستة أعمدة وعلى الآخر ثلاثة. يترك ذلك متسعًا لحركات T-spin على الجانبين. الجانب الضيق تناسبه قطع قليلة، فخطط له أولًا.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>حدد القطع التي تملأ الأعمدة الثلاثة. الباقي يذهب إلى الجانب العريض.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>لاحظ التجويف مبكرًا</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>قد يختبئ تجويف تحت صف شبه ممتلئ. تخيّل الكومة دون ذلك الصف. ثم امسحه بقطعة تترك المدخل مفتوحًا.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>يجب ألا يغطي ما يبقى من القطعة الأولى التجويف.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>الجسر</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>الجسر هو تغطية البئر عمدًا لصنع T-spin. تقع المربعات التي تغطيها في الصفين اللذين تمسحهما اللفّة، فتنفتح البئر من جديد.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>تبرز O فوق البئر وتشكّل جانب التجويف.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>جسر عمودي</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>يمكن لقطعة متعرجة واقفة أن تتدلى في البئر وتشكّل جانب تجويف. بعد اللفّة لا يبقى إلا مربعها العلوي، بجانب البئر. وتضيف قطعة أخرى السقف.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>يكون الدخول إلى Super T-spin Double، أو STSD، كما في الثلاثي، لكن جيبه بارتفاع صفين. تمسح T الأولى صفين وتترك تجويفًا للثانية.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>أنزل T الأولى عموديًا. تدوير واحد يدخلها تحت السقف، والتالي ينزل بها.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>ابنِ STSD</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>الصف الذي تدخل منه T يحتاج إلى ثلاث خلايا فارغة بالضبط.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>الفراكتال</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>الفراكتال تجويفان لحركة T-spin ثنائي، أحدهما فوق الآخر مباشرة. السفلي مغطى، لكن اللفّة الأولى تكشفه. ثم يُستخدم السقف نفسه مرة أخرى.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>غطِّ زاوية التجويف السفلي عمدًا، لتكمل العلوي.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>ادخل هذه الثغرة المتصالبة كما في الثلاثي، ثم دوّر مرتين أخريين ليتجه رأس T إلى الجهة الأخرى. ستمسح الصفين العلوي والسفلي من الثغرة، وتترك تجويفًا ثانيًا.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>إذا اتجه رأس T الأولى إلى الأعلى أو الأسفل، ضاع التجويف الثاني.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>ثلاثي ثم ثنائي</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>إذا كانت ثغرة الصف الواقع تحت تجويف الثلاثي أسفل الجيب، أمكن استخدام السقف مرتين. فبعد الثلاثي يغطي تجويف T-spin ثنائي. هذا يسمى هجوم TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>ابنِ المدخل ليكون أيضًا الصف العريض لثنائي.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>سلسلة طويلة</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>لا تمسح الصفوف إلا بالرباعيات وT-spin. أبقِ البئر قرب الوسط، واستخدم الجسر إذا لم يظهر تجويف.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>استفد من كل قطعة</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>أرسل صفًا عن كل قطعتين. الرباعيات وحدها لا تكاد تكفي، فخطط لحركة T-spin بكل قطعة T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>‏T-spin ثنائي من أول كيس، على كومة مستوية يمكن متابعتها بطرق كثيرة. تحتاج إلى I مبكرة.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>كيسان يبنيان T-spin ثنائي تحته ثلاثي مباشرة: بداية بطيئة، ثم ضربة قوية.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>صندوق يملؤه الكيس الثاني، فتفرغ الساحة بعد عشر قطع في أغلب الأحيان.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>كيس أول يبقي خطتين متاحتين: مسح كامل إذا سمح الكيس الثاني، وإلا فحركة T-spin ثنائي.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>‏T-spin ثنائي في الكيس الأول، فوق ثغرة يحوّلها الكيس الثاني إلى لفّة أخرى. تناسبها O مبكرة.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>‏T-spin في الكيس الأول يبدأ التتابع، فيضرب الثلاثي في الكيس الثاني بقوة أكبر.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>‏T-spin ثلاثي في الكيس الثاني ومسح كامل في الثالث. يمكن بناؤها من أي كيس أول.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>الصيغة الأقدم من Mountainous Stacking، وفيها I أفقية على الأرض: ثلاثي ثم مسح كامل.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>‏T-spin ثلاثي ثم مسح كامل، من أي كيس أول. تقف I عموديًا بجانب O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>‏T-spin ثلاثي ثم مسح كامل مرجّح جدًا. تحتاج إلى I مبكرة.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>‏T-spin أحادي، فثنائي، ثم مسح كامل: هجوم مع كل كيس من الأكياس الثلاثة الأولى.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>‏T-spin أحادي ثم ثنائي يتركان بئرًا لمزيد من التتابع. تبدأ مثل Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>‏T-spin ثلاثي ثم مسح كامل، وتدخل T الكيس الأول في بناء الجدار.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>‏T-spin ثنائي في الكيس الأول وآخر في الثاني، للأكياس التي لا تناسب TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>ست قطع تصنع كتلة، والأعمدة الأربعة بجانبها تتسع للقطع الأربع التالية لتحقيق مسح كامل.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>يحتاج T-spin إلى امتلاء ثلاث من الزوايا الأربع حول وسط القطعة T. وإن لم تمتلئ الزاويتان المجاورتان لرأسها فهو لفّة مصغّرة فقط.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>عندما يعوق التدويرَ شيء، تحاول القطعة أن تنزاح قليلًا لتجد متسعًا. هذا هو الارتداد. أنزل كل قطعة إلى ثغرتها ودوّرها مرتين في الاتجاه نفسه: يدخلها الارتداد تحت السقف.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>قطعة متعرجة تغطي جيب التجويف، وقطعة J أو L تصنع السقف.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>الآن الكيس جديد كل مرة. راجع القطع القادمة قبل أن تضع شيئًا. إذا جاءت I مبكرًا فجرّب TKI، وإلا فجرّب MS2 أو تجويفًا من صنعك.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>يبيّن المقياس الأحمر الركام المنتظر. يصعد هذا الركام عندما تضع قطعة دون أن تمسح صفًا. هاجم أولًا، فيصده هجومك.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>يمكن لثغرة بعرض ثلاثة أعمدة أن تصير STSD. إحدى القطعتين J وL تملأ جانبها وتغطي العمود الأوسط. والأخرى تصنع السقف، كما في الثلاثي.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>يجب أن يكون عدد اللاعبين في الجولة من 1 إلى %L1</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>ساحات لاعبيه مختلفة الأحجام، وهو ما لا يستطيع Stackwell عرضه</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>ليس فيه أي لعبة من TETR.IO أو Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>عدد جولاته يتجاوز %L1</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>يجب أن يكون خياره %1 عددًا من %L2 إلى %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>لُعب مع ضبط الخيار %1 في TETR.IO على %2، وهو ما لا يدعمه Stackwell</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>لا يذكر الخيارات والبذرة التي لُعب بها</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>هو لعبة من نمط Quick Play (zenith)‎، وهو ما لا يدعمه Stackwell</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>أحد أحداثه بلا توقيت</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>إحدى ألعابه بلا نهاية، فهو مبتور</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>هذا مجلد وليس ملفًا</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>تتعذر قراءته: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>حجم الملف أكبر من %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>لا يمكن أن تكون قيمة ‎%1 هنا إلا %2، وليس %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>يجب أن تكون قيمة ‎%1 عددًا صحيحًا من %2 إلى %3، وليس %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>يجب أن تكون قيمة ‎%1 إحدى القيم %2؛ وليس %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>اسم الملف فارغ</translation>
    </message>
</context>
<context>
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>‏%1، %2.</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>‏%1 مدارة لليمين، %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>‏%1 مقلوبة، %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>‏%1 مدارة لليسار، %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>العرض %L1 والارتفاع %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>أسفلها في %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>وفوقه %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>على الإطار.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>تمسح %Ln صف.</numerusform>
            <numerusform>تمسح صفًا واحدًا.</numerusform>
            <numerusform>تمسح صفين.</numerusform>
            <numerusform>تمسح %Ln صفوف.</numerusform>
            <numerusform>تمسح %Ln صفًا.</numerusform>
            <numerusform>تمسح %Ln صف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>تترك %Ln فجوة.</numerusform>
            <numerusform>تترك فجوة واحدة.</numerusform>
            <numerusform>تترك فجوتين.</numerusform>
            <numerusform>تترك %Ln فجوات.</numerusform>
            <numerusform>تترك %Ln فجوة.</numerusform>
            <numerusform>تترك %Ln فجوة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>مناسبة.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>ستهبط هنا:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>الإطار هنا:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>الساحة فارغة.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>الارتفاع %L1 في %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>الخلايا الفارغة:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>في الحجز: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>الحجز فارغ.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>التالي: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>لم يُمسح أي صف.</numerusform>
            <numerusform>مُسح صف واحد.</numerusform>
            <numerusform>مُسح صفان.</numerusform>
            <numerusform>مُسحت %Ln صفوف.</numerusform>
            <numerusform>مُسح %Ln صفًا.</numerusform>
            <numerusform>مُسح %Ln صف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>لفّة.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>مسح كامل.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 إلى %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>العمود %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>الأعمدة %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>الصف %L1، %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>احجز أولًا</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>مغادرة دون حفظ</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>الساحة</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>لا يوجد مجلد باسم %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>لا يوجد برنامج باسم %1 يمكن تشغيله</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation>كومبو %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المستوى %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>صُدّ %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>تتابع ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>‏%1-spin مصغّر</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>هجوم %L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>الدردشة</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>اكتب رسالة</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>يد التحكم</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>لليد اليسرى</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>بيد واحدة</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>مخصص</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>إعداد &amp;جاهز:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>المنطقة الميتة لل&amp;عصا:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>‏%1، زر يد التحكم %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>‏%1، المفتاح %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>اضغط زر يد التحكم المطلوب لـ«%1».</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>اضغط المفتاح المطلوب لـ«%1».</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>إزالة المفتاح</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>نقل المفتاح</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ بلا مفتاح: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>حلّ الإعداد الجاهز محل مفاتيحك.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>في «تمرين» فقط. يمكن أن تشترك في مفتاح مع «بدء من جديد» أو «ملء الشاشة» أو «طريقة اللعب».</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>‏%1 مخصص للقوائم. اضغط مفتاحًا واحدًا.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>المفتاح %1 معيّن بالفعل لـ«%2». هل تريد نقله إلى «%3»؟</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>انقر خانة ثم اضغط المفتاح. تُعرف المفاتيح بمواضعها، فتبقى في أماكنها عند تبديل تخطيط لوحة المفاتيح.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>السماح بالح&amp;جز</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> م.ث لكل صف</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>تزداد مع المستوى</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا هدف</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>بذرة جديدة لكل لعبة</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>سمّها لتبقى في الشاشة الرئيسية</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>ال&amp;قواعد:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>الأ&amp;شكال:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>عر&amp;ض الساحة:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>ا&amp;رتفاع الساحة:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>&amp;مستوى البداية:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>&amp;سرعة السقوط:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>ال&amp;هدف بالصفوف:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>&amp;ترتيب القطع:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>ال&amp;بذرة:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;الاسم:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>ال&amp;عب</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>هل تريد حذف اللعبة المخصصة «%1»؟ ستبقى أرقامها القياسية.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>اللعبة ذات البذرة المختارة لا تدخل جداول الأرقام القياسية.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ يجب أن تكون البذرة عددًا صحيحًا لا يزيد على 19 رقمًا.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ الساحة أضيق من أن تسع هذه الأشكال.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ ترتيب القطع هذا خاص بقطع التترومينو.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>فتح تسجيل</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>تسجيلات Stackwell وTETR.IO وJstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>استيراد مجلد تسجيلات</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>إ&amp;ضافة شكل</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>&amp;نسخ الشكل</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>إ&amp;زالة الشكل</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختيار…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>اسم ال&amp;مجموعة:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>الأشكال</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>الا&amp;سم:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>الل&amp;ون:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>الت&amp;كرار:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ لا يمكن اللعب بهذه المجموعة بعد: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>انقر أو اسحب للرسم، أو استخدم الأسهم ومفتاح المسافة. النقر بالزر الأيمن أو Enter يحدد المحور: النقطة التي يدور حولها الشكل في القواعد الكلاسيكية.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>ال&amp;قطع نفسها كل مرة</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>الترا&amp;جع عن قطعة زادت ضغطاتها عن اللازم</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>تدريبي</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>كما هي الآن</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>فارغة</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>بعرض أربعة، للكومبو</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>ال&amp;ساحة:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>يبقى هذا العدد من صفوف الركام تحت كومتك، وثغرة كل صف في مكان مختلف.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>يرتد إليك هذا القدر من هجومك.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>&amp;ركام مثقّب، بالصفوف:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>ركام &amp;دوري، بالصفوف في الدقيقة:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>الهجوم المر&amp;تد، بالنسبة المئوية:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>بلا هدف</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>ال&amp;هدف:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>ال&amp;عدد:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;حد القطع:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>الاس&amp;م:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>ح&amp;فظ في الدروس</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>&amp;نسخ كنص</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>تم النسخ. يستطيع لعبه كل من يلصق النص في Stackwell.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>تعود الساحة إلى بدايتها بعد كل محاولة، وتُحصى مرات نجاحك.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>دون هدف، هذا هو نمط «تمرين»، مع التراجع والتلميحات.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>تم الحفظ. تجده في «تعلّم»، ضمن «الدروس».</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ تعذّر الحفظ: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>لا يمكن حفظ التدريب إلا على الساحة القياسية.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>لم يُعثر على طريق إلى الهدف من هنا. الأفضل أن تبدأ من جديد.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>لم تهبط إحدى القطع في إطارها.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>التصنيف %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>‏%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>التالي: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>دروس أخرى</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>جرّب</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>ابدأ لعبة</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطي</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>كيس جديد</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>اضغط %1 لتبديل هذه القطعة مع الحجز.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>‏%1 حتى النهاية</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>المفاتيح: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>شاهد، ثم اضغط أي مفتاح لتجرّب بنفسك.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>يبدأ التمرين من جديد.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>مثال</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>لم يردّ في الوقت المحدد</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>تعطّل</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>انتهى برمز الخروج %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>يتعذر تشغيله: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>أرسل أكثر بكثير مما طُلب منه</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>أرسل سطرًا ليس كائن JSON‏: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>يرفض اللعب: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>لم يقترح إلا نقلات مخالفة</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>إضافة افتتاحية</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>افتتاحيتي</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>الصق نص fumen أو رابطه. كل صفحة طريقة للبناء، والصفحة التي تطابق خلاياها الرمادية ما تتركه صفحة سابقة تُعد تكملة.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ تعذّرت إضافة الافتتاحية: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>الا&amp;سم:</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>&amp;نص fumen:</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>لم تعد مجموعة الأشكال هذه موجودة</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>تُستخدم القيمة المعتادة بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>الإعداد هنا</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>لا يمكن لعب «%1» حتى تحرّرها.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>الرسم البياني للعبة</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>ارتفاع الكومة</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>مرات المسح</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>قطعة/ث، حتى %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>ا&amp;سم اللاعب:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>الل&amp;غة:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>إظهار:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>ال&amp;ظل، حيث ستهبط القطعة</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>ال&amp;شبكة</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>ال&amp;مفاتيح بجانب الساحة</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>ال&amp;قطع التالية:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>ال&amp;عد التنازلي:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>قبل الألعاب الموقوتة</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>قبل كل لعبة</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>&amp;بعد الإيقاف المؤقت</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>ارتدادات ال&amp;جدار:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>كيف تتجاوز القطعة ما يعترضها عند تدويرها. يعامل SRS+‎ القطعة الطويلة بالطريقة نفسها في الجانبين. يسري التغيير من اللعبة التالية.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;كل الإحصاءات أثناء اللعب</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>أ&amp;خطاء الإتقان:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>في «سباق» و«تمرين»</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>دائمًا</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>يتعذر حفظ هذه اللعبة. إن غادرت الآن فستفقد ما لعبته منذ آخر حفظ.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>إعداد &amp;جاهز:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> م.ث</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;مهلة التكرار (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>مدة الضغط على اليسار أو اليمين قبل أن تبدأ القطعة بالانزلاق.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;فاصل التكرار (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>زمن كل خطوة من هذا الانزلاق. عند 0 تنتقل القطعة إلى الجدار مباشرة.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>الإنزال التدريجي:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>سرعة نزول القطعة بأضعاف سرعة الجاذبية.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>تو&amp;قف الانزلاق (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>&amp;حماية الإسقاط:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>يُتجاهل الإسقاط الفوري طوال هذه المدة بعد أن تثبت قطعة من تلقاء نفسها.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>هادئ</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>قياسي</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>تنافسي</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>مخصص</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>مدة انتظار الانزلاق عند ظهور قطعة جديدة.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>ت&amp;دوير فوري إذا كان المفتاح مضغوطًا عند انتهاء العد التنازلي (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>حج&amp;ز فوري إذا كان المفتاح مضغوطًا عند انتهاء العد التنازلي (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>لا تنطبق هذه الإعدادات على «ريترو» و«أركيد».</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>الأرقام القياسية</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>التسجيلات</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>للعب دون نظر، اضغط %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>بلا مفتاح</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>يبيّن الظل أين ستهبط القطعة. الإسقاط الفوري يضعها هناك في الحال، أما الإنزال التدريجي فيسرّعها فقط.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>يضع الحجز قطعة جانبًا لوقت لاحق، مرة واحدة لكل قطعة.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>يمكن للقطعة بعد هبوطها أن تنزلق وتدور لنصف ثانية، حتى إلى داخل الثغرات.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>تُحفظ لعبتك باستمرار: غادر متى شئت، وتابع من الشاشة الرئيسية.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>مسح أربعة صفوف دفعة واحدة يساوي ضعف مسحها فرادى، فاترك عمودًا فارغًا للقطعة الطويلة.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>تُسجَّل كل لعبة. ويمكنك في تسجيلها تولّي اللعب عند أي لحظة والمحاولة مجددًا في نمط «تمرين»، مع إمكانية التراجع.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>الإتقان هو وضع القطعة بأقل عدد من الضغطات. لا يكلّفك الخطأ نقاطًا بل وقتًا فقط؛ ويعرض لك مدرب الإتقان أفضل المفاتيح.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>الفكرة</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>الأنماط</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>املأ الصفوف</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>حرّك القطع الساقطة ودوّرها لتملأ صفوفًا كاملة. الصف الممتلئ يختفي ويمنحك نقاطًا.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>أبقِ الكومة منخفضة</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>تخسر اللعبة عندما تبلغ الكومة القمة. حاول ألا تغطي الخلايا الفارغة: فلا يمكن ملء صفوفها حتى تكشفها.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>الإسقاط</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>يمكنك تغيير المفاتيح من «التفضيلات» ثم «التحكم».</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>دوّر قطعة T داخل ثغرة لا يمكنها السقوط فيها. مسح صفين بهذه الطريقة يمنح نقاطًا أكثر من المسح الرباعي.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>‏التتابع: المسح الرباعي أو T-spin الذي يلي آخر، دون مسح أسهل بينهما، يمنح نقاطًا أكثر بمقدار النصف.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>كومبو: كل قطعة إضافية تمسح شيئًا على التوالي تمنح مكافأة.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>مسح كامل: أفرغ الساحة تمامًا لتنال مكافأة كبيرة.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>الهجوم</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>مسح الصفوف يرسل ركامًا: صفوفًا رمادية تدفع كومة خصمك من الأسفل. من يبلغ القمة أولًا يخسر الجولة.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>الدفاع</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>ينتظر الركام أولًا في المقياس الأحمر بجانب ساحتك. هاجم أثناء انتظاره فيُصد صفًا بصف. ويصعد الباقي عندما تضع قطعة لا تمسح شيئًا.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>المسح الأكبر يرسل أكثر، ويزيد عليه التتابع والكومبو والمسح الكامل:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>امسح 150 صفًا. كل عشرة صفوف تسقط القطع أسرع، وتصعد أنت أعلى للخروج من البئر.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>مثل «ماراثون»، لكنه يستمر حتى تبلغ الكومة القمة.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>لا تتغير السرعة أبدًا، والساحة الممتلئة تُفرغ فحسب. أنهِ اللعبة متى شئت.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>امسح 20 أو 40 أو 100 صف. وقتك وحده هو ما يُحتسب.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>اجمع أكثر ما يمكنك من النقاط في دقيقتين. المسح الرباعي وT-spin هما الأعلى نقاطًا.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>تبدأ الساحة بصفوف من الركام، في كل منها ثغرة واحدة. امسحها كلها بأسرع ما يمكنك.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>قواعد بسيطة: لا يمكنك حجز قطعة ولا تحريكها بعد هبوطها.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>قواعد جهاز ألعاب 8 بت: تأتي القطع عشوائيًا، ولا حجز ولا إسقاط فوري.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>قواعد آلة الأركيد. كل قطعة وكل صف يضيفان مستوى، حتى 999، ولا تتجاوز كل مئة إلا بمسح. وتمنحك نقاطك رتبة.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>اختر القواعد وحجم الساحة والأشكال، واحفظ اللعبة باسم.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>لا يسقط شيء حتى تريد. تراجع عن النقلات وارسم في الساحة واطلب التلميحات.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>ساحتان متجاورتان. ما تمسحه يرسل ركامًا إلى خصمك.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>عند إعداد مباراة، يمكنك أيضًا اختيار قواعد هجوم أخرى:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>مؤشرات الأداء</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>النمط</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>أكثر العادات إضرارًا بلعبك، مع أمثلة يمكن فتحها</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>قطعة/ث</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>‏%L1 في كل 100 قطعة</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>القطعة %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>الجولة %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>جارٍ قراءة التسجيلات…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>أنهِ لعبة من 20 قطعة على الأقل، أو استورد واحدة، وستُحلَّل هنا.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>جارٍ تحليل ألعابك: %L1 من %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>لا ألعاب بعد.</numerusform>
            <numerusform>من لعبة واحدة.</numerusform>
            <numerusform>من لعبتين.</numerusform>
            <numerusform>من %Ln ألعاب.</numerusform>
            <numerusform>من %Ln لعبة.</numerusform>
            <numerusform>من %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>لإضافة مبارياتك المستوردة، افتح إحداها واضغط «هذا أنا» في جانبك.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>الدعوة</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>نسخ الدعوة</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>إظهار في الشبكة المحلية</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>فتح للإنترنت</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>أرسل الدعوة إلى أصدقائك. إن كان صديقك في منزل آخر، فاختر أولًا «فتح للإنترنت» ليُطلب من الراوتر السماح بدخوله.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>يطلب %1 الانضمام. هل يظهر على شاشته ‎%2‎؟</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>الانضمام إلى غرفة</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>الدعوة</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>الصق دعوة أو اكتب عنوانًا</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>الغرف في شبكتك</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>جارٍ البحث… يمكن لصديق في شبكتك فتح غرفة من «مواجهة» ثم «استضافة».</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>لا تحتاج هذه إلى دعوة: يسمح لك المضيف بالدخول.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>العمود %L1، الصف %L2: فارغ</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>العمود %L1، الصف %L2: ممتلئ</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>اضغط…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>اضغط مفتاحًا…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>تراجع، إعادة</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>تلميح، حل</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>رسم، محو</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>رسم خط</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>كيس جديد</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>ال&amp;سمة:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;تباين عالٍ</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;طراز الخلايا:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>أل&amp;وان القطع:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>قياسية</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>لعمى اللون الأحمر</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>لعمى اللون الأخضر</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>لعمى اللون الأزرق</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>ن&amp;قش لكل قطعة</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>تقليل ال&amp;حركة</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>بلاط</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>مسطّح</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>جوهرة</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>حلوى</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>نيون</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>بكسل</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>مناظر &amp;خلف الساحة</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;دمج مربعات القطعة</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>ال&amp;مؤثرات:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>يوقف كل المؤثرات التي تتحرك أو تومض.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>يد التحكم: A للاختيار، وB للرجوع، وLB وRB للتنقل بين العناصر</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>يتعذر فتح النص: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>هذا رابط لتسجيل، ولا ينزّل Stackwell أي شيء. احفظ التسجيل من موقعه، ثم افتح الملف هنا.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>اللعب بالسمع متوقف.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>اللعب بالسمع مفعّل. ابدأ بالدرس الأول أو «استرخاء» أو «تمرين».</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>الجولة %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>هذه الجولات معًا</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>مرات الفوز</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>جولات الفوز</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>قطعة/ث</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>اختيار بوت</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>أي برنامج يدعم بروتوكول البوتات TBP. سيعمل بصلاحياتك، فلا تختر إلا برنامجًا تثق به.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>الأمر</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>مجلد التشغيل</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>حيث يعمل Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>استعراض…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>ملّي ثانية لكل قطعة</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>يمكن تغيير مفاتيح كل لاعب واستجابتها من التفضيلات.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>برنامج بوت</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>يقوى عندما تفوز بجولة، ويضعف عندما تخسر. ويخفف ضغطه ما دمت في مأزق.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>حسب مستواه</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>‏%1 قطعة/ث</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>هجوم/د</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>‏%1، الآن عند %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>اختيار خصم</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>القواعد: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>مخصصة</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>مع الأصدقاء، في المنزل أو عبر الإنترنت:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>استضافة</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>لا تُحتسب إلا المباراة ضد بوت واحد بسرعته الأصلية.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>البوتات</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>الهدف: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>في الغرفة</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>التأخير</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>إضافة بوت</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>يرسل</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>موازنة: مقدار ما يصل من هجوم اللاعب المختار.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إخراج</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>المضيف</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>يرسل %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>يلعب</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>يشاهد</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>المباراة التالية</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ جاهز</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>غير جاهز</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>‏%L1 م.ث</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>هل تريد إخراج %1 من الغرفة؟</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>أفضل لحظة: %1، بهجوم قدره %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>أفضل لحظة: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>ما لُعب</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>المحرك</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>المحاولة</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>تسلسل النقلات الذي تعرضه الساحة (مسافة)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>إلى الخلف في التسلسل (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>إلى الأمام في التسلسل (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>الرمز ← ضغطة، و⇤ انزلاق إلى الجدار، و↻ تدوير.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>لم توضع أي قطعة، فلا شيء لتحليله.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>ضع قطعة بمفاتيحك المعتادة، وسيقيّمها المحرك.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>محاولتك: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>القطعة %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>القطعة %L1: تسلسل المحرك</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>النقلة التي لُعبت: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>فرصة ضائعة</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>القطعة %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>المضغوط: %1     المطلوب: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>الخطأ %L1 من %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>وجدت %L1 من %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ هذه أفضل نقلة.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ هذه نقلة جيدة.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>يبيّن الإطار نقلة المحرك.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>‏✗ %1. حاول مجددًا.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ هناك نقلة أفضل. حاول مجددًا.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>يبيّن الإطار النقلة التي لعبتها. ابحث عن نقلة أفضل والعبها.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>كان مكان آخر سيتيح صمودًا أطول</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>نقلة سليمة، وإن كان المحرك يفضّل غيرها</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>تضاهي نقلة المحرك</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 من %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>احجز أولًا</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>بلغت الكومة القمة، وتبدأ الساحة فارغة.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>هبطت.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>يتعذر حفظ أحدث نتائجك. إن خرجت الآن فقد تضيع.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>جارٍ فتح التسجيل…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>يتعذر على Stackwell الحفظ. يمكنك مواصلة اللعب، لكن كل جديد سيضيع عند الخروج.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(ولا مشكلات أخرى)</numerusform>
            <numerusform>(ومشكلة أخرى)</numerusform>
            <numerusform>(ومشكلتان أخريان)</numerusform>
            <numerusform>(و%n مشكلات أخرى)</numerusform>
            <numerusform>(و%n مشكلة أخرى)</numerusform>
            <numerusform>(و%n مشكلة أخرى)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>احتُفظ بكل ما أمكنت قراءته. والملف بحالته السابقة موجود الآن بجانبه باسم %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>الافتتاحيات</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>ما الذي يناسب كيسًا؟ اكتبه: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>الكيس الأول، وصورته المعكوسة أيضًا</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>التكملات</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>إضافة…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>اصنع افتتاحيتك الخاصة من نص fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>اختبار</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>أي افتتاحياتك تناسب هذا الكيس؟</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>الأكياس</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>الافتتاحية</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>بُنيت</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>مع الحجز، يمكن بناؤها من %L1% من الأكياس الأولى.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>لا شيء يناسب هذا الكيس</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>هل تريد إزالة «%1»؟</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>بهذا الكيس</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>مستوى البداية</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>الأشكال</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>الهجوم</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>بدء من جديد</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>إنهاء اللعبة</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>حفظ ومغادرة</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>الطابور والحجز</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>تأتي القطعة الحالية أولًا. وبعد الأخيرة يعود الترتيب عشوائيًا.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ قطع هذه اللعبة هي: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>ال&amp;طابور:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>ال&amp;حجز:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>لا قطع</numerusform>
            <numerusform>قطعة واحدة</numerusform>
            <numerusform>قطعتان</numerusform>
            <numerusform>‏%Ln قطع</numerusform>
            <numerusform>‏%Ln قطعة</numerusform>
            <numerusform>‏%Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>وضعيات التمرين</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;متابعة</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;حذف…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>الأحدث أولًا. تبقى الوضعية هنا حتى تحذفها.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>لا توجد وضعيات سابقة. ستجد هنا كل وضعية تغادرها في التمرين.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>هل تريد حذف هذه الوضعية؟</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>لا صفحات في نص fumen هذا</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>فرشاة</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>اسحب على الساحة للرسم أو المحو. انقر هنا للون التالي.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>إفراغ</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>الطابور…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>الجاذبية: تعمل</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>الجاذبية: متوقفة</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>صفحة %L1 من %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>افتح ساحة من الحافظة. يجب أن تكون بصيغة fumen، وهي الشفرة التي يتبادل بها اللاعبون الساحات.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>تدريب…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>احجز أولًا</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>جارٍ البحث…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>مسح كامل دون أي قطعة. اضغط مجددًا لكل خطوة.</numerusform>
            <numerusform>مسح كامل بقطعة واحدة. اضغط مجددًا لكل خطوة.</numerusform>
            <numerusform>مسح كامل بقطعتين. اضغط مجددًا لكل خطوة.</numerusform>
            <numerusform>مسح كامل بـ%Ln قطع. اضغط مجددًا لكل خطوة.</numerusform>
            <numerusform>مسح كامل بـ%Ln قطعة. اضغط مجددًا لكل خطوة.</numerusform>
            <numerusform>مسح كامل بـ%Ln قطعة. اضغط مجددًا لكل خطوة.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>لم يُعثر على مسح كامل ضمن ستة صفوف</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>يتطلب هذا القواعد الحديثة وقطع التترومينو والساحة المعتادة</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>ضغطات أكثر من اللازم (%L1 حتى الآن). جرّب: %2</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>التحكم</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>الاستجابة</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>هل تريد إعادة ضبط كل ما في صفحة «%1»؟</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>إعادة الضبط</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>النتائج عبر الزمن</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— الأفضل حتى الآن</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>جودة الكومة</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>‏%L1، فوز</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>‏%L1، خسارة</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>الجانب الذي تتصفح نقلاته وتحلله وتتولى اللعب فيه (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>الجولة السابقة والتالية (P، N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ هذا أنا</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>هذا أنا</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>ستُفتح المباريات المستوردة بعدها على جانب هذا اللاعب.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>يطابق مجاميع الملف</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>الجولة %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>غير مؤكد</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>لا جولات</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>‏%Ln جولات</numerusform>
            <numerusform>‏%Ln جولة</numerusform>
            <numerusform>‏%Ln جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>مشاهَدة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>لا لاعبين</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>%Ln لاعبين</numerusform>
            <numerusform>%Ln لاعبًا</numerusform>
            <numerusform>%Ln لاعب</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>التسجيلات</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>فتح ملف…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>جارٍ قراءة التسجيلات…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>لا تسجيلات بعد. ستظهر هنا كل لعبة تنهيها.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>يُحتفظ هنا بآخر ألعابك (حتى %L1)، وبالألعاب المدرجة في جداول الأرقام القياسية، والمميزة بنجمة.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>إزالة النجمة</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>إضافة نجمة</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>تصدير التسجيل</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>هل تريد حذف هذا التسجيل للعبة «%1»؟ يبقى الرقم القياسي في جدوله.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>استيراد مجلد…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>لُعبت هنا</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>المستوردة</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>افتح تسجيلات TETR.IO وJstris أو أفلتها أو الصقها لدراستها. تبقى هنا حتى تحذفها.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>هل تريد حذف «%1» مما استوردته؟ سيبقى الملف الأصلي.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>القطعة السابقة (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>القطعة التالية (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>السرعة (↑، ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>تظهر مرات المسح فوق الخط، وأخطاء الإتقان تحته.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>تولَّ اللعب</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>تابع من هذه الوضعية في «تمرين» (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>إيقاف مؤقت (مسافة)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>تشغيل (مسافة)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>‏%1 / %2
القطعة %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>التسجيل</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>غير مؤكد</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>الأرقام القياسية</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>انتهى الوقت!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>لقد نجحت!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت اللعبة</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>تم إنهاء اللعبة</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>المركز %L1. أفضل نتائجك %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ رقم شخصي جديد! السابق %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>ليست ضمن أفضل %L1. أفضل نتائجك %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>التمرين لا يدخل جداول الأرقام القياسية.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>لم توضع أي قطعة، لذا لا تُحتسب هذه اللعبة.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>لا تدخل الأرقام القياسية إلا المحاولة المكتملة.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>اللعبة ذات البذرة أو الطابور أو الساحة المختارة لا تدخل جداول الأرقام القياسية.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>نتيجتك الأولى. هل تستطيع التفوق عليها؟</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>اللعبة ذات قواعد الهجوم المختلفة لا تدخل جداول الأرقام القياسية.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>الدقة %L1%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>الإتقان %L1%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>جارٍ التحليل… %L1%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>كل النقلات</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>النقلات المؤثرة</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>إظهار أقل</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>إظهار الكل</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>تولَّ اللعب</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>تابع من هذه الوضعية في «تمرين»</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>جرّب نقلة</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>العب نقلة هنا واحصل على تقييمها (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>تعلّم من أخطائك</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>ابحث عن نقلة أفضل لكل خطأ (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>إظهار الحل</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطي</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>وجدت %L1 من %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>ما يحتاج إلى تحسين: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>الجولة %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>لا أخطاء</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>لا أخطاء</numerusform>
            <numerusform>خطأ واحد</numerusform>
            <numerusform>خطآن</numerusform>
            <numerusform>‏%Ln أخطاء</numerusform>
            <numerusform>‏%Ln خطأً</numerusform>
            <numerusform>‏%Ln خطأ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>لا فرص ضائعة</numerusform>
            <numerusform>فرصة ضائعة واحدة</numerusform>
            <numerusform>فرصتان ضائعتان</numerusform>
            <numerusform>‏%Ln فرص ضائعة</numerusform>
            <numerusform>‏%Ln فرصة ضائعة</numerusform>
            <numerusform>‏%Ln فرصة ضائعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>إن غادرت، فستُغلق الغرفة ويخرج منها الجميع.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>إن غادرت الغرفة، فستخرج من المباراة.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>هل تريد مغادرة الغرفة؟</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>يتعذر فتح الغرفة: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>إغلاق الغرفة</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>مغادرة الغرفة</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>بوت %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>يطلب %1 الانضمام. يمكنك الرد في الغرفة.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>غادر</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>إعادة الاتصال…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>العودة إلى الجولة</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>الغرفة والدردشة</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>الانسحاب من الجولة</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>الجولة مستمرة</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>لا يمكن إيقاف اللعب مؤقتًا في الغرفة.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفائز: %1!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>توقفت المباراة</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>فزت بالجولة</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>الفائز بالجولة: %1</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>لا تُحتسب الجولة</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>انتهت الجولة بالتعادل</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>فقدت الألعاب التزامن: أدت المفاتيح نفسها إلى ساحتين مختلفتين على حاسوبين.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>تنتهي الجولة بعد ساعة.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>لا تُحتسب خسارة على أحد، وتبقى التسجيلات محفوظة.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>لم يجهز بعد: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>تحتاج المباراة إلى لاعبَين على الأقل.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ جاهز</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>العب المباراة التالية</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>يرسل %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>إن كان المضيف قد غادر فلم يخسر أحد. وإن كان اتصالك هو الذي انقطع فقد تابع الآخرون من دونك. التسجيلات محفوظة.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>غيّر المضيف القواعد. تجدها في الغرفة.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>عرض الساحات</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>للغرفة دعوة جديدة. لم تعد القديمة صالحة.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>نُسخت الدعوة. الصقها في محادثة.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>في انتظار أن يسمح لك المضيف بالدخول. أخبره بهذا الرمز، فهو يظهر على شاشته أيضًا.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>جولات الفوز: %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>جولات الفوز</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>مشاهدة فقط</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>شارك في اللعب</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>إلى المباراة</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ جاهز</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>انقطع الاتصال. جارٍ إعادة الاتصال…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>هناك مباراة جارية.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>كل المقاعد مشغولة. ستشاهد حتى يخلو مقعد.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>تحتاج المباراة إلى لاعبَين على الأقل.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>تبدأ المباراة عندما يجهز كل اللاعبين.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>المباراة التالية: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>تغيّرت القواعد: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>اللاعبون والدردشة</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>المضيف وحده يمكنه تغيير القواعد.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>بدأت هذه المباراة من دونك. يمكنك مشاهدتها واللعب في التالية.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>الأرقام القياسية</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>التقدم في</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>إزالة الكل…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>في كل الأنماط:  الألعاب %1  ·  الصفوف %2  ·  القطع %3  ·  الوقت %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>لم يعد تسجيل هذه اللعبة موجودًا.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>هل تريد إزالة النتيجة %1 المسجلة باسم %2؟</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>هل تريد إزالة كل نتائج «%1»؟</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>إزالة الكل</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>تصدير الأرقام القياسية</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ملفات CSV (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>لا أرقام قياسية لهذه اللعبة بعد.
أكملها مرة، أو اختر غيرها من الأعلى.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>لا أرقام قياسية بعد.
أكمل لعبة لتكون نتيجتها الأولى هنا.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>اللعب بيد التحكم</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>شبكة الرسم</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>محرر الأشكال</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>ت&amp;جربة</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>مجموعة الأشكال</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>لم تُحفظ بعد</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>أشكالي</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>إنشاء نسخة</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>‏%1 (نسخة)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>في هذه المجموعة تغييرات غير محفوظة.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>هل تريد حذف المجموعة «%1»؟ ستبقى الألعاب المحفوظة والأرقام القياسية التي تستخدمها.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>استيراد الأشكال</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>مجموعات الأشكال (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>تصدير الأشكال</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>تجربة</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;تشغيل الموسيقى أثناء اللعب</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;كتم كل الأصوات</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>مستوى صوت ال&amp;مؤثرات:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>مستوى صوت المو&amp;سيقى:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>الل&amp;عب بالسمع</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>ينطق قارئ الشاشة كل حركة، وتأتي الأصوات من جهة عمود القطعة، وفي «استرخاء» تنتظرك القطع.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>لا نجوم</numerusform>
            <numerusform>نجمة واحدة</numerusform>
            <numerusform>نجمتان</numerusform>
            <numerusform>‏%Ln نجوم</numerusform>
            <numerusform>‏%Ln نجمة</numerusform>
            <numerusform>‏%Ln نجمة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>مدرب الإتقان</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>ضغطة</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>الصحيح: %L1 من %L2  ·  على التوالي: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>املأ الإطار</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ صحيح تمامًا</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ لا يطابق الإطار</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ الضغطات: %L1، اللازم: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>حاول مجددًا بهذه الطريقة:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>استخدم أقل عدد ممكن من الضغطات. الضغط المطوّل حتى تبلغ القطعة الجدار يُحسب ضغطة واحدة.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>واصل الضغط حتى تبلغ الجدار</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>واصل الضغط حتى تهبط</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>كل نقطة لعبة. الخط والرقم هما متوسط آخر الألعاب (%L1).</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>لعبة تجريبية</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>انقر هنا للتجربة</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>اتجاهات التدوير الأربعة</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>مهلة التكرار (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>فاصل التكرار (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>مضاعف سرعة الإنزال</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> م.ث</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>تسري هذه الإعدادات فقط عندما يلعب شخصان نمط «مواجهة». اضغط Delete لإزالة مفتاح.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>المفتاح %1 معيّن بالفعل لـ«%2». هل تريد نقله إلى «%3»؟</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>نقل المفتاح</translation>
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
        <translation>الهجوم</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>التبعثر</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>معدل تغيّر مكان الثغرة من صف إلى الذي يليه في الهجوم.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>كل %L1 ث</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>التسارع</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>تسقط القطع أسرع فأسرع، كي تنتهي كل جولة.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>هجوم اليسار</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>مقدار ما يصل من هجوم الساحة اليسرى. وهي ساحتك عند اللعب ضد بوت.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>هجوم اليمين</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>الأمر نفسه للساحة اليمنى. اخفضه لإضعاف خصمك.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفائز: %1!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>جولات الفوز: %L1</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>انسحاب %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>بدء من جديد</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>حُفظت مباراتك الأخيرة. يمكنك متابعتها من الرئيسية.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>حفظ ومغادرة</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>انتهت الجولة بالتعادل</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>يتعذر على البوت اللعب</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>الفائز بالجولة: %1</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>فزت بالجولة</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>لقد خسرت</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>خسرت الجولة</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>خرج البوت، والسبب: %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>تحقق من أمره في «مواجهة» ثم «برنامج بوت».</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>اضغط Enter لتخطي الباقي</translation>
    </message>
</context>
</TS>
