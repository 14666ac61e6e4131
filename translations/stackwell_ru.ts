<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>About</name>
    <message>
        <source>About Stackwell</source>
        <translation>О программе Stackwell</translation>
    </message>
    <message>
        <source>A falling-block game.</source>
        <translation>Игра с падающими блоками.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Свободная программа под лицензией MIT. Переводы выполнены языковой моделью.</translation>
    </message>
</context>
<context>
    <name>ActivityFactory</name>
    <message>
        <source>This is a replay, not a game that can be continued.</source>
        <translation>Это реплей, а не игра, которую можно продолжить.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>the file is cut short</source>
        <translation>файл обрезан</translation>
    </message>
    <message>
        <source>the file is damaged or has been altered</source>
        <translation>файл повреждён или был изменён</translation>
    </message>
</context>
<context>
    <name>BoardFormat</name>
    <message>
        <source>%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one</source>
        <translation>%1 — не клетка; пустая обозначается . или _, а заполненная — буквой или #</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the board is %1 wide</source>
        <translation>
            <numerusform>в этом ряду %n клетка, а ширина поля — %1</numerusform>
            <numerusform>в этом ряду %n клетки, а ширина поля — %1</numerusform>
            <numerusform>в этом ряду %n клеток, а ширина поля — %1</numerusform>
        </translation>
    </message>
    <message>
        <source>too many rows: this board has room for %1</source>
        <translation>слишком много рядов: на этом поле их помещается не больше %1</translation>
    </message>
</context>
<context>
    <name>BotCommands</name>
    <message>
        <source>this is not a JSON object of at most 1 MiB</source>
        <translation>это не объект JSON размером до 1 МиБ</translation>
    </message>
    <message>
        <source>The other bot&apos;s program, with its arguments.</source>
        <translation>Программа другого бота с её аргументами.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Сколько игр сыграть.</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each later game takes the next.</source>
        <translation>Сид первой игры; каждая следующая берёт следующий по порядку.</translation>
    </message>
    <message>
        <source>the other bot cannot play: %1</source>
        <translation>другой бот не может играть: %1</translation>
    </message>
    <message>
        <source>game %1: the other bot forfeits: %2</source>
        <translation>игра %1: другому боту засчитано поражение: %2</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>не удаётся записать в стандартный вывод</translation>
    </message>
    <message>
        <source>The folder that the other bot runs in.</source>
        <translation>Папка, в которой запускается другой бот.</translation>
    </message>
    <message>
        <source>How long the other bot thinks, if not as long as the built-in one.</source>
        <translation>Сколько думает другой бот, если не столько же, сколько встроенный.</translation>
    </message>
</context>
<context>
    <name>BotProtocol</name>
    <message>
        <source>the board must be 40 rows of 10 cells</source>
        <translation>поле должно состоять из 40 рядов по 10 клеток</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>фигуры %1 не существует</translation>
    </message>
    <message>
        <source>that move cannot be played here</source>
        <translation>такой ход здесь невозможен</translation>
    </message>
</context>
<context>
    <name>CellStyle</name>
    <message>
        <source>a layer has no setting %1</source>
        <translation>у слоя нет параметра %1</translation>
    </message>
    <message>
        <source>this style is for a newer version of Stackwell</source>
        <translation>этот стиль предназначен для более новой версии Stackwell</translation>
    </message>
    <message>
        <source>a style&apos;s sections are its layers, from [1] to [9]</source>
        <translation>разделы стиля — это его слои, от [1] до [9]</translation>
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
        <translation>Фигуры: %1 или файл.</translation>
    </message>
    <message>
        <source>The visible board, from 4x8 to 32x40.</source>
        <translation>Видимое поле, от 4x8 до 32x40.</translation>
    </message>
    <message>
        <source>The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998.</source>
        <translation>Начальный уровень: от 1 до 20; «Ретро» — от 0 до 19; «Аркада» — от 0 до 998.</translation>
    </message>
    <message>
        <source>Fixes the order of the pieces.</source>
        <translation>Фиксирует порядок фигур.</translation>
    </message>
    <message>
        <source>Lines for Sprint and Custom; garbage rows for Dig.</source>
        <translation>Линии в режимах «Спринт» и «Своя игра»; ряды мусора в режиме «Раскопки».</translation>
    </message>
    <message>
        <source>Custom: the rules: %1.</source>
        <translation>Своя игра: правила: %1.</translation>
    </message>
    <message>
        <source>Custom: the randomizer: %1.</source>
        <translation>Своя игра: генератор фигур: %1.</translation>
    </message>
    <message>
        <source>Custom: play without hold.</source>
        <translation>Своя игра: играть без запаса.</translation>
    </message>
    <message>
        <source>Custom: a fixed time for each row of fall.</source>
        <translation>Своя игра: постоянное время падения на один ряд.</translation>
    </message>
    <message>
        <source>The kicks under Modern rules: %1.</source>
        <translation>Уолл-кики при современных правилах: %1.</translation>
    </message>
    <message>
        <source>The first pieces, such as TIO or I3,L3,T.</source>
        <translation>Первые фигуры, например TIO или I3,L3,T.</translation>
    </message>
    <message>
        <source>A file that draws the board to start from.</source>
        <translation>Файл с рисунком начального поля.</translation>
    </message>
    <message>
        <source>The delay before left and right repeat.</source>
        <translation>Задержка перед автоповтором влево и вправо.</translation>
    </message>
    <message>
        <source>The time between repeats; 0 goes straight to the wall.</source>
        <translation>Интервал автоповтора; при 0 — сразу до стены.</translation>
    </message>
    <message>
        <source>How long a repeat waits for each new piece.</source>
        <translation>Пауза автоповтора при каждой новой фигуре.</translation>
    </message>
    <message>
        <source>Soft drop as a multiple of gravity, or instant.</source>
        <translation>Софт-дроп: множитель гравитации или instant.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Показывает эту справку.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Показывает версию.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Попробуйте --help.</translation>
    </message>
    <message>
        <source>The attack rules: %1.</source>
        <translation>Правила атаки: %1.</translation>
    </message>
    <message>
        <source>Versus: how often the hole moves within one attack, from 0 to 100.</source>
        <translation>Дуэль: как часто дыра смещается в пределах одной атаки, от 0 до 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Дуэль: через каждый такой промежуток фигуры падают быстрее.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Дуэль: какая доля атаки каждой стороны доходит, например 100,50.</translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Начать &amp;заново</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>Завершить &amp;игру</translation>
    </message>
    <message>
        <source>H&amp;ome</source>
        <translation>&amp;Главная</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Рекорды</translation>
    </message>
    <message>
        <source>Rep&amp;lays</source>
        <translation>Реп&amp;леи</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Открыть реплей…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Copy Position as Fumen</source>
        <translation>&amp;Копировать позицию как fumen</translation>
    </message>
    <message>
        <source>Copy &amp;Moves as Fumen…</source>
        <translation>Копировать &amp;ходы как fumen…</translation>
    </message>
    <message>
        <source>Copy Board as &amp;Image</source>
        <translation>Копировать поле как &amp;изображение</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>П&amp;редыдущая страница</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Следующая страница</translation>
    </message>
    <message>
        <source>&amp;Earlier Positions…</source>
        <translation>Пре&amp;жние позиции…</translation>
    </message>
    <message>
        <source>&amp;Gravity</source>
        <translation>&amp;Гравитация</translation>
    </message>
    <message>
        <source>&amp;Queue and Hold…</source>
        <translation>Очередь и &amp;запас…</translation>
    </message>
    <message>
        <source>Paint with &amp;Keys</source>
        <translation>Рисовать с к&amp;лавиатуры</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>О&amp;чистить поле</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>По&amp;дсказка</translation>
    </message>
    <message>
        <source>&amp;Find a Perfect Clear</source>
        <translation>&amp;Найти Perfect Clear</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Полный &amp;экран</translation>
    </message>
    <message>
        <source>Show &amp;Keys</source>
        <translation>Показывать &amp;клавиши</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Параметры…</translation>
    </message>
    <message>
        <source>&amp;Shape Editor…</source>
        <translation>&amp;Редактор фигур…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Stackwell</source>
        <translation>&amp;О программе Stackwell</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>О &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Сдвиг влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Сдвиг вправо</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Софт-дроп</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Хард-дроп</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Поворот по часовой</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Поворот против часовой</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Поворот на 180°</translation>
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
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Найти Perfect Clear</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Показывать &amp;всю статистику</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>&amp;Аналитика</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>И&amp;мпорт папки…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen or Replay</source>
        <translation>&amp;Вставить fumen или реплей</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>неожиданный аргумент %1</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>требуется --%1</translation>
    </message>
    <message>
        <source>this command takes one argument. Try --help.</source>
        <translation>эта команда принимает один аргумент. Попробуйте --help.</translation>
    </message>
    <message>
        <source>How long a bot thinks about each piece.</source>
        <translation>Сколько бот думает над каждой фигурой.</translation>
    </message>
    <message>
        <source>Also writes the game as a replay.</source>
        <translation>Также записывает игру как реплей.</translation>
    </message>
    <message>
        <source>stackwell-cli: warning: %1</source>
        <translation>stackwell-cli: предупреждение: %1</translation>
    </message>
    <message>
        <source>What to press, such as &quot;cw +left 500ms -left drop&quot;.</source>
        <translation>Что нажимать, например &quot;cw +left 500ms -left drop&quot;.</translation>
    </message>
    <message>
        <source>the input is larger than 32 MiB</source>
        <translation>размер входных данных превышает 32 МиБ</translation>
    </message>
    <message>
        <source>Prints the pages of a fumen or a link as JSON; - reads it from standard input.</source>
        <translation>Выводит страницы fumen или ссылки в JSON; если указать -, читает со стандартного ввода.</translation>
    </message>
    <message>
        <source>Reads such JSON from standard input, and prints the fumen.</source>
        <translation>Читает такой JSON со стандартного ввода и выводит fumen.</translation>
    </message>
    <message>
        <source>give decode and a text, or encode</source>
        <translation>укажите decode и текст либо encode</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Выводит JSON.</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>Выводит CSV.</translation>
    </message>
    <message>
        <source>give --json or --csv, not both</source>
        <translation>укажите либо --json, либо --csv</translation>
    </message>
    <message>
        <source>No high scores yet.</source>
        <translation>Рекордов пока нет.</translation>
    </message>
    <message>
        <source>Plays some keys and prints the state of the game as JSON.</source>
        <translation>Воспроизводит нажатия клавиш и выводит состояние игры в JSON.</translation>
    </message>
    <message>
        <source>Checks a replay and prints the state at its end as JSON.</source>
        <translation>Проверяет реплей и выводит его конечное состояние в JSON.</translation>
    </message>
    <message>
        <source>Turns a fumen into JSON, or back.</source>
        <translation>Преобразует fumen в JSON и обратно.</translation>
    </message>
    <message>
        <source>Prints the high-score tables.</source>
        <translation>Выводит таблицы рекордов.</translation>
    </message>
    <message>
        <source>Counts the ways to place a queue.</source>
        <translation>Считает способы уложить очередь фигур.</translation>
    </message>
    <message>
        <source>Looks for perfect clears.</source>
        <translation>Ищет варианты Perfect Clear.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Даёт сыграть боту и выводит состояние игры в JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Выводит в JSON разбор реплея, сделанный движком.</translation>
    </message>
    <message>
        <source>Is a bot that speaks the bot protocol on standard input and output.</source>
        <translation>Работает как бот по протоколу ботов через стандартный ввод и вывод.</translation>
    </message>
    <message>
        <source>Plays the bot against another that speaks that protocol.</source>
        <translation>Выставляет бота против другого, поддерживающего этот протокол.</translation>
    </message>
    <message>
        <source>Stackwell&apos;s engine without a window. Each command has its own --help.</source>
        <translation>Движок Stackwell без окна. У каждой команды есть своя справка --help.</translation>
    </message>
    <message>
        <source>give a command: %1. Try --help.</source>
        <translation>укажите команду: %1. Попробуйте --help.</translation>
    </message>
    <message>
        <source>unknown command %1; use one of %2</source>
        <translation>неизвестная команда %1; используйте одну из следующих: %2</translation>
    </message>
    <message>
        <source>Reads a replay of TETR.IO or Jstris, and prints each well&apos;s totals as JSON.</source>
        <translation>Читает реплей TETR.IO или Jstris и выводит в JSON итоги каждого стакана.</translation>
    </message>
