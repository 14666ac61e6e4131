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
        <translation>Это запись, а не игра, которую можно продолжить.</translation>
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
        <translation>Номер раздачи первой игры; у каждой следующей он на один больше.</translation>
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
        <translation>Отскоки при современных правилах: %1.</translation>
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
        <translation>Скорость спуска: во сколько раз быстрее падения, или instant.</translation>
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
        <translation>Дуэль: как часто просвет смещается в пределах одной атаки, от 0 до 100.</translation>
    </message>
    <message>
        <source>Versus: pieces fall faster each time that this has passed.</source>
        <translation>Дуэль: через каждый такой промежуток фигуры падают быстрее.</translation>
    </message>
    <message>
        <source>Versus: how much of each side&apos;s attack arrives, such as 100,50.</source>
        <translation>Дуэль: какая доля атаки каждой стороны доходит, например 100,50.</translation>
    </message>
    <message>
        <source>Practice: the piece that starts in hold.</source>
        <translation>Практика: фигура, которая с самого начала лежит в запасе.</translation>
    </message>
    <message>
        <source>Practice: garbage that waits at the start.</source>
        <translation>Практика: мусор, ожидающий с начала игры.</translation>
    </message>
    <message>
        <source>Practice: keeps this much garbage under the stack.</source>
        <translation>Практика: держит под стопкой столько мусора.</translation>
    </message>
    <message>
        <source>Practice: the garbage that arrives each minute.</source>
        <translation>Практика: сколько мусора приходит за минуту.</translation>
    </message>
    <message>
        <source>Practice: how much of your attack comes back.</source>
        <translation>Практика: какая часть вашей атаки возвращается.</translation>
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
        <translation>З&amp;аписи</translation>
    </message>
    <message>
        <source>Open Repla&amp;y…</source>
        <translation>&amp;Открыть запись…</translation>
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
        <translation>&amp;Вернуть</translation>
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
        <translation>Пад&amp;ение фигур</translation>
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
        <translation>&amp;Найти полную очистку</translation>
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
        <translation>Спуск</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Поворот вправо</translation>
    </message>
    <message>
        <source>Turn counter-clockwise</source>
        <translation>Поворот влево</translation>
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
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Find a perfect clear</source>
        <translation>Найти полную очистку</translation>
    </message>
    <message>
        <source>Show &amp;All Figures</source>
        <translation>Показывать &amp;всю статистику</translation>
    </message>
    <message>
        <source>Insi&amp;ghts</source>
        <translation>Прогре&amp;сс</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>И&amp;мпорт папки…</translation>
    </message>
    <message>
        <source>Ne&amp;w Bag</source>
        <translation>Новый &amp;мешок</translation>
    </message>
    <message>
        <source>&amp;Drill…</source>
        <translation>&amp;Тренинг…</translation>
    </message>
    <message>
        <source>&amp;Take Back Finesse Faults</source>
        <translation>Отменять о&amp;шибки техники</translation>
    </message>
    <message>
        <source>New bag, or next exercise</source>
        <translation>Новый мешок или следующее упражнение</translation>
    </message>
    <message>
        <source>Ho&amp;st a Room</source>
        <translation>Создать &amp;комнату</translation>
    </message>
    <message>
        <source>&amp;Join a Room…</source>
        <translation>Войти в комна&amp;ту…</translation>
    </message>
    <message>
        <source>&amp;Paste Fumen, Replay or Invite</source>
        <translation>Вставить fumen, з&amp;апись или приглашение</translation>
    </message>
    <message>
        <source>Change targeting</source>
        <translation>Сменить цель</translation>
    </message>
    <message>
        <source>Play by &amp;Ear</source>
        <translation>Игра на &amp;слух</translation>
    </message>
    <message>
        <source>Say the piece</source>
        <translation>Назвать фигуру</translation>
    </message>
    <message>
        <source>Say where it lands</source>
        <translation>Сказать, куда упадёт</translation>
    </message>
    <message>
        <source>Say the heights</source>
        <translation>Назвать высоты</translation>
    </message>
    <message>
        <source>Say the gaps</source>
        <translation>Назвать просветы</translation>
    </message>
    <message>
        <source>Say next and hold</source>
        <translation>Назвать очередь и запас</translation>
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
        <translation>Также сохраняет запись игры.</translation>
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
        <translation>Проверяет запись и выводит её конечное состояние в JSON.</translation>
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
        <translation>Ищет варианты полной очистки.</translation>
    </message>
    <message>
        <source>Lets the bot play, and prints the state of the game as JSON.</source>
        <translation>Запускает игру бота и выводит её состояние в JSON.</translation>
    </message>
    <message>
        <source>Prints the engine&apos;s review of a replay as JSON.</source>
        <translation>Выводит в JSON разбор записи, сделанный движком.</translation>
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
        <translation>Читает запись TETR.IO или Jstris и выводит в JSON итоги каждого стакана.</translation>
    </message>
    <message>
        <source>Prints the exercises of the lessons, with their solutions, as JSON.</source>
        <translation>Выводит в JSON упражнения из уроков с решениями.</translation>
    </message>
    <message>
        <source>Makes puzzles, and prints them with their solutions as JSON.</source>
        <translation>Составляет задачи и выводит их с решениями в JSON.</translation>
    </message>
    <message>
        <source>Prints the openers and their build rates as JSON.</source>
        <translation>Выводит в JSON дебюты и то, как часто их можно построить.</translation>
    </message>
    <message>
        <source>Hosts a room for network play, and prints its invite as JSON.</source>
        <translation>Создаёт комнату для игры по сети и выводит приглашение в JSON.</translation>
    </message>
    <message>
        <source>Lets the bot play a match in a room, or watches one, and prints the result as JSON.</source>
        <translation>Играет ботом матч в комнате или наблюдает за матчем и выводит результат в JSON.</translation>
    </message>
</context>
<context>
    <name>ConnectionText</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 входит в комнату.</translation>
    </message>
    <message>
        <source>%1 was removed from the room.</source>
        <translation>Игрок %1 удалён из комнаты.</translation>
    </message>
    <message>
        <source>%1 has lost the connection.</source>
        <translation>%1 теряет связь.</translation>
    </message>
    <message>
        <source>%1 was disconnected: %2.</source>
        <translation>Игрок %1 отключён: %2.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 выходит из комнаты.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Хозяин закрыл комнату.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>В комнате нет мест.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Хозяин удалил вас из комнаты.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Хозяин вас не впустил.</translation>
    </message>
    <message>
        <source>You were disconnected: %1.</source>
        <translation>Вы отключены: %1.</translation>
    </message>
    <message>
        <source>The host has a newer version of Stackwell. Update yours to play together.</source>
        <translation>У хозяина более новая версия Stackwell. Обновите свою, чтобы играть вместе.</translation>
    </message>
    <message>
        <source>The host has an older version of Stackwell, and must update it to play with you.</source>
        <translation>У хозяина более старая версия Stackwell. Чтобы играть с вами, ему нужно её обновить.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Связь с хозяином потеряна.</translation>
    </message>
    <message>
        <source>This room is not listed, so only its invite lets you in. Ask the host for it.</source>
        <translation>Эта комната скрыта, войти можно только по приглашению. Попросите его у хозяина.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Это приглашение больше не действует. Попросите у хозяина новое.</translation>
    </message>
    <message>
        <source>No room is open at %1. Ask the host whether the room is still open, and for its latest invite.</source>
        <translation>По адресу %1 нет открытой комнаты. Спросите у хозяина, открыта ли она ещё, и попросите свежее приглашение.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Check the name, and your own connection.</source>
        <translation>Компьютер с именем %1 не найден. Проверьте имя и своё подключение.</translation>
    </message>
    <message>
        <source>The host does not answer at %1, an address that works only within the host&apos;s own network. If you are in that network, the host&apos;s firewall must allow Stackwell. If you are elsewhere, ask the host to choose Open to the Internet and send the new invite.</source>
        <translation>Хозяин не отвечает по адресу %1, который работает только внутри его сети. Если вы в той же сети, хозяину нужно разрешить Stackwell в брандмауэре. Если нет, попросите его нажать «Открыть для интернета» и прислать новое приглашение.</translation>
    </message>
    <message>
        <source>The host does not answer at %1. Check your own connection. If that works, the host&apos;s router or firewall is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also try hosting the room yourself.</source>
        <translation>Хозяин не отвечает по адресу %1. Проверьте своё подключение. Если оно работает, значит, роутер или брандмауэр хозяина закрывает TCP-порт %2: хозяин может нажать «Открыть для интернета» или перенаправить этот порт. Можно также создать комнату самому.</translation>
    </message>
    <message>
        <source>Forward TCP port %1 in the router, or let a friend host.</source>
        <translation>Перенаправьте TCP-порт %1 в роутере или попросите друга создать комнату.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Запрос к роутеру…</translation>
    </message>
    <message>
        <source>The router lets guests through. Send them this new invite.</source>
        <translation>Роутер пропускает гостей. Отправьте им это новое приглашение.</translation>
    </message>
    <message>
        <source>This copy of Stackwell was built without UPnP.</source>
        <translation>Эта копия Stackwell собрана без UPnP.</translation>
    </message>
    <message>
        <source>No router answered. Its UPnP may be switched off.</source>
        <translation>Роутер не ответил. Возможно, в нём выключен UPnP.</translation>
    </message>
    <message>
        <source>The router refused.</source>
        <translation>Роутер отклонил запрос.</translation>
    </message>
    <message>
        <source>Your provider shares one address among many customers, so guests cannot reach your router. Let a friend host, or use a VPN or a server.</source>
        <translation>Провайдер даёт один адрес многим абонентам, поэтому ваш роутер недоступен гостям. Попросите друга создать комнату либо используйте VPN или сервер.</translation>
    </message>
    <message>
        <source>a message was too large</source>
        <translation>сообщение оказалось слишком большим</translation>
    </message>
    <message>
        <source>a message made no sense</source>
        <translation>сообщение не удалось разобрать</translation>
    </message>
    <message>
        <source>too many messages were sent</source>
        <translation>отправлено слишком много сообщений</translation>
    </message>
    <message>
        <source>the game&apos;s clock ran too fast</source>
        <translation>часы игры спешили</translation>
    </message>
    <message>
        <source>the game&apos;s clock fell behind</source>
        <translation>часы игры отставали</translation>
    </message>
    <message>
        <source>the game ignored attacks</source>
        <translation>игра не принимала атаки</translation>
    </message>
    <message>
        <source>the game did not keep up with the room</source>
        <translation>игра не успевала за комнатой</translation>
    </message>
    <message>
        <source>the game got out of step twice</source>
        <translation>игра дважды потеряла синхронизацию</translation>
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
    <name>DailyPuzzle</name>
    <message>
        <source>Solved.</source>
        <translation>Решено.</translation>
    </message>
    <message>
        <source>You can come back to it all day.</source>
        <translation>К ней можно возвращаться весь день.</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %Ln day(s) in a row. There is a new one tomorrow.</source>
        <translation>
            <numerusform>Решено %Ln день подряд. Завтра будет новая задача.</numerusform>
            <numerusform>Решено %Ln дня подряд. Завтра будет новая задача.</numerusform>
            <numerusform>Решено %Ln дней подряд. Завтра будет новая задача.</numerusform>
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
        <translation>Решено.</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2 (%L3%)</source>
        <translation>Решено: %L1 из %L2 (%L3%)</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Тренинг</translation>
    </message>
</context>
<context>
    <name>DueCourse</name>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Осталась %Ln минута</numerusform>
            <numerusform>Осталось %Ln минуты</numerusform>
            <numerusform>Осталось %Ln минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was ten minutes, and you solved %Ln exercise(s).</source>
        <translation>
            <numerusform>Десять минут прошло, вы решили %Ln упражнение.</numerusform>
            <numerusform>Десять минут прошло, вы решили %Ln упражнения.</numerusform>
            <numerusform>Десять минут прошло, вы решили %Ln упражнений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ten Minutes</source>
        <translation>Десять минут</translation>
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
        <translation>высота стопки в рядах здесь не может превышать %1</translation>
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
        <translation>Нажатий/фиг.</translation>
    </message>
    <message>
        <source>Key presses for each piece, with drops and holds.</source>
        <translation>Нажатия клавиш на фигуру, включая сброс, спуск и запас.</translation>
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
        <translation>Ошибки техники</translation>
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
        <translation>Фигуры, на которые ушло вдвое с лишним больше времени, чем у вас в среднем.</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>По 1 ряду</translation>
    </message>
    <message>
        <source>Clears of one row.</source>
        <translation>Очистки одного ряда.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>По 2 ряда</translation>
    </message>
    <message>
        <source>Clears of two rows at once.</source>
        <translation>Очистки двух рядов сразу.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>По 3 ряда</translation>
    </message>
    <message>
        <source>Clears of three rows at once.</source>
        <translation>Очистки трёх рядов сразу.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Четвёрки</translation>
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
        <translation>Связки</translation>
    </message>
    <message>
        <source>Quads and T-spins that followed another, with no easier clear between.</source>
        <translation>Четвёрки и T-спины подряд, без более простых очисток между ними.</translation>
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
        <translation>Полные очистки</translation>
    </message>
    <message>
        <source>Clears that left the well empty.</source>
        <translation>Очистки, после которых стакан опустел.</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Доля четвёрок</translation>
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
        <translation>Сколько фигур уложено после последней длинной.</translation>
    </message>
    <message>
        <source>Worst drought</source>
        <translation>Макс. засуха</translation>
    </message>
    <message>
        <source>The most pieces in a row without a long one.</source>
        <translation>Самая долгая серия фигур без длинной.</translation>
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
        <translation>Ещё линий</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Ещё рядов</translation>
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
        <translation>Отсечка</translation>
    </message>
    <message>
        <source>Section</source>
        <extracomment>The time spent in the present hundred levels</extracomment>
        <translation>Секция</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Ещё фигур</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Stackwell replays (*.stackwell)</source>
        <translation>Записи Stackwell (*.stackwell)</translation>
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
        <translation>fumen вмещает только поле шириной 10 со стопкой не выше 23</translation>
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
    <name>FumenOpener</name>
    <message>
        <source>no page of this fumen can be built from at most %1 whole pieces</source>
        <translation>ни одну страницу этого fumen нельзя построить из целых фигур (их может быть не больше %1)</translation>
    </message>
</context>
<context>
    <name>GoalFormat</name>
    <message>
        <source>an outline must be drawn in the board, with small letters</source>
        <translation>контур нужно нарисовать на поле строчными буквами</translation>
    </message>
    <message>
        <source>a goal has no term %1; use %2</source>
        <translation>у цели нет условия %1; используйте %2</translation>
    </message>
    <message>
        <source>a goal must ask for something, such as lines 2 or tsd</source>
        <translation>цель должна чего-то требовать, например lines 2 или tsd</translation>
    </message>
    <message>
        <source>%1 is not a cell; a1 is the bottom left one, and j1 the bottom right</source>
        <translation>%1 — не клетка; a1 — левая нижняя клетка, а j1 — правая нижняя</translation>
    </message>
