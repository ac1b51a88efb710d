<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flying-chess">
    <comment>Flying Chess saved game</comment>
    <comment xml:lang="zh_CN">飞行棋存档</comment>
    <sub-class-of type="text/plain"/>
    <icon name="flying-chess"/>
    <glob pattern="*.fxq"/>
  </mime-type>
</mime-info>