</context>
<context>
    <name>CopyCommands</name>
    <message>
        <source>This cannot be copied: %1.</source>
        <translation>Не удаётся скопировать: %1.</translation>
    </message>
    <message>
        <source>Copied as a fumen</source>
        <translation>Скопировано как fumen</translation>
    </message>
    <message>
        <source>No piece has been placed yet</source>
        <translation>Ещё не поставлено ни одной фигуры</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>Скопировано как изображение</translation>
    </message>
</context>
<context>
    <name>EngineCommands</name>
    <message>
        <source>A file that draws the board.</source>
        <translation>Файл с рисунком поля.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>высота стека в рядах здесь не может превышать %1</translation>
    </message>
    <message>
        <source>The pieces, such as IOLJSZT.</source>
        <translation>Фигуры, например IOLJSZT.</translation>
    </message>
    <message>
        <source>How many pieces to play.</source>
        <translation>Сколько фигур сыграть.</translation>
    </message>
    <message>
        <source>Plays as the computer of that level does, from 1 to 8.</source>
        <translation>Играет как компьютер этого уровня, от 1 до 8.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
</context>
<context>
    <name>FieldFile</name>
    <message>
        <source>the page</source>
        <translation>страница</translation>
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
        <translation>Время</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Фигур/с</translation>
    </message>
    <message>
        <source>Pieces placed each second.</source>
        <translation>Число фигур, уложенных за секунду.</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Наж./фигуру</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Нажатия клавиш на фигуру, включая дропы и запас.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>В запас</translation>
    </message>
    <message>
        <source>How often a piece was set aside.</source>
        <translation>Сколько раз фигура была отложена в запас.</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Ошибки финесса</translation>
    </message>
    <message>
        <source>Pieces placed with more key presses than they needed.</source>
        <translation>Фигуры, на которые ушло больше нажатий, чем нужно.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Заминки</translation>
    </message>
    <message>
        <source>Pieces that took more than twice your average time.</source>
        <translation>Фигуры, занявшие более чем вдвое больше вашего среднего времени.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Синглы</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Очистки одного ряда.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Даблы</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Очистки двух рядов сразу.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Триплы</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Очистки трёх рядов сразу.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Квады</translation>
    </message>
    <message>
        <source>Clears of four rows at once.</source>
        <translation>Очистки четырёх рядов сразу.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-спины</translation>
    </message>
    <message>
        <source>Clears made by turning a T into a tight gap.</source>
        <translation>Очистки поворотом фигуры T в тесную нишу.</translation>
    </message>
    <message>
        <source>Back-to-backs</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Квады и T-спины, идущие друг за другом без более простых очисток между ними.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Макс. комбо</translation>
    </message>
    <message>
        <source>The longest run of pieces that each cleared a row, not counting the first.</source>
        <translation>Самая длинная серия фигур, каждая из которых убрала ряд, не считая первой.</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Очистки, после которых стакан опустел.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Доля квадов</translation>
    </message>
    <message>
        <source>The share of lines that were cleared four at a time.</source>
        <translation>Доля линий, убранных по четыре сразу.</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>Сожжено</translation>
    </message>
    <message>
        <source>Lines that were not cleared four at a time.</source>
        <translation>Линии, убранные не по четыре сразу.</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>Засуха</translation>
    </message>
    <message>
        <source>Pieces placed since the last long one.</source>
        <translation>Фигуры, уложенные после последней палки.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Макс. засуха</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Наибольшее число фигур подряд без палки.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Rows of garbage earned by clears, whether sent or used to cancel.</source>
        <translation>Ряды мусора, заработанные очистками: и отправленные, и ушедшие на погашение.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Атака/мин</translation>
    </message>
    <message>
        <source>Rows of attack each minute.</source>
        <translation>Ряды атаки за минуту.</translation>
    </message>
    <message>
        <source>Attack/piece</source>
        <translation>Атака/фигуру</translation>
    </message>
    <message>
        <source>Rows of attack for each piece.</source>
        <translation>Ряды атаки на одну фигуру.</translation>
    </message>
    <message>
        <source>VS score</source>
        <translation>Очки VS</translation>
    </message>
    <message>
        <source>Attack plus garbage rows cleared, for each 100 seconds.</source>
        <translation>Атака плюс убранные ряды мусора за 100 секунд.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Отправлено</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Погашено</translation>
    </message>
    <message>
        <source>Rows of waiting garbage that were stopped by attacking.</source>
        <translation>Ряды ожидающего мусора, остановленные атакой.</translation>
    </message>
    <message>
        <source>Rows of attack that were left after cancelling, before any handicap.</source>
        <translation>Ряды атаки, оставшиеся после погашения, без учёта форы.</translation>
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
        <translation>Ост. линий</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Ост. рядов</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Seconds ahead of or behind the personal best</extracomment>
        <translation>Разница</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Убрано</translation>
    </message>
    <message>
        <source>Last split</source>
        <translation>Посл. отрезок</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Секция</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Реплеи Stackwell (*.stackwell)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message>
        <source>a piece locks outside the field</source>
        <translation>фигура фиксируется за пределами поля</translation>
    </message>
    <message>
        <source>page %1 of the fumen: %2</source>
        <translation>страница %1 в fumen: %2</translation>
    </message>
    <message>
        <source>a fumen has at most %1 pages</source>
        <translation>число страниц в fumen не может превышать %1</translation>
    </message>
    <message>
        <source>the text ends in the middle of it</source>
        <translation>текст обрывается на её середине</translation>
    </message>
    <message>
        <source>a cell has no valid colour</source>
        <translation>у клетки недопустимый цвет</translation>
    </message>
    <message>
        <source>a piece lies outside the field</source>
        <translation>фигура находится за пределами поля</translation>
    </message>
    <message>
        <source>a fumen is at most 1 MiB long</source>
        <translation>размер fumen не может превышать 1 МиБ</translation>
    </message>
    <message>
        <source>this is no fumen: one begins with v115@ or v110@</source>
        <translation>это не fumen: он должен начинаться с v115@ или v110@</translation>
    </message>
    <message>
        <source>%1 cannot be part of a fumen</source>
        <translation>%1 не может входить в fumen</translation>
    </message>
    <message>
        <source>a fumen holds only a board that is 10 wide, with a stack at most 23 high</source>
        <translation>fumen вмещает только поле шириной 10 со стеком не выше 23</translation>
    </message>
    <message>
        <source>a fumen holds the moves of tetrominoes only</source>
        <translation>fumen вмещает только ходы тетромино</translation>
    </message>
    <message>
        <source>the comment is too long for a fumen</source>
        <translation>комментарий слишком длинный для fumen</translation>
    </message>
</context>
<context>
    <name>FumenJson</name>
    <message>
        <source>a row is ten of the letters %1, not %2</source>
        <translation>ряд — это десять букв из %1, а не %2</translation>
    </message>
    <message>
        <source>a page is an object whose field is a list of at most %1 rows</source>
        <translation>страница — это объект, в котором field содержит список рядов (не больше %1)</translation>
    </message>
    <message>
        <source>this is not JSON: %1</source>
        <translation>это не JSON: %1</translation>
    </message>
    <message>
        <source>the pages must be a JSON array</source>
        <translation>страницы должны быть массивом JSON</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>страница %1: %2</translation>
    </message>
</context>
<context>
    <name>HomeCards</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создание</translation>
    </message>
    <message>
        <source>Saved Games</source>
        <translation>Сохранённые игры</translation>
    </message>
    <message>
        <source>Choose from all the modes</source>
        <translation>Выберите любой из режимов</translation>
    </message>
    <message>
        <source>Practise, and get better</source>
        <translation>Тренируйтесь и играйте лучше</translation>
    </message>
    <message>
        <source>Your own rules and shapes</source>
        <translation>Свои правила и фигуры</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>The rules and the modes, with pictures</source>
        <translation>Правила и режимы в картинках</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Finesse Trainer</source>
        <translation>Тренажёр финесса</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses</source>
        <translation>Ставьте фигуры за минимум нажатий</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Реплеи</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Смотрите свои игры и ходы получше</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Настроить…</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>Редактор фигур</translation>
    </message>
    <message>
        <source>Draw pieces of your own</source>
        <translation>Нарисуйте свои фигуры</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Cannot be played until you edit it</source>
        <translation>Нельзя играть, пока не исправите</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Earlier Positions…</source>
        <translation>Прежние позиции…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Discard the saved game “%1”?</source>
        <translation>Удалить сохранённую игру «%1»?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Аналитика</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Ваш прогресс и самые вредные привычки</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>в файле намного больше значений, чем бывает в реплее</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1)</source>
        <translation>файл обрезан или повреждён (%1)</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>чтение файла отменено</translation>
    </message>
    <message>
        <source>it claims to last more than %L1 hours</source>
        <translation>в файле указана длительность более %L1 ч</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>a newer version of Stackwell wrote it, so it is left as it is</source>
        <translation>файл записан более новой версией Stackwell, поэтому оставлен без изменений</translation>
    </message>
</context>
<context>
    <name>IniFormat</name>
    <message>
        <source>%1 is not a section&apos;s name in brackets</source>
        <translation>%1 — не имя раздела в квадратных скобках</translation>
    </message>
    <message>
        <source>%1 is not of the form key=value</source>
        <translation>%1 не соответствует формату ключ=значение</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>не закрыта кавычка</translation>
    </message>
    <message>
        <source>%1 already has another value in line %2</source>
        <translation>для %1 уже задано другое значение в строке %2</translation>
    </message>
</context>
<context>
    <name>JstrisActions</name>
    <message>
        <source>it has Jstris&apos;s solid garbage, which Stackwell cannot follow</source>
        <translation>в файле есть сплошной мусор Jstris, который Stackwell не может воспроизвести</translation>
    </message>
    <message>
        <source>it has Jstris&apos;s items or special garbage, which Stackwell cannot follow</source>
        <translation>в файле есть предметы или особый мусор Jstris, которые Stackwell не может воспроизвести</translation>
    </message>
    <message>
        <source>it has more than %L1 moves</source>
        <translation>число ходов в файле превышает %L1</translation>
    </message>