</context>
<context>
    <name>GoalTexts</name>
    <message>
        <source>Leave no hole</source>
        <translation>Не оставьте дыр</translation>
    </message>
    <message numerus="yes">
        <source>Leave at most %Ln hole(s)</source>
        <translation>
            <numerusform>Оставьте не больше %Ln дыры</numerusform>
            <numerusform>Оставьте не больше %Ln дыр</numerusform>
            <numerusform>Оставьте не больше %Ln дыр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End no higher than %Ln row(s)</source>
        <translation>
            <numerusform>Закончите со стопкой не выше %Ln ряда</numerusform>
            <numerusform>Закончите со стопкой не выше %Ln рядов</numerusform>
            <numerusform>Закончите со стопкой не выше %Ln рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cover an empty cell</source>
        <translation>Не накрывайте пустые клетки</translation>
    </message>
    <message>
        <source>Let no garbage rise</source>
        <translation>Не дайте мусору подняться</translation>
    </message>
    <message>
        <source>Use the fewest presses</source>
        <translation>Обойдитесь минимумом нажатий</translation>
    </message>
    <message numerus="yes">
        <source>Waste presses on at most %Ln piece(s)</source>
        <translation>
            <numerusform>Лишние нажатия — максимум на %Ln фигуре</numerusform>
            <numerusform>Лишние нажатия — максимум на %Ln фигурах</numerusform>
            <numerusform>Лишние нажатия — максимум на %Ln фигурах</numerusform>
        </translation>
    </message>
    <message>
        <source>Garbage</source>
        <extracomment>Rows of garbage that have been cleared</extracomment>
        <translation>Мусор</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Четвёрки</translation>
    </message>
    <message>
        <source>T-spin singles</source>
        <translation>Одиночные T-спины</translation>
    </message>
    <message>
        <source>T-spin doubles</source>
        <translation>Двойные T-спины</translation>
    </message>
    <message>
        <source>T-spin triples</source>
        <translation>Тройные T-спины</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Спины</translation>
    </message>
    <message>
        <source>Perfect clears</source>
        <translation>Полные очистки</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Связка</translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln piece(s)</source>
        <translation>
            <numerusform>Поставьте %Ln фигуру</numerusform>
            <numerusform>Поставьте %Ln фигуры</numerusform>
            <numerusform>Поставьте %Ln фигур</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s)</source>
        <translation>
            <numerusform>Уберите %Ln ряд</numerusform>
            <numerusform>Уберите %Ln ряда</numerusform>
            <numerusform>Уберите %Ln рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln row(s) of garbage</source>
        <translation>
            <numerusform>Уберите %Ln ряд мусора</numerusform>
            <numerusform>Уберите %Ln ряда мусора</numerusform>
            <numerusform>Уберите %Ln рядов мусора</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack with %Ln row(s)</source>
        <translation>
            <numerusform>Отправьте %Ln ряд мусора</numerusform>
            <numerusform>Отправьте %Ln ряда мусора</numerusform>
            <numerusform>Отправьте %Ln рядов мусора</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s)</source>
        <translation>
            <numerusform>Сделайте %Ln четвёрку</numerusform>
            <numerusform>Сделайте %Ln четвёрки</numerusform>
            <numerusform>Сделайте %Ln четвёрок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin single(s)</source>
        <translation>
            <numerusform>Сделайте %Ln одиночный T-спин</numerusform>
            <numerusform>Сделайте %Ln одиночных T-спина</numerusform>
            <numerusform>Сделайте %Ln одиночных T-спинов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin double(s)</source>
        <translation>
            <numerusform>Сделайте %Ln двойной T-спин</numerusform>
            <numerusform>Сделайте %Ln двойных T-спина</numerusform>
            <numerusform>Сделайте %Ln двойных T-спинов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin triple(s)</source>
        <translation>
            <numerusform>Сделайте %Ln тройной T-спин</numerusform>
            <numerusform>Сделайте %Ln тройных T-спина</numerusform>
            <numerusform>Сделайте %Ln тройных T-спинов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %Ln spin(s)</source>
        <translation>
            <numerusform>Сделайте %Ln спин с очисткой</numerusform>
            <numerusform>Сделайте %Ln спина с очисткой</numerusform>
            <numerusform>Сделайте %Ln спинов с очисткой</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln perfect clear(s)</source>
        <translation>
            <numerusform>Сделайте %Ln полную очистку</numerusform>
            <numerusform>Сделайте %Ln полные очистки</numerusform>
            <numerusform>Сделайте %Ln полных очисток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a combo of %Ln clear(s)</source>
        <translation>
            <numerusform>Сделайте комбо из %Ln очистки</numerusform>
            <numerusform>Сделайте комбо из %Ln очисток</numerusform>
            <numerusform>Сделайте комбо из %Ln очисток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln quad(s) or T-spin(s) with no other clear between</source>
        <translation>
            <numerusform>Сделайте %Ln четвёрку или T-спин без других очисток</numerusform>
            <numerusform>Сделайте %Ln четвёрки или T-спина без других очисток</numerusform>
            <numerusform>Сделайте %Ln четвёрок или T-спинов без других очисток</numerusform>
        </translation>
    </message>
    <message>
        <source>That piece does not belong there.</source>
        <translation>Этой фигуре там не место.</translation>
    </message>
    <message>
        <source>That covered an empty cell.</source>
        <translation>Фигура накрыла пустую клетку.</translation>
    </message>
    <message numerus="yes">
        <source>That took %Ln press(es), and fewer will do.</source>
        <translation>
            <numerusform>Ушло %Ln нажатие, а можно меньше.</numerusform>
            <numerusform>Ушло %Ln нажатия, а можно меньше.</numerusform>
            <numerusform>Ушло %Ln нажатий, а можно меньше.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cleared nothing, so the garbage rose.</source>
        <translation>Фигура ничего не убрала, и мусор поднялся.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Время вышло.</translation>
    </message>
    <message>
        <source>The stack reached the top.</source>
        <translation>Стопка дошла до верха.</translation>
    </message>
    <message>
        <source>That piece cleared nothing, which ends a combo.</source>
        <translation>Фигура ничего не убрала, и комбо прервалось.</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.</source>
        <translation>
            <numerusform>Это T-спин, но он убрал %Ln ряд. Ряды вокруг паза нужно заполнить другими фигурами.</numerusform>
            <numerusform>Это T-спин, но он убрал %Ln ряда. Ряды вокруг паза нужно заполнить другими фигурами.</numerusform>
            <numerusform>Это T-спин, но он убрал %Ln рядов. Ряды вокруг паза нужно заполнить другими фигурами.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was only a mini. Both corners beside the point of the T must be filled.</source>
        <translation>Это лишь мини-спин. Оба угла рядом с выступом T должны быть заняты.</translation>
    </message>
    <message>
        <source>No T-spin. The T must turn into a slot with three corners filled, as its last move.</source>
        <translation>Это не T-спин. Последним движением T должна повернуться в паз, у которого заняты три угла.</translation>
    </message>
    <message numerus="yes">
        <source>That cleared %Ln row(s), and a quad needs four at once.</source>
        <translation>
            <numerusform>Убран %Ln ряд, а нужно четыре разом.</numerusform>
            <numerusform>Убрано %Ln ряда, а нужно четыре разом.</numerusform>
            <numerusform>Убрано %Ln рядов, а нужно четыре разом.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row was filled from wall to wall.</source>
        <translation>Ни один ряд не заполнен от стены до стены.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln row(s) still on the board.</source>
        <translation>
            <numerusform>Фигуры кончились, а на поле остался %Ln ряд.</numerusform>
            <numerusform>Фигуры кончились, а на поле осталось %Ln ряда.</numerusform>
            <numerusform>Фигуры кончились, а на поле осталось %Ln рядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces ran out. %1: %L2 of %L3.</source>
        <translation>Фигуры кончились. %1: %L2 из %L3.</translation>
    </message>
    <message numerus="yes">
        <source>The pieces ran out with %Ln hole(s) left.</source>
        <translation>
            <numerusform>Фигуры кончились, но осталась %Ln дыра.</numerusform>
            <numerusform>Фигуры кончились, но осталось %Ln дыры.</numerusform>
            <numerusform>Фигуры кончились, но осталось %Ln дыр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln more T-spin(s)</source>
        <translation>
            <numerusform>Сделайте ещё %Ln T-спин</numerusform>
            <numerusform>Сделайте ещё %Ln T-спина</numerusform>
            <numerusform>Сделайте ещё %Ln T-спинов</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-спины</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln T-spin(s)</source>
        <translation>
            <numerusform>Сделайте %Ln T-спин</numerusform>
            <numerusform>Сделайте %Ln T-спина</numerusform>
            <numerusform>Сделайте %Ln T-спинов</numerusform>
        </translation>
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
        <translation>Мастерская</translation>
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
        <translation>Тренажёр техники</translation>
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
        <translation>Записи</translation>
    </message>
    <message>
        <source>Watch your games, and see better moves</source>
        <translation>Смотрите свои игры и находите ходы лучше</translation>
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
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Your progress, and the habits that cost you most</source>
        <translation>Ваши успехи и самые вредные привычки</translation>
    </message>
    <message>
        <source>Lessons, puzzles and openers</source>
        <translation>Уроки, задачи и дебюты</translation>
    </message>
</context>
<context>
    <name>ImportedGame</name>
    <message>
        <source>it holds far more values than any replay</source>
        <translation>в файле намного больше значений, чем бывает в записи</translation>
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
    <name>InviteText</name>
    <message>
        <source>That is not an invite. An invite begins with stackwell://</source>
        <translation>Это не приглашение. Приглашение начинается с stackwell://</translation>
    </message>
    <message>
        <source>This invite is cut short or changed. Copy the whole of it again.</source>
        <translation>Приглашение обрезано или изменено. Скопируйте его ещё раз целиком.</translation>
    </message>
    <message>
        <source>%1 is neither an invite nor an address.</source>
        <translation>%1 — не приглашение и не адрес.</translation>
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
        <translation>версия, номер раздачи или ходы в файле отсутствуют или повреждены</translation>
    </message>
    <message>
        <source>it is a Jstris replay of version %1, and Stackwell reads those from version 3</source>
        <translation>это запись Jstris версии %1, а Stackwell читает их начиная с версии 3</translation>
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
        <translation>Запись для просмотра либо несколько файлов или папка для импорта.</translation>
    </message>
    <message>
        <source>give no set-up flags with a replay</source>
        <translation>не указывайте параметры игры вместе с записью</translation>
    </message>
    <message>
        <source>Joins the room of that invite.</source>
        <translation>Входит в комнату по этому приглашению.</translation>
    </message>
    <message>
        <source>give one invite, and no game or file with it</source>
        <translation>укажите одно приглашение, без игры и файла</translation>
    </message>
</context>
<context>
    <name>LearnCards</name>
    <message>
        <source>New here?</source>
        <translation>Впервые здесь?</translation>
    </message>
    <message>
        <source>Learn the moves in one minute</source>
        <translation>Освойте управление за минуту</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Первый урок</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>From the first piece to expert play</source>
        <translation>От первой фигуры до мастерства</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Find the plan, at your own level</source>
        <translation>Найдите решение: задачи вашего уровня</translation>
    </message>
    <message>
        <source>Strong ways to begin, and a trainer</source>
        <translation>Как сильно начать игру, с тренажёром</translation>
    </message>
    <message>
        <source>Today&apos;s mistakes, openers and puzzles</source>
        <translation>Ошибки, дебюты и задачи на сегодня</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>Повторить: %Ln</numerusform>
            <numerusform>Повторить: %Ln</numerusform>
            <numerusform>Повторить: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Open a Pack</source>
        <translation>Открыть сборник</translation>
    </message>
    <message>
        <source>Stackwell packs (*.pack)</source>
        <translation>Сборники Stackwell (*.pack)</translation>
    </message>
    <message>
        <source>Exercises that you or others have made</source>
        <translation>Упражнения — ваши или чужие</translation>
    </message>
    <message>
        <source>Rated Puzzles</source>
        <translation>Задачи на рейтинг</translation>
    </message>
    <message>
        <source>All themes, chosen by your rating</source>
        <translation>Все темы, по вашему рейтингу</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Одна на всех</translation>
    </message>
    <message>
        <source>As many as you can in three minutes</source>
        <translation>Как можно больше за три минуты</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Рекорд: %L1</translation>
    </message>
    <message>
        <source>From the games that you have reviewed</source>
        <translation>Из игр, которые вы разобрали</translation>
    </message>
    <message>
        <source>Rated puzzles of this theme</source>
        <translation>Задачи на рейтинг по этой теме</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>Checks and prints that pack instead.</source>
        <translation>Проверяет и выводит указанный сборник вместо уроков.</translation>
    </message>
    <message>
        <source>no solution was found for %1</source>
        <translation>не найдено решение для %1</translation>
    </message>
    <message>
        <source>How many puzzles to make.</source>
        <translation>Сколько задач составить.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Тема: %1.</translation>
    </message>
    <message>
        <source>The rating to aim for.</source>
        <translation>Желаемый рейтинг.</translation>
    </message>
    <message>
        <source>Lists only those that these pieces can build.</source>
        <translation>Выводит только те, что можно построить из этих фигур.</translation>
    </message>
</context>
<context>
    <name>LessonCourse</name>
    <message>
        <source>Follow the outlines</source>
        <translation>Ставьте по контурам</translation>
    </message>
    <message>
        <source>Now without help</source>
        <translation>Теперь без помощи</translation>
    </message>
    <message>
        <source>Now mirrored, and without help</source>
        <translation>Теперь зеркально и без помощи</translation>
    </message>
    <message>
        <source>Good!</source>
        <translation>Хорошо!</translation>
    </message>
    <message>
        <source>Solved. Without a hint, it gives more stars.</source>
        <translation>Решено. Без подсказки звёзд будет больше.</translation>
    </message>
    <message>
        <source>Solved. The third star is for the first try.</source>
        <translation>Решено. Третья звезда даётся за решение с первой попытки.</translation>
    </message>
    <message>
        <source>Solved at the first try!</source>
        <translation>Решено с первой попытки!</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>That is all you need. In a game the pieces fall by themselves, a little faster with each level. Keep clearing rows, because the game ends when the stack reaches the top.</source>
        <translation>Это всё, что нужно. В игре фигуры падают сами, с каждым уровнем чуть быстрее. Убирайте ряды: когда стопка фигур дойдёт до верха, игра закончится.</translation>
    </message>
    <message>
        <source>You have %L1 of the %L2 stars here. A lesson gives three when you solve it at the first try, without outlines or hints.</source>
        <translation>Ваши звёзды здесь: %L1 из %L2. Урок даёт три звезды, если решить его с первой попытки, без контуров и подсказок.</translation>
    </message>
    <message>
        <source>First Lesson</source>
        <translation>Первый урок</translation>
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
        <translation>после распаковки файл намного больше любой записи</translation>
    </message>
