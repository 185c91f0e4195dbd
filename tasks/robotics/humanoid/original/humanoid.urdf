<?xml version="1.0" encoding="UTF-8"?>
<robot name="pim">
  <link name="base_link">
    <inertial><mass value="9.927"/><inertia ixx="0.0534" iyy="0.118" izz="0.0967" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.312 0.14 0.212"/></geometry></collision>
  </link>
  <link name="r_shoulder">
    <visual><geometry><mesh filename="package://pim/r_shoulder.stl"/></geometry></visual>
  </link>
  <link name="r_elbow">
    <inertial><mass value="0.18"/><inertia ixx="8.89e-05" iyy="9.48e-05" izz="7.22e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.051 0.047 0.061"/></geometry></collision>
  </link>
  <link name="r_thumb">
    <visual><geometry><mesh filename="package://pim/r_thumb.stl"/></geometry></visual>
  </link>
  <link name="l_eyelid">
    <visual><geometry><mesh filename="package://pim/l_eyelid.stl"/></geometry></visual>
  </link>
  <link name="r_thigh">
    <inertial><mass value="0.102"/><inertia ixx="5.42e-05" iyy="5.06e-05" izz="3.08e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/r_thigh.stl"/></geometry></visual>
  </link>
  <link name="r_shin">
    <inertial><mass value="0.266"/><inertia ixx="0.000245" iyy="0.000303" izz="0.000212" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/r_shin.stl"/></geometry></visual>
  </link>
  <link name="r_foot">
    <visual><geometry><mesh filename="package://pim/r_foot.stl"/></geometry></visual>
  </link>
  <link name="l_shoulder">
    <visual><geometry><mesh filename="package://pim/l_shoulder.stl"/></geometry></visual>
  </link>
  <link name="l_elbow">
    <visual><geometry><mesh filename="package://pim/l_elbow.stl"/></geometry></visual>
  </link>
  <link name="l_thumb">
    <visual><geometry><mesh filename="package://pim/l_thumb.stl"/></geometry></visual>
  </link>
  <link name="neck">
    <inertial><mass value="0.78"/><inertia ixx="0.000995" iyy="0.00101" izz="0.000995" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/neck.stl"/></geometry></visual>
  </link>
  <link name="skull">
    <visual><geometry><mesh filename="package://pim/skull.stl"/></geometry></visual>
  </link>
  <link name="jaw">
    <inertial><mass value="0.041"/><inertia ixx="1.11e-05" iyy="7.68e-06" izz="1.04e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/jaw.stl"/></geometry></visual>
  </link>
  <link name="l_thigh">
    <visual><geometry><mesh filename="package://pim/l_thigh.stl"/></geometry></visual>
  </link>
  <link name="l_shin">
    <visual><geometry><mesh filename="package://pim/l_shin.stl"/></geometry></visual>
  </link>
  <link name="l_foot">
    <visual><geometry><mesh filename="package://pim/l_foot.stl"/></geometry></visual>
  </link>
  <link name="r_eyelid">
    <inertial><mass value="0.179"/><inertia ixx="7.94e-05" iyy="5.68e-05" izz="8.85e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/r_eyelid.stl"/></geometry></visual>
  </link>
  <link name="r_shoulder_2">
    <visual><geometry><mesh filename="package://pim/r_shoulder_2.stl"/></geometry></visual>
  </link>
  <link name="r_elbow_2">
    <collision><geometry><box size="0.077 0.07 0.067"/></geometry></collision>
  </link>
  <link name="r_thumb_2">
    <collision><geometry><box size="0.059 0.067 0.078"/></geometry></collision>
  </link>
  <link name="l_thigh_2">
    <collision><geometry><box size="0.041 0.08 0.052"/></geometry></collision>
  </link>
  <link name="l_shin_2">
    <visual><geometry><mesh filename="package://pim/l_shin_2.stl"/></geometry></visual>
  </link>
  <link name="l_foot_2">
    <visual><geometry><mesh filename="package://pim/l_foot_2.stl"/></geometry></visual>
  </link>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="r_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_shoulder"/>
    <origin xyz="0.12 -0.086 0.06"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.56" upper="2.80" effort="145" velocity="2.4"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="r_elbow_joint" type="revolute">
    <parent link="r_shoulder"/>
    <child link="r_elbow"/>
    <origin xyz="0.015 -0.064 0.046"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.62" upper="0.58" effort="179" velocity="3.8"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="r_thumb_joint" type="revolute">
    <parent link="r_elbow"/>
    <child link="r_thumb"/>
    <origin xyz="-0.125 -0.03 0.139"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.31" upper="0.89" effort="22" velocity="2.0"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="l_eyelid_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_eyelid"/>
    <origin xyz="0.043 0.025 0.122"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.25" upper="1.43" effort="99" velocity="1.3"/>
  </joint>
  <!-- Stepper, 1.5 A a phase -->
  <joint name="r_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_thigh"/>
    <origin xyz="-0.02 -0.145 0.14"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.62" upper="0.42" effort="123" velocity="2.3"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="r_shin_joint" type="revolute">
    <parent link="r_thigh"/>
    <child link="r_shin"/>
    <origin xyz="-0.072 -0.041 -0.097"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.73" upper="1.02" effort="58" velocity="2.2"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="r_foot_joint" type="revolute">
    <parent link="r_shin"/>
    <child link="r_foot"/>
    <origin xyz="0.161 0.057 -0.101"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.30" upper="2.87" effort="95" velocity="3.1"/>
  </joint>
  <!-- Oil at 206 bar -->
  <joint name="l_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_shoulder"/>
    <origin xyz="0.039 0.013 -0.07"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.99" upper="1.47" effort="171" velocity="1.7"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="l_elbow_joint" type="revolute">
    <parent link="l_shoulder"/>
    <child link="l_elbow"/>
    <origin xyz="0.079 -0.112 -0.169"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.36" upper="0.47" effort="82" velocity="1.2"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="l_thumb_joint" type="revolute">
    <parent link="l_elbow"/>
    <child link="l_thumb"/>
    <origin xyz="0.175 0.147 0.037"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.90" upper="2.65" effort="32" velocity="2.7"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="neck_joint" type="revolute">
    <parent link="base_link"/>
    <child link="neck"/>
    <origin xyz="-0.006 -0.14 -0.061"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.08" upper="2.61" effort="152" velocity="3.0"/>
  </joint>
  <!-- Brushless, 137:1 gearing -->
  <joint name="skull_joint" type="revolute">
    <parent link="neck"/>
    <child link="skull"/>
    <origin xyz="-0.031 0.038 -0.044"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.47" upper="1.73" effort="103" velocity="3.2"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="jaw_joint" type="revolute">
    <parent link="skull"/>
    <child link="jaw"/>
    <origin xyz="0.179 0.138 -0.119"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.32" upper="0.62" effort="71" velocity="3.6"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="l_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_thigh"/>
    <origin xyz="0.157 -0.016 -0.087"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.30" upper="1.50" effort="55" velocity="3.7"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="l_shin_joint" type="revolute">
    <parent link="l_thigh"/>
    <child link="l_shin"/>
    <origin xyz="-0.058 0.167 0.123"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.06" upper="0.91" effort="70" velocity="1.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="l_foot_joint" type="revolute">
    <parent link="l_shin"/>
    <child link="l_foot"/>
    <origin xyz="-0.124 0.172 -0.173"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.82" upper="2.82" effort="93" velocity="1.3"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="r_eyelid_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_eyelid"/>
    <origin xyz="0.092 -0.017 -0.114"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.81" upper="1.02" effort="82" velocity="0.8"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="r_shoulder_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_shoulder_2"/>
    <origin xyz="0.017 0.1 -0.072"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.39" upper="0.93" effort="174" velocity="3.0"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="r_elbow_2_joint" type="revolute">
    <parent link="r_shoulder_2"/>
    <child link="r_elbow_2"/>
    <origin xyz="-0.117 -0.164 -0.03"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.81" upper="1.48" effort="60" velocity="1.1"/>
  </joint>
  <!-- Stepper, 2.8 A a phase -->
  <joint name="r_thumb_2_joint" type="revolute">
    <parent link="r_elbow_2"/>
    <child link="r_thumb_2"/>
    <origin xyz="0.113 -0.152 -0.053"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.73" upper="2.46" effort="118" velocity="1.7"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="l_thigh_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_thigh_2"/>
    <origin xyz="0.068 -0.084 -0.136"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.82" upper="2.52" effort="74" velocity="1.2"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="l_shin_2_joint" type="revolute">
    <parent link="l_thigh_2"/>
    <child link="l_shin_2"/>
    <origin xyz="-0.054 -0.132 0.138"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.10" upper="1.94" effort="159" velocity="1.5"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="l_foot_2_joint" type="revolute">
    <parent link="l_shin_2"/>
    <child link="l_foot_2"/>
    <origin xyz="0.013 0.053 0.071"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.62" upper="1.38" effort="131" velocity="0.7"/>
  </joint>
</robot>