</context>
<context>
    <name>JstrisFile</name>
    <message>
        <source>its version, seed or moves are missing or damaged</source>
        <translation>версия, сид или ходы в файле отсутствуют или повреждены</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>это реплей Jstris версии %1, а Stackwell читает их начиная с версии 3</translation>
    </message>
    <message>
        <source>it was played on a Jstris map, which is not in the file</source>
        <translation>игра шла на карте Jstris, которой нет в файле</translation>
    </message>
    <message>
        <source>it was played with Jstris&apos;s special rules (%1), which Stackwell cannot follow</source>
        <translation>игра шла по особым правилам Jstris (%1), которые Stackwell не может воспроизвести</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>an action takes at most %1 keys</source>
        <translation>число клавиш для одного действия не может превышать %1</translation>
    </message>
    <message>
        <source>the key %1 is given to both %2 and %3; it stays with %2</source>
        <translation>клавиша %1 назначена и на %2, и на %3; она остаётся за %2</translation>
    </message>
    <message>
        <source>%1 is not a key&apos;s name; punctuation is spelled out, as in Comma</source>
        <translation>%1 — не название клавиши; знаки препинания пишутся словами, например Comma</translation>
    </message>
    <message>
        <source>with two players an action takes one key, such as LeftShift</source>
        <translation>при двух игроках действию назначается одна клавиша, например LeftShift</translation>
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
        <translation>Левый %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>Правый %1</translation>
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
        <translation>--keys: из-за %1 игра длится больше 100 часов</translation>
    </message>
    <message>
        <source>--keys: unknown word %1; use %2, each also with + or - in front, or a time such as 500ms</source>
        <translation>--keys: неизвестное слово %1; используйте %2 (можно с + или - впереди) либо время, например 500ms</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A falling-block game. With a set-up flag, it starts that game at once.</source>
        <translation>Игра с падающими блоками. Если указать параметры игры, она начнётся сразу.</translation>
    </message>
    <message>
        <source>Reports a bad file in the window, for a start from the desktop.</source>
        <translation>Показывает ошибку файла в окне; для запуска с рабочего стола.</translation>
    </message>
    <message>
        <source>A replay to watch, or several files or a folder to import.</source>
        <translation>Реплей для просмотра либо несколько файлов или папка для импорта.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>не указывайте параметры игры вместе с реплеем</translation>
    </message>
</context>
<context>
    <name>LzString</name>
    <message>
        <source>its packed text is cut short or damaged</source>
        <translation>сжатый текст файла обрезан или повреждён</translation>
    </message>
    <message>
        <source>it unpacks to far more than any replay</source>
        <translation>после распаковки файл намного больше любого реплея</translation>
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
        <translation>150 линий в растущем темпе</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Дзен</translation>
    </message>
    <message>
        <source>No hurry, and no way to lose</source>
        <translation>Без спешки и без поражений</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ультра</translation>
    </message>
    <message>
        <source>Score all you can in two minutes</source>
        <translation>Максимум очков за две минуты</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>Dig down through the rubble</source>
        <translation>Докопайтесь до самого дна</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Ретро</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Аркада</translation>
    </message>
    <message>
        <source>Earn a grade at brutal speeds</source>
        <translation>Ранги на бешеной скорости</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Choose rules, board and shapes</source>
        <translation>Свои правила, поле и фигуры</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Undo, paint and try things out</source>
        <translation>Отменяйте, рисуйте, пробуйте</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Keep playing as long as you can</source>
        <translation>Продержитесь как можно дольше</translation>
    </message>
    <message>
        <source>Clear the lines as fast as you can</source>
        <translation>Уберите линии как можно быстрее</translation>
    </message>
    <message>
        <source>The plain game, with no hold</source>
        <translation>Простая игра без запаса</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console</source>
        <translation>Правила 8-битной приставки</translation>
    </message>
    <message>
        <source>Play the computer or a friend</source>
        <translation>Против компьютера или друга</translation>
    </message>
</context>
<context>
    <name>MovesDialog</name>
    <message>
        <source>Copy Moves as Fumen</source>
        <translation>Копирование ходов как fumen</translation>
    </message>
    <message>
        <source>&amp;From piece:</source>
        <translation>&amp;С фигуры:</translation>
    </message>
    <message>
        <source>&amp;To piece:</source>
        <translation>&amp;По фигуру:</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Modern</source>
        <translation>Современные</translation>
    </message>
    <message>
        <source>Shuffled bag</source>
        <translation>Перемешанный мешок</translation>
    </message>
    <message>
        <source>Pure chance</source>
        <translation>Чистая случайность</translation>
    </message>
    <message>
        <source>Few repeats</source>
        <translation>Мало повторов</translation>
    </message>
    <message>
        <source>Retro console</source>
        <translation>Ретроконсоль</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Игрок слева</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Игрок справа</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Бывалый</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Умелец</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Машина</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
    <message>
        <source>%L1 ms a row</source>
        <translation>%L1 мс на ряд</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Без запаса</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln линия</numerusform>
            <numerusform>%Ln линии</numerusform>
            <numerusform>%Ln линий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ряд</numerusform>
            <numerusform>%Ln ряда</numerusform>
            <numerusform>%Ln рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Сингл</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Дабл</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Трипл</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Квад</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Квинтупл</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Секступл</translation>
    </message>
    <message>
        <source>Tetrominoes</source>
        <translation>Тетромино</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Для начала</translation>
    </message>
    <message>
        <source>Pentominoes</source>
        <translation>Пентамино</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Все фигуры</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Игрок %L1</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Компьютер (%1)</translation>
    </message>
    <message>
        <source>The usual seven pieces, of four squares each</source>
        <translation>Семь обычных фигур из четырёх клеток</translation>
    </message>
    <message>
        <source>Three easy pieces to begin with</source>
        <translation>Три простые фигуры для начала</translation>
    </message>
    <message>
        <source>Pieces of five squares: much harder</source>
        <translation>Фигуры из пяти клеток: намного сложнее</translation>
    </message>
    <message>
        <source>Small and large pieces together</source>
        <translation>Маленькие и большие фигуры вместе</translation>
    </message>
    <message numerus="yes">
        <source>Your own set of %Ln piece(s)</source>
        <translation>
            <numerusform>Ваш набор из %Ln фигуры</numerusform>
            <numerusform>Ваш набор из %Ln фигур</numerusform>
            <numerusform>Ваш набор из %Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 фигур/с</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>attack rules</comment>
        <translation>Стандарт</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>attack rules</comment>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>attack rules</comment>
        <translation>Всплеск</translation>
    </message>
    <message>
        <source>Standard: a combo adds rows to an attack, and a back-to-back adds one.</source>
        <translation>Стандарт: комбо добавляет к атаке ряды, а back-to-back — ещё один.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Цепочка: комбо умножает атаку, а back-to-back добавляет тем больше, чем дольше длится. Близко к прежней лиге TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Всплеск: комбо умножает атаку, спины возможны любой фигурой, а длинная серия back-to-back отправляется разом, когда обрывается. Близко к нынешней лиге TETR.IO.</translation>
    </message>
    <message>
        <source>Messy garbage</source>
        <translation>Разброс мусора</translation>
    </message>
    <message>
        <source>Rising speed</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Unverified: the well of %1 does not add up to the file&apos;s own totals, so it may not show the game that was played.</source>
        <translation>Не подтверждено: стакан игрока %1 не сходится с итогами в самом файле, поэтому показанная игра может отличаться от сыгранной.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Адаптивный</translation>
    </message>
</context>
<context>
    <name>OpenerBookFormat</name>
    <message>
        <source>an opener must begin with its id, such as [tki]</source>
        <translation>дебют должен начинаться с идентификатора, например [tki]</translation>
    </message>
    <message>
        <source>a diagram must be ten cells wide, and its letters must form whole pieces</source>
        <translation>диаграмма должна быть шириной в десять клеток, а её буквы должны складываться в целые фигуры</translation>
    </message>
</context>
<context>
    <name>PatternText</name>
    <message>
        <source>%1 is not a piece&apos;s letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!</source>
        <translation>%1 — не буква фигуры и не выбор фигур вроде *p4, [IJL]p2 или [^T]!</translation>
    </message>
    <message>
        <source>there is no piece %1; use %2</source>
        <translation>фигуры %1 не существует; используйте %2</translation>
    </message>
    <message>
        <source>a queue has at most %1 pieces here</source>
        <translation>число фигур в очереди здесь не может превышать %1</translation>
    </message>
    <message>
        <source>a pattern stands for at most %1 queues of %2 pieces</source>
        <translation>число очередей в шаблоне не может превышать %1, а фигур в очереди — %2</translation>
    </message>
    <message>
        <source>a pattern has at most %1 parts between semicolons</source>
        <translation>в шаблоне не более %1 частей между точками с запятой</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
</context>
<context>
    <name>RecordingFormat</name>
    <message>
        <source>this is not a Stackwell game, or its beginning is damaged</source>
        <translation>это не игра Stackwell, либо её начало повреждено</translation>
    </message>
    <message>
        <source>this game is from a newer version of Stackwell</source>
        <translation>эта игра из более новой версии Stackwell</translation>
    </message>
    <message>
        <source>its set-up is not valid: %1</source>
        <translation>параметры игры недопустимы: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>round %1, well %2 does not add up to the file&apos;s own totals, so it may not be the game that was played</source>
        <translation>раунд %1, стакан %2 не сходится с итогами в самом файле, поэтому игра может отличаться от сыгранной</translation>
    </message>
    <message>
        <source>Which round of the file, from 1.</source>
        <translation>Номер раунда в файле, начиная с 1.</translation>
    </message>
    <message>
        <source>Which well of the round, from 1.</source>
        <translation>Номер стакана в раунде, начиная с 1.</translation>
    </message>
    <message>
        <source>A saved game, or a replay of Stackwell, TETR.IO or Jstris.</source>
        <translation>Сохранённая игра или реплей Stackwell, TETR.IO или Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Также записывает туда каждый раунд как реплей Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Реплей TETR.IO или Jstris.</translation>
    </message>
    <message>
        <source>--out needs a folder</source>
        <translation>для --out нужна папка</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>its keys do not lead to the result that it claims, so it has been altered</source>
        <translation>записанные нажатия не приводят к заявленному результату, значит, файл был изменён</translation>
    </message>
    <message>
        <source>more than %L1 of its pieces fall without a key being pressed, which is too many to play through</source>
        <translation>число фигур, падающих без единого нажатия, превышает %L1 — это слишком много для воспроизведения</translation>
    </message>