</context>
<context>
    <name>MistakeCourse</name>
    <message>
        <source>Find a better move</source>
        <translation>Найдите ход лучше</translation>
    </message>
    <message>
        <source>The review of your move said: “%1”.</source>
        <translation>В разборе о вашем ходе сказано: «%1».</translation>
    </message>
    <message>
        <source>Right, and now it is learnt.</source>
        <translation>Верно, теперь это усвоено.</translation>
    </message>
    <message numerus="yes">
        <source>Right. It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Верно. Повторим через %Ln день.</numerusform>
            <numerusform>Верно. Повторим через %Ln дня.</numerusform>
            <numerusform>Верно. Повторим через %Ln дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Review a game, and its clearest mistakes will wait for you here.</source>
        <translation>Разберите игру, и самые явные ошибки из неё будут ждать вас здесь.</translation>
    </message>
    <message>
        <source>Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.</source>
        <translation>На сегодня всё. Каждая ошибка возвращается всё реже, пока вы её не проработаете.</translation>
    </message>
    <message>
        <source>You played that in the game.</source>
        <translation>Именно так вы тогда и сыграли.</translation>
    </message>
    <message>
        <source>That leaves a hole. There is a better move.</source>
        <translation>Остаётся дыра. Есть ход лучше.</translation>
    </message>
    <message>
        <source>There is a better move. Look at the hold and the next pieces too.</source>
        <translation>Есть ход лучше. Посмотрите и на запас, и на следующие фигуры.</translation>
    </message>
    <message>
        <source>Your Mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>This was piece %L1 of a game that you reviewed.</source>
        <translation>Это фигура № %L1 из игры, которую вы разбирали.</translation>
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
        <translation>Заслужите ранг на бешеной скорости</translation>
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
        <translation>Один ряд</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Два ряда</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Три ряда</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Четвёрка</translation>
    </message>
    <message>
        <source>Quintuple</source>
        <translation>Пятёрка</translation>
    </message>
    <message>
        <source>Sextuple</source>
        <translation>Шестёрка</translation>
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
        <translation>Стандарт: комбо добавляет к атаке ряды, а связка — ещё один.</translation>
    </message>
    <message>
        <source>Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO&apos;s older league.</source>
        <translation>Цепочка: комбо умножает атаку, а связка добавляет тем больше, чем дольше длится. Близко к прежней лиге TETR.IO.</translation>
    </message>
    <message>
        <source>Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once when it ends. Close to TETR.IO&apos;s current league.</source>
        <translation>Всплеск: комбо умножает атаку, спины возможны любой фигурой, а длинная связка отправляется разом, когда обрывается. Близко к нынешней лиге TETR.IO.</translation>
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
    <message>
        <source>Left to the wall</source>
        <translation>Влево до стены</translation>
    </message>
    <message>
        <source>Right to the wall</source>
        <translation>Вправо до стены</translation>
    </message>
    <message>
        <source>Bot %L1</source>
        <translation>Бот %L1</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <extracomment>Where a player came in a round; 1 is the winner</extracomment>
        <translation>%L1-е место</translation>
    </message>
    <message>
        <source>In turn</source>
        <extracomment>Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has sent most</extracomment>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>В ответ</translation>
    </message>
    <message>
        <source>Highest stack</source>
        <translation>Высокая стопка</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Сильнейший</translation>
    </message>
    <message>
        <source>The next round starts in %L1 s, or when all are ready.</source>
        <translation>Следующий раунд начнётся через %L1 с или когда все будут готовы.</translation>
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
        <translation>Отсутствует часть Stackwell для игры по сети: %1</translation>
    </message>
    <message>
        <source>Network play needs OpenSSL, which was not found.</source>
        <translation>Для игры по сети нужна библиотека OpenSSL, но она не найдена.</translation>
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
    <name>OpenerQuiz</name>
    <message>
        <source>Your openers: %1.</source>
        <translation>Ваши дебюты: %1.</translation>
    </message>
    <message>
        <source>Which opener fits this bag?</source>
        <translation>Какой дебют подходит к этому мешку?</translation>
    </message>
    <message>
        <source>This bag suits %1.</source>
        <translation>К этому мешку подходит: %1.</translation>
    </message>
    <message>
        <source>Build the first bag of one that does</source>
        <translation>Постройте первый мешок подходящего дебюта</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Отлично построено!</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>Until you have trained two openers, any from the library will do.</source>
        <translation>Пока вы не отработали два дебюта, подойдёт любой из библиотеки.</translation>
    </message>
    <message>
        <source>None of these openers has a piece there.</source>
        <translation>Такого хода нет ни в одном из этих дебютов.</translation>
    </message>
</context>
<context>
    <name>OpenerTrainer</name>
    <message>
        <source>Follow the outlines, which fade as you succeed</source>
        <translation>Ставьте по контурам: с каждым успехом они бледнеют</translation>
    </message>
    <message>
        <source>Build it from memory</source>
        <translation>Постройте по памяти</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Отлично построено!</translation>
    </message>
    <message>
        <source>Built: %L1 of %L2</source>
        <translation>Удачно: %L1 из %L2</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>No bags were found that build this opener.</source>
        <translation>Не найдено мешков, из которых строится этот дебют.</translation>
    </message>
    <message>
        <source>This opener has no piece there. Here are the same bags again.</source>
        <translation>Такого хода в этом дебюте нет. Вот те же мешки ещё раз.</translation>
    </message>
</context>
<context>
    <name>PackFormat</name>
    <message>
        <source>a board may have at most %1 rows</source>
        <translation>рядов на поле может быть не больше %1</translation>
    </message>
    <message>
        <source>a board cannot start with a full row</source>
        <translation>на поле не может с самого начала быть полного ряда</translation>
    </message>
    <message>
        <source>the small letters of a board must form whole pieces, and at most %1</source>
        <translation>строчные буквы на поле должны складываться в целые фигуры, числом не больше %1</translation>
    </message>
    <message>
        <source>there is no exercise; each begins with a name in brackets, such as [first]</source>
        <translation>нет ни одного упражнения; каждое начинается с имени в квадратных скобках, например [first]</translation>
    </message>
    <message>
        <source>a board must come after the name of its exercise, such as [first]</source>
        <translation>поле должно идти после имени упражнения, например [first]</translation>
    </message>
    <message>
        <source>this is neither a key with = nor the next row of the board</source>
        <translation>это не ключ со знаком = и не очередной ряд поля</translation>
    </message>
    <message>
        <source>this pack needs a newer version of Stackwell</source>
        <translation>для этого сборника нужна более новая версия Stackwell</translation>
    </message>
    <message>
        <source>there is no key %1 here; use %2</source>
        <translation>здесь нет ключа %1; используйте %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 указано дважды</translation>
    </message>
    <message>
        <source>a pack may have at most %L1 exercises</source>
        <translation>упражнений в сборнике может быть не больше %L1</translation>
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
    <name>PuzzleRush</name>
    <message>
        <source>Solve as many as you can. A miss or a skip costs ten seconds.</source>
        <translation>Решите как можно больше. Промах или пропуск стоит десять секунд.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Решено.</translation>
    </message>
    <message>
        <source>Solved: %L1  ·  Best: %L2</source>
        <translation>Решено: %L1  ·  Рекорд: %L2</translation>
    </message>
    <message numerus="yes">
        <source>A new best: you solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Новый рекорд: вы решили %Ln задачу.</numerusform>
            <numerusform>Новый рекорд: вы решили %Ln задачи.</numerusform>
            <numerusform>Новый рекорд: вы решили %Ln задач.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %Ln puzzle(s).</source>
        <translation>
            <numerusform>Вы решили %Ln задачу.</numerusform>
            <numerusform>Вы решили %Ln задачи.</numerusform>
            <numerusform>Вы решили %Ln задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle Rush</source>
        <translation>Задачи на время</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>T-spin double</source>
        <translation>Двойной T-спин</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Тройной T-спин</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Четвёрка</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears two rows.</source>
        <translation>Поверните T в накрытый паз так, чтобы она убрала два ряда.</translation>
    </message>
    <message>
        <source>Turn the T into a covered slot, so that it clears three rows.</source>
        <translation>Поверните T в накрытый паз так, чтобы она убрала три ряда.</translation>
    </message>
    <message>
        <source>Clear four rows at once with the I.</source>
        <translation>Уберите четыре ряда разом фигурой I.</translation>
    </message>
    <message>
        <source>Clear rows until the board is empty.</source>
        <translation>Убирайте ряды, пока поле не опустеет.</translation>
    </message>
    <message>
        <source>Clear a row with every piece, one after the other.</source>
        <translation>Убирайте ряд каждой фигурой, без перерывов.</translation>
    </message>
    <message>
        <source>Open the gaps in the grey rows, and fill them.</source>
        <translation>Откройте просветы в серых рядах и заполните их.</translation>
    </message>
    <message>
        <source>Find where the T will lie, then fill its two rows and give it a roof.</source>
        <translation>Найдите, где ляжет T, затем заполните два её ряда и сделайте над ней навес.</translation>
    </message>
    <message>
        <source>Find the three rows that the T will finish. It needs an overhang to kick from.</source>
        <translation>Найдите три ряда, которые завершит T. Ей нужен навес, чтобы от него оттолкнуться.</translation>
    </message>
    <message>
        <source>Fill four rows but for one column, and keep the I for last.</source>
        <translation>Заполните четыре ряда, кроме одного столбца, а I оставьте напоследок.</translation>
    </message>
    <message>
        <source>Fill the most awkward gap first. A clear on the way can change the shape of what is left.</source>
        <translation>Сначала заполните самое неудобное место. Очистка по пути может изменить форму того, что осталось.</translation>
    </message>
    <message>
        <source>Each piece must clear a row, and leave a place where the next one can.</source>
        <translation>Каждая фигура должна убрать ряд и оставить место, где это сможет сделать следующая.</translation>
    </message>
    <message>
        <source>Keep the next gap open while you fill the one above it.</source>
        <translation>Заполняя верхний просвет, не закрывайте следующий.</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>A rating that is still unsure</extracomment>
        <translation>около %1</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;ОК</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>О&amp;тмена</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>По умолчанию</translation>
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
        <translation>Пробел</translation>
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
        <translation>Решено.</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ваш рейтинг: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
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
        <translation>Сохранённая игра или запись Stackwell, TETR.IO или Jstris.</translation>
    </message>
    <message>
        <source>Also writes each round there as a Stackwell replay.</source>
        <translation>Также сохраняет туда каждый раунд как запись Stackwell.</translation>
    </message>
    <message>
        <source>A replay of TETR.IO or Jstris.</source>
        <translation>Запись TETR.IO или Jstris.</translation>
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
        <translation>Не удаётся открыть запись: %1.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>The replay cannot be kept among your imports: %1</source>
        <translation>Не удаётся сохранить запись среди импортированных: %1</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Открытие записи…</translation>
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
        <translation>Записей там не найдено.</translation>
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
        <translation>Грубая ошибка</translation>
    </message>
    <message>
        <source>Leaves the next pieces no room</source>
        <translation>Не оставляет места следующим фигурам</translation>
    </message>
    <message>
        <source>A perfect clear was there</source>
        <translation>Была возможна полная очистка</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Была возможна полная очистка за %Ln фигуру</numerusform>
            <numerusform>Была возможна полная очистка за %Ln фигуры</numerusform>
            <numerusform>Была возможна полная очистка за %Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin double was there</source>
        <translation>Был возможен двойной T-спин</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin double was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Был возможен двойной T-спин за %Ln фигуру</numerusform>
            <numerusform>Был возможен двойной T-спин за %Ln фигуры</numerusform>
            <numerusform>Был возможен двойной T-спин за %Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>A T-spin triple was there</source>
        <translation>Был возможен тройной T-спин</translation>
    </message>
    <message numerus="yes">
        <source>A T-spin triple was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Был возможен тройной T-спин за %Ln фигуру</numerusform>
            <numerusform>Был возможен тройной T-спин за %Ln фигуры</numerusform>
            <numerusform>Был возможен тройной T-спин за %Ln фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad was there</source>
        <translation>Была возможна четвёрка</translation>
    </message>
    <message numerus="yes">
        <source>A quad was there in %Ln piece(s)</source>
        <translation>
            <numerusform>Была возможна четвёрка за %Ln фигуру</numerusform>
            <numerusform>Была возможна четвёрка за %Ln фигуры</numerusform>
            <numerusform>Была возможна четвёрка за %Ln фигур</numerusform>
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
        <translation>Накрывает просвет в мусоре</translation>
    </message>
    <message numerus="yes">
        <source>Covers the garbage hole: %Ln more piece(s) to dig out</source>
        <translation>
            <numerusform>Накрывает просвет в мусоре: копать на %Ln фигуру дольше</numerusform>
            <numerusform>Накрывает просвет в мусоре: копать на %Ln фигуры дольше</numerusform>
            <numerusform>Накрывает просвет в мусоре: копать на %Ln фигур дольше</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks the well</source>
        <translation>Перекрывает колодец</translation>
    </message>
    <message numerus="yes">
        <source>Passes up a clear of %Ln row(s) with the stack high</source>
        <translation>
            <numerusform>Упускает очистку %Ln ряда при высокой стопке</numerusform>
            <numerusform>Упускает очистку %Ln рядов при высокой стопке</numerusform>
            <numerusform>Упускает очистку %Ln рядов при высокой стопке</numerusform>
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
            <numerusform>Сжигает %Ln ряд, который мог пойти на четвёрку</numerusform>
            <numerusform>Сжигает %Ln ряда, которые могли пойти на четвёрку</numerusform>
            <numerusform>Сжигает %Ln рядов, которые могли пойти на четвёрку</numerusform>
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
        <translation>Не оставляет места для будущей %1</translation>
    </message>
    <message>
        <source>A stall of %L1 s</source>
        <translation>Заминка на %L1 с</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>Одиночный T-спин</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>Двойной T-спин</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>Тройной T-спин</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Четвёрка</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Один ряд</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Два ряда</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Три ряда</translation>
    </message>
    <message>
        <source>Leaving holes</source>
        <translation>Дыры в стопке</translation>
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
        <translation>Когда паз готов, не закрывайте его и берегите для него T.</translation>
    </message>
    <message>
        <source>When the stack is high or garbage waits, take any clear that you can.</source>
        <translation>Когда стопка высока или ждёт мусор, убирайте любые ряды, какие можете.</translation>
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
        <translation>Сдвигайте фигуры до стены и поворачивайте в обе стороны. Этому учит «Тренажёр техники».</translation>
    </message>
