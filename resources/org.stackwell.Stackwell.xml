<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stackwell-replay">
    <comment>Stackwell replay</comment>
    <comment xml:lang="de">Stackwell-Replay</comment>
    <icon name="org.stackwell.Stackwell"/>
    <magic priority="60">
      <match type="string" offset="0" value="stackwell-replay "/>
    </magic>
    <glob pattern="*.stackwell"/>
  </mime-type>
</mime-info>