</context>
<context>
    <name>ReplayOpener</name>
    <message>
        <source>The replay cannot be opened: %1.</source>
        <translation>Не удаётся открыть реплей: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Не удаётся сохранить реплей среди импортированных: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Открытие реплея…</translation>
    </message>
    <message>
        <source>Games imported: %L1</source>
        <translation>Импортировано игр: %L1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Импорт отменён.</translation>
    </message>
    <message>
        <source>Already here: %L1</source>
        <translation>Уже есть: %L1</translation>
    </message>
    <message>
        <source>Marked as unverified, because they differ from their files&apos; own totals: %L1</source>
        <translation>Помечено как неподтверждённые из-за расхождения с итогами в их файлах: %L1</translation>
    </message>
    <message>
        <source>No replays were found there.</source>
        <translation>Реплеев там не найдено.</translation>
    </message>
    <message>
        <source>Files that could not be imported: %L1</source>
        <translation>Не удалось импортировать файлов: %L1</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Book</source>
        <comment>a move of a known opener</comment>
        <translation>Теория</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>a move</comment>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Зевок</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Не оставляет места следующим фигурам</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Был возможен Perfect Clear</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Был возможен Perfect Clear за %Ln фигуру</numerusform>
            <numerusform>Был возможен Perfect Clear за %Ln фигуры</numerusform>
            <numerusform>Был возможен Perfect Clear за %Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Был возможен T-спин дабл</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Был возможен T-спин дабл за %Ln фигуру</numerusform>
            <numerusform>Был возможен T-спин дабл за %Ln фигуры</numerusform>
            <numerusform>Был возможен T-спин дабл за %Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Был возможен T-спин трипл</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Был возможен T-спин трипл за %Ln фигуру</numerusform>
            <numerusform>Был возможен T-спин трипл за %Ln фигуры</numerusform>
            <numerusform>Был возможен T-спин трипл за %Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Был возможен квад</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Был возможен квад за %Ln фигуру</numerusform>
            <numerusform>Был возможен квад за %Ln фигуры</numerusform>
            <numerusform>Был возможен квад за %Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves a hole</source>
        <translation>Оставляет дыру</translation>
    </message>
    <message>
        <source>Buries a hole deeper</source>
        <translation>Закапывает дыру глубже</translation>
    </message>
    <message>
        <source>Covers the garbage hole</source>
        <translation>Накрывает дыру в мусоре</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Накрывает дыру в мусоре: копать на %Ln фигуру дольше</numerusform>
            <numerusform>Накрывает дыру в мусоре: копать на %Ln фигуры дольше</numerusform>
            <numerusform>Накрывает дыру в мусоре: копать на %Ln фигур дольше</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Перекрывает колодец</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Упускает очистку %Ln ряда при высоком стеке</numerusform>
            <numerusform>Упускает очистку %Ln рядов при высоком стеке</numerusform>
            <numerusform>Упускает очистку %Ln рядов при высоком стеке</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) that opens a hole</source>
        <translation>
            <numerusform>Упускает очистку %Ln ряда, открывающую дыру</numerusform>
            <numerusform>Упускает очистку %Ln рядов, открывающую дыру</numerusform>
            <numerusform>Упускает очистку %Ln рядов, открывающую дыру</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lets in %Ln row(s) of garbage that a clear would have held off</source>
        <translation>
            <numerusform>Пропускает %Ln ряд мусора, хотя очистка сдержала бы его</numerusform>
            <numerusform>Пропускает %Ln ряда мусора, хотя очистка сдержала бы его</numerusform>
            <numerusform>Пропускает %Ln рядов мусора, хотя очистка сдержала бы его</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns %Ln row(s) that could have gone into a quad</source>
        <translation>
            <numerusform>Сжигает %Ln ряд, который мог пойти на квад</numerusform>
            <numerusform>Сжигает %Ln ряда, которые могли пойти на квад</numerusform>
            <numerusform>Сжигает %Ln рядов, которые могли пойти на квад</numerusform>
        </translation>
    </message>
    <message>
        <source>Builds too high</source>
        <translation>Строит слишком высоко</translation>
    </message>
    <message>
        <source>Makes another well that only an I can fill</source>
        <translation>Создаёт ещё один колодец, который заполнит только I</translation>
    </message>
    <message>
        <source>Leaves no place for the coming %1</source>
        <translation>Не оставляет места для предстоящей фигуры %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Заминка на %L1 с</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-спин сингл</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-спин дабл</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-спин трипл</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Квад</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Сингл</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Дабл</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Трипл</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Дыры в стеке</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>Закапывание дыр</translation>
    </message>
    <message>
        <source>Wasting the well</source>
        <translation>Потеря колодца</translation>
    </message>
    <message>
        <source>Missing T-spins</source>
        <translation>Упущенные T-спины</translation>
    </message>
    <message>
        <source>Clearing too late</source>
        <translation>Запоздалые очистки</translation>
    </message>
    <message>
        <source>An awkward surface</source>
        <translation>Неудобная поверхность</translation>
    </message>
    <message>
        <source>Stalling</source>
        <translation>Заминки</translation>
    </message>
    <message>
        <source>Extra key presses</source>
        <translation>Лишние нажатия</translation>
    </message>
    <message>
        <source>Before you drop a piece, check that it leaves no empty cell under it.</source>
        <translation>Прежде чем сбросить фигуру, проверьте, не останется ли под ней пустой клетки.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, and clear the rows over it first.</source>
        <translation>Стройте рядом с дырой, а не над ней, и сначала убирайте ряды, которые её закрывают.</translation>
    </message>
    <message>
        <source>Keep one column open, and save the I for it.</source>
        <translation>Держите один столбец открытым и берегите для него I.</translation>
    </message>
    <message>
        <source>When a slot is ready, keep it open and save the T for it.</source>
        <translation>Когда слот готов, не закрывайте его и берегите для него T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Когда стек высок или ждёт мусор, делайте любую доступную очистку.</translation>
    </message>
    <message>
        <source>Look at the next two pieces, and leave a place for each.</source>
        <translation>Смотрите на две следующие фигуры и оставляйте место для каждой.</translation>
    </message>
    <message>
        <source>Choose the next piece&apos;s place while this one drops. A steady pace beats bursts.</source>
        <translation>Выбирайте место для следующей фигуры, пока падает эта. Ровный темп лучше рывков.</translation>
    </message>
    <message>
        <source>Slide to the wall, and turn both ways. The Finesse Trainer drills this.</source>
        <translation>Скользите до стены и поворачивайте в обе стороны. Этому учит «Тренажёр финесса».</translation>
    </message>
</context>
<context>
    <name>SafeFiles</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>не удаётся записать: %1</translation>
    </message>
    <message>
        <source>another running copy of Stackwell is using it</source>
        <translation>файл занят другой запущенной копией Stackwell</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>не удаётся создать папку для файла</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>папка файла доступна только для чтения</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>файл доступен только для чтения</translation>
    </message>
    <message>
        <source>writing failed; the disk may be full</source>
        <translation>ошибка записи; возможно, диск заполнен</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>имя файла пусто</translation>
    </message>
</context>
<context>
    <name>SavedGameText</name>
    <message>
        <source>Two players</source>
        <translation>Два игрока</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Игра до %L1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Очки: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved position(s)</source>
        <translation>
            <numerusform>%Ln сохранённая позиция</numerusform>
            <numerusform>%Ln сохранённые позиции</numerusform>
            <numerusform>%Ln сохранённых позиций</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>%1 is not a valid number here</source>
        <translation>%1 — недопустимое здесь число</translation>
    </message>
    <message>
        <source>an entry is written as id=name, score, lines, level, time, date</source>
        <translation>запись должна иметь вид id=имя, очки, линии, уровень, время, дата</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-01-31T18:30:00Z</source>
        <translation>%1 — не дата вида 2026-01-31T18:30:00Z</translation>
    </message>
</context>
<context>
    <name>SetupParser</name>
    <message>
        <source>%1 is for --mode custom, not %2</source>
        <translation>%1 относится к --mode custom, а не к %2</translation>
    </message>
    <message>
        <source>%1 makes no sense in the mode %2</source>
        <translation>%1 не имеет смысла в режиме %2</translation>
    </message>
    <message>
        <source>%1 makes no sense under %2 rules</source>
        <translation>%1 не имеет смысла при правилах %2</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1x%2 to %3x%4, not %5</source>
        <translation>в --size нужны ширина и высота от %1x%2 до %3x%4, а не %5</translation>
    </message>
    <message>
        <source>%1 rules take only --size 10x20, not %2</source>
        <translation>правила %1 допускают только --size 10x20, а не %2</translation>
    </message>
    <message>
        <source>%1 rules take only --shapes tetrominoes, not %2</source>
        <translation>правила %1 допускают только --shapes tetrominoes, а не %2</translation>
    </message>
    <message>
        <source>--randomizer retro deals only --shapes tetrominoes, not %1</source>
        <translation>--randomizer retro выдаёт только --shapes tetrominoes, а не %1</translation>
    </message>
    <message>
        <source>the shape %1 is %2 cells long, too wide for a board of --size %3x%4</source>
        <translation>фигура %1 длиной %2 слишком широка для поля --size %3x%4</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to %1, not %2</source>
        <translation>значение --seed должно быть целым числом от 0 до %1, а не %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1; this set has %2</source>
        <translation>--queue: фигуры %1 не существует; в этом наборе есть %2</translation>
    </message>
    <message>
        <source>--queue: there is no piece %1, nor %2 within it; this set has %3</source>
        <translation>--queue: нет ни фигуры %1, ни входящей в это слово %2; в этом наборе есть %3</translation>
    </message>
    <message>
        <source>--queue takes at most %1 pieces</source>
        <translation>число фигур в --queue не может превышать %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or the word instant; not %4</source>
        <translation>значение %1 должно быть целым числом от %2 до %3 или словом instant, а не %4</translation>
    </message>
    <message>
        <source>--handicap takes a percentage for each well, such as 100,50</source>
        <translation>для --handicap нужен процент для каждого стакана, например 100,50</translation>
    </message>
</context>
<context>
    <name>ShapeSetParser</name>
    <message>
        <source>there is no shape in it; each begins with its name in brackets, such as [T]</source>
        <translation>здесь нет ни одной фигуры; каждая начинается с имени в квадратных скобках, например [T]</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 указано дважды</translation>
    </message>
    <message>
        <source>a set has a name and a version, but no %1</source>
        <translation>у набора есть ключи name и version, но нет %1</translation>
    </message>
    <message>
        <source>this set is from a newer version of Stackwell</source>
        <translation>этот набор из более новой версии Stackwell</translation>
    </message>
    <message>
        <source>a shape has a color and a frequency, but no %1</source>
        <translation>у фигуры есть ключи color и frequency, но нет %1</translation>
    </message>
    <message>
        <source>a color is written like #2cc9e8, not %1</source>
        <translation>цвет записывается в виде #2cc9e8, а не %1</translation>
    </message>
    <message>
        <source>the name %1 lacks its closing bracket</source>
        <translation>в имени %1 нет закрывающей скобки</translation>
    </message>
    <message>
        <source>a set holds at most %1 shapes</source>
        <translation>число фигур в наборе не может превышать %1</translation>
    </message>
    <message>
        <source>%1 comes before any shape&apos;s name in brackets, such as [T]</source>
        <translation>%1 стоит раньше первого имени фигуры в квадратных скобках, например [T]</translation>
    </message>
    <message>
        <source>this row is not as long as the one above; mark every empty cell with a dot</source>
        <translation>этот ряд отличается по длине от предыдущего; отметьте каждую пустую клетку точкой</translation>
    </message>
    <message>
        <source>a shape has one pivot, and this is its second O</source>
        <translation>у фигуры один центр вращения, а это уже вторая O</translation>
    </message>
    <message>
        <source>%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap</source>
        <translation>%1 — не клетка; # обозначает квадрат, O — центр вращения, точка — пустое место</translation>
    </message>
    <message>
        <source>a shape&apos;s name is one word of up to %1 letters and digits, not %2</source>
        <translation>имя фигуры — это одно слово из букв и цифр (не больше %1), а не %2</translation>
    </message>
    <message>
        <source>two shapes are named %1</source>
        <translation>у двух фигур одно имя %1</translation>
    </message>
    <message>
        <source>the shape %1 has no squares</source>
        <translation>в фигуре %1 нет квадратов</translation>
    </message>
    <message>
        <source>the shape %1 has more than %2 squares</source>
        <translation>число квадратов в фигуре %1 превышает %2</translation>
    </message>
    <message>
        <source>the shape %1 does not fit within %2 x %2 cells</source>
        <translation>фигура %1 не помещается в область %2 x %2</translation>
    </message>
</context>
<context>
    <name>Shapes</name>
    <message>
        <source>no such file, and not one of the sets %1</source>
        <translation>такого файла нет, и это не один из наборов %1</translation>
    </message>
</context>
<context>
    <name>SoftDrop</name>
    <message>
        <source>Soft drop factor</source>
        <translation>Множитель софт-дропа</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Мгновенно</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>that search needs too much memory; try fewer rows</source>
        <translation>для такого поиска нужно слишком много памяти; уменьшите число рядов</translation>
    </message>
    <message>
        <source>The pieces, or a pattern such as I,*p4.</source>
        <translation>Фигуры или шаблон, например I,*p4.</translation>
    </message>
    <message>
        <source>A file that draws the board, or a fumen.</source>
        <translation>Файл с рисунком поля или fumen.</translation>
    </message>
    <message>
        <source>No piece may go above this many rows.</source>
        <translation>Ни одна фигура не должна быть выше этого числа рядов.</translation>
    </message>
    <message>
        <source>Without hold.</source>
        <translation>Без запаса.</translation>
    </message>
    <message>
        <source>With half turns.</source>
        <translation>С поворотами на 180°.</translation>
    </message>
    <message>
        <source>the stack may be at most %1 rows high here</source>
        <translation>высота стека в рядах здесь не может превышать %1</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>высота</translation>
    </message>
