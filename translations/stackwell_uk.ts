<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>Про Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Гра з фігурами, що падають.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Вільне програмне забезпечення за ліцензією MIT. Переклади виконано мовною моделлю.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Це повтор, а не гра, яку можна продовжити.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>файл обірвано</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>файл пошкоджено або змінено</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 не є клітинкою; порожню позначайте . або _, а заповнену — літерою чи #</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>у цьому ряду %n клітинка, а ширина поля — %1</numerusform>
            <numerusform>у цьому ряду %n клітинки, а ширина поля — %1</numerusform>
            <numerusform>у цьому ряду %n клітинок, а ширина поля — %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>забагато рядів: це поле вміщує лише %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>це не об’єкт JSON розміром до 1 МіБ</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>не вдається писати у стандартний вивід</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Програма іншого бота з аргументами.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Скільки ігор зіграти.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Зерно першої гри; кожна подальша бере наступне.</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Папка, у якій працює інший бот.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Скільки думає інший бот, якщо не стільки ж, як вбудований.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>інший бот не може грати: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>гра %1: іншому боту зараховано поразку: %2</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>поле має складатися з 40 рядів по 10 клітинок</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>фігури %1 немає</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>такий хід тут неможливий</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>шар не має параметра %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>цей стиль призначено для новішої версії Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>розділи стилю — це його шари, від [1] до [9]</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The mode: %1.</source>
        <translation>Режим: %1.</translation>
    </message>
    <message>
        <source>The shapes: %1, or a file.</source>
        <translation>Фігури: %1 або файл.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Видиме поле, від 4x8 до 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Початковий рівень: від 1 до 20; Ретро — від 0 до 19; Аркада — від 0 до 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Фіксує порядок фігур.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Лінії для режимів «Спринт» і «Своя гра»; ряди сміття для «Розкопок».</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Своя гра: правила: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Своя гра: генератор фігур: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Своя гра: грати без запасу.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Своя гра: сталий час падіння на один ряд.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Відскоки за сучасних правил: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Перші фігури, наприклад TIO або I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Файл із малюнком початкового поля.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Правила атаки: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Двобій: як часто дірка зміщується в межах однієї атаки, від 0 до 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Двобій: фігури падають швидше щоразу, як мине цей час.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Двобій: яка частка атаки кожної сторони доходить, наприклад 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Практика: фігура, що на початку лежить у запасі.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Практика: сміття, що чекає на початку.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Практика: тримає стільки сміття під стосом.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Практика: сміття, що надходить щохвилини.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Практика: яка частка вашої атаки повертається.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Затримка перед автоповтором ліворуч і праворуч.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Інтервал автоповтору; 0 — одразу до стінки.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Скільки автоповтор чекає з кожною новою фігурою.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>У скільки разів спуск швидший за падіння, або instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Показує цю довідку.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Показує версію.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Спробуйте --help.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Нова гра</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Почати &amp;заново</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>З&amp;авершити гру</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Створити &amp;кімнату</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>При&amp;єднатися до кімнати…</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Головна</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Рекорди</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>П&amp;овтори</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Ви&amp;сновки</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>Ві&amp;дкрити повтор…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>&amp;Імпортувати папку…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Вийти</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Скасувати</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повернути</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Копіювати позицію як fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Копіювати &amp;ходи як fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Копіювати поле як &amp;зображення</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>&amp;Вставити fumen, повтор чи запрошення</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>Попередн&amp;я сторінка</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Наступна сторінка</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>&amp;Минулі позиції…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>Падіння фі&amp;гур</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>&amp;Черга і запас…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>Ма&amp;лювати клавішами</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>&amp;Очистити поле</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Пі&amp;дказка</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>Зна&amp;йти повне очищення</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>Новий мі&amp;шок</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>&amp;Тренінг…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Скасовувати ог&amp;ріхи техніки</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>На весь &amp;екран</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Показувати &amp;клавіші</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Показувати &amp;всі показники</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Вимкнути звук</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Параметри…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Редактор фігур…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Як грати</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;Про Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Про &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Гра</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Редагування</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вигляд</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Налаштування</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Спуск</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Скидання</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Поворот за стрілкою</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Поворот проти стрілки</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>На 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Змінити вибір цілі</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Почати заново</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>На весь екран</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Знайти повне очищення</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Новий мішок або наступна вправа</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Гра на &amp;слух</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Назвати фігуру</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Сказати, куди впаде</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Назвати висоти</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Назвати прогалини</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Назвати чергу й запас</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>неочікуваний аргумент %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>потрібно вказати --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>ця команда приймає один аргумент. Спробуйте --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Скільки бот думає над кожною фігурою.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Також записує гру як повтор.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: попередження: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Що натискати, наприклад &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>вхідні дані більші за 32 МіБ</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Виводить сторінки fumen або посилання як JSON; - читає зі стандартного вводу.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Читає такий JSON зі стандартного вводу й виводить fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>вкажіть decode і текст або encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Виводить JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Виводить CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>вкажіть --json або --csv, але не обидва</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Рекордів ще немає.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Відтворює натискання клавіш і виводить стан гри як JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Перевіряє повтор і виводить його кінцевий стан як JSON.</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Читає повтор TETR.IO або Jstris і виводить підсумки кожного колодязя як JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Перетворює fumen на JSON або навпаки.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Виводить таблиці рекордів.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Рахує способи розмістити чергу фігур.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Шукає повні очищення.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Дає боту зіграти й виводить стан гри як JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Виводить аналіз повтору рушієм як JSON.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Виводить вправи з уроків із розв’язками як JSON.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Створює задачі й виводить їх із розв’язками як JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Виводить дебюти та ймовірність їх побудови як JSON.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Працює як бот, що спілкується протоколом ботів через стандартний ввід і вивід.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Зводить бота з іншим, що підтримує цей протокол.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Створює кімнату для мережевої гри й виводить запрошення як JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Дає боту зіграти матч у кімнаті або спостерігає за матчем і виводить результат як JSON.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Рушій Stackwell без вікна. Кожна команда має власну довідку --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>вкажіть команду: %1. Спробуйте --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>невідома команда %1; скористайтеся однією з таких: %2</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 приєднується.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>Гравця %1 вилучено з кімнати.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 втрачає з’єднання.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>Гравця %1 від’єднано: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 виходить.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Господар закрив кімнату.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Кімната заповнена.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Господар вилучив вас із кімнати.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Господар вас не впустив.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Вас від’єднано: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>У господаря новіша версія Stackwell. Оновіть свою, щоб грати разом.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>У господаря старіша версія Stackwell. Щоб грати з вами, йому треба її оновити.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>З’єднання з господарем втрачено.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Цієї кімнати немає в списку, тож увійти можна лише за запрошенням. Попросіть його в господаря.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Це запрошення вже недійсне. Попросіть у господаря нове.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>За адресою %1 немає відкритої кімнати. Запитайте господаря, чи кімната ще відкрита, і попросіть найновіше запрошення.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Комп’ютер із назвою %1 не знайдено. Перевірте назву та своє з’єднання.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Господар не відповідає за адресою %1, яка працює лише в його власній мережі. Якщо ви в цій мережі, брандмауер господаря має пропускати Stackwell. Якщо ні, попросіть господаря вибрати «Відкрити для інтернету» й надіслати нове запрошення.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Господар не відповідає за адресою %1. Перевірте своє з’єднання. Якщо воно працює, то роутер чи брандмауер господаря блокує TCP-порт %2: господар може вибрати «Відкрити для інтернету» або переспрямувати цей порт. Ви також можете самі створити кімнату.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Переспрямуйте TCP-порт %1 у роутері або попросіть друга створити кімнату.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Запит до роутера…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Роутер пропускає гостей. Надішліть їм це нове запрошення.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Цю копію Stackwell зібрано без UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Роутер не відповів. Можливо, у ньому вимкнено UPnP.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Роутер відмовив.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Ваш провайдер дає одну адресу багатьом клієнтам, тому гості не можуть дістатися вашого роутера. Попросіть друга створити кімнату або скористайтеся VPN чи сервером.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>повідомлення було завелике</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>повідомлення було незрозуміле</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>надіслано забагато повідомлень</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>годинник гри поспішав</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>годинник гри відстав</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>гра ігнорувала атаки</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>гра не встигала за кімнатою</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>гра двічі розсинхронізувалася</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Це не вдається скопіювати: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Скопійовано як fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Ще не поставлено жодної фігури</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Скопійовано як зображення</translation>
    </message>
</context>
<context>
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Розв’язано.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>До неї можна повертатися весь день.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Розв’язано %Ln день поспіль. Завтра буде нова.</numerusform>
            <numerusform>Розв’язано %Ln дні поспіль. Завтра буде нова.</numerusform>
            <numerusform>Розв’язано %Ln днів поспіль. Завтра буде нова.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Задача дня</translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message>
        <source>Solved.</source>
        <translation>Розв’язано.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Розв’язано: %L1 із %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Тренінг</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Лишилася %Ln хвилина</numerusform>
            <numerusform>Лишилося %Ln хвилини</numerusform>
            <numerusform>Лишилося %Ln хвилин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Десять хвилин минуло, ви виконали %Ln вправу.</numerusform>
            <numerusform>Десять хвилин минуло, ви виконали %Ln вправи.</numerusform>
            <numerusform>Десять хвилин минуло, ви виконали %Ln вправ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Десять хвилин</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Файл із малюнком поля.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>найбільша висота стосу тут, у рядах: %1</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Фігури, наприклад IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Скільки фігур зіграти.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Грає як комп’ютер цього рівня, від 1 до 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>рядок %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, рядок %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>сторінка</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Лінії</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Рівень</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фігури</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Фігур/с</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Скільки фігур поставлено за секунду.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Клавіш/фігуру</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Натискання на кожну фігуру, разом зі скиданнями й запасом.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>У запас</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Скільки разів фігуру було відкладено.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Огріхи техніки</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Фігури, поставлені із зайвими натисканнями.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Заминки</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Фігури, що забрали понад удвічі більше часу, ніж у середньому.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Одиниці</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Очищення одного ряду.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Двійки</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Очищення двох рядів за раз.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Трійки</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Очищення трьох рядів за раз.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Четвірки</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Очищення чотирьох рядів за раз.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-спіни</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Очищення поворотом T у тісну прогалину.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Серії</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Четвірки й T-спіни один за одним, без простішого очищення між ними.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Найкраще комбо</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Найдовша низка фігур, кожна з яких очистила ряд, не рахуючи першої.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Повні очищення</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Очищення, після яких колодязь спорожнів.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Частка четвірок</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Частка ліній, очищених по чотири за раз.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Спалено</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Лінії, очищені не по чотири за раз.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Посуха</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Фігури, поставлені після останньої довгої.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Найдовша посуха</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Найбільше фігур поспіль без довгої.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Ряди сміття, зароблені очищеннями: надіслані чи витрачені на гасіння.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Атака/хв</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Ряди атаки за хвилину.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Атака/фігуру</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Ряди атаки на кожну фігуру.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Оцінка VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Атака плюс очищені ряди сміття за кожні 100 секунд.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Надіслано</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Ряди атаки, що лишилися після гасіння, без урахування фори.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Погашено</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Ряди сміття в очікуванні, зупинені атакою.</translation>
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
        <translation>Ще часу</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Ще фігур</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Ще ліній</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Ще рядів</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Проміжний час</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Відрізок</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Очищено</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Повтори Stackwell (*.stackwell)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>фігура фіксується за межами поля</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>сторінка %1 у fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>найбільша кількість сторінок у fumen: %1</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>текст обривається посеред неї</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>клітинка має недійсний колір</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>фігура лежить за межами поля</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>коментар задовгий для fumen</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>fumen не може бути довшим за 1 МіБ</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>це не fumen: він починається з v115@ або v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 не може бути частиною fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen вміщує лише поле завширшки 10 зі стосом заввишки до 23</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen вміщує лише ходи тетраміно</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>ряд — це десять літер із набору %1, а не %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>сторінка — це об’єкт, у якому field є списком рядів, не довшим за %1</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>це не JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>сторінки мають бути масивом JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>сторінка %1: %2</translation>
    </message>