</context>
<context>
    <name>RoomCommands</name>
    <message>
        <source>Listens at this address only, instead of at all.</source>
        <translation>Принимает подключения только по этому адресу, а не по всем.</translation>
    </message>
    <message>
        <source>The TCP port; 0 picks a free one.</source>
        <translation>TCP-порт; при 0 выбирается свободный.</translation>
    </message>
    <message>
        <source>The name or address at which guests reach this computer.</source>
        <translation>Имя или адрес, по которому гости находят этот компьютер.</translation>
    </message>
    <message>
        <source>Asks the router to pass the port on.</source>
        <translation>Просит роутер перенаправить порт.</translation>
    </message>
    <message>
        <source>Keeps the invite in this file, and uses it again after a restart.</source>
        <translation>Хранит приглашение в этом файле и использует его после перезапуска.</translation>
    </message>
    <message>
        <source>Starts a match when that many have joined.</source>
        <translation>Начинает матч, когда соберётся столько игроков.</translation>
    </message>
    <message>
        <source>How many rounds win a match.</source>
        <translation>Сколько раундов нужно выиграть для победы в матче.</translation>
    </message>
    <message>
        <source>Prints the result of the first match, and exits.</source>
        <translation>Выводит результат первого матча и завершает работу.</translation>
    </message>
    <message>
        <source>stopped before the match was over</source>
        <translation>остановлено до окончания матча</translation>
    </message>
    <message>
        <source>round %1 is void, because the games got out of step</source>
        <translation>раунд %1 не засчитан: игры потеряли синхронизацию</translation>
    </message>
    <message>
        <source>--address takes a name or an address, without a port</source>
        <translation>для --address нужно имя или адрес, без порта</translation>
    </message>
    <message>
        <source>--bind takes an address of this computer, such as 127.0.0.1 or ::1</source>
        <translation>для --bind нужен адрес этого компьютера, например 127.0.0.1 или ::1</translation>
    </message>
    <message>
        <source>cannot listen at port %1: %2</source>
        <translation>не удаётся открыть порт %1: %2</translation>
    </message>
    <message>
        <source>What the others see.</source>
        <translation>Имя, которое видят остальные.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>The level of the bot that plays, from 1 to 8.</source>
        <translation>Уровень играющего бота, от 1 до 8.</translation>
    </message>
    <message>
        <source>Watches instead of playing.</source>
        <translation>Наблюдает, а не играет.</translation>
    </message>
    <message>
        <source>Writes each round there as a replay.</source>
        <translation>Сохраняет туда запись каждого раунда.</translation>
    </message>
    <message>
        <source>The room&apos;s invite.</source>
        <translation>Приглашение в комнату.</translation>
    </message>
    <message>
        <source>give --bot or --watch, not both</source>
        <translation>укажите либо --bot, либо --watch</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>не удаётся создать папку</translation>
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
        <translation>Побед нужно: %L1</translation>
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
    <message>
        <source>--held takes one piece of the set, in a game with hold; not %1</source>
        <translation>--held принимает одну фигуру из набора и только в игре с запасом; %1 не подходит</translation>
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
        <translation>Скорость спуска</translation>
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
        <translation>высота стопки в рядах здесь не может превышать %1</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>высота</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, and clear your first rows.</source>
        <translation>Сдвиг, поворот, сброс, запас и первые ряды.</translation>
    </message>
    <message>
        <source>Move and drop</source>
        <translation>Сдвиг и сброс</translation>
    </message>
    <message>
        <source>A full row disappears. Move the piece over the gap, then hard drop it. The coloured outline under it, its ghost, shows where it will land.</source>
        <translation>Полный ряд исчезает. Подведите фигуру к просвету и сбросьте её вниз. Цветной контур под ней — её тень — показывает, куда она упадёт.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>This piece does not fit as it is. Turn it clockwise, move it over the gap and hard drop it.</source>
        <translation>В таком положении фигура не подходит. Поверните её вправо, по часовой стрелке, подведите к просвету и сбросьте.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Что дальше</translation>
    </message>
    <message>
        <source>The pieces under Next show what is coming. Give each piece the gap that fits it. The second one needs a turn.</source>
        <translation>Под надписью «Далее» видны следующие фигуры. Найдите для каждой подходящий просвет. Вторую нужно повернуть.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Hold sets a piece aside and gives you the next. Use it to get the long piece, and clear four rows at once: a quad.</source>
        <translation>Запас позволяет отложить фигуру и взять следующую. Получите так длинную фигуру и уберите четыре ряда разом: это четвёрка.</translation>
    </message>
    <message>
        <source>Turn both ways</source>
        <translation>В обе стороны</translation>
    </message>
    <message>
        <source>You can turn a piece clockwise or counter-clockwise. Each of these gaps needs a different turn.</source>
        <translation>Фигуру можно поворачивать вправо (по часовой стрелке) и влево (против). Этим просветам нужны разные повороты.</translation>
    </message>
    <message>
        <source>J and L</source>
        <translation>J и L</translation>
    </message>
    <message>
        <source>Pieces are named after the letters that they resemble. The J comes first here, and then the L. They are mirror images, and no turn makes one into the other. Give each its own gap.</source>
        <translation>Фигуры названы по буквам, на которые похожи. Здесь сначала идёт J, затем L. Они зеркальны, и никакой поворот не превратит одну в другую. Найдите для каждой свой просвет.</translation>
    </message>
    <message>
        <source>Turn the J clockwise and the L counter-clockwise.</source>
        <translation>Поверните J вправо, а L — влево.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Возврат из запаса</translation>
    </message>
    <message>
        <source>The long piece, the I, has come too early. Hold it and place the square piece, the O. Then use hold again to get the I back.</source>
        <translation>Длинная фигура, I, пришла слишком рано. Отложите её в запас и поставьте квадратную фигуру, O. Затем снова используйте запас, чтобы вернуть I.</translation>
    </message>
    <message>
        <source>Soft drop and tuck</source>
        <translation>Спуск под навес</translation>
    </message>
    <message>
        <source>After a soft drop, a piece can still move. Keep that key down until the L lands, move it left under the overhanging squares, then hard drop it. This is a tuck. The O finishes the row.</source>
        <translation>После плавного спуска фигуру ещё можно двигать. Держите клавишу спуска, пока L не коснётся дна, задвиньте её влево под нависающие квадраты и сбросьте. Затем O завершит ряд.</translation>
    </message>
    <message>
        <source>The L must touch the floor before you move it under the overhang.</source>
        <translation>L должна коснуться дна, прежде чем вы задвинете её под навес.</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>Очистите поле</translation>
    </message>
    <message>
        <source>Clearing every square on the board is a perfect clear. The first three pieces fit the gap exactly, but one of them comes too early. Hold it until its place is ready.</source>
        <translation>Если убрать с поля все квадраты, получится полная очистка. Первые три фигуры точно заполняют просвет, но одна приходит слишком рано. Держите её в запасе, пока место для неё не готово.</translation>
    </message>
    <message>
        <source>The L and the J go in first, and the O goes between them.</source>
        <translation>Сначала ставятся L и J, а O встаёт между ними.</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Укладка</translation>
    </message>
    <message>
        <source>Build a flat stack without holes, and clear quads.</source>
        <translation>Стройте ровную стопку без дыр и делайте четвёрки.</translation>
    </message>
    <message>
        <source>Leave no holes</source>
        <translation>Не оставляйте дыр</translation>
    </message>
    <message>
        <source>The pieces that have landed are your stack. A hole is an empty cell in it with a square above, and its row cannot be cleared until you uncover it. Put each piece where its underside matches: turn the T twice.</source>
        <translation>Упавшие фигуры — это ваша стопка. Дыра — пустая клетка в ней, над которой есть квадрат; её ряд не убрать, пока вы её не откроете. Ставьте фигуру туда, где её низ ляжет плотно: T поверните дважды.</translation>
    </message>
    <message>
        <source>The O needs two columns of the same height.</source>
        <translation>Для O нужны два столбца одной высоты.</translation>
    </message>
    <message>
        <source>Use the steps</source>
        <translation>Используйте ступеньки</translation>
    </message>
    <message>
        <source>The two zigzag pieces always leave a hole on flat ground. They need a step one square high. They can lie against it or stand on it.</source>
        <translation>Две фигуры-зигзага на ровном месте всегда оставляют дыру. Им нужна ступенька высотой в один квадрат. Они могут лечь к ней вплотную или встать на неё.</translation>
    </message>
    <message>
        <source>Look for the places where the height changes by exactly one square.</source>
        <translation>Ищите места, где высота меняется ровно на один квадрат.</translation>
    </message>
    <message>
        <source>Keep it flat</source>
        <translation>Стройте ровно</translation>
    </message>
    <message>
        <source>A flat stack has room for almost any piece, but towers and deep gaps do not. Fill the low places first.</source>
        <translation>На ровной стопке найдётся место почти любой фигуре, а среди башен и глубоких ям — нет. Сначала заполняйте низкие места.</translation>
    </message>
    <message>
        <source>Each of the three low places fits one of your pieces.</source>
        <translation>К каждому из трёх низких мест подходит одна из ваших фигур.</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Смотрите вперёд</translation>
    </message>
    <message>
        <source>Look at the previews, the pieces under Next, before you drop. The second piece has no good place yet. Use the first to make one.</source>
        <translation>Перед сбросом смотрите на очередь — фигуры под надписью «Далее». Для второй фигуры пока нет хорошего места. Подготовьте его с помощью первой.</translation>
    </message>
    <message>
        <source>Lay the first piece flat, so that the zigzag piece can lie against it.</source>
        <translation>Положите первую фигуру плашмя, чтобы зигзаг мог лечь к ней вплотную.</translation>
    </message>
    <message>
        <source>Keep a well</source>
        <translation>Держите колодец</translation>
    </message>
    <message>
        <source>Keep one column at the edge empty: this is called a well. Fill the other nine columns four rows high, and the I will clear a quad.</source>
        <translation>Оставьте один столбец с краю пустым: он называется колодцем. Заполните остальные девять на четыре ряда в высоту, и I сделает четвёрку.</translation>
    </message>
    <message>
        <source>One well is enough</source>
        <translation>Хватит одного колодца</translation>
    </message>
    <message>
        <source>A second deep gap would need a second I, and you may wait long for it. Fill a narrow gap while it is only two squares deep. A J or an L fits there.</source>
        <translation>Для второй глубокой ямы нужна вторая I, а ждать её можно долго. Заполняйте узкую яму, пока её глубина лишь два квадрата. Туда подойдёт J или L.</translation>
    </message>
    <message>
        <source>Hang the first piece in the narrow gap, and leave the well open.</source>
        <translation>Зацепите первую фигуру за край узкой ямы, а колодец оставьте открытым.</translation>
    </message>
    <message>
        <source>Mend an overhang</source>
        <translation>Исправьте навес</translation>
    </message>
    <message>
        <source>A piece in the wrong place has made an overhang. Do not build over it. Tuck a piece under it while the side is still open, then go on stacking.</source>
        <translation>Из-за неудачно поставленной фигуры появился навес. Не стройте поверх него. Задвиньте под него фигуру, пока сбоку открыто, и продолжайте укладку.</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, then move it under the overhang.</source>
        <translation>Плавно опустите T плоской стороной вниз и задвиньте под навес.</translation>
    </message>
    <message>
        <source>Skim the top</source>
        <translation>Срежьте верх</translation>
    </message>
    <message>
        <source>The stack is growing and no I is in sight. Clear rows at the top with other pieces, and leave nothing over the well. This is called skimming.</source>
        <translation>Стопка растёт, а I всё нет. Убирайте верхние ряды другими фигурами, ничего не оставляя над колодцем. Это называется срезанием.</translation>
    </message>
    <message>
        <source>Whatever you put in the well must disappear with the cleared rows.</source>
        <translation>Всё, что вы ставите в колодец, должно исчезнуть вместе с убранными рядами.</translation>
    </message>
    <message>
        <source>A whole bag</source>
        <translation>Целый мешок</translation>
    </message>
    <message>
        <source>Pieces come in bags: all seven shapes, in a shuffled order. Here the I comes first. Keep it in hold while you stack the other six, then clear a quad.</source>
        <translation>Фигуры приходят мешками: все семь в случайном порядке. Здесь первой идёт I. Держите её в запасе, пока укладываете остальные шесть, затем сделайте четвёрку.</translation>
    </message>
    <message>
        <source>After the sixth piece, use hold to get the I back.</source>
        <translation>После шестой фигуры верните I из запаса.</translation>
    </message>
    <message>
        <source>Stack on your own</source>
        <translation>Укладывайте сами</translation>
    </message>
    <message>
        <source>Now the pieces come in a new order each time. Keep the stack flat, leave a step for the zigzag pieces, and hold a piece that does not fit. If you make a hole, clear the rows above it.</source>
        <translation>Теперь порядок фигур каждый раз новый. Держите стопку ровной, оставляйте ступеньку для зигзагов, а неподходящую фигуру откладывайте в запас. Если получилась дыра, уберите ряды над ней.</translation>
    </message>
    <message>
        <source>Quads on your own</source>
        <translation>Четвёрки без помощи</translation>
    </message>
    <message>
        <source>Stack nine columns and keep a well at the edge. If an I comes early, keep it in hold. If you make a hole, clear the rows above it and go on.</source>
        <translation>Заполняйте девять столбцов и держите колодец с краю. Если I пришла рано, отложите её в запас. Если получилась дыра, уберите ряды над ней и продолжайте.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Техника</translation>
    </message>
    <message>
        <source>Place each piece with the fewest key presses.</source>
        <translation>Ставьте каждую фигуру за минимум нажатий.</translation>
    </message>
    <message>
        <source>Slide to the wall</source>
        <translation>Сдвиг до стены</translation>
    </message>
    <message>
        <source>Finesse means using the fewest key presses; using more is a finesse fault. Keep a move key down and the piece slides to the wall. That counts as one press.</source>
        <translation>Хорошая техника — это как можно меньше нажатий; лишнее нажатие — ошибка техники. Удерживайте клавишу сдвига, и фигура доедет до стены. Это считается одним нажатием.</translation>
    </message>
    <message>
        <source>Slide and tap back</source>
        <translation>До стены и шаг назад</translation>
    </message>
    <message>
        <source>To land one column from the wall, slide to the wall and tap back once. That is two presses, where tapping all the way takes three.</source>
        <translation>Чтобы встать в одном столбце от стены, сдвиньте фигуру до стены и коротко нажмите обратно. Это два нажатия, а по шагам вышло бы три.</translation>
    </message>
    <message>
        <source>The shorter turn</source>
        <translation>Короткий поворот</translation>
    </message>
    <message>
        <source>One counter-clockwise turn does the same as three clockwise turns. Use both turn keys, and never turn three times.</source>
        <translation>Один поворот влево даёт то же, что три вправо. Пользуйтесь обеими клавишами поворота и никогда не поворачивайте трижды.</translation>
    </message>
    <message>
        <source>Turn the J counter-clockwise and the L clockwise.</source>
        <translation>Поверните J влево, а L — вправо.</translation>
    </message>
    <message>
        <source>Turn, then slide</source>
        <translation>Поворот, потом сдвиг</translation>
    </message>
    <message>
        <source>To stand a piece against the wall, turn it first and then slide it. If you slide first, the turn can leave a gap of one column.</source>
        <translation>Чтобы поставить фигуру вертикально у стены, сначала поверните её, а потом сдвиньте. Если начать со сдвига, после поворота может остаться зазор в один столбец.</translation>
    </message>
    <message>
        <source>Slide, then turn</source>
        <translation>Сдвиг, потом поворот</translation>
    </message>
    <message>
        <source>To stand a piece one column from the wall, slide it first and then turn it. Turn clockwise at the left wall and counter-clockwise at the right. No tap back is needed.</source>
        <translation>Чтобы поставить фигуру вертикально в одном столбце от стены, сначала сдвиньте её, а потом поверните. У левой стены поворачивайте вправо, у правой — влево. Шаг назад не нужен.</translation>
    </message>
    <message>
        <source>S and Z stand two ways</source>
        <translation>S и Z встают по-разному</translation>
    </message>
    <message>
        <source>Either turn stands an S or a Z upright, but not in the same place. Counter-clockwise puts it further left, and clockwise further right. The better turn saves a tap.</source>
        <translation>Любой поворот ставит S или Z вертикально, но в разные места: поворот влево — левее, вправо — правее. Верный поворот экономит нажатие.</translation>
    </message>
    <message>
        <source>S: counter-clockwise and one tap left. Z: clockwise and one tap right.</source>
        <translation>S: поворот влево и шаг влево. Z: поворот вправо и шаг вправо.</translation>
    </message>
    <message>
        <source>The upright I</source>
        <translation>Вертикальная I</translation>
    </message>
    <message>
        <source>The I also stands in different columns after different turns. From the left wall, counter-clockwise gives the second column and clockwise the third. At the right wall, swap the turns.</source>
        <translation>I после разных поворотов тоже встаёт в разные столбцы. У левой стены поворот влево даёт второй столбец, а вправо — третий. У правой стены всё наоборот.</translation>
    </message>
    <message>
        <source>Slide each I to the nearer wall first. Then one turn is enough.</source>
        <translation>Сначала сдвигайте каждую I до ближайшей стены. Тогда хватит одного поворота.</translation>
    </message>
    <message>
        <source>A bag without faults</source>
        <translation>Мешок без ошибок</translation>
    </message>
    <message>
        <source>Every place can be reached with at most two moves and two turns. Decide on the keys for each piece before you press any.</source>
        <translation>До любого места можно добраться не больше чем за два сдвига и два поворота. Для каждой фигуры сначала выберите клавиши и только потом нажимайте.</translation>
    </message>
    <message>
        <source>Finesse on your own</source>
        <translation>Техника без помощи</translation>
    </message>
    <message>
        <source>Now choose the places yourself. Play slowly and think of the keys first. Speed comes when you no longer need to think about them.</source>
        <translation>Теперь выбирайте места сами. Играйте медленно и сначала продумывайте нажатия. Скорость придёт, когда думать о них станет не нужно.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>На время</translation>
    </message>
    <message>
        <source>Keep an even pace and look at the previews while you place each piece. Any clear counts, so keep the stack low and simple.</source>
        <translation>Держите ровный темп и, ставя фигуру, смотрите на очередь. Засчитывается любая очистка, так что пусть стопка будет низкой и простой.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>Clear garbage, and get out of trouble.</source>
        <translation>Убирайте мусор и выбирайтесь из беды.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Мусор</translation>
    </message>
    <message>
        <source>Garbage is grey rows with a gap in each. Fill the gap and the row clears like any other. Stand this piece upright to reach two rows at once.</source>
        <translation>Мусор — это серые ряды с просветом в каждом. Заполните просвет, и ряд исчезнет, как любой другой. Поставьте эту фигуру вертикально, чтобы достать сразу до двух рядов.</translation>
    </message>
    <message>
        <source>Uncover the gap</source>
        <translation>Откройте просвет</translation>
    </message>
    <message>
        <source>Your own squares cover the gap in the garbage. Clear the row that they are in, and the gap is open again.</source>
        <translation>Ваши квадраты накрывают просвет в мусоре. Уберите ряд, в котором они лежат, и просвет снова откроется.</translation>
    </message>
    <message>
        <source>Complete the coloured row first.</source>
        <translation>Сначала завершите цветной ряд.</translation>
    </message>
    <message>
        <source>Keep the next gap open</source>
        <translation>Берегите просвет</translation>
    </message>
    <message>
        <source>Part of each piece stays behind when a garbage row clears. Find the gap in the next row first, and keep that part away from it.</source>
        <translation>Когда ряд мусора исчезает, часть фигуры остаётся. Сначала найдите просвет в следующем ряду и не накрывайте его этой частью.</translation>
    </message>
    <message>
        <source>Stand the T upright, pointing away from the second gap.</source>
        <translation>Поставьте T вертикально, выступом в сторону от второго просвета.</translation>
    </message>
    <message>
        <source>A piece that cannot dig</source>
        <translation>Фигура не для раскопок</translation>
    </message>
    <message>
        <source>The O fits no gap in the garbage. Put such a piece on columns that have no gaps below them, where it will not be in your way.</source>
        <translation>O не входит ни в один просвет в мусоре. Ставьте такую фигуру на столбцы, под которыми нет просветов: там она не помешает.</translation>
    </message>
    <message>
        <source>Look at the gaps in all the rows before you place the O.</source>
        <translation>Прежде чем ставить O, посмотрите на просветы во всех рядах.</translation>
    </message>
    <message>
        <source>A quad from garbage</source>
        <translation>Четвёрка из мусора</translation>
    </message>
    <message>
        <source>When the gaps are in one column, the garbage is a ready-made well. Save the I, clear the rows that cover the gaps, and then use it.</source>
        <translation>Когда просветы в одном столбце, мусор — это готовый колодец. Приберегите I, уберите ряды над просветами и пустите её в дело.</translation>
    </message>
    <message>
        <source>Dig out your own hole</source>
        <translation>Откопайте свою дыру</translation>
    </message>
    <message>
        <source>A hole in your own stack is like a gap in garbage. Clear the rows above it, and put nothing more on top of its column.</source>
        <translation>Дыра в вашей стопке — как просвет в мусоре. Уберите ряды над ней и больше ничего не ставьте на её столбец.</translation>
    </message>
    <message>
        <source>Two rows cover the hole. Both must go.</source>
        <translation>Дыру накрывают два ряда. Убрать нужно оба.</translation>
    </message>
    <message>
        <source>Choose the order</source>
        <translation>Выберите порядок</translation>
    </message>
    <message>
        <source>Each piece can reach only some gaps. Use hold to change the order, so that every piece clears a row.</source>
        <translation>Каждая фигура достаёт лишь до некоторых просветов. Меняйте порядок с помощью запаса, чтобы каждая убирала ряд.</translation>
    </message>
    <message>
        <source>Ask which of your two pieces leaves the next gap open.</source>
        <translation>Подумайте, какая из двух ваших фигур оставит следующий просвет открытым.</translation>
    </message>
    <message>
        <source>Back from the top</source>
        <translation>Спуск с вершины</translation>
    </message>
    <message>
        <source>Near the top, do not wait for a quad. Take every clear that you can, and keep the middle low, because new pieces appear there.</source>
        <translation>У самого верха не ждите четвёрки. Убирайте всё, что можете, и держите середину низкой: там появляются новые фигуры.</translation>
    </message>
    <message>
        <source>Clear the coloured rows first, without covering the gap in the garbage.</source>
        <translation>Сначала уберите цветные ряды, не накрывая просвет в мусоре.</translation>
    </message>
    <message>
        <source>Dig on your own</source>
        <translation>Раскопки без помощи</translation>
    </message>
    <message>
        <source>Dig through all the garbage. Count pieces, not seconds: before each drop, check which gaps it would cover.</source>
        <translation>Раскопайте весь мусор. Считайте фигуры, а не секунды: перед каждым сбросом проверяйте, какие просветы накроет фигура.</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Спины</translation>
    </message>
    <message>
        <source>Turn pieces into places that they could never fall into.</source>
        <translation>Вставляйте фигуры поворотом туда, куда им никак не упасть.</translation>
    </message>
    <message>
        <source>The T-spin double</source>
        <translation>Двойной T-спин</translation>
    </message>
    <message>
        <source>The T cannot fall into this slot, but it can turn into it. Stand it upright, soft drop it, and turn it under the overhang. That is a T-spin, and with two rows a T-spin double.</source>
        <translation>T не может упасть в этот паз, но может войти в него поворотом. Поставьте её вертикально, плавно опустите и поверните под навес. Это T-спин, а если убраны два ряда — двойной T-спин.</translation>
    </message>
    <message>
        <source>Lower the T pointing away from the overhang, then turn it to point down.</source>
        <translation>Опустите T выступом от навеса, затем поверните выступом вниз.</translation>
    </message>
    <message>
        <source>Add the overhang</source>
        <translation>Добавьте навес</translation>
    </message>
    <message>
        <source>A T-shaped gap becomes a slot when one of its top corners is covered. Place the first piece so that one square hangs over the gap.</source>
        <translation>Просвет в форме T становится пазом, когда накрыт один из его верхних углов. Поставьте первую фигуру так, чтобы один квадрат нависал над просветом.</translation>
    </message>
    <message>
        <source>Cover only one corner, or the T cannot get in.</source>
        <translation>Накройте только один угол, иначе T не войдёт.</translation>
    </message>
    <message>
        <source>Build the slot</source>
        <translation>Постройте паз</translation>
    </message>
    <message>
        <source>A slot is a gap one square wide, with a gap three wide above it, and an overhang. Complete both rows around it before the T comes.</source>
        <translation>Паз — это просвет шириной в один квадрат, над ним просвет шириной в три и навес. Достройте оба ряда вокруг него до прихода T.</translation>
    </message>
    <message>
        <source>Leave the shape of the T empty, and keep the way into it open.</source>
        <translation>Оставьте пустое место в форме T и не закрывайте вход в него.</translation>
    </message>
    <message>
        <source>The T-spin single</source>
        <translation>Одиночный T-спин</translation>
    </message>
    <message>
        <source>A T-spin that clears one row is a T-spin single. Here the wide row is not complete, but the narrow row is. Spin the T now, and then complete the other row.</source>
        <translation>T-спин, убирающий один ряд, называется одиночным. Здесь широкий ряд не достроен, а узкий готов. Сделайте T-спин сейчас, а потом завершите другой ряд.</translation>
    </message>
    <message>
        <source>S and Z spins</source>
        <translation>Спины S и Z</translation>
    </message>
    <message>
        <source>Turn the S clockwise both times, and the Z counter-clockwise both times.</source>
        <translation>S оба раза поворачивайте вправо, а Z оба раза — влево.</translation>
    </message>
    <message>
        <source>J and L spins</source>
        <translation>Спины J и L</translation>
    </message>
    <message>
        <source>An L or a J can enter a flat gap through an opening one square wide. Lower it upright, with its hook over the covered part, and turn it back. It kicks down and lies flat.</source>
        <translation>L или J может войти в плоский просвет через отверстие шириной в один квадрат. Опустите её вертикально, крюком над закрытой частью, и поверните обратно. Отскок сдвинет её вниз, и она ляжет плашмя.</translation>
    </message>
    <message>
        <source>Turn the L counter-clockwise, soft drop, then turn it clockwise. Do the opposite with the J.</source>
        <translation>Поверните L влево, плавно опустите и поверните вправо. С J сделайте наоборот.</translation>
    </message>
    <message>
        <source>The I spin</source>
        <translation>I-спин</translation>
    </message>
    <message>
        <source>The I has the longest kicks. Lower it upright into the opening at the end of this tunnel, and turn it to lie inside.</source>
        <translation>У I самые длинные отскоки. Опустите её вертикально в отверстие в конце этого тоннеля и поверните, чтобы она легла внутрь.</translation>
    </message>
    <message>
        <source>If the I jumps out of the opening, lower it again and turn it the other way.</source>
        <translation>Если I выскочила из отверстия, опустите её снова и поверните в другую сторону.</translation>
    </message>
    <message>
        <source>The T-spin triple</source>
        <translation>Тройной T-спин</translation>
    </message>
    <message>
        <source>Soft drop the T with its flat side down, and move it under the overhang as far as it goes. Then turn it, and it kicks two rows down into the slot.</source>
        <translation>Плавно опустите T плоской стороной вниз и задвиньте под навес до упора. Затем поверните, и отскок опустит её на два ряда, в паз.</translation>
    </message>
    <message>
        <source>Turn the T so that it points towards the notch in the middle row.</source>
        <translation>Поверните T выступом к выемке в среднем ряду.</translation>
    </message>
    <message>
        <source>Build the triple</source>
        <translation>Постройте тройной</translation>
    </message>
    <message>
        <source>A triple needs an overhang above the slot, with one empty row under it for the T to enter. Complete the three rows, then build the overhang.</source>
        <translation>Для тройного T-спина нужен навес над пазом, а под ним — один пустой ряд, чтобы вошла T. Достройте три ряда, затем сделайте навес.</translation>
    </message>
    <message>
        <source>The overhang must reach exactly over the deep column.</source>
        <translation>Навес должен заканчиваться точно над глубоким столбцом.</translation>
    </message>
    <message>
        <source>Spins on your own</source>
        <translation>Спины без помощи</translation>
    </message>
    <message>
        <source>Keep the T in hold while you build a slot. Stack flat on both sides of it, and add the overhang last.</source>
        <translation>Держите T в запасе, пока строите паз. По обе стороны от него укладывайте ровно, а навес добавляйте последним.</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>Known ways to begin with a T-spin or a perfect clear.</source>
        <translation>Известные способы начать с T-спина или полной очистки.</translation>
    </message>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>An opener is a known way to build the first bags. TKI makes a T-spin double from the very first bag. It needs an early I, which lies flat in the middle.</source>
        <translation>Дебют — это известный способ уложить первые мешки. TKI даёт двойной T-спин из самого первого мешка. Для него нужна ранняя I: она ложится плашмя посередине.</translation>
    </message>
    <message>
        <source>Lay the I first. One zigzag piece lies on it, and the other stands beside it.</source>
        <translation>Сначала положите I. Один зигзаг ложится на неё, а другой встаёт рядом.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>This opener aims to empty the board with ten pieces. Hold the I and build two blocks, four rows high, from the other six. The second bag will fill the space between them.</source>
        <translation>Цель этого дебюта — очистить поле за десять фигур. Отложите I в запас, а из остальных шести постройте два блока высотой в четыре ряда. Второй мешок заполнит место между ними.</translation>
    </message>
    <message>
        <source>Finish with three</source>
        <translation>Финал: три фигуры</translation>
    </message>
    <message>
        <source>Here the I already stands upright in the Perfect Clear Opener. Three pieces fill the rest. A row may clear before the last piece, which changes the shape of the space.</source>
        <translation>Здесь I уже стоит вертикально в Perfect Clear Opener. Остальное заполнят три фигуры. Ряд может исчезнуть ещё до последней фигуры, и тогда форма свободного места изменится.</translation>
    </message>
    <message>
        <source>The first piece can clear the top row at once.</source>
        <translation>Первая фигура может сразу убрать верхний ряд.</translation>
    </message>
    <message>
        <source>Finish with four</source>
        <translation>Финал: четыре фигуры</translation>
    </message>
    <message>
        <source>With the I still to play, there are more ways to finish. You see five pieces and need four. Choose the one to leave out before you place any.</source>
        <translation>Пока I не сыграна, способов закончить больше. Вы видите пять фигур, а нужны четыре. Выберите лишнюю, прежде чем что-то ставить.</translation>
    </message>
    <message>
        <source>The I can lie flat and clear a row in the middle.</source>
        <translation>I может лечь плашмя и убрать ряд посередине.</translation>
    </message>
    <message>
        <source>DT Cannon: first bag</source>
        <translation>DT Cannon: 1-й мешок</translation>
    </message>
    <message>
        <source>DT Cannon takes two bags to build a T-spin double with a triple under it. The first bag makes the base. Leave the column beside the O empty.</source>
        <translation>В DT Cannon из двух мешков строится двойной T-спин с тройным под ним. Первый мешок образует основание. Столбец рядом с O оставьте пустым.</translation>
    </message>
    <message>
        <source>DT Cannon: the spins</source>
        <translation>DT Cannon: спины</translation>
    </message>
    <message>
        <source>The second bag builds the overhangs. The first T kicks down as for a triple, then drops and turns once more for the double. That clear opens the triple for the next T.</source>
        <translation>Из второго мешка строятся навесы. Первая T уходит отскоком вниз, как при тройном T-спине, затем опускается и поворачивается ещё раз для двойного. Эта очистка открывает тройной для следующей T.</translation>
    </message>
    <message>
        <source>Lower each T upright beside the top overhang, and keep turning it the same way.</source>
        <translation>Опускайте каждую T вертикально рядом с верхним навесом и поворачивайте всё время в одну сторону.</translation>
    </message>
    <message>
        <source>MS2: first bag</source>
        <translation>MS2: первый мешок</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2, or MS2, can be built from every first bag, this way round or mirrored. Six pieces make the base. The seventh waits in hold for the second bag.</source>
        <translation>Mountainous Stacking 2, или MS2, строится из любого первого мешка — так или зеркально. Шесть фигур образуют основание. Седьмая ждёт в запасе второго мешка.</translation>
    </message>
    <message>
        <source>Hold the first piece.</source>
        <translation>Отложите первую фигуру в запас.</translation>
    </message>
    <message>
        <source>MS2: the triple</source>
        <translation>MS2: тройной T-спин</translation>
    </message>
    <message>
        <source>The piece from hold and the second bag build a T-spin triple. Keep the top simple, because the third bag must fill it for a perfect clear.</source>
        <translation>Из отложенной фигуры и второго мешка строится тройной T-спин. Не усложняйте верх: третий мешок должен заполнить его для полной очистки.</translation>
    </message>
    <message>
        <source>MS2: the perfect clear</source>
        <translation>MS2: полная очистка</translation>
    </message>
    <message>
        <source>After the triple, five rows remain. Six pieces of the third bag fill them. Plan first how to fill the bottom gap and the space under the overhang.</source>
        <translation>После тройного T-спина остаётся пять рядов. Их заполнят шесть фигур третьего мешка. Сначала продумайте, как заполнить нижний просвет и место под навесом.</translation>
    </message>
    <message>
        <source>Open on your own</source>
        <translation>Дебют без помощи</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Send garbage to your rival, and stop theirs.</source>
        <translation>Отправляйте мусор сопернику и отбивайте его атаки.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Attack is the garbage that you send. A single sends nothing, a double one row, a triple two and a quad four. A T-spin double also sends four, from only two rows.</source>
        <translation>Атака — это мусор, который вы отправляете. Один убранный ряд не отправляет ничего, два ряда отправляют один, три — два, а четвёрка — четыре. Двойной T-спин тоже отправляет четыре, убирая всего два ряда.</translation>
    </message>
    <message>
        <source>The I has no quad here. Hold it, and make an overhang for the T.</source>
        <translation>Четвёрки для I здесь нет. Отложите её в запас и сделайте навес для T.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Погашение</translation>
    </message>
    <message>
        <source>The O clears nothing, so do not play it first.</source>
        <translation>O ничего не убирает, поэтому не ставьте её первой.</translation>
    </message>
    <message>
        <source>Clear to gain time</source>
        <translation>Выиграйте время</translation>
    </message>
    <message>
        <source>Waiting garbage does not rise after a piece that clears a row, even a single. Make small clears until your big attack is ready.</source>
        <translation>Ожидающий мусор не поднимается после фигуры, убравшей хотя бы один ряд. Делайте мелкие очистки, пока не готова большая атака.</translation>
    </message>
    <message>
        <source>Each piece must clear a row and leave nothing over the gaps in the garbage.</source>
        <translation>Каждая фигура должна убрать ряд и ничего не оставить над просветами в мусоре.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>A quad or T-spin clear is back-to-back if the clear before it was also one of these. It sends one more row. Here the slot is over the well, so the T-spin leaves it open for a quad.</source>
        <translation>Четвёрка или T-спин с очисткой образуют связку (back-to-back), если предыдущая очистка тоже была одной из них. Связка отправляет на ряд больше. Здесь паз находится над колодцем, так что после T-спина тот открыт для четвёрки.</translation>
    </message>
    <message>
        <source>Keep back-to-back</source>
        <translation>Не рвите связку</translation>
    </message>
    <message>
        <source>Pieces that clear nothing do not end back-to-back, but an ordinary clear does. After the quad, prepare the slot. Put the spare piece where it clears nothing and does not block the T.</source>
        <translation>Фигуры, которые ничего не убирают, не прерывают связку, а обычная очистка прерывает. После четвёрки подготовьте паз. Лишнюю фигуру поставьте туда, где она ничего не уберёт и не помешает T.</translation>
    </message>
    <message>
        <source>Two-wide combo</source>
        <translation>Комбо в два столбца</translation>
    </message>
    <message>
        <source>A combo is a run of pieces that each clear a row. The longer it runs, the more each clear sends. A well two columns wide is the easiest place for one.</source>
        <translation>Комбо — это серия фигур, каждая из которых убирает ряд. Чем оно длиннее, тем больше отправляет каждая очистка. Проще всего сделать его в колодце шириной в два столбца.</translation>
    </message>
    <message>
        <source>Look at what each piece leaves in the well, and whether the next can still clear a row.</source>
        <translation>Смотрите, что каждая фигура оставляет в колодце и сможет ли следующая убрать ряд.</translation>
    </message>
    <message>
        <source>Four-wide combo</source>
        <translation>Комбо в четыре столбца</translation>
    </message>
    <message>
        <source>In a well four columns wide, each piece clears just one row, so the combo lasts longer. Three squares always remain in the well. Leave them in a shape that suits the next piece.</source>
        <translation>В колодце шириной в четыре столбца каждая фигура убирает только один ряд, поэтому комбо длится дольше. В колодце всегда остаются три квадрата. Оставляйте их в форме, удобной для следующей фигуры.</translation>
    </message>
    <message>
        <source>Use hold when a piece would leave a shape that nothing fits.</source>
        <translation>Используйте запас, если после фигуры останется форма, к которой ничего не подходит.</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>A spike is a large attack in a short time, too quick to cancel or dig. Link your clears: a combo, a T-spin and a back-to-back quad all add up.</source>
        <translation>Залп — это большая атака за короткое время: её не успеть ни погасить, ни раскопать. Объединяйте очистки: комбо, T-спин и четвёрка в связке складываются.</translation>
    </message>
    <message>
        <source>Start with the small clears, so that the big ones come late in the combo.</source>
        <translation>Начните с мелких очисток, чтобы крупные пришлись на конец комбо.</translation>
    </message>
    <message>
        <source>Attack on your own</source>
        <translation>Атака без помощи</translation>
    </message>
    <message>
        <source>Use quads and T-spins, and keep back-to-back going. Small clears use up your stack and send little.</source>
        <translation>Делайте четвёрки и T-спины и не прерывайте связку. Мелкие очистки расходуют стопку, а отправляют мало.</translation>
    </message>
    <message>
        <source>Dig and answer</source>
        <translation>Копайте и отвечайте</translation>
    </message>
    <message>
        <source>Your rival&apos;s garbage can become your attack. Where the gaps are in one column, save an I for a quad, and keep the next column of gaps uncovered.</source>
        <translation>Мусор соперника может стать вашей атакой. Если просветы в одном столбце, приберегите I для четвёрки и не накрывайте следующий столбец просветов.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Donations, chains of T-spins and 6-3 stacking.</source>
        <translation>Мостики, цепочки T-спинов и укладка 6-3.</translation>
    </message>
    <message>
        <source>6-3 stacking</source>
        <translation>Укладка 6-3</translation>
    </message>
    <message>
        <source>In 6-3 stacking, the well has six columns on one side and three on the other. It leaves room for T-spins on both sides. The narrow side suits few pieces, so plan it first.</source>
        <translation>При укладке 6-3 с одной стороны от колодца шесть столбцов, а с другой — три. Так место для T-спинов есть с обеих сторон. На узкую сторону подходит мало фигур, поэтому сначала продумайте её.</translation>
    </message>
    <message>
        <source>Decide which pieces fill the three columns. The rest go on the wide side.</source>
        <translation>Решите, какие фигуры заполнят три столбца. Остальные пойдут на широкую сторону.</translation>
    </message>
    <message>
        <source>See the slot early</source>
        <translation>Увидьте паз заранее</translation>
    </message>
    <message>
        <source>A slot can be hidden under a row that is nearly full. Imagine the stack without that row. Then clear it with a piece that leaves the way in open.</source>
        <translation>Паз может скрываться под почти полным рядом. Представьте стопку без этого ряда. Затем уберите его фигурой, которая оставит вход открытым.</translation>
    </message>
    <message>
        <source>What remains of the first piece must not cover the slot.</source>
        <translation>Остаток первой фигуры не должен накрыть паз.</translation>
    </message>
    <message>
        <source>Donation</source>
        <translation>Мостик</translation>
    </message>
    <message>
        <source>A donation covers the well on purpose to make a T-spin. The covering squares lie in the two rows that the spin clears, so the well opens again.</source>
        <translation>Мостик — это когда колодец нарочно накрывают ради T-спина. Накрывающие квадраты лежат в тех двух рядах, которые уберёт спин, поэтому колодец откроется снова.</translation>
    </message>
    <message>
        <source>The O hangs over the well and forms the side of the slot.</source>
        <translation>O нависает над колодцем и образует стенку паза.</translation>
    </message>
    <message>
        <source>An upright donation</source>
        <translation>Вертикальный мостик</translation>
    </message>
    <message>
        <source>An upright zigzag piece can hang into the well and form the side of a slot. After the spin, only its top square remains, beside the well. Another piece adds the overhang.</source>
        <translation>Вертикальный зигзаг может свисать в колодец и служить стенкой паза. После спина останется лишь его верхний квадрат, рядом с колодцем. Навес делается другой фигурой.</translation>
    </message>
    <message>
        <source>STSD</source>
        <translation>STSD</translation>
    </message>
    <message>
        <source>The Super T-spin Double, or STSD, is entered like a triple, but its notch is two rows high. The first T clears two rows and leaves a slot for the second.</source>
        <translation>В Super T-spin Double, или STSD, входят как в тройной T-спин, но его выемка высотой в два ряда. Первая T убирает два ряда и оставляет паз для второй.</translation>
    </message>
    <message>
        <source>Lower the first T upright. One turn takes it under the overhang, and the next takes it down.</source>
        <translation>Опустите первую T вертикально. Один поворот заведёт её под навес, а следующий — вниз.</translation>
    </message>
    <message>
        <source>Build an STSD</source>
        <translation>Постройте STSD</translation>
    </message>
    <message>
        <source>The row where the T enters needs exactly three empty cells.</source>
        <translation>В ряду, где входит T, нужны ровно три пустые клетки.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Фрактал</translation>
    </message>
    <message>
        <source>A fractal is one T-spin double slot directly above another. The lower one is covered, but the first spin uncovers it. Then the same overhang serves again.</source>
        <translation>Фрактал — это два паза для двойного T-спина, один прямо над другим. Нижний накрыт, но первый спин его открывает. Тогда тот же навес служит ещё раз.</translation>
    </message>
    <message>
        <source>Cover the corner of the lower slot on purpose, to complete the upper one.</source>
        <translation>Нарочно накройте угол нижнего паза, чтобы достроить верхний.</translation>
    </message>
    <message>
        <source>Imperial Cross</source>
        <translation>Imperial Cross</translation>
    </message>
    <message>
        <source>Enter this cross-shaped gap as for a triple, then turn twice more, so that the T points the other way. It clears the top and bottom rows of the cross, and leaves a second slot.</source>
        <translation>Войдите в этот крестообразный просвет как при тройном T-спине, затем поверните ещё дважды, чтобы T смотрела в другую сторону. Она уберёт верхний и нижний ряды креста и оставит второй паз.</translation>
    </message>
    <message>
        <source>If the first T points up or down, the second slot is lost.</source>
        <translation>Если первая T смотрит вверх или вниз, второй паз пропадёт.</translation>
    </message>
    <message>
        <source>Triple, then double</source>
        <translation>Тройной, затем двойной</translation>
    </message>
    <message>
        <source>If the row under a triple slot has its gap below the notch, the overhang can be used twice. After the triple, it covers a T-spin double. This is called a TD attack.</source>
        <translation>Если в ряду под пазом для тройного T-спина просвет находится под выемкой, навес послужит дважды: после тройного он накроет паз для двойного. Это называется TD-атакой.</translation>
    </message>
    <message>
        <source>Build the entrance so that it is also the wide row of a double.</source>
        <translation>Постройте вход так, чтобы он был ещё и широким рядом двойного T-спина.</translation>
    </message>
    <message>
        <source>A long chain</source>
        <translation>Длинная цепочка</translation>
    </message>
    <message>
        <source>Clear rows only with quads and T-spins. Keep the well near the middle, and use a donation when no slot appears.</source>
        <translation>Убирайте ряды только четвёрками и T-спинами. Держите колодец ближе к середине, а если паза не выходит, делайте мостик.</translation>
    </message>
    <message>
        <source>Make each piece count</source>
        <translation>Каждая фигура в дело</translation>
    </message>
    <message>
        <source>Send one row for every two pieces. Quads alone will hardly do it, so plan a T-spin for each T.</source>
        <translation>Отправляйте по ряду на каждые две фигуры. Одних четвёрок вряд ли хватит, поэтому планируйте T-спин для каждой T.</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, on a flat stack that can go on in many ways. It needs an early I.</source>
        <translation>Двойной T-спин из самого первого мешка и ровная стопка со множеством продолжений. Нужна ранняя I.</translation>
    </message>
    <message>
        <source>Two bags build a T-spin double with a triple right under it: a slow start, and then a heavy blow.</source>
        <translation>Из двух мешков строится двойной T-спин с тройным прямо под ним: медленное начало, а затем тяжёлый удар.</translation>
    </message>
    <message>
        <source>A box that the second bag fills to empty the board after ten pieces, more often than not.</source>
        <translation>Коробка, которую заполняет второй мешок: чаще всего поле пустеет за десять фигур.</translation>
    </message>
    <message>
        <source>A first bag that keeps two plans open: a perfect clear if the second bag allows it, and otherwise a T-spin double.</source>
        <translation>Первый мешок оставляет два плана: полную очистку, если позволит второй мешок, а иначе двойной T-спин.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag, over a gap that the second bag turns into another spin. It suits an early O.</source>
        <translation>Двойной T-спин в первом мешке над просветом, который второй мешок превращает в ещё один спин. Хорош при ранней O.</translation>
    </message>
    <message>
        <source>A T-spin in the first bag starts the back-to-back, so that the triple in the second hits harder.</source>
        <translation>T-спин в первом мешке начинает связку, и тройной во втором бьёт сильнее.</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag and a perfect clear in the third. It can be built from every first bag.</source>
        <translation>Тройной T-спин во втором мешке и полная очистка в третьем. Строится из любого первого мешка.</translation>
    </message>
    <message>
        <source>The older form of Mountainous Stacking, with the I flat on the floor: a triple, and then a perfect clear.</source>
        <translation>Старый вариант Mountainous Stacking, где I лежит на дне: тройной T-спин, а затем полная очистка.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, from every first bag. The I stands upright beside the O.</source>
        <translation>Тройной T-спин, а затем полная очистка из любого первого мешка. I стоит вертикально рядом с O.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a very likely perfect clear. It needs the I early.</source>
        <translation>Тройной T-спин, а затем, скорее всего, полная очистка. Нужна ранняя I.</translation>
    </message>
    <message>
        <source>A T-spin single, a double, and then a perfect clear: an attack with each of the first three bags.</source>
        <translation>Одиночный T-спин, двойной, а затем полная очистка: атака в каждом из первых трёх мешков.</translation>
    </message>
    <message>
        <source>A T-spin single and then a double that leave a well for more back-to-backs. It begins like Single Double PC.</source>
        <translation>Одиночный T-спин, а затем двойной, после которых остаётся колодец для продолжения связки. Начинается как Single Double PC.</translation>
    </message>
    <message>
        <source>A T-spin triple and then a perfect clear, with the T of the first bag built into the wall.</source>
        <translation>Тройной T-спин, а затем полная очистка; T из первого мешка встроена в стену.</translation>
    </message>
    <message>
        <source>A T-spin double in the first bag and another in the second, for bags that do not suit TKI.</source>
        <translation>Двойной T-спин в первом мешке и ещё один во втором — для мешков, не подходящих для TKI.</translation>
    </message>
    <message>
        <source>Six pieces make a block, and the four columns beside it take the next four for a perfect clear.</source>
        <translation>Шесть фигур образуют блок, а следующие четыре заполняют четыре столбца рядом с ним и дают полную очистку.</translation>
    </message>
    <message>
        <source>A T-spin needs three of the four corners around the middle of the T to be filled. Unless both corners beside its point are, it is only a mini.</source>
        <translation>Для T-спина должны быть заняты три из четырёх углов вокруг центра T. Если заняты не оба угла рядом с выступом, это лишь мини-спин.</translation>
    </message>
    <message>
        <source>When a turn is blocked, the piece tries a small step to make room. This is a kick. Lower each piece to its gap and turn it twice the same way: the kick takes it under the overhang.</source>
        <translation>Если повороту что-то мешает, фигура пробует немного сместиться. Это отскок. Опустите каждую фигуру к её просвету и поверните дважды в одну сторону: отскок заведёт её под навес.</translation>
    </message>
    <message>
        <source>One zigzag piece covers the notch of the slot, and a J or an L makes the overhang.</source>
        <translation>Один зигзаг накрывает выемку паза, а J или L образует навес.</translation>
    </message>
    <message>
        <source>Now the bag is new each time. Read the previews before you place anything. With an early I, try TKI; otherwise try MS2, or a slot of your own.</source>
        <translation>Теперь мешок каждый раз новый. Прежде чем что-то ставить, изучите очередь. С ранней I попробуйте TKI, иначе — MS2 или собственный паз.</translation>
    </message>
    <message>
        <source>The red meter shows garbage that is waiting. That garbage rises when you place a piece without clearing a row. Attack first, and your attack cancels it.</source>
        <translation>Красная шкала показывает ожидающий мусор. Он поднимется, когда вы поставите фигуру, не убрав ряд. Атакуйте раньше, и ваша атака его погасит.</translation>
    </message>
    <message>
        <source>A gap three columns wide can become an STSD. One of J and L fills its side and covers the middle column. The other makes the overhang, as for a triple.</source>
        <translation>Просвет шириной в три столбца может стать STSD. Одна из фигур J и L заполняет его край и накрывает средний столбец. Другая образует навес, как при тройном T-спине.</translation>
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
        <translation>в файле не указано, с какими параметрами и номером раздачи шла игра</translation>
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
    <name>WellWords</name>
    <message>
        <source>%1, %2.</source>
        <extracomment>%1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>%1 turned right, %2.</source>
        <translation>%1 повёрнута вправо, %2.</translation>
    </message>
    <message>
        <source>%1 upside down, %2.</source>
        <translation>%1 перевёрнута, %2.</translation>
    </message>
    <message>
        <source>%1 turned left, %2.</source>
        <translation>%1 повёрнута влево, %2.</translation>
    </message>
    <message>
        <source>%L1 wide and %L2 high.</source>
        <translation>Ширина %L1, высота %L2.</translation>
    </message>
    <message>
        <source>At its bottom, %1.</source>
        <translation>Внизу: %1.</translation>
    </message>
    <message>
        <source>Above that, %1.</source>
        <translation>Выше: %1.</translation>
    </message>
    <message>
        <source>On the outline.</source>
        <translation>По контуру.</translation>
    </message>
    <message numerus="yes">
        <source>Clears %Ln row(s).</source>
        <translation>
            <numerusform>Уберёт %Ln ряд.</numerusform>
            <numerusform>Уберёт %Ln ряда.</numerusform>
            <numerusform>Уберёт %Ln рядов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves %Ln hole(s).</source>
        <translation>
            <numerusform>Будет %Ln дыра.</numerusform>
            <numerusform>Будет %Ln дыры.</numerusform>
            <numerusform>Будет %Ln дыр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits.</source>
        <translation>Подходит.</translation>
    </message>
    <message>
        <source>It would land here:</source>
        <translation>Упадёт сюда:</translation>
    </message>
    <message>
        <source>The outline is here:</source>
        <translation>Контур здесь:</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Стакан пуст.</translation>
    </message>
    <message>
        <source>Height %L1 in %2.</source>
        <extracomment>%2 says which columns have that height</extracomment>
        <translation>Высота %L1: %2.</translation>
    </message>
    <message>
        <source>These cells are empty:</source>
        <translation>Пустые клетки:</translation>
    </message>
    <message>
        <source>In hold: %1.</source>
        <translation>В запасе: %1.</translation>
    </message>
    <message>
        <source>Hold is empty.</source>
        <translation>Запас пуст.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Далее: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cleared.</source>
        <translation>
            <numerusform>Убран %Ln ряд.</numerusform>
            <numerusform>Убрано %Ln ряда.</numerusform>
            <numerusform>Убрано %Ln рядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spin.</source>
        <translation>Спин.</translation>
    </message>
    <message>
        <source>Perfect clear.</source>
        <translation>Полная очистка.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <extracomment>A range of columns</extracomment>
        <translation>с %L1 по %L2</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 is a number, or a list such as &quot;1 to 3, 7&quot;</extracomment>
        <translation>столбец %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>столбцы %1</translation>
    </message>
    <message>
        <source>Row %L1, %2.</source>
        <translation>Ряд %L1, %2.</translation>
    </message>
    <message>
        <source>Hold first</source>
        <translation>Сначала в запас</translation>
    </message>
