<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stackwell.Stackwell</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Stackwell</name>
  <summary>Stack falling pieces and clear rows</summary>
  <summary xml:lang="ar">رصّ القطع المتساقطة وامسح الصفوف</summary>
  <summary xml:lang="de">Fallende Steine stapeln und Reihen abräumen</summary>
  <summary xml:lang="es">Apila las piezas que caen y borra filas</summary>
  <summary xml:lang="fr">Empilez les pièces qui tombent et effacez des lignes</summary>
  <summary xml:lang="it">Impila i pezzi che cadono ed elimina le righe</summary>
  <summary xml:lang="ja">落ちてくるミノを積んでラインを消そう</summary>
  <summary xml:lang="ko">떨어지는 미노를 쌓아 줄을 지우세요</summary>
  <summary xml:lang="pl">Układaj spadające klocki i usuwaj rzędy</summary>
  <summary xml:lang="pt_BR">Empilhe as peças que caem e elimine linhas</summary>
  <summary xml:lang="ru">Укладывайте падающие фигуры и убирайте ряды</summary>
  <summary xml:lang="tr">Düşen parçaları dizin ve satırları temizleyin</summary>
  <summary xml:lang="zh_CN">堆叠下落的方块并消除整行</summary>
  <description>
    <p>Stackwell is a falling-block game with ten modes under modern, classic, console and arcade rules. Keys and their handling are yours to set, every game can be left and continued, and you can draw pieces of your own. Replays, practice and a finesse trainer help you to get better.</p>
    <p xml:lang="ar">‏Stackwell لعبة مكعبات متساقطة فيها عشرة أوضاع بقواعد حديثة وكلاسيكية وقواعد الأجهزة المنزلية والأركيد. يمكنك ضبط المفاتيح واستجابتها كما تشاء، ومغادرة أي لعبة ثم متابعتها، ورسم قطعك الخاصة. وتساعدك التسجيلات والتمرين ومدرب الإتقان على تطوير مهارتك.</p>
    <p xml:lang="de">Stackwell ist ein Spiel mit fallenden Blöcken: zehn Modi nach modernen, klassischen, Konsolen- und Arcade-Regeln. Tasten und Steuergefühl lassen sich frei einstellen, jedes Spiel lässt sich unterbrechen und fortsetzen, und eigene Steine sind schnell gezeichnet. Replays, ein Übungsmodus und ein Finesse-Trainer helfen, besser zu werden.</p>
    <p xml:lang="es">Stackwell es un juego de bloques que caen con diez modos y reglas modernas, clásicas, de consola y de arcade. Las teclas y su manejo se ajustan a tu gusto, toda partida se puede dejar y continuar, y puedes dibujar tus propias piezas. Los replays, la práctica y un tutor de finesse te ayudan a mejorar.</p>
    <p xml:lang="fr">Stackwell est un jeu de blocs qui tombent proposant dix modes, aux règles modernes, classiques, console et arcade. Vous réglez les touches et la maniabilité à votre goût, chaque partie peut être quittée puis reprise, et vous pouvez dessiner vos propres pièces. Les replays, l’entraînement et un coach de finesse vous aident à progresser.</p>
    <p xml:lang="it">Stackwell è un gioco di blocchi che cadono con dieci modalità e regole moderne, classiche, da console e arcade. Puoi impostare i tasti e la loro reattività, interrompere e riprendere ogni partita e disegnare i tuoi pezzi. Replay, pratica e un trainer di finesse ti aiutano a migliorare.</p>
    <p xml:lang="ja">Stackwell は、モダン、クラシック、家庭用ゲーム機、アーケードのルールで 10 種類のモードを遊べる落ち物パズルゲームです。キーと操作感は自由に設定でき、どのゲームも中断して続きから遊べます。自分だけのミノを描くこともできます。リプレイ、練習モード、最適化トレーナーが上達を助けます。</p>
    <p xml:lang="ko">Stackwell은 모던, 클래식, 콘솔, 아케이드 규칙으로 열 가지 모드를 즐기는 낙하형 블록 퍼즐 게임입니다. 키와 핸들링을 마음대로 설정할 수 있고, 어떤 게임이든 나갔다가 이어 할 수 있으며, 나만의 미노를 그릴 수도 있습니다. 리플레이, 연습 모드, 피네스 트레이너가 실력 향상을 도와줍니다.</p>
    <p xml:lang="pl">Stackwell to gra w spadające klocki z dziesięcioma trybami oraz zasadami nowoczesnymi, klasycznymi, konsolowymi i automatowymi. Klawisze i ich czułość ustawisz po swojemu, każdą grę przerwiesz i wznowisz, a do tego narysujesz własne klocki. Powtórki, ćwiczenia i trener finesse pomogą Ci grać coraz lepiej.</p>
    <p xml:lang="pt_BR">O Stackwell é um jogo de blocos que caem com dez modos e regras modernas, clássicas, de console e de arcade. Você ajusta as teclas e a sensibilidade como quiser, pode sair de qualquer partida e continuar depois, e pode desenhar suas próprias peças. Replays, prática e um treino de finesse ajudam você a evoluir.</p>
    <p xml:lang="ru">Stackwell — игра с падающими блоками: десять режимов с современными, классическими, консольными и аркадными правилами. Клавиши и их отклик можно настроить под себя, любую игру — прервать и продолжить, а фигуры — нарисовать самостоятельно. Реплеи, практика и тренажёр финесса помогут играть лучше.</p>
    <p xml:lang="tr">Stackwell; modern, klasik, konsol ve arcade kurallarıyla on mod sunan bir düşen blok oyunudur. Tuşları ve hassasiyetlerini dilediğiniz gibi ayarlayabilir, her oyunu bırakıp sonra sürdürebilir ve kendi parçalarınızı çizebilirsiniz. Tekrarlar, alıştırma ve finesse eğitmeni gelişmenize yardımcı olur.</p>
    <p xml:lang="zh_CN">Stackwell 是一款下落式方块游戏，有十种模式，涵盖现代、经典、主机和街机规则。键位和手感可自由设置，每局游戏都能中途离开后再继续，还可以绘制自己的方块。回放、练习和极简训练可帮助你提升水平。</p>
  </description>
  <launchable type="desktop-id">org.stackwell.Stackwell.desktop</launchable>
  <provides>
    <binary>stackwell</binary>
    <binary>stackwell-cli</binary>
    <mediatype>application/x-stackwell-replay</mediatype>
    <mediatype>application/x-tetrio-replay</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <supports>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