</context>
<context>
    <name>TetrioFile</name>
    <message>
        <source>a round must have from 1 to %L1 players</source>
        <translation>число игроков в раунде должно быть от 1 до %L1</translation>
    </message>
    <message>
        <source>its players have boards of different sizes, which Stackwell cannot show</source>
        <translation>у игроков поля разного размера, а Stackwell не может это показать</translation>
    </message>
    <message>
        <source>it holds no game of TETR.IO or Jstris</source>
        <translation>в файле нет игры TETR.IO или Jstris</translation>
    </message>
    <message>
        <source>it has more than %L1 rounds</source>
        <translation>число раундов в файле превышает %L1</translation>
    </message>
</context>
<context>
    <name>TetrioOptionReader</name>
    <message>
        <source>its option %1 must be a number from %L2 to %L3</source>
        <translation>параметр %1 в файле должен быть числом от %L2 до %L3</translation>
    </message>
    <message>
        <source>it was played with the TETR.IO option %1 set to %2, which Stackwell cannot follow</source>
        <translation>игра шла с параметром TETR.IO %1 со значением %2, а Stackwell не может это воспроизвести</translation>
    </message>
    <message>
        <source>it does not say which options and seed it was played with</source>
        <translation>в файле не указано, с какими параметрами и сидом шла игра</translation>
    </message>
    <message>
        <source>it is a game of Quick Play (zenith), which Stackwell cannot follow</source>
        <translation>это игра в режиме Quick Play (zenith), который Stackwell не может воспроизвести</translation>
    </message>
</context>
<context>
    <name>TetrioStream</name>
    <message>
        <source>one of its events has no time</source>
        <translation>у одного из событий в файле не указано время</translation>
    </message>
    <message>
        <source>one of its games has no end, so it is cut short</source>
        <translation>у одной из игр нет конца, то есть файл обрезан</translation>
    </message>
</context>
<context>
    <name>TextInput</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>это папка, а не файл</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>не удаётся прочитать: %1</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>размер файла превышает %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 can only be %2 here, not %3</source>
        <translation>значение %1 здесь может быть только %2, а не %3</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>значение %1 должно быть целым числом от %2 до %3, а не %4</translation>
    </message>
    <message>
        <source>%1 must be one of %2; not %3</source>
        <translation>значение %1 должно быть одним из допустимых (%2), а не %3</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>имя файла пусто</translation>
    </message>
</context>
<context>
    <name>stackwell::BoardView</name>
    <message>
        <source>Well</source>
        <translation>Стакан</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
</context>
<context>
    <name>stackwell::BotProcess</name>
    <message>
        <source>there is no folder %1</source>
        <translation>папки %1 не существует</translation>
    </message>
    <message>
        <source>there is no program %1 that may be run</source>
        <translation>нет программы %1, которую можно запустить</translation>
    </message>
</context>
<context>
    <name>stackwell::CalloutPanel</name>
    <message>
        <source>Combo %L1</source>
        <translation>Комбо %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
    <message>
        <source>Cancelled %L1</source>
        <translation>Погашено: %L1</translation>
    </message>
    <message>
        <source>Back-to-back ×%L1</source>
        <translation>Back-to-back ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>Мини-%1-спин</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-спин</translation>
    </message>
</context>
<context>
    <name>stackwell::ControlsPage</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Для левши</translation>
    </message>
    <message>
        <source>One-handed</source>
        <translation>Для одной руки</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Профиль:</translation>
    </message>
    <message>
        <source>Stick &amp;dead zone:</source>
        <translation>&amp;Мёртвая зона стика:</translation>
    </message>
    <message>
        <source>%1, gamepad button %2</source>
        <translation>%1, кнопка геймпада %2</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, клавиша %2</translation>
    </message>
    <message>
        <source>Press the gamepad button for “%1”.</source>
        <translation>Нажмите кнопку геймпада для действия «%1».</translation>
    </message>
    <message>
        <source>Press the key for “%1”.</source>
        <translation>Нажмите клавишу для действия «%1».</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Удалить клавишу</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Переназначить</translation>
    </message>
    <message>
        <source>⚠ Without a key: %1.</source>
        <translation>⚠ Без клавиши: %1.</translation>
    </message>
    <message>
        <source>The preset has replaced your keys.</source>
        <translation>Профиль заменил ваши клавиши.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Only in Practice. These may share a key with Restart, Full screen or How to play.</source>
        <translation>Только в режиме «Практика». Клавиши могут совпадать с клавишами действий «Заново», «Полный экран» и «Как играть».</translation>
    </message>
    <message>
        <source>%1 belongs to the menus. Press a single key.</source>
        <translation>Клавиша %1 отведена для меню. Нажмите одну клавишу.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>Клавиша %1 уже назначена на действие «%2». Переназначить её на «%3»?</translation>
    </message>
    <message>
        <source>Click a slot, then press the key. Keys go by their position, so they stay where they are when you switch layouts.</source>
        <translation>Щёлкните ячейку и нажмите клавишу. Клавиши определяются по расположению, поэтому при смене раскладки остаются на месте.</translation>
    </message>
</context>
<context>
    <name>stackwell::CustomGameDialog</name>
    <message>
        <source>Allow &amp;hold</source>
        <translation>Разрешить &amp;запас</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source> ms a row</source>
        <translation> мс на ряд</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Растёт с уровнем</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>A new one each game</source>
        <translation>Новый в каждой игре</translation>
    </message>
    <message>
        <source>Give it a name to keep it on Home</source>
        <translation>Назовите, чтобы оставить на главной</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Правила:</translation>
    </message>
    <message>
        <source>Sh&amp;apes:</source>
        <translation>&amp;Фигуры:</translation>
    </message>
    <message>
        <source>Board &amp;width:</source>
        <translation>&amp;Ширина поля:</translation>
    </message>
    <message>
        <source>Board h&amp;eight:</source>
        <translation>&amp;Высота поля:</translation>
    </message>
    <message>
        <source>Start &amp;level:</source>
        <translation>Начальный &amp;уровень:</translation>
    </message>
    <message>
        <source>&amp;Fall speed:</source>
        <translation>С&amp;корость падения:</translation>
    </message>
    <message>
        <source>&amp;Goal in lines:</source>
        <translation>&amp;Цель в линиях:</translation>
    </message>
    <message>
        <source>&amp;Order of pieces:</source>
        <translation>По&amp;рядок фигур:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>Си&amp;д:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Delete the custom game “%1”? Its high scores stay.</source>
        <translation>Удалить свою игру «%1»? Её рекорды останутся.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>A game with a chosen seed enters no high-score table.</source>
        <translation>Игра с заданным сидом не попадает в таблицу рекордов.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Сид должен быть целым числом не длиннее 19 цифр.</translation>
    </message>
    <message>
        <source>⚠ The board is too narrow for these shapes.</source>
        <translation>⚠ Поле слишком узкое для этих фигур.</translation>
    </message>
    <message>
        <source>⚠ This order of pieces is only for the tetrominoes.</source>
        <translation>⚠ Этот порядок фигур подходит только для тетромино.</translation>
    </message>
</context>
<context>
    <name>stackwell::Dialogs</name>
    <message>
        <source>Open Replay</source>
        <translation>Открытие реплея</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Реплеи Stackwell, TETR.IO и Jstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Импорт папки с реплеями</translation>
    </message>
</context>
<context>
    <name>stackwell::DraftEditor</name>
    <message>
        <source>&amp;Add Shape</source>
        <translation>&amp;Добавить фигуру</translation>
    </message>
    <message>
        <source>Cop&amp;y Shape</source>
        <translation>&amp;Копировать фигуру</translation>
    </message>
    <message>
        <source>Re&amp;move Shape</source>
        <translation>&amp;Удалить фигуру</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Name &amp;of the set:</source>
        <translation>&amp;Название набора:</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Имя:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Цвет:</translation>
    </message>
    <message>
        <source>&amp;Frequency:</source>
        <translation>&amp;Частота:</translation>
    </message>
    <message>
        <source>⚠ This set cannot be played yet: %1.</source>
        <translation>⚠ С этим набором пока нельзя играть: %1.</translation>
    </message>
    <message>
        <source>Click or drag to draw, or use the arrows and Space. Right-click or Enter sets the pivot: the dot that Classic rules turn the shape about.</source>
        <translation>Рисуйте щелчками или перетаскиванием либо стрелками и пробелом. Правая кнопка мыши или Enter задаёт центр вращения — точку, вокруг которой фигура поворачивается при классических правилах.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExternalBot</name>
    <message>
        <source>it did not answer in time</source>
        <translation>он не ответил вовремя</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>он аварийно завершился</translation>
    </message>
    <message>
        <source>it ended with exit status %1</source>
        <translation>он завершился с кодом %1</translation>
    </message>
    <message>
        <source>it cannot be started: %1</source>
        <translation>его не удаётся запустить: %1</translation>
    </message>
    <message>
        <source>it sent far more than it was asked for</source>
        <translation>он прислал намного больше данных, чем требовалось</translation>
    </message>
    <message>
        <source>it sent a line that is not a JSON object: %1</source>
        <translation>он прислал строку, которая не является объектом JSON: %1</translation>
    </message>
    <message>
        <source>it refuses to play: %1</source>
        <translation>он отказывается играть: %1</translation>
    </message>
    <message>
        <source>it suggested only illegal moves</source>
        <translation>он предложил только недопустимые ходы</translation>
    </message>
</context>
<context>
    <name>stackwell::GameChoices</name>
    <message>
        <source>that set of shapes is no longer there</source>
        <translation>этого набора фигур больше нет</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>Вместо него используется обычное значение.</translation>
    </message>
    <message>
        <source>a setting here</source>
        <translation>параметр здесь</translation>
    </message>
    <message>
        <source>“%1” cannot be played until you edit it.</source>
        <translation>В «%1» нельзя играть, пока вы не внесёте исправления.</translation>
    </message>
</context>
<context>
    <name>stackwell::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>График игры</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Высота стека</translation>
    </message>
    <message>
        <source>Clears</source>
        <translation>Очистки</translation>
    </message>
    <message>
        <source>Pieces/s, up to %1</source>
        <translation>Фигур/с, до %1</translation>
    </message>
</context>
<context>
    <name>stackwell::GamePage</name>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Имя игрока:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Показывать:</translation>
    </message>
    <message>
        <source>G&amp;host, where the piece will land</source>
        <translation>&amp;Тень там, куда упадёт фигура</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>&amp;Сетку</translation>
    </message>
    <message>
        <source>&amp;Keys beside the well</source>
        <translation>&amp;Клавиши рядом со стаканом</translation>
    </message>
    <message>
        <source>Ne&amp;xt pieces:</source>
        <translation>С&amp;ледующие фигуры:</translation>
    </message>
    <message>
        <source>Count &amp;down:</source>
        <translation>О&amp;братный отсчёт:</translation>
    </message>
    <message>
        <source>Before no game</source>
        <translation>Никогда перед игрой</translation>
    </message>
    <message>
        <source>Before games against the clock</source>
        <translation>Перед играми на время</translation>
    </message>
    <message>
        <source>Before every game</source>
        <translation>Перед каждой игрой</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>После &amp;паузы</translation>
    </message>
    <message>
        <source>&amp;Wall kicks:</source>
        <translation>&amp;Уолл-кики:</translation>
    </message>
    <message>
        <source>How a turning piece slips past what is in its way. SRS+ treats the long piece alike on both sides. A change counts from the next game.</source>
        <translation>Как фигура при повороте обходит препятствия. В SRS+ длинная фигура ведёт себя одинаково с обеих сторон. Изменение действует со следующей игры.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;All figures while playing</source>
        <translation>&amp;Всю статистику во время игры</translation>
    </message>
    <message>
        <source>&amp;Finesse faults:</source>
        <translation>Ошибки &amp;финесса:</translation>
    </message>
    <message>
        <source>In Sprint and Practice</source>
        <translation>В «Спринте» и «Практике»</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
