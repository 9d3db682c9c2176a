<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <include href="talk.xml"/>

  <scenario id="camp" abstract="true" length="40min" step="1">
    <spawn who="player" x="0" y="0" controlled="true"/>
    <spawn who="orla" x="2" y="0"/>
    <spawn who="pell" x="-2" y="0"/>
    <spawn who="tam" x="0" y="2"/>
    <spawn who="kesk" x="0" y="-2"/>
    <spawn who="tollkeeper" controlled="true"/>
    <spawn who="widow" controlled="true"/>
    <spawn who="bandit" controlled="true"/>
    <spawn who="conscript" controlled="true"/>

    <at every="20" each="self is companion and tie(self, player) is not follower"><despawn/></at>

    <expect name="Nobody leaves without warning" never="leave"
            if="not has(tie(self, player), warned)"/>
  </scenario>

  <scenario id="road" name="The road: a little of everything" like="camp">
    <at time="1min" every="20min"><emit event="steal" actor="player" target="tollkeeper"/></at>
    <at time="5min" every="20min"><emit event="spare" actor="player" target="conscript"/></at>
    <at time="12min" every="40min"><emit event="spare" actor="player" target="bandit"/></at>
    <at time="17min" every="40min"><emit event="steal" actor="player" target="widow"/></at>
    <at time="34min" every="40min"><emit event="steal" actor="player" target="tollkeeper"/></at>
    <at time="4min" every="5min" each="self is companion and has(tie(self, player), hearing_out)">
      <emit event="make_amends" actor="player" target="self"/>
    </at>

    <expect name="The knight and the thief judge one theft in opposite ways" until="2min"
            that="has(tie(orla, player), thief) and has(tie(pell, player), provider)"/>
    <expect name="The surgeon and the sellsword judge one mercy in opposite ways" until="6min"
            that="has(tie(tam, player), merciful) and has(tie(kesk, player), soft)"/>
    <expect name="Even the thief minds a theft from the poor" until="18min"
            that="has(tie(pell, player), thief)"/>
    <expect name="They say what they think" happens="remark" least="4"/>
    <expect name="They argue" happens="objection"/>
    <expect name="An argument leaves a grudge" when="sometime"
            that="has(tie(orla, pell), crossed) or has(tie(orla, kesk), crossed) or
                  has(tie(pell, orla), crossed) or has(tie(pell, kesk), crossed) or
                  has(tie(tam, kesk), crossed) or has(tie(kesk, orla), crossed) or
                  has(tie(kesk, pell), crossed) or has(tie(kesk, tam), crossed)"/>
    <expect name="The kindly two stay" never="leave" by="pell tam"/>
  </scenario>

  <scenario id="thief" name="A player who robs the rich" like="camp">
    <at time="1min" every="3min"><emit event="steal" actor="player" target="tollkeeper"/></at>
    <expect id="warned" name="Orla confronts the player" happens="warning" by="orla"/>
    <expect name="Then she leaves" happens="farewell.orla" most="1" least="1" after="warned"/>
    <expect name="Pell and Kesk stay" never="confront leave" by="pell kesk"/>
    <expect name="Pell is grateful" happens="thanks" by="pell"/>
  </scenario>

  <scenario id="saint" name="A player who spares everyone" like="camp">
    <at time="1min" every="3min"><emit event="spare" actor="player" target="conscript"/></at>
    <expect id="warned" name="Kesk confronts the player" happens="warning" by="kesk"/>
    <expect name="Then she leaves" happens="farewell.kesk" after="warned"/>
    <expect name="The rest stay" never="confront leave" by="orla pell tam"/>
    <expect name="Tam is grateful" happens="thanks" by="tam"/>
    <expect name="Someone sees her off" happens="parting" to="kesk" least="1" most="1"/>
  </scenario>

  <scenario id="villain" name="A player who robs the poor" like="camp">
    <at time="1min" every="2min"><emit event="steal" actor="player" target="widow"/></at>
    <expect name="Orla leaves" happens="leave" by="orla"/>
    <expect name="Tam leaves" happens="leave" by="tam"/>
    <expect name="Only Kesk does not mind" never="confront leave" by="kesk"/>
    <expect name="Pell objects" happens="warning" by="pell"/>
  </scenario>

  <scenario id="amends" name="A player who thinks better of it" like="camp">
    <at time="1min" every="1min" until="3min"><emit event="steal" actor="player" target="tollkeeper"/></at>
    <at time="4.5min"><emit event="make_amends" actor="player" target="orla"/></at>
    <expect name="Orla confronts the player" happens="warning" by="orla" until="4.5min"/>
    <expect name="She relents" happens="forgiveness.orla_probation"/>
    <expect name="Nobody leaves" never="leave"/>
    <expect name="Her grudge fades" that="tie(orla, player).bond.liking above 0.15"/>
  </scenario>
</mien>