</context>
<context>
    <name>stackwell::Activity</name>
    <message>
        <source>Leave Without Saving</source>
        <translation>Выйти без сохранения</translation>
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
        <translation>Полная очистка</translation>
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
        <translation>Связка ×%L1</translation>
    </message>
    <message>
        <source>Mini %1-spin</source>
        <translation>Мини-%1-спин</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <translation>%1-спин</translation>
    </message>
    <message>
        <source>Attack %L1</source>
        <translation>Атака: %L1</translation>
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
        <translation>Напишите что-нибудь</translation>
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
        <translation>Номер раз&amp;дачи:</translation>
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
        <translation>Игра с заданным номером раздачи не попадает в таблицу рекордов.</translation>
    </message>
    <message>
        <source>⚠ The seed must be a whole number of at most 19 digits.</source>
        <translation>⚠ Номер раздачи должен быть целым числом не длиннее 19 цифр.</translation>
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
        <translation>Открытие записи</translation>
    </message>
    <message>
        <source>Replays of Stackwell, TETR.IO and Jstris (%1)</source>
        <translation>Записи Stackwell, TETR.IO и Jstris (%1)</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>Импорт папки с записями</translation>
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
    <name>stackwell::DrillDialog</name>
    <message>
        <source>The same &amp;pieces each time</source>
        <translation>Каждый раз те же &amp;фигуры</translation>
    </message>
    <message>
        <source>Take back a piece that took too many p&amp;resses</source>
        <translation>&amp;Отменять ход с лишними нажатиями</translation>
    </message>
    <message>
        <source>My drill</source>
        <translation>Мой тренинг</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Тренинг</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Как сейчас</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустое</translation>
    </message>
    <message>
        <source>Four wide, for combos</source>
        <translation>Четыре столбца для комбо</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Поле:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>This many rows of garbage stay under your stack, each with its gap somewhere else.</source>
        <translation>Столько рядов мусора всегда лежит под вашей стопкой, и просвет в каждом на новом месте.</translation>
    </message>
    <message>
        <source>This much of your own attack comes back to you.</source>
        <translation>Такая часть вашей атаки возвращается к вам.</translation>
    </message>
    <message>
        <source>&amp;Cheese, in rows:</source>
        <translation>&amp;Дырявый мусор, рядов:</translation>
    </message>
    <message>
        <source>&amp;Timed garbage, rows a minute:</source>
        <translation>&amp;Мусор по таймеру, рядов в минуту:</translation>
    </message>
    <message>
        <source>Back&amp;fire, in percent:</source>
        <translation>&amp;Возврат атаки, в процентах:</translation>
    </message>
    <message>
        <source>None</source>
        <comment>goal</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Цель:</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>&amp;Количество:</translation>
    </message>
    <message>
        <source>Piece &amp;limit:</source>
        <translation>&amp;Лимит фигур:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>&amp;Save to Lessons</source>
        <translation>&amp;Сохранить в уроки</translation>
    </message>
    <message>
        <source>Copy as Te&amp;xt</source>
        <translation>Копировать как &amp;текст</translation>
    </message>
    <message>
        <source>Copied. Whoever pastes the text into Stackwell can play it.</source>
        <translation>Скопировано. Любой, кто вставит этот текст в Stackwell, сможет сыграть.</translation>
    </message>
    <message>
        <source>The board is reset after each try, and your successes are counted.</source>
        <translation>После каждой попытки поле сбрасывается, а ваши успехи подсчитываются.</translation>
    </message>
    <message>
        <source>Without a goal this is Practice, with undo and hints.</source>
        <translation>Без цели это «Практика» с отменой ходов и подсказками.</translation>
    </message>
    <message>
        <source>Saved. It is under Learn, Lessons.</source>
        <translation>Сохранено. Ищите в разделе «Обучение», в «Уроках».</translation>
    </message>
    <message>
        <source>⚠ It cannot be saved: %1.</source>
        <translation>⚠ Не удаётся сохранить: %1.</translation>
    </message>
    <message>
        <source>Only a drill on the standard board can be saved.</source>
        <translation>Сохранить можно только тренинг на стандартном поле.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseActivity</name>
    <message>
        <source>No way to the goal was found from here. It is best to start again.</source>
        <translation>Отсюда путь к цели не найден. Лучше начать заново.</translation>
    </message>
    <message>
        <source>A piece did not land in its outline.</source>
        <translation>Фигура не попала в свой контур.</translation>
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
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>More Lessons</source>
        <translation>Ещё уроки</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Сыграть</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Новый мешок</translation>
    </message>
    <message>
        <source>Press %1 to swap this piece with Hold.</source>
        <translation>Нажмите %1, чтобы поменять эту фигуру на запасную.</translation>
    </message>
    <message>
        <source>%1 all the way</source>
        <extracomment>A key that is kept down until the piece stops</extracomment>
        <translation>%1 до упора</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Клавиши: %1</translation>
    </message>
    <message>
        <source>Watch, and press any key to try it yourself.</source>
        <translation>Посмотрите, а потом нажмите любую клавишу и попробуйте сами.</translation>
    </message>
    <message>
        <source>The exercise starts again.</source>
        <translation>Упражнение начинается заново.</translation>
    </message>