</context>
<context>
    <name>stackwell::GameSaver</name>
    <message>
        <source>This game cannot be saved. If you leave now, you lose what you have played since it was last saved.</source>
        <translation>Эту игру не удаётся сохранить. Если выйти сейчас, всё сыгранное после последнего сохранения пропадёт.</translation>
    </message>
</context>
<context>
    <name>stackwell::HandlingPage</name>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Профиль:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>Repeat &amp;delay (DAS):</source>
        <translation>За&amp;держка автоповтора (DAS):</translation>
    </message>
    <message>
        <source>How long you hold left or right before the piece starts to slide.</source>
        <translation>Сколько нужно удерживать клавишу влево или вправо, чтобы фигура начала скользить.</translation>
    </message>
    <message>
        <source>Repeat &amp;interval (ARR):</source>
        <translation>&amp;Интервал автоповтора (ARR):</translation>
    </message>
    <message>
        <source>The time for each step of that slide. At 0 it goes straight to the wall.</source>
        <translation>Время каждого шага скольжения. При 0 фигура сразу оказывается у стены.</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Софт-дроп:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Во сколько раз быстрее фигура опускается по сравнению с гравитацией.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Пауза &amp;скольжения (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Защита от &amp;хард-дропа:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Столько времени хард-дроп не срабатывает после того, как фигура зафиксировалась сама.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Спокойный</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартный</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстрый</translation>
    </message>
    <message>
        <source>Competitive</source>
        <translation>Турнирный</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>How long a slide waits when a new piece appears.</source>
        <translation>На сколько задерживается скольжение при появлении новой фигуры.</translation>
    </message>
    <message>
        <source>&amp;Turn at once if the key is down as a countdown ends (IRS)</source>
        <translation>Сразу повора&amp;чивать, если клавиша зажата в конце отсчёта (IRS)</translation>
    </message>
    <message>
        <source>H&amp;old at once if the key is down as a countdown ends (IHS)</source>
        <translation>Сразу убирать в &amp;запас, если клавиша зажата в конце отсчёта (IHS)</translation>
    </message>
    <message>
        <source>These settings do not apply to Retro and Arcade.</source>
        <translation>Эти настройки не действуют в режимах «Ретро» и «Аркада».</translation>
    </message>
</context>
<context>
    <name>stackwell::HomeScreen</name>
    <message>
        <source>High Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Реплеи</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>stackwell::HowToPlayDialog</name>
    <message>
        <source>no key</source>
        <translation>нет клавиши</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>The outline shows where the piece will land. Hard drop puts it there at once; soft drop only hurries it.</source>
        <translation>Контур показывает, куда упадёт фигура. Хард-дроп ставит её туда сразу, а софт-дроп лишь ускоряет падение.</translation>
    </message>
    <message>
        <source>Hold sets a piece aside for later, once for each piece.</source>
        <translation>Фигуру можно отложить в запас на потом — один раз за ход.</translation>
    </message>
    <message>
        <source>A piece that has landed can still slide and turn for half a second, even into gaps.</source>
        <translation>Упавшую фигуру ещё полсекунды можно двигать и поворачивать, в том числе задвигать в пустоты.</translation>
    </message>
    <message>
        <source>Your game is saved all the time: leave whenever you like, and continue from Home.</source>
        <translation>Игра постоянно сохраняется: выходите когда угодно и продолжайте с главной страницы.</translation>
    </message>
    <message>
        <source>Four rows at once are worth twice as much as four single rows, so keep one column free for the long piece.</source>
        <translation>Четыре ряда разом стоят вдвое больше, чем четыре по одному, поэтому оставляйте один столбец свободным для длинной фигуры.</translation>
    </message>
    <message>
        <source>Every game is recorded. In its replay you can take over at any point and try again in Practice, with undo.</source>
        <translation>Каждая игра записывается. В реплее можно с любого момента переиграть её в режиме «Практика», с отменой ходов.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Финесс — это умение поставить фигуру за наименьшее число нажатий. Ошибка стоит не очков, а только времени; тренажёр финесса покажет лучшие клавиши.</translation>
    </message>
    <message>
        <source>The Idea</source>
        <translation>Суть игры</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Режимы</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Fill the rows</source>
        <translation>Заполняйте ряды</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores.</source>
        <translation>Двигайте и поворачивайте падающие фигуры, чтобы заполнять ряды целиком. Полный ряд исчезает и приносит очки.</translation>
    </message>
    <message>
        <source>Stay low</source>
        <translation>Держитесь ниже</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Игра проиграна, когда стек достигает верха. Старайтесь не накрывать пустые клетки: их ряды не заполнить, пока вы до них не докопаетесь.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Сброс фигуры</translation>
    </message>
    <message>
        <source>You can change the keys under Preferences, Controls.</source>
        <translation>Клавиши можно изменить в разделе «Параметры», «Управление».</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-спин</translation>
    </message>
    <message>
        <source>Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores more than a quad.</source>
        <translation>Поверните T в нишу, куда она не могла бы упасть. Два убранных так ряда дают больше очков, чем квад.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Back-to-back: квад или T-спин вслед за другим, без более простых очисток между ними, даёт в полтора раза больше.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Комбо: каждая следующая фигура подряд, которая что-то убирает, приносит бонус.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Perfect Clear: полностью опустошите стакан и получите большой бонус.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Убирая ряды, вы отправляете мусор: серые ряды, которые поднимают стек соперника снизу. Кто первым достигнет верха, проигрывает раунд.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Garbage first waits in the red meter beside your well. Attack while it waits, and it is cancelled row for row. The rest rises when you place a piece that clears nothing.</source>
        <translation>Сначала мусор ждёт на красной шкале рядом с вашим стаканом. Атакуйте, пока он ждёт, и он погасится ряд за ряд. Остаток поднимется, когда вы поставите фигуру, ничего не убрав.</translation>
    </message>
    <message>
        <source>Bigger clears send more, and back-to-backs, combos and perfect clears add to that:</source>
        <translation>Чем больше очистка, тем больше мусора, а back-to-back, комбо и Perfect Clear добавляют ещё:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Уберите 150 линий. Каждые десять линий фигуры падают быстрее, а вы поднимаетесь всё выше из колодца.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Как «Марафон», но игра идёт, пока стек не достигнет верха.</translation>
    </message>
    <message>
        <source>The speed never changes, and a full well is simply emptied. End the game whenever you like.</source>
        <translation>Скорость не меняется, а полный стакан просто очищается. Завершите игру, когда захотите.</translation>
    </message>
    <message>
        <source>Clear 20, 40 or 100 lines. Only your time counts.</source>
        <translation>Уберите 20, 40 или 100 линий. Важно только время.</translation>
    </message>
    <message>
        <source>Score as much as you can in two minutes. Quads and T-spins pay best.</source>
        <translation>Наберите как можно больше очков за две минуты. Выгоднее всего квады и T-спины.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>В начале в стакане лежат ряды мусора, в каждом по одной дыре. Уберите их все как можно быстрее.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Простые правила: фигуру нельзя отложить в запас или сдвинуть после приземления.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Правила 8-битной приставки: фигуры выпадают случайно, нет ни запаса, ни хард-дропа.</translation>
    </message>
    <message>
        <source>The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes you past each hundred. Your score earns a grade.</source>
        <translation>Правила аркадного автомата. Каждая фигура и каждая линия добавляют уровень, до 999, а перейти в новую сотню можно только очисткой. За очки присваивается ранг.</translation>
    </message>
    <message>
        <source>Choose the rules, the size of the well and the shapes, and keep the game under a name.</source>
        <translation>Выберите правила, размер стакана и фигуры и сохраните игру под своим названием.</translation>
    </message>
    <message>
        <source>Nothing falls until you want it to. Undo moves, paint the board, and ask for hints.</source>
        <translation>Ничего не падает, пока вы не захотите. Отменяйте ходы, рисуйте на поле и просите подсказки.</translation>
    </message>
    <message>
        <source>Two wells side by side. Your clears send garbage to your rival.</source>
        <translation>Два стакана рядом. Ваши очистки отправляют мусор сопернику.</translation>
    </message>
    <message>
        <source>When you set up a match, you can also choose other attack rules:</source>
        <translation>При настройке матча можно выбрать и другие правила атаки:</translation>
    </message>
</context>
<context>
    <name>stackwell::InsightsScreen</name>
    <message>
        <source>Insights</source>
        <translation>Аналитика</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>The habits that cost you most, with examples to open</source>
        <translation>Самые вредные привычки с примерами, которые можно открыть</translation>
    </message>
    <message>
        <source>All</source>
        <comment>modes</comment>
        <translation>Все</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Фигур/с</translation>
    </message>
    <message>
        <source>%L1 times in 100 pieces</source>
        <translation>%L1 на 100 фигур</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Фигура %L1</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Чтение реплеев…</translation>
    </message>
    <message>
        <source>Finish a game of at least 20 pieces, or import one, and it will be reviewed here.</source>
        <translation>Завершите игру хотя бы из 20 фигур или импортируйте её, и здесь появится разбор.</translation>
    </message>
    <message>
        <source>Reviewing your games: %L1 of %L2.</source>
        <translation>Разбор ваших игр: %L1 из %L2.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s).</source>
        <translation>
            <numerusform>По данным %Ln игры.</numerusform>
            <numerusform>По данным %Ln игр.</numerusform>
            <numerusform>По данным %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>To add your imported matches, open one and press This Is Me on your side.</source>
        <translation>Чтобы добавить импортированные матчи, откройте один из них и нажмите «Это я» на своей стороне.</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyBrush</name>
    <message>
        <source>Column %L1, row %L2: empty</source>
        <translation>Столбец %L1, ряд %L2: пусто</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: filled</source>
        <translation>Столбец %L1, ряд %L2: занято</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyButton</name>
    <message>
        <source>Press…</source>
        <translation>Нажмите…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Нажмите клавишу…</translation>
    </message>
</context>
<context>
    <name>stackwell::KeyHints</name>
    <message>
        <source>Move</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Отмена, повтор</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Совет, решение</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Красить, стирать</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>stackwell::LookPage</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Высокая контрастность</translation>
    </message>
    <message>
        <source>Cell &amp;style:</source>
        <translation>&amp;Стиль клеток:</translation>
    </message>
    <message>
        <source>Piece c&amp;olours:</source>
        <translation>&amp;Цвета фигур:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартные</translation>
    </message>
    <message>
        <source>For protanopia (red)</source>
        <translation>При протанопии (красный)</translation>
    </message>
    <message>
        <source>For deuteranopia (green)</source>
        <translation>При дейтеранопии (зелёный)</translation>
    </message>
    <message>
        <source>For tritanopia (blue)</source>
        <translation>При тританопии (синий)</translation>
    </message>
    <message>
        <source>A &amp;pattern for each piece</source>
        <translation>Свой &amp;узор у каждой фигуры</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Меньше анимации</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>The six styles in which cells can be drawn</extracomment>
        <translation>Плитка</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Плоский</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Самоцвет</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Леденец</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Неон</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Пиксель</translation>
    </message>
    <message>
        <source>Sce&amp;nes behind the well</source>
        <translation>Пей&amp;зажи за стаканом</translation>
    </message>
    <message>
        <source>&amp;Join the squares of a piece</source>
        <translation>С&amp;оединять клетки фигуры</translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation>&amp;Эффекты:</translation>
    </message>
    <message>
        <source>Turns off all effects that move or flash.</source>
        <translation>Отключает все эффекты с движением и вспышками.</translation>
    </message>
