<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stackwell-replay">
    <comment>Stackwell replay</comment>
    <comment xml:lang="ar">تسجيل Stackwell</comment>
    <comment xml:lang="cs">Záznam Stackwell</comment>
    <comment xml:lang="de">Stackwell-Replay</comment>
    <comment xml:lang="es">Repetición de Stackwell</comment>
    <comment xml:lang="fr">Replay Stackwell</comment>
    <comment xml:lang="he">הקלטת Stackwell</comment>
    <comment xml:lang="hi">Stackwell रीप्ले</comment>
    <comment xml:lang="id">Rekaman Stackwell</comment>
    <comment xml:lang="it">Replay di Stackwell</comment>
    <comment xml:lang="ja">Stackwell リプレイ</comment>
    <comment xml:lang="ko">Stackwell 리플레이</comment>
    <comment xml:lang="nl">Stackwell-replay</comment>
    <comment xml:lang="pl">Powtórka Stackwell</comment>
    <comment xml:lang="pt_BR">Replay do Stackwell</comment>
    <comment xml:lang="pt_PT">Repetição do Stackwell</comment>
    <comment xml:lang="ru">Запись Stackwell</comment>
    <comment xml:lang="sv">Stackwell-repris</comment>
    <comment xml:lang="th">รีเพลย์ Stackwell</comment>
    <comment xml:lang="tr">Stackwell tekrarı</comment>
    <comment xml:lang="uk">Повтор Stackwell</comment>
    <comment xml:lang="vi">Bản ghi Stackwell</comment>
    <comment xml:lang="zh_CN">Stackwell 回放</comment>
    <comment xml:lang="zh_TW">Stackwell 重播</comment>
    <icon name="org.stackwell.Stackwell"/>
    <magic priority="60">
      <match type="string" offset="0" value="stackwell-replay "/>
    </magic>
    <glob pattern="*.stackwell"/>
  </mime-type>
  <mime-type type="application/x-tetrio-replay">
    <comment>TETR.IO replay</comment>
    <comment xml:lang="ar">تسجيل TETR.IO</comment>
    <comment xml:lang="cs">Záznam TETR.IO</comment>
    <comment xml:lang="de">TETR.IO-Replay</comment>
    <comment xml:lang="es">Repetición de TETR.IO</comment>
    <comment xml:lang="fr">Replay TETR.IO</comment>
    <comment xml:lang="he">הקלטת TETR.IO</comment>
    <comment xml:lang="hi">TETR.IO रीप्ले</comment>
    <comment xml:lang="id">Rekaman TETR.IO</comment>
    <comment xml:lang="it">Replay di TETR.IO</comment>
    <comment xml:lang="ja">TETR.IO リプレイ</comment>
    <comment xml:lang="ko">TETR.IO 리플레이</comment>
    <comment xml:lang="nl">TETR.IO-replay</comment>
    <comment xml:lang="pl">Powtórka TETR.IO</comment>
    <comment xml:lang="pt_BR">Replay do TETR.IO</comment>
    <comment xml:lang="pt_PT">Repetição do TETR.IO</comment>
    <comment xml:lang="ru">Запись TETR.IO</comment>
    <comment xml:lang="sv">TETR.IO-repris</comment>
    <comment xml:lang="th">รีเพลย์ TETR.IO</comment>
    <comment xml:lang="tr">TETR.IO tekrarı</comment>
    <comment xml:lang="uk">Повтор TETR.IO</comment>
    <comment xml:lang="vi">Bản ghi TETR.IO</comment>
    <comment xml:lang="zh_CN">TETR.IO 回放</comment>
    <comment xml:lang="zh_TW">TETR.IO 重播</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.stackwell.Stackwell"/>
    <glob pattern="*.ttr"/>
    <glob pattern="*.ttrm"/>
  </mime-type>
</mime-info>