</context>
<context>
    <name>stackwell::ExerciseScreen</name>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Пример</translation>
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
    <name>stackwell::FumenOpenerDialog</name>
    <message>
        <source>Add an Opener</source>
        <translation>Добавление дебюта</translation>
    </message>
    <message>
        <source>My opener</source>
        <translation>Мой дебют</translation>
    </message>
    <message>
        <source>Paste a fumen or its link. Each page is one way to build, and a page whose grey cells are what an earlier page leaves is a follow-up.</source>
        <translation>Вставьте fumen или ссылку на него. Каждая страница — один способ постройки, а страница, серые клетки которой совпадают с тем, что осталось от одной из предыдущих, — продолжение.</translation>
    </message>
    <message>
        <source>⚠ The opener cannot be added: %1.</source>
        <translation>⚠ Не удаётся добавить дебют: %1.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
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
        <translation>Высота стопки</translation>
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
        <translation>Не перед игрой</translation>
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
        <translation>&amp;Отскоки от стен:</translation>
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
        <translation>О&amp;шибки техники:</translation>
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
        <translation>Плавный спуск:</translation>
    </message>
    <message>
        <source>How many times faster than gravity the piece sinks.</source>
        <translation>Во сколько раз быстрее обычного опускается фигура.</translation>
    </message>
    <message>
        <source>Slide p&amp;ause (DCD):</source>
        <translation>Пауза &amp;скольжения (DCD):</translation>
    </message>
    <message>
        <source>Drop &amp;guard:</source>
        <translation>Защита от с&amp;броса:</translation>
    </message>
    <message>
        <source>Hard drop is ignored for this long after a piece has locked by itself.</source>
        <translation>Столько времени сброс не срабатывает после того, как фигура зафиксировалась сама.</translation>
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
        <translation>Записи</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>To play without sight, press %1.</source>
        <translation>Чтобы играть на слух, нажмите %1.</translation>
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
        <translation>Контур показывает, куда упадёт фигура. Сброс ставит её туда сразу, а плавный спуск лишь ускоряет падение.</translation>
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
        <translation>Каждая игра сохраняется. В записи можно с любого момента переиграть её в режиме «Практика», с отменой ходов.</translation>
    </message>
    <message>
        <source>Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the Finesse Trainer shows the best keys.</source>
        <translation>Техника — это умение поставить фигуру за наименьшее число нажатий. Ошибка отнимает не очки, а только время; «Тренажёр техники» покажет лучшие клавиши.</translation>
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
        <translation>Не стройте высоко</translation>
    </message>
    <message>
        <source>The game is lost when the stack reaches the top. Try not to cover empty cells: their rows cannot be filled until you have dug them out.</source>
        <translation>Игра проиграна, когда стопка фигур доходит до верха. Старайтесь не накрывать пустые клетки: их ряды не заполнить, пока вы до них не докопаетесь.</translation>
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
        <translation>Поверните T в нишу, куда она не могла бы упасть. Два убранных так ряда дают больше очков, чем четвёрка.</translation>
    </message>
    <message>
        <source>Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half as much again.</source>
        <translation>Связка: четвёрки и T-спины подряд, без более простых очисток между ними, дают в полтора раза больше очков.</translation>
    </message>
    <message>
        <source>Combo: each further piece in a row that clears something earns a bonus.</source>
        <translation>Комбо: каждая следующая фигура подряд, которая что-то убирает, приносит бонус.</translation>
    </message>
    <message>
        <source>Perfect clear: leave the well completely empty for a large bonus.</source>
        <translation>Полная очистка: уберите из стакана всё и получите большой бонус.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Clearing rows sends garbage: grey rows that push your rival&apos;s stack up from below. Whoever reaches the top first loses the round.</source>
        <translation>Убирая ряды, вы отправляете мусор: серые ряды, которые поднимают стопку соперника снизу. Кто первым достигнет верха, проигрывает раунд.</translation>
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
        <translation>Чем больше очистка, тем больше мусора, а связки, комбо и полные очистки добавляют ещё:</translation>
    </message>
    <message>
        <source>Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well.</source>
        <translation>Уберите 150 линий. Каждые десять линий фигуры падают быстрее, а вы поднимаетесь всё выше из колодца.</translation>
    </message>
    <message>
        <source>Like Marathon, but it goes on until the stack reaches the top.</source>
        <translation>Как «Марафон», но игра идёт, пока стопка не дойдёт до верха.</translation>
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
        <translation>Наберите как можно больше очков за две минуты. Выгоднее всего четвёрки и T-спины.</translation>
    </message>
    <message>
        <source>The well starts with rows of rubble, each with one gap. Clear them all as fast as you can.</source>
        <translation>В начале в стакане лежат ряды мусора, в каждом по одному просвету. Уберите их все как можно быстрее.</translation>
    </message>
    <message>
        <source>Simple rules: you cannot hold a piece or slide it after it has landed.</source>
        <translation>Простые правила: фигуру нельзя отложить в запас или сдвинуть после приземления.</translation>
    </message>
    <message>
        <source>The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop.</source>
        <translation>Правила 8-битной приставки: фигуры выпадают случайно, нет ни запаса, ни сброса.</translation>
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
        <translation>Прогресс</translation>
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
        <translation>Чтение записей…</translation>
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
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
</context>
<context>
    <name>stackwell::InvitePanel</name>
    <message>
        <source>Invite</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>Копировать приглашение</translation>
    </message>
    <message>
        <source>List on the Local Network</source>
        <translation>Показывать в локальной сети</translation>
    </message>
    <message>
        <source>Open to the Internet</source>
        <translation>Открыть для интернета</translation>
    </message>
    <message>
        <source>Send the invite to your friends. For a friend in another house, first choose Open to the Internet, which asks your router to let them through.</source>
        <translation>Отправьте приглашение друзьям. Если друг не в вашей сети, сначала нажмите «Открыть для интернета»: игра попросит роутер пропускать гостей.</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Впустить</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>%1 asks to join. Does their screen show %2?</source>
        <translation>%1 просится в комнату. На экране гостя код %2?</translation>
    </message>