</context>
<context>
    <name>stackwell::MainWindow</name>
    <message>
        <source>Gamepad: A chooses, B goes back, LB and RB move between controls</source>
        <translation>Геймпад: A — выбрать, B — назад, LB и RB — переход между элементами</translation>
    </message>
    <message>
        <source>The text cannot be opened: %1.</source>
        <translation>Не удаётся открыть текст: %1.</translation>
    </message>
    <message>
        <source>That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and open the file here.</source>
        <translation>Это ссылка на реплей, а Stackwell ничего не скачивает. Сохраните реплей с сайта и откройте файл здесь.</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchFigures</name>
    <message>
        <source>Figures</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>These rounds together</source>
        <translation>Эти раунды вместе</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchSetupScreen</name>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Два игрока</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Раундов до победы</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Фигур/с</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Choose a Bot</source>
        <translation>Выбор бота</translation>
    </message>
    <message>
        <source>Any program that speaks the bot protocol TBP. It runs with your rights, so choose only one that you trust.</source>
        <translation>Любая программа с поддержкой протокола ботов TBP. Она запускается с вашими правами, поэтому выбирайте только ту, которой доверяете.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Runs in folder</source>
        <translation>Рабочая папка</translation>
    </message>
    <message>
        <source>Where Stackwell runs</source>
        <translation>Та же, что у Stackwell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>Milliseconds for a piece</source>
        <translation>Миллисекунд на фигуру</translation>
    </message>
    <message>
        <source>Each player&apos;s keys and handling can be changed in Preferences.</source>
        <translation>Клавиши и отклик для каждого игрока можно изменить в параметрах.</translation>
    </message>
    <message>
        <source>Bot Program</source>
        <translation>Программа-бот</translation>
    </message>
    <message>
        <source>Grows stronger when you win a round, and weaker when you lose. It eases off while you are in trouble.</source>
        <translation>Становится сильнее, когда вы выигрываете раунд, и слабее, когда проигрываете. Сбавляет натиск, пока вам трудно.</translation>
    </message>
    <message>
        <source>A match at another speed is not counted.</source>
        <translation>Матч на другой скорости не засчитывается.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>As its level</source>
        <translation>По уровню</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 фигур/с</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Атака/мин</translation>
    </message>
    <message>
        <source>%1, now at %L2</source>
        <translation>%1, сейчас %L2</translation>
    </message>
    <message>
        <source>Choose a Rival</source>
        <translation>Выбор соперника</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Правила: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>Versus rules</comment>
        <translation>Свои</translation>
    </message>
</context>
<context>
    <name>stackwell::MoveListModel</name>
    <message>
        <source>Best moment: %1, for an attack of %L2</source>
        <translation>Лучший момент: %1, атака %L2</translation>
    </message>
    <message>
        <source>Best moment: %1</source>
        <translation>Лучший момент: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MovePanel</name>
    <message>
        <source>Played</source>
        <comment>a line of moves</comment>
        <translation>В игре</translation>
    </message>
    <message>
        <source>Engine</source>
        <comment>a line of moves</comment>
        <translation>Движок</translation>
    </message>
    <message>
        <source>Tried</source>
        <comment>a line of moves</comment>
        <translation>Попытка</translation>
    </message>
    <message>
        <source>Which line of moves the well shows (Space)</source>
        <translation>Какой вариант показан в стакане (Пробел)</translation>
    </message>
    <message>
        <source>Back along the line (←)</source>
        <translation>Назад по варианту (←)</translation>
    </message>
    <message>
        <source>On along the line (→)</source>
        <translation>Вперёд по варианту (→)</translation>
    </message>
    <message>
        <source>← is a tap, ⇤ a slide to the wall, and ↻ a turn.</source>
        <translation>← — нажатие, ⇤ — скольжение до стены, ↻ — поворот.</translation>
    </message>
    <message>
        <source>No piece was placed, so there is nothing to review.</source>
        <translation>Не поставлено ни одной фигуры, поэтому разбирать нечего.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Place a piece with your usual keys, and the engine will judge it.</source>
        <translation>Поставьте фигуру обычными клавишами, и движок оценит ход.</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Ваша попытка: %1</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Фигура %L1</translation>
    </message>
    <message>
        <source>Piece %L1: the engine&apos;s line</source>
        <translation>Фигура %L1: вариант движка</translation>
    </message>
    <message>
        <source>The played move: %1</source>
        <translation>Сыгранный ход: %1</translation>
    </message>
    <message>
        <source>Missed chance</source>
        <translation>Упущенный шанс</translation>
    </message>
    <message>
        <source>Piece %L1: %2</source>
        <translation>Фигура %L1: %2</translation>
    </message>
    <message>
        <source>Pressed: %1     Needed: %2</source>
        <translation>Нажато: %1     Нужно: %2</translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Ошибка %L1 из %L2</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Вы нашли %L1 из %L2.</translation>
    </message>
    <message>
        <source>✓ That is the best move.</source>
        <translation>✓ Это лучший ход.</translation>
    </message>
    <message>
        <source>✓ That is a good move.</source>
        <translation>✓ Это хороший ход.</translation>
    </message>
    <message>
        <source>The outline shows the engine&apos;s move.</source>
        <translation>Контур показывает ход движка.</translation>
    </message>
    <message>
        <source>✗ %1. Try again.</source>
        <translation>✗ %1. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>✗ There is a better move. Try again.</source>
        <translation>✗ Есть ход лучше. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>The outline shows the move that you played. Find a better one, and play it.</source>
        <translation>Контур показывает ваш ход. Найдите ход лучше и сыграйте его.</translation>
    </message>
    <message>
        <source>Another place would have held out longer</source>
        <translation>Другой ход позволил бы продержаться дольше</translation>
    </message>
    <message>
        <source>A sound move, though the engine prefers another</source>
        <translation>Разумный ход, хотя движок предпочитает другой</translation>
    </message>
    <message>
        <source>As good as the engine&apos;s move</source>
        <translation>Не хуже хода движка</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Сначала в запас</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Последние результаты не удаётся сохранить. Если выйти сейчас, они могут пропасть.</translation>
    </message>
    <message>
        <source>Leave Without Saving</source>
        <translation>Выйти без сохранения</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Открытие реплея…</translation>
    </message>
</context>
<context>
    <name>stackwell::Notices</name>
    <message>
        <source>Stackwell cannot save. You can play on, but what is new will be gone when you quit.
%1</source>
        <translation>Stackwell не может сохранить данные. Можно играть дальше, но всё новое пропадёт при выходе.
%1</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more problem(s))</source>
        <translation>
            <numerusform>(и ещё %n проблема)</numerusform>
            <numerusform>(и ещё %n проблемы)</numerusform>
            <numerusform>(и ещё %n проблем)</numerusform>
        </translation>
    </message>
    <message>
        <source>All that could be read is kept. The file as it was is now beside it, as %1.</source>
        <translation>Всё, что удалось прочитать, сохранено. Исходный файл теперь лежит рядом под именем %1.</translation>
    </message>
</context>
<context>
    <name>stackwell::OptionsBar</name>
    <message>
        <source>Start level</source>
        <translation>Начальный уровень</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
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
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Завершить игру</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Сохранить и выйти</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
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
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>stackwell::PiecesDialog</name>
    <message>
        <source>Queue and Hold</source>
        <translation>Очередь и запас</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>The piece in play comes first. After the last, the order is random again.</source>
        <translation>Первой идёт текущая фигура. После последней порядок снова случайный.</translation>
    </message>
    <message>
        <source>⚠ The pieces of this game are: %1</source>
        <translation>⚠ Фигуры в этой игре: %1</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>О&amp;чередь:</translation>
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
            <numerusform>%Ln фигура</numerusform>
            <numerusform>%Ln фигуры</numerusform>
            <numerusform>%Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice Positions</source>
        <translation>Позиции практики</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>The latest comes first. A position stays here until you discard it.</source>
        <translation>Сначала идёт самая новая. Позиция остаётся здесь, пока вы её не удалите.</translation>
    </message>
    <message>
        <source>There are no earlier positions. Each one that you leave in Practice will be here.</source>
        <translation>Прежних позиций нет. Здесь будет каждая, которую вы оставите в практике.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Удалить эту позицию?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeActivity</name>
    <message>
        <source>this fumen has no pages</source>
        <translation>в этом fumen нет страниц</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeBar</name>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Drag on the well to paint or erase. Click here for the next colour.</source>
        <translation>Ведите мышью по стакану, чтобы рисовать или стирать. Щёлкните здесь, чтобы сменить цвет.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Queue…</source>
        <translation>Очередь…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Gravity: on</source>
        <translation>Гравит.: вкл.</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Гравит.: выкл.</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Стр. %L1 из %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Открыть поле из буфера обмена. Там должен быть fumen — код, которым игроки обмениваются полями.</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Сначала уберите в запас</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Perfect Clear за %Ln фигуру. Нажимайте снова для каждого шага.</numerusform>
            <numerusform>Perfect Clear за %Ln фигуры. Нажимайте снова для каждого шага.</numerusform>
            <numerusform>Perfect Clear за %Ln фигур. Нажимайте снова для каждого шага.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Perfect Clear в пределах шести рядов не найден</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Нужны современные правила, тетромино и обычное поле</translation>
    </message>
</context>
<context>
    <name>stackwell::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Отклик</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Два игрока</translation>
    </message>
    <message>
        <source>Reset everything on the page “%1”?</source>
        <translation>Сбросить все настройки на вкладке «%1»?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
</context>
<context>
    <name>stackwell::ProgressPlot</name>
    <message>
        <source>Results over time</source>
        <translation>Динамика результатов</translation>
    </message>
    <message>
        <source>— Best so far</source>
        <translation>— Рекорд на тот момент</translation>
    </message>
</context>
<context>
    <name>stackwell::QualityGraph</name>
    <message>
        <source>Quality of the stack</source>
        <translation>Качество стека</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayHeader</name>
    <message>
        <source>%L1, won</source>
        <comment>a round</comment>
        <translation>%L1, победа</translation>
    </message>
    <message>
        <source>%L1, lost</source>
        <comment>a round</comment>
        <translation>%L1, поражение</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Whose side to step through, review and take over (S)</source>
        <translation>Чью сторону листать, разбирать и переигрывать (S)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Previous and next round (P, N)</source>
        <translation>Предыдущий и следующий раунд (P, N)</translation>
    </message>
    <message>
        <source>✓ This Is Me</source>
        <translation>✓ Это я</translation>
    </message>
    <message>
        <source>This Is Me</source>
        <translation>Это я</translation>
    </message>
    <message>
        <source>Imported matches then open on this player&apos;s side.</source>
        <translation>Импортированные матчи будут открываться на стороне этого игрока.</translation>
    </message>
    <message>
        <source>Matches the file&apos;s totals</source>
        <translation>Сходится с итогами в файле</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListModel</name>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>neither side won</comment>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Не пройдена</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Не подтверждено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln раунд</numerusform>
            <numerusform>%Ln раунда</numerusform>
            <numerusform>%Ln раундов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Реплеи</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Чтение реплеев…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Реплеев пока нет. Здесь появится каждая завершённая игра.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Здесь хранятся последние игры (до %L1), игры из таблиц рекордов и отмеченные звёздочкой.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Снять звезду</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Дать звезду</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Экспорт реплея</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Удалить этот реплей игры «%1»? Рекорд, если он есть, останется в таблице.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Import Folder…</source>
        <translation>Импорт папки…</translation>
    </message>
    <message>
        <source>Played Here</source>
        <translation>Сыграно здесь</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Open, drop or paste replays of TETR.IO and Jstris to study them. They stay here until you delete them.</source>
        <translation>Откройте, перетащите или вставьте реплеи TETR.IO и Jstris, чтобы изучить их. Они хранятся здесь, пока вы их не удалите.</translation>
    </message>
    <message>
        <source>Delete “%1” from your imports? The file that it came from stays.</source>
        <translation>Удалить «%1» из импортированных? Исходный файл останется.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayScreen</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Previous piece (←)</source>
        <translation>Предыдущая фигура (←)</translation>
    </message>
    <message>
        <source>Next piece (→)</source>
        <translation>Следующая фигура (→)</translation>
    </message>
    <message>
        <source>Speed (↑, ↓)</source>
        <translation>Скорость (↑, ↓)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Clears are marked above the line, and finesse faults below it.</source>
        <translation>Над шкалой отмечены убранные линии, под ней — ошибки финесса.</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>Play on from this position in Practice (Enter)</source>
        <translation>Играть с этой позиции в режиме «Практика» (Enter)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Пауза (Пробел)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Смотреть (Пробел)</translation>
    </message>
    <message>
        <source>%1 / %2
