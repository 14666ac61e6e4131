<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="he">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>על אודות Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>משחק של לבנים נופלות.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>תוכנה חופשית ברישיון MIT. התרגומים נעשו בידי מודל שפה.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>זו הקלטה, ולא משחק שאפשר להמשיך.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>הקובץ קטוע</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>הקובץ פגום או ששונה</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>‏%1 אינו משבצת; כתבו . או _ למשבצת ריקה, ואות או # למשבצת מלאה</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>בשורה הזו יש משבצת אחת, אבל רוחב הלוח הוא %1</numerusform>
            <numerusform>בשורה הזו יש %n משבצות, אבל רוחב הלוח הוא %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>יותר מדי שורות: בלוח הזה יש מקום ל־%1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>זה אינו אובייקט JSON בגודל של עד ‎1 MiB‎</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>אי אפשר לכתוב לפלט הסטנדרטי</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>התוכנה של הבוט האחר, עם הארגומנטים שלה.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>כמה משחקים לשחק.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>הזרע של המשחק הראשון; כל משחק אחריו מקבל את המספר הבא.</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>התיקייה שבה רץ הבוט האחר.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>כמה זמן חושב הבוט האחר, אם לא כמו הבוט המובנה.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>הבוט האחר לא יכול לשחק: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>משחק %1: הפסד טכני לבוט האחר: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>הלוח חייב להיות 40 שורות של 10 משבצות</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>אין חלק בשם %1</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>אי אפשר לשחק כאן את המהלך הזה</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>לשכבה אין הגדרה בשם %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>הסגנון הזה מיועד לגרסה חדשה יותר של Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>המקטעים של סגנון הם השכבות שלו, מ־[1] עד [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>מצב המשחק: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>הצורות: %1, או קובץ.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>הלוח הגלוי, מ־4x8 עד 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>שלב ההתחלה: 1 עד 20; ברטרו 0 עד 19; בארקייד 0 עד 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>קובע את סדר החלקים.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>שורות לספרינט ולמשחק מותאם; שורות זבל לחפירה.</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>מותאם: החוקים: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>מותאם: שיטת ההגרלה: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>מותאם: משחק בלי מחסן.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>מותאם: זמן קבוע לכל שורה של נפילה.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>הבעיטות בחוקים המודרניים: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>החלקים הראשונים, למשל TIO או I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>קובץ שמצויר בו לוח הפתיחה.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>חוקי ההתקפה: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>קרב: באיזו תדירות החור זז בתוך התקפה אחת, מ־0 עד 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>קרב: החלקים מאיצים בכל פעם שפרק הזמן הזה עובר.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>קרב: כמה מההתקפה של כל צד מגיע, למשל 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>אימון: החלק שנמצא במחסן בהתחלה.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>אימון: זבל שממתין בהתחלה.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>אימון: שומר על כמות הזבל הזו מתחת לערימה.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>אימון: הזבל שמגיע בכל דקה.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>אימון: כמה מההתקפה שלכם חוזר אליכם.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>ההשהיה לפני שמקשי שמאלה וימינה מתחילים לחזור.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>הזמן בין חזרות; 0 מעביר ישר לקיר.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>כמה זמן החזרה ממתינה בכל חלק חדש.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>מהירות ההורדה ככפולה של הכבידה, או instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>מציג את העזרה הזו.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>מציג את הגרסה.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>‏%1 נסו ‎--help.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>משחק &amp;חדש</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>ה&amp;תחלה מחדש</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;השהיה</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;סיום המשחק</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>&amp;פתיחת חדר</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>ה&amp;צטרפות לחדר…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>מסך ה&amp;בית</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;שיאים</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>ה&amp;קלטות</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>ת&amp;ובנות</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>פתיחת הק&amp;לטה…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>ייבו&amp;א תיקייה…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;יציאה</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;ביטול צעד</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ביצוע מ&amp;חדש</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>העתקת ה&amp;עמדה כ־Fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>העתקת ה&amp;מהלכים כ־Fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>העתקת הלוח כ&amp;תמונה</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;הדבקת Fumen, הקלטה או הזמנה</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>הדף ה&amp;קודם</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>הדף הב&amp;א</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>עמדות ק&amp;ודמות…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;כבידה</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>תור ומח&amp;סן…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>&amp;ציור במקשים</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>ריקון ה&amp;לוח</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;רמז</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>חי&amp;פוש ניקוי מושלם</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>&amp;שק חדש</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>תר&amp;גול…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>החזרת חלק בשג&amp;יאת יעילות</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;מסך מלא</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>הצגת המ&amp;קשים</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>הצגת &amp;כל הנתונים</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;השתקה</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>ה&amp;עדפות…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>עורך ה&amp;צורות…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;איך משחקים</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;על אודות Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>על או&amp;דות Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;משחק</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;עריכה</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;תצוגה</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;הגדרות</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ע&amp;זרה</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>תזוזה שמאלה</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>תזוזה ימינה</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>הורדה</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>הפלה</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>סיבוב עם השעון</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>סיבוב נגד השעון</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>חצי סיבוב</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>מחסן</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>השהיה</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>החלפת מטרה</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>התחלה מחדש</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>מסך מלא</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>איך משחקים</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ביטול צעד</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>ביצוע מחדש</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>רמז</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>חיפוש ניקוי מושלם</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>שק חדש, או התרגיל הבא</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>משחק לפי &amp;שמיעה</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>הקראת החלק</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>הקראת מקום הנחיתה</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>הקראת הגבהים</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>הקראת הרווחים</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>הקראת הבא והמחסן</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>ארגומנט לא צפוי: %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>חובה לציין ‎--%1‎</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>הפקודה הזו מקבלת ארגומנט אחד. נסו ‎--help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>כמה זמן בוט חושב על כל חלק.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>שומר את המשחק גם כהקלטה.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>‏stackwell-cli: אזהרה: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>על מה ללחוץ, למשל &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>הקלט גדול מ־‎32 MiB‎</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>מדפיס את הדפים של fumen או של קישור כ־JSON; הסימן - קורא מהקלט הסטנדרטי.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>קורא JSON כזה מהקלט הסטנדרטי ומדפיס את ה־fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>ציינו decode וטקסט, או encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>מדפיס JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>מדפיס CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>ציינו ‎--json או ‎--csv, לא את שניהם</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>עדיין אין שיאים.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>משחק רצף מקשים ומדפיס את מצב המשחק כ־JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>בודק הקלטה ומדפיס את המצב בסופה כ־JSON.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>קורא הקלטה של TETR.IO או Jstris ומדפיס את הסיכומים של כל באר כ־JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>ממיר fumen ל־JSON, או להפך.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>מדפיס את טבלאות השיאים.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>סופר את הדרכים להניח תור של חלקים.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>מחפש ניקויים מושלמים.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>נותן לבוט לשחק ומדפיס את מצב המשחק כ־JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>מדפיס את ניתוח המנוע להקלטה כ־JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>מדפיס את תרגילי השיעורים, עם הפתרונות, כ־JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>יוצר חידות ומדפיס אותן עם הפתרונות כ־JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>מדפיס את הפתיחות ואת שיעורי הבנייה שלהן כ־JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>פועל כבוט שמתקשר בפרוטוקול הבוטים דרך הקלט והפלט הסטנדרטיים.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>מריץ את הבוט נגד בוט אחר שתומך בפרוטוקול הזה.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>פותח חדר למשחק ברשת ומדפיס את ההזמנה אליו כ־JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>נותן לבוט לשחק בהתמודדות בחדר, או צופה בה, ומדפיס את התוצאה כ־JSON.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>המנוע של Stackwell בלי חלון. לכל פקודה יש ‎--help משלה.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>ציינו פקודה: %1. נסו ‎--help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>הפקודה %1 לא מוכרת; השתמשו באחת מאלה: %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>‏%1 איתנו בחדר.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>המארח הוציא את %1 מהחדר.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>החיבור של %1 אבד.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>החיבור של %1 נותק: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>‏%1 כבר לא בחדר.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>המארח סגר את החדר.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>החדר מלא.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>המארח הוציא אתכם מהחדר.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>המארח לא הכניס אתכם.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>החיבור שלכם נותק: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>למארח יש גרסה חדשה יותר של Stackwell. עדכנו את שלכם כדי לשחק יחד.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>למארח יש גרסה ישנה יותר של Stackwell, ועליו לעדכן אותה כדי לשחק איתכם.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>החיבור למארח אבד.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>החדר הזה לא מפורסם, ולכן נכנסים אליו רק עם הזמנה. בקשו אותה מהמארח.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>ההזמנה הזו כבר לא בתוקף. בקשו מהמארח הזמנה חדשה.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>אין חדר פתוח בכתובת %1. שאלו את המארח אם החדר עדיין פתוח, ובקשו את ההזמנה העדכנית.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>לא נמצא מחשב בשם %1. בדקו את השם ואת החיבור שלכם.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>המארח לא עונה בכתובת %1, שפועלת רק בתוך הרשת שלו. אם אתם באותה רשת, חומת האש של המארח צריכה לאשר את Stackwell. אם אתם במקום אחר, בקשו ממנו לבחור &quot;פתיחה לאינטרנט&quot; ולשלוח את ההזמנה החדשה.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>המארח לא עונה בכתובת %1. בדקו את החיבור שלכם. אם הוא תקין, הנתב או חומת האש של המארח חוסמים את פורט ה־TCP שמספרו %2: המארח יכול לבחור &quot;פתיחה לאינטרנט&quot; או להפנות את הפורט. אפשר גם לנסות לארח את החדר בעצמכם.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>הפנו בנתב את פורט ה־TCP שמספרו %1, או תנו לחבר לארח.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>פונים לנתב…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>הנתב מאפשר לאורחים להיכנס. שלחו להם את ההזמנה החדשה הזו.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>העותק הזה של Stackwell נבנה בלי UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>אף נתב לא ענה. ייתכן שה־UPnP שלו כבוי.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>הנתב סירב.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>הספק שלכם מחלק כתובת אחת בין לקוחות רבים, ולכן אורחים לא יכולים להגיע לנתב שלכם. תנו לחבר לארח, או השתמשו ב־VPN או בשרת.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>אחת ההודעות הייתה גדולה מדי</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>אחת ההודעות לא הייתה מובנת</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>נשלחו יותר מדי הודעות</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>שעון המשחק רץ מהר מדי</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>שעון המשחק פיגר</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>המשחק התעלם מהתקפות</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>המשחק לא עמד בקצב של החדר</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>המשחק יצא מסנכרון פעמיים</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>אי אפשר להעתיק: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>הועתק כ־fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>עדיין לא הונח אף חלק</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>הועתק כתמונה</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>פתרתם.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>אפשר לחזור אליה במשך כל היום.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>פתרתם, וזה היום הראשון ברצף. מחר תהיה חידה חדשה.</numerusform>
            <numerusform>פתרתם %Ln ימים ברצף. מחר תהיה חידה חדשה.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>החידה היומית</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>פתרתם.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>נפתרו: %L1 מתוך %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>תרגול</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>נותרה דקה אחת</numerusform>
            <numerusform>נותרו %Ln דקות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>עברו עשר דקות, ופתרתם תרגיל אחד.</numerusform>
            <numerusform>עברו עשר דקות, ופתרתם %Ln תרגילים.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>עשר דקות</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>קובץ שמצויר בו הלוח.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>גובה הערימה כאן הוא עד %1 שורות</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>החלקים, למשל IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>כמה חלקים לשחק.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>משחק כמו המחשב ברמה הזו, מ־1 עד 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>שורה %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>‏%1, שורה %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>הדף</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>ניקוד</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>זמן</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>שורות</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>שלב</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>דרגה</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>חלקים</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>חלקים/שנ׳</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>חלקים שהונחו בכל שנייה.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>מקשים/חלק</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>לחיצות לכל חלק, כולל הפלות ושימוש במחסן.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>אחסונים</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>כמה פעמים חלק הועבר למחסן.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>שגיאות יעילות</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>חלקים שהונחו ביותר לחיצות מהדרוש.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>היסוסים</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>חלקים שלקחו יותר מכפליים מהזמן הממוצע שלכם.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>בודדות</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>ניקויים של שורה אחת.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>זוגות</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>ניקויים של שתי שורות בבת אחת.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>שלישיות</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>ניקויים של שלוש שורות בבת אחת.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>רביעיות</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>ניקויים של ארבע שורות בבת אחת.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>ניקויים שנעשו בסיבוב T לתוך רווח צר.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>גב אל גב</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>רביעיות ו־T-spin שבאו בזה אחר זה, בלי ניקוי קל יותר ביניהם.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>קומבו שיא</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>הרצף הארוך ביותר של חלקים שכל אחד מהם ניקה שורה, בלי לספור את הראשון.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>ניקויים מושלמים</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>ניקויים שהשאירו את הבאר ריקה.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>אחוז רביעיות</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>שיעור השורות שנוקו ארבע בבת אחת.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>שורות שרופות</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>שורות שלא נוקו ארבע בבת אחת.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>בצורת</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>חלקים שהונחו מאז החלק הארוך האחרון.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>בצורת שיא</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>המספר הגדול ביותר של חלקים ברצף בלי חלק ארוך.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>התקפה</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>שורות זבל שהושגו בניקויים, בין שנשלחו ובין ששימשו לקיזוז.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>התקפה/דק׳</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>שורות התקפה בכל דקה.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>התקפה/חלק</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>שורות התקפה לכל חלק.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>ניקוד VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>ההתקפה ועוד שורות הזבל שנוקו, לכל 100 שניות.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>נשלחו</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>שורות התקפה שנשארו אחרי הקיזוז, לפני חישוב הפור.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>קוזזו</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>שורות של זבל ממתין שנעצרו בזכות התקפה.</translation>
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
        <translation>זמן שנותר</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>חלקים שנותרו</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>שורות לסיום</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>שורות לסיום</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>זמן ביניים</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>הפרש</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>מקטע</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>נוקו</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>כל הקבצים (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>הקלטות Stackwell (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>חלק ננעל מחוץ ללוח</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>דף %1 של ה־fumen‏: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>ב־fumen יש עד %1 דפים</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>הטקסט נגמר באמצעו</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>לאחת המשבצות אין צבע תקין</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>חלק נמצא מחוץ ללוח</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>ההערה ארוכה מדי בשביל fumen</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>האורך של fumen הוא עד ‎1 MiB‎</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>זה אינו fumen: הוא צריך להתחיל ב־‎v115@‎ או ב־‎v110@‎</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>‏%1 לא יכול להופיע ב־fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>‏fumen מכיל רק לוח ברוחב 10, עם ערימה בגובה של עד 23</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>‏fumen מכיל רק מהלכים של חלקי טטרומינו</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>שורה מורכבת מעשר מהאותיות %1, ולא %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>דף הוא אובייקט שה־field שלו הוא רשימה של עד %1 שורות</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>זה אינו JSON‏: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>הדפים חייבים להיות מערך JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>דף %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>אף דף ב־fumen הזה לא ניתן לבנייה מ־%1 חלקים שלמים לכל היותר</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>צריך לצייר מתאר בלוח, באותיות קטנות</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>ביעד אין מונח %1; השתמשו באלה: %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>יעד חייב לדרוש משהו, למשל lines 2 או tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>‏%1 אינו משבצת; a1 היא השמאלית התחתונה, ו־j1 הימנית התחתונה</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>עשו עוד T-spin אחד</numerusform>
            <numerusform>עשו T-spin עוד %Ln פעמים</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>אל תשאירו חורים</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>השאירו חור אחד לכל היותר</numerusform>
            <numerusform>השאירו %Ln חורים לכל היותר</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>סיימו בגובה של שורה אחת לכל היותר</numerusform>
            <numerusform>סיימו בגובה של %Ln שורות לכל היותר</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>אל תכסו אף משבצת ריקה</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>אל תיתנו לזבל לעלות</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>לחצו כמה שפחות</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>בזבזו לחיצות על חלק אחד לכל היותר</numerusform>
            <numerusform>בזבזו לחיצות על %Ln חלקים לכל היותר</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>זבל</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>חלקים</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>שורות</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>התקפה</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>רביעיות</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>‏T-spin יחיד</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>‏T-spin כפול</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>‏T-spin משולש</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>ספינים</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>ניקויים מושלמים</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>קומבו</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>גב אל גב</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>הניחו חלק אחד</numerusform>
            <numerusform>הניחו %Ln חלקים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>נקו שורה אחת</numerusform>
            <numerusform>נקו %Ln שורות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>נקו שורת זבל אחת</numerusform>
            <numerusform>נקו %Ln שורות זבל</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>תקפו בשורה אחת</numerusform>
            <numerusform>תקפו ב־%Ln שורות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>עשו רביעייה</numerusform>
            <numerusform>עשו %Ln רביעיות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>עשו T-spin יחיד</numerusform>
            <numerusform>עשו T-spin יחיד %Ln פעמים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>עשו T-spin כפול</numerusform>
            <numerusform>עשו T-spin כפול %Ln פעמים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>עשו T-spin משולש</numerusform>
            <numerusform>עשו T-spin משולש %Ln פעמים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>עשו T-spin</numerusform>
            <numerusform>עשו %Ln פעמים T-spin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>נקו בעזרת ספין</numerusform>
            <numerusform>נקו בעזרת %Ln ספינים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>עשו ניקוי מושלם</numerusform>
            <numerusform>עשו %Ln ניקויים מושלמים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>עשו קומבו של ניקוי אחד</numerusform>
            <numerusform>עשו קומבו של %Ln ניקויים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>עשו רביעייה או T-spin בלי ניקוי אחר בדרך</numerusform>
            <numerusform>עשו רביעייה או T-spin, בסך הכול %Ln פעמים, בלי ניקוי אחר ביניהן</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>זה לא המקום של החלק הזה.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>כיסיתם משבצת ריקה.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>זה לקח לחיצה אחת, ואפשר בפחות.</numerusform>
            <numerusform>זה לקח %Ln לחיצות, ואפשר בפחות.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>שום שורה לא נוקתה, ולכן הזבל עלה.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>הזמן נגמר.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>הערימה הגיעה עד למעלה.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>החלק הזה לא ניקה כלום, וזה קוטע קומבו.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>זה T-spin, אבל נוקתה שורה אחת. שאר החלקים צריכים למלא את השורות שסביב הגומחה.</numerusform>
            <numerusform>זה T-spin, אבל נוקו %Ln שורות. שאר החלקים צריכים למלא את השורות שסביב הגומחה.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>זה היה רק מיני. שתי הפינות שליד החוד של ה־T צריכות להיות מלאות.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>זה לא T-spin. בתנועה האחרונה שלו, ה־T צריך להסתובב לתוך גומחה ששלוש מפינותיה מלאות.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>ניקיתם שורה אחת, ולרביעייה צריך ארבע בבת אחת.</numerusform>
            <numerusform>ניקיתם %Ln שורות, ולרביעייה צריך ארבע בבת אחת.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>אף שורה לא התמלאה מקיר לקיר.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>החלקים נגמרו, ועל הלוח נשארה שורה אחת.</numerusform>
            <numerusform>החלקים נגמרו, ועל הלוח נשארו %Ln שורות.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>החלקים נגמרו. %1: %L2 מתוך %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>החלקים נגמרו, ונשאר חור אחד.</numerusform>
            <numerusform>החלקים נגמרו, ונשארו %Ln חורים.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>לשחק</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>ללמוד</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>ליצור</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>משחקים שמורים</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>בחרו מכל מצבי המשחק</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>שיעורים, חידות ופתיחות</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>חוקים וצורות משלכם</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>מאמן היעילות</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>הניחו כל חלק בכמה שפחות לחיצות</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>להתאמן</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>הקלטות</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>צפו במשחקים שלכם וגלו מהלכים טובים יותר</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>פתיחה</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>תובנות</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>ההתקדמות שלכם, וההרגלים שהכי פוגעים בכם</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>איך משחקים</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>החוקים ומצבי המשחק, עם תמונות</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>הגדרה…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>עורך הצורות</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>ציירו חלקים משלכם</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>עריכה…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>צריך לערוך לפני שמשחקים</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>המשך</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>עמדות קודמות…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>מחיקה…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>שיא: %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>למחוק את המשחק השמור &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>מחיקה</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>יש בקובץ הרבה יותר ערכים מבכל הקלטה</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>הקובץ קטוע או פגום (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>הקריאה בוטלה</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>לפי הקובץ, המשחק נמשך יותר מ־%L1 שעות</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>גרסה חדשה יותר של Stackwell כתבה אותו, ולכן הוא נשאר כפי שהוא</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>‏%1 אינו שם של מקטע בסוגריים מרובעים</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>‏%1 אינו בצורה key=value</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>יש מירכאות שלא נסגרו</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>ל־%1 כבר יש ערך אחר בשורה %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>זו לא הזמנה. הזמנה מתחילה ב־‎stackwell://‎</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>ההזמנה הזו קטועה או ששונתה. העתיקו אותה שוב בשלמותה.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>‏%1 אינו הזמנה וגם לא כתובת.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>יש בקובץ זבל אטום של Jstris, ו־Stackwell לא יודע לשחזר אותו</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>יש בקובץ פריטים או זבל מיוחד של Jstris, ו־Stackwell לא יודע לשחזר אותם</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>יש בקובץ יותר מ־%L1 מהלכים</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>הגרסה, הזרע או המהלכים חסרים או פגומים</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>זו הקלטת Jstris בגרסה %1, ו־Stackwell קורא הקלטות מגרסה 3 ומעלה</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>המשחק נערך במפה של Jstris, והיא לא נמצאת בקובץ</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>המשחק נערך בחוקים מיוחדים של Jstris, ש־Stackwell לא יודע לשחזר (%1)</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>לפעולה יכולים להיות עד %1 מקשים</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>המקש %1 הוקצה גם ל־%2 וגם ל־%3; הוא נשאר של %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>‏%1 אינו שם של מקש; סימני פיסוק נכתבים במילים, למשל Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>בשני שחקנים יש לכל פעולה מקש אחד, למשל LeftShift</translation>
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
        <translation>‏%1 שמאלי</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>‏%1 ימני</translation>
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
        <translation>‏‎--keys: עם %1 המשחק חורג מ־100 שעות</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>‏‎--keys: המילה %1 לא מוכרת; השתמשו ב־%2, גם עם + או - לפני כל אחת, או בזמן כמו 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>משחק של לבנים נופלות. עם דגל הגדרה, המשחק המבוקש מתחיל מיד.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>מדווח בחלון על קובץ לא תקין, בהפעלה משולחן העבודה.</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>מצטרף לחדר של ההזמנה הזו.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>הקלטה לצפייה, או כמה קבצים או תיקייה לייבוא.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>אין לציין דגלי הגדרה יחד עם הקלטה</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>ציינו הזמנה אחת, בלי משחק או קובץ</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>חדשים כאן?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>למדו את המהלכים בדקה אחת</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>השיעור הראשון</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>השיעור הבא</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>מהחלק הראשון ועד משחק של מומחים</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>פתיחה</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>מצאו את התוכנית, ברמה שלכם</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>דרכים חזקות להתחיל, עם תרגול</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>הטעויות, הפתיחות והחידות של היום</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>‏%Ln לחזרה</numerusform>
            <numerusform>‏%Ln לחזרה</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>התחלה</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>פתיחת חבילה</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>חבילות Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>תרגילים שאתם או אחרים יצרתם</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>חידות מדורגות</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>כל הנושאים, לפי הדירוג שלכם</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>אותה חידה לכולם</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>כמה שיותר בשלוש דקות</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>שיא: %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>מהמשחקים שניתחתם</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>חידות מדורגות בנושא הזה</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>שיעורים</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>הסרה…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>להסיר את &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>בודק ומדפיס את החבילה הזו במקומם.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>לא נמצא פתרון עבור %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>כמה חידות ליצור.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>הנושא: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>הדירוג הרצוי.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>מציג רק את אלה שאפשר לבנות מהחלקים האלה.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>עקבו אחרי המתארים</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>עכשיו בלי עזרה</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>עכשיו בתמונת ראי, ובלי עזרה</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>יפה!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>פתרתם. בלי רמז מקבלים יותר כוכבים.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>פתרתם. את הכוכב השלישי מקבלים על הצלחה בניסיון הראשון.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>פתרתם בניסיון הראשון!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 מתוך %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>זה כל מה שצריך. במשחק החלקים נופלים מעצמם, קצת יותר מהר בכל שלב. המשיכו לנקות שורות, כי המשחק נגמר כשהערימה מגיעה עד למעלה.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>יש לכם כאן %L1 מתוך %L2 כוכבים. שיעור נותן שלושה כשפותרים אותו בניסיון הראשון, בלי מתארים ובלי רמזים.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>השיעור הראשון</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>הטקסט הדחוס קטוע או פגום</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>אחרי הפריסה הקובץ גדול בהרבה מכל הקלטה</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>מצאו מהלך טוב יותר</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>זה היה חלק מספר %L1 במשחק שניתחתם.</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>הניתוח אמר על המהלך שלכם: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>נכון, ואת זה כבר למדתם.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>נכון. התרגיל יחזור בעוד יום.</numerusform>
            <numerusform>נכון. התרגיל יחזור בעוד %Ln ימים.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 מתוך %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>נתחו משחק, והטעויות הבולטות שבו יחכו לכם כאן.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>זה הכול להיום. כל טעות חוזרת אחרי זמן ארוך יותר, עד שתלמדו אותה.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>כך שיחקתם במשחק.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>זה משאיר חור. יש מהלך טוב יותר.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>יש מהלך טוב יותר. הסתכלו גם על המחסן ועל החלקים הבאים.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>הטעויות שלכם</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>מרתון</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>נקו 150 שורות בקצב שהולך וגובר</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>בלי סוף</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>שחקו כל עוד תחזיקו מעמד</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>זן</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>אין לחץ, ואי אפשר להפסיד</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>ספרינט</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>נקו את השורות כמה שיותר מהר</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>אולטרה</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>צברו כמה שיותר נקודות בשתי דקות</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>חפירה</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>חפרו למטה דרך הזבל</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>קלאסי</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>המשחק הפשוט, בלי מחסן</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>רטרו</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>החוקים של קונסולת ה־8 ביט</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>ארקייד</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>השיגו דרגה במהירות מסחררת</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>מותאם</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>בחרו חוקים, לוח וצורות</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>אימון</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>בטלו צעדים, ציירו ונסו דברים</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>קרב</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>שחקו נגד המחשב או נגד חבר</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>העתקת המהלכים כ־Fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;מחלק:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;עד חלק:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>מודרני</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>שק מעורבב</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>אקראי לגמרי</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>מעט חזרות</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>קונסולת רטרו</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>שמאלה עד הקיר</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>ימינה עד הקיר</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>השחקן השמאלי</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>השחקן הימני</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>מחשב (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>‏%1 חלקים/שנ׳</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>בוט</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>שחקן %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>בוט %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>מקום %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>לפי התור</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>נקמה</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>הערימה הגבוהה</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>החזק ביותר</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>רגיל</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>שרשרת</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>נחשול</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>רגיל: קומבו מוסיף שורות להתקפה, וגב אל גב מוסיף שורה אחת.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>שרשרת: קומבו מכפיל את ההתקפה, וגב אל גב מוסיף יותר ככל שהוא נמשך. דומה לליגה הישנה של TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>נחשול: קומבו מכפיל את ההתקפה, כל צורה יכולה לעשות ספין, ורצף גב אל גב ארוך נשלח בבת אחת כשהוא נגמר. דומה לליגה הנוכחית של TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>זבל מבולגן</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>מהירות עולה</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>פור</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>לא אומת: הבאר של %1 לא תואמת את הסיכומים שבקובץ, ולכן ייתכן שהיא לא מציגה את המשחק כפי שהיה.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>טירון</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>מתחיל</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>חובב</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>מנוסה</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>מיומן</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>מומחה</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>אמן</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>מכונה</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>מסתגל</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>שלב %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>‏%L1 מ״ש לשורה</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>בלי מחסן</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>שבעת החלקים הרגילים, מארבעה ריבועים כל אחד</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>שלושה חלקים קלים להתחלה</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>חלקים מחמישה ריבועים: הרבה יותר קשה</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>חלקים קטנים וגדולים יחד</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>ערכה משלכם עם חלק אחד</numerusform>
            <numerusform>ערכה משלכם עם %Ln חלקים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>שורה אחת</numerusform>
            <numerusform>‏%Ln שורות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>שורה אחת</numerusform>
            <numerusform>‏%Ln שורות</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>שורה בודדת</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>זוג</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>שלישייה</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>רביעייה</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>חמישייה</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>שישייה</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>טטרומינו</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>למתחילים</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>פנטומינו</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>כל הצורות</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>הסבב הבא יתחיל בעוד %L1 שנ׳, או כשכולם יהיו מוכנים.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>‏%L1 שנ׳ לשורה</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>הרכיב של Stackwell למשחק ברשת חסר: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>למשחק ברשת דרוש OpenSSL, והוא לא נמצא.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>פתיחה חייבת להתחיל במזהה שלה, למשל [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>תרשים חייב להיות ברוחב עשר משבצות, והאותיות שבו חייבות ליצור חלקים שלמים</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>הפתיחות שלכם: %1.</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>עד שתתאמנו על שתי פתיחות, כל פתיחה מהספרייה תתקבל.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>איזו פתיחה מתאימה לשק הזה?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>השק הזה מתאים ל־%1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>בנו את השק הראשון של פתיחה מתאימה</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>באף אחת מהפתיחות האלה אין שם חלק.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>בניתם יפה!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>פתיחות</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>עקבו אחרי המתארים, שדוהים ככל שאתם מצליחים</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>בנו מהזיכרון</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>בניתם יפה!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>בפתיחה הזו אין שם חלק. הנה שוב אותם שקים.</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>נבנו: %L1 מתוך %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>פתיחות</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>לא נמצאו שקים שאפשר לבנות מהם את הפתיחה הזו.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>בלוח יכולות להיות עד %1 שורות</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>לוח לא יכול להתחיל עם שורה מלאה</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>האותיות הקטנות בלוח חייבות ליצור חלקים שלמים, %1 לכל היותר</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>אין אף תרגיל; כל תרגיל מתחיל בשם בסוגריים מרובעים, למשל [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>לוח חייב לבוא אחרי שם התרגיל שלו, למשל [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>זה לא מפתח עם = וגם לא השורה הבאה בלוח</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>החבילה הזו דורשת גרסה חדשה יותר של Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>אין כאן מפתח %1; השתמשו באלה: %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>‏%1 מופיע פעמיים</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>בחבילה יכולים להיות עד %L1 תרגילים</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>‏%1 אינו אות של חלק או מבחר של חלקים, כמו ‎*p4‎, או ‎[IJL]p2‎, או ‎[^T]!‎</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>אין חלק בשם %1; השתמשו באלה: %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>בתור יכולים להיות כאן עד %1 חלקים</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>תבנית מייצגת עד %1 תורים של %2 חלקים</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>בתבנית יש עד %1 קטעים, מופרדים בנקודה ופסיק</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>שחקן</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>פתרו כמה שיותר. טעות או דילוג עולים עשר שניות.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>פתרתם.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>נפתרו: %L1  ·  שיא: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>שיא חדש: פתרתם חידה אחת.</numerusform>
            <numerusform>שיא חדש: פתרתם %Ln חידות.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>פתרתם חידה אחת.</numerusform>
            <numerusform>פתרתם %Ln חידות.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>מרוץ חידות</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>‏T-spin כפול</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>‏T-spin משולש</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>רביעייה</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>ניקוי מושלם</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>קומבו</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>חפירה</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>סובבו את ה־T לתוך גומחה מקורה, כך שינקה שתי שורות.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>סובבו את ה־T לתוך גומחה מקורה, כך שינקה שלוש שורות.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>נקו ארבע שורות בבת אחת בעזרת ה־I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>נקו שורות עד שהלוח יתרוקן.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>נקו שורה עם כל חלק, בזה אחר זה.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>חשפו את הרווחים בשורות האפורות, ומלאו אותם.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>מצאו איפה ה־T ינוח, ואז מלאו את שתי השורות שלו ובנו לו גג.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>מצאו את שלוש השורות שה־T ישלים. הוא צריך גגון כדי לבעוט ממנו.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>מלאו ארבע שורות חוץ מעמודה אחת, ושמרו את ה־I לסוף.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>מלאו קודם את הרווח הכי מסובך. ניקוי בדרך יכול לשנות את הצורה של מה שנשאר.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>כל חלק צריך לנקות שורה, ולהשאיר מקום שבו גם הבא יוכל.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>השאירו את הרווח הבא פתוח כשאתם ממלאים את זה שמעליו.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>בערך %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;אישור</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;ביטול</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;סגירה</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>אישור</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>שחזור ברירות מחדל</translation>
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
        <translation>רווח</translation>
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
        <translation>פתרתם.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>הדירוג שלכם: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>חידות</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>הגדרות המשחק לא תקינות: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>זה לא משחק של Stackwell, או שתחילתו פגומה</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>המשחק הזה מגרסה חדשה יותר של Stackwell</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>סבב %1, באר %2: אין התאמה לסיכומים שבקובץ, ולכן ייתכן שזה לא המשחק כפי שהיה</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>איזה סבב בקובץ, החל מ־1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>איזו באר בסבב, החל מ־1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>משחק שמור, או הקלטה של Stackwell, של TETR.IO או של Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>שומר שם גם כל סבב כהקלטת Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>הקלטה של TETR.IO או Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>ל־‎--out דרושה תיקייה</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>יותר מ־%L1 חלקים בהקלטה נופלים בלי שום לחיצה, וזה יותר מדי כדי להריץ אותה</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>המקשים שבהקלטה לא מובילים לתוצאה הרשומה בה, ומכאן שהיא שונתה</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>אי אפשר לפתוח את ההקלטה: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>מייבאים…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>אי אפשר לשמור את ההקלטה עם ההקלטות המיובאות: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>פותחים את ההקלטה…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>משחקים שיובאו: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>הייבוא בוטל.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>כבר היו כאן: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>סומנו &quot;לא אומת&quot;, כי אינם תואמים את הסיכומים שבקבצים שלהם: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>לא נמצאו שם הקלטות.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>קבצים שלא היה אפשר לייבא: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>לפי הספר</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>הכי טוב</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>טוב</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>אי־דיוק</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>טעות</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>טעות חמורה</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>לא משאיר מקום לחלקים הבאים</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>היה אפשר לעשות ניקוי מושלם</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>היה אפשר לעשות ניקוי מושלם בחלק אחד</numerusform>
            <numerusform>היה אפשר לעשות ניקוי מושלם תוך %Ln חלקים</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>היה אפשר לעשות T-spin כפול</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>היה אפשר לעשות T-spin כפול בחלק אחד</numerusform>
            <numerusform>היה אפשר לעשות T-spin כפול תוך %Ln חלקים</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>היה אפשר לעשות T-spin משולש</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>היה אפשר לעשות T-spin משולש בחלק אחד</numerusform>
            <numerusform>היה אפשר לעשות T-spin משולש תוך %Ln חלקים</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>היה אפשר לעשות רביעייה</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>היה אפשר לעשות רביעייה בחלק אחד</numerusform>
            <numerusform>היה אפשר לעשות רביעייה תוך %Ln חלקים</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>משאיר חור</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>קובר חור עמוק יותר</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>מכסה את החור שבזבל</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>מכסה את החור שבזבל: עוד חלק אחד כדי לחשוף אותו</numerusform>
            <numerusform>מכסה את החור שבזבל: עוד %Ln חלקים כדי לחשוף אותו</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>חוסם את הבאר</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>מוותר על ניקוי שורה כשהערימה גבוהה</numerusform>
            <numerusform>מוותר על ניקוי %Ln שורות כשהערימה גבוהה</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>מוותר על ניקוי שורה שהיה חושף חור</numerusform>
            <numerusform>מוותר על ניקוי %Ln שורות שהיה חושף חור</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>מכניס שורת זבל שניקוי היה עוצר</numerusform>
            <numerusform>מכניס %Ln שורות זבל שניקוי היה עוצר</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>שורף שורה שיכלה להיכלל ברביעייה</numerusform>
            <numerusform>שורף %Ln שורות שיכלו להיכלל ברביעייה</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>בונה גבוה מדי</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>יוצר עוד באר שרק I יכול למלא</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>לא משאיר מקום ל־%1 שבדרך</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>היסוס של %L1 שנ׳</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>ניקוי מושלם</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>‏T-spin יחיד</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>‏T-spin כפול</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>‏T-spin משולש</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>רביעייה</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>בודדת</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>זוג</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>שלישייה</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>השארת חורים</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>קבירת חורים</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>בזבוז הבאר</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>החמצת T-spin</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>ניקוי מאוחר מדי</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>פני שטח משובשים</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>היסוסים</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>לחיצות מיותרות</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>לפני שאתם מפילים חלק, בדקו שלא תישאר מתחתיו משבצת ריקה.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>בנו ליד חור ולא מעליו, ונקו קודם את השורות שמכסות אותו.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>השאירו עמודה אחת פתוחה, ושמרו לה את ה־I.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>כשגומחה מוכנה, השאירו אותה פתוחה ושמרו לה את ה־T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>כשהערימה גבוהה או כשזבל ממתין, נצלו כל ניקוי אפשרי.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>הסתכלו על שני החלקים הבאים, והשאירו מקום לכל אחד מהם.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>בחרו מקום לחלק הבא בזמן שהנוכחי נופל. קצב יציב עדיף על פרצי מהירות.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>החליקו עד הקיר, וסובבו לשני הכיוונים. מאמן היעילות מתרגל בדיוק את זה.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>מאזין רק בכתובת הזו, ולא בכולן.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>פורט ה־TCP; הערך 0 בוחר פורט פנוי.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>השם או הכתובת שדרכם אורחים מגיעים למחשב הזה.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>מבקש מהנתב להפנות את הפורט.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>שומר את ההזמנה בקובץ הזה, ומשתמש בה שוב אחרי הפעלה מחדש.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>מתחיל התמודדות כשמספר המצטרפים מגיע לערך הזה.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>כמה סבבים דרושים לניצחון בהתמודדות.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>מדפיס את תוצאת ההתמודדות הראשונה ויוצא.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>הריצה נעצרה לפני סוף ההתמודדות</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>סבב %1 בטל, כי המשחקים יצאו מסנכרון</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>‏‎--address מקבל שם או כתובת, בלי פורט</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>‏‎--bind מקבל כתובת של המחשב הזה, למשל 127.0.0.1 או ‎::1‎</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>אי אפשר להאזין בפורט %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>מה שהאחרים רואים.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>בוט</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>הרמה של הבוט שמשחק, מ־1 עד 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>צופה במקום לשחק.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>שומר שם כל סבב כהקלטה.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>ההזמנה לחדר.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>ציינו ‎--bot או ‎--watch, לא את שניהם</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>אי אפשר ליצור את התיקייה</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>שם הקובץ ריק</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>אי אפשר לכתוב: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>עותק אחר של Stackwell שפועל כעת משתמש בו</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>אי אפשר ליצור את התיקייה שלו</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>התיקייה שלו לקריאה בלבד</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>הקובץ לקריאה בלבד</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>הכתיבה נכשלה; ייתכן שהדיסק מלא</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>שני שחקנים</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>סבבים לניצחון: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>עמדה שמורה אחת</numerusform>
            <numerusform>‏%Ln עמדות שמורות</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>ניקוד: %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>‏%1 אינו מספר תקין כאן</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>רשומה נכתבת כך: ‎id=name, score, lines, level, time, date‎</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>‏%1 אינו תאריך בצורה ‎2026-01-31T18:30:00Z‎</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>‏%1 מיועד ל־‎--mode custom, ולא ל־%2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>ל־%1 אין משמעות במצב %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>ל־%1 אין משמעות בחוקי %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>‏‎--size חייב להיות רוחב וגובה מ־‎%1x%2‎ עד ‎%3x%4‎, ולא %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>חוקי %1 מקבלים רק ‎--size 10x20, ולא %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>חוקי %1 מקבלים רק ‎--shapes tetrominoes, ולא %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>‏‎--randomizer retro מחלק רק ‎--shapes tetrominoes, ולא %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>אורך הצורה %1 הוא %2 משבצות, והיא רחבה מדי ללוח של ‎--size %3x%4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>‏‎--handicap מקבל אחוז לכל באר, למשל 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>‏‎--seed חייב להיות מספר שלם מ־0 עד %1, ולא %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>‏‎--held מקבל חלק אחד מהערכה, במשחק עם מחסן; ולא %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>‏‎--queue: אין חלק בשם %1; בערכה הזו יש %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>‏‎--queue: אין חלק בשם %1, וגם לא %2 שבתוכו; בערכה הזו יש %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>‏‎--queue מקבל עד %1 חלקים</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>‏%1 חייב להיות מספר שלם מ־%2 עד %3, או המילה instant; ולא %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>אין בקובץ אף צורה; כל צורה מתחילה בשמה בסוגריים מרובעים, למשל [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>‏%1 מופיע פעמיים</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>לערכה יש name ו־version, אבל אין %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>הערכה הזו מגרסה חדשה יותר של Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>לצורה יש color ו־frequency, אבל אין %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>צבע נכתב כמו ‎#2cc9e8‎, ולא %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>בשם %1 חסר הסוגר המסיים</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>ערכה מכילה עד %1 צורות</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>‏%1 מופיע לפני כל שם של צורה בסוגריים מרובעים, כמו [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>אורך השורה הזו שונה מזו שמעליה; סמנו כל משבצת ריקה בנקודה</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>לצורה יש ציר אחד, וזה ה־O השני שלה</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>‏%1 אינו משבצת; ציירו # לריבוע, O לציר ונקודה לרווח</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>שם של צורה הוא מילה אחת של עד %1 אותיות וספרות, ולא %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>יש שתי צורות בשם %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>בצורה %1 אין ריבועים</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>בצורה %1 יש יותר מ־%2 ריבועים</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>הצורה %1 לא נכנסת בשטח של %2 על %2 משבצות</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>אין קובץ כזה, וזו גם לא אחת מהערכות %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>מקדם ההורדה</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>מיידי</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>החיפוש הזה דורש יותר מדי זיכרון; נסו פחות שורות</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>החלקים, או תבנית כמו I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>קובץ שמצויר בו הלוח, או fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>אף חלק לא יעלה מעל מספר השורות הזה.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>בלי מחסן.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>עם חצאי סיבוב.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>גובה הערימה כאן הוא עד %1 שורות</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>הגובה</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>שליטה</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>הזיזו, סובבו, הפילו ואחסנו, ונקו את השורות הראשונות שלכם.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>להזיז ולהפיל</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>שורה מלאה נעלמת. הזיזו את החלק אל מעל הרווח, ואז הפילו אותו. המתאר הצבעוני שמתחתיו, הצל שלו, מראה איפה הוא ינחת.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>סיבוב</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>החלק הזה לא נכנס כמו שהוא. סובבו אותו עם השעון, הזיזו אותו אל מעל הרווח והפילו אותו.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>מה בא אחר כך</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>החלקים שמתחת לכותרת &quot;הבא&quot; מראים מה עומד להגיע. תנו לכל חלק את הרווח שמתאים לו. את השני צריך לסובב.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>מחסן</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>המחסן שומר חלק בצד ונותן לכם את הבא. השתמשו בו כדי לקבל את החלק הארוך, ונקו ארבע שורות בבת אחת: רביעייה.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>סיבוב לשני הכיוונים</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>אפשר לסובב חלק עם כיוון השעון או נגדו. כל אחד מהרווחים האלה דורש סיבוב אחר.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>‏J ו־L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>החלקים נקראים על שם האותיות שהם דומים להן. כאן מגיע קודם ה־J, ואחריו ה־L. הם תמונת ראי זה של זה, ושום סיבוב לא יהפוך אחד לשני. תנו לכל אחד את הרווח שלו.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>סובבו את ה־J עם השעון ואת ה־L נגד השעון.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>לקחת בחזרה</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>החלק הארוך, ה־I, הגיע מוקדם מדי. אחסנו אותו והניחו את החלק המרובע, ה־O. אחר כך השתמשו שוב במחסן כדי לקבל את ה־I בחזרה.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>הורדה והשחלה</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>אחרי הורדה, החלק עדיין יכול לזוז. החזיקו את מקש ההורדה עד שה־L ינחת, הזיזו אותו שמאלה אל מתחת לגגון שבולט, ואז הפילו אותו. זו השחלה. ה־O ישלים את השורה.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>ה־L צריך לגעת ברצפה לפני שמזיזים אותו אל מתחת לגגון.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>לרוקן את הלוח</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>ניקוי של כל הריבועים בלוח הוא ניקוי מושלם. שלושת החלקים הראשונים ממלאים את הרווח בדיוק, אבל אחד מהם מגיע מוקדם מדי. אחסנו אותו עד שהמקום שלו יהיה מוכן.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>ה־L וה־J נכנסים ראשונים, וה־O נכנס ביניהם.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>בניית ערימה</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>בנו ערימה שטוחה בלי חורים, ונקו רביעיות.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>בלי חורים</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>החלקים שנחתו הם הערימה שלכם. חור הוא משבצת ריקה בערימה שיש מעליה ריבוע, ואי אפשר לנקות את השורה שלו עד שחושפים אותו. הניחו כל חלק במקום שמתאים לתחתית שלו: סובבו את ה־T פעמיים.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>ה־O צריך שתי עמודות באותו גובה.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>לנצל את המדרגות</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>שני חלקי הזיגזג תמיד משאירים חור על משטח ישר. הם צריכים מדרגה בגובה ריבוע אחד. הם יכולים לשכב צמוד אליה או לעמוד עליה.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>חפשו מקומות שבהם הגובה משתנה בריבוע אחד בדיוק.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>לשמור על ערימה שטוחה</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>בערימה שטוחה יש מקום כמעט לכל חלק, אבל לא בין מגדלים ורווחים עמוקים. מלאו קודם את המקומות הנמוכים.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>כל אחד משלושת המקומות הנמוכים מתאים לאחד החלקים שלכם.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>להסתכל קדימה</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>לפני ההפלה, הסתכלו על החלקים שמתחת לכותרת &quot;הבא&quot;. לחלק השני עדיין אין מקום טוב. הכינו לו מקום בעזרת הראשון.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>השכיבו את החלק הראשון, כדי שחלק הזיגזג יוכל לשכב צמוד אליו.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>להשאיר באר</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>השאירו עמודה אחת בקצה ריקה: גם לה קוראים באר. מלאו את תשע העמודות האחרות לגובה ארבע שורות, וה־I ינקה רביעייה.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>באר אחת מספיקה</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>רווח עמוק נוסף ידרוש I נוסף, ואולי תחכו לו הרבה. מלאו רווח צר כל עוד עומקו רק שני ריבועים. J או L נכנסים שם.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>תלו את החלק הראשון ברווח הצר, והשאירו את הבאר פתוחה.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>לתקן גגון</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>חלק שהונח במקום הלא נכון יצר גגון. אל תבנו מעליו. השחילו מתחתיו חלק כל עוד הצד פתוח, ואז המשיכו לבנות.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>הורידו את ה־T כשהצד השטוח שלו למטה, ואז הזיזו אותו אל מתחת לגגון.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>לגלח מלמעלה</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>הערימה גדלה, ואין I באופק. נקו את השורות העליונות בעזרת חלקים אחרים, ואל תשאירו כלום מעל הבאר. לזה קוראים גילוח.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>כל מה שתכניסו לבאר חייב להיעלם עם השורות שמתנקות.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>שק שלם</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>החלקים מגיעים בשקים: כל שבע הצורות, בסדר מעורבב. כאן ה־I מגיע ראשון. שמרו אותו במחסן בזמן שאתם מניחים את ששת האחרים, ואז נקו רביעייה.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>אחרי החלק השישי, הוציאו את ה־I מהמחסן.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>לבנות לבד</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>עכשיו החלקים מגיעים בכל פעם בסדר חדש. שמרו על ערימה שטוחה, השאירו מדרגה לחלקי הזיגזג, ואחסנו חלק שלא מתאים. אם נוצר חור, נקו את השורות שמעליו.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>רביעיות לבד</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>בנו תשע עמודות והשאירו באר בקצה. אם I מגיע מוקדם, שמרו אותו במחסן. אם נוצר חור, נקו את השורות שמעליו והמשיכו.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>יעילות</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>הניחו כל חלק בכמה שפחות לחיצות.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>להחליק עד הקיר</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>יעילות פירושה כמה שפחות לחיצות; לחיצות מיותרות הן שגיאת יעילות. החזיקו מקש תזוזה, והחלק יחליק עד הקיר. זה נחשב ללחיצה אחת.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>להחליק ולחזור צעד</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>כדי לנחות במרחק עמודה מהקיר, החליקו עד הקיר והקישו פעם אחת בחזרה. אלה שתי לחיצות, לעומת שלוש אם מקישים כל הדרך.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>הסיבוב הקצר</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>סיבוב אחד נגד השעון שווה לשלושה סיבובים עם השעון. השתמשו בשני מקשי הסיבוב, ולעולם אל תסובבו שלוש פעמים.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>סובבו את ה־J נגד השעון ואת ה־L עם השעון.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>לסובב ואז להחליק</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>כדי להעמיד חלק צמוד לקיר, קודם סובבו אותו ואז החליקו. אם תחליקו קודם, הסיבוב עלול להשאיר רווח של עמודה.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>להחליק ואז לסובב</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>כדי להעמיד חלק במרחק עמודה מהקיר, קודם החליקו אותו ואז סובבו. ליד הקיר השמאלי סובבו עם השעון, וליד הימני נגד השעון. אין צורך להקיש בחזרה.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>‏S ו־Z עומדים בשתי דרכים</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>שני הסיבובים מעמידים S או Z, אבל לא באותו מקום. נגד השעון החלק יעמוד שמאלה יותר, ועם השעון ימינה יותר. הסיבוב הנכון חוסך הקשה.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>ה־S: נגד השעון והקשה אחת שמאלה. ה־Z: עם השעון והקשה אחת ימינה.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>ה־I העומד</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>גם ה־I נעמד בעמודה אחרת לפי כיוון הסיבוב. מהקיר השמאלי, נגד השעון מוביל לעמודה השנייה, ועם השעון לשלישית. ליד הקיר הימני הכיוונים מתהפכים.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>החליקו קודם כל I אל הקיר הקרוב. אחר כך מספיק סיבוב אחד.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>שק בלי שגיאות</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>לכל מקום אפשר להגיע בשתי תזוזות ושני סיבובים לכל היותר. החליטו על המקשים לכל חלק לפני שאתם לוחצים.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>יעילות לבד</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>עכשיו בחרו את המקומות בעצמכם. שחקו לאט וחשבו קודם על המקשים. המהירות תבוא כשכבר לא תצטרכו לחשוב עליהם.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>מרוץ נגד הזמן</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>שמרו על קצב אחיד, והסתכלו על החלקים הבאים בזמן שאתם מניחים כל חלק. כל ניקוי נחשב, אז שמרו על ערימה נמוכה ופשוטה.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>חפירה</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>נקו זבל, וצאו מצרות.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>זבל</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>זבל הוא שורות אפורות שבכל אחת מהן יש רווח. מלאו את הרווח, והשורה תתנקה כמו כל שורה. העמידו את החלק הזה כדי להגיע לשתי שורות בבת אחת.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>לחשוף את הרווח</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>הריבועים שלכם מכסים את הרווח שבזבל. נקו את השורה שהם נמצאים בה, והרווח ייפתח שוב.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>השלימו קודם את השורה הצבעונית.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>להשאיר את הרווח הבא פתוח</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>כששורת זבל מתנקה, נשארת שארית מהחלק. מצאו קודם את הרווח בשורה הבאה, והרחיקו ממנו את השארית.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>העמידו את ה־T כשהחוד שלו פונה הרחק מהרווח השני.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>חלק שלא יכול לחפור</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>ה־O לא נכנס לאף רווח בזבל. הניחו חלק כזה על עמודות שאין מתחתיהן רווחים, שם הוא לא יפריע.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>הסתכלו על הרווחים בכל השורות לפני שאתם מניחים את ה־O.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>רביעייה מזבל</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>כשהרווחים באותה עמודה, הזבל הוא באר מוכנה. שמרו את ה־I, נקו את השורות שמכסות את הרווחים, ואז השתמשו בו.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>לחשוף חור משלכם</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>חור בערימה שלכם דומה לרווח בזבל. נקו את השורות שמעליו, ואל תניחו עוד כלום על העמודה שלו.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>שתי שורות מכסות את החור. צריך לנקות את שתיהן.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>לבחור את הסדר</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>כל חלק מגיע רק לרווחים מסוימים. שנו את הסדר בעזרת המחסן, כך שכל חלק ינקה שורה.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>חשבו איזה משני החלקים שלכם משאיר את הרווח הבא פתוח.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>לרדת מלמעלה</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>כשאתם קרובים לקצה העליון, אל תחכו לרביעייה. נצלו כל ניקוי אפשרי, ושמרו על אמצע נמוך, כי שם מופיעים החלקים החדשים.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>נקו קודם את השורות הצבעוניות, בלי לכסות את הרווח שבזבל.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>לחפור לבד</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>חפרו דרך כל הזבל. ספרו חלקים, לא שניות: לפני כל הפלה, בדקו אילו רווחים היא תכסה.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>ספינים</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>סובבו חלקים לתוך מקומות שהם לא יכולים ליפול אליהם.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>‏T-spin כפול</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>ה־T לא יכול ליפול לגומחה הזו, אבל הוא יכול להסתובב לתוכה. העמידו אותו, הורידו אותו, וסובבו אותו אל מתחת לגגון. זהו T-spin, ועם שתי שורות זה T-spin כפול.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>הורידו את ה־T כשהחוד פונה הרחק מהגגון, ואז סובבו אותו כך שיפנה למטה.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>להוסיף את הגגון</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>רווח בצורת T הופך לגומחה כשאחת מפינותיו העליונות מכוסה. הניחו את החלק הראשון כך שריבוע אחד יבלוט מעל הרווח.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>כסו רק פינה אחת, אחרת ה־T לא יוכל להיכנס.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>לבנות את הגומחה</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>גומחה היא רווח ברוחב ריבוע אחד, מעליו רווח ברוחב שלושה, וגגון. השלימו את שתי השורות שסביבה לפני שה־T מגיע.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>השאירו את צורת ה־T ריקה, ואת הדרך אליה פתוחה.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>‏T-spin יחיד</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>‏T-spin שמנקה שורה אחת הוא T-spin יחיד. כאן השורה הרחבה לא שלמה, אבל הצרה כן. סובבו את ה־T פנימה עכשיו, ואז השלימו את השורה השנייה.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>ב־T-spin, שלוש מארבע הפינות שסביב מרכז ה־T צריכות להיות מלאות. אם אחת משתי הפינות שליד החוד ריקה, זה רק מיני.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>ספינים של S ו־Z</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>כשסיבוב נחסם, החלק מנסה לזוז מעט כדי לפנות מקום. זו בעיטה. הורידו כל חלק אל הרווח שלו וסובבו אותו פעמיים לאותו כיוון: הבעיטה תכניס אותו אל מתחת לגגון.</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>סובבו את ה־S פעמיים עם השעון, ואת ה־Z פעמיים נגד השעון.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>ספינים של J ו־L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>‏L או J יכולים להיכנס לרווח שטוח דרך פתח ברוחב ריבוע אחד. הורידו את החלק בעמידה, כשהוו שלו מעל הקטע המכוסה, וסובבו אותו בחזרה. הוא ייבעט למטה וישכב.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>סובבו את ה־L נגד השעון, הורידו אותו, ואז סובבו עם השעון. עם ה־J עשו הפוך.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>ספין של I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>ל־I יש הבעיטות הארוכות ביותר. הורידו אותו בעמידה לפתח שבקצה המנהרה, וסובבו אותו כך שישכב בתוכה.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>אם ה־I קופץ מהפתח, הורידו אותו שוב וסובבו לכיוון השני.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>‏T-spin משולש</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>הורידו את ה־T כשהצד השטוח שלו למטה, והזיזו אותו אל מתחת לגגון עד הסוף. אחר כך סובבו אותו, והוא ייבעט שתי שורות למטה, לתוך הגומחה.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>סובבו את ה־T כך שהחוד יפנה אל המגרעת שבשורה האמצעית.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>לבנות את המשולש</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>‏T-spin משולש צריך גגון מעל הגומחה, ומתחתיו שורה ריקה אחת שדרכה ה־T נכנס. השלימו את שלוש השורות, ואז בנו את הגגון.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>הגגון צריך להגיע בדיוק אל מעל העמודה העמוקה.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>ספינים לבד</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>שמרו את ה־T במחסן בזמן שאתם בונים גומחה. בנו שטוח משני צדדיה, והוסיפו את הגגון בסוף.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>פתיחות</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>דרכים מוכרות להתחיל ב־T-spin או בניקוי מושלם.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>פתיחה היא דרך מוכרת לבנות את השקים הראשונים. TKI יוצרת T-spin כפול כבר מהשק הראשון. היא דורשת I מוקדם, ששוכב באמצע.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>השכיבו קודם את ה־I. חלק זיגזג אחד שוכב עליו, והשני עומד לידו.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>מטרת הפתיחה הזו היא לרוקן את הלוח בעשרה חלקים. אחסנו את ה־I, ובנו מששת האחרים שני גושים בגובה ארבע שורות. השק השני ימלא את המרווח שביניהם.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>לסיים בשלושה</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>כאן ה־I כבר עומד במקומו ב־Perfect Clear Opener. שלושה חלקים ממלאים את השאר. שורה עשויה להתנקות לפני החלק האחרון, וזה משנה את צורת המרווח.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>החלק הראשון יכול לנקות מיד את השורה העליונה.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>לסיים בארבעה</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>כשה־I עוד לא הונח, יש יותר דרכים לסיים. אתם רואים חמישה חלקים וצריכים ארבעה. בחרו על איזה לוותר לפני שאתם מתחילים להניח.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>ה־I יכול לשכב ולנקות שורה באמצע.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>‏DT Cannon: השק הראשון</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>ב־DT Cannon בונים משני שקים T-spin כפול, ומתחתיו משולש. השק הראשון יוצר את הבסיס. השאירו את העמודה שליד ה־O ריקה.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>‏DT Cannon: הספינים</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>השק השני בונה את הגגונים. ה־T הראשון נבעט למטה כמו במשולש, ואז יורד ומסתובב שוב בשביל הכפול. הניקוי הזה פותח את המשולש ל־T הבא.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>הורידו כל T בעמידה ליד הגגון העליון, והמשיכו לסובב אותו לאותו כיוון.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>‏MS2: השק הראשון</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>את Mountainous Stacking 2, או MS2, אפשר לבנות מכל שק ראשון, כך או בתמונת ראי. שישה חלקים יוצרים את הבסיס. השביעי מחכה במחסן לשק השני.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>אחסנו את החלק הראשון.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>‏MS2: המשולש</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>החלק מהמחסן והשק השני בונים T-spin משולש. השאירו את ראש הערימה פשוט, כי השק השלישי צריך למלא אותו לניקוי מושלם.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>חלק זיגזג אחד מכסה את המגרעת של הגומחה, ו־J או L יוצרים את הגגון.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>‏MS2: הניקוי המושלם</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>אחרי המשולש נשארות חמש שורות. שישה חלקים מהשק השלישי ממלאים אותן. תכננו קודם איך למלא את הרווח התחתון ואת המקום שמתחת לגגון.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>לפתוח לבד</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>עכשיו השק חדש בכל פעם. בדקו את החלקים הבאים לפני שאתם מניחים משהו. עם I מוקדם, נסו TKI; אחרת נסו MS2, או גומחה משלכם.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>קרב</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>שלחו זבל ליריב, ועצרו את הזבל שלו.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>התקפה</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>התקפה היא הזבל שאתם שולחים. שורה בודדת לא שולחת כלום, זוג שולח שורה אחת, שלישייה שתיים ורביעייה ארבע. גם T-spin כפול שולח ארבע, משתי שורות בלבד.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>ל־I אין כאן רביעייה. אחסנו אותו, ובנו גגון ל־T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>קיזוז</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>המד האדום מראה זבל שממתין. הזבל הזה עולה כשאתם מניחים חלק בלי לנקות שורה. תקפו קודם, וההתקפה שלכם תקזז אותו.</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>ה־O לא מנקה כלום, אז אל תניחו אותו ראשון.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>לנקות כדי להרוויח זמן</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>זבל ממתין לא עולה אחרי חלק שמנקה שורה, אפילו בודדת. עשו ניקויים קטנים עד שההתקפה הגדולה שלכם תהיה מוכנה.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>כל חלק צריך לנקות שורה, ולא להשאיר כלום מעל הרווחים שבזבל.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>גב אל גב</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>רביעייה או ניקוי ב־T-spin הם גב אל גב אם גם הניקוי שלפניהם היה אחד מאלה. כך נשלחת שורה נוספת. כאן הגומחה נמצאת מעל הבאר, ולכן ה־T-spin משאיר אותה פתוחה לרביעייה.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>לשמור על גב אל גב</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>חלקים שלא מנקים כלום לא קוטעים רצף גב אל גב, אבל ניקוי רגיל כן. אחרי הרביעייה, הכינו את הגומחה. הניחו את החלק העודף במקום שבו הוא לא מנקה כלום ולא חוסם את ה־T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>קומבו ברוחב שתיים</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>קומבו הוא רצף של חלקים שכל אחד מהם מנקה שורה. ככל שהוא ארוך יותר, כל ניקוי שולח יותר. הכי קל לעשות אותו בבאר ברוחב שתי עמודות.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>בדקו מה כל חלק משאיר בבאר, ואם הבא עדיין יוכל לנקות שורה.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>קומבו ברוחב ארבע</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>בבאר ברוחב ארבע עמודות, כל חלק מנקה רק שורה אחת, ולכן הקומבו נמשך יותר. בבאר תמיד נשארים שלושה ריבועים. השאירו אותם בצורה שמתאימה לחלק הבא.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>השתמשו במחסן כשחלק עומד להשאיר צורה ששום דבר לא מתאים לה.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>מטח</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>מטח הוא התקפה גדולה בזמן קצר, מהירה מכדי לקזז או לחפור. חברו את הניקויים: קומבו, T-spin ורביעייה גב אל גב מצטברים יחד.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>התחילו בניקויים הקטנים, כדי שהגדולים יבואו בסוף הקומבו.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>לתקוף לבד</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>השתמשו ברביעיות וב־T-spin, ושמרו על רצף גב אל גב. ניקויים קטנים מבזבזים את הערימה ושולחים מעט.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>לחפור ולהשיב</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>הזבל של היריב יכול להפוך להתקפה שלכם. כשהרווחים באותה עמודה, שמרו I לרביעייה, ואל תכסו את עמודת הרווחים הבאה.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>מומחים</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>תרומות, שרשראות T-spin ובניית 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>בניית 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>בבניית 6-3 יש שש עמודות מצד אחד של הבאר ושלוש מהצד השני. כך נשאר מקום ל־T-spin בשני הצדדים. לצד הצר מתאימים רק מעט חלקים, אז תכננו אותו קודם.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>החליטו אילו חלקים ימלאו את שלוש העמודות. השאר ילכו לצד הרחב.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>לראות את הגומחה מראש</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>גומחה יכולה להסתתר מתחת לשורה כמעט מלאה. דמיינו את הערימה בלי השורה הזו. אחר כך נקו אותה בעזרת חלק שמשאיר את הכניסה פתוחה.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>אסור שהשארית של החלק הראשון תכסה את הגומחה.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>תרומה</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>בתרומה מכסים את הבאר בכוונה כדי לעשות T-spin. הריבועים המכסים נמצאים בשתי השורות שהספין מנקה, ולכן הבאר נפתחת שוב.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>ה־O בולט מעל הבאר ויוצר את דופן הגומחה.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>תרומה בעמידה</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>חלק זיגזג עומד יכול להשתלשל לתוך הבאר וליצור דופן של גומחה. אחרי הספין נשאר רק הריבוע העליון שלו, ליד הבאר. חלק אחר מוסיף את הגגון.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>ל־Super T-spin Double, או STSD, נכנסים כמו למשולש, אבל המגרעת שלו בגובה שתי שורות. ה־T הראשון מנקה שתי שורות ומשאיר גומחה לשני.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>הורידו את ה־T הראשון בעמידה. סיבוב אחד מכניס אותו אל מתחת לגגון, והבא מוריד אותו.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>לבנות STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>רווח ברוחב שלוש עמודות יכול להפוך ל־STSD. אחד מהחלקים J ו־L ממלא את הצד שלו ומכסה את העמודה האמצעית. השני יוצר את הגגון, כמו במשולש.</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>בשורה שדרכה ה־T נכנס צריכות להיות בדיוק שלוש משבצות ריקות.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fractal</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>‏Fractal הוא גומחה של T-spin כפול ממש מעל גומחה נוספת. התחתונה מכוסה, אבל הספין הראשון חושף אותה. אז אותו גגון משמש שוב.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>כסו בכוונה את הפינה של הגומחה התחתונה, כדי להשלים את העליונה.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>היכנסו לרווח הזה, שצורתו צלב, כמו למשולש, ואז סובבו עוד פעמיים, כך שה־T יפנה לצד השני. הוא מנקה את השורה העליונה והתחתונה של הצלב, ומשאיר גומחה שנייה.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>אם ה־T הראשון פונה למעלה או למטה, הגומחה השנייה אובדת.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>משולש ואז כפול</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>אם בשורה שמתחת לגומחה של משולש הרווח נמצא מתחת למגרעת, אפשר להשתמש בגגון פעמיים. אחרי המשולש הוא מכסה T-spin כפול. לזה קוראים התקפת TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>בנו את הכניסה כך שתהיה גם השורה הרחבה של T-spin כפול.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>שרשרת ארוכה</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>נקו שורות רק ברביעיות וב־T-spin. השאירו את הבאר קרוב לאמצע, והשתמשו בתרומה כשלא מופיעה גומחה.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>לנצל כל חלק</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>שלחו שורה אחת על כל שני חלקים. רביעיות לבדן בקושי יספיקו, אז תכננו T-spin לכל T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>‏T-spin כפול כבר מהשק הראשון, על ערימה שטוחה שאפשר להמשיך בדרכים רבות. דורשת I מוקדם.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>שני שקים בונים T-spin כפול ומשולש ממש מתחתיו: התחלה איטית, ואז מכה כבדה.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>קופסה שהשק השני ממלא, וברוב המקרים הלוח מתרוקן אחרי עשרה חלקים.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>שק ראשון שמשאיר שתי אפשרויות: ניקוי מושלם אם השק השני מאפשר, ואם לא, T-spin כפול.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>‏T-spin כפול בשק הראשון, מעל רווח שהשק השני הופך לספין נוסף. מתאימה ל־O מוקדם.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>‏T-spin בשק הראשון מתחיל רצף גב אל גב, וכך המשולש בשק השני מכה חזק יותר.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>‏T-spin משולש בשק השני וניקוי מושלם בשלישי. אפשר לבנות אותה מכל שק ראשון.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>הגרסה הישנה של Mountainous Stacking, שבה ה־I שוכב על הרצפה: משולש, ואז ניקוי מושלם.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>‏T-spin משולש ואז ניקוי מושלם, מכל שק ראשון. ה־I עומד ליד ה־O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>‏T-spin משולש ואז סיכוי גבוה לניקוי מושלם. דורשת I מוקדם.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>‏T-spin יחיד, כפול, ואז ניקוי מושלם: התקפה בכל אחד משלושת השקים הראשונים.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>‏T-spin יחיד ואז כפול, שמשאירים באר להמשך רצף גב אל גב. מתחילה כמו Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>‏T-spin משולש ואז ניקוי מושלם, כשה־T של השק הראשון בנוי בתוך הקיר.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>‏T-spin כפול בשק הראשון ועוד אחד בשני, לשקים שלא מתאימים ל־TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>שישה חלקים יוצרים גוש, וארבע העמודות שלידו מקבלות את ארבעת הבאים לניקוי מושלם.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>בסבב צריכים להיות בין 1 ל־%L1 שחקנים</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>לשחקנים יש לוחות בגדלים שונים, ו־Stackwell לא יכול להציג זאת</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>אין בקובץ משחק של TETR.IO או Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>יש בקובץ יותר מ־%L1 סבבים</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>האפשרות %1 חייבת להיות מספר מ־%L2 עד %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>במשחק הזה האפשרות %1 של TETR.IO הוגדרה כ־%2, ו־Stackwell לא יודע לשחזר זאת</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>לא כתוב בקובץ באילו אפשרויות ובאיזה זרע נערך המשחק</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>זה משחק ‎Quick Play (zenith)‎, ו־Stackwell לא יודע לשחזר אותו</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>לאחד האירועים בקובץ אין זמן</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>לאחד המשחקים אין סוף, ומכאן שהקובץ קטוע</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>שם הקובץ ריק</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>זו תיקייה, לא קובץ</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>אי אפשר לקרוא: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>הקובץ גדול מ־%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>‏%1 יכול להיות כאן רק %2, ולא %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>‏%1 חייב להיות מספר שלם מ־%2 עד %3, ולא %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>‏%1 חייב להיות אחד מאלה: %2; ולא %3</translation>
    </message>
</context>
<context>
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>‏%1, %2.</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>‏%1 מסובב ימינה, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>‏%1 הפוך, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>‏%1 מסובב שמאלה, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>רוחב %L1, גובה %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>בתחתית, %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>מעל זה, %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>על המתאר.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>מנקה שורה אחת.</numerusform>
            <numerusform>מנקה %Ln שורות.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>משאיר חור אחד.</numerusform>
            <numerusform>משאיר %Ln חורים.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>מתאים.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>הוא ינחת כאן:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>המתאר נמצא כאן:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>הבאר ריקה.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>גובה %L1 ב%2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>המשבצות הריקות:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>במחסן: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>המחסן ריק.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>הבא: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>נוקתה שורה אחת.</numerusform>
            <numerusform>נוקו %Ln שורות.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>ספין.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>ניקוי מושלם.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>%L1 עד %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>עמודה %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>עמודות %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>שורה %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>קודם למחסן</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>יציאה בלי לשמור</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>באר</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>ניקוי מושלם</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>אין תיקייה בשם %1</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>אין תוכנה בשם %1 שאפשר להריץ</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Mini %1-spin</source>
        <translation>מיני %1-spin</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Combo %L1</source>
        <translation>קומבו %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>התקפה %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>קיזוז %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>שלב %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>גב אל גב ×%L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>צ׳אט</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>כתבו משהו</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>מקלדת</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>בקר משחק</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>רק באימון. הפעולות האלה יכולות לחלוק מקש עם &quot;התחלה מחדש&quot;, &quot;מסך מלא&quot; או &quot;איך משחקים&quot;.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>חיצים</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>לשמאליים</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>ביד אחת</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>משלכם</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;תבנית:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;אזור מת בסטיק:</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>התבנית החליפה את המקשים שלכם.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ביטול צעד</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>‏%1, כפתור %2 בבקר</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>‏%1, מקש %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>‏%1 שייך לתפריטים. לחצו על מקש יחיד.</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>לחצו בבקר על הכפתור לפעולה &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>לחצו על המקש לפעולה &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>הסרת המקש</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>‏%1 כבר משמש לפעולה &quot;%2&quot;. להעביר אותו לפעולה &quot;%3&quot;?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>העברת המקש</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>לחצו על תא, ואז על המקש. המקשים נקבעים לפי מיקומם, ולכן הם נשארים במקומם גם כשמחליפים שפה במקלדת.</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ בלי מקש: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>עם &amp;מחסן</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>משחק מותאם</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> מ״ש לשורה</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>עולה עם השלב</translation>
    </message>
    <message>
        <source>None</source>
        <translation>ללא</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>חדש בכל משחק</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>תנו לו שם כדי לשמור אותו במסך הבית</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;חוקים:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;צורות:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;רוחב הלוח:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>&amp;גובה הלוח:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>ש&amp;לב התחלה:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>מהירות &amp;נפילה:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;יעד בשורות:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>&amp;סדר החלקים:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>&amp;זרע:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;שם:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>לשח&amp;ק</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>שמיר&amp;ה</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>מחיקה…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>למחוק את המשחק המותאם &quot;%1&quot;? השיאים שלו יישארו.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>משחק עם זרע שנבחר מראש לא נכנס לטבלת השיאים.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ הזרע חייב להיות מספר שלם של עד 19 ספרות.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ הלוח צר מדי לצורות האלה.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ סדר החלקים הזה מתאים רק לטטרומינו.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>הקלטות של Stackwell, של TETR.IO ושל Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>פתיחת הקלטה</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>ייבוא תיקיית הקלטות</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;הוספת צורה</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>הע&amp;תקת צורה</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>ה&amp;סרת צורה</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>בחירה…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>שם ה&amp;ערכה:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>צורות</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;שם:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;צבע:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>ש&amp;כיחות:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ עדיין אי אפשר לשחק בערכה הזו: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>לחצו או גררו כדי לצייר, או השתמשו בחיצים ובמקש הרווח. לחיצה ימנית או Enter קובעים את הציר: הנקודה שסביבה הצורה מסתובבת בחוקים הקלאסיים.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>&amp;אותם חלקים בכל פעם</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>ה&amp;חזרת חלק שדרש יותר מדי לחיצות</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>התרגול שלי</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>תרגול</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>כמו שהוא עכשיו</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>ריק</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>ברוחב ארבע, לקומבו</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;לוח:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>כבוי</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>מספר שורות הזבל שנשארות מתחת לערימה, בכל אחת רווח במקום אחר.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>כמה מההתקפה שלכם חוזר אליכם.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>&amp;גבינה, בשורות:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>&amp;זבל מתוזמן, שורות לדקה:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;בומרנג, באחוזים:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>ללא</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;יעד:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;כמה:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;מגבלת חלקים:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;שם:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>התחלה</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>שמי&amp;רה בשיעורים</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>העתקה כ&amp;טקסט</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>הועתק. כל מי שידביק את הטקסט ב־Stackwell יוכל לשחק בו.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>הלוח מתאפס אחרי כל ניסיון, וההצלחות שלכם נספרות.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>בלי יעד זהו אימון, עם ביטול צעדים ורמזים.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>אפשר לשמור רק תרגול בלוח הרגיל.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>נשמר. תמצאו אותו תחת &quot;ללמוד&quot;, &quot;שיעורים&quot;.</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ אי אפשר לשמור: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>לא נמצאה דרך מכאן אל היעד. כדאי להתחיל מחדש.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>אחד החלקים לא נחת במתאר שלו.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>דירוג %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>הבא: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>עוד שיעורים</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>הבא</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>לנסות</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>לשחק משחק</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>פתרון</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>רמז</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>שוב</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>חזרה</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>ויתור</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>דילוג</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>שק חדש</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>לחצו על %1 כדי להחליף את החלק הזה עם המחסן.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>‏%1 עד הסוף</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>מקשים: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>צפו, ולחצו על מקש כלשהו כדי לנסות בעצמכם.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>התרגיל מתחיל מחדש.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>תורכם</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>דוגמה</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>הוא לא ענה בזמן</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>הוא קרס</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>הוא הסתיים עם קוד יציאה %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>אי אפשר להפעיל אותו: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>הוא שלח הרבה יותר ממה שהתבקש</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>הוא שלח שורה שאינה אובייקט JSON‏: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>הוא מסרב לשחק: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>הוא הציע רק מהלכים לא חוקיים</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>הוספת פתיחה</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>הפתיחה שלי</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>הדביקו fumen או קישור אליו. כל דף הוא דרך אחת לבנות, ודף שהמשבצות האפורות שבו הן מה שנשאר מדף קודם הוא המשך שלו.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ אי אפשר להוסיף את הפתיחה: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;שם:</translation>
    </message>
    <message>
        <source>&amp;Fumen:</source>
        <translation>&amp;קוד Fumen:</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>ערכת הצורות הזו כבר לא קיימת</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>הערך הרגיל משמש במקומו.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>שם של הגדרה כאן</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>אי אפשר לשחק ב&quot;%1&quot; עד שתערכו אותו.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>גרף המשחק</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>גובה הערימה</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>ניקויים</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>חלקים/שנ׳, עד %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;שם השחקן:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>ש&amp;פה:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>להציג:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;צל, במקום שבו החלק ינחת</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;רשת</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;מקשים ליד הבאר</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;כל הנתונים בזמן המשחק</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>שגיאות &amp;יעילות:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>בספרינט ובאימון</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>תמיד</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>אף פעם</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>ה&amp;חלקים הבאים:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>&amp;ספירה לאחור:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>אף פעם לפני משחק</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>לפני משחקים על זמן</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>לפני כל משחק</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>&amp;אחרי השהיה</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;בעיטות קיר:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>איך חלק מסתובב חומק ממה שעומד בדרכו. ‎SRS+‎ מתייחס לחלק הארוך באופן זהה בשני הצדדים. השינוי יחול מהמשחק הבא.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>לפי המערכת</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>אי אפשר לשמור את המשחק הזה. אם תצאו עכשיו, תאבדו את מה ששיחקתם מאז השמירה האחרונה.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;תבנית:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> מ״ש</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>ה&amp;שהיית חזרה (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>כמה זמן מחזיקים שמאלה או ימינה עד שהחלק מתחיל להחליק.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>מ&amp;רווח חזרה (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>הזמן לכל צעד בהחלקה. ב־0 החלק עובר ישר לקיר.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>הורדה:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>פי כמה מהר יותר מהכבידה החלק יורד.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>&amp;עצירת החלקה (DCD):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>כמה זמן ההחלקה ממתינה כשמופיע חלק חדש.</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>ה&amp;גנה מהפלה:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>למשך הזמן הזה, אחרי שחלק ננעל מעצמו, מקש ההפלה לא פועל.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>&amp;סיבוב מיידי אם המקש לחוץ בסוף הספירה לאחור (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>&amp;אחסון מיידי אם המקש לחוץ בסוף הספירה לאחור (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>ההגדרות האלה לא חלות על רטרו וארקייד.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>רגוע</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>רגיל</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>מהיר</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>תחרותי</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>משלכם</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>חזרה</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>שיאים</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>הקלטות</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>העדפות</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>כדי לשחק לפי שמיעה, הקישו %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>איך משחקים</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>הרעיון</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>מקשים</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>מצבי משחק</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>ניקוד</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>מלאו את השורות</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>הזיזו וסובבו את החלקים הנופלים כך שימלאו שורות שלמות. שורה מלאה נעלמת ומזכה בנקודות.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>הישארו נמוך</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>מפסידים כשהערימה מגיעה עד למעלה. נסו לא לכסות משבצות ריקות: אי אפשר למלא את השורות שלהן עד שחושפים אותן.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>הפלה</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>המתאר מראה איפה החלק ינחת. הפלה מניחה אותו שם מיד; הורדה רק מזרזת אותו.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>המחסן שומר חלק בצד לאחר כך, פעם אחת לכל חלק.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>חלק שנחת יכול עוד להחליק ולהסתובב במשך חצי שנייה, אפילו לתוך רווחים.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>המשחק נשמר כל הזמן: צאו מתי שתרצו, והמשיכו ממסך הבית.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>אין מקש</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>אפשר לשנות את המקשים תחת &quot;העדפות&quot;, &quot;שליטה&quot;.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>ארבע שורות בבת אחת שוות כפליים מארבע שורות בודדות, אז השאירו עמודה פנויה לחלק הארוך.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>סובבו את ה־T לתוך רווח שהוא לא היה יכול ליפול אליו. עם שתי שורות שמתנקות, זה שווה יותר מרביעייה.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>גב אל גב: רביעייה או T-spin שבאים בזה אחר זה, בלי ניקוי קל יותר ביניהם, שווים פי אחד וחצי.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>קומבו: כל חלק נוסף ברצף שמנקה משהו מזכה בבונוס.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>ניקוי מושלם: רוקנו את הבאר לגמרי וקבלו בונוס גדול.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>יעילות פירושה להניח חלק בכמה שפחות לחיצות. שגיאה לא עולה נקודות, רק זמן; מאמן היעילות מראה את המקשים הטובים ביותר.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>כל משחק מוקלט. בהקלטה אפשר לקחת פיקוד בכל רגע ולנסות שוב באימון, עם ביטול צעדים.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>התקפה</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>ניקוי שורות שולח זבל: שורות אפורות שדוחפות את הערימה של היריב מלמטה. מי שמגיע ראשון עד למעלה מפסיד בסבב.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>הגנה</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>הזבל ממתין קודם במד האדום שליד הבאר. תקפו בזמן שהוא ממתין, והוא יקוזז שורה מול שורה. השאר עולה כשאתם מניחים חלק שלא מנקה כלום.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>ניקויים גדולים שולחים יותר, וגב אל גב, קומבו וניקוי מושלם מוסיפים עוד:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>כשמגדירים התמודדות, אפשר לבחור גם חוקי התקפה אחרים:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>נקו 150 שורות. בכל עשר שורות החלקים נופלים מהר יותר, ואתם מטפסים עוד קצת אל מחוץ לבאר.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>כמו מרתון, אבל ממשיכים עד שהערימה מגיעה עד למעלה.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>המהירות לא משתנה, ובאר מלאה פשוט מתרוקנת. סיימו את המשחק מתי שתרצו.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>נקו 20, 40 או 100 שורות. רק הזמן קובע.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>צברו כמה שיותר נקודות בשתי דקות. רביעיות ו־T-spin הכי משתלמים.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>הבאר מתחילה עם שורות של זבל, ובכל אחת רווח אחד. נקו את כולן כמה שיותר מהר.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>חוקים פשוטים: אי אפשר לאחסן חלק או להחליק אותו אחרי שנחת.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>החוקים של קונסולת ה־8 ביט: החלקים מגיעים באקראי, ואין מחסן ואין הפלה.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>החוקים של מכונת הארקייד. כל חלק וכל שורה מעלים שלב, עד 999, ורק ניקוי מעביר אתכם למאה הבאה. הניקוד קובע את הדרגה שלכם.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>בחרו את החוקים, את גודל הבאר ואת הצורות, ושמרו את המשחק בשם משלו.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>שום דבר לא נופל עד שתרצו. בטלו צעדים, ציירו על הלוח ובקשו רמזים.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>שתי בארות זו לצד זו. הניקויים שלכם שולחים זבל ליריב.</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>תובנות</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>מצב משחק</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>ההרגלים שהכי פוגעים בכם, עם דוגמאות שאפשר לפתוח</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>שיעור</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>הכול</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>דיוק</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>חלקים/שנ׳</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>‏%L1 פעמים ל־100 חלקים</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>חלק %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>סבב %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>קוראים את ההקלטות…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>סיימו משחק של 20 חלקים לפחות, או ייבאו משחק כזה, והוא ינותח כאן.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>מנתחים את המשחקים שלכם: %L1 מתוך %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>לפי משחק אחד.</numerusform>
            <numerusform>לפי %Ln משחקים.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>כדי לכלול התמודדויות שייבאתם, פתחו אחת מהן ולחצו על &quot;זה אני&quot; בצד שלכם.</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>הזמנה</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>העתקת ההזמנה</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>פרסום ברשת המקומית</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>פתיחה לאינטרנט</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>שלחו את ההזמנה לחברים. לחבר בבית אחר, בחרו קודם &quot;פתיחה לאינטרנט&quot;, כדי לבקש מהנתב לאפשר לו להיכנס.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>להכניס</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>לסרב</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>‏%1 רוצה להצטרף. האם במסך בצד השני מופיע %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>הצטרפות לחדר</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>השם שלכם</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>הזמנה</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>הדביקו הזמנה, או הקלידו כתובת</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>חדרים ברשת שלכם</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>כתובת</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>הצטרפות</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>מחפשים… חבר ברשת שלכם יכול לפתוח חדר דרך &quot;קרב&quot;, &quot;אירוח&quot;.</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>לאלה לא צריך הזמנה: המארח מכניס אתכם.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>עמודה %L1, שורה %L2: ריקה</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>עמודה %L1, שורה %L2: מלאה</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>לחצו…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>לחצו על מקש…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>תזוזה</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>ציור, מחיקה</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>ציור קו</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>צבע</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>סיום</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>סיבוב</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>ביטול, שחזור</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>תפריט</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>רמז, פתרון</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>שק חדש</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>תצוגה מקדימה</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;ערכת נושא:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>לפי המערכת</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>בהירה</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>כהה</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>נו&amp;פים מאחורי הבאר</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;ניגודיות גבוהה</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;סגנון המשבצות:</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;חיבור הריבועים של כל חלק</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>&amp;צבעי החלקים:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>רגיל</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>לעיוורון צבעים (אדום)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>לעיוורון צבעים (ירוק)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>לעיוורון צבעים (כחול)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>&amp;דוגמה שונה לכל חלק</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;אפקטים:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>הפחתת &amp;תנועה</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>מכבה את כל האפקטים שזזים או מהבהבים.</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>אריח</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>שטוח</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>אבן חן</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>סוכרייה</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ניאון</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>פיקסל</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>בקר משחק: A לבחירה, B לחזרה, LB ו־RB למעבר בין פקדים</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>זה קישור להקלטה, ו־Stackwell לא מוריד שום דבר. שמרו את ההקלטה מהאתר שלה, ופתחו כאן את הקובץ.</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>אי אפשר לפתוח את הטקסט: %1.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>משחק לפי שמיעה כבוי.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>משחק לפי שמיעה פועל. התחילו בשיעור הראשון, בזן או באימון.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>נתונים</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>סבב %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>הסבבים האלה יחד</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>ניצחונות</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>מחשב</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>תוכנת בוט</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>שני שחקנים</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>סבבים לניצחון</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>לשחק</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>עם חברים, בבית או דרך האינטרנט:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>אירוח</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>הצטרפות</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>מתחזק כשאתם מנצחים בסבב, ונחלש כשאתם מפסידים. כשאתם בצרות, הוא מרפה קצת.</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>נספרת רק התמודדות נגד בוט אחד במהירות הרגילה שלו.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>בוטים</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>רמה</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>מהירות</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>לפי הרמה</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>‏%1 חלקים/שנ׳</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>חלקים/שנ׳</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>התקפה/דק׳</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>ניצחונות</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>הפסדים</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>‏%1, כעת ברמה %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>בחירת בוט</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>כל תוכנה שתומכת בפרוטוקול הבוטים TBP. היא רצה עם ההרשאות שלכם, אז בחרו רק תוכנה שאתם סומכים עליה.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>פקודה</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>תיקיית הרצה</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>היכן ש־Stackwell רץ</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>עיון…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>מילישניות לחלק</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>את המקשים והתגובתיות של כל שחקן אפשר לשנות בהעדפות.</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>בחירת יריב</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>חוקים: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>מותאם</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>מטרה: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>בחדר</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>פינג</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>הוספת בוט</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>שליחה</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>פור: כמה מההתקפה של השחקן שנבחר מגיע ליעדו.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הוצאה</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>מארח</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>שליחה: %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>לא כאן</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>במשחק</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>בצפייה</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>בהתמודדות הבאה</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ מוכן</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>לא מוכן</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>‏%L1 מ״ש</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>להוציא את %1 מהחדר?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>רגע השיא: %1, עם התקפה של %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>רגע השיא: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>במשחק</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>המנוע</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>הניסיון</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>איזה רצף מהלכים מוצג בבאר (רווח)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>אחורה ברצף (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>קדימה ברצף (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>הסימן ← הוא הקשה, ⇤ החלקה עד הקיר, ו־↻ סיבוב.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>לא הונח אף חלק, ולכן אין מה לנתח.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>תורכם</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>הניחו חלק במקשים הרגילים שלכם, והמנוע יעריך את המהלך.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>הניסיון שלכם: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>חלק %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>חלק %L1: הרצף של המנוע</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>המהלך במשחק: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>החמצה</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>חלק %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>נלחץ: %1     נדרש: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>טעות %L1 מתוך %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>מצאתם %L1 מתוך %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ זה המהלך הטוב ביותר.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ זה מהלך טוב.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>המתאר מראה את המהלך של המנוע.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>‏✗ %1. נסו שוב.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ יש מהלך טוב יותר. נסו שוב.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>המתאר מראה את המהלך ששיחקתם. מצאו מהלך טוב יותר, ושחקו אותו.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>במקום אחר הייתם מחזיקים מעמד יותר זמן</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>מהלך סביר, אם כי המנוע מעדיף מהלך אחר</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>טוב כמו המהלך של המנוע</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 מתוך %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>קודם למחסן</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>הערימה הגיעה למעלה, והבאר מתחילה ריקה.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>נחת.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>פותחים את ההקלטה…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>אי אפשר לשמור את התוצאות האחרונות שלכם. אם תצאו עכשיו, הן עלולות לאבוד.</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>‏Stackwell לא מצליח לשמור. אפשר להמשיך לשחק, אבל כל מה שחדש ייעלם כשתצאו.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(ועוד בעיה אחת)</numerusform>
            <numerusform>(ועוד %n בעיות)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>כל מה שהיה אפשר לקרוא נשמר. הקובץ המקורי נמצא עכשיו לידו, בשם %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>פתיחות</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>מה מתאים לשק? הקלידו: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>המשכים</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>הסרה…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>הוספה…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>צרו פתיחה משלכם מתוך fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>בוחן</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>איזו מהפתיחות שלכם מתאימה לשק הזה?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>להתאמן</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>שקים</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>פתיחה</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>נבנתה</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>עם השק הזה</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>השק הראשון, גם בתמונת ראי</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>עם המחסן, אפשר לבנות אותה ב־%L1% מהשקים הראשונים.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>אף אחת לא מתאימה לשק הזה</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>להסיר את &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>שלב התחלה</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>שלב</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>יעד</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>התקפה</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>צורות</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>חזרה</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>המשחק מושהה</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>המשך</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>התחלה מחדש</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>סיום המשחק</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>שמירה ויציאה</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>מסך הבית</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>מחסן</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>הבא</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>תור ומחסן</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>ריק</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>החלק שבמשחק מופיע ראשון. אחרי האחרון, הסדר חוזר להיות אקראי.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ החלקים במשחק הזה הם: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;תור:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;מחסן:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>חלק אחד</numerusform>
            <numerusform>‏%Ln חלקים</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>עמדות אימון</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;המשך</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;מחיקה…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>האחרונה מופיעה ראשונה. עמדה נשארת כאן עד שתמחקו אותה.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>אין עמדות קודמות. כל עמדה שתעזבו באימון תופיע כאן.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>למחוק את העמדה הזו?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>מחיקה</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>ב־fumen הזה אין דפים</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>תרגול…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>מכחול</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>גררו על הבאר כדי לצייר או למחוק. לחצו כאן לצבע הבא.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ריקון</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>תור…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>הדבקה</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>פתיחת לוח שהעתקתם. הוא צריך להיות fumen, הקוד שבו שחקנים משתפים לוחות.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>הדף הקודם</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>הדף הבא</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>כבידה: פועלת</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>כבידה: כבויה</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>דף %L1 מתוך %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>יותר מדי לחיצות (%L1 עד כה). נסו: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>קודם למחסן</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>מחפשים…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>ניקוי מושלם בחלק אחד. לחצו שוב לכל צעד.</numerusform>
            <numerusform>ניקוי מושלם תוך %Ln חלקים. לחצו שוב לכל צעד.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>לא נמצא ניקוי מושלם בטווח של שש שורות</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>לשם כך דרושים חוקים מודרניים, חלקי טטרומינו והלוח הרגיל</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>העדפות</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>שליטה</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>תגובתיות</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>משחק</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>מראה</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>צליל</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>שני שחקנים</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>לאפס את כל מה שבדף &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>איפוס</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>תוצאות לאורך זמן</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— השיא עד כה</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>איכות הערימה</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>‏%L1, ניצחון</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>‏%L1, הפסד</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>שחקן</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>באיזה צד לצפות צעד אחר צעד, לנתח ולקחת פיקוד (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>סבב</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>הסבב הקודם והבא (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ זה אני</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>זה אני</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>התמודדויות מיובאות ייפתחו מעכשיו בצד של השחקן הזה.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>תואם את הסיכומים שבקובץ</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>לא אומת</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>סבב %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>סבב אחד</numerusform>
            <numerusform>‏%Ln סבבים</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>משחק</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>משך</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>תאריך</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>לא הסתיים</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>תיקו</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>צפייה</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>ניצחון</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>הפסד</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>שחקן אחד</numerusform>
            <numerusform>%Ln שחקנים</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>הקלטות</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>פתיחת קובץ…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>מחיקה…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>ייבוא תיקייה…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ייצוא…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>צפייה</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>שוחקו כאן</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>מיובאות</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>קוראים את ההקלטות…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>פתחו, גררו או הדביקו הקלטות של TETR.IO ו־Jstris כדי ללמוד מהן. הן יישארו כאן עד שתמחקו אותן.</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>עדיין אין הקלטות. כל משחק שתסיימו יופיע כאן.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>כאן נשמרים %L1 המשחקים האחרונים שלכם, אלה שבטבלת שיאים ואלה שמסומנים בכוכב.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>הסרת כוכב</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>הוספת כוכב</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>ייצוא הקלטה</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>למחוק את &quot;%1&quot; מההקלטות המיובאות? קובץ המקור יישאר.</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>למחוק את ההקלטה הזו של &quot;%1&quot;? אם נקבע בה שיא, הוא יישאר בטבלה.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>מחיקה</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>הקלטה</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ניתוח</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>החלק הקודם (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>החלק הבא (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>מהירות (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>ציר הזמן</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>הניקויים מסומנים מעל הקו, ושגיאות היעילות מתחתיו.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>לקחת פיקוד</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>להמשיך לשחק מהעמדה הזו באימון (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>חזרה</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>לא אומת</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>השהיה (רווח)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>הפעלה (רווח)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>‏‎%1 / %2‎
חלק %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>לשחק שוב</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ניתוח</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>צפייה</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>שיאים</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>מסך הבית</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>נגמר הזמן!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>הצלחתם!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>שיא חדש!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>המשחק נגמר</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>המשחק הופסק</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>מקום %L1. השיא שלכם: %2.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>התוצאה הראשונה שלכם. תצליחו לשפר אותה?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ שיא אישי חדש! הקודם היה %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>לא בין %L1 הטובים ביותר. השיא שלכם: %2.</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>רק משחק שהושלם נכנס לטבלת השיאים.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>אימון לא נכנס לטבלת השיאים.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>לא הונח אף חלק, ולכן המשחק הזה לא נחשב.</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>משחק עם חוקי התקפה אחרים לא נכנס לטבלת השיאים.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>משחק עם זרע, תור או לוח שנבחרו מראש לא נכנס לטבלת השיאים.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>מנתחים… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ניתוח</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>מהלכים</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>שחקן</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>כל המהלכים</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>המהלכים החשובים</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>להציג פחות</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>להציג הכול</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>חזרה</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>לקחת פיקוד</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>להמשיך לשחק מהעמדה הזו באימון</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>לנסות מהלך</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>שחקו כאן מהלך וקבלו עליו הערכה (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>ללמוד מטעויות</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>מצאו מהלך טוב יותר לכל טעות (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>הצגת התשובה</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>דילוג</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>מצאתם %L1 מתוך %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>מה כדאי לשפר: %1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>שיעור</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>דיוק %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>סבב %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>אין טעויות</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>טעות אחת</numerusform>
            <numerusform>‏%Ln טעויות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>החמצה אחת</numerusform>
            <numerusform>‏%Ln החמצות</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>יעילות %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>סיום</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>הבאה</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>אם תצאו, החדר ייסגר לכל מי שבו.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>אם תצאו מהחדר, תפרשו מההתמודדות.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>לצאת מהחדר?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>אי אפשר לפתוח את החדר: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>סגירת החדר</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>יציאה מהחדר</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>בוט %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>תפריט</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>‏%1 רוצה להצטרף. אפשר לענות בחדר.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>לא בחדר</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>מתחברים מחדש…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>לא כאן</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>חזרה לסבב</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>חדר וצ׳אט</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>ויתור על הסבב</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>הסבב ממשיך</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>אי אפשר להשהות משחק בחדר.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>צפייה</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ניתוח</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>חדר</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>ניצחתם!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>ניצחון ל־%1!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>ההתמודדות הופסקה</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>ניצחתם בסבב</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>ניצחון בסבב: %1</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>הסבב לא נחשב</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>הסבב הסתיים בתיקו</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>המשחקים יצאו מסנכרון: אותם מקשים הובילו לבארות שונות בשני מחשבים.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>סבב מסתיים אחרי שעה.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>זה לא נחשב הפסד לאף אחד, וההקלטות נשמרות.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>עוד לא מוכנים: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>להתמודדות דרושים שני שחקנים לפחות.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>מסך הבית</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ מוכן</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>הסבב הבא</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>משחק גומלין</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>לשחק בהתמודדות הבאה</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>שליחה %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>אם המארח עזב, אף אחד לא הפסיד. אם החיבור שלכם נותק, האחרים המשיכו בלעדיכם. ההקלטות נשמרות.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>המארח שינה את החוקים. הם מוצגים בחדר.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>הצגת הבארות</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>לחדר יש הזמנה חדשה. הישנה כבר לא פועלת.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>ההזמנה הועתקה. הדביקו אותה בצ׳אט.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>מתחברים…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>ממתינים שהמארח יכניס אתכם. מסרו לו את הקוד הזה, שמופיע גם במסך שלו.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>חדר</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>מסך הבית</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>לנסות שוב</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>חוקים</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>סבבים לניצחון: %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>סבבים לניצחון</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>חזרה</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>יציאה</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>רק לצפות</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>לתפוס מקום</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>אל ההתמודדות</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ מוכן</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>מוכן</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>החיבור נותק. מתחברים מחדש…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>מתנהלת עכשיו התמודדות.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>כל המקומות תפוסים. תצפו עד שיתפנה מקום.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>להתמודדות דרושים שני שחקנים לפחות.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>ההתמודדות תתחיל כשכל השחקנים יהיו מוכנים.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>ההתמודדות הבאה: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>החוקים השתנו: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>שחקנים וצ׳אט</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>רק המארח יכול לשנות את החוקים.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>ההתמודדות הזו התחילה בלעדיכם. אפשר לצפות בה, ולשחק בהתמודדות הבאה.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>מקום</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>תאריך</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>שיאים</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>משחק</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>התקדמות לפי</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>הסרה…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>הסרת הכול…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ייצוא…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>צפייה</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>עדיין אין שיאים.
סיימו משחק, והוא יהיה הראשון.</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>עדיין אין שיאים במשחק הזה.
סיימו אותו פעם אחת, או בחרו למעלה משחק אחר.</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>בכל המצבים:  משחקים %1  ·  שורות %2  ·  חלקים %3  ·  זמן %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>ההקלטה של המשחק הזה כבר לא קיימת.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>להסיר את התוצאה %1 של %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>להסיר את כל התוצאות של &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>הסרת הכול</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>ייצוא השיאים</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>קובצי CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>משחק בעזרת בקר</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>רשת ציור</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>עורך הצורות</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>ל&amp;נסות</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>ערכת צורות</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>עדיין לא נשמרה</translation>
    </message>
    <message>
        <source>New</source>
        <translation>חדשה</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>הצורות שלי</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>שכפול</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>ייבוא</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ייצוא</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>‏%1 (עותק)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>בערכה הזו יש שינויים שלא נשמרו.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>למחוק את הערכה &quot;%1&quot;? משחקים שמורים ושיאים שמשתמשים בה יישארו.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>ייבוא צורות</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>ערכות צורות (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>ייצוא צורות</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>לנסות</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>אתם</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;מוזיקה בזמן המשחק</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;השתקת כל הצלילים</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>עוצמת ה&amp;אפקטים:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>&amp;עוצמת המוזיקה:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>משחק לפי &amp;שמיעה</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>קורא מסך מקריא כל מהלך, הצלילים באים מכיוון העמודה של החלק, ובמצב זן החלקים מחכים לכם.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>סגירה</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>כוכב אחד</numerusform>
            <numerusform>‏%Ln כוכבים</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>מאמן היעילות</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>מסך הבית</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>הקשה</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>להחזיק עד הקיר</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>להחזיק עד הנחיתה</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>נכון: %L1 מתוך %L2  ·  ברצף: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>מלאו את המתאר</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ בדיוק כך</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ לא במתאר</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ לחיצות: %L1, דרושות: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>נסו שוב, כך:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>לחצו כמה שפחות. החזקת מקש עד שהחלק מגיע לקיר נחשבת ללחיצה אחת.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>כל נקודה היא משחק. הקו והמספר הם הממוצע של %L1 האחרונים.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>משחק ניסיון</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>לחצו כאן כדי לנסות</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>ארבעת הסיבובים</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>השהיית חזרה (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>מרווח חזרה (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>מקדם ההורדה</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> מ״ש</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>ההגדרות האלה חלות רק בקרב בין שני אנשים. Delete מסיר מקש.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>‏%1 כבר משמש לפעולה &quot;%2&quot;. להעביר אותו לפעולה &quot;%3&quot;?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>העברת המקש</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>התקפה</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>בלגן</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>באיזו תדירות החור זז משורה לשורה באותה התקפה.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>אף פעם</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>כל %L1 שנ׳</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>האצה</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>החלקים נופלים מהר יותר ויותר, כדי שכל סבב יגיע לסופו.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>שמאל שולח</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>כמה מההתקפה של הבאר השמאלית מגיע ליעדו. נגד בוט, זו הבאר שלכם.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>ימין שולח</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>אותו דבר לבאר הימנית. הנמיכו כדי להחליש את היריב.</translation>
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
        <translation>ההתמודדות האחרונה שלכם נשמרה. אפשר להמשיך אותה ממסך הבית.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>המשחק מושהה</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>סבבים לניצחון: %L1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>המשך</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>התחלה מחדש</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>שמירה ויציאה</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>מסך הבית</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>צפייה</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ניתוח</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>לשחק שוב</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>הסבב הבא</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>הסבב הסתיים בתיקו</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>ניצחון ל־%1!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>ניצחון בסבב: %1</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>ניצחתם!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>ניצחתם בסבב</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>הפסדתם</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>הפסדתם בסבב</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>הבוט יצא מהמשחק, כי %1.</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>הפסד טכני של %1</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>הבוט לא יכול לשחק</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>בדקו את הפקודה שלו תחת &quot;קרב&quot;, &quot;תוכנת בוט&quot;.</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>לחצו Enter לדילוג על השאר</translation>
    </message>
</context>
</TS>