</context>
<context>
    <name>stackwell::JoinScreen</name>
    <message>
        <source>Join a Room</source>
        <translation>Войти в комнату</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Paste an invite, or type an address</source>
        <translation>Вставьте приглашение или введите адрес</translation>
    </message>
    <message>
        <source>Rooms on your network</source>
        <translation>Комнаты в вашей сети</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Searching… A friend on your network can open a room with Versus, Host.</source>
        <translation>Поиск… Друг в вашей сети может открыть комнату: «Дуэль», «Создать».</translation>
    </message>
    <message>
        <source>These need no invite: the host lets you in.</source>
        <translation>Приглашение не нужно: вас впустит хозяин.</translation>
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
        <translation>Назад, вперёд</translation>
    </message>
    <message>
        <source>Hint, solve</source>
        <translation>Совет, ответ</translation>
    </message>
    <message>
        <source>Paint, erase</source>
        <translation>Кисть, ластик</translation>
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
    <message>
        <source>New bag</source>
        <translation>Новый мешок</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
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
        <translation>Это ссылка на запись, а Stackwell ничего не скачивает. Сохраните запись с сайта и откройте файл здесь.</translation>
    </message>
    <message>
        <source>Play by ear is off.</source>
        <translation>Игра на слух выключена.</translation>
    </message>
    <message>
        <source>Play by ear is on. Begin with the first lesson, Zen or Practice.</source>
        <translation>Игра на слух включена. Начните с первого урока, «Дзена» или «Практики».</translation>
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
        <translation>Всего за эти раунды</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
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
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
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
    <message>
        <source>With friends, at home or over the Internet:</source>
        <translation>С друзьями, дома или через интернет:</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A verb: to make a room for network play</extracomment>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Only a match against one bot at its own speed is counted.</source>
        <translation>Засчитывается только матч с одним ботом на его обычной скорости.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Боты</translation>
    </message>