Piece %L3</source>
        <translation>%1 / %2
Фигура %L3</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Реплей</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Не подтверждено</translation>
    </message>
</context>
<context>
    <name>stackwell::ResultsOverlay</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Получилось!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Конец игры</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Игра завершена</translation>
    </message>
    <message>
        <source>Rank %L1. Your best is %2.</source>
        <translation>%L1-е место. Ваш рекорд: %2.</translation>
    </message>
    <message>
        <source>★ New personal best! It was %1.</source>
        <translation>★ Новый рекорд! Прежний: %1.</translation>
    </message>
    <message>
        <source>Not among the best %L1. Your best is %2.</source>
        <translation>Вне топ-%L1. Ваш рекорд: %2.</translation>
    </message>
    <message>
        <source>Practice enters no high-score table.</source>
        <translation>Практика не попадает в рекорды.</translation>
    </message>
    <message>
        <source>No piece was placed, so this game does not count.</source>
        <translation>Не поставлено ни одной фигуры, поэтому игра не засчитана.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Only a finished run enters the high scores.</source>
        <translation>В рекорды попадает только игра, пройденная до конца.</translation>
    </message>
    <message>
        <source>A game with a chosen seed, queue or board enters no high-score table.</source>
        <translation>Игра с заданным сидом, очередью или полем не попадает в таблицу рекордов.</translation>
    </message>
    <message>
        <source>Your first result. Can you beat it?</source>
        <translation>Ваш первый результат. Сможете его улучшить?</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>A game with other attack rules enters no high-score table.</source>
        <translation>Игра с другими правилами атаки не попадает в таблицу рекордов.</translation>
    </message>
</context>
<context>
    <name>stackwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Accuracy %L1%</source>
        <translation>Точность %L1%</translation>
    </message>
    <message>
        <source>Finesse %L1%</source>
        <translation>Финесс %L1%</translation>
    </message>
    <message>
        <source>Reviewing… %L1%</source>
        <translation>Разбор… %L1%</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Все ходы</translation>
    </message>
    <message>
        <source>Moves that mattered</source>
        <translation>Важные ходы</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Только важные</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Показать все</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>Play on from this position in Practice</source>
        <translation>Играть с этой позиции в режиме «Практика»</translation>
    </message>
    <message>
        <source>Try a Move</source>
        <translation>Свой ход</translation>
    </message>
    <message>
        <source>Play a move here, and have it judged (Enter)</source>
        <translation>Сделать здесь ход и получить оценку (Enter)</translation>
    </message>
    <message>
        <source>Learn from Mistakes</source>
        <translation>Работа над ошибками</translation>
    </message>
    <message>
        <source>Find a better move for each mistake (L)</source>
        <translation>Найти ход лучше для каждой ошибки (L)</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>You found %L1 of %L2.</source>
        <translation>Вы нашли %L1 из %L2.</translation>
    </message>
    <message>
        <source>To work on: %1. %2</source>
        <translation>Над чем поработать: %1. %2</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Без ошибок</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed chance(s)</source>
        <translation>
            <numerusform>%Ln упущенный шанс</numerusform>
            <numerusform>%Ln упущенных шанса</numerusform>
            <numerusform>%Ln упущенных шансов</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>mistake</comment>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>stackwell::ScoreTableModel</name>
    <message>
        <source>Rank</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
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
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Remove All…</source>
        <translation>Удалить все…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>In all modes:  games %1  ·  lines %2  ·  pieces %3  ·  time %4</source>
        <translation>Во всех режимах:  игр: %1  ·  линий: %2  ·  фигур: %3  ·  время: %4</translation>
    </message>
    <message>
        <source>The replay of this game is no longer there.</source>
        <translation>Реплея этой игры больше нет.</translation>
    </message>
    <message>
        <source>Remove the result %1 by %2?</source>
        <translation>Удалить результат %1 игрока %2?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove all results of “%1”?</source>
        <translation>Удалить все результаты из таблицы «%1»?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Удалить все</translation>
    </message>
    <message>
        <source>Export High Scores</source>
        <translation>Экспорт рекордов</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
        <source>No high scores yet for this game.
Finish it once, or choose another above.</source>
        <translation>В этой игре рекордов пока нет.
Доиграйте её до конца или выберите другую выше.</translation>
    </message>
    <message>
        <source>No high scores yet.
Finish a game, and it will be the first.</source>
        <translation>Рекордов пока нет.
Доиграйте игру, и её результат станет первым.</translation>
    </message>
</context>
<context>
    <name>stackwell::ScreenSaverHold</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Игра с геймпадом</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeCanvas</name>
    <message>
        <source>Drawing grid</source>
        <translation>Сетка для рисования</translation>
    </message>
</context>
<context>
    <name>stackwell::ShapeEditorDialog</name>
    <message>
        <source>Shape Editor</source>
        <translation>Редактор фигур</translation>
    </message>
    <message>
        <source>&amp;Try It</source>
        <translation>&amp;Попробовать</translation>
    </message>
    <message>
        <source>Set of shapes</source>
        <translation>Набор фигур</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ещё не сохранён</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>My shapes</source>
        <translation>Мои фигуры</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>This set has changes that are not saved.</source>
        <translation>В этом наборе есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Delete the set “%1”? Saved games and high scores that use it stay.</source>
        <translation>Удалить набор «%1»? Сохранённые игры и рекорды с ним останутся.</translation>
    </message>
    <message>
        <source>Import Shapes</source>
        <translation>Импорт фигур</translation>
    </message>
    <message>
        <source>Sets of shapes (*.shapes *.txt)</source>
        <translation>Наборы фигур (*.shapes *.txt)</translation>
    </message>
    <message>
        <source>Export Shapes</source>
        <translation>Экспорт фигур</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Пробная игра</translation>
    </message>
</context>
<context>
    <name>stackwell::SoundPage</name>
    <message>
        <source>&amp;Play music during a game</source>
        <translation>&amp;Включать музыку во время игры</translation>
    </message>
    <message>
        <source>&amp;Mute all sound</source>
        <translation>Отключить все зву&amp;ки</translation>
    </message>
    <message>
        <source>&amp;Effects volume:</source>
        <translation>Громкость &amp;эффектов:</translation>
    </message>
    <message>
        <source>Music &amp;volume:</source>
        <translation>Громкость &amp;музыки:</translation>
    </message>
</context>
<context>
    <name>stackwell::Stage</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Тренажёр финесса</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Нажать</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2  ·  In a row: %L3</source>
        <translation>Верно: %L1 из %L2  ·  Подряд: %L3</translation>
    </message>
    <message>
        <source>Fill the outline</source>
        <translation>Заполните контур</translation>
    </message>
    <message>
        <source>✓ Just right</source>
        <translation>✓ Точно</translation>
    </message>
    <message>
        <source>✗ Not the outline</source>
        <translation>✗ Мимо контура</translation>
    </message>
    <message>
        <source>✗ Presses: %L1, needed: %L2</source>
        <translation>✗ Нажатий: %L1, нужно: %L2</translation>
    </message>
    <message>
        <source>Try it again, this way:</source>
        <translation>Попробуйте ещё раз, вот так:</translation>
    </message>
    <message>
        <source>Use as few presses as you can. Keeping a key down until the piece reaches the wall counts as one.</source>
        <translation>Делайте как можно меньше нажатий. Удержание клавиши, пока фигура не дойдёт до стены, считается за одно.</translation>
    </message>
    <message>
        <source>Hold until it reaches the wall</source>
        <translation>Удерживайте до упора в стену</translation>
    </message>
    <message>
        <source>Hold until it lands</source>
        <translation>Удерживайте до приземления</translation>
    </message>
</context>
<context>
    <name>stackwell::TrendPlot</name>
    <message>
        <source>Each dot is a game. The line and the figure are the mean of the last %L1.</source>
        <translation>Каждая точка — игра. Линия и число — среднее по последним играм (%L1).</translation>
    </message>
</context>
<context>
    <name>stackwell::TrialWell</name>
    <message>
        <source>Trial game</source>
        <translation>Пробная игра</translation>
    </message>
    <message>
        <source>Click here to try it</source>
        <translation>Щёлкните здесь, чтобы попробовать</translation>
    </message>
</context>
<context>
    <name>stackwell::TurnPreview</name>
    <message>
        <source>The four turns</source>
        <translation>Четыре поворота</translation>
    </message>
</context>
<context>
    <name>stackwell::TwoPlayersPage</name>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Задержка автоповтора (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Интервал автоповтора (ARR)</translation>
    </message>
    <message>
        <source>Soft drop factor</source>
        <translation>Множитель софт-дропа</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>These count only when two people play Versus. Delete removes a key.</source>
        <translation>Эти параметры действуют только в дуэли двух игроков. Delete удаляет клавишу.</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Move it to “%3”?</source>
        <translation>Клавиша %1 уже назначена на действие «%2». Переназначить её на «%3»?</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Переназначить</translation>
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
        <translation>Атака</translation>
    </message>
    <message>
        <source>Messiness</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>How often the hole moves from one row of an attack to the next.</source>
        <translation>Как часто дыра смещается от одного ряда атаки к следующему.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Every %L1 s</source>
        <translation>Каждые %L1 с</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Pieces fall faster and faster, so that every round comes to an end.</source>
        <translation>Фигуры падают всё быстрее, чтобы любой раунд закончился.</translation>
    </message>
    <message>
        <source>Left sends</source>
        <translation>Атака слева</translation>
    </message>
    <message>
        <source>How much of the left well&apos;s attack arrives. Against a bot, that is yours.</source>
        <translation>Какая доля атаки левого стакана доходит. В игре с ботом это ваш стакан.</translation>
    </message>
    <message>
        <source>Right sends</source>
        <translation>Атака справа</translation>
    </message>
    <message>
        <source>The same for the right well. Lower it to weaken your rival.</source>
        <translation>То же для правого стакана. Уменьшите, чтобы ослабить соперника.</translation>
    </message>
</context>
<context>
    <name>stackwell::VersusScreen</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Игра до %L1</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Следующий раунд</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1: техническое поражение</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Your last match is saved. You can continue it from Home.</source>
        <translation>Прошлый матч сохранён. Его можно продолжить с главной.</translation>
    </message>
    <message>
        <source>Save and Leave</source>
        <translation>Сохранить и выйти</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Раунд закончился вничью</translation>
    </message>
    <message>
        <source>The bot cannot play</source>
        <translation>Бот не может играть</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 выигрывает раунд</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Вы выиграли раунд</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Вы проиграли</translation>
    </message>
    <message>
        <source>You lost the round</source>
        <translation>Вы проиграли раунд</translation>
    </message>
    <message>
        <source>The bot is out, because %1.</source>
        <translation>Бот выбывает: %1.</translation>
    </message>
    <message>
        <source>Check its command under Versus, Bot Program.</source>
        <translation>Проверьте его команду в разделе «Дуэль», «Программа-бот».</translation>
    </message>
</context>
</TS>