</context>
<context>
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>жодну сторінку цього fumen не можна скласти з цілих фігур (щонайбільше %1)</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>контур треба намалювати на полі малими літерами</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>мета не має умови %1; використовуйте %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>мета має чогось вимагати, наприклад lines 2 або tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 не є клітинкою; a1 — нижня ліва, а j1 — нижня права</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Зробіть ще %Ln T-спін</numerusform>
            <numerusform>Зробіть ще %Ln T-спіни</numerusform>
            <numerusform>Зробіть ще %Ln T-спінів</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave no hole</source>
        <translation>Не залиште дірок</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Залиште щонайбільше %Ln дірку</numerusform>
            <numerusform>Залиште щонайбільше %Ln дірки</numerusform>
            <numerusform>Залиште щонайбільше %Ln дірок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Завершіть не вище ніж на %Ln ряд</numerusform>
            <numerusform>Завершіть не вище ніж на %Ln ряди</numerusform>
            <numerusform>Завершіть не вище ніж на %Ln рядів</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Не накривайте порожніх клітинок</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Не дайте сміттю піднятися</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Натискайте якнайменше</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Зайві натискання — щонайбільше на %Ln фігуру</numerusform>
            <numerusform>Зайві натискання — щонайбільше на %Ln фігури</numerusform>
            <numerusform>Зайві натискання — щонайбільше на %Ln фігур</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Сміття</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фігури</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Лінії</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Четвірки</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>Одинарні T-спіни</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>Подвійні T-спіни</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>Потрійні T-спіни</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-спіни</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Спіни</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Повні очищення</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Серія</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Поставте %Ln фігуру</numerusform>
            <numerusform>Поставте %Ln фігури</numerusform>
            <numerusform>Поставте %Ln фігур</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Очистіть %Ln ряд</numerusform>
            <numerusform>Очистіть %Ln ряди</numerusform>
            <numerusform>Очистіть %Ln рядів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Очистіть %Ln ряд сміття</numerusform>
            <numerusform>Очистіть %Ln ряди сміття</numerusform>
            <numerusform>Очистіть %Ln рядів сміття</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Атакуйте %Ln рядом</numerusform>
            <numerusform>Атакуйте %Ln рядами</numerusform>
            <numerusform>Атакуйте %Ln рядами</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Зробіть %Ln четвірку</numerusform>
            <numerusform>Зробіть %Ln четвірки</numerusform>
            <numerusform>Зробіть %Ln четвірок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Зробіть %Ln одинарний T-спін</numerusform>
            <numerusform>Зробіть %Ln одинарні T-спіни</numerusform>
            <numerusform>Зробіть %Ln одинарних T-спінів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Зробіть %Ln подвійний T-спін</numerusform>
            <numerusform>Зробіть %Ln подвійні T-спіни</numerusform>
            <numerusform>Зробіть %Ln подвійних T-спінів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Зробіть %Ln потрійний T-спін</numerusform>
            <numerusform>Зробіть %Ln потрійні T-спіни</numerusform>
            <numerusform>Зробіть %Ln потрійних T-спінів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Зробіть %Ln T-спін</numerusform>
            <numerusform>Зробіть %Ln T-спіни</numerusform>
            <numerusform>Зробіть %Ln T-спінів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Зробіть %Ln спін з очищенням</numerusform>
            <numerusform>Зробіть %Ln спіни з очищенням</numerusform>
            <numerusform>Зробіть %Ln спінів з очищенням</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Зробіть %Ln повне очищення</numerusform>
            <numerusform>Зробіть %Ln повні очищення</numerusform>
            <numerusform>Зробіть %Ln повних очищень</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Зробіть комбо на %Ln очищення</numerusform>
            <numerusform>Зробіть комбо на %Ln очищення</numerusform>
            <numerusform>Зробіть комбо на %Ln очищень</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Зробіть %Ln четвірку чи T-спін без інших очищень</numerusform>
            <numerusform>Зробіть %Ln четвірки чи T-спіни без інших очищень між ними</numerusform>
            <numerusform>Зробіть %Ln четвірок чи T-спінів без інших очищень між ними</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Цій фігурі там не місце.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Ви накрили порожню клітинку.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Це забрало %Ln натискання, а можна менше.</numerusform>
            <numerusform>Це забрало %Ln натискання, а можна менше.</numerusform>
            <numerusform>Це забрало %Ln натискань, а можна менше.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Нічого не очищено, тож сміття піднялося.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Час вийшов.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Стос дійшов до верху.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Ця фігура нічого не очистила, тож комбо обірвалося.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>T-спін є, але очищено %Ln ряд. Інші фігури мають заповнити ряди навколо паза.</numerusform>
            <numerusform>T-спін є, але очищено %Ln ряди. Інші фігури мають заповнити ряди навколо паза.</numerusform>
            <numerusform>T-спін є, але очищено %Ln рядів. Інші фігури мають заповнити ряди навколо паза.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Це лише міні. Обидва кути біля виступу T мають бути заповнені.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Це не T-спін. Останнім рухом T має повернутися в паз із трьома заповненими кутами.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Очищено %Ln ряд, а для четвірки треба чотири за раз.</numerusform>
            <numerusform>Очищено %Ln ряди, а для четвірки треба чотири за раз.</numerusform>
            <numerusform>Очищено %Ln рядів, а для четвірки треба чотири за раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Жоден ряд не заповнено від стінки до стінки.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Фігури скінчилися, а на полі ще %Ln ряд.</numerusform>
            <numerusform>Фігури скінчилися, а на полі ще %Ln ряди.</numerusform>
            <numerusform>Фігури скінчилися, а на полі ще %Ln рядів.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Фігури скінчилися. %1: %L2 із %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Фігури скінчилися, а на полі ще %Ln дірка.</numerusform>
            <numerusform>Фігури скінчилися, а на полі ще %Ln дірки.</numerusform>
            <numerusform>Фігури скінчилися, а на полі ще %Ln дірок.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Навчання</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Створити</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Збережені ігри</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Виберіть з усіх режимів</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Уроки, задачі й дебюти</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Власні правила й фігури</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Тренажер техніки</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Ставте фігури з найменшою кількістю натискань</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Тренуватися</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Повтори</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Дивіться свої ігри й знаходьте кращі ходи</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Висновки</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Ваш поступ і звички, що шкодять найбільше</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Правила й режими, з малюнками</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Налаштувати…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Редактор фігур</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Намалюйте власні фігури</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Змінити…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Щоб грати, спершу внесіть зміни</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Минулі позиції…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Видалити…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд: %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Видалити збережену гру «%1»?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Видалити</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>у ньому значно більше значень, ніж у будь-якому повторі</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>його обірвано або пошкоджено (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>читання скасовано</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>у ньому вказано тривалість понад %L1 год</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>його записала новіша версія Stackwell, тому він лишається без змін</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 не є назвою розділу в квадратних дужках</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 не має вигляду ключ=значення</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>лапки не закрито</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>%1 уже має інше значення в рядку %2</translation>
    </message>
</context>
<context>
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Це не запрошення. Запрошення починається зі stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Це запрошення обірвано або змінено. Скопіюйте його ще раз повністю.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 — це ані запрошення, ані адреса.</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>у ньому є суцільне сміття Jstris, якого Stackwell не підтримує</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>у ньому є предмети чи особливе сміття Jstris, яких Stackwell не підтримує</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>кількість ходів у ньому перевищує %L1</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>його версія, зерно чи ходи відсутні або пошкоджені</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>це повтор Jstris версії %1, а Stackwell читає їх від версії 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>його зіграно на карті Jstris, якої немає у файлі</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>його зіграно за особливими правилами Jstris (%1), яких Stackwell не підтримує</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>найбільша кількість клавіш для дії: %1</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>клавішу %1 призначено і для %2, і для %3; вона лишається за %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 не є назвою клавіші; розділові знаки пишуть словами, наприклад Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>у грі вдвох дія має одну клавішу, наприклад LeftShift</translation>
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
        <translation>Л. %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>П. %1</translation>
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
        <translation>--keys: через %1 гра триватиме понад 100 годин</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: невідоме слово %1; використовуйте %2, також із + або - попереду, чи час, наприклад 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Гра з фігурами, що падають. Із прапорцем налаштування одразу запускає таку гру.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Повідомляє про хибний файл у вікні; для запуску зі стільниці.</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Приєднується до кімнати за цим запрошенням.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Повтор для перегляду або кілька файлів чи папка для імпорту.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>не вказуйте прапорців налаштування разом із повтором</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>вкажіть одне запрошення, без гри чи файлу</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Уперше тут?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Опануйте рухи за хвилину</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Перший урок</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Наступний урок</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>Від першої фігури до гри експерта</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Знайдіть розв’язок: задачі вашого рівня</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Сильні початки гри та тренажер</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Помилки, дебюти й задачі на сьогодні</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln на черзі</numerusform>
            <numerusform>%Ln на черзі</numerusform>
            <numerusform>%Ln на черзі</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Почати</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Відкрити збірку</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Збірки Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Вправи, створені вами чи іншими</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Рейтингові задачі</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Усі теми, за вашим рейтингом</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Однакова для всіх</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Якнайбільше за три хвилини</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Рекорд: %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>З ігор, які ви проаналізували</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Рейтингові задачі на цю тему</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Вилучити…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Вилучити «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Натомість перевіряє й виводить цю збірку.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>не знайдено розв’язку для %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Скільки задач створити.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Тема: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Бажаний рейтинг.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Показує лише ті, які можна побудувати з цих фігур.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Ставте за контурами</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Тепер без допомоги</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Тепер дзеркально й без допомоги</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Добре!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Розв’язано. Без підказки зірок буде більше.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Розв’язано. Третя зірка — за першу спробу.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Розв’язано з першої спроби!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 із %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Це все, що потрібно. У грі фігури падають самі, з кожним рівнем трохи швидше. Очищайте ряди, бо гра закінчиться, коли стос дійде до верху.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Ваші зірки тут: %L1 із %L2. Урок дає три, якщо пройти його з першої спроби, без контурів і підказок.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Перший урок</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>його стиснений текст обірвано або пошкоджено</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>після розпакування він значно більший за будь-який повтор</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Знайдіть кращий хід</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Це була фігура %L1 у грі, яку ви аналізували.</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>Аналіз вашого ходу: «%1».</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Правильно, тепер це засвоєно.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Правильно. Повторимо через %Ln день.</numerusform>
            <numerusform>Правильно. Повторимо через %Ln дні.</numerusform>
            <numerusform>Правильно. Повторимо через %Ln днів.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 із %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Проаналізуйте гру, і її найочевидніші помилки чекатимуть на вас тут.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>На сьогодні все. Кожна помилка повертається дедалі рідше, доки ви її не засвоїте.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Саме так ви зіграли тоді.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Так лишається дірка. Є кращий хід.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Є кращий хід. Погляньте також на запас і наступні фігури.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Ваші помилки</translation>
    </message>
</context>
<context>
    <name>ModeTable</name>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pace rises</source>
        <translation>Очистіть 150 ліній у дедалі вищому темпі</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без кінця</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Грайте, скільки протримаєтеся</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Дзен</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Без поспіху й без поразок</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Очистіть лінії якнайшвидше</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ультра</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Якнайбільше очок за дві хвилини</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Розкопки</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Прокопайтеся крізь завал</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Проста гра, без запасу</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Ретро</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Правила 8-бітної приставки</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Аркада</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Здобудьте ранг на шаленій швидкості</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Своя гра</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Виберіть правила, поле й фігури</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Скасовуйте ходи, малюйте, пробуйте</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Двобій</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Грайте проти комп’ютера чи друга</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Копіювати ходи як fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;Від фігури:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;До фігури:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Сучасні</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Перемішаний мішок</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Чистий випадок</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Мало повторень</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Ретроприставка</translation>
    </message>
    <message>
        <source>Left to the wall</source>
        <translation>Ліворуч до стінки</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Праворуч до стінки</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Лівий гравець</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Правий гравець</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Комп’ютер (%1)</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 фіг./с</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Гравець %L1</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Бот %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>Місце %L1</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>По черзі</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Відплата</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Найвищий стос</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Найсильніший</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Стандарт</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Ланцюг</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Хвиля</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Стандарт: комбо додає до атаки ряди, а серія — ще один.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Ланцюг: комбо множить атаку, а серія додає тим більше, чим довше триває. Близько до старої ліги TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Хвиля: комбо множить атаку, спіни можливі з усіма фігурами, а довга серія надсилається вся разом, коли уривається. Близько до нинішньої ліги TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Безладне сміття</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Пришвидшення</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Не підтверджено: колодязь гравця %1 не збігається з підсумками у файлі, тож гра насправді могла бути іншою.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Новачок</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Початківець</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Аматор</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Досвідчений</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Вправний</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Експерт</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Майстер</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Машина</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Адаптивний</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Рівень %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 мс на ряд</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Без запасу</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Звичні сім фігур, по чотири квадратики</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Три прості фігури для початку</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Фігури з п’яти квадратиків: значно важче</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Малі й великі фігури разом</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Ваш набір із %Ln фігури</numerusform>
            <numerusform>Ваш набір із %Ln фігур</numerusform>
            <numerusform>Ваш набір із %Ln фігур</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln лінія</numerusform>
            <numerusform>%Ln лінії</numerusform>
            <numerusform>%Ln ліній</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ряд</numerusform>
            <numerusform>%Ln ряди</numerusform>
            <numerusform>%Ln рядів</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Одиниця</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Двійка</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Трійка</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Четвірка</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>П’ятірка</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Шістка</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Тетраміно</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Для початку</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Пентаміно</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Усі фігури</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Наступний раунд почнеться через %L1 с або коли всі будуть готові.</translation>
    </message>
    <message>
        <source>%L1 s a row</source>
        <translation>%L1 с на ряд</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The part of Stackwell for network play is missing: %1</source>
        <translation>Бракує частини Stackwell для мережевої гри: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Для мережевої гри потрібна бібліотека OpenSSL, але її не знайдено.</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>дебют має починатися з ідентифікатора, наприклад [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>схема має бути завширшки десять клітинок, а її літери — утворювати цілі фігури</translation>
    </message>
</context>
<context>
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Ваші дебюти: %1.</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Доки ви не вивчили двох дебютів, підійде будь-який із бібліотеки.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Який дебют пасує до цього мішка?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>До цього мішка пасує: %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Побудуйте перший мішок одного з тих, що пасують</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>У жодному з цих дебютів там немає фігури.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Чудово збудовано!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Дебюти</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Ставте за контурами: з успіхами вони бліднуть</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Побудуйте з пам’яті</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Чудово збудовано!</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>У цьому дебюті там немає фігури. Ось ті самі мішки ще раз.</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Вдало: %L1 із %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Дебюти</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Не знайдено мішків, з яких будується цей дебют.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>найбільша кількість рядів на полі: %1</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>поле не може від початку мати повний ряд</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>малі літери на полі мають утворювати цілі фігури, щонайбільше %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>немає жодної вправи; кожна починається з назви в дужках, наприклад [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>поле має стояти після назви своєї вправи, наприклад [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>це ані ключ зі знаком =, ані наступний ряд поля</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>для цієї збірки потрібна новіша версія Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>тут немає ключа %1; використовуйте %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 вказано двічі</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>найбільша кількість вправ у збірці: %L1</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 не є літерою фігури чи вибором фігур, як-от *p4, [IJL]p2 або [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>фігури %1 немає; використовуйте %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>найбільша кількість фігур у черзі тут: %1</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>шаблон може задавати щонайбільше стільки черг: %1 (фігур у кожній: %2)</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>найбільша кількість частин шаблону між крапками з комою: %1</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Гравець</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Розв’яжіть якнайбільше. Помилка чи пропуск коштує десять секунд.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Розв’язано.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Розв’язано: %L1  ·  Рекорд: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Новий рекорд: ви розв’язали %Ln задачу.</numerusform>
            <numerusform>Новий рекорд: ви розв’язали %Ln задачі.</numerusform>
            <numerusform>Новий рекорд: ви розв’язали %Ln задач.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Ви розв’язали %Ln задачу.</numerusform>
            <numerusform>Ви розв’язали %Ln задачі.</numerusform>
            <numerusform>Ви розв’язали %Ln задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Задачі на час</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>Подвійний T-спін</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Потрійний T-спін</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Четвірка</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Повне очищення</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Розкопки</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Поверніть T у накритий паз, щоб очистити два ряди.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Поверніть T у накритий паз, щоб очистити три ряди.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Очистіть чотири ряди за раз фігурою I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Очищайте ряди, доки поле не спорожніє.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Очищайте ряд кожною фігурою, одна за одною.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Відкрийте прогалини в сірих рядах і заповніть їх.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Знайдіть, де ляже T, тоді заповніть її два ряди й зробіть навіс.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Знайдіть три ряди, які завершить T. Для відскоку їй потрібен навіс.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Заповніть чотири ряди, крім одного стовпця, а I прибережіть наостанок.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Спершу заповніть найнезручнішу прогалину. Очищення дорогою може змінити форму того, що лишилося.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Кожна фігура має очистити ряд і лишити місце, де це зможе наступна.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Не закривайте наступну прогалину, поки заповнюєте ту, що над нею.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>близько %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Гаразд</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Скасувати</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрити</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Гаразд</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Відновити типові</translation>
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
        <translation>Пробіл</translation>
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
        <translation>Розв’язано.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ваш рейтинг: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачі</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>її налаштування недійсні: %1</translation>
    </message>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>це не гра Stackwell, або її початок пошкоджено</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>ця гра з новішої версії Stackwell</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>раунд %1, колодязь %2 не збігається з підсумками у файлі, тож гра насправді могла бути іншою</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Номер раунду у файлі, від 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Номер колодязя в раунді, від 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Збережена гра або повтор Stackwell, TETR.IO чи Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Також записує туди кожен раунд як повтор Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Повтор TETR.IO або Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>для --out потрібна папка</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>забагато фігур (понад %L1) падає в ньому без жодного натискання, щоб його відтворити</translation>
    </message>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>записані натискання не ведуть до заявленого результату, отже його змінено</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Не вдається відкрити повтор: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Імпорт…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Не вдається зберегти повтор серед імпортованих: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Відкриття повтору…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Імпортовано ігор: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Імпорт скасовано.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Уже були тут: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Позначено як непідтверджені через розбіжність із підсумками у файлах: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Повторів там не знайдено.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Не вдалося імпортувати файлів: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Теорія</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Найкращий хід</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Добрий хід</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточність</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Груба помилка</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Не лишає місця наступним фігурам</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Було повне очищення</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Було повне очищення за %Ln фігуру</numerusform>
            <numerusform>Було повне очищення за %Ln фігури</numerusform>
            <numerusform>Було повне очищення за %Ln фігур</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Був подвійний T-спін</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Був подвійний T-спін за %Ln фігуру</numerusform>
            <numerusform>Був подвійний T-спін за %Ln фігури</numerusform>
            <numerusform>Був подвійний T-спін за %Ln фігур</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Був потрійний T-спін</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Був потрійний T-спін за %Ln фігуру</numerusform>
            <numerusform>Був потрійний T-спін за %Ln фігури</numerusform>
            <numerusform>Був потрійний T-спін за %Ln фігур</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Була четвірка</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Була четвірка за %Ln фігуру</numerusform>
            <numerusform>Була четвірка за %Ln фігури</numerusform>
            <numerusform>Була четвірка за %Ln фігур</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Лишає дірку</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Ховає дірку ще глибше</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Накриває дірку в смітті</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Накриває дірку в смітті: розкопувати на %Ln фігуру довше</numerusform>
            <numerusform>Накриває дірку в смітті: розкопувати на %Ln фігури довше</numerusform>
            <numerusform>Накриває дірку в смітті: розкопувати на %Ln фігур довше</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Перекриває колодязь</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Пропускає очищення %Ln ряду за високого стосу</numerusform>
            <numerusform>Пропускає очищення %Ln рядів за високого стосу</numerusform>
            <numerusform>Пропускає очищення %Ln рядів за високого стосу</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Пропускає очищення %Ln ряду, що відкриває дірку</numerusform>
            <numerusform>Пропускає очищення %Ln рядів, що відкриває дірку</numerusform>
            <numerusform>Пропускає очищення %Ln рядів, що відкриває дірку</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Впускає %Ln ряд сміття, який стримало б очищення</numerusform>
            <numerusform>Впускає %Ln ряди сміття, які стримало б очищення</numerusform>
            <numerusform>Впускає %Ln рядів сміття, які стримало б очищення</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Спалює %Ln ряд, що міг піти на четвірку</numerusform>
            <numerusform>Спалює %Ln ряди, що могли піти на четвірку</numerusform>
            <numerusform>Спалює %Ln рядів, що могли піти на четвірку</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Будує зависоко</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Створює ще один колодязь, який заповнить лише I</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Не лишає місця для наступної %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Заминка на %L1 с</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Повне очищення</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>Одинарний T-спін</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>Подвійний T-спін</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Потрійний T-спін</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Четвірка</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Одиниця</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Двійка</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Трійка</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Залишені дірки</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Забудовані дірки</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Змарнований колодязь</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Пропущені T-спіни</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Запізнілі очищення</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Незручна поверхня</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Заминки</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Зайві натискання</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Перш ніж скинути фігуру, перевірте, чи не лишиться під нею порожня клітинка.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Будуйте поруч із діркою, а не над нею, і спершу очищайте ряди над нею.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Тримайте один стовпець вільним і бережіть для нього I.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Коли паз готовий, не закривайте його й бережіть для нього T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Коли стос високий або чекає сміття, очищайте все, що можна.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Дивіться на дві наступні фігури й лишайте місце для кожної.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Вибирайте місце для наступної фігури, поки падає ця. Рівний темп кращий за ривки.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Ковзайте до стінки й повертайте в обидва боки. Цього вчить Тренажер техніки.</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Слухає лише на цій адресі, а не на всіх.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP-порт; 0 вибирає вільний.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Назва чи адреса, за якою гості дістаються цього комп’ютера.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Просить роутер переспрямувати порт.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Зберігає запрошення в цьому файлі й використовує його після перезапуску.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Починає матч, коли приєднається стільки гравців.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Скільки раундів потрібно для перемоги в матчі.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Виводить результат першого матчу й завершує роботу.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>зупинено до завершення матчу</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>раунд %1 анульовано, бо ігри розсинхронізувалися</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>--address приймає назву чи адресу без порту</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>--bind приймає адресу цього комп’ютера, наприклад 127.0.0.1 або ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>не вдається слухати порт %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Ім’я, яке бачать інші.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Рівень бота, що грає, від 1 до 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Спостерігає замість того, щоб грати.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Записує туди кожен раунд як повтор.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Запрошення до кімнати.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>вкажіть --bot або --watch, але не обидва</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>не вдається створити папку</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>назва файлу порожня</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>не вдається записати: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>його використовує інша запущена копія Stackwell</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>не вдається створити його папку</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>його папка доступна лише для читання</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>файл доступний лише для читання</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>запис не вдався; можливо, диск заповнено</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Двоє гравців</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Потрібно перемог: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln збережена позиція</numerusform>
            <numerusform>%Ln збережені позиції</numerusform>
            <numerusform>%Ln збережених позицій</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Очки: %1</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 тут не є припустимим числом</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>запис має вигляд id=ім’я, очки, лінії, рівень, час, дата</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 не є датою на зразок 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 призначено для --mode custom, а не %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 не має сенсу в режимі %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 не має сенсу за правил %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>--size має задавати ширину й висоту від %1x%2 до %3x%4, а не %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>правила %1 допускають лише --size 10x20, а не %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>правила %1 допускають лише --shapes tetrominoes, а не %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro видає лише --shapes tetrominoes, а не %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>фігура %1 завдовжки %2 кл. заширока для поля --size %3x%4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>--handicap приймає відсоток для кожного колодязя, наприклад 100,50</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>--seed має бути цілим числом від 0 до %1, а не %2</translation>
    </message>
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held приймає одну фігуру з набору, у грі із запасом, а не %1</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: фігури %1 немає; у цьому наборі є %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: немає ані фігури %1, ані %2 у її складі; у цьому наборі є %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>найбільша кількість фігур для --queue: %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>%1 має бути цілим числом від %2 до %3 або словом instant, а не %4</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>у ньому немає фігур; кожна починається з назви в дужках, наприклад [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 вказано двічі</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>набір має name і version, але не %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>цей набір із новішої версії Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>фігура має color і frequency, але не %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>колір записують як #2cc9e8, а не %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>назві %1 бракує закривної дужки</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>найбільша кількість фігур у наборі: %1</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 стоїть раніше за першу назву фігури в дужках, як-от [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>цей ряд іншої довжини, ніж попередній; позначайте кожну порожню клітинку крапкою</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>фігура має один центр обертання, а це вже друга O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 не є клітинкою; малюйте # для квадратика, O для центра обертання і крапку для прогалини</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>назва фігури — це одне слово з літер і цифр (щонайбільше %1), а не %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>дві фігури мають назву %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>фігура %1 не має квадратиків</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>кількість квадратиків у фігурі %1 перевищує %2</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>фігура %1 не вміщується в область %2 x %2</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>такого файлу немає, і це не один із наборів %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Множник спуску</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Миттєво</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>цей пошук потребує забагато пам’яті; спробуйте менше рядів</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Фігури або шаблон, наприклад I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Файл із малюнком поля або fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Жодна фігура не може бути вище за стільки рядів.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Без запасу.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>З поворотами на 180°.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>найбільша висота стосу тут, у рядах: %1</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>висота</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Керування</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Рух, поворот, скидання, запас і перші ряди.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Рух і скидання</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Повний ряд зникає. Пересуньте фігуру над прогалину і скиньте її. Кольоровий контур під нею, її тінь, показує, куди вона впаде.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>Так ця фігура не влізе. Поверніть її за годинниковою стрілкою, пересуньте над прогалину і скиньте.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Що буде далі</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Під написом «Далі» видно наступні фігури. Знайдіть кожній фігурі її прогалину. Другу треба повернути.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Запас відкладає фігуру й дає вам наступну. Так дістаньте довгу фігуру й очистіть чотири ряди за раз: це четвірка.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>Поворот в обидва боки</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Фігуру можна повертати за годинниковою стрілкою або проти неї. Для кожної з цих прогалин потрібен свій поворот.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J і L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Фігури названо за літерами, на які вони схожі. Тут спершу йде J, а потім L. Вони дзеркальні, і жоден поворот не зробить з однієї іншу. Знайдіть кожній її прогалину.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Поверніть J за стрілкою, а L — проти стрілки.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Повернення із запасу</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Довга фігура, I, прийшла зарано. Відкладіть її в запас і поставте квадратну фігуру, O. Потім знову скористайтеся запасом, щоб повернути I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Спуск і підсування</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>Після спуску фігура ще може рухатися. Тримайте клавішу спуску, доки L не приземлиться, посуньте її ліворуч під навислі квадратики і скиньте. Це підсування. O завершить ряд.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L має торкнутися дна, перш ніж ви посунете її під навіс.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Спорожніть поле</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Прибрати з поля всі квадратики — це повне очищення. Перші три фігури точно заповнюють прогалину, але одна з них приходить зарано. Тримайте її в запасі, доки місце не буде готове.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Спершу йдуть L і J, а O стає між ними.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Укладання</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Будуйте рівний стос без дірок і робіть четвірки.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Не лишайте дірок</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Фігури, що впали, — це ваш стос. Дірка — порожня клітинка в ньому з квадратиком зверху; її ряд не очистити, доки ви її не відкриєте. Ставте кожну фігуру туди, куди пасує її низ: поверніть T двічі.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>Для O потрібні два стовпці однакової висоти.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Сходинки</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Дві фігури-зигзаги на рівному завжди лишають дірку. Їм потрібна сходинка заввишки в один квадратик. Вони можуть лягти біля неї або стати на неї.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Шукайте місця, де висота змінюється рівно на один квадратик.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Тримайте стос рівним</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>На рівному стосі є місце майже для будь-якої фігури, а серед веж і глибоких прогалин — ні. Спершу заповнюйте низини.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>До кожної з трьох низин пасує одна з ваших фігур.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Дивіться наперед</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Перед скиданням погляньте на фігури під написом «Далі». Для другої фігури ще немає доброго місця. Створіть його першою.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Покладіть першу фігуру плазом, щоб зигзаг міг лягти біля неї.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Тримайте колодязь</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Лишайте один крайній стовпець порожнім: його називають колодязем. Заповніть решту дев’ять стовпців на чотири ряди, і I зробить четвірку.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Одного колодязя досить</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Для другої глибокої прогалини потрібна друга I, а на неї можна довго чекати. Заповнюйте вузьку прогалину, поки її глибина лише два квадратики. Туди пасує J або L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Підвісьте першу фігуру у вузьку прогалину, а колодязь лишіть відкритим.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Виправте навіс</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Фігура не на своєму місці утворила навіс. Не будуйте над ним. Підсуньте під нього фігуру, поки збоку ще відкрито, і укладайте далі.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Опустіть T пласким боком донизу, а тоді посуньте її під навіс.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Зріжте верхівку</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Стос росте, а I не видно. Очищайте верхні ряди іншими фігурами й нічого не лишайте над колодязем. Це називають зрізанням.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Усе, що ви кладете в колодязь, має зникнути з очищеними рядами.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Цілий мішок</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Фігури надходять мішками: усі сім у перемішаному порядку. Тут першою йде I. Тримайте її в запасі, поки укладаєте решту шість, а тоді зробіть четвірку.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>Після шостої фігури дістаньте I із запасу.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Укладайте самі</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Тепер фігури щоразу йдуть у новому порядку. Тримайте стос рівним, лишайте сходинку для зигзагів і відкладайте фігуру, яка не пасує. Якщо вийшла дірка, очистіть ряди над нею.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Четвірки самотужки</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Укладайте дев’ять стовпців, а скраю тримайте колодязь. Якщо I прийшла рано, відкладіть її в запас. Якщо вийшла дірка, очистіть ряди над нею і грайте далі.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Техніка</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Ставте фігури з найменшою кількістю натискань.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Ковзання до стінки</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Техніка — це вміння натискати якнайменше; зайве натискання — огріх техніки. Тримайте клавішу руху, і фігура ковзне до стінки. Це рахується як одне натискання.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>Ковзання і крок назад</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Щоб стати за стовпець від стінки, ковзніть до неї і зробіть крок назад. Це два натискання, а окремими кроками було б три.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Коротший поворот</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Один поворот проти стрілки дає те саме, що три за стрілкою. Користуйтеся обома клавішами повороту й ніколи не повертайте тричі.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Поверніть J проти стрілки, а L — за стрілкою.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Поворот, потім ковзання</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Щоб поставити фігуру сторч біля стінки, спершу поверніть її, а тоді ковзніть. Якщо спершу ковзнути, після повороту може лишитися прогалина в один стовпець.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Ковзання, потім поворот</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Щоб поставити фігуру сторч за стовпець від стінки, спершу ковзніть, а тоді поверніть. Біля лівої стінки повертайте за стрілкою, біля правої — проти. Крок назад не потрібен.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S і Z: два способи</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Будь-який поворот ставить S чи Z сторч, але в різних місцях: проти стрілки — лівіше, за стрілкою — правіше. Вдалий поворот заощаджує натискання.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: проти стрілки і крок ліворуч. Z: за стрілкою і крок праворуч.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>I сторч</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I після різних поворотів теж стає в різні стовпці. Від лівої стінки поворот проти стрілки дає другий стовпець, а за стрілкою — третій. Біля правої стінки — навпаки.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Спершу посуньте кожну I до ближчої стінки. Тоді вистачить одного повороту.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Мішок без огріхів</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>До будь-якого місця можна дістатися щонайбільше двома рухами й двома поворотами. Продумайте клавіші для кожної фігури, перш ніж натискати.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Техніка самотужки</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Тепер вибирайте місця самі. Грайте повільно й спершу думайте про клавіші. Швидкість прийде, коли думати про них уже не доведеться.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>На час</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Тримайте рівний темп і, ставлячи фігуру, дивіться на наступні. Рахується будь-яке очищення, тож тримайте стос низьким і простим.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Розкопки</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Очищайте сміття й виходьте зі скрути.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Сміття</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Сміття — це сірі ряди з прогалиною в кожному. Заповніть її, і ряд зникне, як будь-який інший. Поставте цю фігуру сторч, щоб дістати одразу два ряди.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Відкрийте прогалину</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Ваші квадратики накривають прогалину в смітті. Очистіть їхній ряд, і вона знову відкриється.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Спершу завершіть кольоровий ряд.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Бережіть прогалину</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Коли ряд сміття зникає, частина фігури лишається. Спершу знайдіть прогалину в наступному ряду й тримайте цю частину подалі від неї.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Поставте T сторч, виступом від другої прогалини.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Фігура, що не копає</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O не влазить у жодну прогалину в смітті. Ставте таку фігуру на стовпці, під якими немає прогалин: там вона не заважатиме.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Перш ніж ставити O, погляньте на прогалини в усіх рядах.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Четвірка зі сміття</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Коли прогалини в одному стовпці, сміття — це готовий колодязь. Прибережіть I, очистіть ряди над прогалинами, а тоді скористайтеся нею.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Розкопайте власну дірку</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Дірка у вашому стосі — як прогалина в смітті. Очистіть ряди над нею й більше нічого не кладіть на її стовпець.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Дірку накривають два ряди. Треба прибрати обидва.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Виберіть порядок</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Кожна фігура дістає лише до деяких прогалин. Змінюйте порядок за допомогою запасу, щоб кожна фігура очищала ряд.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Подумайте, яка з двох ваших фігур лишить наступну прогалину відкритою.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Назад із верхівки</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>Біля верху не чекайте на четвірку. Очищайте все, що можна, і тримайте середину низькою, бо там з’являються нові фігури.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Спершу очистіть кольорові ряди, не накриваючи прогалини в смітті.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Копайте самі</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Прокопайтеся крізь усе сміття. Рахуйте фігури, а не секунди: перед кожним скиданням перевіряйте, які прогалини воно накриє.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Спіни</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Вкручуйте фігури туди, куди вони ніколи б не впали.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>Подвійний T-спін</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T не може впасти в цей паз, але може в нього вкрутитися. Поставте її сторч, опустіть і поверніть під навіс. Це T-спін, а з двома рядами — подвійний T-спін.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Опустіть T виступом від навісу, а тоді поверніть виступом донизу.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Додайте навіс</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Прогалина у формі T стає пазом, коли накрито один із її верхніх кутів. Поставте першу фігуру так, щоб один квадратик нависав над прогалиною.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Накрийте лише один кут, інакше T не ввійде.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Побудуйте паз</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Паз — це прогалина завширшки в один квадратик, над нею — завширшки в три, а зверху навіс. Завершіть обидва ряди навколо нього, перш ніж прийде T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Лишіть порожнім місце у формі T й не закривайте шлях до нього.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>Одинарний T-спін</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>T-спін, що очищає один ряд, називають одинарним. Тут широкий ряд не завершено, а вузький — так. Вкрутіть T зараз, а потім завершіть другий ряд.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Для T-спіну мають бути заповнені три з чотирьох кутів навколо середини T. Якщо серед них немає обох кутів біля її виступу, це лише міні.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Спіни S і Z</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Коли повороту щось заважає, фігура пробує трохи зміститися. Це відскок. Опустіть кожну фігуру до її прогалини й двічі поверніть в один бік: відскок заведе її під навіс.</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>Повертайте S обидва рази за стрілкою, а Z обидва рази проти стрілки.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Спіни J і L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L або J може ввійти в пласку прогалину крізь отвір завширшки в один квадратик. Опустіть її сторч, гачком над накритою частиною, і поверніть назад. Вона відскочить униз і ляже плазом.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Поверніть L проти стрілки, опустіть, а тоді поверніть за стрілкою. З J зробіть навпаки.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>Спін I</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>I має найдовші відскоки. Опустіть її сторч в отвір у кінці цього тунелю й поверніть, щоб вона лягла всередині.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Якщо I вистрибує з отвору, опустіть її знову й поверніть в інший бік.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>Потрійний T-спін</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Опустіть T пласким боком донизу й посуньте під навіс до упору. Тоді поверніть, і вона відскочить на два ряди вниз, у паз.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Поверніть T виступом до виїмки в середньому ряду.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Побудуйте потрійний</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Для потрійного потрібен навіс над пазом, а під ним один порожній ряд, щоб увійшла T. Завершіть три ряди, а тоді побудуйте навіс.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Навіс має закінчуватися точно над глибоким стовпцем.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Спіни самотужки</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Тримайте T в запасі, поки будуєте паз. Укладайте рівно з обох його боків, а навіс додайте останнім.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Дебюти</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Відомі способи почати з T-спіну чи повного очищення.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Дебют — це відомий спосіб укласти перші мішки. TKI дає подвійний T-спін уже з першого мішка. Для нього потрібна рання I, яка лягає плазом посередині.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Спершу покладіть I. Один зигзаг лягає на неї, а другий стає поруч.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Мета цього дебюту — спорожнити поле десятьма фігурами. Відкладіть I, а з решти шести побудуйте два блоки заввишки чотири ряди. Другий мішок заповнить простір між ними.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Завершіть трьома</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Тут I вже стоїть сторч у Perfect Clear Opener. Решту заповнять три фігури. Ряд може зникнути ще до останньої фігури, і форма простору зміниться.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Перша фігура може одразу очистити верхній ряд.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Завершіть чотирма</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Поки I ще не зіграно, способів завершити більше. Ви бачите п’ять фігур, а потрібно чотири. Виберіть зайву, перш ніж щось ставити.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I може лягти плазом і очистити ряд посередині.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: перший мішок</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>DT Cannon за два мішки будує подвійний T-спін із потрійним під ним. Перший мішок утворює основу. Лишіть стовпець біля O порожнім.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: спіни</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Другий мішок будує навіси. Перша T відскакує вниз, як для потрійного, потім опускається й повертається ще раз для подвійного. Це очищення відкриває потрійний для наступної T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Опускайте кожну T сторч біля верхнього навісу й повертайте весь час в один бік.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: перший мішок</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, або MS2, можна побудувати з будь-якого першого мішка, так або дзеркально. Шість фігур утворюють основу. Сьома чекає в запасі на другий мішок.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Відкладіть першу фігуру в запас.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: потрійний</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Фігура із запасу та другий мішок будують потрійний T-спін. Тримайте верх простим, бо третій мішок має заповнити його для повного очищення.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Один зигзаг накриває виїмку паза, а J чи L утворює навіс.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: повне очищення</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>Після потрійного лишається п’ять рядів. Їх заповнять шість фігур третього мішка. Спершу продумайте, як заповнити нижню прогалину й місце під навісом.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Дебют самотужки</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Тепер мішок щоразу новий. Перш ніж ставити, перегляньте наступні фігури. З ранньою I спробуйте TKI, а інакше — MS2 або власний паз.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Двобій</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Надсилайте сміття суперникові й зупиняйте його атаки.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Атака — це сміття, яке ви надсилаєте. Одиниця не надсилає нічого, двійка — один ряд, трійка — два, а четвірка — чотири. Подвійний T-спін теж надсилає чотири, хоч очищає лише два.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Для I тут немає четвірки. Відкладіть її і зробіть навіс для T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Гасіння</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Червона шкала показує сміття в очікуванні. Воно піднімається, коли ви ставите фігуру, не очистивши ряду. Атакуйте першими, і ваша атака його погасить.</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O нічого не очищає, тож не грайте її першою.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Виграйте час</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Сміття в очікуванні не піднімається після фігури, що очистила хоча б один ряд. Робіть малі очищення, доки не буде готова велика атака.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Кожна фігура має очистити ряд і нічого не лишити над прогалинами в смітті.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Серія</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Четвірка чи T-спін з очищенням утворює серію, якщо попереднє очищення теж було одним із них. Це надсилає на один ряд більше. Тут паз над колодязем, тож T-спін лишить його відкритим для четвірки.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Тримайте серію</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Фігури, що нічого не очищають, серії не уривають, а звичайне очищення — уриває. Після четвірки підготуйте паз. Зайву фігуру поставте там, де вона нічого не очистить і не завадить T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Комбо у два стовпці</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Комбо — це низка фігур, кожна з яких очищає ряд. Що довше воно триває, то більше надсилає кожне очищення. Найлегше робити його в колодязі завширшки два стовпці.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Дивіться, що кожна фігура лишає в колодязі і чи зможе наступна очистити ряд.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Комбо в чотири стовпці</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>У колодязі завширшки чотири стовпці кожна фігура очищає лише один ряд, тож комбо триває довше. У колодязі завжди лишаються три квадратики. Лишайте їх у формі, зручній для наступної фігури.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Відкладайте фігуру, якщо вона лишить форму, до якої ніщо не пасує.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Залп — це велика атака за короткий час, надто швидка, щоб її погасити чи розкопати. Поєднуйте очищення: комбо, T-спін і четвірка в серії додаються.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Почніть із малих очищень, щоб великі припали на кінець комбо.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Атакуйте самі</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Робіть четвірки й T-спіни та не уривайте серії. Малі очищення витрачають стос, а надсилають мало.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Копайте й відповідайте</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Сміття суперника може стати вашою атакою. Де прогалини в одному стовпці, бережіть I для четвірки й не накривайте наступний стовпець прогалин.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Експерт</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Пожертви, ланцюжки T-спінів і укладання 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Укладання 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>В укладанні 6-3 з одного боку колодязя шість стовпців, а з другого — три. Так лишається місце для T-спінів з обох боків. На вузький бік пасує мало фігур, тож плануйте його першим.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Вирішіть, які фігури заповнять три стовпці. Решта піде на широкий бік.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Помітьте паз завчасно</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Паз може ховатися під майже повним рядом. Уявіть стос без цього ряду. Тоді очистіть його фігурою, яка не закриє вхід.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Залишок першої фігури не повинен накривати паз.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Пожертва</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Пожертва — це коли колодязь навмисно накривають заради T-спіну. Квадратики над ним лежать у двох рядах, які очистить спін, тож колодязь знову відкриється.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O нависає над колодязем і утворює бік паза.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Пожертва сторч</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Зигзаг, поставлений сторч, може звисати в колодязь і утворювати бік паза. Після спіну лишиться тільки його верхній квадратик, поруч із колодязем. Навіс додає інша фігура.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>У Super T-spin Double, або STSD, входять, як у потрійний, але його виїмка має висоту два ряди. Перша T очищає два ряди й лишає паз для другої.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Опустіть першу T сторч. Один поворот заведе її під навіс, а наступний — униз.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Побудуйте STSD</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Прогалина завширшки три стовпці може стати STSD. Одна з фігур J і L заповнює її бік і накриває середній стовпець. Друга утворює навіс, як для потрійного.</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>У ряду, де входить T, має бути рівно три порожні клітинки.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Фрактал</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Фрактал — це паз для подвійного T-спіну просто над іншим таким самим. Нижній накрито, але перший спін його відкриває. Тоді той самий навіс слугує ще раз.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Навмисно накрийте кут нижнього паза, щоб завершити верхній.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Увійдіть у цю хрестоподібну прогалину, як для потрійного, а тоді поверніть ще двічі, щоб T дивилася в інший бік. Вона очистить верхній і нижній ряди хреста й лишить другий паз.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Якщо перша T дивиться вгору чи вниз, другий паз втрачено.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Три ряди, потім два</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Якщо в ряду під пазом для потрійного прогалина міститься під виїмкою, навіс можна використати двічі. Після потрійного він накриває подвійний T-спін. Це називають атакою TD.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Побудуйте вхід так, щоб він був і широким рядом подвійного.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Довгий ланцюжок</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Очищайте ряди лише четвірками й T-спінами. Тримайте колодязь біля середини, а коли паза немає, робіть пожертву.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Кожна фігура важлива</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Надсилайте один ряд на кожні дві фігури. Самих четвірок навряд чи вистачить, тож плануйте T-спін для кожної T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Подвійний T-спін уже з першого мішка, на рівному стосі з багатьма продовженнями. Потрібна рання I.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Два мішки будують подвійний T-спін із потрійним просто під ним: повільний початок, а тоді важкий удар.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Коробка, яку заповнює другий мішок, здебільшого спорожнюючи поле після десяти фігур.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Перший мішок, що лишає два плани: повне очищення, якщо дозволить другий мішок, а інакше — подвійний T-спін.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Подвійний T-спін у першому мішку над прогалиною, з якої другий мішок робить іще один спін. Пасує до ранньої O.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>T-спін у першому мішку починає серію, тож потрійний у другому б’є сильніше.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Потрійний T-спін у другому мішку й повне очищення в третьому. Будується з будь-якого першого мішка.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Старіша форма Mountainous Stacking, де I лежить плазом на дні: потрійний, а тоді повне очищення.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Потрійний T-спін, а тоді повне очищення, з будь-якого першого мішка. I стоїть сторч біля O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Потрійний T-спін, а тоді дуже ймовірне повне очищення. Потрібна рання I.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Одинарний T-спін, подвійний, а тоді повне очищення: атака з кожним із перших трьох мішків.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Одинарний T-спін, а тоді подвійний, що лишають колодязь для продовження серії. Починається, як Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Потрійний T-спін, а тоді повне очищення; T з першого мішка вбудовано в стіну.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Подвійний T-спін у першому мішку й іще один у другому, для мішків, що не пасують до TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Шість фігур утворюють блок, а наступні чотири лягають у чотири стовпці поруч для повного очищення.</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>гравців у раунді має бути від 1 до %L1</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>його гравці мають поля різних розмірів, а Stackwell не може цього показати</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>у ньому немає гри TETR.IO чи Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>кількість раундів у ньому перевищує %L1</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>його параметр %1 має бути числом від %L2 до %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>його зіграно з параметром TETR.IO %1 зі значенням %2, чого Stackwell не підтримує</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>у ньому не вказано, з якими параметрами й зерном його зіграно</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>це гра Quick Play (zenith), якої Stackwell не підтримує</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>одна з його подій не має часу</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>одна з його ігор не має кінця, отже його обірвано</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>the name of the file is empty</source>
        <translation>назва файлу порожня</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>це папка, а не файл</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>не вдається прочитати: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>файл більший за %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>%1 тут може бути лише %2, а не %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 має бути цілим числом від %2 до %3, а не %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>%1 має бути одним із: %2, а не %3</translation>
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
        <translation>%1 повернута праворуч, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 перевернута, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 повернута ліворуч, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Ширина %L1, висота %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Унизу: %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Вище: %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>У контурі.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Очистить %Ln ряд.</numerusform>
            <numerusform>Очистить %Ln ряди.</numerusform>
            <numerusform>Очистить %Ln рядів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Буде %Ln дірка.</numerusform>
            <numerusform>Буде %Ln дірки.</numerusform>
            <numerusform>Буде %Ln дірок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Пасує.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Упаде сюди:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Контур тут:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Колодязь порожній.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Висота %L1: %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Порожні клітинки:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>У запасі: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Запас порожній.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Далі: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>Очищено %Ln ряд.</numerusform>
            <numerusform>Очищено %Ln ряди.</numerusform>
            <numerusform>Очищено %Ln рядів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Спін.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Повне очищення.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>від %L1 до %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>стовпець %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>стовпці %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Ряд %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Спершу в запас</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Вийти без збереження</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Колодязь</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Повне очищення</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>папки %1 немає</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>немає програми %1, яку можна запустити</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Mini %1-spin</source>
        <translation>Міні %1-спін</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-спін</translation>
    </message>
    <message>
        <source>Combo %L1</source>
        <translation>Комбо %L1</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Атака %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Погашено %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Рівень %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Серія ×%L1</translation>
    </message>
</context>
<context>
    <name>stackwell::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Напишіть щось</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавіатура</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Лише в Практиці. Ці дії можуть мати спільну клавішу з «Почати заново», «На весь екран» або «Як грати».</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрілки</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Для шульги</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Однією рукою</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Власна</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Схема:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Мертва зона стіка:</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Схема замінила ваші клавіші.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, кнопка геймпада %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, клавіша %2</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>%1 належить меню. Натисніть одну клавішу.</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Натисніть кнопку геймпада для дії «%1».</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Натисніть клавішу для дії «%1».</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Вилучити клавішу</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 уже призначено для дії «%2». Перепризначити на «%3»?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Перепризначити</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Клацніть комірку й натисніть клавішу. Клавіші визначаються за розташуванням, тож зміна розкладки на них не впливає.</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Без клавіші: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Дозволити &amp;запас</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Своя гра</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> мс на ряд</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Зростає з рівнем</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Немає</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Нове для кожної гри</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Дайте назву, щоб зберегти на Головній</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Правила:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Фігури:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;Ширина поля:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>&amp;Висота поля:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Початковий &amp;рівень:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>Шви&amp;дкість падіння:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Мета в лініях:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>П&amp;орядок фігур:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>З&amp;ерно:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Назва:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Грати</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>З&amp;берегти</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Видалити…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Видалити свою гру «%1»? Її рекорди залишаться.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Гра з вибраним зерном не потрапляє до таблиці рекордів.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Зерно має бути цілим числом не довшим за 19 цифр.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Поле завузьке для цих фігур.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Цей порядок фігур — лише для тетраміно.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Повтори Stackwell, TETR.IO і Jstris (%1)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Відкрити повтор</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Імпортувати папку з повторами</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Додати фігуру</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>&amp;Копіювати фігуру</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Вилучити фігуру</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Вибрати…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>Назва на&amp;бору:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фігури</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Назва:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>Ко&amp;лір:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>&amp;Частота:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ Із цим набором ще не можна грати: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Малюйте клацанням чи перетягуванням або стрілками й пробілом. Права кнопка або Enter задає центр обертання: точку, навколо якої фігура повертається за класичних правил.</translation>
    </message>
</context>
<context>
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Щоразу ті самі &amp;фігури</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>Скасовувати хід із &amp;зайвими натисканнями</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Мій тренінг</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Тренінг</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Як зараз</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Порожнє</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Чотири стовпці, для комбо</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Поле:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Вимкнено</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Стільки рядів сміття лишається під вашим стосом, і в кожному прогалина в іншому місці.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Така частка вашої атаки повертається до вас.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>&amp;Сир, у рядах:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>Сміття за &amp;часом, рядів на хвилину:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Віддача, у відсотках:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Немає</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Мета:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Кількість:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Ліміт фігур:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Назва:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Почати</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>З&amp;берегти в Уроки</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Копіювати як &amp;текст</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Скопійовано. Кожен, хто вставить цей текст у Stackwell, зможе зіграти.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>Після кожної спроби поле відновлюється, а ваші успіхи підраховуються.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Без мети це Практика, зі скасуванням ходів і підказками.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Зберегти можна лише тренінг на стандартному полі.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Збережено. Шукайте в розділі «Навчання», «Уроки».</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Не вдається зберегти: %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Звідси шляху до мети не знайдено. Краще почати заново.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Фігура не потрапила у свій контур.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseCard</name>
    <message>
        <source>Rated %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button, and the key that does the same</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>The button leads to the next chapter, or to more puzzles</extracomment>
        <translation>Далі: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Більше уроків</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Спробувати</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Зіграти</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Розв’язок</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Здатися</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Новий мішок</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Натисніть %1, щоб обміняти цю фігуру із запасом.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 до упору</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Клавіші: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Дивіться, а щоб спробувати самим, натисніть будь-яку клавішу.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Вправа починається знову.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Ваша черга</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Приклад</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>він не відповів вчасно</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>він аварійно завершився</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>він завершився з кодом %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>його не вдається запустити: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>він надіслав значно більше, ніж його просили</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>він надіслав рядок, що не є об’єктом JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>він відмовляється грати: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>він пропонував лише неприпустимі ходи</translation>
    </message>
</context>
<context>
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Додати дебют</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Мій дебют</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Вставте fumen або посилання на нього. Кожна сторінка — один спосіб побудови, а сторінка, сірі клітинки якої є залишком однієї з попередніх, — продовження.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Не вдається додати дебют: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Назва:</translation>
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
        <translation>цього набору фігур більше немає</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Натомість використано звичайне значення.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>параметр тут</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>Щоб грати в «%1», спершу внесіть зміни.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Графік гри</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Висота стосу</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Очищення</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Фігур/с, до %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Ім’я гравця:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Мова:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Показувати:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;Тінь там, куди впаде фігура</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Сітку</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Клавіші біля колодязя</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;Усі показники під час гри</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>&amp;Огріхи техніки:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>У Спринті й Практиці</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Завжди</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Ніколи</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>&amp;Наступні фігури:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>Ві&amp;длік:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Ніколи</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Перед іграми на час</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Перед кожною грою</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>Після &amp;паузи</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;Відскоки:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Як фігура під час повороту оминає перешкоди. У SRS+ довга фігура поводиться однаково з обох боків. Зміна діє з наступної гри.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Як у системі</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Цю гру не вдається зберегти. Якщо вийти зараз, ви втратите все зігране після останнього збереження.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Схема:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>&amp;Затримка автоповтору (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Скільки тримати клавішу ліворуч чи праворуч, щоб фігура почала ковзати.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Інтервал автоповтору (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Час кожного кроку ковзання. За 0 фігура одразу опиняється біля стінки.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Спуск:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>У скільки разів швидше за звичайне падіння опускається фігура.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>&amp;Пауза ковзання (DCD):</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>Скільки ковзання чекає, коли з’являється нова фігура.</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>За&amp;хист від скидання:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Стільки часу скидання не діє після того, як фігура зафіксувалася сама.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>П&amp;овертати одразу, якщо клавішу затиснуто в кінці відліку (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>&amp;Відкладати одразу, якщо клавішу затиснуто в кінці відліку (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Ці налаштування не діють у режимах «Ретро» й «Аркада».</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Спокійна</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартна</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Швидка</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Змагальна</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Власна</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Рекорди</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Повтори</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Параметри</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Щоб грати на слух, натисніть %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Суть гри</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Режими</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Заповнюйте ряди</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Рухайте й повертайте фігури, що падають, щоб вони заповнювали цілі ряди. Повний ряд зникає і приносить очки.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Не будуйте високо</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Гру програно, коли стос доходить до верху. Намагайтеся не накривати порожніх клітинок: їхні ряди не заповнити, доки ви їх не розкопаєте.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Скидання</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Контур показує, куди впаде фігура. Скидання ставить її туди одразу, а спуск лише пришвидшує падіння.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Запас відкладає фігуру на потім, один раз на кожну фігуру.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Фігуру, що приземлилася, ще пів секунди можна сунути й повертати, навіть у прогалини.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Гра постійно зберігається: виходьте коли завгодно й продовжуйте з Головної.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>немає клавіші</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Клавіші можна змінити в розділі «Параметри», «Керування».</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Чотири ряди за раз дають удвічі більше, ніж чотири поодинці, тож тримайте один стовпець вільним для довгої фігури.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-спін</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Вкрутіть T у прогалину, куди вона не могла б упасти. З двома очищеними рядами це дає більше очок, ніж четвірка.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Серія: четвірка чи T-спін після іншого такого очищення, без простішого між ними, дає в півтора раза більше.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Комбо: кожна наступна фігура поспіль, що щось очищає, приносить бонус.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Повне очищення: спорожніть колодязь цілком і отримайте великий бонус.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Техніка — це вміння ставити фігуру з найменшою кількістю натискань. Огріх коштує не очок, а лише часу; Тренажер техніки покаже найкращі клавіші.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Кожна гра записується. У повторі можна переграти її з будь-якого місця у Практиці, зі скасуванням ходів.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Очищаючи ряди, ви надсилаєте сміття: сірі ряди, що підіймають стос суперника знизу. Хто перший дійде до верху, той програє раунд.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Захист</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Сміття спершу чекає на червоній шкалі біля вашого колодязя. Атакуйте, поки воно чекає, і погасите його ряд за ряд. Решта підніметься, коли ви поставите фігуру, що нічого не очистить.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Більші очищення надсилають більше, а серії, комбо й повні очищення ще додають:</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>Налаштовуючи матч, можна вибрати й інші правила атаки:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Очистіть 150 ліній. Щодесять ліній фігури падають швидше, а ви піднімаєтеся дедалі вище з колодязя.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Як Марафон, але гра триває, доки стос не дійде до верху.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Швидкість не змінюється, а повний колодязь просто спорожняється. Завершуйте гру коли завгодно.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Очистіть 20, 40 або 100 ліній. Важить лише ваш час.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Наберіть якнайбільше очок за дві хвилини. Найвигідніші — четвірки й T-спіни.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>На початку в колодязі лежать ряди завалу, у кожному одна прогалина. Очистіть їх усі якнайшвидше.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Прості правила: фігуру не можна відкласти чи посунути після приземлення.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Правила 8-бітної приставки: фігури випадають навмання, немає ні запасу, ні скидання.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Правила ігрового автомата. Кожна фігура й кожна лінія додає рівень, аж до 999, а перейти кожну сотню можна лише очищенням. За очки ви отримуєте ранг.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Виберіть правила, розмір колодязя та фігури й збережіть гру під своєю назвою.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Ніщо не падає, доки ви не захочете. Скасовуйте ходи, малюйте на полі й просіть підказок.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Два колодязі поруч. Ваші очищення надсилають сміття суперникові.</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Висновки</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Звички, що шкодять найбільше, з прикладами для перегляду</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Усі</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точність</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Фігур/с</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 на 100 фігур</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Фігура %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Читання повторів…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Завершіть гру щонайменше з 20 фігур або імпортуйте таку, і тут з’явиться її аналіз.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Аналіз ваших ігор: %L1 із %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>На основі %Ln гри.</numerusform>
            <numerusform>На основі %Ln ігор.</numerusform>
            <numerusform>На основі %Ln ігор.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Щоб додати імпортовані матчі, відкрийте один із них і натисніть «Це я» на своєму боці.</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Запрошення</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Копіювати запрошення</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Показувати в локальній мережі</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Відкрити для інтернету</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Надішліть запрошення друзям. Якщо друг в іншому домі, спершу виберіть «Відкрити для інтернету»: гра попросить ваш роутер його пропустити.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Впустити</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Відмовити</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 хоче приєднатися. Чи видно на екрані цього гравця %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Приєднатися до кімнати</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше ім’я</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Запрошення</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Вставте запрошення або введіть адресу</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Кімнати у вашій мережі</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адреса</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Приєднатися</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Пошук… Друг у вашій мережі може відкрити кімнату через «Двобій», «Створити».</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Сюди запрошення не потрібне: вас впускає господар.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Стовпець %L1, ряд %L2: порожньо</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Стовпець %L1, ряд %L2: заповнено</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Натисніть…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Натисніть клавішу…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Рух</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Фарба, гумка</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Лінія</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Колір</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Назад, уперед</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Порада, план</translation>
    </message>
    <message>
        <source>New bag</source>
        <translation>Новий мішок</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Зразок</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>С&amp;цени за колодязем</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Висока &amp;контрастність</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Стиль клітинок:</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>&amp;З’єднувати квадратики фігури</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>Кольори &amp;фігур:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартні</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>Для протанопії (червоний)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>Для дейтеранопії (зелений)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>Для тританопії (синій)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>&amp;Візерунок для кожної фігури</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Ефекти:</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Менше руху</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Вимикає всі ефекти, що рухаються чи блимають.</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Плитка</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Плаский</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Самоцвіт</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Цукерка</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Неон</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Піксель</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Геймпад: A — вибрати, B — назад, LB і RB — перехід між елементами</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Це посилання на повтор, а Stackwell нічого не завантажує. Збережіть повтор із його сайту й відкрийте файл тут.</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Не вдається відкрити текст: %1.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Гру на слух вимкнено.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Гру на слух увімкнено. Почніть із першого уроку, Дзену чи Практики.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Показники</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Ці раунди разом</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Перемоги</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Комп’ютер</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Програма-бот</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Двоє гравців</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Раундів до перемоги</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>З друзями, удома чи через інтернет:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Створити</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Приєднатися</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Сильнішає, коли ви виграєте раунд, і слабшає, коли програєте. Послаблює натиск, поки вам скрутно.</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Зараховується лише матч проти одного бота на його власній швидкості.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Боти</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Рівень</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Швидкість</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>За рівнем</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 фіг./с</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Фігур/с</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Атака/хв</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Виграно</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Програно</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, зараз %L2</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Виберіть бота</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Будь-яка програма, що підтримує протокол ботів TBP. Вона працює з вашими правами, тож вибирайте лише ту, якій довіряєте.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Робоча папка</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Там, де працює Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Огляд…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Мілісекунд на фігуру</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Клавіші й чутливість кожного гравця можна змінити в Параметрах.</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Виберіть суперника</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Правила: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Власні</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Ціль: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>У кімнаті</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Пінг</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Додати бота</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Надсилає</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Фора: яка частка атаки вибраного гравця доходить.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Господар</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Надсилає %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Не на зв’язку</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Грає</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Дивиться</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Наступний матч</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Готово</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Не готово</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 мс</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Вилучити гравця %1 з кімнати?</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Найкращий момент: %1, атака %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Найкращий момент: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>У грі</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Рушій</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Спроба</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Який варіант показано в колодязі (пробіл)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Назад за варіантом (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Уперед за варіантом (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← — крок, ⇤ — ковзання до стінки, ↻ — поворот.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Жодної фігури не поставлено, тож аналізувати нічого.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш хід</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Поставте фігуру звичними клавішами, і рушій оцінить хід.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Ваша спроба: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Фігура %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Фігура %L1: варіант рушія</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Зіграний хід: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Втрачений шанс</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Фігура %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Натиснуто: %1     Потрібно: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Помилка %L1 із %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Ви знайшли %L1 із %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Це найкращий хід.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Це добрий хід.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Контур показує хід рушія.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Спробуйте ще.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Є кращий хід. Спробуйте ще.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Контур показує ваш хід. Знайдіть кращий і зіграйте його.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Інше місце дало б протриматися довше</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Надійний хід, хоча рушій віддає перевагу іншому</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Не гірше за хід рушія</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 із %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Спершу в запас</translation>
    </message>
</context>
<context>
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Стос сягнув верху, колодязь знову порожній.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Лягла.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Opening the replay…</source>
        <translation>Відкриття повтору…</translation>
    </message>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Не вдається зберегти ваші останні результати. Якщо вийти зараз, їх може бути втрачено.</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell не може зберігати дані. Можна грати далі, але все нове зникне після виходу.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(і ще %n проблема)</numerusform>
            <numerusform>(і ще %n проблеми)</numerusform>
            <numerusform>(і ще %n проблем)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Усе, що вдалося прочитати, збережено. Початковий файл тепер лежить поруч під назвою %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Дебюти</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Що пасує до мішка? Введіть: IZSLOJT</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Продовження</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Вилучити…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Додати…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Створити власний дебют із fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Який із ваших дебютів пасує до цього мішка?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Тренуватися</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Мішки</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Вдало</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>З цим мішком</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Перший мішок, також дзеркально</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>Із запасом його можна побудувати з %L1% перших мішків.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>Жоден не пасує до цього мішка</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Вилучити «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Початковий рівень</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Рівень</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Мета</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фігури</translation>
    </message>
</context>
<context>
    <name>stackwell::PageScreen</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>stackwell::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Почати заново</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Завершити гру</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Зберегти й вийти</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecePanel</name>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Черга і запас</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Порожньо</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Першою йде поточна фігура. Після останньої порядок знову випадковий.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Фігури цієї гри: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>&amp;Черга:</translation>
    </message>
    <message>
        <source>&amp;Hold:</source>
        <translation>&amp;Запас:</translation>
    </message>
</context>
<context>
    <name>stackwell::PositionsDialog</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln фігура</numerusform>
            <numerusform>%Ln фігури</numerusform>
            <numerusform>%Ln фігур</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Позиції з Практики</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Продовжити</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Видалити…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>Найновіша — перша. Позиція лишається тут, доки ви її не видалите.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Минулих позицій немає. Тут буде кожна, яку ви залишите в Практиці.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Видалити цю позицію?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Видалити</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>цей fumen не має сторінок</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Drill…</source>
        <translation>Тренінг…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Фарба</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Тягніть по колодязю, щоб малювати чи стирати. Клацніть тут, щоб змінити колір.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистити</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Черга…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Відкрити поле з буфера обміну. Це має бути fumen — код, яким гравці діляться полями.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Попередня сторінка</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Наступна сторінка</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Падає</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Не падає</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Сторінка %L1 із %L2</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Забагато натискань (досі таких випадків: %L1). Спробуйте: %2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Спершу в запас</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Пошук…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Повне очищення за %Ln фігуру. Натискайте знову для кожного кроку.</numerusform>
            <numerusform>Повне очищення за %Ln фігури. Натискайте знову для кожного кроку.</numerusform>
            <numerusform>Повне очищення за %Ln фігур. Натискайте знову для кожного кроку.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>У межах шести рядів повного очищення не знайдено</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Для цього потрібні сучасні правила, тетраміно і звичайне поле</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Параметри</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Керування</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Чутливість</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Вигляд</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Двоє гравців</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Відновити типові значення на сторінці «%1»?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Відновити</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Результати з часом</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Найкращий досі</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Якість стосу</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, виграно</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, програно</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Гравець</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Чию гру переглядати, аналізувати й переймати (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Попередній і наступний раунд (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Це я</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Це я</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Тоді імпортовані матчі відкриватимуться з боку цього гравця.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Збігається з підсумками у файлі</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Unverified</source>
        <translation>Не підтверджено</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln раунд</numerusform>
            <numerusform>%Ln раунди</numerusform>
            <numerusform>%Ln раундів</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Тривалість</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Не завершено</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Нічия</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Як глядач</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Перемога</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поразка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln гравець</numerusform>
            <numerusform>%Ln гравці</numerusform>
            <numerusform>%Ln гравців</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Повтори</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Відкрити файл…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Видалити…</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Імпорт папки…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Дивитися</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Зіграні тут</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Імпортовані</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Читання повторів…</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Відкрийте, перетягніть чи вставте повтори TETR.IO і Jstris, щоб вивчати їх. Вони лишаються тут, доки ви їх не видалите.</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Повторів ще немає. Тут буде кожна гра, яку ви завершите.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Тут зберігаються ваші останні ігри (%L1), ігри з таблиць рекордів та ігри із зіркою.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Зняти зірку</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Додати зірку</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Експортувати повтор</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Видалити «%1» з імпортованих? Початковий файл залишиться.</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Видалити цей повтор гри «%1»? Рекорд залишиться в таблиці.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Аналіз</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Попередня фігура (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Наступна фігура (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Швидкість (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала часу</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Очищення позначено над лінією, а огріхи техніки — під нею.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Переграти</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Грати далі з цієї позиції в Практиці (Enter)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Не підтверджено</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Пауза (пробіл)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Відтворити (пробіл)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Фігура %L3</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Грати ще</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Аналіз</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Дивитися</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Рекорди</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Час вийшов!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Вам вдалося!</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Новий рекорд!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Кінець гри</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Гру завершено</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>Місце %L1. Ваш рекорд: %2.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Ваш перший результат. Зможете краще?</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Новий особистий рекорд! Було: %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Поза топ-%L1. Ваш рекорд: %2.</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>До рекордів потрапляє лише пройдена до кінця гра.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Практика не потрапляє до таблиці рекордів.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Жодної фігури не поставлено, тож ця гра не зараховується.</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Гра з іншими правилами атаки не потрапляє до таблиці рекордів.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Гра з вибраним зерном, чергою чи полем не потрапляє до таблиці рекордів.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Аналіз… %L1%</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Аналіз</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Гравець</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Усі ходи</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Важливі ходи</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Показати менше</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Показати всі</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Переграти</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Грати далі з цієї позиції в Практиці</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Спробувати хід</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Зіграйте тут хід і отримайте оцінку (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Вчитися на помилках</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Знайдіть кращий хід для кожної помилки (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Ви знайшли %L1 із %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Над чим працювати: %1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Точність %L1%</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Без помилок</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln помилка</numerusform>
            <numerusform>%Ln помилки</numerusform>
            <numerusform>%Ln помилок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln втрачений шанс</numerusform>
            <numerusform>%Ln втрачені шанси</numerusform>
            <numerusform>%Ln втрачених шансів</numerusform>
        </translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Техніка %L1%</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершити</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Наступна</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Якщо ви вийдете, кімната закриється для всіх.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Якщо ви вийдете з кімнати, то вибудете з матчу.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Вийти з кімнати?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Не вдається відкрити кімнату: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Закрити кімнату</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Вийти з кімнати</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomHost</name>
    <message>
        <source>Bot %1</source>
        <translation>Бот %1</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomRoundScreen</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>%1 asks to join. You can answer in the room.</source>
        <translation>%1 хоче приєднатися. Відповісти можна в кімнаті.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Поза кімнатою</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Відновлення з’єднання…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Не на зв’язку</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Назад до раунду</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Кімната й чат</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Здати раунд</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Раунд триває</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Гру в кімнаті не можна призупинити.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Дивитися</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Аналіз</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Кімната</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Ви перемогли!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 перемагає!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Матч перервано</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Ви виграли раунд</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 виграє раунд</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Раунд не зараховано</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>У раунді нічия</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Ігри розсинхронізувалися: ті самі клавіші дали різні колодязі на двох комп’ютерах.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Раунд закінчується через годину.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Поразку нікому не зараховано, а повтори збережено.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Ще не готові: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Для матчу потрібно щонайменше двоє гравців.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Готово</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Наступний раунд</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Грати наступний матч</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Надсилає %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Якщо зник господар, ніхто не програв. Якщо обірвався ваш зв’язок, інші продовжили без вас. Повтори збережено.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Господар змінив правила. Їх показано в кімнаті.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Показати колодязі</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>Кімната має нове запрошення. Старе більше не діє.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Запрошення скопійовано. Вставте його в чат.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>З’єднання…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Чекаємо, доки господар вас впустить. Назвіть йому цей код: він є і на його екрані.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Кімната</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Спробувати ще</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Потрібно перемог: %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Раундів до перемоги</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Лише дивитися</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Зайняти місце</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>До матчу</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Готово</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>З’єднання обірвалося. Відновлення…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Триває матч.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Усі місця зайнято. Ви дивитеся, доки якесь не звільниться.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Для матчу потрібно щонайменше двоє гравців.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Матч почнеться, коли всі гравці будуть готові.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Наступний матч: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Правила змінилися: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Гравці й чат</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Змінювати правила може лише господар.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Цей матч почався без вас. Можете подивитися його і зіграти в наступному.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Місце</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoresScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Рекорди</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Поступ за показником</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Вилучити…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Вилучити всі…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Дивитися</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Рекордів ще немає.
Завершіть гру, і вона стане першою.</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>У цій грі рекордів ще немає.
Завершіть її хоч раз або виберіть іншу вгорі.</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>В усіх режимах:  ігор %1  ·  ліній %2  ·  фігур %3  ·  час %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Повтору цієї гри більше немає.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Вилучити результат %1 гравця %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Вилучити всі результати гри «%1»?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Вилучити всі</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Експортувати рекорди</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файли CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Гра з геймпадом</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Сітка для малювання</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Редактор фігур</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Спробувати</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Набір фігур</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ще не збережено</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новий</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Мої фігури</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублювати</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Імпорт</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Експорт</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копія)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>У цьому наборі є незбережені зміни.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Видалити набір «%1»? Збережені ігри й рекорди з ним залишаться.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Імпортувати фігури</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Набори фігур (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Експортувати фігури</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Спробувати</translation>
    </message>
</context>
<context>
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Ви</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Музика під час гри</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>&amp;Вимкнути всі звуки</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Гучність &amp;ефектів:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>&amp;Гучність музики:</translation>
    </message>
    <message>
        <source>Play &amp;by ear</source>
        <translation>Гра на &amp;слух</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Читач екрана озвучує кожен хід, звуки лунають з боку фігури, а в Дзені фігури чекають на вас.</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрити</translation>
    </message>
</context>
<context>
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln зірка</numerusform>
            <numerusform>%Ln зірки</numerusform>
            <numerusform>%Ln зірок</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Тренажер техніки</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Натиснути</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Тримати до стінки</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Тримати до приземлення</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Правильно: %L1 із %L2  ·  Поспіль: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Заповніть контур</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Саме так</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Повз контур</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Натискань: %L1, потрібно: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Спробуйте ще раз, ось так:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Натискайте якнайменше. Утримання клавіші, доки фігура не дійде до стінки, рахується як одне натискання.</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Кожна точка — гра. Лінія й число — середнє за останні ігри (%L1).</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Пробна гра</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Клацніть тут, щоб спробувати</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Чотири повороти</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Затримка автоповтору (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Інтервал автоповтору (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Множник спуску</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Це діє лише у Двобої двох людей. Delete вилучає клавішу.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>%1 уже призначено для дії «%2». Перепризначити на «%3»?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Перепризначити</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusRulesPage</name>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Безладність</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Як часто дірка зміщується від одного ряду атаки до наступного.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Ніколи</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Кожні %L1 с</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Пришвидшення</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Фігури падають дедалі швидше, щоб кожен раунд дійшов кінця.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Лівий надсилає</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Яка частка атаки лівого колодязя доходить. У грі проти бота це ваш колодязь.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Правий надсилає</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>Те саме для правого колодязя. Зменште, щоб послабити суперника.</translation>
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
        <translation>Ваш останній матч збережено. Його можна продовжити з Головної.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Потрібно перемог: %L1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Почати заново</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Зберегти й вийти</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Головна</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Дивитися</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Аналіз</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Грати ще</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Наступний раунд</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>У раунді нічия</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 перемагає!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 виграє раунд</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Ви перемогли!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Ви виграли раунд</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Ви програли</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Ви програли раунд</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Бот вибув, бо %1.</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1: технічна поразка</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Бот не може грати</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Перевірте його команду в розділі «Двобій», «Програма-бот».</translation>
    </message>
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Enter — пропустити решту</translation>
    </message>
</context>
</TS>
