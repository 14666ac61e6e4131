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
        <translation>هذا النمط لإصدار أحدث من Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>أقسام النمط هي طبقاته، من [1] إلى [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>الوضع: %1.</translation>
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
        <translation>ارتدادات الجدار في قواعد «حديث»: %1.</translation>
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
        <translation>مواجهة: معدل تغيّر مكان الفجوة في الهجوم الواحد، من 0 إلى 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>مواجهة: تسقط القطع أسرع كلما انقضت هذه المدة.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>مواجهة: مقدار ما يصل من هجوم كل طرف، مثل 100,50.</translation>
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
        <translation>&amp;نسخ الوضعية بصيغة Fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>نسخ الن&amp;قلات بصيغة Fumen…</translation>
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
        <translation>إنزال</translation>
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
        <translation>مؤ&amp;شرات الأداء</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>ا&amp;ستيراد مجلد…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen or Replay</source>
        <translation>&amp;لصق Fumen أو تسجيل</translation>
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
        <translation>التعثرات</translation>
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
        <translation>مرات المسح بتدوير قطعة T داخل فراغ ضيق.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-back</translation>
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
        <translation>المحروق</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>الصفوف التي لم تُمسح أربعةً معًا.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>الجفاف</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>القطع الموضوعة منذ آخر قطعة طويلة.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>أطول جفاف</translation>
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
        <translation>صفوف الركام المكتسبة بالمسح، سواء أُرسلت أم استُخدمت للإلغاء.</translation>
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
        <translation>الملغى</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>صفوف الركام المنتظرة التي أوقفها الهجوم.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>صفوف الهجوم الباقية بعد الإلغاء، قبل أي موازنة.</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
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
        <translation>آخر شوط</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>المقطع</translation>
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
        <translation>هذا ليس fumen: يجب أن يبدأ بـ v115@‎ أو v110@‎</translation>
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
        <translation>التعليق أطول مما يتسع له Fumen</translation>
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
        <source>Practise, and get better</source>
        <translation>تمرّن وطوّر مستواك</translation>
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
        <translation>تقدّمك، والعادات الأعلى كلفة عليك</translation>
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
        <translation>‏%1 ليس اسم قسم بين قوسين معقوفين</translation>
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
        <translation>زن</translation>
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
        <translation>اجمع أكثر النقاط في دقيقتين</translation>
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
        <translation>نسخ النقلات بصيغة Fumen</translation>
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
        <translation>حديث</translation>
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
        <translation>قياسي: يضيف الكومبو صفوفًا إلى الهجوم، ويضيف Back-to-back صفًا واحدًا.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>سلسلة: يضاعف الكومبو الهجوم، ويضيف Back-to-back أكثر كلما طال. قريب من دوري TETR.IO القديم.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>موجة: يضاعف الكومبو الهجوم، ويمكن تنفيذ spin بأي شكل، ويُرسَل Back-to-back الطويل دفعة واحدة عند انتهائه. قريب من دوري TETR.IO الحالي.</translation>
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
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>يجب أن تبدأ الافتتاحية بمعرّفها، مثل [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>يجب أن يكون عرض المخطط عشر خلايا، وأن تشكّل حروفه قطعًا كاملة</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>‏%1 ليس حرف قطعة ولا اختيارًا من القطع مثل *p4 أو [IJL]p2 أو [^T]!</translation>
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
        <translation>للقالب %1 جزء على الأكثر بين الفواصل المنقوطة</translation>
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
        <translation>نقلة كتاب</translation>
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
        <translation>عدم دقة</translation>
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
            <numerusform>كان المسح الكامل ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان المسح الكامل ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان المسح الكامل ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان المسح الكامل ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان المسح الكامل ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان المسح الكامل ممكنًا (عدد القطع: %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>كان T-spin ثنائي ممكنًا</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>كان T-spin ثنائي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثنائي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثنائي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثنائي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثنائي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثنائي ممكنًا (عدد القطع: %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>كان T-spin ثلاثي ممكنًا</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>كان T-spin ثلاثي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثلاثي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثلاثي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثلاثي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثلاثي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان T-spin ثلاثي ممكنًا (عدد القطع: %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>كان الرباعي ممكنًا</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>كان الرباعي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان الرباعي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان الرباعي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان الرباعي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان الرباعي ممكنًا (عدد القطع: %Ln)</numerusform>
            <numerusform>كان الرباعي ممكنًا (عدد القطع: %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>تترك فجوة</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>تزيد من طمر فجوة</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>تغطي فجوة الركام</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>تغطي فجوة الركام (القطع الإضافية اللازمة للحفر: %Ln)</numerusform>
            <numerusform>تغطي فجوة الركام (القطع الإضافية اللازمة للحفر: %Ln)</numerusform>
            <numerusform>تغطي فجوة الركام (القطع الإضافية اللازمة للحفر: %Ln)</numerusform>
            <numerusform>تغطي فجوة الركام (القطع الإضافية اللازمة للحفر: %Ln)</numerusform>
            <numerusform>تغطي فجوة الركام (القطع الإضافية اللازمة للحفر: %Ln)</numerusform>
            <numerusform>تغطي فجوة الركام (القطع الإضافية اللازمة للحفر: %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>تسد البئر</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>تفوّت مسحًا والكومة مرتفعة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا والكومة مرتفعة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا والكومة مرتفعة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا والكومة مرتفعة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا والكومة مرتفعة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا والكومة مرتفعة (عدد الصفوف: %Ln)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>تفوّت مسحًا يكشف فجوة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا يكشف فجوة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا يكشف فجوة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا يكشف فجوة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا يكشف فجوة (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تفوّت مسحًا يكشف فجوة (عدد الصفوف: %Ln)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>تُدخل ركامًا كان المسح سيصده (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تُدخل ركامًا كان المسح سيصده (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تُدخل ركامًا كان المسح سيصده (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تُدخل ركامًا كان المسح سيصده (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تُدخل ركامًا كان المسح سيصده (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تُدخل ركامًا كان المسح سيصده (عدد الصفوف: %Ln)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>تحرق ما كان يصلح لرباعي (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تحرق ما كان يصلح لرباعي (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تحرق ما كان يصلح لرباعي (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تحرق ما كان يصلح لرباعي (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تحرق ما كان يصلح لرباعي (عدد الصفوف: %Ln)</numerusform>
            <numerusform>تحرق ما كان يصلح لرباعي (عدد الصفوف: %Ln)</numerusform>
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
        <translation>طمر الفجوات</translation>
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
        <translation>الفوز لمن يبلغ %L1 أولًا</translation>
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
        <translation>لا معنى للخيار ‎%1 في الوضع %2</translation>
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
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>ليس فيه أي شكل؛ يبدأ كل شكل باسمه بين قوسين معقوفين، مثل [T]</translation>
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
        <translation>ورد %1 قبل أي اسم شكل بين قوسين معقوفين، مثل [T]</translation>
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
        <translation>ملف يرسم الساحة، أو Fumen.</translation>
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
        <translation>هو لعبة من وضع Quick Play (zenith)‎، وهو ما لا يدعمه Stackwell</translation>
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
        <translation>أُلغي %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-back ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>‏%1-spin مصغّر</translation>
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
        <translation>انقر أو اسحب للرسم، أو استخدم الأسهم ومفتاح المسافة. النقر بالزر الأيمن أو Enter يحدد المحور: النقطة التي يدور حولها الشكل في قواعد «كلاسيكي».</translation>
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
        <translation>قبل الألعاب ضد الساعة</translation>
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
        <translation>الإنزال:</translation>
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
        <translation>يبيّن الظل أين ستهبط القطعة. الإسقاط الفوري يضعها هناك في الحال، أما الإنزال فيسرّعها فقط.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>يضع الحجز قطعة جانبًا لوقت لاحق، مرة واحدة لكل قطعة.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>يمكن للقطعة بعد هبوطها أن تنزلق وتدور لنصف ثانية، حتى إلى داخل الفراغات.</translation>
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
        <translation>تُسجَّل كل لعبة. ويمكنك في تسجيلها تولّي اللعب عند أي لحظة والمحاولة مجددًا في وضع «تمرين»، مع إمكانية التراجع.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>الإتقان (Finesse) هو وضع القطعة بأقل عدد من الضغطات. لا يكلّفك الخطأ نقاطًا بل وقتًا فقط؛ ويعرض لك مدرب الإتقان أفضل المفاتيح.</translation>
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
        <translation>دوّر قطعة T داخل فراغ لا يمكنها السقوط فيه. مسح صفين بهذه الطريقة يمنح نقاطًا أكثر من المسح الرباعي.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>‏Back-to-back: المسح الرباعي أو T-spin الذي يلي آخر، دون مسح أسهل بينهما، يمنح نقاطًا أكثر بمقدار النصف.</translation>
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
        <translation>ينتظر الركام أولًا في المقياس الأحمر بجانب ساحتك. هاجم أثناء انتظاره فيُلغى صفًا بصف. ويصعد الباقي عندما تضع قطعة لا تمسح شيئًا.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>المسح الأكبر يرسل أكثر، ويزيد عليه Back-to-back والكومبو والمسح الكامل:</translation>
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
        <translation>تبدأ الساحة بصفوف من الركام، في كل منها فراغ واحد. امسحها كلها بأسرع ما يمكنك.</translation>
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
        <translation>الوضع</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>العادات الأعلى كلفة عليك، مع أمثلة يمكن فتحها</translation>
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
        <translation>%L1٪</translation>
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
            <numerusform>عدد الألعاب المحتسبة: %Ln.</numerusform>
            <numerusform>عدد الألعاب المحتسبة: %Ln.</numerusform>
            <numerusform>عدد الألعاب المحتسبة: %Ln.</numerusform>
            <numerusform>عدد الألعاب المحتسبة: %Ln.</numerusform>
            <numerusform>عدد الألعاب المحتسبة: %Ln.</numerusform>
            <numerusform>عدد الألعاب المحتسبة: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>لإضافة مبارياتك المستوردة، افتح إحداها واضغط «هذا أنا» في جانبك.</translation>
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
        <translation>&amp;نمط الخلايا:</translation>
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
        <source>A match at another speed is not counted.</source>
        <translation>لا تُحتسب المباراة التي تُلعب بسرعة أخرى.</translation>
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
        <translation>يبيّن الإطار النقلة التي لعبتها. جد نقلة أفضل والعبها.</translation>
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
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>يتعذر حفظ أحدث نتائجك. إن خرجت الآن فقد تضيع.</translation>
    </message>
    <message>
        <source>Leave Without Saving</source>
        <translation>مغادرة دون حفظ</translation>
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
        <translation>الجاذبية: نعم</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>الجاذبية: لا</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>صفحة %L1 من %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>افتح ساحة من الحافظة. يجب أن تكون بصيغة fumen، وهي الشفرة التي يتبادل بها اللاعبون الساحات.</translation>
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
        <translation>يتطلب هذا قواعد «حديث» وقطع التترومينو والساحة المعتادة</translation>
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
            <numerusform>الجولات: %Ln</numerusform>
            <numerusform>الجولات: %Ln</numerusform>
            <numerusform>الجولات: %Ln</numerusform>
            <numerusform>الجولات: %Ln</numerusform>
            <numerusform>الجولات: %Ln</numerusform>
            <numerusform>الجولات: %Ln</numerusform>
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
        <translation>أُنهيت اللعبة</translation>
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
        <translation>الدقة %L1٪</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>الإتقان %L1٪</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>جارٍ التحليل… %L1٪</translation>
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
        <translation>جد نقلة أفضل لكل خطأ (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>إظهار الحل</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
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
            <numerusform>الأخطاء: %Ln</numerusform>
            <numerusform>الأخطاء: %Ln</numerusform>
            <numerusform>الأخطاء: %Ln</numerusform>
            <numerusform>الأخطاء: %Ln</numerusform>
            <numerusform>الأخطاء: %Ln</numerusform>
            <numerusform>الأخطاء: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>الفرص الضائعة: %Ln</numerusform>
            <numerusform>الفرص الضائعة: %Ln</numerusform>
            <numerusform>الفرص الضائعة: %Ln</numerusform>
            <numerusform>الفرص الضائعة: %Ln</numerusform>
            <numerusform>الفرص الضائعة: %Ln</numerusform>
            <numerusform>الفرص الضائعة: %Ln</numerusform>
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
        <translation>في كل الأوضاع:  الألعاب %1  ·  الصفوف %2  ·  القطع %3  ·  الوقت %4</translation>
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
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>إغلاق</translation>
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
        <translation>تسري هذه الإعدادات فقط عندما يلعب شخصان وضع «مواجهة». اضغط Delete لإزالة مفتاح.</translation>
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
        <translation>%L1٪</translation>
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
        <translation>معدل تغيّر مكان الفجوة من صف إلى الذي يليه في الهجوم.</translation>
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
        <translation>إرسال اليسرى</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>مقدار ما يصل من هجوم الساحة اليسرى. وهي ساحتك عند اللعب ضد بوت.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>إرسال اليمنى</translation>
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
        <translation>الفوز لمن يبلغ %L1 أولًا</translation>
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
</context>
</TS>