</context>
<context>
    <name>stackwell::MatchView</name>
    <message>
        <source>Target: %1</source>
        <translation>Цель: %1</translation>
    </message>
</context>
<context>
    <name>stackwell::MemberPanel</name>
    <message>
        <source>In the room</source>
        <translation>В комнате</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Пинг</translation>
    </message>
    <message>
        <source>Add Bot</source>
        <translation>Добавить бота</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>A handicap: how much of the chosen player&apos;s attack arrives.</source>
        <translation>Фора: какая доля атаки выбранного игрока доходит.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a noun</comment>
        <translation>Хозяин</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Атака %L1%</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Нет на месте</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Играет</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Смотрит</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Ждёт матча</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Готов</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Не готов</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 мс</translation>
    </message>
    <message>
        <source>Remove %1 from the room?</source>
        <translation>Удалить игрока %1 из комнаты?</translation>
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
    <name>stackwell::Narrator</name>
    <message>
        <source>The stack reached the top, and the well starts empty.</source>
        <translation>Стопка дошла до верха, стакан снова пуст.</translation>
    </message>
    <message>
        <source>Landed.</source>
        <translation>Легла.</translation>
    </message>
</context>
<context>
    <name>stackwell::Navigator</name>
    <message>
        <source>Your latest results cannot be saved. If you quit now, they may be lost.</source>
        <translation>Последние результаты не удаётся сохранить. Если выйти сейчас, они могут пропасть.</translation>
    </message>
    <message>
        <source>Opening the replay…</source>
        <translation>Открытие записи…</translation>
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
    <name>stackwell::OpenersScreen</name>
    <message>
        <source>Openers</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>Which fit a bag? Type it: IZSLOJT</source>
        <translation>Подбор по мешку. Введите: IZSLOJT</translation>
    </message>
    <message>
        <source>First bag, also mirrored</source>
        <translation>Первый мешок, также зеркально</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>Продолжения</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Make an opener of your own from a fumen</source>
        <translation>Создать свой дебют из fumen</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Which of your openers fits this bag?</source>
        <translation>Какой из ваших дебютов подходит к этому мешку?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Bags</source>
        <extracomment>The share of first bags that can build an opener</extracomment>
        <translation>Мешки</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Удачно</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>With hold, %L1% of first bags can build it.</source>
        <translation>С запасом строится из %L1% первых мешков.</translation>
    </message>
    <message>
        <source>None fits this bag</source>
        <translation>К этому мешку ничего не подходит</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>With this bag</source>
        <translation>С этим мешком</translation>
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
        <translation>Падает</translation>
    </message>
    <message>
        <source>Gravity: off</source>
        <translation>Не падает</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Стр. %L1 из %L2</translation>
    </message>
    <message>
        <source>Open a board from the clipboard. It must be a fumen, the code in which players share boards.</source>
        <translation>Открыть поле из буфера обмена. Там должен быть fumen — код, которым игроки обмениваются полями.</translation>
    </message>
    <message>
        <source>Drill…</source>
        <translation>Тренинг…</translation>
    </message>
</context>
<context>
    <name>stackwell::PracticeScreen</name>
    <message>
        <source>Hold first</source>
        <translation>Сначала в запас</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear in %Ln piece(s). Press again for each step.</source>
        <translation>
            <numerusform>Полная очистка за %Ln фигуру. Нажимайте снова для каждого шага.</numerusform>
            <numerusform>Полная очистка за %Ln фигуры. Нажимайте снова для каждого шага.</numerusform>
            <numerusform>Полная очистка за %Ln фигур. Нажимайте снова для каждого шага.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect clear found within six rows</source>
        <translation>Полная очистка в пределах шести рядов не найдена</translation>
    </message>
    <message>
        <source>This needs Modern rules, tetrominoes and the usual board</source>
        <translation>Нужны современные правила, тетромино и обычное поле</translation>
    </message>
    <message>
        <source>Too many presses (%L1 so far). Try: %2</source>
        <translation>Лишние нажатия (ошибок: %L1). Попробуйте: %2</translation>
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
        <translation>Качество стопки</translation>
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
    <message>
        <source>Watched</source>
        <translation>Просмотр</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln игрок</numerusform>
            <numerusform>%Ln игрока</numerusform>
            <numerusform>%Ln игроков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::ReplayListScreen</name>
    <message>
        <source>Replays</source>
        <translation>Записи</translation>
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
        <translation>Чтение записей…</translation>
    </message>
    <message>
        <source>No replays yet. Every game that you finish will be here.</source>
        <translation>Записей пока нет. Здесь появится каждая завершённая игра.</translation>
    </message>
    <message>
        <source>Kept here: your last %L1 games, those in a high-score table, and those with a star.</source>
        <translation>Здесь хранятся последние игры (до %L1), игры из таблиц рекордов и отмеченные звёздочкой.</translation>
    </message>
    <message>
        <source>Remove Star</source>
        <translation>Снять отметку</translation>
    </message>
    <message>
        <source>Add Star</source>
        <translation>Отметить</translation>
    </message>
    <message>
        <source>Export Replay</source>
        <translation>Экспорт записи</translation>
    </message>
    <message>
        <source>Delete this replay of “%1”? A high score stays in its table.</source>
        <translation>Удалить эту запись игры «%1»? Рекорд, если он есть, останется в таблице.</translation>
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
        <translation>Откройте, перетащите или вставьте записи TETR.IO и Jstris, чтобы изучить их. Они хранятся здесь, пока вы их не удалите.</translation>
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
        <translation>Над шкалой отмечены убранные линии, под ней — ошибки техники.</translation>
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
        <translation>Запись</translation>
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
        <translation>Не в числе %L1 лучших. Ваш рекорд: %2.</translation>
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
        <translation>Игра с заданным номером раздачи, очередью или полем не попадает в таблицу рекордов.</translation>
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
        <translation>Техника %L1%</translation>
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
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomActivity</name>
    <message>
        <source>If you leave, the room closes for everyone in it.</source>
        <translation>Если вы выйдете, комната закроется для всех.</translation>
    </message>
    <message>
        <source>If you leave the room, you are out of the match.</source>
        <translation>Если выйти из комнаты, вы выбываете из матча.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>Выйти из комнаты?</translation>
    </message>
    <message>
        <source>The room cannot be opened: %1</source>
        <translation>Не удаётся открыть комнату: %1</translation>
    </message>
    <message>
        <source>Close the Room</source>
        <translation>Закрыть комнату</translation>
    </message>
    <message>
        <source>Leave the Room</source>
        <translation>Выйти из комнаты</translation>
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
        <translation>%1 просится в комнату. Ответить можно там.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>has left the room</comment>
        <translation>Вышел</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Нет на месте</translation>
    </message>
    <message>
        <source>Back to the Round</source>
        <translation>Вернуться в раунд</translation>
    </message>
    <message>
        <source>Room and Chat</source>
        <translation>Комната и чат</translation>
    </message>
    <message>
        <source>Give Up the Round</source>
        <translation>Сдать раунд</translation>
    </message>
    <message>
        <source>The round goes on</source>
        <translation>Раунд продолжается</translation>
    </message>
    <message>
        <source>A game in a room cannot be paused.</source>
        <translation>Игру в комнате нельзя поставить на паузу.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>The match is broken off</source>
        <translation>Матч прерван</translation>
    </message>
    <message>
        <source>You won the round</source>
        <translation>Вы выиграли раунд</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 выигрывает раунд</translation>
    </message>
    <message>
        <source>The round does not count</source>
        <translation>Раунд не засчитан</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Раунд закончился вничью</translation>
    </message>
    <message>
        <source>The games got out of step: the same keys led to different wells on two computers.</source>
        <translation>Игры потеряли синхронизацию: одни и те же нажатия дали на двух компьютерах разные стаканы.</translation>
    </message>
    <message>
        <source>A round ends after an hour.</source>
        <translation>Раунд длится не больше часа.</translation>
    </message>
    <message>
        <source>It counts as nobody&apos;s loss, and the replays are kept.</source>
        <translation>Поражение никому не засчитано, а записи сохранены.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>Ещё не готовы: %1</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Для матча нужно хотя бы два игрока.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Готов</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Следующий раунд</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Play the Next Match</source>
        <translation>Играть в следующем матче</translation>
    </message>
    <message>
        <source>Sends %L1%</source>
        <translation>Атака %L1%</translation>
    </message>
    <message>
        <source>If the host has gone, nobody has lost. If your own connection failed, the others have gone on without you. The replays are kept.</source>
        <translation>Если пропал хозяин, никто не проиграл. Если оборвалась ваша связь, остальные продолжили без вас. Записи сохранены.</translation>
    </message>
    <message>
        <source>The host has changed the rules. The room shows them.</source>
        <translation>Хозяин изменил правила. Они показаны в комнате.</translation>
    </message>
    <message>
        <source>Look at the Wells</source>
        <translation>Показать стаканы</translation>
    </message>
</context>
<context>
    <name>stackwell::RoomScreen</name>
    <message>
        <source>The room has a new invite. The old one no longer works.</source>
        <translation>У комнаты новое приглашение. Старое больше не действует.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into a chat.</source>
        <translation>Приглашение скопировано. Вставьте его в чат.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Tell them this code, which their screen shows too.</source>
        <translation>Ждём, когда хозяин вас впустит. Назовите ему этот код: у него на экране такой же.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Побед нужно: %L1</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Раундов до победы</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Only Watch</source>
        <translation>Только смотреть</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>Занять место</translation>
    </message>
    <message>
        <source>To the Match</source>
        <translation>К матчу</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Готов</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готов</translation>
    </message>
    <message>
        <source>The connection has dropped. Reconnecting…</source>
        <translation>Связь прервалась. Подключаемся заново…</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Идёт матч.</translation>
    </message>
    <message>
        <source>All seats are taken. You watch until one is free.</source>
        <translation>Все места заняты. Пока одно не освободится, вы зритель.</translation>
    </message>
    <message>
        <source>A match needs two players or more.</source>
        <translation>Для матча нужно хотя бы два игрока.</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Матч начнётся, когда все игроки будут готовы.</translation>
    </message>
    <message>
        <source>Next match: %1</source>
        <translation>Следующий матч: %1</translation>
    </message>
    <message>
        <source>The rules have changed: %1</source>
        <translation>Правила изменились: %1</translation>
    </message>
    <message>
        <source>Players and Chat</source>
        <translation>Игроки и чат</translation>
    </message>
    <message>
        <source>Only the host can change the rules.</source>
        <translation>Менять правила может только хозяин.</translation>
    </message>
    <message>
        <source>This match has begun without you. You can watch it, and play in the next.</source>
        <translation>Этот матч начался без вас. Можно посмотреть его и сыграть в следующем.</translation>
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
        <translation>Записи этой игры больше нет.</translation>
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
    <name>stackwell::SmallWell</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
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
    <message>
        <source>Play &amp;by ear</source>
        <translation>Игра на &amp;слух</translation>
    </message>
    <message>
        <source>A screen reader says each move, sounds come from the piece&apos;s column, and in Zen the pieces wait for you.</source>
        <translation>Экранный диктор озвучивает каждый ход, звуки идут со стороны фигуры, а в «Дзене» фигуры ждут вас.</translation>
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
    <name>stackwell::StarRow</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln звезда</numerusform>
            <numerusform>%Ln звезды</numerusform>
            <numerusform>%Ln звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stackwell::TrainerScreen</name>
    <message>
        <source>Finesse Trainer</source>
        <translation>Тренажёр техники</translation>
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
        <translation>✓ Верно</translation>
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
        <translation>Скорость спуска</translation>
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
        <translation>Как часто просвет смещается от одного ряда атаки к следующему.</translation>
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
        <translation>Побед нужно: %L1</translation>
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
    <message>
        <source>Press Enter to skip the rest</source>
        <translation>Enter — пропустить остаток</translation>
    </message>
</context>
</TS>
